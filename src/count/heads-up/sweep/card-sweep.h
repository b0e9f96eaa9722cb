/* Your equity by next card, from a sweep of every board that is left, on all cores. */
#pragma once

#include "count/job.h"
#include "count/showdown.h"

/* Adds to the figures by card, for two seats. False when the job is stopped. */
bool crd_sweep_next_cards(const CrdScenario *scenario, CrdEquityCounts *counts, CrdJob *job);
