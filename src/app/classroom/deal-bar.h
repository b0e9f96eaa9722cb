/* The controls of Deal. They change only `crd_boards_options(&view)->sample`; the worker does the
 * dealing. */
#pragma once

#include "app/window.h"

#define CRD_TYPE_DEAL_BAR (crd_deal_bar_get_type())
G_DECLARE_FINAL_TYPE(CrdDealBar, crd_deal_bar, CRD, DEAL_BAR, AdwBin)

/* Also gives the window the action "win.deal", which turns the mode on and off. */
GtkWidget *crd_deal_bar_new(CrdWindow *window);
