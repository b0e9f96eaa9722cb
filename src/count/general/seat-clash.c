#include "count/general/seat-clash.h"

/* The most hands that one search tries. */
enum { MOST_TRIES = 100000 };

typedef enum { FIT, NO_FIT, NOT_KNOWN } Fit;

typedef struct {
    int n_hands;
    CrdCardSet hands[CRD_N_COMBOS];
    CrdCardSet cards;
} Seat;

typedef struct {
    Seat seats[CRD_MAX_SEATS];
    int tries_left;
} Search;

/* Whether the seats need more of these cards than there are, whichever hands they take. */
static bool runs_out(const Search *search, CrdSeatSet seats, CrdCardSet cards)
{
    int needed = 0;
    for (unsigned rest = seats; rest; rest &= rest - 1) {
        const Seat *seat = &search->seats[crd_lowest_bit(rest)];
        int fewest = CRD_HOLE_CARDS;
        for (int i = 0; i < seat->n_hands && fewest > 0; i++)
            fewest = MIN(fewest, crd_count_bits(seat->hands[i] & cards));
        needed += fewest;
    }
    return needed > crd_count_bits(cards);
}

static CrdCardSet cards_of(const Search *search, CrdSeatSet seats)
{
    CrdCardSet cards = 0;
    for (unsigned rest = seats; rest; rest &= rest - 1)
        cards |= search->seats[crd_lowest_bit(rest)].cards;
    return cards;
}

/* Some cards that the seats run out of, from the likely sets: a rank, the high ranks, or one
 * seat's. */
static CrdCardSet scarce_cards(const Search *search, CrdSeatSet seats)
{
    const CrdCardSet all = cards_of(search, seats);
    CrdCardSet high = 0;
    for (int rank = CRD_ACE; rank >= CRD_TWO; rank--) {
        const CrdCardSet of_rank = all & crd_cards_of_rank(rank);
        high |= of_rank;
        if (runs_out(search, seats, of_rank))
            return of_rank;
        if (runs_out(search, seats, high))
            return high;
    }
    for (unsigned rest = seats; rest; rest &= rest - 1) {
        if (runs_out(search, seats, search->seats[crd_lowest_bit(rest)].cards))
            return search->seats[crd_lowest_bit(rest)].cards;
    }
    return 0;
}

static Fit seat_all(Search *search, CrdSeatSet seats, CrdCardSet taken)
{
    if (!seats)
        return FIT;
    int narrowest = crd_lowest_bit(seats);
    for (unsigned rest = seats; rest; rest &= rest - 1) {
        if (search->seats[crd_lowest_bit(rest)].n_hands < search->seats[narrowest].n_hands)
            narrowest = crd_lowest_bit(rest);
    }
    const Seat *seat = &search->seats[narrowest];
    search->tries_left -= seat->n_hands;
    Fit fit = search->tries_left < 0 ? NOT_KNOWN : NO_FIT;
    for (int i = 0; i < seat->n_hands && fit == NO_FIT; i++) {
        if (!(seat->hands[i] & taken))
            fit = seat_all(search, seats ^ 1U << narrowest, taken | seat->hands[i]);
    }
    return fit;
}

static bool cannot_fit(Search *search, CrdSeatSet seats)
{
    search->tries_left = MOST_TRIES;
    return scarce_cards(search, seats) || seat_all(search, seats, 0) == NO_FIT;
}

static CrdCardSet shared_cards(const Search *search, CrdSeatSet seats)
{
    CrdCardSet shared = 0;
    for (unsigned rest = seats; rest; rest &= rest - 1)
        shared |= search->seats[crd_lowest_bit(rest)].cards & cards_of(search, rest & (rest - 1));
    return shared;
}

/* The cards in most demand, and the seats that may hold one. */
static CrdSeatClash likely_clash(const Search *search, CrdSeatSet seats)
{
    double demand[CRD_N_CARDS] = {0};
    for (unsigned rest = seats; rest; rest &= rest - 1) {
        const Seat *seat = &search->seats[crd_lowest_bit(rest)];
        for (int i = 0; i < seat->n_hands; i++) {
            demand[crd_lowest_bit(seat->hands[i])] += 1.0 / seat->n_hands;
            demand[crd_highest_bit(seat->hands[i])] += 1.0 / seat->n_hands;
        }
    }
    const CrdCardSet shared = shared_cards(search, seats);
    double most = 0;
    for (int card = 0; card < CRD_N_CARDS; card++)
        most = crd_cards_have(shared, card) ? MAX(most, demand[card]) : most;

    CrdSeatClash clash = {0};
    for (int card = 0; card < CRD_N_CARDS; card++)
        clash.cards |= demand[card] >= 0.75 * most ? shared & crd_card_bit(card) : 0;
    for (unsigned rest = seats; rest; rest &= rest - 1)
        clash.seats |= search->seats[crd_lowest_bit(rest)].cards & clash.cards ? rest & -rest : 0;
    return clash;
}

CrdSeatClash crd_find_seat_clash(const CrdScenario *scenario, CrdSeatSet seats)
{
    g_autofree Search *search = g_new0(Search, 1);
    for (unsigned rest = seats; rest; rest &= rest - 1) {
        Seat *seat = &search->seats[crd_lowest_bit(rest)];
        CrdRange holdings;
        crd_scenario_holdings(scenario, crd_lowest_bit(rest), &holdings);
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            if (holdings.weights[combo] > 0) {
                seat->hands[seat->n_hands] = crd_combo_cards(combo);
                seat->cards |= seat->hands[seat->n_hands++];
            }
        }
    }
    if (!cannot_fit(search, seats))
        return likely_clash(search, seats);

    for (int seat = CRD_MAX_SEATS - 1; seat >= 0; seat--) {
        if (crd_seats_have(seats, seat) && cannot_fit(search, seats ^ 1U << seat))
            seats ^= 1U << seat;
    }
    const CrdCardSet scarce = scarce_cards(search, seats);
    return (CrdSeatClash){true, seats, scarce ? scarce : shared_cards(search, seats)};
}
