/* Estimates in the window: the exact count that replaces one, Stop, and Count Exactly. */
#include "gestures.h"

#include "app/export/export-job.h"
#include "pages/equity/equity-options.h"

#define WIDE "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"

static CrdMethod method_of(Fixture *fixture)
{
    return crd_model_get_view(fixture->model)->question.precision.method;
}

/* Delivers reports one at a time, so that the next cannot replace this one before it is seen. */
static void await_first_answer(Fixture *fixture)
{
    fixture->holds_reports = true;
    while (!crd_model_is_answered(fixture->model))
        g_main_context_iteration(fixture->reports, TRUE);
    settle(fixture);
}

static void ask(Fixture *fixture, ScenarioText text, CrdMethod method)
{
    g_auto(CrdScenario) scenario = scenario_from(text);
    CrdView view = crd_view_default(CRD_PAGE_EQUITY);
    view.question.precision = (CrdPrecision){method, 1, 0.005};
    g_assert_true(crd_model_edit(fixture->model, &scenario, NULL, NULL));
    crd_model_set_view(fixture->model, &view);
    await_first_answer(fixture);
}

static void assert_estimate(Fixture *fixture)
{
    g_assert_true(g_str_has_prefix(text_of(fixture, "headline"), "≈"));
    g_assert_false(gtk_widget_has_css_class(fixture->window, "stale"));
}

static void test_stop_leaves_the_estimate(Fixture *fixture)
{
    ask(fixture, (ScenarioText){.ranges = {WIDE, WIDE ",K9s", WIDE ",AsJd:0.5"}}, CRD_METHOD_EXACT);
    assert_estimate(fixture);
    assert_contains(text_of(fixture, "exact_time"), "Exact in");
    WAIT_UNTIL(fixture, is_shown(fixture, "refining_bar"));
    press(fixture, "Stop");
    assert_estimate(fixture);
    g_assert_false(is_shown(fixture, "refining_bar"));
    g_assert_true(is_shown(fixture, "Count Exactly"));
    g_assert_cmpint(method_of(fixture), ==, CRD_METHOD_AUTO);

    const CrdExportOptions options = {.format = CRD_FORMAT_TABLE};
    g_autoptr(CrdExportJob) job = crd_export_job_new(fixture->model, "", &options, NULL);
    g_autoptr(GBytes) table = crd_export(job->report, NULL, &options, NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(table, NULL), g_bytes_get_size(table));
    assert_contains(text, "≈");
}

static void test_paging_leaves_the_count(Fixture *fixture)
{
    ask(fixture, (ScenarioText){.ranges = {WIDE, WIDE ",K9s", WIDE ",AsJd:0.5"}}, CRD_METHOD_EXACT);
    CrdView view = *crd_model_get_view(fixture->model);
    crd_equity_edit(&view)->view = CRD_EQUITY_BY_FLOP;
    crd_model_set_view(fixture->model, &view);
    await_first_answer(fixture);
    crd_equity_edit(&view)->flops.page = 1;
    crd_model_set_view(fixture->model, &view);
    g_assert_cmpint(crd_model_get_status(fixture->model), ==, CRD_STATUS_REFINING);
    while (crd_equity_options(&crd_model_get_report(fixture->model)->view)->flops.page != 1)
        g_main_context_iteration(fixture->reports, TRUE);
    assert_contains(crd_report_find_chart(crd_model_get_report(fixture->model), "flops")->note,
                    "16–30");
    crd_model_stop(fixture->model);
}

/* Three seats with one range share the pot alike. */
static void test_count_exactly(Fixture *fixture)
{
    ask(fixture, (ScenarioText){.board = "Qh7c2d", .ranges = {"TT+,AK", "TT+,AK", "TT+,AK"}},
        CRD_METHOD_ESTIMATE);
    fixture->holds_reports = false;
    settle(fixture);
    assert_estimate(fixture);
    assert_contains(text_of(fixture, "exact_time"), "about");
    press(fixture, "Count Exactly");
    g_assert_true(g_str_has_prefix(text_of(fixture, "headline"), "33.33%"));
    g_assert_false(is_shown(fixture, "exact_time"));

    press_mark(fixture, "heat", "AA");
    g_assert_cmpint(method_of(fixture), ==, CRD_METHOD_EXACT);
    press_secondary(fixture, "Three of clubs");
    g_assert_cmpint(method_of(fixture), ==, CRD_METHOD_AUTO);
}

static void test_long_count_gives_way(Fixture *fixture)
{
    ask(fixture, (ScenarioText){.ranges = {WIDE, WIDE ",K9s", WIDE ",AsJd:0.5"}}, CRD_METHOD_EXACT);
    fixture->holds_reports = false;
    press(fixture, "Counting");
    g_assert_cmpint(method_of(fixture), ==, CRD_METHOD_AUTO);
    g_assert_false(is_shown(fixture, "exact_time"));
}

static void test_no_offer_of_days(Fixture *fixture)
{
    ask(fixture, (ScenarioText){.ranges = {WIDE, WIDE, WIDE, WIDE, WIDE, WIDE}}, CRD_METHOD_AUTO);
    assert_estimate(fixture);
    assert_contains(text_of(fixture, "exact_time"), "Too long");
    g_assert_false(is_shown(fixture, "Count Exactly"));
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/precision/stop-leaves-the-estimate", test_stop_leaves_the_estimate);
    add_window_test("/precision/count-exactly", test_count_exactly);
    add_window_test("/precision/long-count-gives-way", test_long_count_gives_way);
    add_window_test("/precision/no-offer-of-days", test_no_offer_of_days);
    add_window_test("/precision/paging-leaves-the-count", test_paging_leaves_the_count);
    return g_test_run();
}
