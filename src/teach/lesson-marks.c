#include "teach/lesson-marks.h"

#include "pages/boards/boards-options.h"
#include "platform/fault.h"
#include "report/compose.h"
#include "report/report.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>

enum { MOST_KEYS_LISTED = 13 };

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

bool crd_lesson_step_check_marks(const CrdLessonStep *step, CrdMemo *memo, CrdJob *job,
                                 GError **error)
{
    CrdView view = step->view;
    const bool points = *view.layout.selected.chart.text || *view.layout.selected.key;
    if (!points && !*view.layout.solo.text)
        return true;
    crd_boards_edit(&view)->sample.size =
        MIN(crd_boards_options(&view)->sample.size, 1); /* its charts are the same at any size */

    g_autoptr(CrdReport) report =
        crd_report_new_compared((CrdSide){&step->scenario, memo}, (CrdSide){0}, &view, job);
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
    g_autoptr(CrdReport) behind =
        crd_report_new_compared((CrdSide){&step->scenario, memo}, (CrdSide){0}, &view, job);
    return behind ? check_mark(&view.layout.selected, behind, error) : crd_fail_stopped(error);
}
