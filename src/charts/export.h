/* A chart or a page as the bytes of a file. */
#pragma once

#include "charts/export-options.h"
#include "report/report.h"

#include <cairo.h>

/* `chart` is NULL for the whole page. */
GBytes *crd_export(const CrdReport *report, const CrdChart *chart, const CrdExportOptions *options,
                   GError **error);

/* Draws the picture over the options' width and height in the units of `cr`, for a preview or a
 * printer. */
void crd_export_draw(cairo_t *cr, const CrdReport *report, const CrdChart *chart,
                     const CrdExportOptions *options);

/* Fills in what is cut off the sheet, if the options let it shrink. crd_export does this itself. */
void crd_export_cut_sheet(const CrdReport *report, const CrdChart *chart,
                          CrdExportOptions *options);

/* Its title, or else that of the chart or the page. */
const char *crd_export_name(const CrdReport *report, const CrdChart *chart,
                            const CrdExportOptions *options);

/* For a format that is not a picture. */
GBytes *crd_export_table(const CrdReport *report, const CrdTable *table, CrdFormat format);
