/* Reads one test of a seat. */
#pragma once

#include "notation/event-tokens.h"

/* Whether the next token starts a seat: you, opponent, seat 3, seat3 or anyone. */
bool crd_parser_is_at_seat(const CrdParser *parser);
/* Gives a seat from 0, or CRD_ANYONE. */
bool crd_parse_seat(CrdParser *parser, int *seat);

/* NULL on a fault. */
CrdTest *crd_parse_seat_test(CrdParser *parser);
