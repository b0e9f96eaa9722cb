/* The desktop's list of recent files. */
#pragma once

#include <gio/gio.h>

void crd_recent_files_add(const char *path);

/* Replaces the menu's items with the latest scenario files that still exist. */
void crd_recent_files_fill(GMenu *menu);
