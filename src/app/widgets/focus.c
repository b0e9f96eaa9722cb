#include "app/widgets/focus.h"

#include "app/compat/compat.h"

/* The viewport that shows the window's focus; NULL if there is none, or the focus is in a menu. */
static GtkWidget *viewport_of_focus(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    return focus && gtk_widget_get_native(focus) == GTK_NATIVE(window)
               ? gtk_widget_get_ancestor(focus, GTK_TYPE_VIEWPORT)
               : NULL;
}

/* Does nothing if the focus is elsewhere, as it may be after any layout. */
static void scroll_to_focus(GtkWidget *viewport, GtkWindow *window)
{
    if (viewport_of_focus(window) != viewport)
        return;
    GtkWidget *content = gtk_viewport_get_child(GTK_VIEWPORT(viewport));
    graphene_rect_t bounds;
    if (!gtk_widget_compute_bounds(gtk_window_get_focus(window), content, &bounds))
        return;
    /* The bounds leave out any padding above the content, so all of it is allowed for. */
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    const double slack = gtk_adjustment_get_upper(scroll) - gtk_widget_get_height(content);
    const double top = (double)bounds.origin.y;
    gtk_adjustment_clamp_page(scroll, top, top + (double)bounds.size.height + slack);
}

static void on_focus_moved(GtkWindow *window, GParamSpec *property, GtkWidget *content)
{
    scroll_to_focus(gtk_widget_get_parent(content), window);
}

void crd_focus_keep_in_sight(GtkWindow *window, GtkWidget *content)
{
    g_signal_connect_object(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), content, 0);
    GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(content));
    g_signal_connect_object(gtk_scrollable_get_vadjustment(viewport), "value-changed",
                            G_CALLBACK(crd_focus_close_popover_in), content, G_CONNECT_SWAPPED);
}

static void lay_out_now(GtkWidget *widget)
{
    const GtkAllocation place = crd_compat_allocation(widget);
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, place.width, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(widget, &place, -1);
}

static gboolean on_key(GtkWindow *window, guint key)
{
    const bool acts = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space ||
                      key == GDK_KEY_Menu || key == GDK_KEY_F10;
    GtkWidget *viewport = acts ? viewport_of_focus(window) : NULL;
    if (viewport && gtk_widget_get_width(viewport) > 0) {
        /* A menu that the key opens is placed at once, so neither can wait for the next frame. */
        lay_out_now(viewport);
        scroll_to_focus(viewport, window);
        lay_out_now(viewport);
    }
    return GDK_EVENT_PROPAGATE;
}

void crd_focus_show_before_acting(GtkWindow *window)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), window);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
}

/* The focus is no guide to an open menu, because one whose items are all disabled cannot take it.
 */
static GtkWidget *open_popover_in(GtkWidget *widget)
{
    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_visible(child))
            found = GTK_IS_POPOVER(child) ? child : open_popover_in(child);
    }
    return found;
}

void crd_focus_close_popover_in(GtkWidget *ancestor)
{
    GtkWidget *popover = gtk_widget_get_root(ancestor) ? open_popover_in(ancestor) : NULL;
    if (popover)
        crd_compat_popdown(GTK_POPOVER(popover));
}

/* By the scroll's value, which the viewport follows only in the next frame. */
static bool is_scrolled_away(GtkPopover *popover, GtkAdjustment *scroll)
{
    GtkWidget *owner = gtk_widget_get_parent(GTK_WIDGET(popover));
    GtkWidget *viewport = owner ? gtk_widget_get_ancestor(owner, GTK_TYPE_VIEWPORT) : NULL;
    GdkRectangle place;
    gtk_popover_get_pointing_to(popover, &place);
    graphene_point_t point;
    if (!viewport ||
        !gtk_widget_compute_point(owner, gtk_viewport_get_child(GTK_VIEWPORT(viewport)),
                                  &GRAPHENE_POINT_INIT(0, (float)place.y), &point))
        return false;
    const double from_top = (double)point.y - gtk_adjustment_get_value(scroll);
    return from_top + place.height <= 0 || from_top > gtk_adjustment_get_page_size(scroll);
}

static void close_if_scrolled_away(GtkPopover *popover, GtkAdjustment *scroll)
{
    if (is_scrolled_away(popover, scroll))
        gtk_popover_popdown(popover);
}

void crd_focus_pop_up_in_sight(GtkPopover *popover)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(GTK_WIDGET(popover), GTK_TYPE_VIEWPORT);
    if (viewport) {
        GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
        if (is_scrolled_away(popover, scroll))
            return;
        g_signal_handlers_disconnect_by_func(scroll, close_if_scrolled_away, popover);
        g_signal_connect_object(scroll, "value-changed", G_CALLBACK(close_if_scrolled_away),
                                popover, G_CONNECT_SWAPPED);
    }
    gtk_popover_popup(popover);
}
