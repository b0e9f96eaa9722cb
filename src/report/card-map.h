/* The deck as a chart of 13×4 shaded cells. */
#pragma once

#include "report/chart.h"

CrdChart *crd_card_map_new(const char *id, const char *title, CrdDeck deck);

/* The mark has its key, label and place. */
CrdMark *crd_card_map_add(CrdChart *chart, CrdCard card);
