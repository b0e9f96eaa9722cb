/* A picture that stands alone: the scenario in words, the headline, the charts and their legend. */
#pragma once

#include "charts/canvas.h"
#include "report/report.h"

/* Draws one chart of the report, or its whole page when `chart` is NULL, over `width` by `height`
 * device pixels. It chooses the canvas's scale itself, so that everything fits at any size. The
 * title is plain text, and may be NULL. */
void crd_picture_draw(const CrdCanvas *canvas, const CrdReport *report, const CrdChart *chart,
                      const char *title, double width, double height);
