/* The charts of the Hits page, and its table. */
#pragma once

#include "pages/hits/hit-selection.h"

/* Makes a chart one of two seats, whose marks come in pairs. */
void crd_hits_chart_pair(CrdChart *chart, const CrdReport *report);
/* Adds the mark of the seat that `owner` is about, in its colour. */
CrdMark *crd_hits_add_mark(CrdChart *chart, const CrdReport *report, const CrdReport *owner,
                           const char *key);

CrdChart *crd_hits_chart_new(const CrdReport *report, CrdHitGroup group, bool later);

/* NULL unless it is the name of a chart of bars. */
CrdChart *crd_hits_chart_named(const CrdReport *report, const char *id);

/* Takes away the rows that cannot happen, and names them in one line. */
void crd_hits_chart_fold(const CrdReport *report, CrdChart *chart);

CrdTable *crd_hits_table(const CrdReport *report, bool later, CrdHitGroup group, bool with_details);
