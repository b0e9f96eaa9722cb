/* What stands above a picture's charts: its title, the question, the known cards and the answer. */
#pragma once

#include "charts/canvas.h"
#include "report/report.h"

/* Cuts it off the top of the area. `chart` is NULL for the whole page, and `title` may be NULL. */
void crd_draw_picture_heading(const CrdCanvas *canvas, const CrdReport *report,
                              const CrdChart *chart, const char *title, CrdRect *area);
