/* Files as users expect them to behave. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Replaces the file atomically, through any symbolic link and keeping its permissions. A failure
 * leaves the old file whole, and its message names the file and the cause. */
bool crd_file_replace(const char *path, GBytes *contents, GError **error);

bool crd_write_standard_output(GBytes *contents, GError **error);

/* Makes a closed pipe or a size limit an error that can be reported, not a silent death. If
 * g_print, which GLib uses for --help, cannot write, it then says so and exits with status 1. */
void crd_guard_output(void);

enum { CRD_LONGEST_FILE = 4 * 1024 * 1024 };

/* A text file as UTF-8 with plain line ends, however it was saved: with a byte order mark, in
 * UTF-16 or in Windows-1252. A file over the limit, or one that is not text, is bad input. */
char *crd_file_read_text(const char *path, GError **error);
