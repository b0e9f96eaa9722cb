#include "app/editor/step-view.h"

#include "pages/boards/boards-options.h"
#include "report/working-chart.h"
#include "storage/view-json.h"

#include <string.h>

CrdLessonDraft *crd_part_draft(void *part)
{
    return crd_window_file_get_lesson(crd_model_get_file(crd_part_model(part)));
}

void crd_part_follow_draft(void *part, GCallback handler)
{
    g_signal_connect_object(crd_part_draft(part), "changed", handler, part, G_CONNECT_SWAPPED);
    ((void (*)(void *))handler)(part);
}

bool crd_step_is_on_show(void *part)
{
    CrdModel *model = crd_part_model(part);
    const CrdLessonStep *step = crd_lesson_draft_get_step(crd_part_draft(part));
    return step && crd_scenario_equal(&step->scenario, crd_model_get_scenario(model)) &&
           crd_view_same_in_json(&step->view, crd_model_get_view(model));
}

/* Whether a step that took the scenario's place would change a file, or replace what no step has.
 */
static bool has_own_work(void *part)
{
    CrdModel *model = crd_part_model(part);
    CrdWindowFile *file = crd_model_get_file(model);
    return crd_window_file_get_path(file) || crd_window_file_get_title(file) ||
           crd_model_get_pinned(model) ||
           !crd_lesson_draft_holds(crd_part_draft(part), crd_model_get_scenario(model));
}

void crd_show_step(void *part)
{
    CrdModel *model = crd_part_model(part);
    const CrdLessonStep *step = crd_lesson_draft_get_step(crd_part_draft(part));
    if (!step || crd_step_is_on_show(part) || crd_model_is_aside(model))
        return;
    if (!crd_model_is_lent(model) && has_own_work(part))
        crd_model_lend(model);
    /* The model may adjust the first edit to its defaults, which the second takes back. */
    crd_model_keep_street(model);
    for (int i = 0; i < 2; i++)
        crd_model_edit(model, &step->scenario, step, NULL);
    crd_model_end_step(model);
    crd_model_set_view(model, &step->view);
}

/* The working, the share that Deal follows and a headline of Hands are about the selected mark. */
static bool follows_selection(const CrdLessonStep *step, const CrdMarkId *mark)
{
    const bool is_hands = step->view.question.page == CRD_PAGE_HANDS;
    for (int field = 0; field < CRD_N_STEP_FIELDS; field++) {
        const char *text = crd_step_field(step, field);
        if (strstr(text, "(" CRD_CHART_WORKING "/") || (is_hands && strstr(text, "part()")))
            return true;
    }
    return g_str_equal(mark->chart.text, CRD_CHART_WORKING) || crd_solo_explains(&step->view) ||
           crd_view_shows_sample(&step->view) || (is_hands && !*mark->chart.text);
}

void crd_step_point_at(void *part, const CrdMarkId *mark)
{
    const CrdLessonStep *step = crd_lesson_draft_get_step(crd_part_draft(part));
    const CrdReport *report = crd_model_get_report(crd_part_model(part));
    CrdView view = step->view;
    view.layout.selected = crd_report_find_chart(report, mark->chart.text) ? *mark : (CrdMarkId){0};
    if (follows_selection(step, mark) || crd_view_equal(&view, &step->view))
        return;
    crd_lesson_draft_update_step(crd_part_draft(part), &step->scenario, &view);
    crd_show_step(part);
}

static bool lacks_mark(const CrdReport *report, const CrdMarkId *mark)
{
    if (crd_report_lists_cards(report) || crd_report_shows_alone(report, CRD_CHART_WORKING))
        return false;
    const CrdChart *chart = crd_report_find_chart(report, mark->chart.text);
    return !chart || crd_chart_find_mark(chart, mark->key) < 0;
}

static bool has_lost_selection(CrdModel *model)
{
    const CrdView *view = crd_model_get_view(model);
    const CrdMarkId *selected = &view->layout.selected;
    const CrdReport *report = crd_model_get_report(model);
    if (crd_model_is_answered(model))
        return lacks_mark(report, selected);
    /* During a count, the report on screen tells of a selection that was made before it. */
    if (report &&
        crd_mark_id_is(&report->view.layout.selected, selected->chart.text, selected->key) &&
        (report->view.question.page != view->question.page || lacks_mark(report, selected)))
        return true;
    return *view->layout.solo.text && !crd_solo_explains(view) &&
           !g_str_equal(view->layout.solo.text, selected->chart.text);
}

CrdView crd_view_for_step(CrdModel *model)
{
    CrdView view = *crd_model_get_view(model);
    if (has_lost_selection(model))
        view.layout.selected = (CrdMarkId){0};
    return view;
}
