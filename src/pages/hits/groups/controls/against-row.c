#include "pages/hits/groups/controls/against-row.h"

#include "app/widgets/flow.h"
#include "core/narrowing.h"
#include "pages/hits/groups/controls/group-edits.h"
#include "pages/hits/groups/controls/rule-widgets.h"
#include "report/grid-rules.h"
#include "words/group-names.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

enum { LONGEST_LABEL = 14 };

/* Its first button is for the whole range. */
typedef struct {
    GtkBox *box; /* NULL until it is needed */
    GtkLabel *title;
    GtkToggleButton *buttons[1 + CRD_MOST_GROUPS];
} SeatRow;

struct _CrdAgainstRow {
    CrdPart part;
    SeatRow seats[CRD_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE(CrdAgainstRow, crd_against_row, CRD_TYPE_PART)

static void follow_model(CrdAgainstRow *self);

static void on_clicked(CrdAgainstRow *self, GtkWidget *button)
{
    const int index = crd_widget_index(button);
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++) {
        if (GTK_WIDGET(self->seats[seat].buttons[index]) == button)
            crd_single_out_group(self->part.model, seat, index - 1);
    }
    follow_model(self);
}

static GtkLabel *short_label_new(void)
{
    return g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                        LONGEST_LABEL, NULL);
}

static SeatRow add_seat_row(CrdAgainstRow *self)
{
    SeatRow row = {.box = crd_row_new(8)};
    row.title = crd_box_add(row.box, short_label_new());
    GtkBox *segments = crd_box_add(row.box, crd_row_new(0));
    gtk_widget_add_css_class(GTK_WIDGET(segments), "segments");
    for (size_t i = 0; i < G_N_ELEMENTS(row.buttons); i++) {
        row.buttons[i] = crd_box_add(
            segments, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", short_label_new(), NULL));
        g_signal_connect_swapped(row.buttons[i], "clicked", G_CALLBACK(on_clicked), self);
    }
    gtk_widget_set_parent(GTK_WIDGET(row.box), adw_bin_get_child(ADW_BIN(self)));
    return row;
}

static void show_button(GtkToggleButton *button, const char *label, bool active)
{
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), label);
    crd_widget_set_name(button, label);
    gtk_toggle_button_set_active(button, active);
}

static void show_seat(const SeatRow *row, const CrdScenario *scenario, CrdSeat seat)
{
    const CrdRules *rules = scenario->players[seat].rules;
    const int round = crd_scenario_round(scenario);
    const CrdGroupRun run = crd_rules_groups_in(rules, round);
    bool is_whole = true;
    for (int place = 0; place < CRD_MOST_GROUPS; place++) {
        gtk_widget_set_visible(GTK_WIDGET(row->buttons[1 + place]), place < run.length);
        if (place >= run.length)
            continue;
        const bool alone = rules->groups[run.first + place].alone;
        show_button(row->buttons[1 + place], crd_group_title(rules, round, place).text, alone);
        is_whole = is_whole && !alone;
    }
    show_button(row->buttons[0], _("Whole Range"), is_whole);
    gtk_label_set_text(row->title, crd_seat_title(scenario, seat).text);
}

static void follow_model(CrdAgainstRow *self)
{
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    const bool on_page = crd_model_get_view(self->part.model)->question.page == CRD_PAGE_EQUITY;
    bool shows_some = false;
    for (int seat = 0; seat < CRD_MAX_SEATS && on_page; seat++) {
        SeatRow *row = &self->seats[seat];
        const CrdRules *rules =
            seat < scenario->n_seats ? crd_rules_in_force(scenario, seat) : NULL;
        const bool has_groups = crd_rules_groups_in(rules, crd_scenario_round(scenario)).length > 0;
        if (has_groups && !row->box)
            *row = add_seat_row(self);
        if (row->box)
            gtk_widget_set_visible(GTK_WIDGET(row->box), has_groups);
        if (has_groups)
            show_seat(row, scenario, seat);
        shows_some |= has_groups;
    }
    gtk_widget_set_visible(GTK_WIDGET(self), shows_some);
}

static void crd_against_row_start(CrdPart *part)
{
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
}

static void crd_against_row_class_init(CrdAgainstRowClass *class)
{
    class->parent_class.start = crd_against_row_start;
}

static void crd_against_row_init(CrdAgainstRow *self)
{
    adw_bin_set_child(ADW_BIN(self), g_object_new(CRD_TYPE_FLOW, "css-classes",
                                                  (const char *[]){"page-buttons", NULL}, NULL));
    gtk_widget_set_margin_bottom(GTK_WIDGET(self), 4);
}
