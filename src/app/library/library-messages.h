/* How the library's window says things. Every message is plain text. */
#pragma once

#include "storage/range-library.h"

#include <adwaita.h>

void crd_library_append_line(GtkTextBuffer *buffer, const char *message);
char *crd_library_describe_import(const CrdLibraryImport *import);
