/* Draws deals in proportion to their weights. Every seat draws from its whole range, and the draw
 * is thrown away if any two hands clash: to deal one seat after another from what is left would
 * favour the earlier ones. Only seats with any two cards can be dealt that way, since whatever went
 * before leaves them equally many hands. */
#pragma once

#include "count/estimate/eight-sets.h"
#include "count/estimate/urn.h"
#include "count/general/lineup.h"
#include "count/job.h"

/* Walker's alias method: pick a column evenly, and then its own hand or its other one. */
typedef struct {
    CrdCardSet cards[2];
    uint64_t own; /* the chance of the first, in 2⁻⁶⁴ */
} CrdAliasColumn;

typedef struct {
    int n_hands;
    bool is_even; /* so each column has only its own hand */
    CrdCardSet cards[CRD_N_COMBOS];
    CrdAliasColumn columns[CRD_N_COMBOS];
} CrdDrawnSeat;

/* Immutable. */
typedef struct {
    const CrdLineup *lineup;
    int n_drawn;
    CrdDrawnSeat drawn[CRD_MAX_SEATS];
    /* The seats in the order of a deal's hands: the drawn ones, then those with any two cards. */
    int n_seats;
    const CrdLineupSeat *seats[CRD_MAX_SEATS];
    int in_view; /* a place among those, or −1 */

    bool tests_filter; /* deal by deal, since it names an earlier street */
    int filter_work;
    CrdStreet next_street; /* then a count by next card gets this one as its deals' `street` */
    CrdCardSet known;
    CrdCardSet unseen;
    int n_to_street; /* cards from the deck */
    int n_past_street;

    /* The boards of the scenario's street, where the question looks at the filter or at textures.
     */
    const CrdBoardCatalog *catalog;
    CrdTicket *tickets;
    int n_tickets;
    bool has_every_board; /* so every seating fits equally many */
} CrdDealer;

/* NULL when the job is stopped. */
CrdDealer *crd_dealer_new(const CrdLineup *lineup, const CrdJob *job);
void crd_dealer_free(CrdDealer *dealer);

enum { CRD_TRIES_IN_BATCH = 512 };

/* One thread's place in a piece of an estimate. Start it with its `random`, and all else 0. */
typedef struct {
    CrdRandom random;
    int work; /* so far, of which one hand drawn is 1 */
    int n_tries;
    int n_seatings;

    /* Up to eight deals. A lane that is not in use has cards that are of no harm. */
    unsigned seated; /* a bit for each lane with a seating */
    unsigned dealt;  /* and for each of those whose board fits it */
    CrdEightCardSets hands[CRD_MAX_SEATS];
    CrdEightCardSets street; /* the board of the scenario's street */
    CrdEightCardSets board;
    uint64_t orders;               /* random, for the order in which each board was dealt */
    CrdTicket tickets[CRD_N_SETS]; /* if the dealer has any */
    CrdEightCardSets left;         /* by the drawn seats */

    /* The tries of a batch, and those that came through but are not yet in a lane. */
    uint64_t waiting[CRD_TRIES_IN_BATCH / 64];
    CrdCardSet taken[CRD_TRIES_IN_BATCH];
    CrdCardSet tried[CRD_MAX_SEATS][CRD_TRIES_IN_BATCH];
} CrdDealing;

/* Gives each lane a new seating of the drawn seats, or as many as `most_work` allows. False if
 * none. */
bool crd_draw_seatings(CrdDealing *dealing, const CrdDealer *dealer, int most_work);

/* Deals the board and the seats with any two cards around those, as often as is wanted. */
void crd_deal_the_rest(CrdDealing *dealing, const CrdDealer *dealer);

/* One lane's hands, and its board on every street up to the last that is dealt. */
void crd_dealing_get(const CrdDealing *dealing, const CrdDealer *dealer, int lane, CrdDeal *deal);

/* At most what it takes to test an event, which may be NULL, on one deal. */
int crd_event_work(const CrdFilter *event, const CrdScenario *scenario);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdDealer, crd_dealer_free)
