#include "count/hits/group-tally.h"

#include "count/vector.h"

#include <pthread.h>

enum { LANES_IN_SLOT = CRD_N_SUITS - 1 };
enum { BOARDS = CRD_BOARD_CARDS * LANES_IN_SLOT, N_LANES };

/* Of some boards: how many have each suit in each slot, and then how many there are. Clubs are the
 * remainder, which lets a sum fit one vector. */
typedef struct {
    _Alignas(CRD_VECTOR_BYTES) uint16_t lanes[N_LANES];
} Sum;
_Static_assert(CRD_MOST_WAYS_IN_GROUP <= UINT16_MAX, "a lane holds the ways of a group");

typedef struct {
    Sum with_card[CRD_BOARD_CARDS][CRD_N_SUITS];
    Sum with_slots[CRD_N_SUITS][CRD_N_SLOT_SETS]; /* the suit is in exactly these slots */
} Sums;

/* A slot past the street has suit 0 here, and is ignored later. */
static Sum sum_of_one[CRD_N_SUITINGS];
static uint8_t slots_in_suit[CRD_N_SUITINGS][CRD_N_SUITS];

static void make_tables(void)
{
    for (int suiting = 0; suiting < CRD_N_SUITINGS; suiting++) {
        sum_of_one[suiting].lanes[BOARDS] = 1;
        for (int slot = 0; slot < CRD_BOARD_CARDS; slot++) {
            const CrdSuit suit = crd_suiting_suit(suiting, slot);
            if (suit != CRD_CLUBS)
                sum_of_one[suiting].lanes[slot * LANES_IN_SLOT + suit] = 1;
            slots_in_suit[suiting][suit] |= 1U << slot;
        }
    }
}

static inline void add_sum(Sum *restrict sum, const Sum *restrict more)
{
    for (int lane = 0; lane < N_LANES; lane++)
        sum->lanes[lane] += more->lanes[lane];
}

static void sum_boards(const CrdRunoutWalk *walk, Sums *sums)
{
    const unsigned slots = (1U << walk->boards.catalog->street) - 1;
    for (int i = 0; i < walk->n_runouts; i++) {
        const CrdRunout runout = walk->runouts[i];
        Sum board;
        for (int lane = 0; lane < N_LANES; lane++)
            board.lanes[lane] = sum_of_one[runout.suiting].lanes[lane] * runout.ways;
#pragma GCC unroll 5
        for (int slot = 0; slot < CRD_BOARD_CARDS; slot++)
            add_sum(&sums->with_card[slot][crd_suiting_suit(runout.suiting, slot)], &board);
#pragma GCC unroll 4
        for (int suit = 0; suit < CRD_N_SUITS; suit++)
            add_sum(&sums->with_slots[suit][slots_in_suit[runout.suiting][suit] & slots], &board);
    }
}

/* The slots of a group, by place. */
typedef struct {
    int n_slots;
    int places[CRD_BOARD_CARDS];
} Layout;

/* A sum by places rather than slots. */
typedef struct {
    int32_t boards;
    int32_t with_card[CRD_N_PLACES][CRD_N_SUITS];
} Marginals;

static void add_marginals(Marginals *marginals, const Sum *sum, const Layout *layout)
{
    marginals->boards += sum->lanes[BOARDS];
    for (int slot = 0; slot < layout->n_slots; slot++) {
        int32_t *with_card = marginals->with_card[layout->places[slot]];
        int32_t rest = sum->lanes[BOARDS];
#pragma GCC unroll 3
        for (int suit = 0; suit < LANES_IN_SLOT; suit++) {
            with_card[suit] += sum->lanes[slot * LANES_IN_SLOT + suit];
            rest -= sum->lanes[slot * LANES_IN_SLOT + suit];
        }
        with_card[CRD_CLUBS] += rest;
    }
}

/* All the boards, less those with either card, plus those with both. */
static void count_missing(const Sums *sums, const Layout *layout, CrdGroupTally *tally)
{
    Marginals all = {0};
    Marginals given[CRD_N_PLACES][CRD_N_SUITS] = {0};
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        add_marginals(&all, &sums->with_card[0][suit], layout);
        for (int slot = 0; slot < layout->n_slots; slot++)
            add_marginals(&given[layout->places[slot]][suit], &sums->with_card[slot][suit], layout);
    }
    for (int high = 0; high < CRD_N_PLACES; high++) {
        for (int low = 0; low < CRD_N_PLACES; low++) {
            int32_t *missing = tally->missing[high][low].counts;
            for (int a = 0; a < CRD_N_SUITS; a++) {
                for (int b = 0; b < CRD_N_SUITS; b++)
                    missing[a * CRD_N_SUITS + b] = all.boards - all.with_card[high][a] -
                                                   all.with_card[low][b] +
                                                   given[high][a].with_card[low][b];
            }
        }
    }
}

/* A hole card in the suit and outside the class's ranks is on none of its boards. */
static void count_one_in_suit(CrdSuitClass *class, const Marginals by_suit[static CRD_N_SUITS])
{
    for (int place = 0; place < CRD_N_PLACES; place++) {
#pragma GCC unroll 16
        for (int suits = 0; suits < CRD_N_SUIT_PAIRS; suits++) {
            const int a = suits / CRD_N_SUITS;
            const int b = suits % CRD_N_SUITS;
            const int32_t missing = a == b ? 0 : by_suit[a].boards - by_suit[a].with_card[place][b];
            class->high_in_suit[place].counts[suits] = missing;
            class->low_in_suit[place].counts[b * CRD_N_SUITS + a] = missing;
        }
    }
}

static void count_both_or_neither(CrdSuitClass *class, const Marginals by_suit[static CRD_N_SUITS])
{
    int32_t boards = 0;
    for (int suit = 0; suit < CRD_N_SUITS; suit++)
        boards += by_suit[suit].boards;
#pragma GCC unroll 16
    for (int suits = 0; suits < CRD_N_SUIT_PAIRS; suits++) {
        const int a = suits / CRD_N_SUITS;
        const int b = suits % CRD_N_SUITS;
        class->both_in_suit.counts[suits] = a == b ? by_suit[a].boards : 0;
        class->neither_in_suit.counts[suits] =
            boards - by_suit[a].boards - (a == b ? 0 : by_suit[b].boards);
    }
}

static unsigned places_of(unsigned slots, const Layout *layout)
{
    unsigned places = 0;
    for (unsigned rest = slots; rest; rest &= rest - 1)
        places |= 1U << layout->places[crd_lowest_bit(rest)];
    return places;
}

static void count_classes(const Sums *sums, const Layout *layout, const CrdBoardGroup *group,
                          int fewest_ranks, CrdGroupTally *tally)
{
    /* Sets of slots with the same ranks are one class. */
    Marginals marginals[CRD_N_SLOT_SETS][CRD_N_SUITS];
    uint32_t seen = 0;
    for (unsigned slots = 1; slots < 1U << layout->n_slots; slots++) {
        if (crd_count_bits(slots) < fewest_ranks)
            continue;
        const unsigned places = places_of(slots, layout);
        for (int suit = 0; suit < CRD_N_SUITS; suit++) {
            if (!sums->with_slots[suit][slots].lanes[BOARDS])
                continue;
            for (int other = 0; other < CRD_N_SUITS && !(seen >> places & 1); other++)
                marginals[places][other] = (Marginals){0};
            seen |= 1U << places;
            add_marginals(&marginals[places][suit], &sums->with_slots[suit][slots], layout);
        }
    }
    for (tally->n_classes = 0; seen; seen &= seen - 1) {
        const unsigned places = crd_lowest_bit(seen);
        CrdSuitClass *class = &tally->classes[tally->n_classes++];
        class->n_ranks = crd_count_bits(places);
        class->ranks = 0;
        for (unsigned rest = places; rest; rest &= rest - 1)
            class->ranks |= 1U << group->ranks[crd_lowest_bit(rest)];
        count_both_or_neither(class, marginals[places]);
        if (class->n_ranks > fewest_ranks)
            count_one_in_suit(class, marginals[places]);
    }
}

static void tally_group_body(const CrdRunoutWalk *walk, int fewest_ranks, CrdGroupTally *tally)
{
    Layout layout = {.n_slots = walk->boards.catalog->street};
    for (int rank = 0; rank < CRD_N_RANKS; rank++)
        tally->places[rank] = CRD_OFF_BOARD;
    for (int slot = 0; slot < layout.n_slots; slot++) {
        uint8_t *place = &tally->places[walk->group->ranks[slot]];
        *place = MIN(*place, slot);
        layout.places[slot] = *place;
    }
    Sums sums = {0};
    sum_boards(walk, &sums);
    count_missing(&sums, &layout, tally);
    count_classes(&sums, &layout, walk->group, fewest_ranks, tally);
}

CRD_DEFINE_KERNEL(tally_group, tally_group_body,
                  (const CrdRunoutWalk *walk, int fewest_ranks, CrdGroupTally *tally),
                  (walk, fewest_ranks, tally))

void crd_tally_group(const CrdRunoutWalk *walk, int fewest_ranks, CrdGroupTally *tally)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_tables);
    tally_group(walk, fewest_ranks, tally);
}
