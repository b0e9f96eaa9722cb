/* Made hands, grades and draws, defined a second time and as plainly as can be. */
#pragma once

#include "core/outcome.h"

CrdOutcome plain_outcome(CrdCardSet hole, CrdCardSet board, CrdDeck deck);

/* A number that differs between any two outcomes. In hexadecimal it reads as made hand, grade,
 * category and two digits of draws. */
uint32_t plain_outcome_code(CrdOutcome outcome);
