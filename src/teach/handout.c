#include "teach/handout.h"

#include "platform/fault.h"
#include "report/compose.h"
#include "teach/text-pieces.h"
#include "teach/working-line.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <string.h>

static void problem_clear(CrdProblem *problem)
{
    crd_scenario_clear(&problem->scenario);
    g_free(problem->text);
    g_free(problem->question);
    g_free(problem->answer);
    g_free(problem->working);
}

static void handout_clear(CrdHandout *handout)
{
    g_free(handout->title);
    g_free(handout->summary);
    g_free(handout->origin);
    g_ptr_array_unref(handout->sheets);
}

CrdHandout *crd_handout_new(const char *title, const char *summary, CrdAnswerPlace answers)
{
    CrdHandout *handout = g_atomic_rc_box_new0(CrdHandout);
    *handout = (CrdHandout){crd_printable_line(title), crd_printable_line(summary), NULL, answers,
                            g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    return handout;
}

CrdHandout *crd_handout_ref(CrdHandout *handout)
{
    return g_atomic_rc_box_acquire(handout);
}

void crd_handout_unref(CrdHandout *handout)
{
    g_atomic_rc_box_release_full(handout, (GDestroyNotify)handout_clear);
}

void crd_handout_start_sheet(CrdHandout *handout)
{
    GArray *problems = g_array_new(FALSE, FALSE, sizeof(CrdProblem));
    g_array_set_clear_func(problems, (GDestroyNotify)problem_clear);
    g_ptr_array_add(handout->sheets, problems);
}

/* A problem keeps to one page, so a text of very many lines is run together. */
static char *copy_text(const char *text)
{
    enum { MOST_BREAKS = 12 };
    int breaks = 0;
    for (const char *at = text; at && *at; at++)
        breaks += *at == '\n';
    return breaks > MOST_BREAKS ? crd_printable_line(text) : g_strdup(text ? text : "");
}

void crd_handout_add(CrdHandout *handout, const CrdProblem *problem)
{
    const CrdProblem copy = {crd_scenario_copy(&problem->scenario), copy_text(problem->text),
                             copy_text(problem->question), copy_text(problem->answer),
                             copy_text(problem->working)};
    g_array_append_val((GArray *)handout->sheets->pdata[handout->sheets->len - 1], copy);
}

/* Only where the figure stands alone: not in a longer number, and not in a formula's brackets. */
static void replace_figure(char **text, const char *figure, const char *reference)
{
    enum { FEWEST_DIGITS = 3 }; /* a shorter count may well be the same by chance */
    int digits = 0;
    for (const char *at = figure; *at; at++)
        digits += g_ascii_isdigit(*at);
    if (digits == 0 || (digits < FEWEST_DIGITS && !strpbrk(figure, "/%")))
        return;
    g_autofree char *escaped = g_regex_escape_string(figure, -1);
    g_autofree char *pattern =
        g_strdup_printf("(?<![0-9])(?<![0-9][^\\p{L} ])%s(?![^\\p{L} ]?[0-9])", escaped);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autofree char *old = *text;
    *text = g_regex_replace_literal(regex, old, -1, 0, reference, 0, NULL);
}

static void replace_result(char **text, const CrdFilledStep *earlier, guint number)
{
    const CrdFigure reference = crd_figure(_("[answer %u]"), number);
    replace_figure(text, earlier->result, reference.text);
    if (!earlier->figure.exists || earlier->figure.form == CRD_FORM_COUNT ||
        earlier->figure.form == CRD_FORM_POINTS)
        return;
    const CrdShare share = crd_fraction(mpq_get_d(earlier->figure.value));
    replace_figure(text, crd_format_percent(share).text, reference.text);
    replace_figure(text, crd_format_odds(share).text, reference.text);
}

/* Whatever its size: a result that is written again in the same way, for the same cards. */
static bool replace_placeholder(CrdLessonStep *step, const CrdLessonStep *earlier, guint number)
{
    g_autofree char *result =
        crd_main_placeholder(*earlier->result ? earlier->result : earlier->answer);
    if (!*earlier->question || !*result || !crd_scenario_equal(&step->scenario, &earlier->scenario))
        return false;
    const CrdFigure reference = crd_figure(_("[answer %u]"), number);
    char **const texts[] = {&step->text, &step->question};
    bool replaced = false;
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(GStrv) pieces = crd_text_pieces(*texts[i]);
        GString *text = g_string_new(NULL);
        for (int k = 0; pieces[k]; k++) {
            const bool is_result = k % 2 && g_str_equal(pieces[k], result);
            if (k % 2 && !is_result)
                g_string_append(text, pieces[k]);
            else
                crd_append_words(text, is_result ? reference.text : pieces[k]);
            replaced |= is_result;
        }
        g_free(*texts[i]);
        *texts[i] = g_string_free(text, FALSE);
    }
    return replaced;
}

/* On the screen a step may build on the answers before it. On paper they are all in sight at once,
 * so it refers to them instead. */
static void hide_earlier_results(const CrdLesson *lesson, const GPtrArray *steps, guint index,
                                 CrdJob *job)
{
    CrdFilledStep *step = steps->pdata[index];
    g_auto(CrdLessonStep) written = crd_lesson_step_copy(crd_lesson_step(lesson, index));
    bool refers = false;
    for (guint i = 0; i < index; i++)
        refers |= replace_placeholder(&written, crd_lesson_step(lesson, i), i + 1);
    g_autoptr(CrdFilledStep) again =
        refers ? crd_lesson_step_fill(&written, NULL, job, NULL) : NULL;
    if (again) {
        const CrdFilledStep old = *step;
        step->text = again->text;
        step->question = again->question;
        again->text = old.text;
        again->question = old.question;
    }
    for (guint i = 0; i < index; i++) {
        if (!*crd_lesson_step(lesson, i)->question)
            continue;
        replace_result(&step->text, steps->pdata[i], i + 1);
        replace_result(&step->question, steps->pdata[i], i + 1);
    }
}

/* The page's own working, where that arrives at the step's result and the answer has none. */
static char *working_of(const CrdLessonStep *step, const CrdFilledStep *filled, CrdJob *job)
{
    if (!*step->question || !filled->figure.exists || strchr(filled->answer, '='))
        return NULL;
    CrdView view = step->view;
    view.layout.working = true;
    view.layout.table_only = true;
    g_autoptr(CrdReport) report = crd_report_new(&step->scenario, &view, job);
    if (!report || !report->working || report->provenance.kind == CRD_COUNT_ESTIMATE)
        return NULL;
    g_autofree char *line = crd_working_line(report->working, mpq_get_d(filled->figure.value));
    g_autofree char *legend = crd_working_legend(report->working);
    return line ? g_strdup_printf("%s\n%s", line, legend) : NULL;
}

CrdHandout *crd_lesson_handout(const CrdLesson *lesson, bool with_answers, CrdJob *job,
                               GError **error)
{
    g_autoptr(GPtrArray) steps = crd_lesson_fill(lesson, job, error);
    if (!steps)
        return NULL;
    g_autoptr(CrdHandout) handout = crd_handout_new(
        lesson->title, lesson->summary, with_answers ? CRD_ANSWERS_IN_PLACE : CRD_ANSWERS_LEFT_OUT);
    crd_handout_start_sheet(handout);
    for (guint i = 0; i < steps->len; i++) {
        const CrdLessonStep *step = crd_lesson_step(lesson, i);
        const CrdFilledStep *filled = steps->pdata[i];
        if (!with_answers)
            hide_earlier_results(lesson, steps, i, job);
        g_autofree char *working = with_answers ? working_of(step, filled, job) : NULL;
        char *answer = *filled->answer ? filled->answer : filled->result;
        crd_handout_add(handout, &(CrdProblem){step->scenario, filled->text, filled->question,
                                               with_answers ? answer : NULL, working});
    }
    if (crd_job_stopped(job)) {
        crd_fail_stopped(error);
        return NULL;
    }
    return g_steal_pointer(&handout);
}
