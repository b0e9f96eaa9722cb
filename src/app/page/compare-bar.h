/* Compare in the window: its actions, and the bar that names the pinned scenario. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_COMPARE_BAR (crd_compare_bar_get_type())
G_DECLARE_FINAL_TYPE(CrdCompareBar, crd_compare_bar, CRD, COMPARE_BAR, CrdPart)
