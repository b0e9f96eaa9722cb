/* A scenario in words, for headlines and exported charts. */
#pragma once

#include "core/scenario.h"
#include "words/numbers.h"

/* "Flop", "Turn", "River" */
const char *crd_street_title(CrdStreet street);

/* What follows so many boards: "flops", "turn board", "river boards" */
const char *crd_street_noun(CrdStreet street, double count);

/* "1 flop", "22,100 flops" */
CrdFigure crd_street_count(CrdStreet street, double count);

/* "River boards with exactly one pair", or "All river boards" */
char *crd_boards_in_words(const CrdScenario *scenario);

/* "Your starting hands" */
const char *crd_whose_hands(CrdSeat seat);

/* Appends " · Opponent: QQ+,AK" if the player has a range. A long one is given by its size. */
void crd_append_range_words(GString *words, const CrdScenario *scenario, CrdSeat seat);

/* `subject`, then the deck and the known cards: "… · You hold A♠ K♥ · Dead 2♣" */
char *crd_scenario_in_words(const CrdScenario *scenario, const char *subject);

/* The same for a question about one player, with their range, and word that the other's is not
 * counted. */
char *crd_player_in_words(const CrdScenario *scenario, CrdSeat seat, const char *subject);

/* The same text with a capital first letter. */
char *crd_capitalised(const char *text);
