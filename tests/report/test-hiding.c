/* Nothing gives a hidden figure away, and a lesson's Reveal uncovers one answer. */
#include "checks.h"
#include "figures.h"
#include "pages/counting/counting-options.h"
#include "pages/hits/hits-options.h"
#include "report/compose.h"
#include "report/concealment.h"
#include "scenarios.h"
#include "teach/lesson.h"

#include <string.h>

static void add_line(GString *text, const char *line)
{
    g_string_append_printf(text, "%s\n", line ? line : "");
}

static void add_caption(GString *text, const CrdCaption *caption)
{
    add_line(text, caption->figure);
    add_line(text, caption->headline);
    add_line(text, caption->remark);
}

static void add_mark(GString *text, const CrdChart *chart, const CrdMark *mark)
{
    g_autofree char *description = crd_mark_description(mark);
    const char *const lines[] = {mark->label,       mark->hint,       mark->before.text,
                                 mark->figure.text, mark->after.text, mark->extra.text,
                                 description};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        add_line(text, lines[i]);
    if (chart->kind == CRD_CHART_KIND_BARS || chart->kind == CRD_CHART_KIND_PANELS)
        g_string_append_printf(text, "bar %a %a tone %d\n", mark->bar.base, mark->bar.value,
                               mark->tone);
    if (chart->kind == CRD_CHART_KIND_DOTS)
        g_string_append_printf(text, "%d dots, shade %a\n", mark->dots.length, mark->dots.shade);
}

static void add_chart(GString *text, const CrdChart *chart)
{
    add_caption(text, &chart->caption);
    add_line(text, chart->title);
    add_line(text, chart->note);
    add_line(text, chart->remark);
    add_line(text, chart->marks->len ? NULL : chart->empty);
    for (guint i = 0; i < chart->legend->len; i++)
        add_line(text, g_array_index(chart->legend, CrdLegendItem, i).text);
    CRD_FOR_EACH_MARK (mark, chart)
        add_mark(text, chart, mark);
}

/* All that is written or drawn to scale, but for the line that states the scenario. */
static char *shown_by(const CrdScenario *scenario, const CrdView *view)
{
    g_autoptr(CrdReport) report = crd_report_new(scenario, view, NULL);
    GString *text = g_string_new(NULL);
    add_caption(text, &report->caption);
    g_string_append_printf(text, "%d listed, example %d\n", report->listing.total,
                           report->listing.example.stages[0] != 0);
    for (guint i = 0; i < report->charts->len; i++)
        add_chart(text, crd_report_chart(report, i));
    if (!crd_report_solo(report))
        add_chart(text, report->grid);
    return g_string_free(text, FALSE);
}

/* Two questions with different answers look the same while they are hidden, and only then. */
static void assert_alike(ScenarioText first, ScenarioText second, CrdView view)
{
    g_auto(CrdScenario) one = scenario_from(first);
    g_auto(CrdScenario) other = scenario_from(second);
    for (int hidden = 0; hidden <= 1; hidden++) {
        view.concealment.on = hidden;
        g_autofree char *shown = shown_by(&one, &view);
        g_autofree char *other_shown = shown_by(&other, &view);
        if (hidden)
            g_assert_cmpstr(shown, ==, other_shown);
        else
            g_assert_cmpstr(shown, !=, other_shown);
    }
}

static void test_none_looks_like_many(void)
{
    const char *const solos[] = {"", "cards", "working", "three-way"};
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(solos); i++) {
        view.layout.solo = crd_chart_id(solos[i / 2]);
        view.layout.selected = i % 2 ? crd_mark_id("suit", "5") : (CrdMarkId){0};
        assert_alike((ScenarioText){.filter = "has A"},
                     (ScenarioText){.filter = "paired and suit = 5"}, view);
    }
}

static void test_blocked_hands(void)
{
    assert_alike((ScenarioText){.hero = "AsKh"}, (ScenarioText){.hero = "7d2c"},
                 crd_view_default(CRD_PAGE_HANDS));
}

static void test_ranked_changes(void)
{
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    view.layout.solo = crd_chart_id("changes");
    assert_alike((ScenarioText){.street = CRD_FLOP, .ranges[CRD_OPPONENT] = "AA"},
                 (ScenarioText){.street = CRD_FLOP, .ranges[CRD_OPPONENT] = "76s"}, view);
}

static void test_lit_grid(void)
{
    CrdView view = crd_view_default(CRD_PAGE_HITS);
    crd_hits_edit(&view)->chosen = 0xFE;
    view.layout.solo = crd_chart_id(CRD_CHART_GRID);
    assert_alike((ScenarioText){.street = CRD_FLOP, .board = "Qh7d2c"},
                 (ScenarioText){.street = CRD_FLOP, .board = "9h8h7h"}, view);
}

static void test_arrangements(void)
{
    const CrdScenario scenario = CRD_SCENARIO_INIT;
    CrdView view = crd_view_default(CRD_PAGE_COUNTING);
    *crd_counting_edit(&view) = (CrdChoice){3, 3, true};
    view.concealment.on = true;
    for (int revealed = 0; revealed <= 1; revealed++) {
        view.concealment.headline_revealed = revealed;
        g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
        g_assert_cmpint(crd_chart_n_marks(crd_report_find_chart(report, "arrangements")), ==,
                        revealed ? 6 : 0);
    }
}

static void test_size_of_a_long_range(void)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.ranges[CRD_OPPONENT] = "AA,QQ,TT,88,66,44,22,AKs,AJs,A9s,A7s,A5s,A3s,KQo,KTo,K8o,"
                                         "K6o,K4o,K2o,Q9s,Q7s,Q5s,Q3s");
    CrdView view = crd_view_default(CRD_PAGE_HANDS);
    for (int hidden = 0; hidden <= 1; hidden++) {
        view.concealment.on = hidden;
        g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
        /* 7 × 6 + 10 × 4 + 6 × 12 */
        g_assert_cmpint(tells_figure(report->caption.question, "154"), ==, !hidden);
    }
}

static bool was_answered(const CrdLesson *lesson, guint index, const CrdChart *chart,
                         const CrdMark *mark)
{
    bool answered = false;
    for (guint i = 0; i <= index; i++) {
        if (crd_mark_id_is(&crd_lesson_step(lesson, i)->view.layout.selected, chart->id, mark->key))
            answered = i < index;
    }
    return answered;
}

static void check_asking(const CrdLesson *lesson, guint index, const CrdFilledStep *filled)
{
    const CrdView view = crd_lesson_asking_view(lesson, index);
    g_autoptr(CrdReport) report =
        crd_report_new(&crd_lesson_step(lesson, index)->scenario, &view, NULL);
    g_assert_cmpstr(report->caption.figure, ==, "?");
    for (guint i = 0; i < report->charts->len; i++) {
        g_assert_null(crd_report_chart(report, i)->remark);
        CRD_FOR_EACH_MARK (mark, crd_report_chart(report, i)) {
            g_assert_true(mark->concealed ||
                          was_answered(lesson, index, crd_report_chart(report, i), mark));
            g_assert_true(filled->figure.exists || !mark->selected);
        }
    }
    g_autofree char *shown = shown_by(&report->scenario, &view);
    assert_keeps_secret(shown, filled->result);
    assert_keeps_secret(filled->text, filled->result);
    assert_keeps_secret(filled->question, filled->result);
}

/* Later results are sought as they are written, and a share also as a percentage. */
static void check_answering(const CrdLesson *lesson, guint index, const GPtrArray *steps)
{
    const CrdFilledStep *filled = steps->pdata[index];
    const CrdView view = crd_lesson_answering_view(lesson, index, filled);
    g_autoptr(CrdReport) report =
        crd_report_new(&crd_lesson_step(lesson, index)->scenario, &view, NULL);
    g_assert_cmpstr(filled->result, !=, "");
    g_assert_cmpstr(report->caption.figure, ==, filled->result);
    g_autofree char *page = shown_by(&report->scenario, &view);
    g_autofree char *shown =
        g_strjoin("\n", filled->text, filled->question, filled->answer, page, NULL);
    for (guint i = index + 1; i < steps->len; i++) {
        const CrdFilledStep *later = steps->pdata[i];
        assert_keeps_secret(shown, later->result);
        if (later->figure.exists && later->figure.form != CRD_FORM_COUNT)
            assert_keeps_secret(
                shown, crd_format_percent(crd_fraction(mpq_get_d(later->figure.value))).text);
    }
}

static bool asks_alike(const CrdLessonStep *one, const CrdLessonStep *other)
{
    CrdView view = one->view;
    view.question = other->view.question;
    return crd_scenario_equal(&one->scenario, &other->scenario) &&
           crd_view_equal(&view, &one->view);
}

/* A short result or a word may be any label, so it is sought by its place: the mark that a later
 * step points at on the same page has no figure yet. */
static void check_later_marks(const CrdLesson *lesson, guint index, const CrdView *view)
{
    const CrdLessonStep *step = crd_lesson_step(lesson, index);
    g_autoptr(CrdReport) report = crd_report_new(&step->scenario, view, NULL);
    for (guint i = index + 1; i < lesson->steps->len; i++) {
        const CrdLessonStep *later = crd_lesson_step(lesson, i);
        const CrdMarkId *asked = &later->view.layout.selected;
        const CrdChart *chart = crd_report_find_chart(report, asked->chart.text);
        const int found = chart ? crd_chart_find_mark(chart, asked->key) : -1;
        if (found >= 0 && asks_alike(step, later) && !crd_chart_mark(chart, found)->concealed &&
            !was_answered(lesson, index + 1, chart, crd_chart_mark(chart, found)))
            g_error("Step %u shows the mark of step %u", index + 1, i + 1);
    }
}

static bool has_token(const char *text, const char *token)
{
    g_autofree char *escaped = g_regex_escape_string(token, -1);
    g_autofree char *pattern = g_strdup_printf("(?<![\\w,./])%s(?![,./]?\\w)", escaped);
    return text && g_regex_match_simple(pattern, text, 0, 0);
}

/* Of any length, and a word too, wherever a figure or a verdict is written. */
static void check_no_figure_is(const CrdReport *report, const char *result)
{
    g_assert_false(has_token(report->caption.headline, result));
    g_assert_false(has_token(report->caption.remark, result));
    for (guint i = 0; i < report->charts->len; i++) {
        const CrdChart *chart = crd_report_chart(report, i);
        g_assert_false(has_token(chart->note, result));
        CRD_FOR_EACH_MARK (mark, chart) {
            const char *const figures[] = {mark->hint, mark->before.text, mark->figure.text,
                                           mark->after.text, mark->extra.text};
            for (size_t k = 0; k < G_N_ELEMENTS(figures); k++)
                g_assert_false(has_token(figures[k], result));
        }
    }
}

static void check_short_results(const CrdLesson *lesson, guint index, const CrdFilledStep *filled)
{
    const CrdView asking = crd_lesson_asking_view(lesson, index);
    const CrdView answering = crd_lesson_answering_view(lesson, index, filled);
    g_autoptr(CrdReport) report =
        crd_report_new(&crd_lesson_step(lesson, index)->scenario, &asking, NULL);
    check_no_figure_is(report, filled->result);
    check_later_marks(lesson, index, &asking);
    check_later_marks(lesson, index, &answering);
}

static void test_lesson(const void *name)
{
    g_autoptr(CrdLesson) lesson = crd_lesson_open(name, NULL);
    g_autoptr(GPtrArray) steps = crd_lesson_fill(lesson, NULL, NULL);
    for (guint i = 0; i < steps->len; i++) {
        g_test_message("step %u", i + 1);
        check_asking(lesson, i, steps->pdata[i]);
        check_answering(lesson, i, steps);
        check_short_results(lesson, i, steps->pdata[i]);
    }
}

/* As version 1 has them: with no result of their own. */
static void test_neighbours_wait(void)
{
    g_autoptr(CrdLesson) lesson = crd_lesson_new("T", "");
    CrdLessonStep step = {.scenario = CRD_SCENARIO_INIT,
                          .view = crd_view_default(CRD_PAGE_BOARDS),
                          .question = (char *)"?"};
    step.view.layout.selected = crd_mark_id("pairing", "quads");
    step.answer = (char *)"{13} × {48} = {boards(pairing = quads)}.";
    crd_lesson_add_step(lesson, &step);
    step.view.layout.selected = crd_mark_id("pairing", "trips");
    step.answer = (char *)"{boards(pairing = trips)}";
    crd_lesson_add_step(lesson, &step);
    g_autoptr(GPtrArray) steps = crd_lesson_fill(lesson, NULL, NULL);

    g_assert_cmpstr(crd_lesson_asking_view(lesson, 0).layout.selected.key, ==, "");
    const CrdView first = crd_lesson_answering_view(lesson, 0, steps->pdata[0]);
    g_autofree char *shown = shown_by(&step.scenario, &first);
    g_assert_true(g_str_has_prefix(shown, "624\n"));
    assert_contains(shown, "The working: ");
    assert_keeps_secret(shown, "54,912");
    g_assert_false(crd_check_may_tabulate(&first, NULL));
    const CrdView next = crd_lesson_asking_view(lesson, 1);
    g_autofree char *so_far = shown_by(&step.scenario, &next);
    g_assert_true(tells_figure(so_far, "624") && !tells_figure(so_far, "54,912"));
    const CrdView last = crd_lesson_answering_view(lesson, 1, steps->pdata[1]);
    g_autofree char *all = shown_by(&step.scenario, &last);
    g_assert_true(g_str_has_prefix(all, "54,912\n") && tells_figure(all, "3,744"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hiding/none-looks-like-many", test_none_looks_like_many);
    g_test_add_func("/hiding/blocked-hands", test_blocked_hands);
    g_test_add_func("/hiding/ranked-changes", test_ranked_changes);
    g_test_add_func("/hiding/lit-grid", test_lit_grid);
    g_test_add_func("/hiding/arrangements", test_arrangements);
    g_test_add_func("/hiding/size-of-a-long-range", test_size_of_a_long_range);
    g_test_add_func("/hiding/neighbours-wait", test_neighbours_wait);
    g_autoptr(GArray) entries = crd_builtin_lessons();
    for (guint i = 0; i < entries->len; i++) {
        const char *name = g_array_index(entries, CrdLessonEntry, i).name;
        g_autofree char *path = g_strconcat("/hiding/lesson/", name, NULL);
        g_test_add_data_func(path, name, test_lesson);
    }
    return g_test_run();
}
