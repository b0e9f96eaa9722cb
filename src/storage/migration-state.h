/* The same door for the last state. A window's contents are a scenario file, and pass its door. */
#pragma once

#include "storage/migration.h"

/* As crd_migrate(). It reads the files of the windows, to renew their stamps. */
bool crd_migrate_last_state(JsonNode *root, GError **error);
