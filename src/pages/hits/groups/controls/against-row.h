/* On Equity: for each seat that has groups, whether it holds all of its range or one of them. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_AGAINST_ROW (crd_against_row_get_type())
G_DECLARE_FINAL_TYPE(CrdAgainstRow, crd_against_row, CRD, AGAINST_ROW, CrdPart)
