/* The name that a range brings from the library, or from a file of several. */
#pragma once

#include "core/scenario.h"

enum { CRD_LONGEST_RANGE_NAME = 60 /* characters */ };

/* A copy with one line of `title` for its name. Those sources have no limit, so a longer one is
 * cut. */
CrdWrittenRange *crd_range_with_title(const CrdWrittenRange *range, const char *title);
/* The same for the seat's range, if it has one. */
void crd_scenario_title_range(CrdScenario *scenario, CrdSeat seat, const char *title);

/* For a scenario's own file, in which a longer one is a fault. */
bool crd_read_range_name(const char *text, CrdSeat seat, CrdScenario *scenario, GError **error);
