/* What a seat gets of one deal. */
#pragma once

#include "core/scenario.h"
#include "count/vector.h"

/* A pot has so many parts, which any number of seats can share. */
enum { CRD_PARTS_IN_POT = 2520, CRD_N_SEAT_SETS = 1 << CRD_MAX_SEATS };
_Static_assert(CRD_MAX_SEATS == 10, "2520 is the least multiple of 1 to 10");

/* The lanes of a seat's figures. The parts are those of shared pots only. */
enum { CRD_LANE_WINS, CRD_LANE_TIES, CRD_LANE_PARTS, CRD_LANE_DEALS, CRD_N_LANES };

/* For a seat that is one of so many winners, or with 0 for one that is not. */
static const CrdF64x4 crd_pot_shares[CRD_MAX_SEATS + 1] = {
    {0, 0, 0, 1},   {1, 0, 0, 1},   {0, 1, 1260, 1}, {0, 1, 840, 1}, {0, 1, 630, 1}, {0, 1, 504, 1},
    {0, 1, 420, 1}, {0, 1, 360, 1}, {0, 1, 315, 1},  {0, 1, 280, 1}, {0, 1, 252, 1},
};
