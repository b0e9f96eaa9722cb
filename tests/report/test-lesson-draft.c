/* A lesson that is being written: its history, its file, and the figures that are pointed at. */
#include "checks.h"
#include "report/compose.h"
#include "scenarios.h"
#include "storage/view-json.h"
#include "teach/lesson-draft.h"
#include "teach/mark-counts.h"
#include "teach/text-pieces.h"

static void assert_same_steps(const CrdLessonStep *read, const CrdLessonStep *written)
{
    g_assert_true(crd_scenario_equal(&read->scenario, &written->scenario));
    g_assert_true(crd_view_same_in_json(&read->view, &written->view));
    g_assert_true(read->reveals_page == written->reveals_page);
    for (int field = 0; field < CRD_N_STEP_FIELDS; field++)
        g_assert_cmpstr(crd_step_field(read, field), ==, crd_step_field(written, field));
}

static void test_built_in_lessons_read_back(void)
{
    g_autoptr(GArray) entries = crd_builtin_lessons();
    g_autoptr(CrdLessonDraft) draft = crd_lesson_draft_new();
    for (guint i = 0; i < entries->len; i++) {
        g_autoptr(CrdLesson) lesson =
            crd_lesson_open(g_array_index(entries, CrdLessonEntry, i).name, NULL);
        crd_lesson_draft_start(draft, lesson, NULL);
        g_assert_false(crd_lesson_draft_is_unsaved(draft));
        g_autoptr(CrdLesson) read = crd_lesson_draft_finish(draft, NULL);
        g_assert_cmpstr(read->title, ==, lesson->title);
        g_assert_cmpstr(read->summary, ==, lesson->summary);
        g_assert_cmpuint(read->steps->len, ==, lesson->steps->len);
        for (guint step = 0; step < read->steps->len; step++)
            assert_same_steps(crd_lesson_step(read, step), crd_lesson_step(lesson, step));
    }
}

static void add_step(CrdLessonDraft *draft, const char *question)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP);
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    g_assert_true(crd_lesson_draft_add_step(draft, &scenario, &view, NULL));
    crd_lesson_draft_set_text(draft, CRD_STEP_QUESTION, question);
}

/* The step in hand is in brackets. */
static void assert_questions(CrdLessonDraft *draft, const char *expected)
{
    const CrdLesson *lesson = crd_lesson_draft_get_lesson(draft);
    g_autoptr(GString) questions = g_string_new(NULL);
    for (guint i = 0; i < lesson->steps->len; i++)
        g_string_append_printf(questions, i == crd_lesson_draft_get_index(draft) ? "[%s]" : "%s",
                               crd_lesson_step(lesson, i)->question);
    g_assert_cmpstr(questions->str, ==, expected);
}

static void test_history(void)
{
    g_autoptr(CrdLessonDraft) draft = crd_lesson_draft_new();
    add_step(draft, "a");
    add_step(draft, "c");
    crd_lesson_draft_select(draft, 0);
    add_step(draft, "typo");
    crd_lesson_draft_set_text(draft, CRD_STEP_QUESTION, "b");
    assert_questions(draft, "a[b]c");
    crd_lesson_draft_move_step(draft, 2);
    assert_questions(draft, "ac[b]");
    crd_lesson_draft_delete_step(draft);
    assert_questions(draft, "a[c]");

    static const char *const earlier[] = {"ac[b]", "a[b]c", "a[]c", "[a]c"};
    for (size_t i = 0; i < G_N_ELEMENTS(earlier); i++) {
        crd_lesson_draft_travel(draft, -1);
        assert_questions(draft, earlier[i]);
    }
    crd_lesson_draft_travel(draft, +1);
    assert_questions(draft, "a[]c");
    crd_lesson_draft_move_step(draft, 0);
    assert_questions(draft, "[]ac");
    g_assert_false(crd_lesson_draft_can_travel(draft, +1));
    while (crd_lesson_draft_can_travel(draft, -1))
        crd_lesson_draft_travel(draft, -1);
    g_assert_false(crd_lesson_draft_is_unsaved(draft));
}

static void test_most_steps(void)
{
    g_autoptr(CrdLessonDraft) draft = crd_lesson_draft_new();
    g_autoptr(CrdLesson) lesson = crd_lesson_new("Long", "");
    const CrdLessonStep step = {.scenario = CRD_SCENARIO_INIT,
                                .view = crd_view_default(CRD_PAGE_ASK)};
    for (int i = 1; i < CRD_MOST_LESSON_STEPS; i++)
        crd_lesson_add_step(lesson, &step);
    crd_lesson_draft_start(draft, lesson, NULL);
    g_assert_true(crd_lesson_draft_add_step(draft, &step.scenario, &step.view, NULL));
    g_assert_false(crd_lesson_draft_add_step(draft, &step.scenario, &step.view, NULL));
    g_autoptr(CrdLesson) finished = crd_lesson_draft_finish(draft, NULL);
    g_assert_cmpuint(finished->steps->len, ==, CRD_MOST_LESSON_STEPS);
}

static void test_a_faulty_draft_is_kept(void)
{
    static const char text[] = "Seat {equity(9)} \"said\"\t\\ // <b>%s</b>\n\x01♠";
    g_autoptr(CrdLessonDraft) draft = crd_lesson_draft_new();
    add_step(draft, text);
    g_autoptr(GError) error = NULL;
    g_assert_null(crd_lesson_draft_finish(draft, &error));
    assert_contains(error->message, "step 1: question");

    g_autoptr(CrdLessonDraft) restored = crd_lesson_draft_new();
    g_assert_true(crd_lesson_draft_restore(restored, crd_lesson_draft_get_text(draft), NULL));
    g_assert_cmpstr(crd_lesson_draft_get_step(restored)->question, ==, text);
    g_assert_true(crd_lesson_draft_is_unsaved(restored));
}

static void test_pieces(void)
{
    g_auto(GStrv) pieces = crd_text_pieces("{{{1 + 1}}} and {2}");
    g_assert_cmpstrv(pieces, ((const char *[]){"{", "{1 + 1}", "} and ", "{2}", "", NULL}));
    g_autoptr(GString) text = g_string_new(NULL);
    crd_append_words(text, "{1, 2}");
    g_assert_cmpstr(text->str, ==, "{{1, 2}}");
}

/* What pointing at the mark puts in a text, or else why it puts nothing. */
static char *pointed(const CrdScenario *scenario, CrdPage page, CrdMarkId id, CrdPointedForm form)
{
    const CrdView view = crd_view_default(page);
    g_autoptr(CrdReport) report = crd_report_new(scenario, &view, NULL);
    const CrdChart *chart = crd_report_find_chart(report, id.chart.text);
    const CrdShare share =
        chart ? crd_mark_figure(crd_chart_mark(chart, crd_chart_find_mark(chart, id.key)))
              : report->caption.share;
    g_autoptr(GError) error = NULL;
    g_autofree char *placeholder = crd_pointed_placeholder(&id, share, form, &error);
    g_autoptr(CrdMemo) memo = crd_memo_new();
    const CrdCountSetting setting = {scenario, view.question.player, memo, NULL, &view};
    char *figure = placeholder ? crd_fill_placeholders(placeholder, &setting, &error) : NULL;
    return figure ? figure : g_strdup(error->message);
}

static void test_pointed_figures(void)
{
    static const struct {
        const char *chart;
        const char *key;
        const char *expected;
        CrdPage page;
        CrdPointedForm form;
    } cases[] = {
        /* 4 × C(13,3) of C(52,3) */
        {"suit", "3", "1,144", CRD_PAGE_BOARDS, CRD_POINT_COUNT},
        {"suit", "3", "22,100", CRD_PAGE_BOARDS, CRD_POINT_TOTAL},
        {"suit", "3", "22/425", CRD_PAGE_BOARDS, CRD_POINT_FRACTION},
        {"suit", "3", "5.18%", CRD_PAGE_BOARDS, CRD_POINT_PERCENT},
        {"suit", "3", "1 in 19.3", CRD_PAGE_BOARDS, CRD_POINT_ODDS},
        {"", "", "22,100", CRD_PAGE_BOARDS, CRD_POINT_COUNT},
        {"kinds", "pair", "78", CRD_PAGE_HANDS, CRD_POINT_COUNT},
        {"kinds", "pair", "1/17", CRD_PAGE_HANDS, CRD_POINT_FRACTION},
        {"dots", "AKo", "12", CRD_PAGE_HANDS, CRD_POINT_COUNT},
        {"grid", "AKs", "4", CRD_PAGE_BOARDS, CRD_POINT_COUNT},
        {"", "", "2,598,960", CRD_PAGE_COUNTING, CRD_POINT_COUNT},
        {"", "", "no share of a total", CRD_PAGE_COUNTING, CRD_POINT_PERCENT},
    };
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *figure = pointed(&scenario, cases[i].page,
                                          crd_mark_id(cases[i].chart, cases[i].key), cases[i].form);
        if (g_ascii_isdigit(*cases[i].expected))
            g_assert_cmpstr(figure, ==, cases[i].expected);
        else
            assert_contains(figure, cases[i].expected);
    }
}

/* The dots are combos, though a filter has the page count deals too. */
static void test_dots_under_a_filter(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .hero = "AsKs", .filter = "paired");
    g_autofree char *figure =
        pointed(&scenario, CRD_PAGE_HANDS, crd_mark_id("dots", "AA"), CRD_POINT_COUNT);
    g_assert_cmpstr(figure, ==, "3");
}

static void test_no_estimate_is_pointed_at(void)
{
    g_autoptr(GError) error = NULL;
    const CrdShare share = crd_share_of_one(crd_count_estimated(0.3, 0.01));
    g_assert_null(crd_pointed_placeholder(&(CrdMarkId){0}, share, CRD_POINT_PERCENT, &error));
    assert_contains(error->message, "estimate");
}

static void check_chart(const CrdChart *chart, const CrdCountSetting *setting)
{
    const int step = 1 + crd_chart_n_marks(chart) / 4;
    for (int i = 0; i < crd_chart_n_marks(chart); i += step) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        const CrdMarkId id = crd_mark_id(chart->id, mark->key);
        g_autofree char *placeholder =
            crd_pointed_placeholder(&id, crd_mark_figure(mark), CRD_POINT_PERCENT, NULL);
        g_autoptr(GError) error = NULL;
        g_autofree char *figure =
            placeholder ? crd_fill_placeholders(placeholder, setting, &error) : NULL;
        g_assert_no_error(error);
        g_test_message("%s/%s: %s", chart->id, mark->key, figure ? figure : "none");
        if (figure)
            g_assert_cmpstr(figure, ==, crd_format_percent(crd_mark_figure(mark)).text);
    }
}

/* A figure that can be inserted reads as the page has it. */
static void test_every_chart_can_be_pointed_at(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_RIVER, .hero = "AsKs", .board = "Qs7s2d",
                                            .ranges = {NULL, "QQ+,AK"});
    g_autoptr(CrdMemo) memo = crd_memo_new();
    for (int page = 0; page < CRD_N_PAGES; page++) {
        const CrdView view = crd_view_default(page);
        const CrdCountSetting setting = {&scenario, view.question.player, memo, NULL, &view};
        g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
        check_chart(report->grid, &setting);
        for (guint i = 0; i < report->charts->len; i++)
            check_chart(crd_report_chart(report, i), &setting);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lesson-draft/built-in-lessons-read-back", test_built_in_lessons_read_back);
    g_test_add_func("/lesson-draft/history", test_history);
    g_test_add_func("/lesson-draft/most-steps", test_most_steps);
    g_test_add_func("/lesson-draft/a-faulty-draft-is-kept", test_a_faulty_draft_is_kept);
    g_test_add_func("/lesson-draft/pieces", test_pieces);
    g_test_add_func("/lesson-draft/pointed-figures", test_pointed_figures);
    g_test_add_func("/lesson-draft/dots-under-a-filter", test_dots_under_a_filter);
    g_test_add_func("/lesson-draft/no-estimate-is-pointed-at", test_no_estimate_is_pointed_at);
    g_test_add_func("/lesson-draft/every-chart-can-be-pointed-at",
                    test_every_chart_can_be_pointed_at);
    return g_test_run();
}
