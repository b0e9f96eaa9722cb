/* The controls of the Hits page, and their "win." actions. */
#pragma once

#include "app/window.h"

#define CRD_TYPE_HITS_CONTROLS (crd_hits_controls_get_type())
G_DECLARE_FINAL_TYPE(CrdHitsControls, crd_hits_controls, CRD, HITS_CONTROLS, AdwBin)

GtkWidget *crd_hits_controls_new(CrdWindow *window);
