#include "app/compat/names.h"

#include "app/compat/compat.h"
#include "app/widgets/squeezer.h"
#include "app/widgets/widget.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <stdbool.h>

static void set_named_by(GtkWidget *widget, GtkWidget *namer)
{
    gtk_accessible_update_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   namer, NULL, -1);
}

static GList *gather_labels(GtkWidget *widget, GList *labels)
{
    if (GTK_IS_LABEL(widget))
        return g_list_append(labels, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        labels = gather_labels(child, labels);
    return labels;
}

static void follow_label(GtkLabel *label, GParamSpec *property, GtkWidget *widget)
{
    crd_widget_set_name(widget, gtk_label_get_text(label));
}

/* An entry of a drop-down list, whose label changes as the widget is used again. */
static void name_by_label(GtkWidget *widget)
{
    g_autoptr(GList) labels = gather_labels(widget, NULL);
    if (!labels)
        return;
    g_signal_handlers_disconnect_by_func(labels->data, follow_label, widget);
    g_signal_connect_object(labels->data, "notify::label", G_CALLBACK(follow_label), widget, 0);
    follow_label(labels->data, NULL, widget);
}

/* The focus is on the button inside, so that says what is being chosen and the choice. */
static void describe_choice(GtkDropDown *choice)
{
    GObject *item = gtk_drop_down_get_selected_item(choice);
    /* A newer GTK reads that button's words from the drop-down. */
    GtkWidget *const both[] = {GTK_WIDGET(choice), gtk_widget_get_first_child(GTK_WIDGET(choice))};
    for (size_t i = 0; i < G_N_ELEMENTS(both) && GTK_IS_STRING_OBJECT(item); i++)
        gtk_accessible_update_property(GTK_ACCESSIBLE(both[i]), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       gtk_string_object_get_string(GTK_STRING_OBJECT(item)), -1);
}

static void name_drop_down(GtkWidget *choice)
{
    g_autoptr(GList) labels = gtk_widget_list_mnemonic_labels(choice);
    set_named_by(gtk_widget_get_first_child(choice), labels ? labels->data : choice);
    g_signal_handlers_disconnect_by_func(choice, describe_choice, NULL);
    g_signal_connect(choice, "notify::selected-item", G_CALLBACK(describe_choice), NULL);
    describe_choice(GTK_DROP_DOWN(choice));
}

static void name_menu_button(GtkMenuButton *button)
{
    if (!gtk_menu_button_get_label(button))
        return;
    crd_widget_set_name(GTK_WIDGET(button), gtk_menu_button_get_label(button));
    g_signal_handlers_disconnect_by_func(button, name_menu_button, NULL);
    g_signal_connect(button, "notify::label", G_CALLBACK(name_menu_button), NULL);
}

/* With a name of its own and a label beside it, it would be read out twice. */
static void name_switch(GtkWidget *widget)
{
    g_autoptr(GList) labels = gtk_widget_list_mnemonic_labels(widget);
    if (labels && GTK_IS_LABEL(labels->data)) {
        crd_widget_set_name(widget, gtk_label_get_text(labels->data));
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    }
}

/* A newer GTK finds no name in the label that a menu item points to, nor an older one in a check
 * button's that has a mnemonic. */
static void name_by_mnemonic(GtkWidget *item)
{
    g_autoptr(GList) labels = gather_labels(item, NULL);
    for (const GList *link = labels; link; link = link->next) {
        if (*gtk_label_get_text(link->data) && gtk_label_get_use_underline(link->data)) {
            crd_widget_set_name(item, gtk_label_get_text(link->data));
            gtk_accessible_reset_relation(GTK_ACCESSIBLE(item),
                                          GTK_ACCESSIBLE_RELATION_LABELLED_BY);
            return;
        }
    }
}

static bool is_private(GtkWidget *widget, const char *type)
{
    return g_str_equal(G_OBJECT_TYPE_NAME(widget), type);
}

/* GTK would say these twice: from the label inside, and again with any underscore. */
static bool is_named_by_its_label(GtkWidget *widget)
{
    if (GTK_IS_CHECK_BUTTON(widget))
        return gtk_check_button_get_label(GTK_CHECK_BUTTON(widget)) != NULL;
    return GTK_IS_BUTTON(widget) && gtk_button_get_use_underline(GTK_BUTTON(widget)) &&
           GTK_IS_LABEL(gtk_button_get_child(GTK_BUTTON(widget)));
}

static bool is_check_with_mnemonic(GtkWidget *widget)
{
    return GTK_IS_CHECK_BUTTON(widget) &&
           gtk_check_button_get_use_underline(GTK_CHECK_BUTTON(widget));
}

static void mend(GtkWidget *widget)
{
    /* From 4.22 on GTK names some of these well by itself. */
    const bool old = crd_gtk_before(22);
    if (old && GTK_IS_MENU_BUTTON(widget)) {
        name_menu_button(GTK_MENU_BUTTON(widget));
    } else if (GTK_IS_DROP_DOWN(widget)) {
        name_drop_down(widget);
    } else if (is_private(widget, "GtkModelButton") || is_check_with_mnemonic(widget)) {
        name_by_mnemonic(widget);
    } else if (old && is_named_by_its_label(widget)) {
        gtk_accessible_reset_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
    } else if (old && GTK_IS_SWITCH(widget)) {
        name_switch(widget);
    } else if (GTK_IS_SCROLLBAR(widget)) {
        crd_widget_set_name(widget, gtk_orientable_get_orientation(GTK_ORIENTABLE(widget)) ==
                                            GTK_ORIENTATION_VERTICAL
                                        ? _("Up and down")
                                        : _("Left and right"));
    } else if (is_private(widget, "GtkListItemWidget") &&
               (gtk_widget_get_ancestor(widget, GTK_TYPE_DROP_DOWN) ||
                gtk_widget_get_ancestor(widget, ADW_TYPE_COMBO_ROW))) {
        name_by_label(widget);
    } else if (old && is_private(widget, "GtkListItemWidget") &&
               GTK_IS_COLUMN_VIEW(gtk_widget_get_parent(widget))) {
        crd_widget_set_name(widget, _("Headings"));
    } else if (old && is_private(widget, "GtkColumnListView")) {
        set_named_by(widget, gtk_widget_get_parent(widget));
    }
}

static void mend_all(GtkWidget *widget)
{
    mend(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        mend_all(child);
}

static gboolean on_map(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                       void *data)
{
    GtkWidget *widget = g_value_get_object(values);
    /* These show their other pages to a screen reader before the screen. */
    if (GTK_IS_STACK(widget) || CRD_IS_SQUEEZER(widget) || is_private(widget, "AdwSqueezer"))
        mend_all(widget);
    else
        mend(widget);
    return TRUE;
}

void crd_name_stock_controls(void)
{
    static gulong hook;
    if (!hook)
        hook = g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_map, NULL,
                                          NULL);
}
