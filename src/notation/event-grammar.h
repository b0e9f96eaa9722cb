/* How tests join: `not`, `and`, `or`, brackets and `on`. */
#pragma once

#include "notation/event-tokens.h"

/* Reads the whole text of a parser that has not started. Blank text gives NULL. */
bool crd_parse_event(CrdParser *parser, CrdFilter **event);
