/* Compare in the window: its actions, and the bar that names the pinned scenario. */
#pragma once

#include "app/window.h"

/* Adds the actions to the window. The bar is built when a scenario is first pinned. */
GtkWidget *crd_compare_bar_new(CrdWindow *window);
