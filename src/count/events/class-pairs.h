/* Weighs the pairs of two seats' hands that share no card, for each class of the one with each of
 * the other. */
#pragma once

#include "count/events/partition.h"
#include "count/general/wide-seats.h"

/* How the second hand stands against the first. */
typedef enum {
    CRD_SECOND_IS_WEAKER,
    CRD_SECOND_TIES,
    CRD_SECOND_IS_STRONGER,
    CRD_N_COMPARISONS
} CrdComparison;

typedef struct {
    const CrdLineup *lineup;
    const CrdLineupSeat *const *seats; /* two, whose units are at most millionths */
    CrdPartition *classes;             /* of each one's hands */
    const CrdRankedHands *ranked;      /* or NULL, and then the second always counts as weaker */

    /* After crd_weigh_class_pairs, by the first's class, the comparison, and the second's class: */
    const double *weights;
    int row_length;
    GArray *room; /* of double; the caller's to make and to free */
} CrdClassPairs;

void crd_weigh_class_pairs(CrdClassPairs *pairs);

static inline double crd_class_pair_weight(const CrdClassPairs *pairs, int first,
                                           CrdComparison comparison, int second)
{
    return pairs->weights[(first * CRD_N_COMPARISONS + comparison) * pairs->row_length + second];
}
