/* What every target asks of a reader's words. */
#pragma once

#include "core/scenario.h"

void check_text(const char *text);
/* Terminals obey control characters. */
void check_printable(const char *text);
/* `text` is what a place in the error refers to; NULL if it can have none. Returns false. */
bool check_refusal(const GError *error, const char *text);
/* Only a limit can refuse what is made from a filter that was accepted. */
bool is_within_limits(const GError *error);

/* Inputs of odd length are read for the short deck. */
CrdScenario flop_for(size_t size);
