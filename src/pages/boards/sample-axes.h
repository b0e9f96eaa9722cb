/* Axes with round ticks, for the charts of samples. */
#pragma once

#include "report/chart.h"

typedef struct {
    double low;
    double high;
} CrdInterval;

/* The least of 1, 2 and 5 times a power of ten that is not below `least`. */
double crd_round_step(double least);

/* Percentages that take in the interval. */
void crd_set_share_axis(CrdChart *chart, CrdAxis *axis, CrdInterval shares);
/* Whole numbers from 0. */
void crd_set_count_axis(CrdChart *chart, CrdAxis *axis, double most);
