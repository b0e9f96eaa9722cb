/* The model of what the general count costs. It looks at the question alone, never at a clock. */
#pragma once

#include "count/general/seating-plan.h"

/* On the two cores of the machine in docs/performance.md. Below `enough`, it may be too high. */
double crd_exact_seconds(const CrdLineup *lineup, double enough);

/* For the seating on one board, where hands that clash cut the search short. */
double crd_plan_expected_nanoseconds(const CrdLineup *lineup, const CrdSeatingPlan *plan);
/* From one core's time to the wait. */
double crd_seconds_of_work(double nanoseconds);
