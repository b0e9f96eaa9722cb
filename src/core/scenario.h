/* The question that every count starts from. Whoever keeps one keeps a copy; to edit is to copy. */
#pragma once

#include "core/rules.h"

/* A place in a scenario's list of players, from 0. The first two have names. */
typedef enum { CRD_YOU, CRD_OPPONENT } CrdSeat;
enum { CRD_MIN_SEATS = 2, CRD_MAX_SEATS = 10, CRD_LONGEST_PLAYER_NAME = 30 /* characters */ };

/* In a pot or a bet. */
#define CRD_MOST_CHIPS 1e12

/* A bit for each seat. */
typedef uint16_t CrdSeatSet;

static inline bool crd_seats_have(CrdSeatSet seats, CrdSeat seat)
{
    return (seats >> seat & 1) != 0;
}

/* Where a known card lies. The roles before the board are the seats' picked cards, yours first. */
typedef enum {
    CRD_ROLE_HERO,
    CRD_ROLE_BOARD = CRD_MAX_SEATS,
    CRD_ROLE_DEAD,
    CRD_ROLE_NONE
} CrdRole;
enum { CRD_N_ROLES = CRD_ROLE_NONE };

static inline CrdRole crd_seat_role(CrdSeat seat)
{
    return (CrdRole)seat;
}

typedef struct {
    CrdCardSet cards;       /* picked: none to two */
    CrdWrittenRange *range; /* NULL is any two cards */
    CrdRules *rules;        /* NULL for none. No count looks at them: see crd_scenario_narrowed() */
    bool folded;            /* holds two cards, but is not at the showdown */
    char name[4 * CRD_LONGEST_PLAYER_NAME + 1]; /* UTF-8; empty for the seat's usual one */
} CrdPlayer;

/* Then the range does not count. */
static inline bool crd_player_has_both_cards(const CrdPlayer *player)
{
    return crd_count_bits(player->cards) == CRD_HOLE_CARDS;
}

/* Five slots: the flop, the turn and the river. A slot may be empty before a full one, so that a
 * card of the flop can be changed while the turn stays the turn. Change it only through the
 * functions below, which keep the members in step. */
typedef struct {
    CrdCardSet cards;
    CrdCard order[CRD_BOARD_CARDS]; /* by slot; 0 in an empty one */
    uint8_t filled;                 /* a bit for each slot that has a card */
} CrdKnownBoard;

static inline bool crd_board_slot_is_filled(const CrdKnownBoard *board, int slot)
{
    return (board->filled >> slot & 1) != 0;
}

/* What a hand history knows besides a pot and a bet. All 0 means that every live seat puts in the
 * same bet. */
typedef struct {
    double raise;  /* what the last bettor put in, where that differs from the cost of a call */
    double others; /* what the rest of the table adds, while it has `n_live` live seats */
    int n_live;
} CrdBetting;

typedef struct {
    CrdDeck deck;
    CrdStreet street;
    int n_seats;
    CrdPlayer players[CRD_MAX_SEATS]; /* by seat */
    CrdKnownBoard board;
    CrdCardSet dead;
    CrdFilter *filter; /* NULL passes every board */
    /* What Ask counts. Either may be NULL, and either may name a seat that the table lacks. */
    CrdFilter *event;
    CrdFilter *given;
    /* Unless it is 0, Ask counts plain draws of so many cards, and looks at no seat, street or
     * filter. Read the events again after a change: see crd_reread_events(). */
    int draw;
    /* For pot odds, in any unit: what was in the pot before a bet, and that bet. 0 for none. */
    double pot;
    double bet; /* as much as it costs to call */
    CrdBetting betting;
} CrdScenario;

static inline bool crd_betting_equal(CrdBetting a, CrdBetting b)
{
    return a.raise == b.raise && a.others == b.others && a.n_live == b.n_live;
}

/* No card is known, and the two seats hold any two cards. */
#define CRD_SCENARIO_OF(its_deck, its_street)                                                      \
    {                                                                                              \
        .deck = (its_deck), .street = (its_street), .n_seats = CRD_MIN_SEATS                       \
    }
#define CRD_SCENARIO_INIT CRD_SCENARIO_OF(CRD_DECK_FULL, CRD_RIVER)

/* The copy shares the immutable parts, so it is cheap. Clear it when done. */
CrdScenario crd_scenario_copy(const CrdScenario *scenario);
void crd_scenario_clear(CrdScenario *scenario);
/* As they are written, so a scenario in play equals its narrowed one. */
bool crd_scenario_equal(const CrdScenario *a, const CrdScenario *b);
/* Equal in all that a count looks at. That is not names, rules or the pot, nor without events the
 * board's order; and it is a range as it has been narrowed. */
bool crd_scenario_counts_alike(const CrdScenario *a, const CrdScenario *b);

/* For a scenario that may be absent: each takes NULL. */
CrdScenario *crd_scenario_dup(const CrdScenario *scenario);
void crd_scenario_free(CrdScenario *scenario);
bool crd_scenario_equal_or_absent(const CrdScenario *a, const CrdScenario *b);

/* The same without the ranges, for a count that does not look at them. It borrows the filter. */
CrdScenario crd_scenario_without_ranges(const CrdScenario *scenario);

/* The board's cards that lie past the street, or past an empty slot of an earlier street. They stay
 * in the scenario, but are back in the deck for every count. */
CrdCardSet crd_scenario_set_aside(const CrdScenario *scenario);
/* The same without those cards, and with no empty slot before a full one. It borrows the ranges and
 * the filter. */
CrdScenario crd_scenario_in_play(const CrdScenario *scenario);
/* For a plain draw: what is left of the scenario, which is the deck, the dead cards, the events and
 * seats that take no part. It borrows those. If a street has that many cards, the draw is its
 * board. */
CrdScenario crd_scenario_as_draw(const CrdScenario *scenario);

/* Whether it is a plain draw of a size that no board has, so that tests can only count cards. */
static inline bool crd_draw_is_no_board(int draw)
{
    return draw > 0 && (draw < CRD_FLOP || draw > CRD_RIVER);
}

/* What every count asserts at its door: it passes the check, and nothing is set aside. */
bool crd_scenario_can_be_counted(const CrdScenario *scenario);

/* A fault that no input can cause, such as a board out of step with its order, fails an assertion
 * here. */
bool crd_scenario_check(const CrdScenario *scenario, GError **error);
/* The part of that check which does not depend on the street. */
bool crd_scenario_check_roles(const CrdScenario *scenario, GError **error);

void crd_scenario_take_filter(CrdScenario *scenario, CrdFilter *filter);
void crd_scenario_take_event(CrdScenario *scenario, CrdFilter *event);
void crd_scenario_take_given(CrdScenario *scenario, CrdFilter *given);
void crd_scenario_take_range(CrdScenario *scenario, CrdSeat seat, CrdWrittenRange *range);
/* Empty rules become NULL. */
void crd_scenario_take_rules(CrdScenario *scenario, CrdSeat seat, CrdRules *rules);
bool crd_scenario_has_ranges(const CrdScenario *scenario);

/* The later seats move up. */
void crd_scenario_remove_seat(CrdScenario *scenario, CrdSeat seat);
CrdSeatSet crd_scenario_live_seats(const CrdScenario *scenario);
CrdSeatSet crd_scenario_folded_seats(const CrdScenario *scenario);
/* Those that take part in a deal even if the question does not name them: the seats that have
 * picked cards or a range, or have folded. */
CrdSeatSet crd_scenario_seats_taking_part(const CrdScenario *scenario);

CrdCardSet crd_scenario_cards(const CrdScenario *scenario, CrdRole role);
/* Cards that stay on the board keep their slots, and new ones take the first empty slots. */
void crd_scenario_set_cards(CrdScenario *scenario, CrdRole role, CrdCardSet cards);
/* Puts a card that is not on the board in one of its slots, in place of any that is there. */
void crd_scenario_set_board_slot(CrdScenario *scenario, int slot, CrdCard card);
CrdRole crd_scenario_role_of(const CrdScenario *scenario, CrdCard card);
/* These two take the cards from the roles that they had. A card that is dealt past the street moves
 * the street on. */
void crd_scenario_move_cards(CrdScenario *scenario, CrdCardSet cards, CrdRole role);
void crd_scenario_deal_to_slot(CrdScenario *scenario, int slot, CrdCard card);

/* The cards of the deck that are in no role. */
CrdCardSet crd_scenario_unseen(const CrdScenario *scenario);
/* The cards that the player could hold: the unseen ones and their own. */
CrdCardSet crd_scenario_open_to(const CrdScenario *scenario, CrdSeat seat);
/* The live combos of the player's range. One picked card narrows it; two replace it. */
void crd_scenario_holdings(const CrdScenario *scenario, CrdSeat seat, CrdRange *holdings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdScenario, crd_scenario_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdScenario, crd_scenario_clear)
