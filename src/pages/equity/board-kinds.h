/* Equity on each kind of board, as charts and as tables. */
#pragma once

#include "pages/equity/equity-counts.h"
#include "question/dimension-list.h"

void crd_equity_compose_kinds(CrdReport *report);

/* A row for each combination of values. */
CrdTable *crd_kinds_equity_table(const CrdReport *report, const CrdDimensionList *by);
/* A row for each value of each dimension on show. */
CrdTable *crd_shown_kinds_table(const CrdReport *report);
