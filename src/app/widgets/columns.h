/* Two children side by side. The first takes about a third of the width, whatever it holds, so that
 * nothing typed in it can move the charts. The lesson editor may come before them. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define CRD_TYPE_COLUMNS (crd_columns_get_type())
G_DECLARE_FINAL_TYPE(CrdColumns, crd_columns, CRD, COLUMNS, GtkWidget)

/* For the open editor beside the side column. */
bool crd_columns_have_room_for_both(CrdColumns *self);
