/* Refuses a flag that would do nothing to the output that the other flags chose. */
#pragma once

#include "cli/page-request.h"
#include "report/report.h"

/* What can be told before anything is counted. */
bool crd_check_request(const CrdPageRequest *request, GError **error);
/* The rest. `table` is what will be written, or NULL for a picture. */
bool crd_check_shown(const CrdPageRequest *request, const CrdReport *report, const CrdTable *table,
                     GError **error);
