#include "app/chart/chart-input.h"

#include "app/chart/callout.h"
#include "app/chart/chart-menus.h"
#include "app/chart/chart-tooltip.h"
#include "app/chart/grid-paint.h"
#include "app/compat/compat.h"
#include "app/export/chart-drag.h"
#include "app/widgets/focus.h"

typedef struct {
    CrdChartView *view;
    CrdMarkWidget *pointed; /* weak */
    GtkWidget *menu;        /* weak */
} Input;

static void input_free(void *data, GClosure *closure)
{
    Input *input = data;
    g_clear_weak_pointer(&input->pointed);
    g_clear_weak_pointer(&input->menu);
    g_free(input);
}

static void show_callout(const Input *input)
{
    const CrdMark *mark = input->pointed ? crd_mark_widget_get_mark(input->pointed) : NULL;
    g_autofree char *name = mark ? crd_mark_name(mark) : NULL;
    if (mark)
        crd_callout_show(GTK_WIDGET(input->pointed),
                         crd_mark_widget_get_description(input->pointed), name,
                         crd_mark_widget_get_explanation(input->pointed));
    else
        crd_callout_hide(GTK_WIDGET(input->view));
}

typedef struct {
    GtkWidget *window;
    CrdMarkId mark;
} Pointing;

static gboolean tell_window(const Pointing *pointing)
{
    gtk_widget_activate_action(pointing->window, "win.point-at", "(ss)", pointing->mark.chart.text,
                               pointing->mark.key);
    return G_SOURCE_REMOVE;
}

static void pointing_free(void *pointing, GClosure *closure)
{
    g_free(pointing);
}

/* A layout can take a mark from under the pointer or the focus. Whatever followed the model then
 * would go unpainted, so the window is told just afterwards. */
static void point_at(Input *input, CrdMarkWidget *mark)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(input->view)));
    if (!g_set_weak_pointer(&input->pointed, mark) || !window)
        return;
    show_callout(input);
    Pointing *pointing = g_new0(Pointing, 1);
    pointing->window = window;
    if (mark)
        pointing->mark = *crd_mark_widget_get_id(mark);
    GClosure *closure = g_cclosure_new(G_CALLBACK(tell_window), pointing, pointing_free);
    g_object_watch_closure(G_OBJECT(window), closure);
    g_autoptr(GSource) idle = g_idle_source_new();
    g_source_set_priority(idle, G_PRIORITY_HIGH);
    g_source_set_closure(idle, closure);
    g_source_attach(idle, NULL);
}

static bool has_open_popover(const Input *input)
{
    GtkWidget *child = gtk_widget_get_last_child(GTK_WIDGET(input->view));
    while (GTK_IS_POPOVER(child) && !gtk_widget_get_visible(child))
        child = gtk_widget_get_prev_sibling(child);
    return GTK_IS_POPOVER(child);
}

static void on_motion(Input *input, double x, double y, GtkEventController *motion)
{
    const bool dragging = gtk_event_controller_get_current_event_state(motion) & GDK_BUTTON1_MASK;
    point_at(input, dragging || has_open_popover(input)
                        ? NULL
                        : crd_chart_view_mark_at(input->view, x, y));
}

static void on_leave(Input *input)
{
    point_at(input, NULL);
}

static CrdMarkWidget *focused_mark(const Input *input)
{
    GtkWidget *focus = gtk_widget_get_focus_child(GTK_WIDGET(input->view));
    return CRD_IS_MARK_WIDGET(focus) ? CRD_MARK_WIDGET(focus) : NULL;
}

static void on_focus_moved(Input *input)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(input->view));
    GtkWidget *focus = window ? gtk_root_get_focus(window) : NULL;
    const bool inside =
        CRD_IS_MARK_WIDGET(focus) && gtk_widget_get_parent(focus) == GTK_WIDGET(input->view);
    /* Focus that a click brought, or that fell here as a button went, asks for no callout. */
    if (window && gtk_window_get_focus_visible(GTK_WINDOW(window)))
        point_at(input, inside ? CRD_MARK_WIDGET(focus) : NULL);
}

static void on_root_changed(Input *input)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(input->view));
    if (window) {
        GClosure *closure = g_cclosure_new_swap(G_CALLBACK(on_focus_moved), input, NULL);
        g_object_watch_closure(G_OBJECT(input->view), closure);
        g_signal_connect_closure(window, "notify::focus-widget", closure, FALSE);
    }
}

static void open_menu(Input *input, CrdMarkWidget *mark, const GdkRectangle *place)
{
    const CrdChart *chart = crd_chart_view_get_chart(input->view);
    if (!chart)
        return;
    const CrdMarkId id = mark ? *crd_mark_widget_get_id(mark) : crd_mark_id(chart->id, "");
    g_autoptr(GMenuModel) model =
        crd_mark_menu_new(&crd_chart_view_get_report(input->view)->view, &id,
                          mark ? &crd_mark_widget_get_mark(mark)->subject : &(CrdSubject){0});
    if (input->menu)
        crd_compat_unparent(input->menu);
    g_set_weak_pointer(&input->menu, gtk_popover_menu_new_from_model(model));
    gtk_widget_set_parent(input->menu, GTK_WIDGET(input->view));
    gtk_popover_set_has_arrow(GTK_POPOVER(input->menu), FALSE);
    gtk_popover_set_pointing_to(GTK_POPOVER(input->menu), place);
    point_at(input, NULL);
    crd_focus_pop_up_in_sight(GTK_POPOVER(input->menu));
}

static void on_pressed(GtkGestureClick *click, int n_presses, double x, double y, Input *input)
{
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(click));
    CrdMarkWidget *mark = crd_chart_view_mark_at(input->view, x, y);
    if (event && gdk_event_triggers_context_menu(event)) {
        open_menu(input, mark, &(GdkRectangle){(int)x, (int)y, 1, 1});
    } else if (mark && !crd_chart_view_is_paintable(input->view) &&
               gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(click)) ==
                   GDK_BUTTON_PRIMARY) {
        gtk_widget_grab_focus(GTK_WIDGET(mark));
        gtk_widget_activate(GTK_WIDGET(mark));
    }
}

static gboolean on_menu_key(GtkWidget *widget, GVariant *arguments, void *data)
{
    Input *input = data;
    CrdMarkWidget *mark = focused_mark(input);
    graphene_rect_t bounds;
    if (!mark || !gtk_widget_compute_bounds(GTK_WIDGET(mark), widget, &bounds))
        return FALSE;
    open_menu(input, mark,
              &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y, (int)bounds.size.width,
                              (int)bounds.size.height});
    return TRUE;
}

void crd_chart_input_attach(CrdChartView *view, CrdModel *model)
{
    Input *input = g_new0(Input, 1);
    input->view = view;
    g_signal_connect_data(view, "shown", G_CALLBACK(show_callout), input, input_free,
                          G_CONNECT_SWAPPED);
    on_root_changed(input);
    g_signal_connect_swapped(view, "notify::root", G_CALLBACK(on_root_changed), input);
    g_signal_connect_swapped(view, "unmap", G_CALLBACK(on_leave), input);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), input);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), input);
    gtk_widget_add_controller(GTK_WIDGET(view), motion);

    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), input);
    gtk_widget_add_controller(GTK_WIDGET(view), GTK_EVENT_CONTROLLER(click));

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Menu|<Shift>F10"),
                         gtk_callback_action_new(on_menu_key, input, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(view), keys);
    crd_chart_tooltip_attach(view);
    crd_chart_drag_attach(view, model);
    if (crd_chart_view_is_paintable(view))
        crd_grid_paint_attach(view);
}
