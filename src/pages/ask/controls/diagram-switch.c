#include "pages/ask/controls/diagram-switch.h"

#include "app/widgets/widget.h"
#include "pages/ask/ask-options.h"

#include <glib/gi18n.h>

/* Each diagram has a switch of its own, so the focus has to be handed on to the next one. */
static GtkWidget *window_awaiting_focus; /* weak */

static void on_clicked(GtkWidget *button, const char *diagram)
{
    if (!gtk_widget_has_css_class(button, "chosen") && gtk_widget_is_focus(button))
        g_set_weak_pointer(&window_awaiting_focus, GTK_WIDGET(gtk_widget_get_root(button)));
    gtk_widget_activate_action(button, "win.diagram", "s", diagram);
}

static gboolean take_focus(GtkWidget *button, GdkFrameClock *clock, void *data)
{
    if (window_awaiting_focus != GTK_WIDGET(gtk_widget_get_root(button)))
        return G_SOURCE_REMOVE;
    /* A chart takes no input until it has been laid out. */
    if (gtk_widget_get_width(button) == 0)
        return G_SOURCE_CONTINUE;
    g_clear_weak_pointer(&window_awaiting_focus);
    gtk_widget_grab_focus(button);
    return G_SOURCE_REMOVE;
}

GtkWidget *crd_diagram_switch_new(const char *chart)
{
    static const char *const labels[CRD_N_DIAGRAMS] = {N_("Area"), N_("Venn"), N_("Tree")};
    if (!g_strv_contains(crd_diagram_names, chart))
        return NULL;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(box, "diagram-switch");
    for (int i = 0; i < CRD_N_DIAGRAMS; i++) {
        const bool shown = g_str_equal(chart, crd_diagram_names[i]);
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "label", _(labels[i]), "has-frame", FALSE, NULL);
        crd_widget_set_css_class(button, "chosen", shown);
        crd_widget_set_pressed(button, shown);
        g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), (void *)crd_diagram_names[i]);
        if (shown && window_awaiting_focus)
            gtk_widget_add_tick_callback(button, take_focus, NULL, NULL);
        gtk_box_append(GTK_BOX(box), button);
    }
    return box;
}
