/* A page for a class. Its type never shrinks, so it shows as many charts as fit at that size, and
 * keeps the others for later screens. */
#pragma once

#include "charts/painter.h"
#include "report/report.h"

/* The smallest type, in units. On a screen of 1024×768 a unit is a pixel and a half. */
enum { CRD_STAGE_TEXT = 12 };

/* A bit for each chart of a report. */
typedef uint64_t CrdChartSet;

typedef struct {
    const CrdReport *report;
    CrdChartSet passed; /* those of the earlier screens */
    CrdFrame frame;
} CrdStage;

/* The same canvas, with no type under CRD_STAGE_TEXT. */
CrdCanvas crd_stage_canvas(const CrdCanvas *canvas);

/* That of the chart which this screen cannot do without. */
double crd_stage_least_height(const CrdCanvas *canvas, CrdStage stage, double width);

/* Returns the charts of this screen, and fills in their `places`, which has room for all. */
CrdChartSet crd_stage_lay_out(const CrdCanvas *canvas, CrdStage stage, CrdRect area,
                              CrdRect *places);
