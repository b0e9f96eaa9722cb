/* The charts of a picture: copies of the report's, which say nothing twice, leave no part of a
 * working out and may be moved about. They borrow their marks from the report. */
#pragma once

#include "report/report.h"

typedef struct {
    GPtrArray *charts;
    CrdChart *grid; /* the range grid, if it goes with them and is not among them yet */
    GArray *legend; /* for the foot of the picture */
    CrdChart *whole_working;
    char *grid_title;
    char *grid_note;
} CrdPictureCharts;

/* `chart` is NULL for the whole page. */
CrdPictureCharts crd_picture_charts(const CrdReport *report, const CrdChart *chart, bool with_grid);
void crd_picture_charts_clear(CrdPictureCharts *self);

/* Makes the range grid, if there is one, the first of the charts. */
void crd_picture_charts_put_grid_on_top(CrdPictureCharts *self);
/* Gives a long, low map of the deck the whole width, where its column would stretch it upwards. */
void crd_picture_charts_widen_maps(CrdPictureCharts *self);
/* One under another, for an upright sheet. Two short lists of bars from one column share a strip.
 */
void crd_picture_charts_stack(CrdPictureCharts *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdPictureCharts, crd_picture_charts_clear)
