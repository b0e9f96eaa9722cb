#include "app/page/page-controls.h"
#include "pages/equity/equity-charts.h"

static bool has_working(GMenu *menu, const CrdMarkId *mark, const CrdSubject *subject)
{
    return *mark->key && (g_str_equal(mark->chart.text, CRD_CHART_NEXT_CARD) ||
                          g_str_equal(mark->chart.text, CRD_CHART_SEATS) ||
                          g_str_equal(mark->chart.text, CRD_CHART_SHOWDOWN));
}

const CrdPageControls crd_equity_controls = {.add_mark_items = has_working};
