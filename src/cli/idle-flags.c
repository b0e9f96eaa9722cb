#include "cli/idle-flags.h"

#include "notation/scenario-names.h"
#include "pages/boards/sample-page.h"
#include "question/hit-bars.h"
#include "report/compare/table-merge.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>

static bool refuse(CrdPageFlag flag, const char *cause, GError **error)
{
    return crd_fail(error, "--%s: %s", crd_page_flag_name(flag), cause);
}

static bool is_solo(const CrdView *view, const char *chart)
{
    return g_str_equal(view->solo.text, chart);
}

/* The charts that are about the selected mark, or else about the headline. */
static bool solo_explains(const CrdView *view)
{
    return is_solo(view, CRD_CHART_WORKING) || is_solo(view, CRD_CHART_CARDS) ||
           g_str_has_prefix(view->solo.text, CRD_FACTOR_LIST_PREFIX);
}

static bool check_hits(const CrdPageRequest *request, GError **error)
{
    const CrdView *view = &request->view;
    const bool deals_on = request->values[CRD_FLAG_TO] != NULL;
    CrdHitGroup group = CRD_HITS_MADE;
    bool later = false;
    const char *chart = solo_explains(view) ? view->selected.chart.text : view->solo.text;
    const bool has_bars = crd_read_hits_chart(chart, &group, &later);
    const CrdStreet street = later || deals_on ? view->hits.to : request->scenario.street;
    const bool is_asked =
        deals_on || request->values[CRD_FLAG_BY] || request->values[CRD_FLAG_CHART];
    if (is_asked && has_bars && group == CRD_HITS_DRAW && street == CRD_RIVER)
        return crd_fail(error, _("There are no draws on the river, since no card is to come. Count "
                                 "them on the flop or the turn, or use --by made for what they "
                                 "become"));
    if (!deals_on || (has_bars && later) || !*chart)
        return true;
    if (!has_bars)
        return refuse(CRD_FLAG_TO, _("This chart does not look at a later street"), error);
    return crd_fail(error, _("--to: the chart “%s” stays on the %s. That of the %s is “%s”"), chart,
                    crd_street_name(request->scenario.street), crd_street_name(street),
                    crd_hits_chart_id(group, true).text);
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
    if (!crd_view_shows_sample(&request->view) || is_solo(&request->view, CRD_CHART_GRID)) {
        for (CrdPageFlag flag = CRD_FLAG_SAMPLE; flag <= CRD_FLAG_SEED; flag++) {
            if (request->values[flag])
                return refuse(flag, _("This chart does not show a sample"), error);
        }
    }
    if (request->working && g_strcmp0(request->values[CRD_FLAG_CHART], CRD_CHART_WORKING) == 0)
        return crd_fail(error, "--working: %s", _("This chart is the working already"));
    return request->view.page != CRD_PAGE_HITS || check_hits(request, error);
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
    if (request->values[CRD_FLAG_SELECT] && !solo_explains(view) && !draws_working &&
        (table || !draws(report, view->selected.chart.text)))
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
