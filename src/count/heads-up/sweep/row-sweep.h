/* Your showdowns by flop or by texture. One sweep of the river boards serves every row, since each
 * board is added to the rows of all the ways to deal it. */
#pragma once

#include "count/general/deal-sums.h"

/* Adds `times` the deals of the scenario's two seats. False when the job is stopped. */
bool crd_sweep_board_rows(const CrdScenario *scenario, const CrdBoardRows *rows, CrdSum times,
                          CrdSeatSums *by_row, CrdJob *job);
