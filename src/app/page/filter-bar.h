/* The street and the filter, the question that they ask, and notices about it. */
#pragma once

#include "app/page/page-controls.h"

#define CRD_TYPE_FILTER_BAR (crd_filter_bar_get_type())
G_DECLARE_FINAL_TYPE(CrdFilterBar, crd_filter_bar, CRD, FILTER_BAR, CrdPart)

/* All but the one over the charts. */
CrdControlPlaces crd_filter_bar_get_places(CrdFilterBar *self);

/* Puts the scenario's filter in the entry, in place of any half-typed text. */
void crd_filter_bar_show_filter(CrdFilterBar *self);

/* Without its controls, the bar is only the question in words. */
void crd_filter_bar_show_controls(CrdFilterBar *self, bool shown);

/* Does nothing on a page that has no filter. */
void crd_filter_bar_focus_entry(CrdFilterBar *self);
