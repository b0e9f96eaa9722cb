/* The Ask page's report. The comments derive the expected figures. */
#include "checks.h"
#include "explain/working-text.h"
#include "notation/key-text.h"
#include "pages/ask/ask-options.h"
#include "report/report-table.h"
#include "reports.h"
#include "storage/scenario-file.h"
#include "teach/placeholders.h"

#include <string.h>

#define SET_MINING                                                                                 \
    .street = CRD_FLOP, .hero = "7s7h", .ranges[CRD_OPPONENT] = "QQ+,AK",                          \
    .event = "you make set+", .given = "opponent makes top-pair+"

static CrdView view_by(const char *keys)
{
    CrdView view = crd_view_default(CRD_PAGE_ASK);
    g_assert_true(crd_read_keys(keys, &crd_ask_edit(&view)->keys, NULL));
    return view;
}

static const char *figure_of(const CrdReport *report, const char *chart, const char *key)
{
    return mark_of(report, chart, key)->figure.text;
}

static void assert_working_has(const CrdReport *report, const char *part)
{
    g_autofree char *text = crd_working_to_text(report->working);
    assert_contains(text, part);
}

static void test_set_mining(void)
{
    const CrdView view = view_by("");
    g_autoptr(CrdReport) report = REPORT(&view, SET_MINING);
    g_assert_cmpstr(report->caption.figure, ==, "12.06%");
    g_assert_cmpstr(report->caption.headline, ==, "1 in 8.29 · 41,402 of 343,382 deals · exact");
    assert_contains(report->caption.remark, "12.48%, so A and B are not independent");
    assert_contains(report->caption.question, "A: you make a set or better");
    assert_contains(report->caption.question, "B: the opponent makes top pair or better");
    g_assert_cmpstr(figure_of(report, "table", "not-a-and-not-b"), ==, "212,676");
    /* 34 combos × C(48,3) */
    g_assert_cmpstr(figure_of(report, "table", "all"), ==, "588,064");
    g_assert_cmpstr(figure_of(report, "chances", "a-or-b"), ==, "63.83%");
    assert_working_has(report, "= 20,701 / 171,691");
    assert_working_has(report, "34 × C(48,3)");
    g_autofree char *latex = crd_working_to_latex(report->working);
    assert_contains(latex, "\\frac{41402}{343382} = \\frac{20701}{171691}");

    /* Your own cards are on show already. */
    g_assert_cmpint(report->example->n_columns, ==, 2);
    const CrdCardSet *example = crd_chart_mark(report->example, 0)->groups;
    g_assert_cmpint(crd_count_bits(example[0] | example[1] | cards_from("7s7h")), ==, 7);
}

static void test_independence(void)
{
    static const char *const cases[][3] = {
        /* Swapping the colours keeps a flop's ranks, and turns most red into most black. */
        {"count {red} >= 2", "has A", "50.00% too, exactly, so A and B are independent"},
        {"paired", "has A", "are not independent"},
        {"paired", "suit <= 3", "changes nothing"},
    };
    CrdView view = view_by("");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CrdReport) report =
            REPORT(&view, .street = CRD_FLOP, .event = cases[i][0], .given = cases[i][1]);
        assert_contains(report->caption.remark, cases[i][2]);
    }
    view.question.precision = (CrdPrecision){CRD_METHOD_ESTIMATE, 1, 0.01};
    g_autoptr(CrdReport) level =
        REPORT(&view, .street = CRD_FLOP, .event = "count {red} >= 2", .given = "has A");
    assert_contains(level->caption.remark, "cannot tell");
    g_autoptr(CrdReport) apart =
        REPORT(&view, .street = CRD_FLOP, .event = "has K", .given = "count {K Q} >= 2");
    assert_contains(apart->caption.remark, "are not independent");
    g_assert_true(g_str_has_prefix(apart->caption.figure, "≈"));
    g_assert_null(strstr(apart->caption.headline, "exact"));
    g_assert_true(g_str_has_prefix(figure_of(apart, "table", "a-and-b"), "≈"));
}

static void test_no_condition(void)
{
    const CrdView view = view_by("");
    g_autoptr(CrdReport) report = REPORT(&view, .street = CRD_FLOP, .event = "paired");
    g_assert_null(report->caption.remark);
    g_assert_cmpint(crd_chart_n_marks(crd_report_find_chart(report, "table")), ==, 3);
    g_assert_cmpint(crd_chart_n_marks(crd_report_find_chart(report, "area")), ==, 2);
    /* 13 × 6 × 48 */
    g_assert_cmpstr(figure_of(report, "table", "a"), ==, "3,744");
    assert_working_has(report, "C(4,2)");
    assert_working_has(report, "✓");
}

static void test_selected_cell(void)
{
    CrdView view = view_by("");
    view.layout.selected = crd_mark_id("table", "not-a-and-b");
    g_autoptr(CrdReport) report =
        REPORT(&view, .street = CRD_FLOP, .event = "aces >= 2", .given = "has A");
    assert_working_has(report, "P(not A and B) =\n  4,512 ");
    assert_working_has(report, "C(4,1) × C(48,2)");
    assert_contains(report->example->title, "not A and B");
}

/* Three cards, each a heart one time in four. */
static void test_mean_in_a_lesson(void)
{
    const CrdView view = view_by("hearts");
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP);
    g_autoptr(CrdMemo) memo = crd_memo_new();
    const CrdCountSetting setting = {&scenario, view.question.player, memo, NULL, &view};
    g_autofree char *figure = crd_fill_placeholders("{part()}", &setting, NULL);
    g_assert_cmpstr(figure, ==, "0.75");
}

static void test_split(void)
{
    const CrdView view = view_by("hearts");
    g_autoptr(CrdReport) report = REPORT(&view, .street = CRD_FLOP, .event = "monotone");
    /* Three cards, each a heart one time in four; and by symmetry the same of monotone flops. */
    assert_contains(report->caption.remark, "mean is 0.750, and 0.750 with A");
    g_assert_cmpstr(mark_of(report, "split", "2")->after.text, ==, "3,042"); /* 78 × 39 */
    g_assert_cmpstr(figure_of(report, "within", "0"), ==, "9.39%");          /* 3 × 286 of 9,139 */

    const CrdView by_pairing = view_by("pairing");
    g_autoptr(CrdReport) folded = REPORT(&by_pairing, .street = CRD_FLOP, .given = "two-tone");
    const CrdChart *chart = crd_report_find_chart(folded, "split");
    g_assert_cmpint(crd_chart_n_marks(chart), ==, 2);
    assert_contains(chart->remark, "Trips");

    const CrdView by_type = view_by("opponent.type");
    g_autoptr(CrdReport) grid = REPORT(&by_type, .hero = "AsKs");
    g_assert_cmpint(crd_report_find_chart(grid, "split")->kind, ==, CRD_CHART_KIND_HEAT);
    g_assert_cmpfloat(mark_of(grid, "split", "AA")->share.part.value, ==, 3);
}

static void test_list_in_pages(void)
{
    CrdView view = view_by("");
    view.layout.selected = crd_mark_id("table", "a");
    view.layout.solo = crd_chart_id("cards");
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* With four hearts out, 9 of them on the turn and then 8 on the river. */
    for (int first = 0; first < 72; first += 24) {
        view.layout.first_listed = first;
        g_autoptr(CrdReport) report =
            REPORT(&view, .hero = "AhKh", .board = "Qh7h2c",
                   .event = "brings {hearts} on turn and brings {hearts} on river");
        g_assert_cmpint(report->listing.total, ==, 72);
        CRD_FOR_EACH_MARK (mark, crd_report_solo(report)) {
            g_assert_cmpuint(mark->groups[1], ==, cards_from("Qh7h2c"));
            g_assert_cmpint(
                crd_count_bits((mark->groups[2] | mark->groups[3]) & crd_cards_of_suit(CRD_HEARTS)),
                ==, 2);
            g_hash_table_add(seen, g_strdup(mark->name));
        }
    }
    g_assert_cmpuint(g_hash_table_size(seen), ==, 72);
}

static void test_clash(void)
{
    static const struct {
        ScenarioText scenario;
        const char *named[2];
        const char *spared;
    } cases[] = {
        {{.street = CRD_FLOP, .given = "has A and paired and monotone"},
         {"pair", "one suit"},
         " A"},
        {{.hero = "AsAh", .dead = "Ad", .ranges[1] = "QQ+", .given = "opponent holds {AA}"},
         {"A♠ A♥", "A♦"},
         "QQ+"},
        {{.street = CRD_FLOP,
          .hero = "AsKs",
          .ranges[1] = "QQ+",
          .given = "flushy and opponent holds {72o}"},
         {"72o", "QQ+"},
         "A♠"},
    };
    const CrdView view = view_by("");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CrdReport) report = report_on(&view, cases[i].scenario);
        const char *cause = crd_report_chart(report, 0)->empty;
        assert_contains(report->caption.headline, "impossible");
        assert_contains(cause, cases[i].named[0]);
        assert_contains(cause, cases[i].named[1]);
        g_assert_null(strstr(cause, cases[i].spared));
    }
    g_autoptr(CrdReport) unseated = REPORT(&view, .event = "seat 5 wins");
    assert_contains(unseated->fault, "no seat 5");
}

static void test_hidden(void)
{
    CrdView view = view_by("");
    view.concealment.on = true;
    for (int diagram = 0; diagram < CRD_N_DIAGRAMS; diagram++) {
        crd_ask_edit(&view)->diagram = diagram;
        g_autoptr(CrdReport) report = REPORT(&view, SET_MINING);
        g_assert_null(report->caption.remark);
        g_assert_null(report->example);
        for (guint i = 0; i < report->charts->len; i++) {
            g_assert_null(crd_report_chart(report, i)->remark);
            CRD_FOR_EACH_MARK (mark, crd_report_chart(report, i))
                g_assert_true(mark->heading || g_str_equal(mark->figure.text, "?"));
        }
    }
}

static CrdReport *compared(const CrdView *view, ScenarioText now, ScenarioText then)
{
    g_auto(CrdScenario) present = scenario_from(now);
    g_auto(CrdScenario) pinned = scenario_from(then);
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_autoptr(CrdMemo) pinned_memo = crd_memo_new();
    return crd_report_new_compared((CrdSide){&present, memo}, (CrdSide){&pinned, pinned_memo}, view,
                                   NULL);
}

static void test_compared(void)
{
    const CrdView view = view_by("");
    const ScenarioText two_aces = {.street = CRD_FLOP, .event = "aces >= 2", .given = "has A"};
    /* 6 × 48 + 4 = 292 flops, of 4,804 with an ace or of all 22,100. */
    g_autoptr(CrdReport) report =
        compared(&view, two_aces, (ScenarioText){.street = CRD_FLOP, .event = "kings >= 2"});
    g_assert_cmpstr(report->caption.contrast.figures, ==, "1.32% → 6.08%");
    g_assert_cmpstr(mark_of(report, "chances", "a")->pinned.both, ==, "1.32%→1.32%");

    /* The pinned side may ask anything, or nothing, or what its table cannot answer. */
    const ScenarioText others[] = {{0},
                                   {.given = "paired"},
                                   {.event = "seat 4 wins"},
                                   {.event = "paired", .given = "suit = 1"}};
    const char *const keys[] = {"", "suit", "suit,pairing"};
    for (size_t i = 0; i < G_N_ELEMENTS(others) * G_N_ELEMENTS(keys) * 2; i++) {
        const CrdView split = view_by(keys[i / 2 % G_N_ELEMENTS(keys)]);
        const ScenarioText sides[] = {two_aces, others[i / 2 / G_N_ELEMENTS(keys)]};
        g_autoptr(CrdReport) odd = compared(&split, sides[i % 2], sides[1 - i % 2]);
        for (guint k = 0; k <= odd->charts->len; k++) {
            const CrdChart *chart = k < odd->charts->len ? crd_report_chart(odd, k) : NULL;
            g_autoptr(CrdTable) table = crd_report_tabulate(odd, chart);
            g_assert_true(odd->fault || crd_table_n_rows(table) > 0);
        }
    }
}

static void test_file(void)
{
    g_auto(CrdScenarioFile) file = {.scenario = SCENARIO(SET_MINING),
                                    .view = view_by("count {A K},you.made")};
    crd_ask_edit(&file.view)->diagram = CRD_DIAGRAM_TREE;
    g_autoptr(GBytes) bytes = crd_scenario_file_format(&file, NULL);
    g_autoptr(GString) json =
        g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    g_auto(CrdScenarioFile) read = crd_scenario_file_blank(CRD_DEFAULT_PAGE);
    g_assert_true(crd_scenario_file_parse(json->str, &read, NULL));
    g_assert_true(crd_scenario_file_equal(&file, &read));

    g_autoptr(GError) error = NULL;
    g_string_replace(json, "top-pair+", "top-pear+", 1);
    g_assert_false(crd_scenario_file_parse(json->str, &read, &error));
    assert_contains(error->message, "given");
    assert_contains(error->message, "top-pear");
}

static void test_lesson_counts(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(SET_MINING);
    g_autoptr(CrdMemo) memo = crd_memo_new();
    const CrdCountSetting setting = {&scenario, CRD_OPPONENT, memo, NULL, NULL};
    g_autofree char *text = crd_fill_placeholders(
        "{ask(A)} {ask(B)} {ask(either)} {ask()} {percent: ask(both) / ask(B)}", &setting, NULL);
    g_assert_cmpstr(text, ==, "73,408 343,382 375,388 588,064 12.06%");

    g_autoptr(GError) error = NULL;
    crd_scenario_take_given(&scenario, NULL);
    g_assert_null(crd_fill_placeholders("{ask(both)}", &setting, &error));
    assert_contains(error->message, "needs a “given”");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ask-page/set-mining", test_set_mining);
    g_test_add_func("/ask-page/independence", test_independence);
    g_test_add_func("/ask-page/no-condition", test_no_condition);
    g_test_add_func("/ask-page/selected-cell", test_selected_cell);
    g_test_add_func("/ask-page/split", test_split);
    g_test_add_func("/ask-page/list-in-pages", test_list_in_pages);
    g_test_add_func("/ask-page/clash", test_clash);
    g_test_add_func("/ask-page/hidden", test_hidden);
    g_test_add_func("/ask-page/compared", test_compared);
    g_test_add_func("/ask-page/file", test_file);
    g_test_add_func("/ask-page/lesson-counts", test_lesson_counts);
    g_test_add_func("/ask-page/mean-in-a-lesson", test_mean_in_a_lesson);
    return g_test_run();
}
