/* The choices of an export, beside a preview of it. */
#pragma once

#include "app/window.h"

#define CRD_TYPE_EXPORT_DIALOG (crd_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(CrdExportDialog, crd_export_dialog, CRD, EXPORT_DIALOG, AdwWindow)

/* `chart` is the one to offer first, or empty for the page. */
void crd_export_dialog_show(CrdWindow *window, const char *chart);

/* The title last typed for the window's scenario, or else the scenario's own. */
const char *crd_export_title_of(CrdWindow *window);
