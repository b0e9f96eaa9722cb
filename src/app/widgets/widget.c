#include "widget.h"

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
