#include "checks.h"
#include "pages/boards/sample-page.h"
#include "pages/boards/sample-running.h"
#include "report/compose.h"
#include "report/plot.h"
#include "report/report-table.h"
#include "report/table-writer.h"
#include "scenarios.h"
#include "storage/view-json.h"

static CrdView deal_view(uint32_t seed, int64_t size)
{
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    crd_boards_edit(&view)->sample = (CrdSampleView){.shown = true, .seed = seed, .size = size};
    return view;
}

static void test_labelled(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .filter = "monotone");
    const CrdView view = deal_view(90210, 1500);
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    assert_contains(report->caption.question, "sample, seed 90210");
    assert_contains(report->caption.headline, "of 1,500 in a sample with seed 90210");
    assert_contains(report->caption.headline, "exact 5.18%"); /* 4 × C(13,3) of 22,100 */
    g_assert_cmpuint(report->charts->len, ==, 5);
    for (guint i = 0; i < report->charts->len; i++) {
        g_autoptr(CrdTable) table = crd_report_tabulate(report, crd_report_chart(report, i));
        g_autofree char *csv = crd_table_to_csv(table);
        assert_contains(csv, ",seed");
        assert_contains(csv, ",90210");
    }
}

/* Of 400 samples, 380 are expected inside the band, with a standard deviation of 4.4. */
static void test_band_holds_95_percent(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .filter = "rainbow");
    g_autoptr(CrdSampler) sampler = crd_sampler_new(&scenario, CRD_DRAW_UNIFORMLY);
    const CrdInterval band = crd_share_band(8788 / 22100.0, 1000);
    int inside = 0;
    for (uint32_t seed = 0; seed < 400; seed++) {
        g_autoptr(CrdSample) sample = crd_sampler_take(sampler, seed, 1000, NULL);
        const double share = sample->counts->total.matching / 1000;
        inside += share >= band.low && share <= band.high;
    }
    g_assert_cmpint(ABS(inside - 380), <=, 13);
}

static void test_follows_a_bar(void)
{
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    CrdView view = deal_view(1, 10);
    g_autoptr(CrdReport) usual = crd_report_new(&scenario, &view, NULL);
    assert_contains(crd_report_find_chart(usual, CRD_CHART_RUNNING)->title, "no pair");
    g_assert_cmpfloat(crd_followed_share(usual).exact, ==, 1317888 / 2598960.0);

    view.layout.selected = crd_mark_id("suit", "5");
    g_autoptr(CrdReport) selected = crd_report_new(&scenario, &view, NULL);
    g_assert_cmpfloat(crd_followed_share(selected).exact, ==, 5148 / 2598960.0);
}

static void assert_within_axes(const CrdPlot *plot, const GArray *points)
{
    for (guint i = 0; i < points->len; i++) {
        const CrdPoint point = g_array_index(points, CrdPoint, i);
        g_assert_cmpfloat_with_epsilon(crd_axis_fraction(&plot->x, point.x), 0.5, 0.5001);
        g_assert_cmpfloat_with_epsilon(crd_axis_fraction(&plot->y, point.y), 0.5, 0.5001);
    }
}

static void check_axes(const CrdScenario *scenario, GRand *random)
{
    static const int sizes[] = {0, 1, 1000, 1001, 123456};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        const CrdView view = deal_view(g_rand_int(random), sizes[i]);
        g_autoptr(CrdReport) report = crd_report_new(scenario, &view, NULL);
        const CrdPlot *plot = crd_report_find_chart(report, CRD_CHART_RUNNING)->plot;
        g_assert_cmpuint(plot->series->len, ==, 2);
        assert_within_axes(plot, plot->band);
        for (guint j = 0; j < plot->series->len; j++)
            assert_within_axes(plot, g_array_index(plot->series, CrdSeries, j).points);
    }
}

static void test_axes(void)
{
    for_random_scenarios(44, 12, 20000, check_axes);
}

static void test_guess_first(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .filter = "monotone");
    CrdView view = deal_view(1, 100);
    view.concealment.on = true;
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    const CrdPlot *plot = crd_report_find_chart(report, CRD_CHART_RUNNING)->plot;
    g_assert_cmpuint(plot->band->len, ==, 0);
    g_assert_cmpuint(plot->series->len, ==, 1);
}

/* Boards are keyed by their number in the sample, which may spell a pocket pair. */
static void test_a_number_is_no_hand(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP);
    CrdView view = deal_view(1, 22);
    view.layout.selected = crd_mark_id(CRD_CHART_DEALT, "22");
    g_autoptr(CrdReport) sampled = crd_report_new(&scenario, &view, NULL);
    g_assert_cmpint(crd_chart_find_mark(crd_report_find_chart(sampled, CRD_CHART_DEALT), "22"), ==,
                    0);
    crd_boards_edit(&view)->sample.shown = false;
    g_autoptr(CrdReport) exact = crd_report_new(&scenario, &view, NULL);
    g_assert_cmpint(exact->listing.total, ==, 22100);

    view.layout.selected = crd_mark_id(CRD_CHART_GRID, "22");
    g_autoptr(CrdReport) twos = crd_report_new(&scenario, &view, NULL);
    g_assert_cmpint(twos->listing.total, ==, 6);
}

static CrdView repeated_view(int each, int n_samples)
{
    CrdView view = deal_view(7, (int64_t)each * n_samples);
    crd_boards_edit(&view)->sample.each = each;
    return view;
}

/* All that a chart says, on screen and in its table. */
static char *words_of(const CrdReport *report, const CrdChart *chart)
{
    g_autoptr(CrdTable) table = crd_report_tabulate(report, chart);
    g_autofree char *csv = crd_table_to_csv(table);
    GString *words = g_string_new(csv);
    g_string_append_printf(words, "%s %s", report->caption.headline,
                           chart->remark ? chart->remark : "");
    for (guint i = 0; i < chart->legend->len; i++)
        g_string_append(words, g_array_index(chart->legend, CrdLegendItem, i).text);
    CRD_FOR_EACH_MARK (mark, chart) {
        g_autofree char *description = crd_mark_description(mark);
        g_string_append_printf(words, "%s %s", description,
                               mark->after.text ? mark->after.text : "");
    }
    return g_string_free(words, FALSE);
}

static void test_only_the_tally(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .filter = "monotone");
    CrdView views[] = {deal_view(1, 100), repeated_view(20, 5)};
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        crd_boards_edit(&views[i])->sample.hides_exact = true;
        g_autoptr(CrdReport) report = crd_report_new(&scenario, &views[i], NULL);
        assert_contains(report->caption.headline, "of 100 in ");
        for (guint j = 0; j < report->charts->len; j++) {
            const CrdChart *chart = crd_report_chart(report, j);
            g_autofree char *words = words_of(report, chart);
            g_assert_false(g_regex_match_simple("exact|expected|5\\.18|0\\.0517|1,?144", words,
                                                G_REGEX_CASELESS, 0));
            g_assert_true(chart->kind != CRD_CHART_KIND_LINES || chart->plot->series->len == 1);
        }
        const CrdChart *suit = crd_report_find_chart(report, "suit");
        g_assert_cmpfloat(crd_chart_mark(suit, crd_chart_find_mark(suit, "3"))->bar.value, ==,
                          crd_boards_counts(report)->sample->counts->total.matching / 100);
    }
}

/* Each repeated sample is the next stretch of the seed's one sequence. */
static void test_repeats_share_out_the_boards(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .filter = "rainbow");
    const CrdView view = repeated_view(5000, 4);
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    g_autoptr(CrdSampler) sampler = crd_sampler_new(&scenario, CRD_DRAW_UNIFORMLY);
    int so_far = 0;
    for (int64_t i = 0; i < 4; i++) {
        g_autoptr(CrdSample) sample = crd_sampler_take(sampler, 7, (i + 1) * 5000, NULL);
        so_far += g_array_index(crd_boards_counts(report)->repeats, int, i);
        g_assert_cmpfloat(sample->counts->total.matching, ==, so_far);
    }
}

/* A flop is rainbow with p = 169/425. Of samples
 * of two, (256/425)² have none: 362.8 of 1,000, with a standard deviation of 15. */
static void test_spread(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .filter = "rainbow");
    const CrdView view = repeated_view(2, 1000);
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    const CrdChart *chart = crd_report_find_chart(report, CRD_CHART_SPREAD);
    g_assert_cmpint(crd_chart_n_marks(chart), ==, 3);
    g_autofree char *none = crd_mark_description(crd_chart_mark(chart, 0));
    assert_contains(none, "≈ 362.8");
    g_assert_cmpfloat_with_epsilon(crd_chart_mark(chart, 0)->point.y, 362.8, 45);
    assert_contains(chart->remark, "(expected: 34.61 pt)"); /* √(169 × 256 ÷ 2) ÷ 425 */
}

static void test_files_keep_the_options(void)
{
    CrdView view = repeated_view(30, 4);
    crd_boards_edit(&view)->sample.hides_exact = true;
    g_autoptr(JsonNode) json = crd_view_to_json(&view);
    CrdView read;
    g_assert_true(crd_view_from_json(json, &read, NULL));
    g_assert_cmpint(crd_boards_options(&read)->sample.each, ==, 30);
    g_assert_true(crd_boards_options(&read)->sample.hides_exact);

    json_object_set_int_member(json_object_get_object_member(json_node_get_object(json), "sample"),
                               "size", 31);
    g_autoptr(GError) error = NULL;
    g_assert_false(crd_view_from_json(json, &read, &error));
    assert_contains(error->message, "sample: size");
}

static void check_spread_axes(const CrdScenario *scenario, GRand *random)
{
    static const int sizes[] = {1, 7, 100, 3000};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        const int n_samples = g_rand_int_range(random, 1, 30);
        CrdView view = repeated_view(sizes[i], n_samples);
        crd_boards_edit(&view)->sample.hides_exact = g_rand_boolean(random);
        g_autoptr(CrdReport) report = crd_report_new(scenario, &view, NULL);
        const CrdChart *chart = crd_report_find_chart(report, CRD_CHART_SPREAD);
        double drawn = 0;
        CRD_FOR_EACH_MARK (mark, chart)
            drawn += mark->point.y;
        g_assert_cmpfloat(drawn, ==, n_samples);
        for (guint j = 0; j < chart->plot->series->len; j++)
            assert_within_axes(chart->plot,
                               g_array_index(chart->plot->series, CrdSeries, j).points);
    }
}

static void test_spread_axes(void)
{
    for_random_scenarios(44, 12, 20000, check_spread_axes);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sample/labelled", test_labelled);
    g_test_add_func("/sample/band-holds-95-percent", test_band_holds_95_percent);
    g_test_add_func("/sample/follows-a-bar", test_follows_a_bar);
    g_test_add_func("/sample/axes", test_axes);
    g_test_add_func("/sample/guess-first", test_guess_first);
    g_test_add_func("/sample/a-number-is-no-hand", test_a_number_is_no_hand);
    g_test_add_func("/sample/only-the-tally", test_only_the_tally);
    g_test_add_func("/sample/repeats-share-out-the-boards", test_repeats_share_out_the_boards);
    g_test_add_func("/sample/spread", test_spread);
    g_test_add_func("/sample/files-keep-the-options", test_files_keep_the_options);
    g_test_add_func("/sample/spread-axes", test_spread_axes);
    return g_test_run();
}
