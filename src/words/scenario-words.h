/* A scenario in words, for headlines and exported charts. */
#pragma once

#include "core/scenario.h"
#include "words/numbers.h"

/* "Flop", "Turn", "River" */
const char *crd_street_title(CrdStreet street);

/* What follows so many boards: "flops", "turn board", "river boards". If the filter names an
 * earlier street: "flops and turns". */
const char *crd_boards_noun(const CrdScenario *scenario, double count);

/* "1 flop", "22,100 flops" */
CrdFigure crd_boards_count_in_words(const CrdScenario *scenario, double count);

/* "River boards with exactly one pair", or "All river boards" */
char *crd_boards_in_words(const CrdScenario *scenario);

/* The seat's name, or else "You", "Opponent", "Seat 3". It is the user's text. */
CrdFigure crd_seat_title(const CrdScenario *scenario, CrdSeat seat);
/* "You, BB and Seat 4" */
char *crd_seats_in_words(const CrdScenario *scenario, CrdSeatSet seats);

/* One phrase in three forms, already translated. The first two serve those seats while they have no
 * name. */
typedef struct {
    const char *yours;
    const char *opponents;
    const char *named; /* its first %s is the seat's title */
} CrdSeatPhrase;

/* `detail` fills the last %s of the form, or is NULL. */
CrdFigure crd_seat_phrase(const CrdScenario *scenario, CrdSeat seat, CrdSeatPhrase phrase,
                          const char *detail);

/* "Your starting hands" */
CrdFigure crd_whose_hands(const CrdScenario *scenario, CrdSeat seat);

/* Appends " · Opponent’s range: QQ+,AK" if the player has a range, and says so if they have folded.
 * A long range is given by its size. */
void crd_append_range_words(GString *words, const CrdScenario *scenario, CrdSeat seat);
/* "15 live combos", which stands for a range that is too long to quote. The seat must have one. */
char *crd_range_size_in_words(const CrdScenario *scenario, CrdSeat seat);

/* `subject`, then the deck and the known cards: "… · You hold A♠ K♥ · Dead 2♣" */
char *crd_scenario_in_words(const CrdScenario *scenario, const char *subject);

/* The same for a question about one player, with their range, and word that the others' are not
 * counted. */
char *crd_player_in_words(const CrdScenario *scenario, CrdSeat seat, const char *subject);

/* The same for a count of whole deals, with every range. Of the seats in `named`, it says which
 * hold any two cards. */
char *crd_table_in_words(const CrdScenario *scenario, CrdSeatSet named, const char *subject);

/* The same text with a capital first letter. */
char *crd_capitalised(const char *text);
