#include "toplevel.h"

#include "focus.h"
#include "widget.h"

/* A press whose release went to a menu leaves a gesture holding its own widget, which GTK 4.8 then
 * never frees. An insensitive widget's gestures let go. */
static void end_gestures(GtkWidget *window)
{
    gtk_widget_set_sensitive(window, FALSE);
}

void crd_toplevel_set_up(GtkWindow *window)
{
    GtkWidget *widget = GTK_WIDGET(window);
    /* Without a compositor, the shadow of a menu would be a black frame. */
    crd_widget_set_css_class(widget, "no-shadows",
                             !gdk_display_is_composited(gtk_widget_get_display(widget)));
    crd_focus_leave_hidden_widgets(window);
    g_signal_connect(window, "unrealize", G_CALLBACK(end_gestures), NULL);
}
