/* The page's main figure, and the way to the cards behind it. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_HEADLINE (crd_headline_get_type())
G_DECLARE_FINAL_TYPE(CrdHeadline, crd_headline, CRD, HEADLINE, CrdPart)
