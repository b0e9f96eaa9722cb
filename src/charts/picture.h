/* A picture that stands alone: the scenario in words, the headline, the charts and their legend. */
#pragma once

#include "charts/canvas.h"
#include "charts/export-options.h"
#include "report/report.h"

/* Draws one chart of the report, or its whole page when `chart` is NULL, over the options' width
 * and height in device pixels. It chooses the canvas's scale itself, so that everything fits. */
void crd_picture_draw(const CrdCanvas *canvas, const CrdReport *report, const CrdChart *chart,
                      const CrdExportOptions *options);

/* The part of the sheet that this would take, in whole pixels: all of it, unless it may shrink. */
CrdRect crd_picture_extent(const CrdCanvas *canvas, const CrdReport *report, const CrdChart *chart,
                           const CrdExportOptions *options);
