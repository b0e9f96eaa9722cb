/* Lessons that a teacher writes: the format, its placeholders and its faults. */
#include "checks.h"
#include "notation/calculator.h"
#include "notation/card-text.h"
#include "notation/scenario-json.h"
#include "pages/boards/boards-options.h"
#include "pages/counting/counting-options.h"
#include "report/page.h"
#include "storage/file-kind.h"
#include "storage/view-json.h"
#include "teach/lesson.h"
#include "teach/placeholders.h"

#include <string.h>

/* The JSON in this file has ' for ", to be legible. */
#define HEAD "'format': 'cardinality-lesson', 'version': 1, 'title': 'T'"
#define SECOND_STEP(members) "{" HEAD ", 'steps': [{}, {" members "}]}"

static char *fixture_path(void)
{
    return g_test_build_filename(G_TEST_DIST, "data", "lesson-v1.cardinality-lesson", NULL);
}

static CrdLesson *open_bytes(const char *bytes, gssize length, GError **error)
{
    g_autofree char *path = scratch_path("mine.cardinality-lesson");
    g_assert_true(g_file_set_contents(path, bytes, length, NULL));
    return crd_lesson_open(path, error);
}

/* Opens it and counts every step. */
static GPtrArray *fill_json(const char *json, GError **error)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(json), "'", '"');
    g_autoptr(CrdLesson) lesson = open_bytes(quoted, -1, error);
    return lesson ? crd_lesson_fill(lesson, NULL, error) : NULL;
}

static const CrdFilledStep *filled_at(const GPtrArray *steps, guint index)
{
    return steps->pdata[index];
}

static void check_fixture(const CrdLesson *lesson)
{
    g_assert_cmpstr(lesson->title, ==, "Flops für Anfänger");
    g_assert_cmpstr(lesson->summary, ==, "<b>Suits</b> & 100%s");
    g_assert_cmpuint(lesson->steps->len, ==, 3);
    g_autoptr(GPtrArray) steps = crd_lesson_fill(lesson, NULL, NULL);

    const CrdLessonStep *first = crd_lesson_step(lesson, 0);
    g_assert_cmpstr(filled_at(steps, 0)->text, ==, "You hold A♠ K♠, and there are 19,600 flops.");
    g_assert_cmpstr(filled_at(steps, 0)->answer, ==, "165, or 0.84%.");
    g_assert_cmpstr(filled_at(steps, 0)->result, ==, "165");
    g_assert_cmpstr(crd_filter_text(first->scenario.filter), ==, "spades >= 2");
    g_assert_cmpuint(crd_boards_options(&first->view)->histograms, ==, 1U << CRD_DIM_SUIT);
    g_assert_false(crd_boards_options(&first->view)->three_way);
    g_assert_true(crd_mark_id_is(&first->view.layout.selected, "suit", "3"));

    const CrdLessonStep *second = crd_lesson_step(lesson, 1);
    g_autofree char *dead = crd_write_cards(second->scenario.dead);
    g_assert_cmpstr(dead, ==, "6d");
    g_assert_cmpint(second->scenario.deck, ==, CRD_DECK_SHORT);
    g_assert_cmpstr(second->scenario.players[CRD_OPPONENT].range->text, ==, "QQ+,AK");
    g_assert_cmpstr(filled_at(steps, 1)->text, ==, "You have 24 combos."); /* 6 + 3 + 3 + 6 + 6 */
    CrdView view = crd_view_default(CRD_PAGE_HANDS);
    view.question.player = CRD_YOU;
    crd_boards_edit(&view)->with_ranges = view.layout.working = false;
    *crd_counting_edit(&view) = (CrdChoice){6, 2, true};
    crd_boards_edit(&view)->sample = (CrdSampleView){.seed = 7, .size = 1000};
    view.layout.solo = crd_chart_id("kinds");
    g_assert_true(crd_view_equal(&second->view, &view));

    g_assert_cmpint(crd_lesson_step(lesson, 2)->view.question.page, ==, CRD_PAGE_BOARDS);
    g_assert_cmpstr(crd_lesson_step(lesson, 2)->question, ==, "");
}

static void test_version_1(void)
{
    g_autofree char *path = fixture_path();
    g_assert_cmpint(crd_file_kind(path, NULL), ==, CRD_FILE_LESSON);
    g_assert_cmpint(crd_file_kind("hand.cardinality", NULL), ==, CRD_FILE_SCENARIO);
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdLesson) lesson = crd_lesson_open(path, &error);
    g_assert_no_error(error);
    check_fixture(lesson);
}

static void test_saved_on_windows(void)
{
    g_autofree char *path = fixture_path();
    g_autofree char *plain = file_text(path);
    g_autoptr(GString) text = g_string_new(plain);
    g_string_replace(g_string_prepend(text, "\ufeff"), "\n", "\r\n", 0);
    gsize length = 0;
    g_autofree char *bytes = g_convert(text->str, -1, "UTF-16LE", "UTF-8", NULL, &length, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdLesson) lesson = open_bytes(bytes, (gssize)length, &error);
    g_assert_no_error(error);
    check_fixture(lesson);
}

static void test_written_reads_back(void)
{
    g_autofree char *path = fixture_path();
    g_autoptr(CrdLesson) lesson = crd_lesson_open(path, NULL);
    for (guint i = 0; i < lesson->steps->len; i++) {
        const CrdLessonStep *step = crd_lesson_step(lesson, i);
        g_autoptr(JsonNode) scenario_json = crd_scenario_to_stored_json(&step->scenario);
        g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
        g_assert_true(crd_scenario_from_stored_json(scenario_json, &scenario, NULL));
        g_assert_true(crd_scenario_equal(&scenario, &step->scenario));
        g_autoptr(JsonNode) view_json = crd_view_to_json(&step->view);
        CrdView view = {0};
        g_assert_true(crd_view_from_json(view_json, &view, NULL));
        g_assert_true(crd_view_equal(&view, &step->view));
    }
}

static void test_faults(void)
{
    static const char *const cases[][2] = {
        {"", "it is not JSON text"},
        {"{" HEAD ",\n'steps': [{}\n{}]}", "breaks on line 2"},
        {"{" HEAD ", 'steps': [{}]} {}", "goes on after the end"},
        {"{“format”: “cardinality-lesson”}", "line 1 has a curly quote"},
        {"[]", "it is not a lesson"},
        {"{'format': 'cardinality-range-library', 'version': 1}", "it is not a lesson"},
        {"{'format': 'cardinality-lesson'}", "“version” is missing"},
        {"{'format': 'cardinality-lesson', 'version': '1'}", "version: it must be a whole number"},
        {"{'format': 'cardinality-lesson', 'version': 3, 'new': 1}", "version 3, from a newer"},
        {"{'format': 'cardinality-lesson', 'version': 1, 'steps': [{}]}", "title: a lesson needs"},
        {"{" HEAD "}", "“steps” is missing"},
        {"{" HEAD ", 'steps': []}", "steps: a lesson has from 1"},
        {"{" HEAD ", 'steps': {}}", "steps: it must be a list"},
        {"{" HEAD ", 'steps': [null]}", "step 1: it must be an object"},
        {SECOND_STEP("'text': 'a', 'text': 'b'"), "“text” a second time"},
        {SECOND_STEP("'anser': ''"), "step 2: unknown member “anser”. Did you mean “answer”?"},
        {SECOND_STEP("'answer': 6"), "step 2: answer: it must be text"},
        {SECOND_STEP("'answer': null"), "step 2: answer: it must be text"},
        {SECOND_STEP("'scenario': 'AsKh'"), "step 2: scenario: it must be an object"},
        {SECOND_STEP("'scenario': {'xyz': ''}"), "scenario: unknown member “xyz”. The members"},
        {SECOND_STEP("'scenario': {'hero': 'As', 'dead': '2c As'}"), "scenario: dead, character 4"},
        {SECOND_STEP("'scenario': {'board': '2c3c4c5c6c7c'}"), "scenario: board"},
        {SECOND_STEP("'scenario': {'filter': 'flushi'}"), "scenario: filter, character 1"},
        {SECOND_STEP("'scenario': {'range': '@mine.txt'}"), "scenario: range, character 1"},
        {SECOND_STEP("'view': {'page': 'bords'}"), "step 2: view: page: “bords” is not one of"},
        {SECOND_STEP("'view': {'working': 'yes'}"), "view: working: it must be true or false"},
        {SECOND_STEP("'view': {'histograms': ['colour']}"), "view: histograms: “colour” is not"},
        {SECOND_STEP("'view': {'choice': {'n': -1}}"), "view: choice: n: it must be a whole"},
        {SECOND_STEP("'view': {'choice': {'n': 3}}"), "view: choice: k: 5 is more than n"},
        {SECOND_STEP("'view': {'sample': {'size': 1.5}}"), "view: sample: size: it must be"},
        {SECOND_STEP("'view': {'selected': {'chart': 'suit'}}"), "selected: the member “mark”"},
        {SECOND_STEP("'question': 'Is {1/0}?'"), "step 2: question, character 4"},
        {SECOND_STEP("'text': '{boards(flushy) / boards(flushi)}'"), "flushi"},
        {SECOND_STEP("'text': '{equity()} {equity(3)}'"), "no seat 3"},
        {SECOND_STEP("'text': '{boards() / }'"), "ends too soon"},
        {SECOND_STEP("'text': '{C(330000, 165000}'"), "ends too soon"},
        {SECOND_STEP("'answer': '{ask(A)}'"), "needs an “event”"},
        {SECOND_STEP("'result': '{share: boards()}'"), "step 2: result, character 1"},
        {SECOND_STEP("'reveals_page': 1"), "reveals_page: it must be true or false"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *json = g_strdelimit(g_strdup(cases[i][0]), "'", '"');
        g_autoptr(GError) error = NULL;
        g_assert_null(open_bytes(json, -1, &error));
        g_assert_error(error, CRD_ERROR, CRD_ERROR_INPUT);
        assert_contains(error->message, "mine.cardinality-lesson: ");
        assert_contains(error->message, cases[i][1]);
    }
}

/* Such a lesson opens, and its other steps play. */
static void test_faults_that_need_a_count(void)
{
    static const char *const cases[][2] = {
        {SECOND_STEP("'view': {'solo': 'dots'}"), "view: solo: this view has no chart “dots”"},
        {SECOND_STEP("'view': {'selected': {'chart': 'high', 'mark': 'A'}}"), "no chart “high”"},
        {SECOND_STEP("'view': {'selected': {'chart': 'suit', 'mark': '6'}}"), "no mark “6”"},
        {SECOND_STEP("'view': {'solo': 'cards', 'selected': {'chart': 'suit', 'mark': '6'}}"),
         "no mark “6”"},
        {SECOND_STEP("'text': '{1 / boards(suit = 1)}'"), "step 2: text, character 1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *json = g_strdelimit(g_strdup(cases[i][0]), "'", '"');
        g_autoptr(GError) error = NULL;
        g_autoptr(CrdLesson) lesson = open_bytes(json, -1, &error);
        g_autoptr(CrdFilledStep) first = crd_lesson_fill_step(lesson, 0, NULL, NULL, &error);
        g_assert_nonnull(first);
        g_assert_null(crd_lesson_fill_step(lesson, 1, NULL, NULL, &error));
        g_assert_error(error, CRD_ERROR, CRD_ERROR_INPUT);
        assert_contains(error->message, cases[i][1]);
    }
}

static void test_results(void)
{
    static const char *const cases[][3] = {
        {SECOND_STEP("'answer': '{6} of {1326}.'"), "6", "6"},
        {SECOND_STEP("'answer': '{13} × {6} = {13 * 6}, or {odds: 1/17}.'"), "78", "78"},
        {SECOND_STEP("'answer': 'Still {percent: 1/4}. And C(4,2) = {6}.'"), "25.00%", "1/4"},
        {SECOND_STEP("'answer': '{{1, 2}}, so {2}'"), "2", "2"},
        {SECOND_STEP("'answer': '{6}', 'result': '{odds: 6/198}'"), "1 in 33", "1/33"},
        {SECOND_STEP("'answer': '{6}', 'result': 'Rarer'"), "Rarer", NULL},
        {SECOND_STEP("'answer': 'No figure.'"), "", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) steps = fill_json(cases[i][0], NULL);
        const CrdFilledStep *step = filled_at(steps, 1);
        g_autofree char *exact = step->figure.exists ? crd_write_exact(step->figure.value) : NULL;
        g_assert_cmpstr(step->result, ==, cases[i][1]);
        g_assert_cmpstr(exact, ==, cases[i][2]);
    }
}

static char *fill_holding_ace_king(const char *text, GError **error)
{
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    g_assert_true(crd_read_cards("AsKh", CRD_ROLE_HERO, &scenario, NULL));
    g_autoptr(CrdMemo) memo = crd_memo_new();
    return crd_fill_placeholders(
        text, &(CrdCountSetting){&scenario, CRD_OPPONENT, memo, NULL, NULL}, error);
}

static void test_placeholders(void)
{
    static const char *const cases[][2] = {
        {"{{1, 2}} has {2^2} subsets", "{1, 2} has 4 subsets"},
        {"{25!}", "15,511,210,043,330,985,984,000,000"},
        {"{1 - 1001} {7/2} {20001/2}", "−1,000 3.5 10,001"},
        {"{fraction: combos(KK) / combos()}", "1/221"},
        {"{ Odds : combos(pair) / combos() }", "1 in 17"},
        {"{points: 1/4 - 1/2}", "−25.00 pt"},
        {"{live(AK)} {live(AA:0.5, KK)} {types(TT+, AK)}", "9 4.5 7"},
        {"{live(QQ@0.5)} {live(QQ 75, JJ 65)}", "0.03 44"},
        {"{C(live(AA), 2) x 2}", "6"},
        {"{boards()} {boards(not (has A or has K))}", "2,118,760 1,086,008"},
        {"{deals() / boards()}", "990"},
        {"{ranksets(5, 3)} {ranksets(4, 4, 4)}", "923 11"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *filled = fill_holding_ace_king(cases[i][0], &error);
        g_assert_no_error(error);
        g_assert_cmpstr(filled, ==, cases[i][1]);
    }
    use_german_numbers();
    g_autofree char *german = fill_holding_ace_king("{boards()} {live(AA:0.5)}", NULL);
    use_plain_numbers();
    g_assert_cmpstr(german, ==, "2.118.760 1,5");
}

static void test_placeholder_faults(void)
{
    static const FaultCase cases[] = {
        {"a {1 b", 2, "{", "no partner"},
        {"a } b", 2, "}", "no partner"},
        {"a {bords()}", 2, "{bords()}", "“bords” is not one of: boards"},
        {"{boards}", 0, "{boards}", "with its brackets"},
        {"{boards(flushi)}", 0, "{boards(flushi)}", "flushi"},
        {"{share: 1/2}", 0, "{share: 1/2}", "“share” is not one of"},
        {"{percent: 6}", 0, "{percent: 6}", "takes a share"},
        {"{odds: 1/52!}", 0, "{odds: 1/52!}", "too small"},
        {"{ranksets(6, 1)}", 0, "{ranksets(6, 1)}", "from 1 to 5"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(fill_holding_ace_king(cases[i].text, &error));
        assert_fault(error, &cases[i]);
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(fill_holding_ace_king("{1000!}", &error));
    assert_contains(error->message, "over the limit of 2000");
}

static GPtrArray *fill_table_step(const char *scenario, const char *text, GError **error)
{
    g_autofree char *json = g_strdup_printf(
        "{'format': 'cardinality-lesson', 'version': 2, 'title': 'T', 'steps': "
        "[{'scenario': {%s}, 'view': {'page': 'equity', 'player': 3}, 'text': '%s'}]}",
        scenario, text);
    return fill_json(json, error);
}

#define PAIRS                                                                                      \
    "'street': 'turn', 'board': '9h2c7d4sKd', 'seats': [{'cards': 'AsAh'}, {'cards': 'KsKh'}, "    \
    "{'name': 'BB', 'range': 'QsQh'}, {'cards': 'Qd3c', 'folded': true}]"

/* The river is set aside. Of the 40 that can come, two are kings and one is a queen. */
static void test_table(void)
{
    static const char *const cases[][3] = {
        {PAIRS, "{wins()} {wins(opponent)} {ties(2)} {showdowns()} {deals()}", "37 2 0 40 1"},
        {PAIRS, "{fraction: equity(BB)} {percent: equity(1)} {held()}", "1/40 92.50% 1"},
        {"'board': 'AsKsQsJsTs', 'seats': [{}, {}, {}]", "{fraction: equity(3)}", "1/3"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GPtrArray) steps = fill_table_step(cases[i][0], cases[i][1], &error);
        g_assert_no_error(error);
        g_assert_cmpstr(filled_at(steps, 0)->text, ==, cases[i][2]);
    }
    static const char *const faults[][3] = {
        {PAIRS, "{equity(4)}", "seat 4 has folded"},
        {PAIRS, "{equity(5)}", "no seat 5"},
        {PAIRS, "{equity(SB)}", "“SB” is not a seat"},
        {"'seats': [{}, {}]", "", "view: player: There is no seat 3"},
        {"'seats': [{'range': 'AA'}, {'range': 'AA'}, {'range': 'AA'}]", "{equity()}",
         "cannot all be seated"},
        {"'seats': [{}, {}, {}, {}, {}, {}, {}, {}, {'range': '22+,A2+'}]", "{equity()}",
         "too long"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(fill_table_step(faults[i][0], faults[i][1], &error));
        assert_contains(error->message, faults[i][2]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lesson-files/version-1", test_version_1);
    g_test_add_func("/lesson-files/saved-on-windows", test_saved_on_windows);
    g_test_add_func("/lesson-files/written-reads-back", test_written_reads_back);
    g_test_add_func("/lesson-files/faults", test_faults);
    g_test_add_func("/lesson-files/faults-that-need-a-count", test_faults_that_need_a_count);
    g_test_add_func("/lesson-files/results", test_results);
    g_test_add_func("/lesson-files/placeholders", test_placeholders);
    g_test_add_func("/lesson-files/placeholder-faults", test_placeholder_faults);
    g_test_add_func("/lesson-files/table", test_table);
    return g_test_run();
}
