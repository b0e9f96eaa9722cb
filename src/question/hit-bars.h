/* The bars of the Hits page: their words, their sums and their charts. */
#pragma once

#include "core/hit-bar.h"
#include "count/hits/hit-count.h"
#include "question/view.h"

/* "Top pair", or for a detail "Top pair: top kicker". */
char *crd_hit_bar_in_words(int bar);
/* "Top pair or better, Flush draw" */
char *crd_hit_bars_in_words(CrdHitBars bars, CrdDeck deck);

/* The deals that pass any of the bars, from one number for each of the counts' outcomes. */
double crd_hits_sum(const CrdHitCounts *counts, const double *by_outcome, CrdHitBars bars);

/* The same for every combo. */
void crd_hits_sum_by_combo(const CrdHitCounts *counts, CrdHitBars bars,
                           double sums[static CRD_N_COMBOS]);

/* A chart of bars is named for its group, with "-later" on the later street. */
CrdChartId crd_hits_chart_id(CrdHitGroup group, bool later);
bool crd_read_hits_chart(const char *id, CrdHitGroup *group, bool *later);
bool crd_read_hit_group(const char *text, CrdHitGroup *group, GError **error);
const char *crd_hit_group_name(CrdHitGroup group);
