/* Reading a file that people have saved from another program. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { CRD_LONGEST_FILE = 4 * 1024 * 1024 };

typedef struct {
    char *path;
    char *name;  /* the path, for messages */
    char *text;  /* UTF-8 with plain line ends */
    size_t size; /* of the file, in bytes */
} CrdTextFile;

/* Takes UTF-8, UTF-16 with a byte order mark, and Windows-1252. A file over the limit, or one that
 * is not text, is bad input. It may block, and a pipe can be read only once. */
CrdTextFile *crd_text_file_read(const char *path, GError **error);
/* The same with another limit, of whole MiB. */
CrdTextFile *crd_text_file_read_up_to(const char *path, size_t limit, GError **error);
bool crd_check_file_size(const char *name, size_t size, size_t limit, GError **error);
void crd_text_file_free(CrdTextFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdTextFile, crd_text_file_free)
