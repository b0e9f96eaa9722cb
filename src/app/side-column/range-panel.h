/* The range of the player in view: its entry, its grid, its summary and the brush. */
#pragma once

#include "app/model/model.h"

#include <adwaita.h>

#define CRD_TYPE_RANGE_PANEL (crd_range_panel_get_type())
G_DECLARE_FINAL_TYPE(CrdRangePanel, crd_range_panel, CRD, RANGE_PANEL, AdwBin)

/* The model must outlive the widget's use. */
void crd_range_panel_bind(CrdRangePanel *self, CrdModel *model);
