#include "report/report-table.h"

#include "report/compare/comparison.h"
#include "report/compare/table-merge.h"

static CrdTable *tabulate_chart(const CrdReport *report, const CrdChart *chart)
{
    return chart->tabulate ? chart->tabulate(report, chart)
                           : crd_page_info(report->view.question.page)->tabulate(report, chart->by);
}

CrdTable *crd_report_tabulate_by(const CrdReport *report, const char *by)
{
    const CrdPageInfo *page = crd_page_info(report->view.question.page);
    CrdTable *table = page->tabulate(report, by);
    return report->caption.contrast.question
               ? crd_tables_compare(table, page->tabulate(report->pinned, by), true)
               : table;
}

const CrdReport *crd_report_behind(const CrdReport *report, const CrdChart *chart)
{
    chart = chart ? chart : crd_report_solo(report);
    return chart && chart->pinned_only ? report->pinned : report;
}

CrdTable *crd_report_tabulate(const CrdReport *report, const CrdChart *chart)
{
    chart = chart ? chart : crd_report_solo(report);
    if (!chart)
        return crd_report_tabulate_by(report, report->by);
    CrdTable *table = tabulate_chart(crd_report_behind(report, chart), chart);
    if (!chart->compared)
        return table;
    return crd_tables_compare(
        table, tabulate_chart(report->pinned, crd_pinned_chart(report, chart)), !chart->excerpt_of);
}
