/* Pot odds. The comments derive the expected figures. */
#include "checks.h"
#include "explain/working-text.h"
#include "notation/chips-text.h"
#include "report/concealment.h"
#include "report/report-table.h"
#include "report/table-writer.h"
#include "reports.h"
#include "storage/scenario-file.h"

/* Seven of the 44 rivers are hearts that do not pair the board. */
#define FLUSH_DRAW "'seats': [{'cards': 'AhKh'}, {'cards': 'QsQd'}], 'board': 'Qh7h2c3d'"

/* On K♠ 8♥ 3♦: 6 AA and 3 KK are value, 4 76s are bluffs, and 6 QQ give up. */
#define GROUPS                                                                                     \
    "'street': 'flop', 'board': 'Ks8h3d', 'seats': [{}, {'range': 'QQ+,76s', 'groups': ["          \
    "{'name': 'Give up', 'street': 'flop', 'painted': 'QQ', 'goes_on': false},"                    \
    "{'name': 'Value', 'street': 'flop', 'painted': 'KK+'},"                                       \
    "{'name': '%s <b>', 'street': 'flop', 'painted': '76s'}]}]"

static bool parse(const char *members, CrdScenarioFile *file, GError **error)
{
    g_autofree char *json = g_strconcat("{'format': 'cardinality-scenario', 'version': 2, ",
                                        "'scenario': {", members, "}}", NULL);
    return crd_scenario_file_parse(g_strdelimit(json, "'", '"'), file, error);
}

static CrdScenario scenario_of(const char *members)
{
    g_auto(CrdScenarioFile) file = crd_scenario_file_blank(CRD_PAGE_EQUITY);
    g_autoptr(GError) error = NULL;
    parse(members, &file, &error);
    g_assert_no_error(error);
    return crd_scenario_copy(&file.scenario);
}

static CrdReport *compared(const CrdView *view, const char *present, const char *pinned)
{
    g_auto(CrdScenario) now = scenario_of(present);
    g_auto(CrdScenario) then = scenario_of(pinned ? pinned : "");
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_autoptr(CrdMemo) pinned_memo = crd_memo_new();
    return crd_report_new_compared((CrdSide){&now, memo},
                                   (CrdSide){pinned ? &then : NULL, pinned_memo}, view, NULL);
}

static CrdReport *report_of(CrdPage page, const char *members)
{
    const CrdView view = crd_view_default(page);
    return compared(&view, members, NULL);
}

static const char *figure_of(const CrdReport *report, const char *key)
{
    return mark_of(report, "pot", key)->figure.text;
}

static char *working_of(CrdPage page, const char *members, const char *key)
{
    CrdView view = crd_view_default(page);
    view.layout.selected = crd_mark_id("pot", key);
    view.layout.solo = crd_chart_id("working");
    g_autoptr(CrdReport) report = compared(&view, members, NULL);
    return crd_working_to_text(report->working);
}

static void test_absent(void)
{
    g_autoptr(CrdReport) none = report_of(CRD_PAGE_EQUITY, FLUSH_DRAW);
    g_autoptr(CrdReport) no_bet = report_of(CRD_PAGE_HITS, FLUSH_DRAW ", 'pot': 100");
    g_assert_null(crd_report_find_chart(none, "pot"));
    g_assert_null(crd_report_find_chart(no_bet, "pot"));
}

static void test_call(void)
{
    /* 7/44 × 200 − 50 */
    g_autoptr(CrdReport) report = report_of(CRD_PAGE_EQUITY, FLUSH_DRAW ", 'pot': 100, 'bet': 50");
    g_assert_cmpstr(figure_of(report, "needed"), ==, "25.00%");
    g_assert_cmpstr(figure_of(report, "equity"), ==, "15.91%");
    g_assert_cmpstr(figure_of(report, "call-value"), ==, "−18.18");
    g_assert_cmpfloat(mark_of(report, "pot", "equity")->bar.marker, ==, 0.25);
    g_autoptr(CrdTable) table = crd_report_tabulate(report, crd_report_find_chart(report, "pot"));
    g_autofree char *csv = crd_table_to_csv(table);
    assert_contains(csv, "figure,share,chips,chips_margin,margin\nneeded,0.25,,,0\n");
    assert_contains(csv, "call-value,,-18.181818");

    /* 0.7 ÷ (3 + 1.4) is 7/44 too. */
    g_autoptr(CrdReport) even = report_of(CRD_PAGE_EQUITY, FLUSH_DRAW ", 'pot': 3, 'bet': 0.7");
    g_assert_cmpstr(figure_of(even, "call-value"), ==, "0");
}

/* With one range, three seats have a third each: 250 ÷ 3 − 50. */
static void test_table(void)
{
    const char *table =
        "'seats': [{'range': 'TT+'}, {'range': 'TT+'}, {'range': 'TT+'}, "
        "{'cards': '4c4d', 'folded': true}], 'board': '2c7d9h3s', 'pot': 100, 'bet': 50";
    g_autoptr(CrdReport) report = report_of(CRD_PAGE_EQUITY, table);
    g_assert_cmpstr(figure_of(report, "needed"), ==, "20.00%");
    g_assert_cmpstr(figure_of(report, "call-value"), ==, "+33.33");
    assert_contains(crd_report_find_chart(report, "pot")->remark, "2 callers");

    CrdView view = crd_view_default(CRD_PAGE_EQUITY);
    view.question.precision.method = CRD_METHOD_ESTIMATE;
    g_autoptr(CrdReport) estimated = compared(&view, table, NULL);
    const CrdCount value = mark_of(estimated, "pot", "call-value")->share.part;
    g_assert_cmpfloat_with_epsilon(value.margin,
                                   250 * crd_share_quotient(estimated->caption.share).margin, 1e-9);
    g_assert_cmpfloat_with_epsilon(value.value, 100.0 / 3, 2 * value.margin);
    assert_contains(figure_of(estimated, "call-value"), "≈ +33");
    assert_contains(figure_of(estimated, "call-value"), " ± 0.");
}

static void test_defence(void)
{
    CrdView view = crd_view_default(CRD_PAGE_HITS);
    view.layout.solo = crd_chart_id("pot");
    g_autoptr(CrdReport) report = compared(&view, GROUPS ", 'pot': 100, 'bet': 50", NULL);
    g_assert_cmpstr(figure_of(report, "defence"), ==, "66.67%");
    g_assert_cmpstr(figure_of(report, "bluffs"), ==, "25.00%");
    g_assert_cmpstr(mark_of(report, "pot", "goes-on")->hint, ==, "13 of 19");
    g_assert_cmpstr(mark_of(report, "pot", "group-2")->hint, ==, "9 of 13");
    g_assert_cmpstr(mark_of(report, "pot", "group-3")->label, ==, "%s <b>");
    g_assert_cmpint(crd_chart_find_mark(crd_report_find_chart(report, "pot"), "group-1"), <, 0);

    /* A dead ace takes three combos of value. */
    g_autoptr(CrdReport) dead =
        report_of(CRD_PAGE_HITS, GROUPS ", 'dead': 'Ac', 'pot': 1, 'bet': 1");
    g_assert_cmpstr(figure_of(dead, "group-3"), ==, "40.00%");
    /* Among other charts, only the second of the groups that go on has a row. */
    g_assert_cmpint(crd_chart_find_mark(crd_report_find_chart(dead, "pot"), "group-2"), <, 0);

    /* With no groups, the headline stands in: AA and KK are 9 of 15. */
    g_autoptr(CrdReport) plain = report_of(
        CRD_PAGE_HITS,
        "'street': 'flop', 'board': 'Ks8h3d', 'seats': [{}, {'range': 'QQ+'}], 'pot': 1, 'bet': 1");
    g_assert_cmpstr(figure_of(plain, "hands"), ==, "60.00%");
    g_assert_cmpfloat(mark_of(plain, "pot", "hands")->bar.marker, ==, 0.5);
}

static void test_workings(void)
{
    static const struct {
        CrdPage page;
        const char *scenario;
        const char *key;
        const char *parts[4];
    } cases[] = {
        {CRD_PAGE_EQUITY,
         FLUSH_DRAW ", 'pot': 100, 'bet': 50",
         "needed",
         {"÷ 200", "= 1 / 4", "= 25.00%", "+ 2 × 50"}},
        {CRD_PAGE_EQUITY,
         FLUSH_DRAW ", 'pot': 20000.1, 'bet': 10000.05",
         "needed",
         {"10,000.05", "÷ 40,000.2", "= 25.00%", "= 40,000.2"}},
        {CRD_PAGE_EQUITY,
         FLUSH_DRAW ", 'pot': 100, 'bet': 50",
         "call-value",
         {"0.159091 × 200", "− 50", "≈ −18.18", "no more betting"}},
        {CRD_PAGE_EQUITY,
         FLUSH_DRAW ", 'pot': 3, 'bet': 0.7",
         "call-value",
         {"× 4.4", "− 0.7", "≈ 0 ", "= 4.4"}},
        {CRD_PAGE_HITS,
         GROUPS ", 'pot': 100, 'bet': 50",
         "defence",
         {"÷ 150", "= 2 / 3", "≈ 66.67%", "= 150"}},
        {CRD_PAGE_HITS,
         GROUPS ", 'pot': 100, 'bet': 50",
         "group-3",
         {"%s <b> =", "  4 ", "÷ 13", "≈ 30.77%"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = working_of(cases[i].page, cases[i].scenario, cases[i].key);
        for (size_t k = 0; k < G_N_ELEMENTS(cases[i].parts); k++)
            assert_contains(text, cases[i].parts[k]);
    }
}

/* 7/44 × 120 − 10 = 9.09 */
static void test_compare_and_hide(void)
{
    const char *small = FLUSH_DRAW ", 'pot': 100, 'bet': 10";
    const char *half = FLUSH_DRAW ", 'pot': 100, 'bet': 50";
    CrdView view = crd_view_default(CRD_PAGE_EQUITY);
    g_autoptr(CrdReport) report = compared(&view, small, half);
    g_assert_cmpstr(mark_of(report, "pot", "needed")->pinned.figure, ==, "25.00%");
    g_assert_cmpstr(figure_of(report, "call-value"), ==, "+9.09");
    g_assert_cmpstr(mark_of(report, "pot", "call-value")->pinned.figure, ==, "−18.18");
    g_assert_cmpstr(mark_of(report, "pot", "call-value")->pinned.difference, ==, "+27.27");
    assert_contains(report->caption.contrast.question, "Pot 100, bet 50");

    g_autoptr(CrdReport) one_sided = compared(&view, FLUSH_DRAW, half);
    g_assert_true(crd_report_find_chart(one_sided, "pot")->pinned_only);

    view.concealment.on = true;
    const CrdMarkId equity = crd_mark_id("pot", "equity");
    crd_reveal_mark(&view.concealment, &equity);
    g_autoptr(CrdReport) hidden = compared(&view, small, half);
    g_assert_cmpstr(figure_of(hidden, "call-value"), ==, "?");
    g_assert_null(mark_of(hidden, "pot", "call-value")->pinned.figure);
    g_assert_null(mark_of(hidden, "pot", "needed")->hint);
    g_assert_false(mark_of(hidden, "pot", "equity")->bar.has_marker);
}

static void test_reading_chips(void)
{
    enum { FAULT = -1 };
    static const CrdNumberMarks marks[] = {{"", "."}, {",", "."}, {".", ","}};
    static const struct {
        const char *text;
        double chips[G_N_ELEMENTS(marks)];
    } cases[] = {
        {" 150 ", {150, 150, 150}},
        {"", {0, 0, 0}},
        {"12.5", {12.5, 12.5, 12.5}},
        {".25", {0.25, 0.25, 0.25}},
        {"12,5", {FAULT, FAULT, 12.5}},
        {"1.500", {1.5, 1.5, 1500}},
        {"1,234.56", {FAULT, 1234.56, FAULT}},
        {"1.234,56", {FAULT, FAULT, 1234.56}},
        {"0.125", {FAULT, FAULT, FAULT}},
        {"-5", {FAULT, FAULT, FAULT}},
        {"1e3", {FAULT, FAULT, FAULT}},
        {"1000000000001", {FAULT, FAULT, FAULT}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (size_t k = 0; k < G_N_ELEMENTS(marks); k++) {
            double chips = FAULT;
            const bool read = crd_read_chips(cases[i].text, marks[k], &chips, NULL);
            g_assert_cmpfloat(chips, ==, cases[i].chips[k]);
            g_assert_cmpint(read, ==, chips >= 0);
        }
    }
}

static void test_bad_files(void)
{
    g_autofree char *name = g_strnfill(61, 'x');
    g_autofree char *long_name =
        g_strdup_printf("'seats': [{'range': 'AA', 'range_name': '%s'}]", name);
    const char *const cases[][2] = {{"'pot': 1e-300", "two decimals"}, {long_name, "limit of 60"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenarioFile) file = crd_scenario_file_blank(CRD_PAGE_EQUITY);
        g_autoptr(GError) error = NULL;
        g_assert_false(parse(cases[i][0], &file, &error));
        assert_contains(error->message, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pot/absent", test_absent);
    g_test_add_func("/pot/call", test_call);
    g_test_add_func("/pot/table", test_table);
    g_test_add_func("/pot/defence", test_defence);
    g_test_add_func("/pot/workings", test_workings);
    g_test_add_func("/pot/compare-and-hide", test_compare_and_hide);
    g_test_add_func("/pot/reading-chips", test_reading_chips);
    g_test_add_func("/pot/bad-files", test_bad_files);
    return g_test_run();
}
