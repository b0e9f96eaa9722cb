/* The kinds of holding on one board, weakest first. */
#pragma once

#include "core/combo.h"
#include "core/strength.h"

/* A holding has two places in an order: before those that it ties with, and after them. */
enum { CRD_BEFORE_TIES, CRD_AFTER_TIES, CRD_N_BOUNDS };

/* In a list by ranks, all the plain flushes are one more entry, which has this for both ranks. */
enum { CRD_FLUSHES = CRD_N_RANKS };

/* In a list of flushes, this is the low rank of the holdings with only one card in the suit. */
enum { CRD_ANY_OFF_SUIT = CRD_N_RANKS };

typedef struct {
    uint8_t high;
    uint8_t low;
} CrdRankPair;

typedef struct {
    CrdStrength strength;
    CrdRankPair ranks;
} CrdRatedPair;

typedef struct {
    int length;
    CrdRatedPair entries[CRD_N_RANK_PAIRS + 1];
} CrdStrengthList;

/* All the pairs of ranks, as if they made no flush. Without a `board`, they all tie. */
void crd_strength_list_by_ranks(CrdStrengthList *list, const CrdRankCounts *board, CrdDeck deck);

/* The holdings with a flush better than the board's own, which has three or more ranks in the suit.
 */
void crd_strength_list_flushes(CrdStrengthList *list, CrdRankSet board, CrdDeck deck);

/* The index after the last entry that ties with this one. */
static inline int crd_strength_list_ties_end(const CrdStrengthList *list, int index)
{
    int end = index + 1;
    while (end < list->length && list->entries[end].strength == list->entries[index].strength)
        end++;
    return end;
}

/* The index of the first. */
static inline int crd_strength_list_ties_start(const CrdStrengthList *list, int index)
{
    int start = index;
    while (start > 0 && list->entries[start - 1].strength == list->entries[index].strength)
        start--;
    return start;
}
