/* Samples random boards under a scenario, and tallies them. A seed and a size name one sample,
 * whatever was drawn before. */
#pragma once

#include "count/boards/board-count.h"

enum { CRD_LARGEST_SAMPLE = 1000000000, CRD_LAST_BOARDS = 5 };
_Static_assert(CRD_LARGEST_SAMPLE <= INT32_MAX, "a step of the history holds any size");

typedef enum {
    CRD_DRAW_UNIFORMLY,
    CRD_DRAW_BY_DEALS, /* in proportion to the holdings that fit around the board */
} CrdDrawing;

typedef struct {
    CrdStagedCards cards;
    bool matches;
} CrdSampledBoard;

/* The tallies after the first `size` boards. */
typedef struct {
    int32_t size;
    int32_t matching;
    int32_t bars[CRD_N_DIMENSIONS][CRD_MOST_VALUES]; /* whether they match or not */
} CrdSampleStep;

/* Immutable, in an atomic box. */
typedef struct {
    uint32_t seed;
    int64_t size; /* 0, whatever was asked for, when no board can be dealt */
    CrdBoardCounts *counts;
    int n_last;
    CrdSampledBoard last[CRD_LAST_BOARDS]; /* the newest first */
    /* Of CrdSampleStep: every size to 100, then those with two leading digits, and `size`. */
    GArray *history;
} CrdSample;

typedef struct CrdSampler CrdSampler;

CrdSampler *crd_sampler_new(const CrdScenario *scenario, CrdDrawing drawing);
void crd_sampler_free(CrdSampler *sampler);

/* Draws only the boards that it lacks. NULL when the job is stopped, and what was drawn is kept.
 * `size` is cut to CRD_LARGEST_SAMPLE. */
CrdSample *crd_sampler_take(CrdSampler *sampler, uint32_t seed, int64_t size, CrdJob *job);
void crd_sample_unref(CrdSample *sample);

/* A seed's boards, cut into samples of one size, and what to count in each. */
typedef struct {
    uint32_t seed;
    int each;
    CrdCell cell; /* a board counts if it lies in here and matches the filter */
} CrdRepetition;

/* An array of int: the count of each of the first `n_samples`, whose boards crd_sampler_take has
 * drawn. NULL when the job is stopped. */
GArray *crd_sampler_repeat(CrdSampler *sampler, const CrdRepetition *repetition, int n_samples,
                           CrdJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdSampler, crd_sampler_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdSample, crd_sample_unref)
