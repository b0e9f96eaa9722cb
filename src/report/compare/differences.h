/* Pinned and present figures and their differences, in words. */
#pragma once

#include "report/chart.h"
#include "words/numbers.h"

/* The share as a fraction, or the count; NaN where there is no figure. */
double crd_share_value(CrdMeasure measure, CrdShare share);

/* "8.78%" or "1,225"; a dash where there is no figure. */
CrdFigure crd_share_text(CrdMeasure measure, CrdShare share);
/* "+0.12 pt" or "−101"; empty unless both have a figure. */
CrdFigure crd_difference_text(CrdMeasure measure, CrdShare pinned, CrdShare present);

/* Rewrites the texts, shades and legend of a chart that has been merged with `pinned`. */
void crd_chart_show_differences(CrdChart *chart, const CrdChart *pinned);
