/* A sample of a group's colour, as the grid draws it. */
#pragma once

#include "app/chart/painted.h"

#define CRD_TYPE_GROUP_SWATCH (crd_group_swatch_get_type())
G_DECLARE_FINAL_TYPE(CrdGroupSwatch, crd_group_swatch, CRD, GROUP_SWATCH, CrdPainted)

GtkWidget *crd_group_swatch_new(int colour);
void crd_group_swatch_set_colour(GtkWidget *swatch, int colour);
