/* The charts of the Counting page. All are of the view's choice, whatever the scenario. */
#pragma once

#include "pages/counting/choice.h"
#include "report/report.h"

#define CRD_CHART_SLOTS "slots"
#define CRD_CHART_ORDERS "orders"
#define CRD_CHART_ARRANGEMENTS "arrangements"
#define CRD_CHART_TRIANGLE "triangle"

/* The marks' panels in a chart of slots, and in the triangle. */
typedef enum { CRD_SLOTS_SLOT, CRD_SLOTS_PRODUCT, CRD_SLOTS_FOLD, CRD_SLOTS_QUOTIENT } CrdSlotsPart;
typedef enum { CRD_TRIANGLE_CELL, CRD_TRIANGLE_RULE } CrdTrianglePart;

CrdChart *crd_slots_chart_new(const CrdReport *report);
CrdChart *crd_orders_chart_new(const CrdReport *report);
CrdChart *crd_arrangements_chart_new(const CrdReport *report);
CrdChart *crd_triangle_chart_new(const CrdReport *report);

CrdTable *crd_orders_table(CrdChoice choice);
