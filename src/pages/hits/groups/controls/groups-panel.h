/* Beside the charts of Hits: the groups and keeps of the seat in view, and the combos that they
 * leave street by street. */
#pragma once

#include "app/page/page-controls.h"

/* Until the seat has a rule there is no panel, only a button at the end of `buttons`. Equity gets
 * its choice of groups too. */
void crd_add_groups_panel(const CrdControlPlaces *places, GtkWidget *buttons);
