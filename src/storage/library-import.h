/* An Equilab .ini as entries of the range library. */
#pragma once

#include "platform/text-file.h"
#include "storage/library-entries.h"

/* The name of the folder that an import of this file fills. */
char *crd_range_library_import_folder(const char *ini_file);

/* The ranges that can be read, in that folder. Each of the others gets a notice. */
GPtrArray *crd_library_read_import(const CrdTextFile *ini, guint *n_unread, GPtrArray *notices,
                                   GError **error);
