/* The model of what the general count costs. It looks at the question alone, never at a clock. */
#pragma once

#include "count/general/lineup.h"

/* On the two cores of the machine in docs/performance.md. Below `enough`, it may be too high. */
double crd_exact_seconds(const CrdLineup *lineup, double enough);
