/* Where a report's charts stand, on screen and in an exported page alike. */
#pragma once

#include "charts/painter.h"
#include "report/report.h"

/* The frame for the report's charts, with room for `title_inset`. */
CrdFrame crd_page_frame(const CrdReport *report, double title_inset);

double crd_page_least_height(const CrdCanvas *canvas, const GPtrArray *charts, double width,
                             CrdFrame frame);

/* Past this height its charts would only be stretched. */
double crd_page_easy_height(const CrdCanvas *canvas, const GPtrArray *charts, double width);

/* Fills `places`, one for each chart. The area should have at least the least height. */
void crd_page_lay_out(const CrdCanvas *canvas, const GPtrArray *charts, CrdRect area,
                      CrdFrame frame, CrdRect *places);
