#include "teach/lesson-step.h"

#include "notation/json-reading.h"
#include "pages/boards/boards-options.h"
#include "report/compose.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>

enum { MOST_KEYS_LISTED = 13 };

static char *copy_text(const char *text)
{
    return g_strdup(text ? text : "");
}

CrdLessonStep crd_lesson_step_copy(const CrdLessonStep *step)
{
    return (CrdLessonStep){crd_scenario_copy(&step->scenario),
                           step->view,
                           copy_text(step->text),
                           copy_text(step->question),
                           copy_text(step->answer),
                           copy_text(step->result),
                           step->reveals_page};
}

void crd_lesson_step_clear(CrdLessonStep *step)
{
    crd_scenario_clear(&step->scenario);
    g_clear_pointer(&step->text, g_free);
    g_clear_pointer(&step->question, g_free);
    g_clear_pointer(&step->answer, g_free);
    g_clear_pointer(&step->result, g_free);
}

static bool check_text(const CrdLessonStep *step, const char *member, const char *text,
                       GError **error)
{
    return crd_check_placeholders(text, &step->scenario, step->view.question.player, error) ||
           crd_json_fail_in(member, text, error);
}

bool crd_lesson_step_check(const CrdLessonStep *step, GError **error)
{
    return check_text(step, "text", step->text, error) &&
           check_text(step, "question", step->question, error) &&
           check_text(step, "answer", step->answer, error) &&
           check_text(step, "result", step->result, error);
}

static bool fail_chart(const char *member, const char *id, const CrdReport *report, GError **error)
{
    g_autoptr(GString) shown = g_string_new(NULL);
    for (guint i = 0; i < report->charts->len; i++)
        g_string_append_printf(shown, "%s%s", i > 0 ? ", " : "", crd_report_chart(report, i)->id);
    return crd_fail(error, _("%s: this view has no chart “%s”. It shows: %s"), member, id,
                    shown->str);
}

static bool check_mark(const CrdMarkId *id, const CrdReport *report, GError **error)
{
    const CrdChart *chart = crd_report_find_chart(report, id->chart.text);
    if (!chart)
        return fail_chart("selected", id->chart.text, report, error);
    if (crd_chart_find_mark(chart, id->key) >= 0)
        return true;
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int i = 0; i < MIN(crd_chart_n_marks(chart), MOST_KEYS_LISTED); i++)
        g_string_append_printf(keys, " “%s”", crd_chart_mark(chart, i)->key);
    if (crd_chart_n_marks(chart) > MOST_KEYS_LISTED)
        g_string_append(keys, " …");
    if (keys->len == 0)
        return crd_fail(error, _("selected: the chart “%s” has no marks here"), chart->id);
    return crd_fail(error, _("selected: the chart “%s” has no mark “%s”. It has:%s"), chart->id,
                    id->key, keys->str);
}

/* Whether the step points at things that its page really shows. The error names the member of the
 * view, and what it could have named. */
static bool check_marks(const CrdLessonStep *step, const CrdCountSetting *setting, GError **error)
{
    CrdView view = step->view;
    const bool points = *view.layout.selected.chart.text || *view.layout.selected.key;
    if (!points && !*view.layout.solo.text)
        return true;
    /* A sample's charts are the same at any size. */
    crd_boards_edit(&view)->sample.size = MIN(crd_boards_options(&view)->sample.size, 1);

    const CrdSide side = {&step->scenario, setting->memo};
    g_autoptr(CrdReport) report = crd_report_new_compared(side, (CrdSide){0}, &view, setting->job);
    if (!report)
        return crd_fail_stopped(error);
    if (*view.layout.solo.text && !crd_report_solo(report))
        return fail_chart("solo", view.layout.solo.text, report, error);
    if (!points)
        return true;
    if (!crd_report_lists_cards(report) && !crd_report_shows_alone(report, CRD_CHART_WORKING))
        return check_mark(&view.layout.selected, report, error);

    /* These two explain a mark of a chart that they hide. */
    view.layout.solo = view.layout.selected.chart;
    g_autoptr(CrdReport) behind = crd_report_new_compared(side, (CrdSide){0}, &view, setting->job);
    return behind ? check_mark(&view.layout.selected, behind, error) : crd_fail_stopped(error);
}

static bool fill_text(const CrdCountSetting *setting, const char *member, const char *text,
                      char **filled, GError **error)
{
    *filled = crd_fill_placeholders(text, setting, error);
    return *filled || crd_json_fail_in(member, text, error);
}

static bool fill_result(const CrdLessonStep *step, const CrdCountSetting *setting,
                        CrdFilledStep *filled, GError **error)
{
    g_autofree char *result =
        *step->result ? g_strdup(step->result) : crd_main_placeholder(step->answer);
    return fill_text(setting, "result", result, &filled->result, error) &&
           crd_count_main_figure(result, setting, &filled->figure, error);
}

CrdFilledStep *crd_lesson_step_fill(const CrdLessonStep *step, CrdMemo *memo, CrdJob *job,
                                    GError **error)
{
    g_autoptr(CrdMemo) own_memo = memo ? NULL : crd_memo_new();
    const CrdCountSetting setting = {&step->scenario, step->view.question.player,
                                     memo ? memo : own_memo, job, &step->view};
    g_autoptr(CrdFilledStep) filled = g_new0(CrdFilledStep, 1);
    mpq_init(filled->figure.value);
    const bool is_filled =
        (check_marks(step, &setting, error) || crd_json_fail_in("view", NULL, error)) &&
        fill_text(&setting, "text", step->text, &filled->text, error) &&
        fill_text(&setting, "question", step->question, &filled->question, error) &&
        fill_text(&setting, "answer", step->answer, &filled->answer, error) &&
        fill_result(step, &setting, filled, error);
    return is_filled ? g_steal_pointer(&filled) : NULL;
}

void crd_filled_step_free(CrdFilledStep *filled)
{
    g_free(filled->text);
    g_free(filled->question);
    g_free(filled->answer);
    g_free(filled->result);
    mpq_clear(filled->figure.value);
    g_free(filled);
}
