#include "app/library/library-button.h"

#include "app/widgets/widget.h"

#include <glib/gi18n.h>

/* With more, it would not fit beside two seats' chips. */
enum { WIDEST_NAME = 13 /* characters */ };

void crd_library_button_show(GtkMenuButton *button, const CrdWrittenRange *range)
{
    const char *name = range ? range->name : NULL;
    const char *purpose = _("Load, Save, Paste or Copy the Range");
    g_autofree char *tooltip = g_strjoin("\n", name ? name : purpose, name ? purpose : NULL, NULL);
    if (g_strcmp0(tooltip, gtk_widget_get_tooltip_text(GTK_WIDGET(button))) == 0)
        return;
    gtk_widget_set_tooltip_text(GTK_WIDGET(button), tooltip);
    gtk_menu_button_set_label(button, name ? name : _("Library"));
    GtkLabel *label = crd_widget_find(GTK_WIDGET(button), GTK_TYPE_LABEL);
    gtk_label_set_ellipsize(label, name ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    gtk_label_set_max_width_chars(label, name ? WIDEST_NAME : -1);
    g_autofree char *spoken = g_strjoin(": ", _("Library"), name, NULL);
    crd_widget_set_name(button, spoken);
}
