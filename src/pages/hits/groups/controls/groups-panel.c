#include "pages/hits/groups/controls/groups-panel.h"

#include "app/chart/chart-input.h"
#include "app/chart/chart-menus.h"
#include "app/chart/screen.h"
#include "app/model/brush.h"
#include "app/model/rules-draft.h"
#include "app/page/page-split.h"
#include "app/widgets/focus.h"
#include "core/narrowing.h"
#include "pages/hits/groups/controls/against-row.h"
#include "pages/hits/groups/controls/group-actions.h"
#include "pages/hits/groups/controls/group-card.h"
#include "pages/hits/groups/controls/rule-widgets.h"
#include "pages/hits/groups/group-charts.h"
#include "report/grid-rules.h"
#include "words/rule-words.h"

#include <glib/gi18n.h>

/* Of the chart of the streets, in canvas units. */
enum { CHART_TITLE = 28, CHART_ROW = 26 };

#define CRD_TYPE_GROUPS_PANEL (crd_groups_panel_get_type())
G_DECLARE_FINAL_TYPE(CrdGroupsPanel, crd_groups_panel, CRD, GROUPS_PANEL, CrdPart)

/* What the places of groups refer to. */
typedef struct {
    CrdSeat seat;
    int round;
    int n_groups;
} Subject;

struct _CrdGroupsPanel {
    CrdPart part;
    GtkWidget *first_button; /* that stands in for the panel */
    Subject subject;

    /* These are made when the panel is first shown. */
    GtkBox *column;
    GtkBox *head;
    GtkLabel *title;
    GtkBox *card_list;
    CrdGroupCard *cards[CRD_MOST_GROUPS];
    GtkLabel *filling;
    GtkLabel *ungrouped;
    GtkLabel *ratio;
    GtkLabel *stopped;
    GtkBox *keep_list;
    GtkLabel *keeps[CRD_MOST_KEEPS];
    CrdChartView *streets;
};

G_DEFINE_FINAL_TYPE(CrdGroupsPanel, crd_groups_panel, CRD_TYPE_PART)

static const CrdChart *chart_in_report(CrdGroupsPanel *self, const char *id)
{
    const CrdReport *report = crd_model_get_report(self->part.model);
    const bool is_ours = report && report->view.question.player == self->subject.seat;
    const CrdChart *chart = is_ours ? crd_report_find_chart(report, id) : NULL;
    return chart && !chart->pinned_only ? chart : NULL;
}

static void show_streets(CrdGroupsPanel *self)
{
    const CrdChart *chart = chart_in_report(self, CRD_CHART_STREETS);
    const bool shows = chart && crd_chart_is_in_panel(chart);
    const bool is_new = shows && !self->streets;
    if (is_new)
        self->streets = crd_box_add(self->column, g_object_new(CRD_TYPE_CHART_VIEW, NULL));
    if (self->streets)
        gtk_widget_set_visible(GTK_WIDGET(self->streets), shows);
    if (!shows)
        return;
    const double zoom = crd_screen_text_zoom(GTK_WIDGET(self));
    crd_chart_view_set_zoom(self->streets, zoom, false);
    crd_chart_view_show(self->streets, crd_model_get_report(self->part.model), chart,
                        (CrdFrame){.title_inset = CRD_CHART_BUTTONS_WIDTH});
    gtk_widget_set_size_request(GTK_WIDGET(self->streets), -1,
                                (int)(zoom * (CHART_TITLE + CHART_ROW * crd_chart_n_marks(chart))));
    if (is_new)
        crd_chart_input_attach(self->streets, self->part.model);
}

/* A comparison adds marks for the groups that only the pinned scenario has, so they go by name. */
static const CrdMark *mark_labelled(const CrdChart *chart, const char *label)
{
    for (int i = 0; chart && i < crd_chart_n_marks(chart); i++) {
        if (g_str_equal(crd_chart_mark(chart, i)->label, label))
            return crd_chart_mark(chart, i);
    }
    return NULL;
}

static void show_figures(CrdGroupsPanel *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    const CrdChart *chart = chart_in_report(self, CRD_CHART_GROUPS);
    const CrdRules *rules =
        crd_model_get_scenario(self->part.model)->players[self->subject.seat].rules;
    gtk_widget_set_visible(GTK_WIDGET(self->head), chart != NULL);
    gtk_label_set_text(self->title, chart ? chart->title : "");
    gtk_label_set_text(self->ratio, chart && chart->note ? chart->note : "");
    for (int place = 0; place < self->subject.n_groups; place++)
        crd_group_card_show_figures(
            self->cards[place],
            mark_labelled(chart, crd_group_title(rules, self->subject.round, place).text));
    const CrdMark *rest = mark_labelled(chart, _("In no group"));
    g_autofree char *words =
        rest && rest->share.part.value > 0
            ? g_strjoin(" · ", rest->label, rest->figure.text, rest->after.text, NULL)
            : NULL;
    crd_label_show(self->ungrouped, words);
    show_streets(self);
}

static void remove_keep(CrdGroupsPanel *self, GtkWidget *button)
{
    g_auto(CrdRulesDraft) draft = crd_rules_draft(self->part.model);
    crd_rules_remove_keep(draft.rules, crd_widget_index(gtk_widget_get_parent(button)));
    crd_rules_draft_commit(&draft, NULL);
}

static GtkLabel *add_keep_row(CrdGroupsPanel *self)
{
    GtkBox *row = crd_box_add(self->keep_list, crd_row_new(4));
    gtk_widget_add_css_class(GTK_WIDGET(row), "rule-card");
    GtkLabel *words = crd_box_add(row, crd_wrapping_label_new(NULL));
    GtkWidget *remove = crd_box_add(
        row, crd_icon_button_new(GTK_TYPE_BUTTON, "window-close-symbolic", _("Remove This Rule")));
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_keep), self);
    return words;
}

static void show_keeps(CrdGroupsPanel *self, const CrdRules *rules, CrdDeck deck)
{
    gtk_widget_set_visible(GTK_WIDGET(self->keep_list), rules->n_keeps > 0);
    for (int i = 0; i < CRD_MOST_KEEPS && (self->keeps[i] || i < rules->n_keeps); i++) {
        if (!self->keeps[i])
            self->keeps[i] = add_keep_row(self);
        GtkWidget *label = GTK_WIDGET(self->keeps[i]);
        gtk_widget_set_visible(gtk_widget_get_parent(label), i < rules->n_keeps);
        if (i >= rules->n_keeps)
            continue;
        g_autofree char *words = crd_keep_in_words(rules->keeps[i], deck, self->subject.round);
        gtk_label_set_text(self->keeps[i], words);
        crd_widget_set_description(gtk_widget_get_next_sibling(label), words);
        crd_widget_set_css_class(
            label, "hint", crd_test_latest_street(rules->keeps[i]->root) > self->subject.round);
    }
}

static void show_filling(CrdGroupsPanel *self)
{
    const int filled = crd_group_being_filled(G_ACTION_GROUP(crd_part_window(self)));
    for (int place = 0; place < CRD_MOST_GROUPS && self->cards[place]; place++)
        crd_widget_set_css_class(GTK_WIDGET(self->cards[place]), "filling", place == filled);
    if (self->filling)
        gtk_widget_set_visible(GTK_WIDGET(self->filling), filled != CRD_NO_GROUP);
}

static void build(CrdGroupsPanel *self)
{
    GtkBox *column = self->column = crd_column_new(6);
    self->stopped = crd_box_add(column, crd_wrapping_label_new("hint"));
    self->keep_list = crd_box_add(column, crd_column_new(6));
    self->head = crd_box_add(column, crd_row_new(4));
    self->title = crd_box_add(self->head, crd_wrapping_label_new("heading"));
    crd_box_add(self->head, crd_chart_buttons_new(CRD_PAGE_HITS, CRD_CHART_GROUPS, true));
    self->card_list = crd_box_add(column, crd_column_new(6));
    self->filling = crd_box_add(column, crd_wrapping_label_new("hint"));
    crd_label_show(self->filling,
                   _("Click bars, or paint in the grid, to fill this group. Esc ends it."));
    self->ungrouped = crd_box_add(column, crd_wrapping_label_new("figures"));
    GtkBox *foot = crd_box_add(column, crd_row_new(4));
    crd_box_add(foot, crd_add_group_button_new());
    self->ratio = crd_box_add(foot, crd_wrapping_label_new("figures"));
    g_object_set(self->ratio, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);

    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", column, "scroll-to-focus", FALSE, NULL);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                                  "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    crd_focus_keep_in_sight(crd_part_window(self), GTK_WIDGET(column));
}

static void show_rules(CrdGroupsPanel *self, const CrdRules *rules, CrdDeck deck)
{
    if (!self->column)
        build(self);
    for (int place = 0; place < CRD_MOST_GROUPS; place++) {
        if (!self->cards[place] && place < self->subject.n_groups)
            self->cards[place] =
                crd_box_add(self->card_list, crd_group_card_new(self->part.model, place));
        if (self->cards[place])
            crd_group_card_follow(self->cards[place]);
    }
    g_autofree char *stopped = crd_stopped_groups_in_words(rules, self->subject.round);
    crd_label_show(self->stopped, stopped);
    show_keeps(self, rules, deck);
    show_filling(self);
}

static void follow_model(CrdGroupsPanel *self)
{
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    const CrdView *view = crd_model_get_view(self->part.model);
    const CrdRules *rules = crd_rules_in_force(scenario, view->question.player);
    const bool shows = rules && view->question.page == CRD_PAGE_HITS && !*view->layout.solo.text;
    const int round = crd_scenario_round(scenario);
    const Subject old = self->subject;
    self->subject =
        (Subject){view->question.player, round, crd_rules_groups_in(rules, round).length};
    /* Neither the brush nor an open editor may pass to another group unasked. */
    if (!shows || old.seat != self->subject.seat || old.round != round ||
        old.n_groups != self->subject.n_groups) {
        crd_focus_close_popover_in(GTK_WIDGET(self));
        crd_part_set_action_state(self, "fill-group", g_variant_new_int32(CRD_NO_GROUP));
    }
    if (shows)
        show_rules(self, rules, scenario->deck);
    gtk_widget_set_visible(GTK_WIDGET(self), shows);
    gtk_widget_set_visible(
        self->first_button,
        !rules && !crd_player_has_both_cards(&scenario->players[view->question.player]));
}

static void crd_groups_panel_class_init(CrdGroupsPanelClass *class)
{
}

static void crd_groups_panel_init(CrdGroupsPanel *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "groups-panel");
}

void crd_add_groups_panel(const CrdControlPlaces *places, GtkWidget *buttons)
{
    CrdGroupsPanel *self =
        crd_controls_append(places->beside_charts, CRD_TYPE_GROUPS_PANEL, places->model);
    self->first_button = crd_add_group_button_new();
    gtk_widget_set_parent(self->first_button, buttons);
    crd_add_group_actions(&self->part);
    g_signal_connect_object(
        g_action_map_lookup_action(G_ACTION_MAP(crd_part_window(self)), "fill-group"),
        "notify::state", G_CALLBACK(show_filling), self, G_CONNECT_SWAPPED);
    crd_part_follow(self, "changed", G_CALLBACK(follow_model));
    crd_part_follow(self, "report", G_CALLBACK(show_figures));
    crd_controls_append(places->over_charts, CRD_TYPE_AGAINST_ROW, places->model);
}
