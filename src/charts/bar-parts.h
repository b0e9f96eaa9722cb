/* What every row of bars is made of. */
#pragma once

#include "charts/canvas.h"

enum { CRD_BAR_TEXT = 13, CRD_BAR_SMALL_TEXT = 11, CRD_BAR_COLUMN_GAP = 8, CRD_BAR_PADDING = 4 };

double crd_bar_word_gap(const CrdCanvas *canvas);
/* With the gap before it; 0 for no text. */
double crd_spaced_width(const CrdCanvas *canvas, const char *text, double size);
/* The box in which small type sits on the baseline of the large. */
CrdRect crd_small_type_box(CrdRect box);
void crd_draw_bar_label(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box);

/* However tall its row is. */
double crd_thickest_bar(double track_width);
/* The value at the end of the chart's tracks. */
double crd_longest_bar(const CrdChart *chart);
/* 0 where the chart has no axis. */
double crd_bar_axis_height(const CrdCanvas *canvas, const CrdChart *chart);
/* A paired track has the pinned bar over the present one. */
void crd_draw_track(const CrdCanvas *canvas, const CrdMark *mark, CrdRect track, double longest,
                    bool paired);

/* For a figure in the colour of its bar. */
CrdColor crd_tone_ink(const CrdTheme *theme, CrdTone tone);
