/* How often the headline's hands are made on each kind of board. */
#pragma once

#include "report/report.h"

CrdChart *crd_hits_by_board_new(const CrdReport *report);
CrdTable *crd_hits_by_board_table(const CrdReport *report);
