/* Asks which of a text's ranges to use. */
#pragma once

#include "app/widgets/part.h"

/* False, with nothing shown, unless the text holds several. `source` names it in a fault. */
bool crd_offer_ranges(CrdPart *part, const char *text, const char *source);
