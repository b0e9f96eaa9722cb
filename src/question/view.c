#include "question/view.h"

#include <string.h>

CrdView crd_view_default(CrdPage page)
{
    return (CrdView){
        .page = page,
        .player = CRD_OPPONENT,
        .histograms = CRD_THREE_WAY,
        .three_way = true,
        .with_ranges = true,
        .working = true,
        .hits.to = CRD_FLOP,
        .choice = {CRD_N_CARDS, CRD_BOARD_CARDS, false},
        .sample.seed = 1,
    };
}

static bool same_concealment(const CrdConcealment *a, const CrdConcealment *b)
{
    return a->on == b->on && a->headline_revealed == b->headline_revealed &&
           a->n_revealed == b->n_revealed &&
           memcmp(a->revealed, b->revealed, sizeof a->revealed) == 0;
}

bool crd_view_equal(const CrdView *a, const CrdView *b)
{
    const bool same_charts = a->histograms == b->histograms && a->three_way == b->three_way &&
                             a->with_ranges == b->with_ranges && a->working == b->working &&
                             a->working_column == b->working_column;
    const bool same_choice = a->choice.n == b->choice.n && a->choice.k == b->choice.k &&
                             a->choice.ordered == b->choice.ordered;
    const bool same_sample = a->sample.shown == b->sample.shown &&
                             a->sample.seed == b->sample.seed && a->sample.size == b->sample.size;
    const bool same_hits = a->hits.to == b->hits.to && a->hits.categories == b->hits.categories &&
                           a->hits.chosen == b->hits.chosen &&
                           a->hits.chosen_later == b->hits.chosen_later;
    return a->page == b->page && same_hits &&
           crd_mark_id_is(&a->pointed, b->pointed.chart.text, b->pointed.key) &&
           a->player == b->player && same_charts && same_choice && same_sample &&
           same_concealment(&a->concealment, &b->concealment) &&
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
