/* Holds the window's figures against the command line's. */
#pragma once

#include "app/window.h"

/* Fails unless the headline and every mark on show are what cardinality-cli gives for the window's
 * scenario and view. The figures must be current, with no mark hidden or pointed at. */
void audit_figures(CrdWindow *window);
