/* "Account for the ranges", on every page where the other seats' ranges can matter. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_RANGES_ROW (crd_ranges_row_get_type())
G_DECLARE_FINAL_TYPE(CrdRangesRow, crd_ranges_row, CRD, RANGES_ROW, CrdPart)
