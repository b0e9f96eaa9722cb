#include "targets.h"

#include "app/chart/chart-view.h"
#include "app/side-column/card-picker.h"
#include "app/side-column/seat-chips.h"
#include "app/side-column/slot-row.h"
#include "keeper.h"

static bool has_role(GtkWidget *widget, GtkAccessibleRole role)
{
    return gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) == role;
}

static bool is_menu_item(GtkWidget *widget)
{
    return g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton");
}

static TargetKind kind_of_button(GtkWidget *button)
{
    GtkWidget *parent = gtk_widget_get_parent(button);
    if (CRD_IS_CARD_PICKER(parent))
        return TARGET_CARD;
    if (CRD_IS_SLOT_ROW(parent))
        return TARGET_SLOT;
    if (gtk_widget_has_css_class(parent, "event-chips"))
        return TARGET_EVENT_CHIP;
    return CRD_IS_SEAT_CHIPS(parent) ? TARGET_CHIP : TARGET_CONTROL;
}

/* N_TARGET_KINDS for a widget that takes no input. */
static TargetKind kind_of(GtkWidget *widget)
{
    if (CRD_IS_CHART_VIEW(widget))
        return TARGET_CHART;
    if (GTK_IS_RANGE(widget))
        return TARGET_SLIDER;
    if (GTK_IS_TEXT(widget) || GTK_IS_TEXT_VIEW(widget))
        return TARGET_TEXT;
    if (GTK_IS_BUTTON(widget))
        return kind_of_button(widget);
    const bool control = GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) ||
                         GTK_IS_LIST_BOX_ROW(widget) || GTK_IS_FLOW_BOX_CHILD(widget) ||
                         is_menu_item(widget) || has_role(widget, GTK_ACCESSIBLE_ROLE_LIST_ITEM) ||
                         has_role(widget, GTK_ACCESSIBLE_ROLE_COLUMN_HEADER) ||
                         (GTK_IS_LABEL(widget) && gtk_widget_get_focusable(widget));
    return control ? TARGET_CONTROL : N_TARGET_KINDS;
}

/* GTK's emoji chooser takes seconds, and keeps a large font and hundreds of widgets. */
static void offer_no_emoji(GtkWidget *text)
{
    GtkInputHints hints = GTK_INPUT_HINT_NONE;
    g_object_get(text, "input-hints", &hints, NULL);
    g_object_set(text, "input-hints", hints | GTK_INPUT_HINT_NO_EMOJI, NULL);
}

static void collect(GtkWidget *widget, Targets *targets)
{
    /* The window's own buttons need a window manager. */
    if (CRD_IS_MARK_WIDGET(widget) || !gtk_widget_get_mapped(widget) ||
        !gtk_widget_get_sensitive(widget) || GTK_IS_WINDOW_CONTROLS(widget))
        return;
    if (GTK_IS_POPOVER(widget) && gtk_popover_get_autohide(GTK_POPOVER(widget)))
        targets->popover = widget;
    const TargetKind kind = kind_of(widget);
    if (kind == TARGET_TEXT)
        offer_no_emoji(widget);
    if (kind != N_TARGET_KINDS)
        g_ptr_array_add(targets->of_kind[kind], widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        collect(child, targets);
}

Targets targets_find(GtkWindow *window)
{
    Targets targets = {0};
    for (int kind = 0; kind < N_TARGET_KINDS; kind++)
        targets.of_kind[kind] = g_ptr_array_new();
    collect(GTK_WIDGET(window), &targets);
    if (targets.popover) {
        for (int kind = 0; kind < N_TARGET_KINDS; kind++)
            g_ptr_array_set_size(targets.of_kind[kind], 0);
        collect(targets.popover, &targets);
    }
    return targets;
}

void targets_clear(Targets *targets)
{
    for (int kind = 0; kind < N_TARGET_KINDS; kind++)
        g_clear_pointer(&targets->of_kind[kind], g_ptr_array_unref);
}

void targets_keep_within(Targets *targets, GType type)
{
    for (int kind = 0; kind < N_TARGET_KINDS; kind++) {
        GPtrArray *widgets = targets->of_kind[kind];
        for (guint i = widgets->len; i-- > 0;) {
            if (!gtk_widget_get_ancestor(widgets->pdata[i], type))
                g_ptr_array_remove_index(widgets, i);
        }
    }
}

GtkWidget *targets_button(const Targets *targets, const char *label)
{
    const GPtrArray *controls = targets->of_kind[TARGET_CONTROL];
    for (guint i = 0; i < controls->len; i++) {
        if (GTK_IS_BUTTON(controls->pdata[i]) &&
            g_strcmp0(gtk_button_get_label(controls->pdata[i]), label) == 0)
            return controls->pdata[i];
    }
    return NULL;
}

GtkWidget *targets_pick(const Targets *targets, TargetKind kind, GRand *random)
{
    const GPtrArray *widgets = targets->of_kind[kind];
    return widgets->len ? widgets->pdata[g_rand_int_range(random, 0, (int)widgets->len)] : NULL;
}

GtkWidget *pick_mark(GtkWidget *chart, GRand *random)
{
    const CrdChart *shown = crd_chart_view_get_chart(CRD_CHART_VIEW(chart));
    if (!shown || crd_chart_n_marks(shown) == 0)
        return chart;
    const int index = g_rand_int_range(random, 0, crd_chart_n_marks(shown));
    return GTK_WIDGET(
        crd_chart_view_find_mark(CRD_CHART_VIEW(chart), crd_chart_mark(shown, index)->key));
}

bool aim_at(GtkWidget *widget, GRand *random, ScreenPoint *point)
{
    GtkNative *native = gtk_widget_get_native(widget);
    graphene_rect_t bounds;
    if (!gtk_widget_compute_bounds(widget, GTK_WIDGET(native), &bounds))
        return false;
    const graphene_point_t inside = {
        bounds.origin.x + bounds.size.width * (float)g_rand_double_range(random, 0.1, 0.9),
        bounds.origin.y + bounds.size.height * (float)g_rand_double_range(random, 0.1, 0.9)};
    GtkWidget *hit =
        gtk_widget_pick(GTK_WIDGET(native), (double)inside.x, (double)inside.y, GTK_PICK_DEFAULT);
    GtkWidget *owner = CRD_IS_MARK_WIDGET(widget) ? gtk_widget_get_parent(widget) : widget;
    *point = desk_locate(native, inside);
    return hit && (hit == owner || gtk_widget_is_ancestor(hit, owner));
}

const char *widget_id(GtkWidget *widget)
{
    for (; widget; widget = gtk_widget_get_parent(widget)) {
        const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget));
        if (id && *id != '_')
            return id;
    }
    return "";
}

void journal_add_widget(GtkWidget *widget)
{
    if (CRD_IS_MARK_WIDGET(widget)) {
        const CrdMarkId *id = crd_mark_widget_get_id(CRD_MARK_WIDGET(widget));
        journal_add("%s/%s", id->chart.text, id->key);
        return;
    }
    g_autofree char *text = NULL;
    if (GTK_IS_BUTTON(widget) || is_menu_item(widget))
        g_object_get(widget, GTK_IS_BUTTON(widget) ? "label" : "text", &text, NULL);
    const char *action =
        GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    journal_add("%s in %s", G_OBJECT_TYPE_NAME(widget), widget_id(widget));
    if (text || action)
        journal_add("'%s'", text ? text : action);
}
