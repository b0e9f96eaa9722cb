#include "teach/mark-counts.h"

#include "report/compose.h"
#include "teach/table-counts.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

CrdShare crd_mark_figure(const CrdMark *mark)
{
    if (mark->figure.format && mark->figure.share.whole.value > 0)
        return mark->figure.share;
    /* A mark that is drawn without a figure has it in its description, whose last count is the
     * one under the most conditions. */
    for (int i = mark->n_details; i-- > 0;) {
        if (mark->details[i].datum.format == crd_format_three_ways)
            return mark->details[i].datum.share;
    }
    return mark->share;
}

CrdShare crd_headline_figure(const CrdCaption *caption)
{
    return caption->mean.whole.value > 0 ? caption->mean : caption->share;
}

static bool is_known(CrdCount count)
{
    return count.digits || isfinite(count.value);
}

static bool check_figure(CrdShare share, GError **error)
{
    if (!is_known(share.part) || !is_known(share.whole) || share.whole.value <= 0)
        return crd_fail(error, _("There is no figure there"));
    return (share.part.kind != CRD_COUNT_ESTIMATE && share.whole.kind != CRD_COUNT_ESTIMATE) ||
           crd_fail(error, _("That is an estimate, and a lesson’s figures are exact"));
}

static bool find_share(const char *name, const CrdReport *report, const CrdMarkId *id,
                       CrdShare *share, GError **error)
{
    const CrdChart *chart = crd_report_find_chart(report, id->chart.text);
    const int index = chart ? crd_chart_find_mark(chart, id->key) : -1;
    if (*name && index < 0)
        return crd_fail(error, _("The step’s page does not show “%s”"), name);
    *share = *name ? crd_mark_figure(crd_chart_mark(chart, index))
                   : crd_headline_figure(&report->caption);
    return check_figure(*share, error);
}

bool crd_count_mark(CrdShareTerm term, const char *name, const CrdCountSetting *setting,
                    mpq_t value, GError **error)
{
    const char *slash = strchr(name, '/');
    if (*name && !slash)
        return crd_fail(error, _("“%s” must name a chart and a mark, as in suit/3"), name);
    if (crd_job_stopped(setting->job))
        return crd_fail_stopped(error);
    if (!setting->view)
        return crd_fail(error, _("There is no figure there"));

    g_autofree char *chart = g_strndup(name, slash ? slash - name : 0);
    const CrdMarkId id = crd_mark_id(chart, slash ? slash + 1 : "");
    CrdView view = *setting->view;
    view.concealment = (CrdConcealment){0};
    /* A figure outlasts the choice of another chart to fill the page. */
    if (*name && *view.layout.solo.text)
        view.layout.solo = id.chart;
    g_autoptr(CrdReport) report = crd_report_new_compared(
        (CrdSide){setting->scenario, setting->memo}, (CrdSide){0}, &view, setting->job);
    if (!report)
        return crd_fail_stopped(error);
    CrdShare share = {0};
    if (!find_share(name, report, &id, &share, error))
        return false;
    crd_set_exact(value, term == CRD_SHARE_PART ? share.part : share.whole);
    return true;
}

/* A figure that is only a count, or only a chance, has a whole of 1. */
static bool check_form(CrdShare share, CrdPointedForm form, GError **error)
{
    const bool stands_alone = share.whole.value == 1;
    const bool is_whole = share.part.kind == CRD_COUNT_WHOLE && share.whole.kind == CRD_COUNT_WHOLE;
    if (form != CRD_POINT_COUNT && (share.part.value > share.whole.value || share.part.value < 0))
        return crd_fail(error, _("That figure is no share of a total. Insert it as a count"));
    if (form == CRD_POINT_PERCENT || form == CRD_POINT_ODDS || is_whole)
        return true;
    return (form != CRD_POINT_FRACTION && !(stands_alone && share.part.value <= 1)) ||
           crd_fail(error, _("That figure has no whole numbers. Insert it as a percentage"));
}

char *crd_pointed_placeholder(const CrdMarkId *mark, CrdShare share, CrdPointedForm form,
                              GError **error)
{
    static const char *const words[CRD_N_POINTED_FORMS] = {"part", "whole", "fraction", "percent",
                                                           "odds"};
    if (!check_figure(share, error) || !check_form(share, form, error))
        return NULL;
    g_autofree char *name =
        *mark->chart.text ? g_strconcat(mark->chart.text, "/", mark->key, NULL) : g_strdup("");
    return form <= CRD_POINT_TOTAL
               ? g_strdup_printf("{%s(%s)}", words[form], name)
               : g_strdup_printf("{%s: part(%s) / whole(%s)}", words[form], name, name);
}
