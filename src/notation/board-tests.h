/* Reads one test of the board. */
#pragma once

#include "notation/event-tokens.h"

/* NULL on a fault, as when the next token starts no test at all. */
CrdTest *crd_parse_board_test(CrdParser *parser);
