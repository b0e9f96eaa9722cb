/* The boards themselves, in a fixed order from the highest ranks down. */
#pragma once

#include "core/scenario.h"

/* Writes up to `room` of the matching boards in the cell, starting at the one numbered `first`
 * from 0. Returns how many it wrote. If the filter names an earlier street, a board comes once for
 * each way to deal it that matches. */
int crd_list_boards(const CrdScenario *scenario, const CrdCell *cell, int first,
                    CrdStagedCards *boards, int room);

/* One of the matching boards, each as likely as the next; no cards if none matches. */
CrdStagedCards crd_random_board(const CrdScenario *scenario);
