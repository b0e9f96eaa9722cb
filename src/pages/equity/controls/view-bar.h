/* The switch between the views of Equity, and the row of controls of the view on show. */
#pragma once

#include "app/page/page-controls.h"

void crd_equity_view_bar_add(const CrdControlPlaces *places);
