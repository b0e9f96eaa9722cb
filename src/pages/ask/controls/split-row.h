/* Split By: the keys as chips. The row is on show only while there are any. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_SPLIT_ROW (crd_split_row_get_type())
G_DECLARE_FINAL_TYPE(CrdSplitRow, crd_split_row, CRD, SPLIT_ROW, CrdPart)

/* Appends it to the parent, and the button that adds a key to `tools`. */
void crd_split_row_append(GtkWidget *parent, CrdModel *model, GtkBox *tools, GtkSizeGroup *leads);
