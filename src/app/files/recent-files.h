/* The desktop's list of recent files. */
#pragma once

#include <gio/gio.h>

void crd_recent_files_add(const char *path);

/* The paths of the latest scenario files that still exist. */
GStrv crd_recent_files_list(int most);
/* One short line of plain text. */
char *crd_recent_file_label(const char *path);

/* Replaces the menu's items with those files. */
void crd_recent_files_fill(GMenu *menu);
