/* Beside an estimate: the count that will replace it, or the offer of one. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_PRECISION_BAR (crd_precision_bar_get_type())
G_DECLARE_FINAL_TYPE(CrdPrecisionBar, crd_precision_bar, CRD, PRECISION_BAR, CrdPart)

/* Whether the headline is an estimate that a running exact count will replace. */
bool crd_awaits_exact_count(CrdModel *model);
