/* The window of named ranges. Each main window has at most one, which goes when it does. */
#pragma once

#include "app/window.h"

void crd_library_present(CrdWindow *window);

/* Starts by asking for a name for the range of the player in view. */
void crd_library_present_saving(CrdWindow *window);

/* Imports an Equilab .ini, then shows the library with what came of it. */
void crd_library_import(CrdWindow *window, const char *path);
