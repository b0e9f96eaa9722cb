/* The rows of Hits. Each is a test on an outcome, so any set of them has a union. */
#pragma once

#include "core/combo.h"
#include "core/outcome.h"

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

/* −1 if the group has no bar of that name. */
int crd_hit_bar_find(CrdHitGroup group, const char *name);

/* Whether any of them does. */
bool crd_hit_bars_pass(CrdHitBars bars, CrdOutcome outcome);
/* All the bars that each combo makes on a board; none if the deck and the board rule it out. */
void crd_hit_bars_by_combo(CrdCardSet board, CrdDeck deck, CrdHitBars made[static CRD_N_COMBOS]);
