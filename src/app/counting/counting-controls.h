/* The Counting page's n, k, order switch and calculator. */
#pragma once

#include "app/model/model.h"

#include <adwaita.h>

#define CRD_TYPE_COUNTING_CONTROLS (crd_counting_controls_get_type())
G_DECLARE_FINAL_TYPE(CrdCountingControls, crd_counting_controls, CRD, COUNTING_CONTROLS, AdwBin)

/* It shows itself only on its page. The model must outlive it. */
GtkWidget *crd_counting_controls_new(CrdModel *model);
