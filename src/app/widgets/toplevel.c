#include "app/widgets/toplevel.h"

#include "app/widgets/focus.h"
#include "app/widgets/widget.h"

void crd_toplevel_set_up(GtkWindow *window)
{
    GtkWidget *widget = GTK_WIDGET(window);
    /* Without a compositor, the shadow of a menu would be a black frame. */
    crd_widget_set_css_class(widget, "no-shadows",
                             !gdk_display_is_composited(gtk_widget_get_display(widget)));
    crd_focus_leave_hidden_widgets(window);
    crd_focus_show_before_acting(window);
    g_signal_connect(window, "unrealize", G_CALLBACK(crd_widget_end_gestures), NULL);
}
