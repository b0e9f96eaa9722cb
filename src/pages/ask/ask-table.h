/* The Ask page's figures as rows. */
#pragma once

#include "report/report.h"

/* The deals that pass the condition, by the view's keys and the event. `by` spells the keys, and
 * may be NULL. */
CrdTable *crd_ask_table(const CrdReport *report, const char *by);

/* All the deals, by the condition and the event. */
CrdTable *crd_ask_two_way_table(const CrdReport *report, const CrdChart *chart);
CrdTable *crd_ask_chances_table(const CrdReport *report, const CrdChart *chart);
