/* Every key, in one table that gives both the accelerators and the window that lists them. */
#pragma once

#include "app/widgets/part.h"

void crd_shortcuts_install(GtkApplication *application);
/* The action "win.shortcuts". */
void crd_shortcuts_show(GSimpleAction *action, GVariant *parameter, void *part);
