#pragma once

#include "question/holding.h"
#include "report/table.h"

/* The columns given the filter are left out unless `with_filter`. */
CrdTable *crd_hands_table(const CrdHandCounts *counts, const GArray *holdings,
                          CrdHandGrouping grouping, bool with_filter);
