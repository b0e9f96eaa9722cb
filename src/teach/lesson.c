#include "teach/lesson.h"

#include "report/concealment.h"
#include "report/page.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>

CrdLesson *crd_lesson_new(const char *title, const char *summary)
{
    CrdLesson *lesson = g_atomic_rc_box_new0(CrdLesson);
    *lesson = (CrdLesson){g_strdup(title), g_strdup(summary),
                          g_array_new(FALSE, FALSE, sizeof(CrdLessonStep))};
    g_array_set_clear_func(lesson->steps, (GDestroyNotify)crd_lesson_step_clear);
    return lesson;
}

void crd_lesson_add_step(CrdLesson *lesson, const CrdLessonStep *step)
{
    const CrdLessonStep copy = crd_lesson_step_copy(step);
    g_array_append_val(lesson->steps, copy);
}

static void lesson_clear(CrdLesson *lesson)
{
    g_free(lesson->title);
    g_free(lesson->summary);
    g_array_unref(lesson->steps);
}

CrdLesson *crd_lesson_ref(CrdLesson *lesson)
{
    return g_atomic_rc_box_acquire(lesson);
}

void crd_lesson_unref(CrdLesson *lesson)
{
    g_atomic_rc_box_release_full(lesson, (GDestroyNotify)lesson_clear);
}

CrdFilledStep *crd_lesson_fill_step(const CrdLesson *lesson, guint index, CrdMemo *memo,
                                    CrdJob *job, GError **error)
{
    CrdFilledStep *filled = crd_lesson_step_fill(crd_lesson_step(lesson, index), memo, job, error);
    if (!filled)
        g_prefix_error(error, _("step %u: "), index + 1);
    return filled;
}

GPtrArray *crd_lesson_fill(const CrdLesson *lesson, CrdJob *job, GError **error)
{
    g_autoptr(GPtrArray) steps =
        g_ptr_array_new_with_free_func((GDestroyNotify)crd_filled_step_free);
    g_autoptr(CrdMemo) memo = crd_memo_new();
    const CrdJobPhase whole = crd_job_phase(job);
    const double length = lesson->steps->len;
    for (guint i = 0; i < lesson->steps->len; i++) {
        if (!crd_job_enter(job, whole, i / length, (i + 1) / length)) {
            crd_fail_stopped(error);
            break;
        }
        CrdFilledStep *filled = crd_lesson_fill_step(lesson, i, memo, job, error);
        if (!filled)
            break;
        g_ptr_array_add(steps, filled);
    }
    crd_job_leave(job, whole);
    return steps->len == lesson->steps->len ? g_steal_pointer(&steps) : NULL;
}

/* To “which is the most common?” the outline is the answer. Only a result that its author wrote as
 * a figure tells that the question is another. */
static bool may_point_at_answer(const CrdLessonStep *step)
{
    g_autofree char *figure = crd_main_placeholder(step->result);
    return !*figure || !g_str_equal(figure, step->result);
}

static bool has_same_figures(const CrdLessonStep *step, const CrdLessonStep *other)
{
    CrdView view = other->view;
    view.layout = step->view.layout;
    return crd_view_equal(&view, &step->view) &&
           crd_scenario_equal(&other->scenario, &step->scenario);
}

static bool is_selected_from(const CrdLesson *lesson, guint first, const CrdMarkId *mark)
{
    for (guint i = first; i < lesson->steps->len; i++) {
        if (crd_mark_id_is(&crd_lesson_step(lesson, i)->view.layout.selected, mark->chart.text,
                           mark->key))
            return true;
    }
    return false;
}

/* What the class has found stays on show, so that a chart fills up from step to step. */
static CrdConcealment earlier_answers(const CrdLesson *lesson, guint index)
{
    CrdConcealment concealment = {0};
    for (guint i = 0; i < index; i++) {
        const CrdLessonStep *earlier = crd_lesson_step(lesson, i);
        const CrdMarkId *mark = &earlier->view.layout.selected;
        if (*earlier->question && *mark->key &&
            has_same_figures(earlier, crd_lesson_step(lesson, index)) &&
            !is_selected_from(lesson, index, mark))
            crd_reveal_mark(&concealment, mark);
    }
    return concealment;
}

CrdView crd_lesson_asking_view(const CrdLesson *lesson, guint index)
{
    const CrdLessonStep *step = crd_lesson_step(lesson, index);
    CrdView view = step->view;
    view.concealment = earlier_answers(lesson, index);
    view.concealment.on = *step->question;
    if (*step->question && may_point_at_answer(step) && !crd_solo_explains(&view))
        view.layout.selected = (CrdMarkId){0};
    return view;
}

/* Whether the rest of a step's page may hold the answer to a later step. A step that points at no
 * mark asks about its whole page, which stays hidden only if its figures come again. */
static bool may_answer(const CrdLessonStep *step, const CrdLessonStep *later)
{
    const CrdPage page = step->view.question.page;
    const bool same_cards = crd_scenario_equal(&step->scenario, &later->scenario);
    if (!*later->question)
        return false;
    /* The range grid, which stands beside the other pages, has the figures of Hands. */
    if (page != later->view.question.page)
        return later->view.question.page == CRD_PAGE_HANDS && page != CRD_PAGE_COUNTING &&
               same_cards;
    const CrdOptionsInfo *options = crd_page_info(page)->options;
    return *step->view.layout.selected.key ||
           (same_cards && (page != CRD_PAGE_COUNTING || options->equal(&step->view, &later->view)));
}

CrdView crd_lesson_answering_view(const CrdLesson *lesson, guint index, const CrdFilledStep *filled)
{
    const CrdLessonStep *step = crd_lesson_step(lesson, index);
    CrdView view = step->view;
    view.concealment = earlier_answers(lesson, index);
    if (!*step->question)
        return view;
    for (guint i = index + 1; i < lesson->steps->len && !step->reveals_page; i++)
        view.concealment.on |= may_answer(step, crd_lesson_step(lesson, i));
    crd_reveal_result(&view.concealment, &view.layout.selected, filled->result);
    return view;
}
