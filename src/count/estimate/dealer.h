/* Draws deals in proportion to their weights. Every seat draws from its whole range, and the draw
 * is thrown away if any two hands clash: to deal one seat after another from what is left would
 * favour the earlier ones. Only seats with any two cards can be dealt that way, since whatever went
 * before leaves them equally many hands. */
#pragma once

#include "count/estimate/urn.h"
#include "count/general/lineup.h"
#include "count/job.h"
#include "count/random.h"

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

    CrdCardSet known;
    CrdCardSet unseen;
    int n_to_street; /* cards from the deck */
    int n_past_street;
    int n_wanted; /* those, and two for each seat that is not drawn */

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

enum { CRD_TRIES_IN_BATCH = 256 };

/* The tries that came through, with a hand for each drawn seat. */
typedef struct {
    int length;
    int work; /* the hands that were drawn */
    CrdCardSet taken[CRD_TRIES_IN_BATCH];
    CrdCardSet hands[CRD_MAX_SEATS][CRD_TRIES_IN_BATCH];
    uint8_t from[CRD_MAX_SEATS][CRD_TRIES_IN_BATCH]; /* each one's place with the seat before */
} CrdSeatings;

void crd_dealer_try_seatings(const CrdDealer *dealer, CrdRandom *random, CrdSeatings *seatings);

typedef struct {
    CrdCardSet hands[CRD_MAX_SEATS];
    CrdCardSet taken;  /* by the drawn seats */
    CrdTicket ticket;  /* if the dealer has any */
    CrdCardSet street; /* the board of the scenario's street */
    CrdCardSet board;

    /* The cards that are left, of which those before `next` have been used by earlier boards. */
    CrdCard deck[CRD_N_CARDS];
    int length;
    int next;
} CrdDrawnDeal;

static inline void crd_deal_fill_deck(CrdDrawnDeal *deal, const CrdDealer *dealer, CrdCardSet gone)
{
    int length = 0;
    for (CrdCardSet rest = dealer->unseen & ~gone; rest;)
        deal->deck[length++] = crd_cards_pop(&rest);
    deal->length = length;
    deal->next = 0;
}

static inline void crd_deal_start(CrdDrawnDeal *deal, const CrdDealer *dealer,
                                  const CrdSeatings *seatings, int index)
{
    deal->taken = seatings->taken[index];
    for (int seat = dealer->n_drawn - 1; seat >= 0; index = seatings->from[seat--][index])
        deal->hands[seat] = seatings->hands[seat][index];
    if (!dealer->tickets)
        crd_deal_fill_deck(deal, dealer, deal->taken);
}

/* One step of Fisher and Yates's shuffle for each card. */
static inline CrdCardSet crd_deal_cards(CrdDrawnDeal *deal, int n_cards, CrdRandom *random)
{
    uint64_t bits = n_cards > 0 ? crd_random_next(random) : 0;
    CrdCardSet cards = 0;
    const int first = deal->next;
    const int length = deal->length;
    for (int next = first; next < first + n_cards; next++) {
        const int chosen = next + (int)crd_choose_below(&bits, length - next);
        const CrdCard card = deal->deck[chosen];
        deal->deck[chosen] = deal->deck[next];
        deal->deck[next] = card;
        cards |= crd_card_bit(card);
    }
    deal->next = first + n_cards;
    return cards;
}

/* Deals the board and the seats with any two cards around a seating, as often as is wanted. False
 * if the board clashes with the seating, which is then no deal: to draw it again would favour the
 * seatings that few matching boards fit. */
static inline bool crd_deal_the_rest(CrdDrawnDeal *deal, const CrdDealer *dealer, CrdRandom *random)
{
    if (dealer->tickets) {
        do {
            deal->ticket = dealer->tickets[crd_random_below(random, dealer->n_tickets)];
            deal->street = crd_ticket_cards(deal->ticket, dealer->catalog);
        } while (deal->street & deal->taken && dealer->has_every_board);
        if (deal->street & deal->taken)
            return false;
        if (dealer->n_wanted > 0)
            crd_deal_fill_deck(deal, dealer, deal->taken | deal->street);
    } else {
        /* Boards that share no card differ more than independent ones, which only helps. */
        if (deal->next + dealer->n_wanted > deal->length)
            deal->next = 0;
        deal->street = dealer->known | crd_deal_cards(deal, dealer->n_to_street, random);
    }
    deal->board = deal->street | crd_deal_cards(deal, dealer->n_past_street, random);
    for (int seat = dealer->n_drawn; seat < dealer->n_seats; seat++)
        deal->hands[seat] = crd_deal_cards(deal, CRD_HOLE_CARDS, random);
    return true;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdDealer, crd_dealer_free)
