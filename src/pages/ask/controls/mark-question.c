#include "pages/ask/controls/mark-question.h"

#include "notation/event-writer.h"
#include "notation/filter-edit.h"
#include "notation/scenario-names.h"
#include "pages/ask/controls/event-edit.h"
#include "pages/boards/boards-counts.h"
#include "pages/equity/equity-charts.h"
#include "pages/hits/hits-caption.h"

#include <glib/gi18n.h>

/* As text; NULL for none. */
typedef struct {
    char *event;
    char *given;
} Question;

bool crd_can_ask_about(const CrdSubject *subject)
{
    static const unsigned kinds = 1U << CRD_SUBJECT_HOLDING | 1U << CRD_SUBJECT_BOARDS |
                                  1U << CRD_SUBJECT_HITS | 1U << CRD_SUBJECT_CARD |
                                  1U << CRD_SUBJECT_CARDS | 1U << CRD_SUBJECT_SEAT |
                                  1U << CRD_SUBJECT_RESULT;
    return kinds >> subject->kind & 1;
}

/* For a test with no hands, which every deck writes alike. */
static char *text_of(const CrdTest *test)
{
    return crd_write_test(test, CRD_DECK_FULL);
}

static char *result_text(CrdSeat seat, CrdResult result)
{
    return text_of(&(CrdTest){CRD_TEST_RESULT, .seat = (int)seat, .values = 1U << result,
                              .street = CRD_RIVER});
}

/* Of those of the holding's combos that have the cards. A NULL holding is every hand. */
static char *holds_text(CrdSeat seat, const CrdHolding *holding, CrdCardSet cards, CrdDeck deck)
{
    CrdCombo combos[CRD_N_COMBOS];
    CrdComboSet set = {0};
    for (int i = crd_holding_combos(holding, deck, combos); i-- > 0;)
        set.has[combos[i]] = (crd_combo_cards(combos[i]) & cards) == cards;
    return crd_write_test(&(CrdTest){CRD_TEST_HOLDS, .seat = (int)seat, .combos = &set}, deck);
}

static char *all_on_board_text(CrdCardSet cards, CrdStreet street)
{
    return text_of(&(CrdTest){CRD_TEST_CARD_COUNT, .cards = cards,
                              .values = 1U << crd_count_bits(cards), .street = (int)street});
}

/* Each street that is told apart has just its cards. */
static char *board_text(const CrdStagedCards *board)
{
    GString *text = g_string_new(NULL);
    CrdCardSet dealt = 0;
    for (int stage = 0; stage < CRD_N_STAGES; stage++) {
        if (!board->stages[stage])
            continue;
        dealt |= board->stages[stage];
        g_autofree char *test = all_on_board_text(dealt, crd_count_bits(dealt));
        g_string_append_printf(text, "%s%s", text->len ? " and " : "", test);
    }
    return g_string_free(text, FALSE);
}

static char *on_street(const char *text, bool is_one_test, CrdStreet street)
{
    return g_strdup_printf(is_one_test ? "%s on %s" : "(%s) on %s", text, crd_street_name(street));
}

static Question about_boards(const CrdReport *report, const CrdSubject *subject)
{
    const CrdStreet street = report->scenario.street;
    const CrdFilter *filter = report->scenario.filter;
    const CrdScenario unfiltered = CRD_SCENARIO_OF(report->scenario.deck, street);
    g_autofree char *tests = crd_filter_text_choosing(&unfiltered, &subject->boards.cell);
    g_autofree char *cell = on_street(tests, subject->boards.in_histogram, street);
    if (!filter)
        return (Question){.event = g_steal_pointer(&cell)};
    g_autofree char *matches = on_street(filter->text, !filter->root->parts, street);
    /* Beside a bar of boards stands the share of them that match. */
    if (subject->boards.in_histogram && report->view.question.page == CRD_PAGE_BOARDS &&
        !crd_boards_counts_deals(report))
        return (Question){.event = g_steal_pointer(&matches), g_steal_pointer(&cell)};
    return (Question){.event = g_strjoin(" and ", cell, matches, NULL)};
}

/* On Equity, a kind of board or a flop is the condition of a win. Takes the text. */
static Question about_win_on(const CrdReport *report, char *boards)
{
    return (Question){.event = result_text(crd_equity_counts(report)->lead, CRD_RESULT_WIN),
                      boards};
}

static Question about_hits(const CrdReport *report, const CrdSubject *subject)
{
    const CrdStreet street =
        subject->hits.later ? crd_hits_counts(report)->options.to : report->scenario.street;
    return (Question){
        .event = text_of(&(CrdTest){
            CRD_TEST_MAKES,
            .seat = (int)(subject->hits.beside ? subject->hits.seat : report->view.question.player),
            .bar = subject->hits.bar, .street = (int)street})};
}

static char *makes_any_text(const CrdReport *report, CrdHitBars bars, CrdStreet street)
{
    GString *text = g_string_new(NULL);
    while (bars) {
        const int bar = crd_highest_bit(bars);
        const CrdHitBars run = crd_hit_bars_or_better(bar, report->scenario.deck);
        const bool is_run = crd_count_bits(run) > 1 && (bars & run) == run;
        g_autofree char *makes =
            text_of(&(CrdTest){CRD_TEST_MAKES, .seat = (int)report->view.question.player,
                               .bar = bar, .or_better = is_run, .street = (int)street});
        g_string_append_printf(text, "%s%s", text->len ? " or " : "", makes);
        bars &= ~(is_run ? run : (CrdHitBars)1 << bar);
    }
    return g_string_free(text, FALSE);
}

/* The headline's hands, given the kind of board. */
static Question about_hits_by_board(const CrdReport *report, const CrdMarkId *mark,
                                    const CrdSubject *subject)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    const CrdChart *chart = crd_report_find_chart(report, mark->chart.text);
    const bool beside = crd_chart_mark(chart, crd_chart_find_mark(chart, mark->key))->column > 0;
    g_autofree char *tests = crd_filter_text_choosing(scenario, &subject->boards.cell);
    return (Question){
        makes_any_text(beside ? counts->beside : report, crd_hits_leading(report).set.bars,
                       crd_hits_lead_later(report) ? counts->options.to : scenario->street),
        on_street(tests, !scenario->filter, scenario->street)};
}

static Question about_next_card(const CrdReport *report, CrdCard card)
{
    const int known = crd_count_bits(report->scenario.board.cards);
    const CrdTest brings = {CRD_TEST_BRINGS_CARD, .cards = crd_card_bit(card),
                            .street = MIN(known + 1, CRD_RIVER)};
    return (Question){.event = result_text(crd_equity_counts(report)->lead, CRD_RESULT_WIN),
                      known < CRD_FLOP ? all_on_board_text(brings.cards, CRD_FLOP)
                                       : text_of(&brings)};
}

static Question question_of(const CrdReport *report, const CrdMarkId *mark)
{
    const CrdSubject subject = crd_report_subject(report, mark);
    const CrdSeat in_view = report->view.question.player;
    const CrdDeck deck = report->scenario.deck;
    const bool on_equity = report->view.question.page == CRD_PAGE_EQUITY;
    switch (subject.kind) {
    case CRD_SUBJECT_BOARDS:
        if (report->view.question.page == CRD_PAGE_HITS)
            return about_hits_by_board(report, mark, &subject);
        return on_equity ? about_win_on(report, about_boards(report, &subject).event)
                         : about_boards(report, &subject);
    case CRD_SUBJECT_HITS:
        return about_hits(report, &subject);
    case CRD_SUBJECT_HOLDING:
        if (on_equity && g_str_equal(mark->chart.text, CRD_CHART_HEAT))
            return (Question){
                .event = result_text(crd_equity_counts(report)->mapped, CRD_RESULT_WIN),
                holds_text(crd_equity_counts(report)->mapped, &subject.holding, 0, deck)};
        return (Question){.event = holds_text(in_view, &subject.holding, 0, deck)};
    case CRD_SUBJECT_CARD:
        return on_equity ? about_next_card(report, subject.card)
                         : (Question){.event = holds_text(in_view, NULL, crd_card_bit(subject.card),
                                                          deck)};
    case CRD_SUBJECT_CARDS:
        if (on_equity && g_str_equal(mark->chart.text, CRD_CHART_FLOPS))
            return about_win_on(report, board_text(&subject.staged));
        return (Question){.event = crd_count_bits(subject.cards) < CRD_FLOP
                                       ? holds_text(in_view, NULL, subject.cards, deck)
                                       : board_text(&subject.staged)};
    case CRD_SUBJECT_SEAT:
        return (Question){.event = result_text(subject.seat, CRD_RESULT_WIN)};
    case CRD_SUBJECT_RESULT:
        return (Question){.event = result_text(subject.showdown.seat, subject.showdown.result)};
    default:
        return (Question){0};
    }
}

/* A cell of the streets knows only the cards dealt so far. */
static void return_later_cards(const CrdReport *report, const CrdMarkId *mark,
                               CrdScenario *scenario)
{
    const CrdChart *chart = crd_report_find_chart(report, mark->chart.text);
    const int round = crd_chart_mark(chart, crd_chart_find_mark(chart, mark->key))->column;
    CrdCardSet known = 0;
    for (int slot = 0; slot < crd_round_cards(round); slot++)
        known |= crd_card_bit(report->scenario.board.order[slot]);
    if (known != report->scenario.board.cards)
        crd_scenario_set_cards(scenario, CRD_ROLE_BOARD, known);
}

bool crd_ask_about(const CrdReport *report, const CrdMarkId *mark, CrdScenario *scenario,
                   GError **error)
{
    const Question question = question_of(report, mark);
    g_autofree char *event = question.event;
    g_autofree char *given = question.given;
    if (!event)
        return crd_fail(error, _("That mark is no longer on the page"));
    scenario->draw = 0;
    if (crd_report_subject(report, mark).kind == CRD_SUBJECT_BOARDS)
        crd_scenario_take_filter(scenario, NULL);
    if (g_str_equal(mark->chart.text, CRD_CHART_STREETS))
        return_later_cards(report, mark, scenario);
    return crd_read_question_part(event, false, scenario, error) &&
           crd_read_question_part(given ? given : "", true, scenario, error);
}
