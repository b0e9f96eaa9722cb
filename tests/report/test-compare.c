/* Compare. Expected figures are the published counts of poker hands, products that the comments
 * derive, or the plain enumerator's. */
#include "checks.h"
#include "pages/boards/boards-counts.h"
#include "pages/boards/boards-options.h"
#include "plain-count.h"
#include "plain-equity.h"
#include "report/compose.h"
#include "report/concealment.h"
#include "report/report-table.h"
#include "report/table-writer.h"
#include "scenarios.h"
#include "storage/scenario-file.h"

#include <string.h>

static CrdReport *compare_scenarios(const CrdScenario *pinned, const CrdScenario *present,
                                    CrdView view)
{
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_autoptr(CrdMemo) pinned_memo = crd_memo_new();
    return crd_report_new_compared((CrdSide){present, memo}, (CrdSide){pinned, pinned_memo}, &view,
                                   NULL);
}

static CrdReport *compare(ScenarioText pinned_text, ScenarioText present_text, CrdView view)
{
    g_auto(CrdScenario) pinned = scenario_from(pinned_text);
    g_auto(CrdScenario) present = scenario_from(present_text);
    return compare_scenarios(&pinned, &present, view);
}

static const ScenarioText fresh = {0};
static const ScenarioText big_slick = {.hero = "AsKh"};
/* Kings win on the last two kings of 44 rivers. */
static const ScenarioText kings_against_aces = {
    .hero = "KsKh", .board = "2c7d9h4s", .ranges[CRD_OPPONENT] = "AA"};
static const ScenarioText no_deal = {
    .hero = "KsKh", .board = "2c7d9h4s", .ranges[CRD_OPPONENT] = "KsKd"};

static const CrdMark *mark_in(const CrdReport *report, const char *id, const char *key)
{
    const CrdChart *chart = crd_report_find_chart(report, id);
    g_assert_nonnull(chart);
    g_assert_cmpint(crd_chart_find_mark(chart, key), >=, 0);
    return crd_chart_mark(chart, crd_chart_find_mark(chart, key));
}

static void assert_figures(const CrdMark *mark, const char *pinned, const char *present,
                           const char *difference)
{
    g_assert_cmpstr(mark->pinned.figure, ==, pinned);
    g_assert_cmpstr(mark->figure.text, ==, present);
    g_assert_cmpstr(mark->pinned.difference, ==, difference);
}

static void assert_says(const CrdMark *mark, const char *part)
{
    g_autofree char *description = crd_mark_description(mark);
    assert_contains(description, part);
}

static char *csv_of(const CrdReport *report, const char *by)
{
    g_autoptr(CrdTable) table = crd_report_tabulate_by(report, by);
    return crd_table_to_csv(table);
}

static void test_hands(void)
{
    g_autoptr(CrdReport) report = compare(fresh, big_slick, crd_view_default(CRD_PAGE_HANDS));
    g_assert_cmpstr(report->caption.contrast.figures, ==, "1,326 → 1,225");
    g_assert_cmpstr(report->caption.contrast.difference, ==, "−101");
    assert_contains(report->caption.contrast.question, "No known cards");

    /* A ranking takes its pinned figures from the dots, since nothing was blocked there. */
    const CrdMark *aces = mark_in(report, "blocked", "AA");
    assert_figures(aces, "0.45%", "0.24%", "−0.21 pt");
    g_autofree char *description = crd_mark_description(aces);
    g_assert_cmpstr(description, ==,
                    "AA\nPinned: 6 of 1,326 · 0.45% · 1 in 221\nNow: 3 of 1,225 · 0.24% · 1 in 408"
                    "\nDifference: −0.21 pt");
    assert_figures(mark_in(report, "dots", "QQ"), "0.45", "0.49", "+0.04");
    assert_figures(mark_in(report, "grid", "AKo"), "12", "7", "−5");

    const CrdMark *dots = mark_in(report, "dots", "AA");
    for (int i = 0; i < dots->dots.length; i++)
        g_assert_cmpint(dots->dots.each[i].change, ==, dots->dots.each[i].blocked ? -1 : 0);
}

/* 3,744 of the 22,100 flops have one pair, and 1,098,240 of 2,598,960 river boards. */
static void test_streets(void)
{
    g_autoptr(CrdReport) report =
        compare(fresh, (ScenarioText){.street = CRD_FLOP}, crd_view_default(CRD_PAGE_BOARDS));
    assert_figures(mark_in(report, "pairing", "one-pair"), "42.26%", "16.94%", "−25.32 pt");
    assert_figures(mark_in(report, "pairing", "quads"), "0.024%", "0%", "−0.02 pt");
    assert_says(mark_in(report, "suit", "5"), "Now: 0 of 22,100");

    /* The 40 straight flushes lie in a row and a column that flops lack. */
    const CrdChart *table = crd_report_find_chart(report, "three-way");
    const CrdMark *cell = mark_in(report, "three-way", "no-pair,5,5");
    g_assert_cmpfloat(cell->pinned.share.part.value, ==, 40);
    g_assert_cmpint(cell->row, ==, 4);
    g_assert_cmpstr(table->row_titles->pdata[cell->row], ==, "5");
    g_assert_cmpstr(table->column_titles->pdata[cell->column], ==, "5");

    g_autofree char *csv = csv_of(report, "pairing");
    assert_contains(
        csv, "pairing,count,share,share_of_matching,unfiltered,pinned_count,count_difference,"
             "pinned_share,share_difference,");
    assert_contains(csv, "\nquads,0,0,0,0,624,-624,0.000240096038415366,-0.000240096038415366,");
}

static void test_decks(void)
{
    const ScenarioText short_deck = {.deck = CRD_DECK_SHORT};
    g_autoptr(CrdReport) report = compare(fresh, short_deck, crd_view_default(CRD_PAGE_HANDS));
    assert_figures(mark_in(report, "dots", "22"), "0.45", "0", "−0.45");
    /* 6 of C(36,2) = 630 */
    assert_figures(mark_in(report, "dots", "AA"), "0.45", "0.95", "+0.50");
    g_assert_cmpint(crd_report_find_chart(report, "dots")->n_rows, ==, CRD_N_RANKS);
    g_assert_cmpint(crd_chart_find_mark(report->grid, "22"), ==, -1);

    g_autoptr(CrdReport) back = compare(short_deck, fresh, crd_view_default(CRD_PAGE_HANDS));
    assert_figures(mark_in(back, "dots", "22"), "0", "0.45", "+0.45");
}

static void assert_share(CrdShare share, const PlainHistograms *plain, int dimension, int value)
{
    g_assert_cmpfloat(share.part.value, ==, plain->bars[dimension][value].matching);
    g_assert_cmpfloat(share.whole.value, ==, plain->total.all);
}

static void check_boards(const CrdScenario *present, GRand *random)
{
    g_auto(CrdScenario) pinned =
        random_scenario(random, g_rand_int_range(random, 0, 2),
                        g_rand_int_range(random, CRD_FLOP, CRD_RIVER + 1), 3000);
    log_scenario(&pinned);
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    crd_boards_edit(&view)->histograms = (1U << CRD_N_DIMENSIONS) - 1;
    g_autoptr(CrdReport) report = compare_scenarios(&pinned, present, view);
    const PlainHistograms then = plain_histograms(&pinned);
    const PlainHistograms now = plain_histograms(present);
    for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
        const CrdDimensionInfo *info = crd_dimension_info(dimension);
        for (int value = 0; value < info->n_values; value++) {
            if (then.bars[dimension][value].all + now.bars[dimension][value].all == 0)
                continue;
            const CrdMark *mark = mark_in(report, info->name, info->values[value].name);
            assert_share(mark->pinned.share, &then, dimension, value);
            assert_share(mark->share, &now, dimension, value);
        }
    }
}

static void test_random_boards(void)
{
    for_random_scenarios(7, 24, 3000, check_boards);
}

/* On Q♥ 7♥ 2♣, C(11,2) = 55 of 1,176 hands draw to the flush; with the K♥ out, 45 of 1,081. */
static void test_hits(void)
{
    const ScenarioText flop = {.street = CRD_FLOP, .board = "Qh7h2c"};
    const ScenarioText held = {.street = CRD_FLOP, .board = "Qh7h2c", .hero = "AsKh"};
    const ScenarioText river = {.board = "Qh7h2c3hJd"};
    CrdView view = crd_view_default(CRD_PAGE_HITS);
    g_autoptr(CrdReport) report = compare(flop, held, view);
    assert_figures(mark_in(report, "draw", "flush-draw"), "4.68%", "4.16%", "−0.51 pt");

    /* The river has no draws, and the flop's page would not show the best five. */
    g_autoptr(CrdReport) earlier = compare(river, flop, view);
    g_assert_false(crd_report_find_chart(earlier, "draw")->compared);
    assert_contains(crd_report_find_chart(earlier, "draw")->remark, "Present scenario only");
    g_autoptr(CrdReport) later = compare(flop, river, view);
    assert_figures(mark_in(later, "category", "flush"), "0%", "4.16%", "+4.16 pt");

    /* Both sides show the type that is pointed at, though only one holds it. */
    view.pointed = crd_mark_id(CRD_CHART_GRID, "QQ");
    const ScenarioText aces = {.street = CRD_FLOP, .board = "Qh7h2c", .ranges[CRD_OPPONENT] = "AA"};
    g_autoptr(CrdReport) pointed = compare(aces, flop, view);
    assert_figures(mark_in(pointed, "made", "set"), "–", "100%", NULL);
}

static void test_equity(void)
{
    const ScenarioText wider = {.board = "2c7d9h4s", .ranges = {"KK,99", "AA,QQ"}};
    g_auto(CrdScenario) pinned = scenario_from(wider);
    g_autofree CrdEquityCounts *plain = plain_count_equity(&pinned);
    CrdView view = crd_view_default(CRD_PAGE_EQUITY);
    view.question.player = CRD_YOU;
    view.layout.selected = crd_mark_id("curves", "1");
    g_autoptr(CrdReport) report = compare(wider, kings_against_aces, view);

    const CrdMark *win = mark_in(report, "showdown", "win");
    g_assert_cmpfloat(win->pinned.share.part.value, ==, plain->total[CRD_YOU].wins);
    g_assert_cmpfloat(win->pinned.share.whole.value, ==, plain->total[CRD_YOU].deals);
    g_assert_cmpstr(win->figure.text, ==, "4.55%");

    /* Two picked cards turn the map to the opponent, so the pinned map turns with it. Queens win on
     * two rivers of 44 against kings, and likewise against a set of nines. */
    assert_figures(mark_in(report, "heat", "QQ"), "5", "–", NULL);
    assert_says(mark_in(report, "heat", "QQ"), "Pinned: 4.55%\nNow: in no deal");
    assert_says(mark_in(report, "curves", "1"), "Now: You: 4.55% with KsKh");
    g_assert_cmpuint(crd_report_find_chart(report, "curves")->plot->series->len, ==, 4);

    g_autofree char *csv = csv_of(report, "type");
    assert_contains(csv, "\n22,0,0,0,,0,0,0,0,0,0,,,0,");
}

static void test_no_deal(void)
{
    const CrdView view = crd_view_default(CRD_PAGE_EQUITY);
    g_autoptr(CrdReport) lost = compare(kings_against_aces, no_deal, view);
    g_assert_cmpstr(lost->caption.contrast.figures, ==, "4.55% → –");
    g_assert_cmpstr(lost->caption.contrast.difference, ==, "");
    assert_figures(mark_in(lost, "showdown", "win"), "4.55%", "–", NULL);
    assert_contains(crd_report_find_chart(lost, "showdown")->remark, "Ks block");

    g_autoptr(CrdReport) found = compare(no_deal, kings_against_aces, view);
    g_assert_cmpstr(found->caption.contrast.figures, ==, "– → 4.55%");
    g_assert_null(found->fault);
    g_assert_false(crd_report_find_chart(found, "showdown")->compared);
}

/* Every chart, alone and on its page, between scenarios that share as little as they can. */
static void test_every_chart_tabulates(void)
{
    const ScenarioText sides[] = {
        {.street = CRD_TURN,
         .hero = "AsKh",
         .board = "Qh7h2c",
         .filter = "paired",
         .ranges[CRD_OPPONENT] = "22+"},
        {.deck = CRD_DECK_SHORT, .board = "6c7c8cTdTh", .filter = "suit = 5"}};
    static const char *const solos[] = {"", "grid", "cards", "working", "changes", "blocked"};
    for (size_t i = 0; i < G_N_ELEMENTS(solos) * CRD_N_PAGES * 2; i++) {
        CrdView view = crd_view_default(i / 2 % CRD_N_PAGES);
        view.layout.solo = crd_chart_id(solos[i / 2 / CRD_N_PAGES]);
        view.layout.selected = crd_mark_id("dots", "22");
        g_autoptr(CrdReport) report = compare(sides[i % 2], sides[1 - i % 2], view);
        for (guint k = 0; k < report->charts->len; k++) {
            const CrdChart *chart = crd_report_chart(report, k);
            g_autoptr(CrdTable) table = crd_report_tabulate(report, chart);
            g_autofree char *json = crd_table_to_json(table, report);
            g_autofree char *text = crd_table_to_text(table, report);
            g_assert_true((strstr(json, "\"pinned\"") != NULL) == chart->compared);
            g_assert_null(strstr(text, "nan"));
        }
    }
}

static void test_not_compared(void)
{
    g_autoptr(CrdReport) counting = compare(fresh, big_slick, crd_view_default(CRD_PAGE_COUNTING));
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    crd_boards_edit(&view)->sample = (CrdSampleView){.shown = true, .seed = 1, .size = 10};
    g_autoptr(CrdReport) deal = compare(fresh, big_slick, view);
    g_assert_null(counting->caption.contrast.question);
    g_assert_null(deal->caption.contrast.question);
    g_assert_false(crd_report_find_chart(deal, "pairing")->compared);
    assert_figures(mark_in(deal, "grid", "AA"), "6", "3", "−3");

    view = crd_view_default(CRD_PAGE_BOARDS);
    g_autoptr(CrdReport) page = compare(fresh, big_slick, view);
    g_assert_null(crd_report_find_chart(page, "working"));
    view.layout.selected = crd_mark_id("pairing", "trips");
    g_autoptr(CrdReport) selected = compare(fresh, big_slick, view);
    assert_contains(crd_report_find_chart(selected, "working")->note, "present scenario only");
}

/* With no ace or king gone, AKo is 12 of the range's 18 combos; now it is 12 of all 1,326. */
static void test_pinned_ranking(void)
{
    g_autoptr(CrdReport) report = compare((ScenarioText){.ranges[CRD_OPPONENT] = "AA,AKo"}, fresh,
                                          crd_view_default(CRD_PAGE_HANDS));
    assert_figures(mark_in(report, "shares", "AKo"), "66.67%", "0.90%", "−65.76 pt");
    assert_contains(crd_report_find_chart(report, "shares")->remark, "pinned");
}

/* No flop has five of a suit, and no pair of twos is in the short deck. */
static void test_pinned_mark_is_explained(void)
{
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    view.layout.selected = crd_mark_id("suit", "5");
    g_autoptr(CrdReport) flops = compare(fresh, (ScenarioText){.street = CRD_FLOP}, view);
    g_assert_cmpint(flops->listing.total, ==, 0);

    view = crd_view_default(CRD_PAGE_HANDS);
    view.layout.selected = crd_mark_id("dots", "22");
    g_autoptr(CrdReport) hands = compare(fresh, (ScenarioText){.deck = CRD_DECK_SHORT}, view);
    g_assert_cmpint(hands->listing.total, ==, 0);
}

static void test_pinned_only(void)
{
    const ScenarioText turn = {
        .street = CRD_TURN, .hero = "KsKh", .board = "2c7d9h4s", .ranges[CRD_OPPONENT] = "AA"};
    const ScenarioText river = {
        .hero = "KsKh", .board = "2c7d9h4s3c", .ranges[CRD_OPPONENT] = "AA"};
    g_autoptr(CrdReport) equity = compare(turn, river, crd_view_default(CRD_PAGE_EQUITY));
    const CrdChart *cards = crd_report_find_chart(equity, "next-card");
    g_assert_cmpstr(mark_in(equity, "next-card", "Kd")->figure.text, ==, "100");
    assert_contains(cards->remark, "Pinned scenario only");
    g_autoptr(CrdTable) table = crd_report_tabulate(equity, cards);
    g_autofree char *csv = crd_table_to_csv(table);
    assert_contains(csv, "\nKd,");
    g_autofree char *json = crd_table_to_json(table, crd_report_behind(equity, cards));
    assert_contains(json, "\"turn\"");
    g_assert_null(strstr(json, "\"river\""));

    g_autoptr(CrdReport) hits = compare(turn, river, crd_view_default(CRD_PAGE_HITS));
    g_assert_true(crd_report_find_chart(hits, "draw")->pinned_only);
    /* An ace is in three of the six combos of aces. */
    g_assert_cmpstr(mark_in(hits, "blockers", "As")->figure.text, ==, "3");
}

static void assert_concealed(const CrdChart *chart)
{
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        assert_figures(mark, NULL, "?", NULL);
        g_assert_null(mark->pinned.both);
        g_autofree char *description = crd_mark_description(mark);
        g_assert_null(strstr(description, "Pinned"));
        g_assert_cmpfloat(mark->pinned.shade, ==, 0);
        g_assert_true(chart->kind != CRD_CHART_KIND_BARS ||
                      (mark->bar.base == 0 && mark->bar.value == 0));
    }
    g_assert_true(chart->kind != CRD_CHART_KIND_LINES ||
                  chart->plot->series->len + chart->plot->band->len == 0);
}

static void test_concealment(void)
{
    const ScenarioText pinned = {.board = "2c7d9h4s"};
    for (int page = 0; page < CRD_PAGE_COUNTING; page++) {
        CrdView view = crd_view_default(page);
        view.concealment.on = true;
        g_autoptr(CrdReport) report = compare(pinned, kings_against_aces, view);
        const CrdContrast *contrasts[] = {&report->caption.contrast,
                                          &report->grid->caption.contrast};
        for (size_t i = 0; i < G_N_ELEMENTS(contrasts); i++) {
            g_autofree char *said = g_strconcat(contrasts[i]->answer, contrasts[i]->figures,
                                                contrasts[i]->difference, NULL);
            g_assert_cmpstr(said, ==, "??");
        }
        assert_concealed(report->grid);
        for (guint i = 0; i < report->charts->len; i++)
            assert_concealed(crd_report_chart(report, i));
    }

    CrdView view = crd_view_default(CRD_PAGE_HANDS);
    const CrdMarkId aces = crd_mark_id("blocked", "AA");
    view.concealment.on = true;
    crd_reveal_mark(&view.concealment, &aces);
    g_autoptr(CrdReport) report = compare(fresh, big_slick, view);
    assert_figures(mark_in(report, "blocked", "AA"), "0.45%", "0.24%", "−0.21 pt");
}

static void test_edit_keeps_the_pinned_count(void)
{
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_autoptr(CrdMemo) pinned_memo = crd_memo_new();
    g_auto(CrdScenario) pinned = scenario_from(fresh);
    g_auto(CrdScenario) first = scenario_from(big_slick);
    g_auto(CrdScenario) second = SCENARIO(.hero = "AsKs");
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    const CrdSide side = {&pinned, pinned_memo};
    g_autoptr(CrdReport) before =
        crd_report_new_compared((CrdSide){&first, memo}, side, &view, NULL);
    g_autoptr(CrdReport) after =
        crd_report_new_compared((CrdSide){&second, memo}, side, &view, NULL);
    g_assert_true(crd_boards_counts(before->pinned)->boards ==
                  crd_boards_counts(after->pinned)->boards);

    CrdJob stopped = {.stop = true};
    g_assert_null(crd_report_new_compared((CrdSide){&second, memo}, (CrdSide){&first, pinned_memo},
                                          &view, &stopped));
}

#define FILE_WITH(pinned)                                                                          \
    "{\"format\": \"cardinality-scenario\", \"version\": 1, \"scenario\": {\"street\": "           \
    "\"flop\"}, \"pinned\": " pinned "}"

static void test_file(void)
{
    g_auto(CrdScenarioFile) file = crd_scenario_file_blank(CRD_PAGE_BOARDS);
    g_auto(CrdScenario) expected = SCENARIO(.street = CRD_FLOP, .hero = "AsKh");
    g_assert_true(crd_scenario_file_parse(FILE_WITH("{\"hero\": \"AsKh\"}"), &file, NULL));
    g_assert_true(crd_scenario_equal_or_absent(file.pinned, &expected));

    g_autoptr(JsonNode) written = crd_scenario_file_to_json(&file);
    g_auto(CrdScenarioFile) again = crd_scenario_file_blank(CRD_PAGE_BOARDS);
    g_assert_true(crd_scenario_file_from_json(written, &again, NULL));
    g_assert_true(crd_scenario_file_equal(&file, &again));
    g_clear_pointer(&again.pinned, crd_scenario_free);
    g_assert_false(crd_scenario_file_equal(&file, &again));

    static const char *const damaged[] = {FILE_WITH("{\"hero\": \"AsAs\"}"), FILE_WITH("7"),
                                          FILE_WITH("null")};
    for (size_t i = 0; i < G_N_ELEMENTS(damaged); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(crd_scenario_file_parse(damaged[i], &file, &error));
        assert_contains(error->message, "pinned");
        g_assert_true(crd_scenario_equal_or_absent(file.pinned, &expected));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/compare/hands", test_hands);
    g_test_add_func("/compare/streets", test_streets);
    g_test_add_func("/compare/decks", test_decks);
    g_test_add_func("/compare/random-boards", test_random_boards);
    g_test_add_func("/compare/hits", test_hits);
    g_test_add_func("/compare/equity", test_equity);
    g_test_add_func("/compare/no-deal", test_no_deal);
    g_test_add_func("/compare/every-chart-tabulates", test_every_chart_tabulates);
    g_test_add_func("/compare/not-compared", test_not_compared);
    g_test_add_func("/compare/pinned-ranking", test_pinned_ranking);
    g_test_add_func("/compare/pinned-mark-is-explained", test_pinned_mark_is_explained);
    g_test_add_func("/compare/pinned-only", test_pinned_only);
    g_test_add_func("/compare/concealment", test_concealment);
    g_test_add_func("/compare/edit-keeps-the-pinned-count", test_edit_keeps_the_pinned_count);
    g_test_add_func("/compare/file", test_file);
    return g_test_run();
}
