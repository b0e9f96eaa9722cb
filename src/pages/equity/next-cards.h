/* Equity after each next card, where the seats' rules narrow the ranges as that card falls. */
#pragma once

#include "count/table-equity.h"
#include "report/report.h"

/* Whether a live seat's rules will change its range on some later street. */
bool crd_rules_are_waiting(const CrdScenario *scenario);

/* Whether the map must narrow the ranges afresh for each card. It does not while a group stands
 * alone, since it is then about that group. */
bool crd_next_card_narrows(const CrdScenario *scenario);

/* It has only the figures by card. NULL when the job is stopped, or is too hurried for them. */
CrdTableEquity *crd_count_next_cards(const CrdReport *report, CrdSeat seat, CrdCounting counting);
