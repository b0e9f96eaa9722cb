/* The "win." actions that export and copy. Each takes a chart, or "" for the page. "export" and
 * "copy" also take a format, and "export-to" a path. */
#pragma once

#include "app/widgets/part.h"

void crd_add_export_actions(CrdPart *part);
