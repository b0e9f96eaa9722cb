/* Pinned and present figures, and their differences. */
#pragma once

#include "report/chart.h"

/* "8.78%" or "1,225"; a dash where there is no figure. */
CrdFigure crd_share_text(CrdMeasure measure, CrdShare share);
/* "+0.12 pt" or "−101", which the store keeps; empty unless both have a figure. */
const char *crd_difference_text(CrdMeasure measure, CrdShare pinned, CrdShare present,
                                GStringChunk *store);

/* Turns the details, bars, shades and legend of a chart that has been merged with `pinned` to the
 * comparison. */
void crd_chart_show_differences(CrdChart *chart, const CrdChart *pinned);
/* Then words what is drawn of one of its marks. */
void crd_mark_word_difference(CrdChart *chart, CrdMark *mark);
