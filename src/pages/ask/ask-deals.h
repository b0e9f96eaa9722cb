/* The deals behind a figure, as cards: one for an example, or a list in pages. */
#pragma once

#include "pages/ask/ask-counts.h"

#define CRD_CHART_EXAMPLE "example"

/* Finds what the view will show of them, and keeps that in the report's counts. */
void crd_ask_find_deals(CrdReport *report, const CrdDealShare *deals, CrdMemo *memo, CrdJob *job);

/* Gives the report its listing, and the list or the example. A long example goes at `place`. */
void crd_ask_show_deals(CrdReport *report, const CrdDealShare *deals, CrdPlace place);
