/* The "win." actions that export and copy. Each takes a chart, or "" for the page, and then a
 * format
 * ("export", "copy") or a path ("export-to"). */
#pragma once

#include "window.h"

void crd_window_add_export_actions(CrdWindow *window);
