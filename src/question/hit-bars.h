/* The bars of the Hits page. Each is a test on an outcome, so any set of them has a union. */
#pragma once

#include "count/hits/hit-count.h"
#include "question/view.h"

typedef enum { CRD_HITS_MADE, CRD_HITS_CATEGORY, CRD_HITS_DRAW, CRD_N_HIT_GROUPS } CrdHitGroup;

typedef struct {
    const char *name;
    const char *label; /* to translate */
    CrdHitGroup group;
    int value; /* a CrdMade, a CrdCategory or a CrdDraw */
    /* What a detail adds to the bar above it: a CrdGrade, or a number of hole cards. 0 for a main
     * bar. */
    int detail;
} CrdHitBar;

/* A bit for each bar. */
typedef uint64_t CrdHitBars;

enum { CRD_MOST_HIT_BARS = 64 };

const CrdHitBar *crd_hit_bar(int bar);

/* The group's bars from the best down, details included. Returns how many. */
int crd_hit_bars_in_order(CrdHitGroup group, CrdDeck deck, int bars[static CRD_MOST_HIT_BARS]);

/* A main bar with its details. */
CrdHitBars crd_hit_bar_family(int bar);

/* The main bar and those above it; none for a bar that stands outside any order. */
CrdHitBars crd_hit_bars_or_better(int bar, CrdDeck deck);

/* "Top pair", or for a detail "Top pair: top kicker". */
char *crd_hit_bar_in_words(int bar);
/* "Top pair or better, Flush draw" */
char *crd_hit_bars_in_words(CrdHitBars bars, CrdDeck deck);

/* −1 if the group has no bar of that name. */
int crd_hit_bar_find(CrdHitGroup group, const char *name);

/* Whether any of them does. */
bool crd_hit_bars_pass(CrdHitBars bars, CrdOutcome outcome);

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
