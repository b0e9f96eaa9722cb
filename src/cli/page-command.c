#include "charts/export.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/page-request.h"
#include "cli/progress.h"
#include "notation/text.h"
#include "report/compare/table-merge.h"
#include "report/compose.h"
#include "report/pot/pot-chart.h"
#include "report/report-table.h"
#include "report/working-chart.h"
#include "words/notices.h"

#include <glib/gi18n.h>

/* Without such a chart the report is the whole page, so its charts are the choices. */
static bool check_chart(const CrdReport *report, const char *name, GError **error)
{
    if (!name || !*name || crd_report_solo(report))
        return true;
    if (g_str_equal(name, CRD_CHART_POT))
        return crd_fail(error,
                        _("--chart: pot odds are for equity and hits, with --pot and --bet"));
    g_autoptr(GString) choices = g_string_new(CRD_CHART_GRID ", " CRD_CHART_CARDS);
    for (guint i = 0; i < report->charts->len; i++)
        g_string_append_printf(choices, ", %s", crd_report_chart(report, i)->id);
    g_autofree char *excerpt = crd_text_excerpt_all(name);
    return crd_fail(error, _("--chart: this page has no chart “%s”. It shows: %s"), excerpt,
                    choices->str);
}

/* A chart that fills the page hides the selected mark, so it is looked for on the whole page. */
static bool check_selection(const CrdPageRequest *request, CrdMemo *memo, CrdJob *job,
                            GError **error)
{
    const CrdMarkId *mark = &request->view.layout.selected;
    if (!request->values[CRD_FLAG_SELECT])
        return true;
    CrdView view = request->view;
    view.layout.solo = mark->chart;
    g_autoptr(CrdReport) report =
        crd_report_new_compared((CrdSide){&request->scenario, memo}, (CrdSide){0}, &view, job);
    const CrdChart *chart = crd_report_find_chart(report, mark->chart.text);
    g_autofree char *excerpt = crd_text_excerpt_all(request->values[CRD_FLAG_SELECT]);
    /* Without a deal there is no mark, and the cause is what to report. */
    return report->fault || (chart && crd_chart_find_mark(chart, mark->key) >= 0) ||
           crd_fail(error, _("--select: this page has no mark “%s”"), excerpt);
}

static bool draws(const CrdReport *report, const char *chart)
{
    const CrdChart *found = crd_report_find_chart(report, chart);
    return found && g_ptr_array_find(report->charts, found, NULL);
}

static bool has_working_column(const CrdTable *table)
{
    for (int i = 0; i < crd_table_n_columns(table); i++) {
        if (g_str_equal(crd_table_column(table, i)->name, "working"))
            return true;
    }
    return false;
}

/* Refuses a flag that would do nothing to the output that the other flags chose. `table` is what
 * will be written, or NULL for a picture. */
static bool check_shown(const CrdPageRequest *request, const CrdReport *report,
                        const CrdTable *table, GError **error)
{
    const CrdView *view = &report->view;
    const bool draws_working = !table && draws(report, CRD_CHART_WORKING);
    if (request->working && !(table ? has_working_column(table) : draws_working))
        return crd_fail(error, "--working: %s",
                        table ? _("These figures have no column for the working")
                              : _("This picture has no working. A single chart has it for the mark "
                                  "that --select names, and a sample has none"));
    if (request->values[CRD_FLAG_SELECT] && !crd_solo_explains(view) && !draws_working &&
        (table || !draws(report, view->layout.selected.chart.text)))
        return crd_fail(error, "--select: %s",
                        _("Nothing here shows the mark. Add --chart working or --chart cards, or "
                          "write a picture of its chart"));
    /* The terminal's table and a picture also have the two headlines. */
    const bool has_headlines = !table || request->export.format == CRD_FORMAT_TABLE;
    if (request->values[CRD_FLAG_COMPARE] && request->pinned && !has_headlines &&
        !crd_table_is_compared(table))
        return crd_fail(error, "--compare: %s", _("This chart’s figures are not compared"));
    return true;
}

static GBytes *render(const CrdPageRequest *request, const CrdReport *report, GError **error)
{
    if (crd_format_is_picture(request->export.format))
        return check_shown(request, report, NULL, error)
                   ? crd_export(report, NULL, &request->export, error)
                   : NULL;
    const char *by = request->values[CRD_FLAG_CHART] ? NULL : request->values[CRD_FLAG_BY];
    g_autoptr(CrdTable) table =
        by ? crd_report_tabulate_by(report, by) : crd_report_tabulate(report, NULL);
    return check_shown(request, report, table, error)
               ? crd_export_table(by ? report : crd_report_behind(report, NULL), table,
                                  request->export.format)
               : NULL;
}

/* NULL if the selected mark is not on the page. */
static CrdReport *count(const CrdPageRequest *request, GError **error)
{
    CrdJob job = {0};
    G_GNUC_UNUSED g_autoptr(CrdProgress) progress =
        request->view.question.precision.method == CRD_METHOD_EXACT ? crd_progress_start(&job)
                                                                    : NULL;
    g_autoptr(CrdMemo) memo = crd_memo_new();
    if (!check_selection(request, memo, &job, error))
        return NULL;
    g_autoptr(CrdMemo) pinned_memo = crd_memo_new();
    return crd_report_new_compared((CrdSide){&request->scenario, memo},
                                   (CrdSide){request->pinned, pinned_memo}, &request->view, &job);
}

static bool check_answered(const CrdReport *report, GError **error)
{
    if (!report || !report->fault)
        return true;
    if (report->provenance.verdict == CRD_VERDICT_ANSWERED)
        return crd_fail(error,
                        report->present ? _("The pinned scenario has no possible deal. %s")
                                        : _("There is no possible deal. %s"),
                        report->fault);
    crd_fail(error,
             report->provenance.verdict == CRD_VERDICT_TOO_LONG
                 ? _("%s. For an estimate, give --method estimate")
                 : "%s",
             report->fault);
    if (report->present)
        g_prefix_error(error, _("The pinned scenario has no answer. "));
    return false;
}

/* Takes the notice, which may be NULL. */
static void tell(const CrdReport *about, char *notice)
{
    g_autofree char *owned = notice;
    g_autofree char *pinned =
        notice && about->present ? g_strdup_printf(_("Pinned: %s"), notice) : NULL;
    if (owned)
        crd_output_notice(pinned ? pinned : owned);
}

static void tell_notices(const CrdPageRequest *request, const CrdReport *report)
{
    crd_output_notices(request->scenario_flags.notices);
    g_autoptr(GArray) notices = crd_scenario_notices(&request->scenario);
    for (guint i = 0; i < notices->len; i++)
        crd_output_notice(g_array_index(notices, CrdNotice, i).text);
    const CrdPrecision precision = request->view.question.precision;
    tell(report, crd_set_aside_notice(&request->scenario));
    tell(report, g_strdup(report->notice));
    tell(report, crd_estimate_notice(&report->provenance, precision));
    if (report->pinned && report->pinned->present) {
        tell(report->pinned, crd_set_aside_notice(request->pinned));
        tell(report->pinned, g_strdup(report->pinned->notice));
        tell(report->pinned, crd_estimate_notice(&report->pinned->provenance, precision));
    }
    if (report->has_other_estimates && report->provenance.kind != CRD_COUNT_ESTIMATE)
        crd_output_notice(_("Some of these figures are estimates. They have a margin."));
}

bool crd_run_page_command(CrdPage page, GStrv *arguments, GError **error)
{
    g_auto(CrdPageRequest) request = {0};
    if (!crd_page_request_read(&request, page, arguments, error))
        return false;
    g_autoptr(CrdReport) report = count(&request, error);
    if (!report || !check_answered(report, error) || !check_answered(report->pinned, error) ||
        !check_chart(report, request.values[CRD_FLAG_CHART], error))
        return false;
    g_autoptr(GBytes) bytes = render(&request, report, error);
    if (!bytes)
        return false;
    tell_notices(&request, report);
    return crd_output(request.values[CRD_FLAG_OUTPUT], bytes, error);
}
