#include "notation/card-text.h"
#include "plain-outcome.h"
#include "scenarios.h"

typedef struct {
    const char *hole;
    const char *board;
    CrdMade made;
    CrdGrade grade;
    unsigned draws;
} Example;

/* One hand, by the two steps that the counts take. */
static CrdOutcome outcome_of(CrdCardSet hole, CrdCardSet board, CrdDeck deck)
{
    const CrdBoardRanks ranks =
        crd_board_ranks(crd_rank_counts_of(board), (CrdStreet)crd_count_bits(board), deck);
    const CrdRankSet held = crd_cards_ranks(hole);
    CrdOutcome outcome = crd_outcome_of_ranks(&ranks, crd_highest_bit(held), crd_lowest_bit(held));
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        const CrdSuited suited = {crd_cards_in_suit(board, suit), crd_cards_in_suit(hole, suit),
                                  crd_count_bits(crd_cards_in_suit(board | hole, suit))};
        if (suited.n_cards >= CRD_HAND_CARDS)
            return crd_flush_outcome(suited, deck);
        outcome = crd_outcome_with_draws(outcome, crd_suit_draws(suited, ranks.street));
    }
    return outcome;
}

static const Example full_examples[] = {
    {"2c2d", "9s8h7d6c5s", CRD_MADE_PLAYS_BOARD, CRD_GRADE_NONE, 0},
    {"AcKd", "9s9h9d9c", CRD_MADE_PLAYS_BOARD, CRD_GRADE_NONE, 0},
    {"2s3h", "AsJs9s7s4s", CRD_MADE_PLAYS_BOARD, CRD_GRADE_NONE, 0},
    {"As2s", "3s4s5s", CRD_MADE_STRAIGHT_FLUSH, CRD_GRADE_NONE, 0},
    {"9c2d", "9s9h9d", CRD_MADE_QUADS, CRD_GRADE_NONE, 0},
    {"AcAd", "9s9h9dKcKd", CRD_MADE_FULL_HOUSE, CRD_GRADE_NONE, 0},
    {"Ks2s", "AsJs7s", CRD_MADE_FLUSH, CRD_GRADE_BEST, 0},
    {"5s3h", "AsJs9s7s4s", CRD_MADE_FLUSH, CRD_GRADE_WEAK, 0},
    {"QcJd", "Ts9h8d", CRD_MADE_STRAIGHT, CRD_GRADE_BEST, 0},
    {"7s6s", "Ts9s8d", CRD_MADE_STRAIGHT, CRD_GRADE_WEAK, CRD_DRAW_FLUSH | CRD_DRAW_BOTH_CARDS},
    {"7c7d", "Ks7h2d", CRD_MADE_SET, CRD_GRADE_NONE, 0},
    {"Ac7c", "Ks7h7d", CRD_MADE_TRIPS, CRD_GRADE_NONE, 0},
    {"Kc7c", "Ks7h2d2s", CRD_MADE_TWO_PAIR, CRD_GRADE_NONE, 0},
    {"AcAd", "Ks7h2d", CRD_MADE_OVERPAIR, CRD_GRADE_NONE, 0},
    {"AcKc", "As7h2d", CRD_MADE_TOP_PAIR, CRD_GRADE_BEST, 0},
    {"KcTc", "Ts7h7d", CRD_MADE_TOP_PAIR, CRD_GRADE_GOOD, 0},
    {"Kc2c", "Ks7h7d2s", CRD_MADE_TOP_PAIR, CRD_GRADE_WEAK, 0},
    {"9c9d", "Ks7h2d", CRD_MADE_POCKET_PAIR_BELOW_TOP, CRD_GRADE_NONE, 0},
    {"Ac7c", "KsKh7d", CRD_MADE_SECOND_PAIR, CRD_GRADE_NONE, 0},
    {"7c6c", "AsAhKd7s6h", CRD_MADE_WEAK_PAIR, CRD_GRADE_NONE, 0},
    {"Ac7c", "KsKhQdQs7h", CRD_MADE_ACE_HIGH, CRD_GRADE_NONE, 0},
    {"3c3d", "AsAhKdKs7h", CRD_MADE_NOTHING, CRD_GRADE_NONE, 0},
    {"AsKh", "9s7s2s", CRD_MADE_ACE_HIGH, CRD_GRADE_NONE,
     CRD_DRAW_FLUSH | CRD_DRAW_NUT_FLUSH | CRD_DRAW_OVERCARDS},
    {"Qs3h", "Ks7s2d", CRD_MADE_NOTHING, CRD_GRADE_NONE, CRD_DRAW_BACKDOOR_FLUSH},
    {"Qs3h", "Ks7s2d8c", CRD_MADE_NOTHING, CRD_GRADE_NONE, 0},
    {"9s8s", "Ts7s2d", CRD_MADE_NOTHING, CRD_GRADE_NONE,
     CRD_DRAW_FLUSH | CRD_DRAW_BOTH_CARDS | CRD_DRAW_OPEN_ENDED | CRD_DRAW_COMBO},
    {"9c7c", "Js8h5d", CRD_MADE_NOTHING, CRD_GRADE_NONE, CRD_DRAW_OPEN_ENDED},
    {"Ac2c", "9s4h3d", CRD_MADE_ACE_HIGH, CRD_GRADE_NONE, CRD_DRAW_GUTSHOT},
    {"2c2d", "9s8h7d6c", CRD_MADE_WEAK_PAIR, CRD_GRADE_NONE, 0},
    {"Jc2d", "9s8h7d6c", CRD_MADE_NOTHING, CRD_GRADE_NONE, CRD_DRAW_GUTSHOT},
    {"QcJd", "Ks8h3h", CRD_MADE_NOTHING, CRD_GRADE_NONE, CRD_DRAW_BACKDOOR_STRAIGHT},
    {"QcJd", "Ks8h3h2c", CRD_MADE_NOTHING, CRD_GRADE_NONE, 0},
    {"Ac2d", "Ks8h3h", CRD_MADE_ACE_HIGH, CRD_GRADE_NONE, CRD_DRAW_BACKDOOR_STRAIGHT},
    /* The board has every rank that the hand could add. */
    {"9c2d", "9s8h7d", CRD_MADE_TOP_PAIR, CRD_GRADE_WEAK, 0},
    /* A seven and an eight make five to nine. */
    {"5c2d", "Ks9h6d", CRD_MADE_NOTHING, CRD_GRADE_NONE, CRD_DRAW_BACKDOOR_STRAIGHT},
    /* The eight and nine that the seven needs give the board a higher straight. */
    {"7c2d", "QsJhTd", CRD_MADE_NOTHING, CRD_GRADE_NONE, 0},
    {"AsKs", "QsJs2d3c7h", CRD_MADE_ACE_HIGH, CRD_GRADE_NONE, 0},
};

static const Example short_examples[] = {
    {"Ac6c", "9s8h7d", CRD_MADE_STRAIGHT, CRD_GRADE_WEAK, 0},
    {"7c6c", "Ks9h8d", CRD_MADE_NOTHING, CRD_GRADE_NONE, CRD_DRAW_OPEN_ENDED},
    {"Ac6c", "Ks8h7d", CRD_MADE_ACE_HIGH, CRD_GRADE_NONE, CRD_DRAW_GUTSHOT},
};

static void assert_example(CrdOutcome outcome, const Example *example)
{
    g_assert_cmpint(outcome.made, ==, example->made);
    g_assert_cmpint(outcome.grade, ==, example->grade);
    g_assert_cmphex(outcome.draws, ==, example->draws);
}

static void check_examples(const Example *examples, size_t length, CrdDeck deck)
{
    for (size_t i = 0; i < length; i++) {
        g_test_message("%s on %s", examples[i].hole, examples[i].board);
        const CrdCardSet hole = cards_from(examples[i].hole);
        const CrdCardSet board = cards_from(examples[i].board);
        assert_example(plain_outcome(hole, board, deck), &examples[i]);
        assert_example(outcome_of(hole, board, deck), &examples[i]);
    }
}

static void test_examples(void)
{
    check_examples(full_examples, G_N_ELEMENTS(full_examples), CRD_DECK_FULL);
    check_examples(short_examples, G_N_ELEMENTS(short_examples), CRD_DECK_SHORT);
}

static CrdOutcome checked_outcome(CrdCardSet hole, CrdCardSet board, CrdDeck deck)
{
    const CrdOutcome outcome = outcome_of(hole, board, deck);
    const uint32_t plain = plain_outcome_code(plain_outcome(hole, board, deck));
    if (plain_outcome_code(outcome) != plain) {
        g_autofree char *hole_text = crd_write_cards(hole);
        g_autofree char *board_text = crd_write_cards(board);
        g_test_message("%s on %s", hole_text, board_text);
    }
    g_assert_cmphex(plain_outcome_code(outcome), ==, plain);
    return outcome;
}

static void test_against_plain(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int deck = 0; deck < CRD_N_DECKS; deck++) {
        unsigned made_seen = 0;
        unsigned draws_seen = 0;
        for (int i = 0; i < 150000; i++) {
            const CrdCardSet cards = random_cards(random, deck, CRD_HOLE_CARDS + CRD_FLOP + i % 3);
            const CrdCardSet hole = random_subset(random, cards, CRD_HOLE_CARDS);
            const CrdOutcome outcome = checked_outcome(hole, cards & ~hole, deck);
            made_seen |= 1U << outcome.made;
            draws_seen |= outcome.draws;
        }
        g_assert_cmphex(made_seen, ==, (1U << CRD_N_MADE) - 1);
        g_assert_cmphex(draws_seen, ==, 2 * CRD_DRAW_BACKDOOR_STRAIGHT - 1);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/outcome/examples", test_examples);
    g_test_add_func("/outcome/against-plain", test_against_plain);
    return g_test_run();
}
