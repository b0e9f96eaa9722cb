/* How the players' ranges skew the boards: each mark's share before and after they are counted. */
#pragma once

#include "pages/boards/boards-counts.h"

/* Gives a mark of boards the figures of their deals. All three need the report's deals. */
void crd_mark_as_deals(const CrdChart *chart, CrdMark *mark, const CrdReport *report);
void crd_add_deals_legend(CrdChart *chart);

/* The bars of every dimension, by how far the ranges move them. */
CrdChart *crd_changes_chart_new(const CrdReport *report);
