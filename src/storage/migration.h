/* The door for scenario files and lessons of an older version. They are rewritten
 * here, JSON to JSON, so that their readers know only the present one. */
#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>

enum { CRD_FILE_VERSION = 2 };

/* Changes in place a root that has a format, and refuses a later version. A fault in a member
 * that it rewrites is named as the file has it. Other faults are left to the reader. */
bool crd_migrate(JsonNode *root, GError **error);
