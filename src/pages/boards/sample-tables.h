/* The tables of a sample. Every row ends with its seed, so that none passes for an exact count. */
#pragma once

#include "pages/boards/boards-table.h"
#include "report/report.h"

CrdTable *crd_sample_table(const CrdReport *report, const CrdDimensionList *by);
CrdTable *crd_running_table(const CrdReport *report, const CrdChart *chart);
CrdTable *crd_dealt_table(const CrdReport *report, const CrdChart *chart);
