/* A suite times one kind of count, by the engine and by the plain enumerator, on a few cases. */
#pragma once

#include "scenarios.h"

typedef struct {
    const char *name;
    ScenarioText text;
    char *(*make_filter)(void); /* for a filter too long to write out; may be NULL */
} BenchCase;

typedef struct {
    const char *name;
    const char *title;
    double target_ms;
    double target_ratio;
    /* Each returns a digest of its counts, and the two must agree. */
    double (*fast)(const CrdScenario *scenario);
    double (*plain)(const CrdScenario *scenario);
    const BenchCase *cases;
    int n_cases;
} BenchSuite;

extern const BenchSuite bench_boards;
