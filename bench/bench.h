/* A suite times one kind of count, by the engine and by the plain enumerator, on a few cases. */
#pragma once

#include "plain-count.h"
#include "scenarios.h"

typedef struct {
    const char *name;
    ScenarioText text;
    char *(*make_filter)(void); /* for a filter too long to write out; may be NULL */
} BenchCase;

typedef struct {
    const char *name;
    const char *title;
    int n_ranges; /* of all 1,326 combos, at seeded weights: the opponent's, and then yours */
    double target_ms;
    double target_ratio; /* 0 when only the time has a target */
    /* Each returns a digest of its counts, and the two must agree. */
    double (*fast)(const CrdScenario *scenario);
    double (*plain)(const CrdScenario *scenario);
    const BenchCase *cases;
    int n_cases;
} BenchSuite;

extern const BenchSuite bench_boards;
extern const BenchSuite bench_one_range;
extern const BenchSuite bench_two_ranges;
extern const BenchSuite bench_hands;
extern const BenchSuite bench_hits_known;
extern const BenchSuite bench_hits_runout;
extern const BenchSuite bench_hits_flops;
extern const BenchSuite bench_hits_by_board;
extern const BenchSuite bench_hits_rivers;
extern const BenchSuite bench_working;
extern const BenchSuite bench_sample;
extern const BenchSuite bench_sample_ranges;

/* Trying every pair of holdings on every board is too slow to time. This goes once over the combos
 * instead, and takes the pairs that share a card from all pairs. It needs both seats to list the
 * same combos, as full ranges do. */
double weigh_by_cards(const PlainTable *table, CrdCardSet board);

double digest_histograms(const PlainHistograms *histograms);
double digest_counts(const CrdBoardCounts *counts);

/* Each is as long as a filter may be. */
char *card_pairs_filter(void);
char *mixed_filter(void);
char *nested_filter(void);
char *cards_and_suits_filter(void);
