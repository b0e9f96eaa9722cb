#include "count/heads-up/classes/flush-duels.h"

#include "count/heads-up/classes/rank-tally.h"
#include "count/vector.h"

#include <string.h>

enum { LANES = CRD_FLUSH_LANES };
_Static_assert(CRD_MOST_SUIT_SETS <= INT16_MAX && 39 * 38 / 2 <= INT16_MAX,
               "a lane counts sets, or the ways to deal two cards of the other suits");

/* The arrays go by set. A *full hand* beats a plain flush by its ranks: quads, or in the full deck
 * a full house. */
typedef struct {
    _Alignas(CRD_VECTOR_BYTES) CrdPackedStrength flushes[CRD_MOST_FLUSH_SETS];
    int16_t full_hands[CRD_MOST_FLUSH_SETS]; /* the ways to deal off-suit cards that make one */
    uint16_t full_hand_ranks[CRD_MOST_FLUSH_SETS]; /* the single off-suit cards that make one */
    const CrdPackedStrength *strengths;            /* by board, and by ranks alone */
    uint16_t in_suit;
    uint16_t off_ranks;
    CrdRankBag off_cards;
    int most_off_cards; /* on a board that gives it a flush; negative if none does */
} Hand;

struct CrdFlushSuit {
    Hand hands[CRD_N_SUITED_HOLES];
    const CrdFlushBoards *boards;
    CrdRankSet on_board;
    uint16_t gone; /* the ranks that the pool lacks in this suit */
    CrdRankBag off_cards_in_pool;
    int longest; /* the suit's length on a board to which no off-suit card comes */
};

CrdFlushSuit *crd_flush_suit_new(const CrdFlushBoards *boards, const CrdDuelCards *cards,
                                 CrdSuit suit)
{
    CrdFlushSuit *self = g_aligned_alloc(1, sizeof *self, CRD_VECTOR_BYTES);
    self->boards = boards;
    self->on_board = crd_cards_in_suit(cards->board, suit);
    self->gone = (uint16_t)~crd_cards_in_suit(cards->pool, suit);
    self->longest = crd_count_bits(self->on_board) + crd_duel_cards_to_come(cards);
    self->off_cards_in_pool = 0;
    for (CrdCardSet rest = cards->pool & ~crd_cards_of_suit(suit); rest;)
        self->off_cards_in_pool += crd_rank_bag(crd_card_rank(crd_cards_pop(&rest)));
    return self;
}

/* The ways to deal each bag of a tier with off-suit cards, when the hands hold some cards of other
 * suits.
 */
static inline void list_ways(const CrdFlushSuit *suit, const CrdFlushTier *tier, CrdRankBag held,
                             int16_t ways[static CRD_MOST_OFF_BAGS])
{
    int left[CRD_N_RANKS];
    for (CrdRank rank = CRD_TWO; rank <= CRD_ACE; rank++)
        left[rank] =
            crd_rank_bag_count(suit->off_cards_in_pool, rank) - crd_rank_bag_count(held, rank);
    for (int bag = 0; bag < tier->n_bags; bag++) {
        const CrdHoleRanks off_cards = tier->bags[bag];
        const int same = off_cards.high == off_cards.low;
        const int n_high = left[off_cards.high];
        ways[bag] =
            (int16_t)(tier->n_off_cards == 1 ? n_high
                                             : n_high * (left[off_cards.low] - same) >> same);
    }
}

static inline void find_full_hands(const CrdFlushSuit *suit, const CrdFlushTier *tier, Hand *hand)
{
    int16_t ways[CRD_MOST_OFF_BAGS] = {0};
    uint16_t ranks[CRD_MOST_OFF_BAGS] = {0};
    list_ways(suit, tier, hand->off_cards, ways);
    for (int bag = 0; bag < tier->n_bags && tier->n_off_cards == 1; bag++)
        ranks[bag] = (uint16_t)((ways[bag] > 0) << tier->bags[bag].high);

    const CrdPackedStrength flush = suit->boards->best_plain_flush;
    const CrdPackedStrength *row = &hand->strengths[tier->first_board];
    for (int set = tier->first_set; set < tier->first_set + tier->n_sets; set++) {
        int16_t n_ways = 0;
        uint16_t found = 0;
        for (int bag = 0; bag < (tier->width & -LANES); bag++) {
            const int16_t is_full_hand = (int16_t) - (row[bag] > flush);
            n_ways = (int16_t)(n_ways + (ways[bag] & is_full_hand));
            found |= ranks[bag] & is_full_hand;
        }
        hand->full_hands[set] = n_ways;
        hand->full_hand_ranks[set] = found;
        row += tier->width;
    }
}

CRD_DEFINE_KERNEL(run_find_full_hands, find_full_hands,
                  (const CrdFlushSuit *suit, const CrdFlushTier *tier, Hand *hand),
                  (suit, tier, hand))

static void hand_add(Hand *hand, CrdRank rank, bool in_suit)
{
    if (in_suit) {
        hand->in_suit |= 1U << rank;
    } else {
        hand->off_ranks |= 1U << rank;
        hand->off_cards += crd_rank_bag(rank);
    }
}

void crd_flush_suit_rate(CrdFlushSuit *suit, CrdSuitedHole hole)
{
    const CrdFlushBoards *boards = suit->boards;
    const CrdHoleRanks ranks = crd_hole_ranks(crd_suited_hole_ranks(hole));
    Hand *hand = &suit->hands[hole];
    memset(hand, 0, sizeof *hand);
    hand->strengths = boards->strengths[crd_suited_hole_ranks(hole)];
    hand_add(hand, ranks.high, hole & CRD_HIGH_IN_SUIT);
    hand_add(hand, ranks.low, hole & CRD_LOW_IN_SUIT);
    hand->most_off_cards = suit->longest + crd_count_bits(hand->in_suit) - CRD_HAND_CARDS;

    const CrdRankSet known = suit->on_board | hand->in_suit;
    for (int set = 0; set < boards->n_sets; set++)
        hand->flushes[set] = boards->flushes[(boards->sets[set] | known) & CRD_ALL_RANKS];
    /* Five of a suit leave too few cards for a full hand. */
    for (int n_off_cards = MAX(hand->most_off_cards + 1, 1); n_off_cards <= CRD_MOST_OFF_CARDS;
         n_off_cards++)
        run_find_full_hands(suit, &boards->tiers[n_off_cards], hand);
}

/* This tier comes first, and has one board for each set. A hand with a flush has nothing better by
 * its ranks, so its strength is the greater of the two. */
static inline CrdDuel change_without_off_cards(const CrdFlushSuit *suit, const Hand *own,
                                               const Hand *other)
{
    const CrdFlushBoards *boards = suit->boards;
    const uint16_t taken = suit->gone | own->in_suit | other->in_suit;
    int16_t wins = 0;
    int16_t losses = 0;
    for (int set = 0; set < CRD_ROUND_UP(boards->tiers[0].n_sets, LANES); set++) {
        const int16_t open = (int16_t) - ((boards->sets[set] & taken) == 0);
        const CrdPackedStrength ours = own->strengths[set];
        const CrdPackedStrength theirs = other->strengths[set];
        const CrdPackedStrength our_best = (CrdPackedStrength)MAX(ours, own->flushes[set]);
        const CrdPackedStrength their_best = (CrdPackedStrength)MAX(theirs, other->flushes[set]);
        wins = (int16_t)(wins + (open & ((our_best > their_best) - (ours > theirs))));
        losses = (int16_t)(losses + (open & ((our_best < their_best) - (ours < theirs))));
    }
    return (CrdDuel){wins, losses};
}

/* The ways for the off-suit cards to give the hand a full hand that beats the rival's flush. A
 * rival with a flush holds an off-suit card only when a single one comes, and then takes one way
 * from its rank. */
static inline int16_t count_outdraws(const Hand *hand, const Hand *rival, int set,
                                     CrdPackedStrength best_plain_flush)
{
    const int16_t blocked = (int16_t)((hand->full_hand_ranks[set] & rival->off_ranks) != 0);
    return (int16_t)((hand->full_hands[set] - blocked) &
                     -(rival->flushes[set] <= best_plain_flush));
}

/* The true result where a hand has a flush: the better flush wins whatever the off-suit cards are,
 * unless they make a full hand. */
static inline CrdDuel duel_with_off_cards(const CrdFlushSuit *suit, const CrdFlushTier *tier,
                                          const Hand *own, const Hand *other,
                                          int ways_for_off_cards)
{
    const CrdFlushBoards *boards = suit->boards;
    const uint16_t taken = suit->gone | own->in_suit | other->in_suit;
    int16_t better = 0;
    int16_t worse = 0;
    int outdraws = 0;
    for (int i = 0; i < CRD_ROUND_UP(tier->n_sets, LANES); i++) {
        const int set = tier->first_set + i;
        const int16_t open = (int16_t) - ((boards->sets[set] & taken) == 0);
        better = (int16_t)(better + (open & (own->flushes[set] > other->flushes[set])));
        worse = (int16_t)(worse + (open & (own->flushes[set] < other->flushes[set])));
        outdraws += (int16_t)(open & (count_outdraws(own, other, set, boards->best_plain_flush) -
                                      count_outdraws(other, own, set, boards->best_plain_flush)));
    }
    return (CrdDuel){better * ways_for_off_cards + outdraws, worse * ways_for_off_cards - outdraws};
}

static inline CrdDuel change_with_off_cards(const CrdFlushSuit *suit, const CrdFlushTier *tier,
                                            const Hand *own, const Hand *other,
                                            const CrdBagDuels *by_ranks)
{
    int16_t ways[CRD_MOST_OFF_BAGS] = {0};
    list_ways(suit, tier, own->off_cards + other->off_cards, ways);
    const int width = tier->width & -LANES;
    int all_ways = 0;
    CrdDuel refund = {0};
    for (int bag = 0; bag < width; bag++) {
        all_ways += ways[bag];
        refund.wins -= ways[bag] * by_ranks->wins[bag];
        refund.losses -= ways[bag] * by_ranks->losses[bag];
    }
    return crd_duel_sum(refund, duel_with_off_cards(suit, tier, own, other, all_ways));
}

static inline const Hand *hand_of(const CrdFlushSuit *suit, CrdHole hole, int in_suit)
{
    return &suit->hands[hole * CRD_SUITED_HOLES_IN_HOLE + in_suit];
}

static inline void duel_in_tier(const CrdFlushSuit *suit, const CrdFlushTier *tier, CrdHole own,
                                CrdHole other, CrdFlushDuels *duels)
{
    CrdRankTally tally;
    bool tallied = false;
    for (int i = 0; i < CRD_SUITED_HOLES_IN_HOLE; i++) {
        for (int j = 0; j < CRD_SUITED_HOLES_IN_HOLE; j++) {
            const Hand *ours = hand_of(suit, own, i);
            const Hand *theirs = hand_of(suit, other, j);
            if (!duels->wanted[i][j] || ours->in_suit & theirs->in_suit ||
                tier->n_off_cards > MAX(ours->most_off_cards, theirs->most_off_cards))
                continue;
            if (tier->n_off_cards > 0 && !tallied) {
                crd_rank_tally(suit->boards, tier, suit->gone, own, other, &tally);
                tallied = true;
            }
            const CrdDuel change = tallied ? change_with_off_cards(suit, tier, ours, theirs,
                                                                   crd_rank_tally_for(&tally, i, j))
                                           : change_without_off_cards(suit, ours, theirs);
            duels->changes[i][j] = crd_duel_sum(duels->changes[i][j], change);
        }
    }
}

CRD_DEFINE_KERNEL(run_duel_in_tier, duel_in_tier,
                  (const CrdFlushSuit *suit, const CrdFlushTier *tier, CrdHole own, CrdHole other,
                   CrdFlushDuels *duels),
                  (suit, tier, own, other, duels))

void crd_flush_duels(const CrdFlushSuit *suit, CrdHole own, CrdHole other, CrdFlushDuels *duels)
{
    for (int n_off_cards = 0; n_off_cards <= CRD_MOST_OFF_CARDS; n_off_cards++)
        run_duel_in_tier(suit, &suit->boards->tiers[n_off_cards], own, other, duels);
}
