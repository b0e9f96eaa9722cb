/* The questions that the Ask page is given: its examples, and those of other pages' marks. */
#include "pages/ask/ask-options.h"
#include "pages/ask/controls/examples.h"
#include "pages/ask/controls/mark-question.h"
#include "pages/hits/hits-options.h"
#include "report/compose.h"
#include "scenarios.h"

static CrdReport *answer(const CrdScenario *scenario, CrdKeyList keys)
{
    CrdView view = crd_view_default(CRD_PAGE_ASK);
    crd_ask_edit(&view)->keys = keys;
    CrdReport *report = crd_report_new(scenario, &view, NULL);
    g_assert_cmpstr(report->fault, ==, NULL);
    g_assert_cmpint(report->provenance.kind, !=, CRD_COUNT_ESTIMATE);
    return report;
}

static double chance_of(CrdShare share)
{
    return crd_share_quotient(share).value;
}

/* Worked out by hand. Of 50 unseen cards there are 19,600 flops, and of 47 there are 1,081 runouts.
 */
static const struct {
    const char *name;
    double chance;
} figures[] = {
    /* Each of eight has 6 of 1,225 hands, less the 28 pairs of them that hold all four aces. */
    {"kings-into-aces", 8 * 6 / 1225.0 - 28 * 6 / (1225.0 * 1128)},
    {"pocket-pair", 78 / 1326.0},
    {"blocker", 3 / (3 + 6 + 6 + 12.0)},
    {"overcard-to-jacks", 1 - 38 * 37 * 36 / 6.0 / 19600.0},
    {"ace-king-pairs", 1 - 44 * 43 * 42 / 6.0 / 19600.0},
    {"flop-a-flush-draw", 55 * 39 / 19600.0},
    {"flush-draw", 1 - 38 * 37 / 2.0 / 1081},
    {"runner-runner", 45 / 1081.0},
    /* The last seven, or one of 6 cards that pair the board, or a pair of the 10 other ranks. */
    {"set-fills-up", (1081 - 40 * 39 / 2.0 + 10 * 6) / 1081},
    {"board-pairs", 1 - 40 / 49.0 * 36 / 48},
    {"two-aces", 6 / 198.0},
    {"ace-of-spades", 3 / 51.0},
    {"independent", 1 / 4.0},
};

static void test_example(const void *data)
{
    const CrdExample *example = data;
    g_auto(CrdScenario) scenario = crd_example_scenario(example);
    g_autoptr(CrdReport) report = answer(&scenario, example->keys);
    g_assert_cmpuint(report->charts->len, >, 0);
    if (scenario.event) {
        g_assert_cmpfloat(chance_of(report->caption.share), >, 0);
        g_assert_cmpfloat(chance_of(report->caption.share), <, 1);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++) {
        g_assert_nonnull(crd_example_find(figures[i].name));
        if (g_str_equal(figures[i].name, example->name))
            g_assert_cmpfloat_with_epsilon(chance_of(report->caption.share), figures[i].chance,
                                           1e-12);
    }
}

static double chance_asked(const CrdView *view, ScenarioText text, const char *chart,
                           const char *key, double *of_mark)
{
    g_auto(CrdScenario) scenario = scenario_from(text);
    g_autoptr(CrdReport) report = crd_report_new(&scenario, view, NULL);
    const CrdMarkId id = crd_mark_id(chart, key);
    const CrdChart *shown =
        g_str_equal(chart, CRD_CHART_GRID) ? report->grid : crd_report_find_chart(report, chart);
    const CrdMark *mark = crd_chart_mark(shown, crd_chart_find_mark(shown, key));
    g_assert_true(crd_can_ask_about(&mark->subject));
    *of_mark = chance_of(mark->extra.format ? mark->extra.share : mark->share);

    g_autoptr(GError) error = NULL;
    crd_ask_about(report, &id, &scenario, &error);
    g_assert_no_error(error);
    g_autoptr(CrdReport) asked = answer(&scenario, (CrdKeyList){0});
    return chance_of(asked->caption.share);
}

static void assert_agrees(const CrdView *view, ScenarioText text, const char *chart,
                          const char *key)
{
    double of_mark = 0;
    const double asked = chance_asked(view, text, chart, key, &of_mark);
    g_assert_cmpfloat(of_mark, >, 0);
    g_assert_cmpfloat_with_epsilon(asked, of_mark, 1e-12);
}

static void assert_asks(const CrdView *view, ScenarioText text, const char *chart, const char *key,
                        double chance)
{
    double of_mark = 0;
    g_assert_cmpfloat_with_epsilon(chance_asked(view, text, chart, key, &of_mark), chance, 1e-12);
}

static void test_boards(void)
{
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    const ScenarioText filtered = {.street = CRD_TURN, .filter = "has A or flushy"};
    assert_agrees(&view, (ScenarioText){.street = CRD_FLOP, .hero = "AsKs"}, "suit", "2");
    assert_agrees(&view, filtered, "pairing", "one-pair");
    assert_agrees(&view, filtered, "three-way", "one-pair,2,2");
}

static void test_hits(void)
{
    CrdView view = crd_view_default(CRD_PAGE_HITS);
    const ScenarioText text = {
        .street = CRD_FLOP, .hero = "AsKs", .filter = "has Q", .ranges = {NULL, "TT+,AQ,KQs:0.5"}};
    assert_agrees(&view, text, "made", "top-pair");
    assert_agrees(&view, text, "draw", "gutshot");
    assert_agrees(&view, text, "by-board", "K");
    crd_hits_edit(&view)->to = CRD_TURN;
    assert_agrees(&view, text, "made-later", "set");
    assert_agrees(&view, text, "by-board", "A");

    g_assert_true(crd_hits_read_beside("you", crd_hits_edit(&view), NULL));
    view.question.all_ranges = true;
    assert_agrees(&view, text, "draw", "beside:backdoor-straight-draw");
    assert_agrees(&view, text, "by-board", "beside:Q");
}

static void test_hands(void)
{
    const CrdView view = crd_view_default(CRD_PAGE_HANDS);
    assert_asks(&view, (ScenarioText){.hero = "AsKs"}, CRD_CHART_GRID, "AKo", 6 / 1225.0);
    assert_asks(&view, (ScenarioText){0}, "kinds", "suited", 312 / 1326.0);
}

/* Kings against aces on a dry flop: a king comes and no ace does. */
static void test_equity(void)
{
    const CrdView view = crd_view_default(CRD_PAGE_EQUITY);
    ScenarioText text = {.hero = "KsKh", .board = "2c7d9h", .ranges = {NULL, "AA"}};
    assert_asks(&view, text, "showdown", "win", (2 * 41 + 1) / 990.0);
    assert_agrees(&view, text, "showdown", "loss");
    assert_asks(&view, text, "next-card", "Kd", 42 / 44.0);
    /* The cell of the flop does not know that the turn was a king. */
    assert_asks(&view, (ScenarioText){.hero = "KsKh", .board = "2c7d9hKd", .ranges = {NULL, "AA"}},
                "streets", "flop,1", (2 * 41 + 1) / 990.0);
    text.ranges[1] = "AA,QQ";
    assert_asks(&view, text, "heat", "AA", 1 - 83 / 990.0);
    /* The queens need a queen, and neither a king nor an ace. */
    text.ranges[1] = "AsAh";
    text.ranges[2] = "QsQh";
    assert_asks(&view, text, "seats", "3", (2 * 37 + 1) / 903.0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int i = 0; i < crd_n_examples; i++) {
        g_autofree char *path = g_strconcat("/questions/example/", crd_examples[i].name, NULL);
        g_test_add_data_func(path, &crd_examples[i], test_example);
    }
    g_test_add_func("/questions/about/boards", test_boards);
    g_test_add_func("/questions/about/hits", test_hits);
    g_test_add_func("/questions/about/hands", test_hands);
    g_test_add_func("/questions/about/equity", test_equity);
    return g_test_run();
}
