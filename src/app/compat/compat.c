#include "app/compat/compat.h"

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

/* A widget that is hidden keeps the focus until the next frame, and a hidden entry takes keys
 * meanwhile. This takes the focus away at once, and later gives it to a widget nearby. */
static void watch_focus(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (focus) {
        g_signal_handlers_disconnect_by_func(focus, on_unmapped, NULL);
        g_signal_connect(focus, "unmap", G_CALLBACK(on_unmapped), NULL);
    }
}

/* A menu that closes from a submenu keeps the focus, and swallows every key. */
static void rescue_focus(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *menu = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER_MENU) : NULL;
    if (menu && !gtk_widget_get_visible(menu) &&
        !gtk_widget_grab_focus(gtk_widget_get_parent(menu)))
        gtk_window_set_focus(window, NULL);
}

/* A press whose release went to a menu leaves a gesture holding its own widget, which is then never
 * freed. */
static void end_gestures(GtkWidget *widget)
{
    if (crd_gtk_before(22))
        gtk_widget_set_sensitive(widget, FALSE);
}

/* A scrolled window goes on following the desktop's choice of scroll bars after it is freed. This
 * is a hook because menus and text views have scrolled windows that GTK makes. */
static gboolean stop_following_settings(GSignalInvocationHint *hint, guint n_values,
                                        const GValue *values, void *data)
{
    GtkWidget *widget = g_value_get_object(values);
    if (GTK_IS_SCROLLED_WINDOW(widget))
        g_signal_handlers_disconnect_matched(
            gtk_widget_get_settings(widget), G_SIGNAL_MATCH_DETAIL | G_SIGNAL_MATCH_DATA, 0,
            g_quark_from_static_string("gtk-overlay-scrolling"), NULL, NULL, widget);
    return TRUE;
}

void crd_compat_mend_window(GtkWindow *window)
{
    static gulong hook;
    if (!hook && crd_gtk_before(22))
        hook = g_signal_add_emission_hook(g_signal_lookup("unrealize", GTK_TYPE_WIDGET), 0,
                                          stop_following_settings, NULL, NULL);
    g_signal_connect(window, "notify::focus-widget", G_CALLBACK(watch_focus), NULL);
    if (crd_gtk_before(20))
        g_signal_connect(window, "notify::focus-widget", G_CALLBACK(rescue_focus), NULL);
    g_signal_connect(window, "unrealize", G_CALLBACK(end_gestures), NULL);
}

static void detach_window(GtkWindow *window)
{
    gtk_window_set_transient_for(window, NULL);
}

/* A window that something still holds goes on pointing at a parent that has been freed. */
void crd_compat_attach_window(GtkWindow *window, GtkWindow *parent)
{
    gtk_window_set_transient_for(window, parent);
    gtk_window_set_destroy_with_parent(window, TRUE);
    if (parent && crd_gtk_before(20))
        g_signal_connect_object(parent, "destroy", G_CALLBACK(detach_window), window,
                                G_CONNECT_SWAPPED);
}

void crd_compat_unparent(GtkWidget *child)
{
    g_autoptr(GtkWidget) held = g_object_ref(child);
    gtk_widget_unparent(held);
    end_gestures(held);
}

/* A popover that goes while it has the focus is never freed. */
void crd_compat_popdown(GtkPopover *popover)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(popover));
    GtkWidget *focus = gtk_root_get_focus(window);
    if (focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(popover)))
        gtk_root_set_focus(window, NULL);
    gtk_popover_popdown(popover);
}

GtkAllocation crd_compat_allocation(GtkWidget *child)
{
    graphene_rect_t bounds;
    if (!gtk_widget_compute_bounds(child, gtk_widget_get_parent(child), &bounds))
        return (GtkAllocation){0};
    return (GtkAllocation){(int)bounds.origin.x, (int)bounds.origin.y, (int)bounds.size.width,
                           (int)bounds.size.height};
}

static gboolean stop_waiting(void *data)
{
    return G_SOURCE_REMOVE;
}

/* GTK starts a timer at each press and cancels only the last. After a double click on a chart
 * that then goes, the first would write to a source that has been freed. */
static void outlast_timer(GtkGesture *source)
{
    enum { LONGER_THAN_TIMER_MS = 250 };
    g_timeout_add_full(G_PRIORITY_LOW, LONGER_THAN_TIMER_MS, stop_waiting, g_object_ref(source),
                       g_object_unref);
}

void crd_compat_mend_drag_source(GtkDragSource *source)
{
    if (!crd_gtk_before(10))
        g_signal_connect_after(source, "begin", G_CALLBACK(outlast_timer), NULL);
}
