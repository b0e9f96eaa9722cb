#include "hit-selection.h"

#include <string.h>

const CrdHitCounts *crd_report_hits(const CrdReport *report, bool later)
{
    return later && report->later_hits ? report->later_hits : report->hits;
}

CrdHitSet crd_hits_selected(const CrdReport *report)
{
    return (CrdHitSet){crd_report_hits(report, report->view.hits.chosen_later),
                       report->view.hits.chosen};
}

static int find_bar(const char *chart, const char *key, bool *later)
{
    CrdHitGroup group;
    return crd_read_hits_chart(chart, &group, later) ? crd_hit_bar_find(group, key) : -1;
}

CrdHitSet crd_hits_of_mark(const CrdReport *report, const CrdMarkId *mark)
{
    bool later = false;
    const int bar = find_bar(mark->chart.text, mark->key, &later);
    return (CrdHitSet){crd_report_hits(report, later), bar < 0 ? 0 : (CrdHitBars)1 << bar};
}

void crd_hits_narrow(const CrdReport *report, CrdHitSet set, CrdRange *range)
{
    double all[CRD_N_COMBOS];
    crd_hits_sum_by_combo(set.counts, ~(CrdHitBars)0, all);
    crd_hits_sum_by_combo(set.counts, set.bars, range->weights);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        range->weights[combo] = all[combo] > 0 ? report->live_hands->by_combo[combo].in_range *
                                                     (range->weights[combo] / all[combo])
                                               : 0;
}

bool crd_hits_press(CrdView *view, CrdDeck deck, const CrdMarkId *mark)
{
    const bool or_better = g_str_has_suffix(mark->key, CRD_OR_BETTER);
    g_autofree char *key = g_strndup(mark->key, strlen(mark->key) - or_better);
    bool later = false;
    const int bar = find_bar(mark->chart.text, key, &later);
    if (bar < 0)
        return false;

    /* Bars of two streets have no union, and a bar and its details would overlap. */
    CrdHitsView *hits = &view->hits;
    const CrdHitBars bit = (CrdHitBars)1 << bar;
    const CrdHitBars family = crd_hit_bar_family(bar);
    const CrdHitBars main_bar = (CrdHitBars)1 << crd_lowest_bit(family);
    if (hits->chosen_later != later)
        hits->chosen = 0;
    hits->chosen_later = later;
    if (or_better)
        hits->chosen |= bit | crd_hit_bars_or_better(bar, deck);
    else
        hits->chosen = (hits->chosen ^ bit) & ~(bit == main_bar ? family & ~bit : main_bar);
    return true;
}
