#include "count/heads-up/classes/flush-duels.h"

#include "count/heads-up/classes/rank-tally.h"
#include "platform/cpu.h"

#include <string.h>

enum { LANES = CRD_FLUSH_LANES };

/* The arrays go by set. A *monster* is a hand whose ranks alone beat a plain flush. */
typedef struct {
    _Alignas(CRD_VECTOR_BYTES) CrdPackedStrength flushes[CRD_MOST_FLUSH_SETS];
    int16_t monsters[CRD_MOST_FLUSH_SETS];       /* the ways to deal strays that make one */
    uint16_t monster_ranks[CRD_MOST_FLUSH_SETS]; /* the single strays that make one */
    const CrdPackedStrength *strengths;          /* by board, and by ranks alone */
    uint16_t in_suit;
    uint16_t stray_ranks;
    CrdRankBag strays;
    int most_strays; /* on a board that gives it a flush; negative if none does */
} Hand;

struct CrdFlushSuit {
    Hand hands[CRD_N_SUITED_HOLES];
    const CrdFlushBoards *boards;
    CrdRankSet on_board;
    uint16_t gone; /* the ranks that the pool lacks in this suit */
    CrdRankBag strays_in_pool;
    int longest; /* the suit's length on a board to which no stray comes */
};

CrdFlushSuit *crd_flush_suit_new(const CrdFlushBoards *boards, const CrdDuelCards *cards,
                                 CrdSuit suit)
{
    CrdFlushSuit *self = g_aligned_alloc(1, sizeof *self, CRD_VECTOR_BYTES);
    self->boards = boards;
    self->on_board = crd_cards_in_suit(cards->board, suit);
    self->gone = (uint16_t)~crd_cards_in_suit(cards->pool, suit);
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

/* The ways to deal each bag of a tier with strays, when the hands hold some cards of other suits.
 */
static inline void list_ways(const CrdFlushSuit *suit, const CrdFlushTier *tier, CrdRankBag held,
                             int16_t ways[static CRD_MOST_STRAY_BAGS])
{
    int left[CRD_N_RANKS];
    for (CrdRank rank = CRD_TWO; rank <= CRD_ACE; rank++)
        left[rank] =
            crd_rank_bag_count(suit->strays_in_pool, rank) - crd_rank_bag_count(held, rank);
    for (int bag = 0; bag < tier->n_bags; bag++) {
        const CrdHoleRanks strays = tier->bags[bag];
        const int same = strays.high == strays.low;
        const int n_high = left[strays.high];
        ways[bag] =
            (int16_t)(tier->n_strays == 1 ? n_high : n_high * (left[strays.low] - same) >> same);
    }
}

static inline void find_monsters(const CrdFlushSuit *suit, const CrdFlushTier *tier, Hand *hand)
{
    int16_t ways[CRD_MOST_STRAY_BAGS] = {0};
    uint16_t ranks[CRD_MOST_STRAY_BAGS] = {0};
    list_ways(suit, tier, hand->strays, ways);
    for (int bag = 0; bag < tier->n_bags && tier->n_strays == 1; bag++)
        ranks[bag] = (uint16_t)((ways[bag] > 0) << tier->bags[bag].high);

    const CrdPackedStrength flush = suit->boards->best_plain_flush;
    const CrdPackedStrength *row = &hand->strengths[tier->first_board];
    for (int set = tier->first_set; set < tier->first_set + tier->n_sets; set++) {
        int16_t n_ways = 0;
        uint16_t found = 0;
        for (int bag = 0; bag < (tier->width & -LANES); bag++) {
            const int16_t is_monster = (int16_t) - (row[bag] > flush);
            n_ways = (int16_t)(n_ways + (ways[bag] & is_monster));
            found |= ranks[bag] & is_monster;
        }
        hand->monsters[set] = n_ways;
        hand->monster_ranks[set] = found;
        row += tier->width;
    }
}

CRD_DEFINE_KERNEL(run_find_monsters, find_monsters,
                  (const CrdFlushSuit *suit, const CrdFlushTier *tier, Hand *hand),
                  (suit, tier, hand))

static void hand_add(Hand *hand, CrdRank rank, bool in_suit)
{
    if (in_suit) {
        hand->in_suit |= 1U << rank;
    } else {
        hand->stray_ranks |= 1U << rank;
        hand->strays += crd_rank_bag(rank);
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
    hand->most_strays = suit->longest + crd_count_bits(hand->in_suit) - CRD_HAND_CARDS;

    const CrdRankSet known = suit->on_board | hand->in_suit;
    for (int set = 0; set < boards->n_sets; set++)
        hand->flushes[set] = boards->flushes[(boards->sets[set] | known) & CRD_ALL_RANKS];
    /* Five of a suit leave too few cards for a monster. */
    for (int n_strays = MAX(hand->most_strays + 1, 1); n_strays <= CRD_MOST_STRAYS; n_strays++)
        run_find_monsters(suit, &boards->tiers[n_strays], hand);
}

/* Rounded up to whole vectors, which the compiler needs to know. */
static inline int padded_sets(const CrdFlushTier *tier)
{
    return (tier->n_sets + LANES - 1) & -LANES;
}

/* This tier comes first, and has one board for each set. A hand with a flush has nothing better by
 * its ranks, so its strength is the greater of the two. */
static inline CrdDuel change_without_strays(const CrdFlushSuit *suit, const Hand *own,
                                            const Hand *other)
{
    const CrdFlushBoards *boards = suit->boards;
    const uint16_t taken = suit->gone | own->in_suit | other->in_suit;
    int16_t wins = 0;
    int16_t losses = 0;
    for (int set = 0; set < padded_sets(&boards->tiers[0]); set++) {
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

/* The ways for the strays to give the hand a monster that beats the rival's flush. A rival with a
 * flush holds a stray only when a single one comes, and then takes one way from its rank. */
static inline int16_t count_upsets(const Hand *hand, const Hand *rival, int set,
                                   CrdPackedStrength best_plain_flush)
{
    const int16_t blocked = (int16_t)((hand->monster_ranks[set] & rival->stray_ranks) != 0);
    return (int16_t)((hand->monsters[set] - blocked) & -(rival->flushes[set] <= best_plain_flush));
}

/* The true result where a hand has a flush: the better flush wins whatever the strays are, unless
 * they make a monster. */
static inline CrdDuel duel_with_strays(const CrdFlushSuit *suit, const CrdFlushTier *tier,
                                       const Hand *own, const Hand *other, int ways_for_strays)
{
    const CrdFlushBoards *boards = suit->boards;
    const uint16_t taken = suit->gone | own->in_suit | other->in_suit;
    int16_t better = 0;
    int16_t worse = 0;
    int upsets = 0;
    for (int i = 0; i < padded_sets(tier); i++) {
        const int set = tier->first_set + i;
        const int16_t open = (int16_t) - ((boards->sets[set] & taken) == 0);
        better = (int16_t)(better + (open & (own->flushes[set] > other->flushes[set])));
        worse = (int16_t)(worse + (open & (own->flushes[set] < other->flushes[set])));
        upsets += (int16_t)(open & (count_upsets(own, other, set, boards->best_plain_flush) -
                                    count_upsets(other, own, set, boards->best_plain_flush)));
    }
    return (CrdDuel){better * ways_for_strays + upsets, worse * ways_for_strays - upsets};
}

static inline CrdDuel change_with_strays(const CrdFlushSuit *suit, const CrdFlushTier *tier,
                                         const Hand *own, const Hand *other,
                                         const CrdBagDuels *by_ranks)
{
    int16_t ways[CRD_MOST_STRAY_BAGS] = {0};
    list_ways(suit, tier, own->strays + other->strays, ways);
    const int width = tier->width & -LANES;
    int all_ways = 0;
    CrdDuel refund = {0};
    for (int bag = 0; bag < width; bag++) {
        all_ways += ways[bag];
        refund.wins -= ways[bag] * by_ranks->wins[bag];
        refund.losses -= ways[bag] * by_ranks->losses[bag];
    }
    return crd_duel_sum(refund, duel_with_strays(suit, tier, own, other, all_ways));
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
                tier->n_strays > MAX(ours->most_strays, theirs->most_strays))
                continue;
            if (tier->n_strays > 0 && !tallied) {
                crd_rank_tally(suit->boards, tier, suit->gone, own, other, &tally);
                tallied = true;
            }
            const CrdDuel change = tallied ? change_with_strays(suit, tier, ours, theirs,
                                                                crd_rank_tally_for(&tally, i, j))
                                           : change_without_strays(suit, ours, theirs);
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
    for (int n_strays = 0; n_strays <= CRD_MOST_STRAYS; n_strays++)
        run_duel_in_tier(suit, &suit->boards->tiers[n_strays], own, other, duels);
}
