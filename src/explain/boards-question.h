/* What a working of boards is about, and the pieces that all its routes share. */
#pragma once

#include "explain/working-builder.h"

/* A sum over the cards left that is longer than this no longer teaches. */
enum { CRD_MOST_TERMS = 12 };

/* Sets of dimensions, as crd_test_reads gives them. */
enum {
    CRD_READS_PAIRING = 1 << CRD_DIM_PAIRING,
    CRD_READS_STRAIGHT = 1 << CRD_DIM_STRAIGHT,
    CRD_READS_HIGH = 1 << CRD_DIM_HIGH,
    CRD_READS_NUTS = 1 << CRD_DIM_NUTS,
    CRD_READS_LOW = 1 << CRD_DIM_LOW,
    CRD_READS_HAND = 1 << CRD_DIM_HAND,
    CRD_READS_SUITS = 1 << CRD_DIM_SUIT | 1 << CRD_DIM_SUIT_PATTERN,
    CRD_READS_RANK_SET = CRD_READS_STRAIGHT | CRD_READS_HIGH | CRD_READS_LOW,
    CRD_READS_RANKS = CRD_READS_PAIRING | CRD_READS_RANK_SET,
    /* The formulas know these. A count that reads anything else is shown in enumerated parts. */
    CRD_READS_WITH_FORMULAS = CRD_READS_RANKS | CRD_READS_SUITS | CRD_READS_NUTS | CRD_READS_HAND,
};

/* The boards of a scenario that lie in a cell and pass the filter. */
typedef struct {
    CrdScenario scenario; /* borrows the filter and the ranges */
    CrdCell cell;
    CrdDimensionSet reads; /* what the cell and the filter look at */
    CrdCardSet unseen;
    int to_come; /* cards that the board still lacks */
} CrdBoardsQuestion;

CrdBoardsQuestion crd_question_of(const CrdScenario *scenario, const CrdCell *cell);
/* The same question with no card known. */
CrdBoardsQuestion crd_question_afresh(const CrdBoardsQuestion *question);
bool crd_question_is_fresh(const CrdBoardsQuestion *question);
bool crd_question_reads_only(const CrdBoardsQuestion *question, CrdDimensionSet dimensions);
/* Only for a question whose filter names no card or suit. */
bool crd_question_admits(const CrdBoardsQuestion *question, const CrdTexture *texture);
/* The values that pass, for a question that reads this dimension alone. */
CrdValueSet crd_question_values(const CrdBoardsQuestion *question, CrdDimension dimension);

/* The first that has more than one of the values that are present. */
CrdDimension crd_first_dividing_dimension(const CrdValueSet present[static CRD_N_DIMENSIONS]);

/* "one pair", "suits split 3-1-1" */
char *crd_one_value_in_words(CrdDimension dimension, int value);
/* "2 of 3 cards left, each", for so many `times` a rank or a suit */
char *crd_cards_left_in_words(int taken, int left, int times);

/* Ranks with repeats: a hexadecimal digit for each, one more than the rank, the last one lowest. */
typedef uint32_t CrdRankList;

static inline CrdRankList crd_rank_list_append(CrdRankList list, CrdRank rank)
{
    return list << 4 | (rank + 1);
}

CrdName crd_rank_set_name(CrdRankSet ranks);  /* K83 */
CrdName crd_rank_list_name(CrdRankList list); /* KK83 */

/* A factor that is the number of `sets`, an array of CrdRankSet, and opens to show them. */
void crd_term_add_rank_sets(CrdTerm *term, const GArray *sets, const char *words);
