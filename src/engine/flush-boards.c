#include "flush-boards.h"

#include "cpu.h"

static void list_sets(CrdFlushBoards *boards, CrdFlushTier *tier, CrdRankSet set, CrdRank lowest,
                      int to_come)
{
    if (to_come == 0) {
        for (CrdRankSet rest = set; rest; rest &= rest - 1)
            tier->sets_with[crd_lowest_bit(rest)][tier->n_sets / 64] |= UINT64_C(1)
                                                                        << tier->n_sets % 64;
        tier->n_sets++;
        boards->sets[boards->n_sets++] = (uint16_t)set;
        return;
    }
    for (CrdRank rank = lowest; rank <= CRD_ACE; rank++)
        list_sets(boards, tier, set | 1U << rank, rank + 1, to_come - 1);
}

static void list_strays(CrdFlushTier *tier, int n_strays, CrdRank lowest)
{
    for (CrdRank high = lowest; high <= CRD_ACE; high++) {
        for (CrdRank low = n_strays == 1 ? high : lowest; low <= high; low++)
            tier->bags[tier->n_bags++] = (CrdHoleRanks){high, low};
    }
}

static CrdRankBag bag_of_set(CrdRankSet set)
{
    CrdRankBag bag = 0;
    for (; set; set &= set - 1)
        bag += crd_rank_bag((CrdRank)crd_lowest_bit(set));
    return bag;
}

static void place_without_strays(CrdFlushBoards *boards, const CrdFlushTier *tier,
                                 const CrdRankBoards *rank_boards)
{
    for (int set = 0; set < tier->n_sets; set++)
        boards->places[boards->n_boards++] =
            crd_rank_boards_find(rank_boards, bag_of_set(boards->sets[tier->first_set + set]));
    while (boards->n_boards % CRD_FLUSH_LANES != 0)
        boards->places[boards->n_boards++] = 0;
}

static void place_with_strays(CrdFlushBoards *boards, const CrdFlushTier *tier, int n_strays,
                              const CrdRankBoards *rank_boards)
{
    for (int first = 0; first < tier->n_bags; first += CRD_FLUSH_LANES) {
        CrdRankBag strays[CRD_FLUSH_LANES];
        for (int lane = 0; lane < CRD_FLUSH_LANES; lane++) {
            const CrdHoleRanks ranks = tier->bags[MIN(first + lane, tier->n_bags - 1)];
            strays[lane] = crd_rank_bag(ranks.high) + (n_strays > 1 ? crd_rank_bag(ranks.low) : 0);
        }
        for (int set = 0; set < tier->n_sets; set++) {
            const CrdRankBag suited = bag_of_set(boards->sets[tier->first_set + set]);
            for (int lane = 0; lane < CRD_FLUSH_LANES; lane++)
                boards->places[boards->n_boards++] =
                    crd_rank_boards_find(rank_boards, suited + strays[lane]);
        }
    }
}

static void rate_flushes(CrdFlushBoards *boards, CrdDeck deck)
{
    CrdStrength strengths[CRD_ALL_RANKS + 1];
    for (CrdRankSet ranks = 0; ranks <= CRD_ALL_RANKS; ranks++) {
        const int length = crd_count_bits(ranks);
        const bool is_flush = length >= CRD_HAND_CARDS &&
                              length <= CRD_BOARD_CARDS + CRD_HOLE_CARDS &&
                              (ranks & ~crd_deck_ranks(deck)) == 0;
        strengths[ranks] = is_flush ? crd_flush_strength(ranks, deck) : 0;
    }
    crd_strengths_pack(strengths, G_N_ELEMENTS(strengths), boards->flushes);
}

CrdFlushBoards *crd_flush_boards_new(const CrdDuelCards *cards, const CrdRankBoards *rank_boards)
{
    /* Not cleared, so that the rows of other hands cost nothing. */
    CrdFlushBoards *boards = g_aligned_alloc(1, sizeof *boards, CRD_VECTOR_BYTES);
    const CrdRank lowest = crd_deck_lowest_rank(cards->deck);
    boards->n_sets = 0;
    boards->n_boards = 0;
    for (int n_strays = 0; n_strays <= CRD_MOST_STRAYS; n_strays++) {
        CrdFlushTier *tier = &boards->tiers[n_strays];
        *tier = (CrdFlushTier){.first_set = boards->n_sets, .first_board = boards->n_boards};
        list_sets(boards, tier, 0, lowest, crd_duel_cards_to_come(cards) - n_strays);
        while (boards->n_sets % CRD_FLUSH_LANES != 0)
            boards->sets[boards->n_sets++] = CRD_ALL_RANKS;
        if (n_strays == 0) {
            place_without_strays(boards, tier, rank_boards);
        } else {
            list_strays(tier, n_strays, lowest);
            place_with_strays(boards, tier, n_strays, rank_boards);
        }
    }
    rate_flushes(boards, cards->deck);
    return boards;
}

void crd_flush_boards_free(CrdFlushBoards *boards)
{
    g_aligned_free(boards);
}

void crd_flush_boards_rate(CrdFlushBoards *boards, CrdHole hole, const CrdPackedStrength *by_place)
{
    for (int i = 0; i < boards->n_boards; i++)
        boards->strengths[hole][i] = by_place[boards->places[i]];
}
