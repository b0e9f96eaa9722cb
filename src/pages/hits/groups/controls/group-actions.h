/* The "win." actions that add groups and fill them. */
#pragma once

#include "app/widgets/part.h"

void crd_add_group_actions(CrdPart *part);

/* Offers a group, or the usual three. */
GtkWidget *crd_add_group_button_new(void);
