/* How the players' ranges skew the boards: each mark's share before and after they are counted. */
#pragma once

#include "pages/boards/boards-counts.h"

/* Makes a mark of the cell's boards into one of its deals. All three need the report's deals. */
void crd_mark_as_deals(CrdChart *chart, CrdMark *mark, const CrdReport *report,
                       const CrdCell *cell);
void crd_add_deals_legend(CrdChart *chart);

/* The bars of every dimension, by how far the ranges move them. */
CrdChart *crd_changes_chart_new(const CrdReport *report);
