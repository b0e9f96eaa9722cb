/* One hand of hold'em as it was played: who sat there, the cards that came to light, and the
 * betting. A round is as in core/rules.h. */
#pragma once

#include "core/scenario.h"

/* In hundredths of a dollar, a chip or whatever was played for, so that sums are exact. */
typedef int64_t CrdAmount;

enum { CRD_AMOUNT_UNIT = 100, CRD_MOST_ACTIONS = 256, CRD_NOBODY = -1 };

typedef enum {
    CRD_POSTS_DEAD, /* an ante, or anything else that does not count towards a call */
    CRD_POSTS,
    CRD_FOLDS,
    CRD_CHECKS,
    CRD_CALLS,
    CRD_BETS,
    CRD_RAISES,
    CRD_TAKES_BACK, /* a bet that nobody called */
} CrdBettingVerb;

typedef struct {
    CrdBettingVerb verb;
    int player;
    int round;
    bool all_in;
    CrdAmount added; /* to the pot; below 0 for what is taken back */
    CrdAmount total; /* that the player then has in front of them in this round */
} CrdAction;

typedef struct {
    char name[4 * CRD_LONGEST_PLAYER_NAME + 1];
    CrdAmount stack;
    CrdCardSet cards; /* none to two */
    bool dealt_in;
} CrdHandPlayer;

typedef struct {
    char date[sizeof "2020-01-01 12:00"]; /* these three may be empty */
    char stakes[64];
    char currency[8];
    CrdDeck deck;
    int n_players;
    CrdHandPlayer players[CRD_MAX_SEATS]; /* in the order of their seats */
    int hero;                             /* whose cards were dealt face up, or CRD_NOBODY */
    int last_round;                       /* which is also the length of the board */
    CrdCard board[CRD_BOARD_CARDS];
    int n_actions;
    CrdAction actions[CRD_MOST_ACTIONS];
    CrdAmount gift;      /* what the site put in the pot */
    CrdAmount total_pot; /* as the summary has it */
    int doubtful_line;   /* where the amounts do not add up; 0 if they do */
} CrdPlayedHand;

/* Places in a hand's list of players. */
typedef struct {
    int length;
    int players[CRD_MAX_SEATS];
} CrdHandTable;

/* The players who are in when the round's cards are dealt, the hero first. Before the flop they are
 * those who were in at the hero's last decision, or with no hero at the last one of all. */
CrdHandTable crd_hand_table(const CrdPlayedHand *hand, int round);

/* What was in the pot when the round began. */
CrdAmount crd_hand_pot_before(const CrdPlayedHand *hand, int round);

/* As in a scenario: the pot is what lay there before the last bet or raise. Of the other seats,
 * those who are still in are taken to call, as far as their stacks reach. */
typedef struct {
    double pot;
    double bet;
    CrdBetting betting;
    CrdSeatSet folded; /* of the round's table, before the turn to call came */
} CrdPrice;

/* Of the last bet that the first player of the round's table faced, as far as their stack reached.
 * Without one, the pot at the round's start. Nothing if the amounts are in doubt. Unless it is
 * `at_decision`, the whole table stays live. */
CrdPrice crd_hand_price(const CrdPlayedHand *hand, int round, bool at_decision);

/* The cards that came to light of all but the hero. */
CrdCardSet crd_hand_shown_cards(const CrdPlayedHand *hand);
/* CRD_NOBODY if there is none of that name. */
int crd_hand_find_player(const CrdPlayedHand *hand, const char *name);

/* The round before or after, which may lie outside the hand. */
int crd_round_beside(int round, int direction);
