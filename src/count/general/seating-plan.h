/* How to count the ways to seat a lineup on one board: the narrow seats take each of their hands in
 * turn, and around those the widest two or three are counted together. */
#pragma once

#include "count/general/lineup.h"

enum { CRD_MOST_WIDE_SEATS = 3 };

typedef struct {
    int n_narrow;
    const CrdLineupSeat *narrow[CRD_MAX_SEATS];     /* the narrowest first */
    int n_wide;                                     /* none, two or three */
    const CrdLineupSeat *wide[CRD_MOST_WIDE_SEATS]; /* the same, but that in view before all */
    CrdUnits units;                                 /* the largest kind among the wide ones */
    double nanoseconds; /* for the wide ones, around one seating of the narrow ones */
} CrdSeatingPlan;

/* The cheapest, for the lineup's seats other than `left_out`. */
CrdSeatingPlan crd_plan_seating(const CrdLineup *lineup, CrdSeatSet left_out);

/* For one board, if no two hands of the narrow seats clashed. */
double crd_plan_most_nanoseconds(const CrdSeatingPlan *plan);
