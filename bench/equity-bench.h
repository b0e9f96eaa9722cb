/* The cases of the equity benchmark. Each is measured once in a process. */
#pragma once

#include "fresh-runs.h"
#include "scenarios.h"

typedef struct {
    const char *name;
    Timing (*measure)(const CrdScenario *scenario);
    ScenarioText text;          /* a range left out is all combos, at seeded weights */
    char *(*make_filter)(void); /* may be NULL */
    double target_ratio;        /* to the peer; 0 for a case that the peer does not run */
    double target_ms;           /* 0 for none */
} EquityCase;

/* It ends with a case without a name. */
extern const EquityCase equity_cases[];

Timing measure_equity_case(const EquityCase *equity_case);
