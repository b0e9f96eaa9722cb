#include "app/library/library-button.h"

#include "app/widgets/widget.h"

#include <glib/gi18n.h>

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
    /* Its least width stays the same, or the grid could move when painting drops the name. */
    gtk_label_set_width_chars(label, (int)g_utf8_strlen(_("Library"), -1));
    gtk_label_set_ellipsize(label, PANGO_ELLIPSIZE_END);
    gtk_label_set_xalign(label, 1);
    g_autofree char *spoken = g_strjoin(": ", _("Library"), name, NULL);
    crd_widget_set_name(button, spoken);
}
