/* The left column: the slots, the deck, the seats and the range grid. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_SIDE_COLUMN (crd_side_column_get_type())
G_DECLARE_FINAL_TYPE(CrdSideColumn, crd_side_column, CRD, SIDE_COLUMN, CrdPart)
