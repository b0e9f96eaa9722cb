/* The choices of an export, beside a preview of it. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_EXPORT_DIALOG (crd_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(CrdExportDialog, crd_export_dialog, CRD, EXPORT_DIALOG, AdwWindow)

/* `chart` is the one to offer first, or empty for the page. */
void crd_export_dialog_show(CrdPart *part, const char *chart);
