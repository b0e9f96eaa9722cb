/* Much of the window is built when it is first wanted, and then stays: menus, the pages' controls,
 * icons, the tables of each deck. A tour wants it all before the heap is first weighed. */
#pragma once

#include "steps.h"

/* `settle` waits until the window's figures are current and painted. */
void take_tour(const Monkey *monkey, void (*settle)(CrdWindow *window));
