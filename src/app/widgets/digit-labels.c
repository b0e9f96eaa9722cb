#include "app/widgets/digit-labels.h"

#include "charts/digit-groups.h"

#include <gtk/gtk.h>
#include <stdbool.h>

/* pango_attr_list_equal tells a list of more than 32 attributes from its own copy. */
static bool are_equal(PangoAttrList *one, PangoAttrList *other)
{
    g_autofree char *first = pango_attr_list_to_string(one);
    g_autofree char *second = pango_attr_list_to_string(other);
    return g_str_equal(first, second);
}

/* It follows its own change of the attributes too, and then finds nothing to do. */
static void keep_groups(GtkLabel *label)
{
    g_autoptr(PangoAttrList) none = pango_attr_list_new();
    PangoAttrList *old = gtk_label_get_attributes(label) ? gtk_label_get_attributes(label) : none;
    g_autoptr(PangoAttrList) attributes = pango_attr_list_copy(old);
    crd_keep_digit_groups(attributes, gtk_label_get_text(label));
    if (!are_equal(attributes, old))
        gtk_label_set_attributes(label, attributes);
}

static void on_new_text(GtkLabel *label)
{
    g_warn_if_fail(!gtk_label_get_selectable(label) ||
                   gtk_label_get_ellipsize(label) == PANGO_ELLIPSIZE_NONE);
    keep_groups(label);
}

static gboolean on_map(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                       void *data)
{
    void *widget = g_value_get_object(values);
    if (!GTK_IS_LABEL(widget) || !gtk_label_get_wrap(widget) ||
        g_signal_handler_find(widget, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, keep_groups, NULL))
        return TRUE;
    g_signal_connect(widget, "notify::label", G_CALLBACK(on_new_text), NULL);
    g_signal_connect(widget, "notify::attributes", G_CALLBACK(keep_groups), NULL);
    keep_groups(widget);
    return TRUE;
}

void crd_labels_keep_digit_groups(void)
{
    static gulong hook;
    if (!hook)
        hook = g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_map, NULL,
                                          NULL);
}
