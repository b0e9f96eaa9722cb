/* The window that lists every key. */
#pragma once

#include "window.h"

void crd_shortcuts_show(CrdWindow *window);
