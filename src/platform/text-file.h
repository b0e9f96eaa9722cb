/* Reading a file that people have saved from another program. */
#pragma once

#include <glib.h>

enum { CRD_LONGEST_FILE = 4 * 1024 * 1024 };

/* A text file as UTF-8 with plain line ends, however it was saved: with a byte order mark, in
 * UTF-16 or in Windows-1252. A file over the limit, or one that is not text, is bad input. */
char *crd_file_read_text(const char *path, GError **error);
