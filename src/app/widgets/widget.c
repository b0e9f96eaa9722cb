#include "app/widgets/widget.h"

void crd_widget_place(GtkWidget *child, const GtkAllocation *place)
{
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(child, place, -1);
}

int crd_widget_least_width(GtkWidget *widget)
{
    int minimum = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
    return minimum;
}

void crd_widget_dispose(GObject *widget)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(widget)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->dispose(widget);
}

GtkSizeRequestMode crd_widget_height_for_width(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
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

void *crd_widget_find(GtkWidget *widget, GType type)
{
    void *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = crd_widget_find(child, type);
    return found;
}

void crd_widget_set_name(void *widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void crd_widget_set_description(void *widget, const char *description)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

void crd_widget_set_tooltip(void *widget, const char *text)
{
    if (g_strcmp0(text, gtk_widget_get_tooltip_text(widget)) != 0)
        gtk_widget_set_tooltip_text(widget, text);
}

void crd_widget_set_pressed(void *widget, bool pressed)
{
    gtk_accessible_update_state(
        widget, GTK_ACCESSIBLE_STATE_PRESSED,
        pressed ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
}

void crd_label_show(GtkLabel *label, const char *text)
{
    /* A label shapes its text again even when it is the same. */
    if (!g_str_equal(gtk_label_get_text(label), text ? text : ""))
        gtk_label_set_text(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}
