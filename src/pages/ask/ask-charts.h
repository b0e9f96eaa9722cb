/* The deals by A and B: as a table, as chances and as diagrams. */
#pragma once

#include "pages/ask/ask-counts.h"

#define CRD_CHART_TWO_WAY "table"
#define CRD_CHART_CHANCES "chances"

/* The report has an event or a condition. */
CrdChart *crd_two_way_chart_new(const CrdReport *report);
CrdChart *crd_chances_chart_new(const CrdReport *report);
CrdChart *crd_diagram_new(const CrdReport *report, CrdDiagram diagram);
