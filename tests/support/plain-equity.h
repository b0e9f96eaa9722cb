/* Equity, counted by showing down every two holdings on every board. */
#pragma once

#include "count/heads-up/methods.h"

/* It always fills `by_card`. Free the result with g_free. */
CrdEquityCounts *plain_count_equity(const CrdScenario *scenario);
