#include "app/widgets/widget.h"

void crd_widget_place(GtkWidget *child, const GtkAllocation *place)
{
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(child, place, -1);
}

void crd_widget_drop_children(GtkWidget *widget)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(widget));)
        gtk_widget_unparent(child);
}

void crd_widget_set_css_class(GtkWidget *widget, const char *name, bool present)
{
    if (present)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

void crd_widget_ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}

void crd_widget_end_gestures(GtkWidget *widget)
{
    gtk_widget_set_sensitive(widget, FALSE);
}

void crd_widget_discard(GtkWidget *child)
{
    g_autoptr(GtkWidget) held = g_object_ref(child);
    gtk_widget_unparent(held);
    crd_widget_end_gestures(held);
}
