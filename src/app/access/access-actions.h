#pragma once

#include "app/window.h"

/* win.table and win.shortcuts */
void crd_window_add_access_actions(CrdWindow *window);
