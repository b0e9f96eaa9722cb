/* Cuts an exact count into pieces for the threads: runs of groups, or slices of one group. */
#pragma once

#include "count/general/seating-plan.h"

/* Several threads can share a board, each taking some hands of the last narrow seat. */
typedef struct {
    int index;
    int n_slices;
} CrdBoardSlice;

typedef struct {
    int n_pieces;
    int n_groups;
    int groups_in_piece;
    int n_slices;
} CrdPieces;

typedef struct {
    int first_group;
    int end_group;
    CrdBoardSlice slice;
} CrdPiece;

static inline CrdPieces crd_cut_into_pieces(int n_groups, const CrdSeatingPlan *plan)
{
    /* So many keep all cores busy and the progress moving. */
    const int enough = 256;
    /* Each slice rates the board again, so a quick board is not worth cutting. */
    const double least_nanoseconds = 2e5;
    const double most_slices = plan->n_narrow == 0
                                   ? 1
                                   : MIN(plan->narrow[plan->n_narrow - 1]->n_hands,
                                         crd_plan_most_nanoseconds(plan) / least_nanoseconds);
    const int n_slices = MAX(1, (int)MIN(most_slices, (double)enough / n_groups));
    const int groups_in_piece = MAX(1, n_groups / enough);
    return (CrdPieces){(n_groups + groups_in_piece - 1) / groups_in_piece * n_slices, n_groups,
                       groups_in_piece, n_slices};
}

static inline CrdPiece crd_piece(const CrdPieces *pieces, int number)
{
    const int first = number / pieces->n_slices * pieces->groups_in_piece;
    return (CrdPiece){first,
                      MIN(first + pieces->groups_in_piece, pieces->n_groups),
                      {number % pieces->n_slices, pieces->n_slices}};
}
