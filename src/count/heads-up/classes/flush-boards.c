#include "count/heads-up/classes/flush-boards.h"

#include "count/vector.h"

static void list_sets(CrdFlushBoards *boards, CrdFlushTier *tier, CrdRankSet set, CrdRank lowest,
                      int to_come)
{
    if (to_come == 0) {
        tier->n_sets++;
        boards->sets[boards->n_sets++] = (uint16_t)set;
        return;
    }
    for (CrdRank rank = lowest; rank <= CRD_ACE; rank++)
        list_sets(boards, tier, set | 1U << rank, rank + 1, to_come - 1);
}

static void list_off_cards(CrdFlushTier *tier, CrdRank lowest)
{
    if (tier->n_off_cards == 0) {
        tier->n_bags = 1;
        tier->width = 1;
        return;
    }
    for (CrdRank high = lowest; high <= CRD_ACE; high++) {
        for (CrdRank low = tier->n_off_cards == 1 ? high : lowest; low <= high; low++)
            tier->bags[tier->n_bags++] = (CrdHoleRanks){high, low};
    }
    tier->width = CRD_ROUND_UP(tier->n_bags, CRD_FLUSH_LANES);
}

static CrdRankBag bag_of_set(CrdRankSet set)
{
    CrdRankBag bag = 0;
    for (; set; set &= set - 1)
        bag += crd_rank_bag((CrdRank)crd_lowest_bit(set));
    return bag;
}

static void place_boards(CrdFlushBoards *boards, const CrdFlushTier *tier,
                         const CrdRankBoards *rank_boards)
{
    CrdRankBag off_cards[CRD_MOST_OFF_BAGS];
    for (int bag = 0; bag < tier->n_bags; bag++)
        off_cards[bag] = (tier->n_off_cards > 0 ? crd_rank_bag(tier->bags[bag].high) : 0) +
                         (tier->n_off_cards > 1 ? crd_rank_bag(tier->bags[bag].low) : 0);
    for (int set = 0; set < tier->n_sets; set++) {
        const CrdRankBag suited = bag_of_set(boards->sets[tier->first_set + set]);
        for (int bag = 0; bag < tier->width; bag++)
            boards->places[boards->n_boards++] =
                bag < tier->n_bags ? crd_rank_boards_find(rank_boards, suited + off_cards[bag]) : 0;
    }
    while (boards->n_boards % CRD_FLUSH_LANES != 0)
        boards->places[boards->n_boards++] = 0;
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
    boards->best_plain_flush = boards->flushes[1 << CRD_ACE | 1 << CRD_KING | 1 << CRD_QUEEN |
                                               1 << CRD_JACK | 1 << CRD_NINE];
}

CrdFlushBoards *crd_flush_boards_new(const CrdDuelCards *cards, const CrdRankBoards *rank_boards)
{
    /* Not cleared, so that the rows of other hands cost nothing. */
    CrdFlushBoards *boards = g_aligned_alloc(1, sizeof *boards, CRD_VECTOR_BYTES);
    const CrdRank lowest = crd_deck_lowest_rank(cards->deck);
    boards->n_sets = 0;
    boards->n_boards = 0;
    for (int n_off_cards = 0; n_off_cards <= CRD_MOST_OFF_CARDS; n_off_cards++) {
        CrdFlushTier *tier = &boards->tiers[n_off_cards];
        *tier = (CrdFlushTier){.n_off_cards = n_off_cards,
                               .first_set = boards->n_sets,
                               .first_board = boards->n_boards};
        list_sets(boards, tier, 0, lowest, crd_duel_cards_to_come(cards) - n_off_cards);
        while (boards->n_sets % CRD_FLUSH_LANES != 0)
            boards->sets[boards->n_sets++] = CRD_NO_SUIT_SET;
        list_off_cards(tier, lowest);
        place_boards(boards, tier, rank_boards);
    }
    rate_flushes(boards, cards->deck);
    return boards;
}

void crd_flush_boards_rate(CrdFlushBoards *boards, CrdHole hole, const CrdPackedStrength *by_place)
{
    for (int i = 0; i < boards->n_boards; i++)
        boards->strengths[hole][i] = by_place[boards->places[i]];
}
