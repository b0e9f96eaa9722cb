/* Events, counted by dealing every deal and reading each test straight from its definition. */
#pragma once

#include "count/events.h"

/* The deals by the first key, the second, the condition and the event. Free the result with g_free.
 */
double *plain_count_events(const CrdEventQuestion *question);

/* The place of a deal in that list; −1 if it is no deal of the question. */
int plain_cell_of(const CrdEventQuestion *question, const CrdDeal *deal);

/* About how many deals there are. */
double plain_events_work(const CrdEventQuestion *question);
