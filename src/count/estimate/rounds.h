/* Runs an estimate in rounds of pieces, until it is precise enough. A piece has its own random
 * numbers and its sums are whole, so the figures are the same on any number of threads. */
#pragma once

#include "count/parallel.h"
#include "count/precision.h"
#include "count/random.h"

/* A piece ends once it has done so much work, of which one hand drawn is 1. That is about a quarter
 * of a millisecond. */
enum { CRD_WORK_IN_PIECE = 160000 };

static inline CrdRandom crd_piece_random(uint32_t seed, int piece)
{
    return crd_random_start(seed, (uint64_t)piece << 32);
}

typedef struct {
    double seatings;  /* independent ones that gave a deal */
    double shortfall; /* how many times as many are needed; at most 1 when there are enough */
} CrdEstimateState;

typedef struct {
    void (*draw)(void *data, int thread, CrdRandom random);
    /* After so many pieces, with no thread drawing. */
    CrdEstimateState (*review)(void *data, int n_pieces);
    void *data;
} CrdEstimator;

typedef struct {
    CrdPrecision precision;
    bool hurried; /* it stops within a few frames, and is provisional if it has not reached the
                     margin */
    CrdJob *job;
    CrdProvenance provenance; /* is set, but for its seconds */
} CrdEstimateRun;

/* False when the job is stopped. */
bool crd_run_estimate(const CrdEstimator *estimator, CrdEstimateRun *run);
