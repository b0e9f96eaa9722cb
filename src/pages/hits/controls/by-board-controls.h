/* What the window adds to the chart of hits by kind of board. */
#pragma once

#include "app/widgets/part.h"

/* "win.hits-by", whose state is the name of the chart's dimension. */
void crd_by_board_add_action(CrdPart *part);
void crd_by_board_follow(CrdPart *part);

/* The choice of a dimension; NULL for any other chart. */
GtkWidget *crd_by_board_choice_new(const char *chart);

/* A kind of board joins the filter, or leaves it. False for any other mark. */
bool crd_by_board_press(CrdModel *model, const CrdMarkId *mark, GError **error);
