/* The question that every count starts from. Whoever keeps one keeps a copy; to edit is to copy. */
#pragma once

#include "core/filter.h"
#include "core/range.h"

/* A place in a scenario's list of players, from 0. The first two have names. */
typedef enum { CRD_YOU, CRD_OPPONENT } CrdSeat;
enum { CRD_MIN_SEATS = 2, CRD_MAX_SEATS = 2, CRD_LONGEST_PLAYER_NAME = 30 /* characters */ };

/* Stands in code whose sums or sentences hold only for two, so that a higher cap finds it. */
#define CRD_ASSUME_TWO_SEATS() _Static_assert(CRD_MAX_SEATS == 2, "this is written for two seats")

typedef enum { CRD_ROLE_HERO, CRD_ROLE_BOARD, CRD_ROLE_DEAD, CRD_ROLE_NONE } CrdRole;
enum { CRD_N_ROLES = CRD_ROLE_NONE };

typedef struct {
    CrdCardSet cards;                           /* picked: none to two */
    CrdWrittenRange *range;                     /* NULL is any two cards */
    bool folded;                                /* holds two cards, but is not at the showdown */
    char name[4 * CRD_LONGEST_PLAYER_NAME + 1]; /* UTF-8; empty for the seat's usual one */
} CrdPlayer;

/* Then the range does not count. */
static inline bool crd_player_has_both_cards(const CrdPlayer *player)
{
    return crd_count_bits(player->cards) == CRD_HOLE_CARDS;
}

/* Change it with crd_scenario_set_cards(), which keeps the two members in step. */
typedef struct {
    CrdCardSet cards;
    CrdCard order[CRD_BOARD_CARDS]; /* the same cards as they were dealt, the flop first */
} CrdKnownBoard;

typedef struct {
    CrdDeck deck;
    CrdStreet street;
    int n_seats;
    CrdPlayer players[CRD_MAX_SEATS]; /* by seat */
    CrdKnownBoard board;
    CrdCardSet dead;
    CrdFilter *filter; /* NULL passes every board */
} CrdScenario;

/* No card is known, and the two seats hold any two cards. */
#define CRD_SCENARIO_OF(its_deck, its_street)                                                      \
    {                                                                                              \
        .deck = (its_deck), .street = (its_street), .n_seats = CRD_MIN_SEATS                       \
    }
#define CRD_SCENARIO_INIT CRD_SCENARIO_OF(CRD_DECK_FULL, CRD_RIVER)

/* The copy shares the immutable parts, so it is cheap. Clear it when done. */
CrdScenario crd_scenario_copy(const CrdScenario *scenario);
void crd_scenario_clear(CrdScenario *scenario);
bool crd_scenario_equal(const CrdScenario *a, const CrdScenario *b);
/* Equal but for what no count looks at: the players' names and the order of the board. */
bool crd_scenario_counts_alike(const CrdScenario *a, const CrdScenario *b);

/* For a scenario that may be absent: each takes NULL. */
CrdScenario *crd_scenario_dup(const CrdScenario *scenario);
void crd_scenario_free(CrdScenario *scenario);
bool crd_scenario_equal_or_absent(const CrdScenario *a, const CrdScenario *b);

/* The same without the ranges, for a count that does not look at them. It borrows the filter. */
CrdScenario crd_scenario_without_ranges(const CrdScenario *scenario);

/* Counts take only scenarios that pass this, and assert it. A fault that no input can cause, such
 * as a board out of step with its order, fails an assertion here. */
bool crd_scenario_check(const CrdScenario *scenario, GError **error);
/* The part of that check which does not depend on the street. */
bool crd_scenario_check_roles(const CrdScenario *scenario, GError **error);

void crd_scenario_take_filter(CrdScenario *scenario, CrdFilter *filter);
void crd_scenario_take_range(CrdScenario *scenario, CrdSeat seat, CrdWrittenRange *range);
bool crd_scenario_has_ranges(const CrdScenario *scenario);

CrdCardSet crd_scenario_cards(const CrdScenario *scenario, CrdRole role);
/* Cards that stay on the board keep their order, and new ones follow them. */
void crd_scenario_set_cards(CrdScenario *scenario, CrdRole role, CrdCardSet cards);
CrdRole crd_scenario_role_of(const CrdScenario *scenario, CrdCard card);
/* Takes the cards from the roles that they had. A board past the street moves the street on. */
void crd_scenario_move_cards(CrdScenario *scenario, CrdCardSet cards, CrdRole role);

/* The cards of the deck that are in no role. */
CrdCardSet crd_scenario_unseen(const CrdScenario *scenario);
/* The cards that the player could hold: the unseen ones and their own. */
CrdCardSet crd_scenario_open_to(const CrdScenario *scenario, CrdSeat seat);
/* The live combos of the player's range. One picked card narrows it; two replace it. */
void crd_scenario_holdings(const CrdScenario *scenario, CrdSeat seat, CrdRange *holdings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdScenario, crd_scenario_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdScenario, crd_scenario_clear)
