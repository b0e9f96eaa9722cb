#include "app/page/steady-rows.h"

typedef struct {
    GtkLabel *label;
    int lines;
} HeldLabel;

typedef struct {
    GtkWidget *column;
    GtkWidget *charts;
    GtkEventControllerMotion *motion;
    GArray *labels; /* of HeldLabel */
    bool held;
} Hold;

/* Only a label with a limit of lines can be kept from growing. */
static void hold_labels(Hold *hold, GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget) && gtk_label_get_lines(GTK_LABEL(widget)) > 0) {
        const HeldLabel held = {g_object_ref(GTK_LABEL(widget)),
                                gtk_label_get_lines(GTK_LABEL(widget))};
        g_array_append_val(hold->labels, held);
        gtk_label_set_lines(held.label,
                            pango_layout_get_line_count(gtk_label_get_layout(held.label)));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_mapped(child))
            hold_labels(hold, child);
    }
}

static void release_label(HeldLabel *held)
{
    gtk_label_set_lines(held->label, held->lines);
    g_object_unref(held->label);
}

static void set_held(Hold *hold, bool held)
{
    if (held == hold->held)
        return;
    hold->held = held;
    g_array_set_size(hold->labels, 0);
    for (GtkWidget *row = gtk_widget_get_first_child(hold->column);
         row && !gtk_widget_is_ancestor(hold->charts, row);
         row = gtk_widget_get_next_sibling(row)) {
        graphene_rect_t bounds;
        const bool holds =
            held && gtk_widget_get_mapped(row) && gtk_widget_compute_bounds(row, row, &bounds);
        gtk_widget_set_size_request(row, -1, holds ? (int)bounds.size.height : -1);
        if (holds)
            hold_labels(hold, row);
    }
}

static void on_pressed(Hold *hold)
{
    set_held(hold, true);
}

/* The key goes on to the mark. */
static gboolean on_key(Hold *hold)
{
    set_held(hold, false);
    return GDK_EVENT_PROPAGATE;
}

static gboolean let_go_if_still_away(GtkWidget *charts, GdkFrameClock *clock, void *data)
{
    Hold *hold = data;
    if (!gtk_event_controller_motion_contains_pointer(hold->motion))
        set_held(hold, false);
    return G_SOURCE_REMOVE;
}

/* A layout can take the charts from under the pointer. A row resized then would go unpainted. */
static void on_leave(Hold *hold)
{
    if (hold->held)
        gtk_widget_add_tick_callback(hold->charts, let_go_if_still_away, hold, NULL);
}

static void hold_free(void *data, GClosure *closure)
{
    Hold *hold = data;
    g_array_unref(hold->labels);
    g_free(hold);
}

void crd_keep_rows_steady(GtkWidget *column, GtkWidget *charts)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    Hold *hold = g_new(Hold, 1);
    *hold = (Hold){column, charts, GTK_EVENT_CONTROLLER_MOTION(motion),
                   g_array_new(FALSE, FALSE, sizeof(HeldLabel)), false};
    g_array_set_clear_func(hold->labels, (GDestroyNotify)release_label);

    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect_data(click, "pressed", G_CALLBACK(on_pressed), hold, hold_free,
                          G_CONNECT_SWAPPED);
    gtk_widget_add_controller(charts, click);

    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), hold);
    gtk_widget_add_controller(charts, motion);

    /* A press gives the mark the focus, so keys pass through here. */
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), hold);
    gtk_widget_add_controller(charts, keys);
}
