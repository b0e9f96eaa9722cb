#include "count/heads-up/classes/rank-duels.h"

#include "count/vector.h"

#include <string.h>

enum {
    LANES = 16,
    /* C(17, 5) = 6,188, in whole vectors. Five of a kind is listed too, and has no way to be dealt.
     */
    MOST_BAGS = 387 * LANES,
    MOST_HELD = 2 * CRD_HOLE_CARDS,
    SLOT_BITS = 14,
    N_SLOTS = 1 << SLOT_BITS,
};

_Static_assert(4 * 4 * 4 * 4 * 4 <= INT16_MAX, "a lane holds the ways to deal one bag");

struct CrdRankBoards {
    /* The ways to pick a bag's cards of one rank, when the hands hold so many of that rank. */
    int16_t ways[CRD_N_RANKS][MOST_HELD + 1][MOST_BAGS];
    CrdPackedStrength strengths[CRD_N_HOLES][MOST_BAGS];
    CrdRankBag bags[MOST_BAGS];
    CrdRankCounts whole_boards[MOST_BAGS];
    uint16_t slots[N_SLOTS]; /* a hash table of places, plus one */
    int length;
    CrdDeck deck;
};

static unsigned slot_of(const CrdRankBoards *boards, CrdRankBag bag)
{
    unsigned slot = (unsigned)(bag * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SLOT_BITS));
    while (boards->slots[slot] && boards->bags[boards->slots[slot] - 1] != bag)
        slot = (slot + 1) % N_SLOTS;
    return slot;
}

static void list_bags(CrdRankBoards *boards, CrdRankBag bag, CrdRankCounts counts, CrdRank lowest,
                      int to_come)
{
    if (to_come == 0) {
        boards->bags[boards->length] = bag;
        boards->whole_boards[boards->length++] = counts;
        boards->slots[slot_of(boards, bag)] = (uint16_t)boards->length;
        return;
    }
    for (CrdRank rank = lowest; rank <= CRD_ACE; rank++)
        list_bags(boards, bag + crd_rank_bag(rank), crd_rank_counts_with(counts, 1U << rank), rank,
                  to_come - 1);
}

/* Bags without a way to be dealt fill up the last vector. */
static void pad(const CrdRankBoards *boards, int16_t row[static MOST_BAGS])
{
    for (int i = boards->length; i % LANES != 0; i++)
        row[i] = 0;
}

static void list_ways(CrdRankBoards *boards, CrdRank rank, int n_in_pool, int n_held)
{
    static const int16_t choose[CRD_N_SUITS + 1][CRD_BOARD_CARDS + 1] = {
        {1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    const int16_t *ways = choose[CLAMP(n_in_pool - n_held, 0, CRD_N_SUITS)];
    int16_t *row = boards->ways[rank][n_held];
    for (int i = 0; i < boards->length; i++)
        row[i] = ways[crd_rank_bag_count(boards->bags[i], rank)];
    pad(boards, row);
}

CrdRankBoards *crd_rank_boards_new(const CrdDuelCards *cards, CrdRankSet held)
{
    /* Not cleared, so that the rows of other hands cost nothing. */
    CrdRankBoards *boards = g_aligned_alloc(1, sizeof *boards, CRD_VECTOR_BYTES);
    memset(boards->slots, 0, sizeof boards->slots);
    boards->length = 0;
    boards->deck = cards->deck;
    list_bags(boards, 0, crd_rank_counts_of(cards->board), crd_deck_lowest_rank(cards->deck),
              crd_duel_cards_to_come(cards));
    for (CrdRank rank = CRD_TWO; rank <= CRD_ACE; rank++) {
        const int n_in_pool = crd_count_bits(cards->pool & crd_cards_of_rank(rank));
        for (int n_held = 0; n_held <= (held >> rank & 1 ? MOST_HELD : 0); n_held++)
            list_ways(boards, rank, n_in_pool, n_held);
    }
    return boards;
}

uint16_t crd_rank_boards_find(const CrdRankBoards *boards, CrdRankBag bag)
{
    return boards->slots[slot_of(boards, bag)] - 1;
}

const CrdPackedStrength *crd_rank_boards_rate(CrdRankBoards *boards, CrdHole hole)
{
    const CrdHoleRanks ranks = crd_hole_ranks(hole);
    CrdStrength strengths[MOST_BAGS];
    for (int i = 0; i < boards->length; i++)
        strengths[i] =
            crd_hole_strength(boards->whole_boards[i], ranks.high, ranks.low, boards->deck);
    crd_strengths_pack(strengths, boards->length, boards->strengths[hole]);
    pad(boards, boards->strengths[hole]);
    return boards->strengths[hole];
}

static CrdRankBag bag_of_hole(CrdHole hole)
{
    const CrdHoleRanks ranks = crd_hole_ranks(hole);
    return crd_rank_bag(ranks.high) + crd_rank_bag(ranks.low);
}

static inline void compare_holes(const CrdRankBoards *boards, CrdHole own, CrdHole other,
                                 CrdDuel *duel)
{
    const CrdRankBag held = bag_of_hole(own) + bag_of_hole(other);
    int32_t wins = 0;
    int32_t losses = 0;
    const int16_t *factors[CRD_N_RANKS];
    for (CrdRank rank = CRD_TWO; rank <= CRD_ACE; rank++)
        factors[rank] = boards->ways[rank][crd_rank_bag_count(held, rank)];
    const CrdPackedStrength *ours = boards->strengths[own];
    const CrdPackedStrength *theirs = boards->strengths[other];
    const int length = CRD_ROUND_UP(boards->length, LANES);
    for (int i = 0; i < length; i++) {
        /* Each rank picks its suits apart from the others, so the ways multiply. */
        int16_t ways = 1;
        CRD_FOR_EACH_RANK (rank)
            ways = (int16_t)(ways * factors[rank][i]);
        wins += ways * (int16_t)(ours[i] > theirs[i]);
        losses += ways * (int16_t)(ours[i] < theirs[i]);
    }
    *duel = (CrdDuel){wins, losses};
}

CRD_EXPORT_KERNEL(crd_rank_duel, compare_holes,
                  (const CrdRankBoards *boards, CrdHole own, CrdHole other, CrdDuel *duel),
                  (boards, own, other, duel))
