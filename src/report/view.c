#include "view.h"

CrdView crd_view_default(CrdPage page)
{
    return (CrdView){
        .page = page,
        .player = CRD_OPPONENT,
        .histograms = 1U << CRD_DIM_PAIRING | 1U << CRD_DIM_SUIT | 1U << CRD_DIM_STRAIGHT,
        .three_way = true,
        .with_ranges = true,
    };
}

bool crd_view_equal(const CrdView *a, const CrdView *b)
{
    return a->page == b->page && a->player == b->player && a->histograms == b->histograms &&
           a->three_way == b->three_way && a->with_ranges == b->with_ranges &&
           crd_mark_id_is(&a->selected, b->selected.chart.text, b->selected.key) &&
           g_str_equal(a->solo.text, b->solo.text) && a->first_listed == b->first_listed;
}

CrdChartId crd_chart_id(const char *text)
{
    CrdChartId id = {0};
    g_strlcpy(id.text, text, sizeof id.text);
    return id;
}

CrdMarkId crd_mark_id(const char *chart, const char *key)
{
    CrdMarkId id = {.chart = crd_chart_id(chart)};
    g_strlcpy(id.key, key, sizeof id.key);
    return id;
}

bool crd_mark_id_is(const CrdMarkId *id, const char *chart, const char *key)
{
    return g_str_equal(id->chart.text, chart) && g_str_equal(id->key, key);
}
