#include "pages/hits/groups/group-charts.h"

#include "core/narrowing.h"
#include "notation/scenario-names.h"
#include "report/grid-rules.h"
#include "words/rule-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <string.h>

/* Under all of the page's own. */
enum { LAST_STRIP = 9 };

typedef struct {
    CrdFigure key; /* in a table */
    CrdFigure label;
    double combos;
    const CrdGroup *group; /* NULL in any other row */
    bool is_present;       /* of a round */
} Row;

typedef struct {
    int length;
    Row rows[CRD_MOST_GROUPS + 1];
    double whole;
} Rows;

static const CrdRules *rules_of(const CrdReport *report)
{
    return crd_rules_in_force(&report->scenario, report->view.question.player);
}

/* The range of a round has lost that round's board already. */
static double live_combos(const CrdReport *report, const CrdRange *range)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdSeat seat = report->view.question.player;
    CrdRange live = *range;
    crd_range_keep_within(&live, crd_scenario_open_to(scenario, seat) | scenario->board.cards);
    crd_range_keep_holding(&live, scenario->players[seat].cards);
    double combos = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        combos += live.weights[combo];
    return combos;
}

/* One or two cards of the flop start no round, but they block combos. */
static double combos_now(const CrdReport *report, const CrdRange *range)
{
    CrdRange open = *range;
    crd_range_keep_within(&open, ~report->scenario.board.cards);
    return live_combos(report, &open);
}

static Rows group_rows(const CrdReport *report)
{
    const CrdRules *rules = rules_of(report);
    const int round = crd_scenario_round(&report->scenario);
    if (crd_rules_groups_in(rules, round).length == 0)
        return (Rows){0};
    g_autofree CrdRoundRange *played =
        crd_range_in_round(&report->scenario, report->view.question.player, round);
    Rows list = {.whole = combos_now(report, &played->range)};
    for (int place = 0; place < played->run.length; place++) {
        const CrdFigure title = crd_group_title(rules, round, place);
        list.rows[list.length++] = (Row){title, title, combos_now(report, &played->groups[place]),
                                         .group = &rules->groups[played->run.first + place]};
    }
    const double ungrouped = combos_now(report, &played->ungrouped);
    if (ungrouped > 0)
        list.rows[list.length++] =
            (Row){.label = crd_figure("%s", _("In no group")), .combos = ungrouped};
    return list;
}

static Row round_row(int round, double combos)
{
    return (Row){
        crd_figure("%s", round == CRD_PREFLOP ? "dealt" : crd_street_name(round)),
        crd_figure("%s", round == CRD_PREFLOP ? C_("round", "Dealt") : crd_street_title(round)),
        .combos = combos};
}

/* The last row is what goes on to the next street, whose card is not yet in play. */
static Rows street_rows(const CrdReport *report)
{
    const int present = crd_scenario_round(&report->scenario);
    Rows list = {0};
    if (crd_player_has_both_cards(&report->scenario.players[report->view.question.player]))
        return list;
    for (int round = CRD_PREFLOP; round <= present; round = MAX(round + 1, CRD_FLOP)) {
        g_autofree CrdRoundRange *played =
            crd_range_in_round(&report->scenario, report->view.question.player, round);
        const bool is_present = round == present;
        list.rows[list.length] =
            round_row(round, (is_present ? combos_now : live_combos)(report, &played->range));
        list.rows[list.length++].is_present = is_present;
        if (!is_present || round == CRD_RIVER || played->run.length == 0)
            continue;
        g_autofree char *label = crd_capitalised(crd_going_on_words(round));
        list.rows[list.length++] =
            (Row){crd_figure("to-%s", crd_street_name(MAX(round + 1, CRD_FLOP))),
                  crd_figure("%s", label), .combos = combos_now(report, &played->going_on)};
    }
    list.whole = list.rows[0].combos;
    return list;
}

static CrdTable *table_of(const Rows *list, const char *key)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, key);
    crd_table_add_bar_column(table, "combos", CRD_COLUMN_COUNT);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share");
    for (const Row *row = list->rows; row < list->rows + list->length; row++) {
        crd_table_add_text(table, row->key.text);
        crd_table_add_count(table, crd_count(row->combos));
        crd_table_add_share(table, crd_share(row->combos, list->whole));
    }
    return table;
}

CrdTable *crd_groups_table(const CrdReport *report)
{
    const Rows list = group_rows(report);
    return table_of(&list, CRD_BY_GROUP);
}

static CrdTable *tabulate_groups(const CrdReport *report, const CrdChart *chart)
{
    return crd_groups_table(report);
}

static CrdTable *tabulate_streets(const CrdReport *report, const CrdChart *chart)
{
    const Rows list = street_rows(report);
    return table_of(&list, "street");
}

/* A name may be longer than the key of a mark can be. */
static CrdFigure mark_key(const Row *row)
{
    if (strlen(row->key.text) >= sizeof(CrdMarkId){0}.key)
        return crd_figure("%x", g_str_hash(row->key.text));
    return *row->key.text ? row->key : crd_figure("no-group");
}

static CrdMark *add_bar(CrdChart *chart, const Row *row, double whole)
{
    CrdMark *mark = crd_chart_add_mark(chart, mark_key(row).text);
    mark->label = crd_chart_keep(chart, row->label.text);
    mark->share = crd_share(row->combos, whole);
    mark->bar.value = row->combos;
    mark->figure = crd_datum(crd_format_part, mark->share);
    crd_mark_add_share(mark, N_("Combos"), mark->share);
    return mark;
}

static CrdChart *bars_new(const char *id, const char *title)
{
    CrdChart *chart = crd_chart_new(id, CRD_CHART_KIND_BARS, title);
    chart->bar_unit = CRD_BARS_OF_COUNTS;
    chart->one_list = true;
    chart->beside_page = true;
    return chart;
}

static CrdCaption caption_of(CrdReport *report, const CrdChart *chart, CrdShare share)
{
    g_autofree char *question =
        crd_player_in_words(&report->scenario, report->view.question.player, chart->title);
    return crd_caption_new(report, question, CRD_MEASURE_COUNT, share);
}

static CrdFigure groups_title(const CrdReport *report)
{
    /* TRANSLATORS: each follows “Your groups”. */
    static const char *const rounds[] = {N_("before the flop"), N_("on the flop"),
                                         N_("on the turn"), N_("on the river")};
    const CrdSeatPhrase phrase = {_("Your groups %s"), _("The opponent’s groups %s"),
                                  _("%s’s groups %s")};
    const int round = crd_scenario_round(&report->scenario);
    return crd_seat_phrase(&report->scenario, report->view.question.player, phrase,
                           _(rounds[crd_round_index(round)]));
}

/* Of the first two groups. NULL unless both have combos. */
static const char *ratio_of(CrdChart *chart, const Rows *list)
{
    const Row *first = &list->rows[0];
    const Row *second = &list->rows[1];
    if (!second->group || first->combos <= 0 || second->combos <= 0)
        return NULL;
    const bool leads = first->combos >= second->combos;
    const CrdFigure ratio = crd_format_decimal(
        leads ? first->combos / second->combos : second->combos / first->combos, 1);
    /* TRANSLATORS: “[4.4] [Value] to [1] [Bluff]”. */
    return crd_chart_print(chart, C_("ratio", "%s %s to %s %s"), leads ? ratio.text : "1",
                           first->label.text, leads ? "1" : ratio.text, second->label.text);
}

static void describe_group(CrdChart *chart, CrdMark *mark, const CrdGroup *group, CrdDeck deck)
{
    g_autofree char *hands = crd_group_in_words(group, deck);
    mark->tone = crd_group_tone(group->colour);
    crd_mark_add_detail(mark, N_("Hands"), crd_text_datum(crd_chart_keep(chart, hands)));
    if (group->round != CRD_RIVER)
        crd_mark_add_detail(
            mark, N_("Goes on"),
            crd_text_datum(group->goes_on ? crd_going_on_words(group->round) : _("no")));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, mark->tone,
                         crd_chart_print(chart, "%s: %s", mark->label, hands));
}

static CrdChart *groups_chart_new(CrdReport *report)
{
    const Rows list = group_rows(report);
    CrdChart *chart = bars_new(CRD_CHART_GROUPS, groups_title(report).text);
    chart->measure = CRD_MEASURE_SHARE;
    chart->tabulate = tabulate_groups;
    chart->empty = _("There are no groups on this street.");
    if (list.length == 0 && crd_report_shows_alone(report, CRD_CHART_GROUPS))
        report->notice = chart->empty;
    chart->note = ratio_of(chart, &list);
    chart->needs_legend = true;
    for (const Row *row = list.rows; row < list.rows + list.length; row++) {
        CrdMark *mark = add_bar(chart, row, list.whole);
        mark->tone = CRD_TONE_NEUTRAL;
        if (list.whole > 0)
            mark->after = crd_datum(crd_format_percent, mark->share);
        if (row->group)
            describe_group(chart, mark, row->group, report->scenario.deck);
    }
    const double whole = list.length > 0 ? list.whole : report->hands->total.in_range;
    chart->caption = caption_of(report, chart, crd_share(whole, report->hands->total.live));
    chart->caption.headline = ngettext("combo", "combos", crd_plural(whole));
    return chart;
}

static CrdChart *streets_chart_new(CrdReport *report)
{
    const Rows list = street_rows(report);
    CrdChart *chart = bars_new(CRD_CHART_STREETS, _("Combos, street by street"));
    chart->measure = CRD_MEASURE_COUNT;
    chart->tabulate = tabulate_streets;
    chart->empty = _("Two picked cards stand in for the range.");
    for (const Row *row = list.rows; row < list.rows + list.length; row++) {
        CrdMark *mark = add_bar(chart, row, list.whole);
        mark->tone = crd_seat_tone(report->view.question.player);
        mark->bar.minor = !row->is_present;
        if (!row->is_present)
            continue;
        chart->caption = caption_of(report, chart, mark->share);
        chart->caption.headline = crd_report_print(
            report, ngettext("of %s combo · %s", "of %s combos · %s", crd_plural(list.whole)),
            crd_format_number(list.whole).text, crd_format_first(mark->share).text);
    }
    return chart;
}

static bool is_asked_for(const CrdReport *report, const char *id)
{
    return crd_report_shows_alone(report, id) ||
           (report->present && crd_report_find_chart(report->present, id));
}

void crd_add_group_charts(CrdReport *report)
{
    const CrdRules *rules = rules_of(report);
    const int n_groups = crd_rules_groups_in(rules, crd_scenario_round(&report->scenario)).length;
    if (n_groups > 0 || is_asked_for(report, CRD_CHART_GROUPS))
        crd_report_add_chart(report, groups_chart_new(report), (CrdPlace){LAST_STRIP, 0, 1});
    if (rules || is_asked_for(report, CRD_CHART_STREETS))
        crd_report_add_chart(report, streets_chart_new(report), (CrdPlace){LAST_STRIP, 1, 1});
}
