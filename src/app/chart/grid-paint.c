#include "app/chart/grid-paint.h"

#include "app/chart/combo-popover.h"
#include "platform/keys.h"

#include <math.h>

/* A quick drag skips cells between two events, so its path is followed in steps this long. */
enum { STEP_PIXELS = 6 };

typedef struct {
    CrdChartView *view;
    CrdComboPopover combos;
    bool painting;
    bool and_better;
    double x;
    double y;
    CrdMarkId last;
} Stroke;

static void paint(CrdMarkWidget *cell, bool and_better, bool continues)
{
    const CrdMarkId id = *crd_mark_widget_get_id(cell);
    gtk_widget_activate_action(GTK_WIDGET(cell), "win.paint", "(sbb)", id.key, and_better,
                               continues);
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, Stroke *stroke)
{
    const GdkModifierType keys =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag));
    CrdMarkWidget *cell = crd_chart_view_mark_at(stroke->view, x, y);
    stroke->painting = cell && !(keys & CRD_PRIMARY_MASK);
    if (!cell)
        return;
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(GTK_WIDGET(cell));
    if (!stroke->painting) {
        crd_combo_popover_show(&stroke->combos, stroke->view, crd_mark_widget_get_id(cell)->key);
        return;
    }
    *stroke = (Stroke){stroke->view,
                       stroke->combos,
                       true,
                       (keys & GDK_SHIFT_MASK) != 0,
                       x,
                       y,
                       *crd_mark_widget_get_id(cell)};
    paint(cell, stroke->and_better, false);
}

static void on_drag_update(GtkGestureDrag *drag, double dx, double dy, Stroke *stroke)
{
    double x = 0;
    double y = 0;
    if (!stroke->painting || !gtk_gesture_drag_get_start_point(drag, &x, &y))
        return;
    const double across = x + dx - stroke->x;
    const double down = y + dy - stroke->y;
    const int n_steps = 1 + (int)(hypot(across, down) / STEP_PIXELS);
    for (int step = 1; step <= n_steps; step++) {
        CrdMarkWidget *cell = crd_chart_view_mark_at(
            stroke->view, stroke->x + across * step / n_steps, stroke->y + down * step / n_steps);
        if (cell && !g_str_equal(crd_mark_widget_get_id(cell)->key, stroke->last.key)) {
            stroke->last = *crd_mark_widget_get_id(cell);
            paint(cell, stroke->and_better, true);
        }
    }
    stroke->x += across;
    stroke->y += down;
}

static gboolean on_key(GtkEventControllerKey *controller, guint key, guint code,
                       GdkModifierType keys, Stroke *stroke)
{
    CrdChartView *view = stroke->view;
    GtkWidget *cell = gtk_widget_get_focus_child(GTK_WIDGET(view));
    const bool presses = key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (!presses || !(keys & (GDK_SHIFT_MASK | CRD_PRIMARY_MASK)) || !CRD_IS_MARK_WIDGET(cell))
        return FALSE;
    if (keys & CRD_PRIMARY_MASK)
        crd_combo_popover_show(&stroke->combos, view,
                               crd_mark_widget_get_id(CRD_MARK_WIDGET(cell))->key);
    else
        paint(CRD_MARK_WIDGET(cell), true, false);
    return TRUE;
}

static void open_combos(GSimpleAction *action, GVariant *type, void *data)
{
    Stroke *stroke = data;
    crd_combo_popover_show(&stroke->combos, stroke->view, g_variant_get_string(type, NULL));
}

static void on_shown(CrdChartView *view, const Stroke *stroke)
{
    crd_combo_popover_refresh(&stroke->combos, view);
}

static void stroke_free(void *stroke, GClosure *closure)
{
    g_free(stroke);
}

void crd_grid_paint_attach(CrdChartView *view)
{
    Stroke *stroke = g_new0(Stroke, 1);
    stroke->view = view;
    g_signal_connect_data(view, "shown", G_CALLBACK(on_shown), stroke, stroke_free, 0);
    static const GActionEntry open = {
        .name = "open-combos", .activate = open_combos, .parameter_type = "s"};
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), &open, 1, stroke);
    gtk_widget_insert_action_group(GTK_WIDGET(view), "chart", G_ACTION_GROUP(actions));

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), stroke);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), stroke);
    gtk_widget_add_controller(GTK_WIDGET(view), GTK_EVENT_CONTROLLER(drag));

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), stroke);
    gtk_widget_add_controller(GTK_WIDGET(view), keys);
}
