/* The known cards of a scenario on paper, in groups under their names. */
#pragma once

#include "charts/canvas.h"

/* From the top of the box, in as many rows as it takes. Returns their height: 0 without cards. */
double crd_draw_card_groups(const CrdCanvas *canvas, const CrdScenario *scenario, CrdRect box);
