/* The Ask page: where its charts stand. */
#include "pages/ask/ask-options.h"
#include "report/report.h"

#include <glib/gi18n.h>

static void compose(CrdReport *report)
{
    report->caption = crd_caption_new(report, "", CRD_MEASURE_NONE, (CrdShare){0});
    report->caption.figure = "–";
    report->caption.headline = _("Nothing is asked yet");
    CrdChart *chart = crd_chart_new("unasked", CRD_CHART_KIND_BARS, _("Ask anything"));
    chart->empty = _("Choose an event above, or open one of the examples.");
    crd_report_add_chart(report, chart, (CrdPlace){.width = 1});
}

static CrdTable *tabulate(const CrdReport *report, const char *by)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "count");
    return table;
}

const CrdPageInfo crd_ask_page = {
    .name = "ask",
    .title = N_("Ask"),
    .options = &crd_ask_options_info,
    .compose = compose,
    .tabulate = tabulate,
};
