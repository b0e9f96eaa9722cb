/* A chart as a table, in a window of its own that follows the model. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_TABLE_WINDOW (crd_table_window_get_type())
G_DECLARE_FINAL_TYPE(CrdTableWindow, crd_table_window, CRD, TABLE_WINDOW, AdwWindow)

/* The action "win.table". An empty `chart` is the one with the focus, or else the page's first. */
void crd_table_window_show(GSimpleAction *action, GVariant *chart, void *part);
