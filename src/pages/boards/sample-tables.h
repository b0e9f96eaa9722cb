/* The tables of a sample. Every row ends with its seed, so that none passes for an exact count. */
#pragma once

#include "pages/boards/boards-counts.h"
#include "pages/boards/boards-table.h"

void crd_table_add_seed(CrdTable *table, const CrdSample *sample);

CrdTable *crd_sample_table(const CrdReport *report, const CrdDimensionList *by);
CrdTable *crd_dealt_table(const CrdReport *report, const CrdChart *chart);
