/* The controls of Deal, and "win.deal", which turns it on and off. They change only the sample's
 * seed and size; the worker does the dealing. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_DEAL_BAR (crd_deal_bar_get_type())
G_DECLARE_FINAL_TYPE(CrdDealBar, crd_deal_bar, CRD, DEAL_BAR, CrdPart)
