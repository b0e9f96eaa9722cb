/* The row that sets the size of a plain draw, and the cards that its deck lacks. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_DRAW_ROW (crd_draw_row_get_type())
G_DECLARE_FINAL_TYPE(CrdDrawRow, crd_draw_row, CRD, DRAW_ROW, CrdPart)

/* It shows only while there is such a draw. The button that starts one goes in `tools`. */
void crd_draw_row_append(GtkWidget *parent, CrdModel *model, GtkBox *tools, GtkSizeGroup *leads);
