/* Every key, in one table that gives both the accelerators and the window that lists them. */
#pragma once

#include "app/window.h"

void crd_shortcuts_install(GtkApplication *application);
void crd_shortcuts_show(CrdWindow *window);
