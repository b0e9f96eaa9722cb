#include "focus.h"

static gboolean focus_near(void *place)
{
    GtkRoot *window = gtk_widget_get_root(place);
    if (!window || gtk_root_get_focus(window))
        return G_SOURCE_REMOVE;
    for (GtkWidget *near = place; near; near = gtk_widget_get_parent(near)) {
        if (gtk_widget_get_mapped(near) && gtk_widget_child_focus(near, GTK_DIR_TAB_FORWARD))
            break;
    }
    return G_SOURCE_REMOVE;
}

static void on_unmapped(GtkWidget *widget)
{
    GtkRoot *window = gtk_widget_get_root(widget);
    if (!window || gtk_root_get_focus(window) != widget)
        return;
    gtk_root_set_focus(window, NULL);
    if (!gtk_widget_get_mapped(GTK_WIDGET(window)))
        return;
    GtkWidget *place = gtk_widget_get_parent(widget);
    while (!gtk_widget_get_mapped(place))
        place = gtk_widget_get_parent(place);
    /* Once whatever replaces it has been laid out, unless the place has gone too. */
    g_autoptr(GSource) idle = g_idle_source_new();
    g_source_set_closure(idle, g_cclosure_new_object(G_CALLBACK(focus_near), G_OBJECT(place)));
    g_source_attach(idle, NULL);
}

static void watch_focus(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (focus) {
        g_signal_handlers_disconnect_by_func(focus, on_unmapped, NULL);
        g_signal_connect(focus, "unmap", G_CALLBACK(on_unmapped), NULL);
    }
}

void crd_focus_leave_hidden_widgets(GtkWindow *window)
{
    g_signal_connect(window, "notify::focus-widget", G_CALLBACK(watch_focus), NULL);
}

static void scroll_to_focus(GtkWindow *window, GParamSpec *property, GtkWidget *content)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    graphene_rect_t bounds;
    if (!focus || gtk_widget_get_native(focus) != GTK_NATIVE(window) ||
        !gtk_widget_is_ancestor(focus, content) ||
        !gtk_widget_compute_bounds(focus, content, &bounds))
        return;
    /* The bounds leave out any padding above the content, so all of it is allowed for. */
    GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(content));
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(viewport);
    const double slack = gtk_adjustment_get_upper(scroll) - gtk_widget_get_height(content);
    const double top = (double)bounds.origin.y;
    gtk_adjustment_clamp_page(scroll, top, top + (double)bounds.size.height + slack);
}

void crd_focus_keep_in_sight(GtkWindow *window, GtkWidget *content)
{
    g_signal_connect_object(window, "notify::focus-widget", G_CALLBACK(scroll_to_focus), content,
                            0);
}

void crd_focus_close_popover_in(GtkWidget *ancestor)
{
    GtkRoot *window = gtk_widget_get_root(ancestor);
    GtkWidget *focus = window ? gtk_root_get_focus(window) : NULL;
    GtkWidget *popover = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;
    if (!popover || !gtk_widget_is_ancestor(popover, ancestor))
        return;
    /* First, or GTK would forget that it holds `ancestor` in order to move the focus. */
    gtk_root_set_focus(window, NULL);
    gtk_popover_popdown(GTK_POPOVER(popover));
}
