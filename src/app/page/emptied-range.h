/* Says which rule has left a seat with no combo, and offers to lift it. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_EMPTIED_RANGE (crd_emptied_range_get_type())
G_DECLARE_FINAL_TYPE(CrdEmptiedRange, crd_emptied_range, CRD, EMPTIED_RANGE, CrdPart)
