/* Seeded tables, small enough for the plain enumerator. */
#pragma once

#include "plain-events.h"
#include "plain-table.h"
#include "scenarios.h"

/* The question that each of the engine's counts asks. */
CrdDealQuestion showdown_question(const CrdScenario *scenario, CrdSeat seat);
CrdDealQuestion texture_question(const CrdScenario *scenario);
CrdDealQuestion outcome_question(const CrdScenario *scenario, CrdSeat seat, CrdStreet to);
CrdDealQuestion combo_question(const CrdScenario *scenario, CrdSeat seat);

/* Seats that are live or folded, with picked cards, ranges or any two cards. In every other table
 * no suit is singled out but by the board. Cards die until a showdown takes at most `most_work`. */
CrdScenario random_table(GRand *random, int n_seats, WeightKind kind, double most_work);

/* The scenario's event and condition, each of which may be NULL, and the keys. They must read. */
CrdEventQuestion ask_of(CrdScenario *scenario, const char *event, const char *given,
                        const char *keys);

CrdSeat random_seat(GRand *random, CrdSeatSet seats);
