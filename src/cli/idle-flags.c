#include "cli/idle-flags.h"

#include "notation/scenario-names.h"
#include "report/compare/table-merge.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>

static bool refuse(CrdPageFlag flag, const char *cause, GError **error)
{
    return crd_fail(error, "--%s: %s", crd_page_flag_name(flag), cause);
}

bool crd_check_request(const CrdPageRequest *request, GError **error)
{
    static const CrdPageFlag of_pictures[] = {CRD_FLAG_SIZE, CRD_FLAG_THEME, CRD_FLAG_TITLE};
    for (size_t i = 0; i < G_N_ELEMENTS(of_pictures); i++) {
        if (request->values[of_pictures[i]] && !crd_format_is_picture(request->export.format))
            return refuse(of_pictures[i],
                          _("This is for a picture, so add -o with a .png, .svg or .pdf file"),
                          error);
    }
    if (request->working && g_strcmp0(request->values[CRD_FLAG_CHART], CRD_CHART_WORKING) == 0)
        return crd_fail(error, "--working: %s", _("This chart is the working already"));
    const CrdPageInfo *page = crd_page_info(request->view.question.page);
    const CrdCommand command = {
        &request->scenario, &request->view, request->own_values,
        .names_chart = request->values[CRD_FLAG_BY] || request->values[CRD_FLAG_CHART],
        .names_pinned = request->values[CRD_FLAG_COMPARE] && request->pinned};
    return !page->check_command || page->check_command(&command, error);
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

bool crd_check_shown(const CrdPageRequest *request, const CrdReport *report, const CrdTable *table,
                     GError **error)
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
        return refuse(CRD_FLAG_SELECT,
                      _("Nothing here shows the mark. Add --chart working or --chart cards, or "
                        "write a picture of its chart"),
                      error);
    /* The terminal's table and a picture also have the two headlines. */
    const bool has_headlines = !table || request->export.format == CRD_FORMAT_TABLE;
    if (request->values[CRD_FLAG_COMPARE] && request->pinned && !has_headlines &&
        !crd_table_is_compared(table))
        return refuse(CRD_FLAG_COMPARE, _("This chart’s figures are not compared"), error);
    return true;
}
