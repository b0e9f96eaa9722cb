#include "core/outcome.h"

#include "core/straights.h"

static CrdRankSet top_rank(CrdRankSet ranks)
{
    return ranks ? 1U << crd_highest_bit(ranks) : 0;
}

static CrdRankSet top_rank_outside(CrdRankSet ranks)
{
    return top_rank(CRD_ALL_RANKS & ~ranks);
}

static bool has_several(CrdRankSet ranks)
{
    return (ranks & (ranks - 1)) != 0;
}

/* `rank` is a set of one. */
static CrdRankSet ranks_above(CrdRankSet ranks, CrdRankSet rank)
{
    return ranks & ~(2 * rank - 1);
}

CrdBoardRanks crd_board_ranks(CrdRankCounts counts, CrdStreet street, CrdDeck deck)
{
    return (CrdBoardRanks){
        .deck = deck,
        .street = street,
        .counts = counts,
        .strength = street == CRD_RIVER ? crd_rank_strength(counts, deck) : 0,
        .best_straight = crd_straight_best_possible(counts.once, deck),
    };
}

/* For a hand below a straight. `hole` has one rank when it is a pocket pair. */
static CrdMade name_pairing(const CrdRankCounts *board, CrdRankSet hole)
{
    const bool pocket = !has_several(hole);
    const CrdRankSet matches = hole & board->once;
    if (pocket && matches)
        return CRD_MADE_SET;
    if (hole & board->twice)
        return CRD_MADE_TRIPS;
    if (has_several(matches) && !ranks_above(board->twice, matches ^ top_rank(matches)))
        return CRD_MADE_TWO_PAIR;

    const CrdRankSet pair = pocket ? hole : top_rank(matches);
    if (!pair || has_several(ranks_above(board->twice, pair)))
        return hole >> CRD_ACE ? CRD_MADE_ACE_HIGH : CRD_MADE_NOTHING;
    const CrdRankSet higher = ranks_above(board->once, pair);
    if (!higher)
        return pocket ? CRD_MADE_OVERPAIR : CRD_MADE_TOP_PAIR;
    if (!has_several(higher))
        return pocket ? CRD_MADE_POCKET_PAIR_BELOW_TOP : CRD_MADE_SECOND_PAIR;
    return CRD_MADE_WEAK_PAIR;
}

static CrdGrade grade_kicker(CrdRankSet board, CrdRankSet hole)
{
    const CrdRankSet kicker = hole ^ top_rank(board);
    if (kicker == top_rank_outside(board))
        return CRD_GRADE_BEST;
    return kicker >> CRD_TEN ? CRD_GRADE_GOOD : CRD_GRADE_WEAK;
}

/* Whether two more ranks can give a straight above the board's own. */
static bool has_backdoor_straight(const CrdBoardRanks *board, CrdRankSet hole)
{
    const uint32_t five_in_a_row = 0x1f;
    const uint32_t shared = crd_straight_line(board->counts.once, board->deck);
    const uint32_t held = crd_straight_line(hole, board->deck) & ~shared;
    const uint32_t line = shared | held;
    for (int start = crd_deck_lowest_rank(board->deck); start <= CRD_TEN + 1; start++) {
        const uint32_t straight = five_in_a_row << start;
        if (!(straight & held) || crd_count_bits(straight & line) != 3)
            continue;
        const uint32_t runout = straight & ~line;
        const CrdRankSet dealt = (runout >> 1 & crd_deck_ranks(board->deck)) |
                                 (runout >> crd_deck_lowest_rank(board->deck) & 1) << CRD_ACE;
        if (crd_straight_height(board->counts.once | dealt, board->deck) <= start)
            return true;
    }
    return false;
}

static unsigned straight_draws(const CrdBoardRanks *board, CrdRankSet hole)
{
    const CrdRankSet ranks = board->counts.once | hole;
    int n_outs = 0;
    for (CrdRankSet rest = crd_straight_outs(ranks, board->deck); rest; rest &= rest - 1) {
        const CrdRankSet out = 1U << crd_lowest_bit(rest);
        n_outs += crd_straight_height(ranks | out, board->deck) >
                  crd_straight_height(board->counts.once | out, board->deck);
    }
    if (n_outs == 0)
        return board->street == CRD_FLOP && has_backdoor_straight(board, hole)
                   ? CRD_DRAW_BACKDOOR_STRAIGHT
                   : 0;
    return n_outs == 1 ? CRD_DRAW_GUTSHOT : CRD_DRAW_OPEN_ENDED;
}

CrdOutcome crd_outcome_of_ranks(const CrdBoardRanks *board, CrdRank high, CrdRank low)
{
    const CrdRankSet hole = 1U << high | 1U << low;
    const CrdRankCounts counts =
        crd_rank_counts_with(crd_rank_counts_with(board->counts, 1U << high), 1U << low);
    const CrdStrength strength = crd_rank_strength(counts, board->deck);
    CrdOutcome outcome = {.category = crd_strength_category(strength, board->deck)};

    if (outcome.category < CRD_CATEGORY_STRAIGHT) {
        outcome.made = name_pairing(&board->counts, hole);
        if (outcome.made == CRD_MADE_TOP_PAIR)
            outcome.grade = grade_kicker(board->counts.once, hole);
        if (board->street < CRD_RIVER) {
            const bool overcards =
                outcome.made >= CRD_MADE_ACE_HIGH && !(board->counts.once >> low);
            outcome.draws = straight_draws(board, hole) | (overcards ? CRD_DRAW_OVERCARDS : 0);
        }
    } else if (strength == board->strength || board->counts.four_times) {
        outcome.made = CRD_MADE_PLAYS_BOARD;
    } else if (outcome.category == CRD_CATEGORY_STRAIGHT) {
        const bool best = crd_straight_height(counts.once, board->deck) == board->best_straight;
        outcome.made = CRD_MADE_STRAIGHT;
        outcome.grade = best ? CRD_GRADE_BEST : CRD_GRADE_WEAK;
    } else {
        outcome.made = counts.four_times ? CRD_MADE_QUADS : CRD_MADE_FULL_HOUSE;
    }
    return outcome;
}

static bool holds_best_of_suit(CrdSuited suited)
{
    return (suited.hole & top_rank_outside(suited.board)) != 0;
}

CrdOutcome crd_flush_outcome(CrdSuited suited, CrdDeck deck)
{
    const CrdRankSet ranks = suited.board | suited.hole;
    const bool straight = crd_straight_height(ranks, deck) > 0;
    const CrdCategory category = straight ? CRD_CATEGORY_STRAIGHT_FLUSH : CRD_CATEGORY_FLUSH;
    const int n_on_board = suited.n_cards - (suited.hole != 0) - has_several(suited.hole);
    if (n_on_board == CRD_HAND_CARDS &&
        crd_flush_strength(ranks, deck) == crd_flush_strength(suited.board, deck))
        return (CrdOutcome){.made = CRD_MADE_PLAYS_BOARD, .category = category};
    if (straight)
        return (CrdOutcome){.made = CRD_MADE_STRAIGHT_FLUSH, .category = category};
    return (CrdOutcome){.made = CRD_MADE_FLUSH,
                        .grade = holds_best_of_suit(suited) ? CRD_GRADE_BEST : CRD_GRADE_WEAK,
                        .category = category};
}

unsigned crd_suit_draws(CrdSuited suited, CrdStreet street)
{
    if (!suited.hole || suited.n_cards < crd_fewest_suited(street))
        return 0;
    const unsigned both = has_several(suited.hole) ? CRD_DRAW_BOTH_CARDS : 0;
    if (suited.n_cards < CRD_HAND_CARDS - 1)
        return both | CRD_DRAW_BACKDOOR_FLUSH;
    return both | CRD_DRAW_FLUSH | (holds_best_of_suit(suited) ? CRD_DRAW_NUT_FLUSH : 0);
}

CrdOutcome crd_outcome_with_suits(CrdOutcome of_ranks, const CrdBoardRanks *ranks, CrdCardSet board,
                                  CrdCardSet hole)
{
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        const CrdRankSet on_board = crd_cards_in_suit(board, suit);
        const CrdRankSet in_hole = crd_cards_in_suit(hole, suit);
        const CrdRankSet both = on_board | in_hole;
        if (!has_several(both & (both - 1)))
            continue;
        const CrdSuited suited = {on_board, in_hole, crd_count_bits(both)};
        if (suited.n_cards >= CRD_HAND_CARDS)
            return crd_flush_outcome(suited, ranks->deck);
        of_ranks = crd_outcome_with_draws(of_ranks, crd_suit_draws(suited, ranks->street));
    }
    return of_ranks;
}

CrdOutcome crd_outcome_of(CrdCardSet hole, CrdCardSet board, CrdDeck deck)
{
    const CrdBoardRanks ranks =
        crd_board_ranks(crd_rank_counts_of(board), crd_count_bits(board), deck);
    const CrdRankSet held = crd_cards_ranks(hole);
    return crd_outcome_with_suits(
        crd_outcome_of_ranks(&ranks, crd_highest_bit(held), crd_lowest_bit(held)), &ranks, board,
        hole);
}
