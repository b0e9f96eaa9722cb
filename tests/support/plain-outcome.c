#include "plain-outcome.h"

#include "plain-strength.h"

enum { NO_RANK = -1 };

typedef struct {
    CrdDeck deck;
    CrdCardSet hole;
    CrdCardSet board;
    int high; /* the ranks of the hole cards */
    int low;
    int on_board[CRD_N_RANKS]; /* cards of each rank */
    PlainStrength strength;
    CrdCategory category;
} Hand;

/* The highest board rank below `limit`. */
static int board_rank_below(const Hand *hand, int limit)
{
    for (int rank = limit - 1; rank >= CRD_TWO; rank--) {
        if (hand->on_board[rank])
            return rank;
    }
    return NO_RANK;
}

static int top_board_rank(const Hand *hand)
{
    return board_rank_below(hand, CRD_N_RANKS);
}

static int board_pairs_above(const Hand *hand, int limit)
{
    int pairs = 0;
    for (int rank = limit + 1; rank <= CRD_ACE; rank++)
        pairs += hand->on_board[rank] >= 2;
    return pairs;
}

static bool plays_board(const Hand *hand)
{
    for (int rank = CRD_TWO; rank <= CRD_ACE; rank++) {
        if (hand->category == CRD_CATEGORY_QUADS && hand->on_board[rank] == CRD_N_SUITS)
            return true;
    }
    return hand->category >= CRD_CATEGORY_STRAIGHT && crd_count_bits(hand->board) == CRD_RIVER &&
           hand->strength <= plain_strength(hand->board, hand->deck);
}

/* The rank of the pair that the hole cards give, unless it is counterfeited. */
static int pair_rank(const Hand *hand)
{
    int rank = NO_RANK;
    if (hand->high == hand->low || hand->on_board[hand->high])
        rank = hand->high;
    else if (hand->on_board[hand->low])
        rank = hand->low;
    return board_pairs_above(hand, rank) >= 2 ? NO_RANK : rank;
}

static CrdMade made_below_two_pair(const Hand *hand)
{
    const int pair = pair_rank(hand);
    const int top = top_board_rank(hand);
    const int second = board_rank_below(hand, top);
    if (pair == NO_RANK)
        return hand->high == CRD_ACE ? CRD_MADE_ACE_HIGH : CRD_MADE_NOTHING;
    if (pair > top)
        return CRD_MADE_OVERPAIR;
    if (pair == top)
        return CRD_MADE_TOP_PAIR;
    if (pair > second)
        return CRD_MADE_POCKET_PAIR_BELOW_TOP;
    return pair == second ? CRD_MADE_SECOND_PAIR : CRD_MADE_WEAK_PAIR;
}

static CrdMade made_of(const Hand *hand)
{
    static const CrdMade by_category[CRD_N_CATEGORIES] = {
        [CRD_CATEGORY_STRAIGHT] = CRD_MADE_STRAIGHT,
        [CRD_CATEGORY_FLUSH] = CRD_MADE_FLUSH,
        [CRD_CATEGORY_FULL_HOUSE] = CRD_MADE_FULL_HOUSE,
        [CRD_CATEGORY_QUADS] = CRD_MADE_QUADS,
        [CRD_CATEGORY_STRAIGHT_FLUSH] = CRD_MADE_STRAIGHT_FLUSH,
    };
    const int high_matches = hand->on_board[hand->high];
    const int low_matches = hand->on_board[hand->low];
    if (plays_board(hand))
        return CRD_MADE_PLAYS_BOARD;
    if (hand->category >= CRD_CATEGORY_STRAIGHT)
        return by_category[hand->category];
    if (hand->high == hand->low && high_matches)
        return CRD_MADE_SET;
    if (high_matches == 2 || low_matches == 2)
        return CRD_MADE_TRIPS;
    if (high_matches && low_matches && board_pairs_above(hand, hand->low) == 0)
        return CRD_MADE_TWO_PAIR;
    return made_below_two_pair(hand);
}

static int cards_of_suit(CrdCardSet cards, CrdSuit suit)
{
    return crd_count_bits(cards & crd_cards_of_suit(suit));
}

/* With the highest card of the suit that is not on the board. */
static bool holds_best_of_suit(const Hand *hand, CrdSuit suit)
{
    int rank = CRD_ACE;
    while (crd_cards_have(hand->board, crd_card(rank, suit)))
        rank--;
    return crd_cards_have(hand->hole, crd_card(rank, suit));
}

static CrdGrade top_pair_grade(const Hand *hand)
{
    const int kicker = hand->high == top_board_rank(hand) ? hand->low : hand->high;
    int best = CRD_ACE;
    while (hand->on_board[best])
        best--;
    if (kicker == best)
        return CRD_GRADE_BEST;
    return kicker >= CRD_TEN ? CRD_GRADE_GOOD : CRD_GRADE_WEAK;
}

static CrdGrade flush_grade(const Hand *hand)
{
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        if (cards_of_suit(hand->hole | hand->board, suit) >= 5 && holds_best_of_suit(hand, suit))
            return CRD_GRADE_BEST;
    }
    return CRD_GRADE_WEAK;
}

/* The top of the best straight that the cards make with more ranks. */
static int straight_with(const Hand *hand, CrdCardSet cards, CrdRankSet more)
{
    return plain_straight_top(crd_cards_ranks(cards) | more, hand->deck);
}

static CrdGrade straight_grade(const Hand *hand)
{
    const int own = straight_with(hand, hand->hole | hand->board, 0);
    for (int a = crd_deck_lowest_rank(hand->deck); a <= CRD_ACE; a++) {
        for (int b = a + 1; b <= CRD_ACE; b++) {
            if (straight_with(hand, hand->board, 1U << a | 1U << b) > own)
                return CRD_GRADE_WEAK;
        }
    }
    return CRD_GRADE_BEST;
}

static CrdGrade grade_of(const Hand *hand, CrdMade made)
{
    if (made == CRD_MADE_TOP_PAIR)
        return top_pair_grade(hand);
    if (made == CRD_MADE_FLUSH)
        return flush_grade(hand);
    return made == CRD_MADE_STRAIGHT ? straight_grade(hand) : CRD_GRADE_NONE;
}

static unsigned flush_draws(const Hand *hand, CrdSuit suit)
{
    const int held = cards_of_suit(hand->hole, suit);
    const int all = held + cards_of_suit(hand->board, suit);
    const unsigned both = held == CRD_HOLE_CARDS ? CRD_DRAW_BOTH_CARDS : 0;
    if (held == 0 || hand->category >= CRD_CATEGORY_FLUSH)
        return 0;
    if (all == 4)
        return CRD_DRAW_FLUSH | both | (holds_best_of_suit(hand, suit) ? CRD_DRAW_NUT_FLUSH : 0);
    if (all == 3 && crd_count_bits(hand->board) == CRD_FLOP)
        return CRD_DRAW_BACKDOOR_FLUSH | both;
    return 0;
}

static bool two_ranks_make_straight(const Hand *hand)
{
    for (int turn = crd_deck_lowest_rank(hand->deck); turn <= CRD_ACE; turn++) {
        for (int river = turn; river <= CRD_ACE; river++) {
            const CrdRankSet dealt = 1U << turn | 1U << river;
            if (straight_with(hand, hand->hole | hand->board, dealt) >
                straight_with(hand, hand->board, dealt))
                return true;
        }
    }
    return false;
}

static unsigned straight_draws(const Hand *hand)
{
    if (hand->category >= CRD_CATEGORY_STRAIGHT)
        return 0;
    int outs = 0;
    for (int rank = crd_deck_lowest_rank(hand->deck); rank <= CRD_ACE; rank++)
        outs += straight_with(hand, hand->hole | hand->board, 1U << rank) >
                straight_with(hand, hand->board, 1U << rank);
    if (outs >= 2)
        return CRD_DRAW_OPEN_ENDED;
    return outs == 1 ? CRD_DRAW_GUTSHOT : 0;
}

static unsigned draws_of(const Hand *hand, CrdMade made)
{
    if (crd_count_bits(hand->board) == CRD_RIVER)
        return 0;
    const unsigned straight = straight_draws(hand);
    unsigned draws = straight;
    for (int suit = 0; suit < CRD_N_SUITS; suit++)
        draws |= flush_draws(hand, suit);
    if (straight && (draws & CRD_DRAW_FLUSH))
        draws |= CRD_DRAW_COMBO;
    if (!straight && hand->category < CRD_CATEGORY_STRAIGHT &&
        crd_count_bits(hand->board) == CRD_FLOP && two_ranks_make_straight(hand))
        draws |= CRD_DRAW_BACKDOOR_STRAIGHT;
    if ((made == CRD_MADE_ACE_HIGH || made == CRD_MADE_NOTHING) && hand->low > top_board_rank(hand))
        draws |= CRD_DRAW_OVERCARDS;
    return draws;
}

CrdOutcome plain_outcome(CrdCardSet hole, CrdCardSet board, CrdDeck deck)
{
    Hand hand = {.deck = deck,
                 .hole = hole,
                 .board = board,
                 .high = crd_highest_bit(crd_cards_ranks(hole)),
                 .low = crd_lowest_bit(crd_cards_ranks(hole)),
                 .strength = plain_strength(hole | board, deck)};
    hand.category = plain_category(hand.strength, deck);
    for (CrdCardSet left = board; left;)
        hand.on_board[crd_card_rank(crd_cards_pop(&left))]++;

    const CrdMade made = made_of(&hand);
    return (CrdOutcome){.made = made,
                        .grade = grade_of(&hand, made),
                        .category = hand.category,
                        .draws = draws_of(&hand, made)};
}

uint32_t plain_outcome_code(CrdOutcome outcome)
{
    return outcome.made << 20 | outcome.grade << 16 | outcome.category << 12 | outcome.draws;
}
