/* The charts of a seat's rules: its groups, and the combos left street by street. Both count the
 * live combos of the range alone, on the cards that are known. */
#pragma once

#include "report/report.h"

#define CRD_CHART_GROUPS "groups"
#define CRD_CHART_STREETS "streets"
#define CRD_BY_GROUP "group"

/* Where the seat in view has rules, or the view asks for one of them. The marks of the groups are
 * in their order. */
void crd_add_group_charts(CrdReport *report);

CrdTable *crd_groups_table(const CrdReport *report);
