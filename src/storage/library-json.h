/* The library's file format, which docs/formats.md describes. */
#pragma once

#include "storage/library-entries.h"

enum { CRD_LARGEST_LIBRARY_MIB = 64, CRD_LARGEST_LIBRARY = CRD_LARGEST_LIBRARY_MIB << 20 };

GBytes *crd_library_to_json(const GPtrArray *entries);

/* The entries, or NULL. `is_newer` tells a later version's file from a damaged one. */
GPtrArray *crd_library_from_json(const char *json, size_t length, bool *is_newer, GError **error);
