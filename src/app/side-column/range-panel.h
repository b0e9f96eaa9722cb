/* The range of the player in view: its entry, its grid, its summary and the brush. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_RANGE_PANEL (crd_range_panel_get_type())
G_DECLARE_FINAL_TYPE(CrdRangePanel, crd_range_panel, CRD, RANGE_PANEL, CrdPart)
