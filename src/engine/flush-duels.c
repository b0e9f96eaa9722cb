#include "flush-duels.h"

#include "cpu.h"

enum { LANES = CRD_FLUSH_LANES };

typedef struct {
    _Alignas(CRD_VECTOR_BYTES) CrdPackedStrength flushes[CRD_MOST_FLUSH_SETS]; /* by set */
    const CrdPackedStrength *strengths; /* by board, and by ranks alone */
    CrdRankSet in_suit;
    CrdRankBag strays;
} Hand;

struct CrdFlushSuit {
    Hand hands[CRD_N_SUITED_HOLES];
    const CrdFlushBoards *boards;
    CrdRankSet on_board;
    CrdRankSet gone; /* the deck's ranks that the pool lacks in this suit */
    CrdRankBag strays_in_pool;
    int longest; /* the suit's length on a board to which no stray comes */
};

/* For each lane, how many more boards are won and lost than by ranks alone. */
typedef struct {
    int16_t wins[LANES];
    int16_t losses[LANES];
} Changes;

CrdFlushSuit *crd_flush_suit_new(const CrdFlushBoards *boards, const CrdDuelCards *cards,
                                 CrdSuit suit)
{
    CrdFlushSuit *self = g_aligned_alloc(1, sizeof *self, CRD_VECTOR_BYTES);
    self->boards = boards;
    self->on_board = crd_cards_in_suit(cards->board, suit);
    self->gone = crd_deck_ranks(cards->deck) & ~crd_cards_in_suit(cards->pool, suit);
    self->longest = crd_count_bits(self->on_board) + crd_duel_cards_to_come(cards);
    self->strays_in_pool = 0;
    for (CrdCardSet rest = cards->pool & ~crd_cards_of_suit(suit); rest;)
        self->strays_in_pool += crd_rank_bag(crd_card_rank(crd_cards_pop(&rest)));
    return self;
}

void crd_flush_suit_free(CrdFlushSuit *suit)
{
    g_aligned_free(suit);
}

static void hand_add(Hand *hand, CrdRank rank, bool in_suit)
{
    if (in_suit)
        hand->in_suit |= 1U << rank;
    else
        hand->strays += crd_rank_bag(rank);
}

void crd_flush_suit_rate(CrdFlushSuit *suit, CrdSuitedHole hole)
{
    const CrdFlushBoards *boards = suit->boards;
    const CrdHoleRanks ranks = crd_hole_ranks(crd_suited_hole_ranks(hole));
    Hand *hand = &suit->hands[hole];
    hand->strengths = boards->strengths[crd_suited_hole_ranks(hole)];
    hand->in_suit = 0;
    hand->strays = 0;
    hand_add(hand, ranks.high, hole & CRD_HIGH_IN_SUIT);
    hand_add(hand, ranks.low, hole & CRD_LOW_IN_SUIT);
    for (int set = 0; set < boards->n_sets; set++)
        hand->flushes[set] = boards->flushes[boards->sets[set] | suit->on_board | hand->in_suit];
}

/* A hand with a flush has nothing better by its ranks, so its strength is the greater one. */
static inline CrdPackedStrength best(CrdPackedStrength by_ranks, CrdPackedStrength flush)
{
    return (CrdPackedStrength)MAX(by_ranks, flush);
}

static inline CrdDuel change_without_strays(const CrdFlushSuit *suit, const Hand *own,
                                            const Hand *other)
{
    /* This tier comes first, and has one board for each set. */
    const CrdFlushBoards *boards = suit->boards;
    const uint16_t taken = (uint16_t)(suit->gone | own->in_suit | other->in_suit);
    Changes changes = {0};
    for (int first = 0; first < boards->tiers[0].n_sets; first += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            const int set = first + lane;
            const int16_t open = (int16_t)(((boards->sets[set] & taken) == 0) &
                                           (boards->sets[set] != CRD_ALL_RANKS));
            const CrdPackedStrength ours = own->strengths[set];
            const CrdPackedStrength theirs = other->strengths[set];
            const CrdPackedStrength our_best = best(ours, own->flushes[set]);
            const CrdPackedStrength their_best = best(theirs, other->flushes[set]);
            changes.wins[lane] =
                (int16_t)(changes.wins[lane] + open * ((our_best > their_best) - (ours > theirs)));
            changes.losses[lane] = (int16_t)(changes.losses[lane] +
                                             open * ((our_best < their_best) - (ours < theirs)));
        }
    }
    CrdDuel change = {0};
    for (int lane = 0; lane < LANES; lane++)
        change = crd_duel_sum(change, (CrdDuel){changes.wins[lane], changes.losses[lane]});
    return change;
}

/* Sets a bit for each of the tier's sets that has none of the ranks. */
static inline void find_open_sets(const CrdFlushTier *tier, CrdRankSet taken, uint64_t *open)
{
    for (int word = 0; word * 64 < tier->n_sets; word++) {
        open[word] = UINT64_MAX >> MAX((word + 1) * 64 - tier->n_sets, 0);
        for (CrdRankSet rest = taken; rest; rest &= rest - 1)
            open[word] &= ~tier->sets_with[crd_lowest_bit(rest)][word];
    }
}

/* One vector of bags, on every open set. */
static inline Changes compare_on_sets(const CrdFlushTier *tier, const uint64_t *open, int first_bag,
                                      const Hand *own, const Hand *other)
{
    const ptrdiff_t first_board = tier->first_board + first_bag * tier->n_sets;
    Changes changes = {0};
    for (int word = 0; word * 64 < tier->n_sets; word++) {
        for (uint64_t rest = open[word]; rest; rest &= rest - 1) {
            const ptrdiff_t set = word * 64 + crd_lowest_bit(rest);
            const CrdPackedStrength our_flush = own->flushes[tier->first_set + set];
            const CrdPackedStrength their_flush = other->flushes[tier->first_set + set];
            const CrdPackedStrength *ours = &own->strengths[first_board + set * LANES];
            const CrdPackedStrength *theirs = &other->strengths[first_board + set * LANES];
            for (int lane = 0; lane < LANES; lane++) {
                const CrdPackedStrength our_best = best(ours[lane], our_flush);
                const CrdPackedStrength their_best = best(theirs[lane], their_flush);
                changes.wins[lane] = (int16_t)(changes.wins[lane] + (our_best > their_best) -
                                               (ours[lane] > theirs[lane]));
                changes.losses[lane] = (int16_t)(changes.losses[lane] + (our_best < their_best) -
                                                 (ours[lane] < theirs[lane]));
            }
        }
    }
    return changes;
}

static inline int ways_to_deal(CrdHoleRanks strays, int n_strays, const int *left)
{
    const int n_high = left[strays.high];
    if (n_strays == 1)
        return n_high;
    return strays.high == strays.low ? n_high * (n_high - 1) / 2 : n_high * left[strays.low];
}

/* The ways to deal the strays do not depend on the set, so they multiply once, at the end. */
static inline CrdDuel change_with_strays(const CrdFlushSuit *suit, int n_strays, const Hand *own,
                                         const Hand *other)
{
    const CrdFlushTier *tier = &suit->boards->tiers[n_strays];
    uint64_t open[CRD_SUIT_SET_WORDS] = {0};
    find_open_sets(tier, suit->gone | own->in_suit | other->in_suit, open);
    int left[CRD_N_RANKS];
    for (CrdRank rank = CRD_TWO; rank <= CRD_ACE; rank++)
        left[rank] = crd_rank_bag_count(suit->strays_in_pool, rank) -
                     crd_rank_bag_count(own->strays + other->strays, rank);

    CrdDuel change = {0};
    for (int first = 0; first < tier->n_bags; first += LANES) {
        const Changes changes = compare_on_sets(tier, open, first, own, other);
        for (int lane = 0; lane < MIN(LANES, tier->n_bags - first); lane++) {
            const int ways = ways_to_deal(tier->bags[first + lane], n_strays, left);
            change.wins += ways * changes.wins[lane];
            change.losses += ways * changes.losses[lane];
        }
    }
    return change;
}

static inline void compare_hands(const CrdFlushSuit *suit, const Hand *own, const Hand *other,
                                 CrdDuel *change)
{
    const int most_held = MAX(crd_count_bits(own->in_suit), crd_count_bits(other->in_suit));
    const int most_strays = suit->longest + most_held - CRD_HAND_CARDS;
    if (most_strays >= 0)
        *change = change_without_strays(suit, own, other);
    for (int n_strays = 1; n_strays <= most_strays; n_strays++)
        *change = crd_duel_sum(*change, change_with_strays(suit, n_strays, own, other));
}

CRD_DEFINE_KERNEL(run_duel, compare_hands,
                  (const CrdFlushSuit *suit, const Hand *own, const Hand *other, CrdDuel *change),
                  (suit, own, other, change))

CrdDuel crd_flush_duel(const CrdFlushSuit *suit, CrdSuitedHole own, CrdSuitedHole other)
{
    CrdDuel change = {0};
    if ((suit->hands[own].in_suit & suit->hands[other].in_suit) == 0)
        run_duel(suit, &suit->hands[own], &suit->hands[other], &change);
    return change;
}
