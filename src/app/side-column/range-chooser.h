/* Asks which of a text's ranges to use. */
#pragma once

#include "app/window.h"

/* False, with nothing shown, unless the text holds several. `source` names it in a fault. */
bool crd_window_offer_ranges(CrdWindow *window, const char *text, const char *source);
