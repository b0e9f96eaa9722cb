#include "count/estimate/eight-hands.h"
#include "plain-strength.h"
#include "scenarios.h"

typedef struct {
    CrdDeck deck;
    int hands[CRD_N_CATEGORIES];
    int values[CRD_N_CATEGORIES]; /* hands that do not tie with each other */
} FiveCardTable;

/* The standard table: 2,598,960 hands with 7,462 values. */
static const FiveCardTable full_deck = {
    CRD_DECK_FULL,
    {1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40},
    {1277, 2860, 858, 858, 10, 1277, 156, 156, 10},
};

/* The same formulas with nine ranks and six straights, such as (C(9,5) − 6)·(4⁵ − 4) high cards
 * and 9·C(4,2)·C(8,3)·4³ pairs: 376,992 hands with 1,404 values. */
static const FiveCardTable short_deck = {
    CRD_DECK_SHORT,
    {122400, 193536, 36288, 16128, 6120, 480, 1728, 288, 24},
    {120, 504, 252, 252, 6, 120, 72, 72, 6},
};

typedef struct {
    FiveCardTable table;
    GHashTable *examples; /* a hand of each strength */
} Census;

static void take_census(Census *census, CrdCardSet hand, int length, CrdCardSet left)
{
    if (length < 5) {
        while (left) {
            const CrdCard card = crd_cards_pop(&left);
            take_census(census, hand | crd_card_bit(card), length + 1, left);
        }
        return;
    }
    const CrdStrength strength = crd_strength(hand, census->table.deck);
    const CrdCategory category = crd_strength_category(strength, census->table.deck);
    census->table.hands[category]++;
    if (!g_hash_table_contains(census->examples, GUINT_TO_POINTER(strength))) {
        g_hash_table_insert(census->examples, GUINT_TO_POINTER(strength),
                            g_memdup2(&hand, sizeof hand));
        census->table.values[category]++;
    }
}

typedef struct {
    CrdStrength engine;
    PlainStrength plain;
} Rating;

static Rating rate(CrdCardSet hand, CrdDeck deck)
{
    const Rating rating = {crd_strength(hand, deck), plain_strength(hand, deck)};
    g_assert_cmpint(crd_strength_category(rating.engine, deck), ==,
                    plain_category(rating.plain, deck));
    return rating;
}

static int compare_plain(const void *a, const void *b)
{
    const PlainStrength left = ((const Rating *)a)->plain;
    const PlainStrength right = ((const Rating *)b)->plain;
    return (left > right) - (left < right);
}

/* Neighbours in sorted order stand for every pair of hands. */
static void assert_same_order(GArray *ratings)
{
    g_array_sort(ratings, compare_plain);
    for (guint i = 1; i < ratings->len; i++) {
        const Rating lower = g_array_index(ratings, Rating, i - 1);
        const Rating higher = g_array_index(ratings, Rating, i);
        if (lower.plain == higher.plain)
            g_assert_cmphex(lower.engine, ==, higher.engine);
        else
            g_assert_cmphex(lower.engine, <, higher.engine);
    }
}

static void test_five_card_hands(const void *data)
{
    const FiveCardTable *expected = data;
    g_autoptr(GHashTable) examples = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Census census = {.table.deck = expected->deck, .examples = examples};
    take_census(&census, 0, 0, crd_deck_cards(expected->deck));
    for (int category = 0; category < CRD_N_CATEGORIES; category++) {
        g_assert_cmpint(census.table.hands[category], ==, expected->hands[category]);
        g_assert_cmpint(census.table.values[category], ==, expected->values[category]);
    }
    g_assert_cmpuint(g_hash_table_size(examples), ==, expected == &full_deck ? 7462 : 1404);

    g_autoptr(GArray) ratings = g_array_new(FALSE, FALSE, sizeof(Rating));
    g_autoptr(GList) hands = g_hash_table_get_values(examples);
    for (const GList *hand = hands; hand; hand = hand->next) {
        const Rating rating = rate(*(const CrdCardSet *)hand->data, expected->deck);
        g_array_append_val(ratings, rating);
    }
    assert_same_order(ratings);
}

static void test_order_against_plain(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int deck = 0; deck < CRD_N_DECKS; deck++) {
        g_autoptr(GArray) ratings = g_array_new(FALSE, FALSE, sizeof(Rating));
        for (int i = 0; i < 60000; i++) {
            const Rating rating = rate(random_cards(random, deck, 5 + i % 3), deck);
            g_array_append_val(ratings, rating);
        }
        assert_same_order(ratings);
    }
}

static void test_showdowns(void)
{
    static const struct {
        CrdDeck deck;
        const char *winner;
        const char *loser;
    } showdowns[] = {
        {CRD_DECK_FULL, "2s2h2d3s3h", "AsKsQsJs9s"},
        {CRD_DECK_FULL, "6s5h4d3s2h", "As5h4d3s2h"},
        {CRD_DECK_FULL, "2s2h3d4s6h", "QsKhAd2s3h"},         /* nothing wraps round */
        {CRD_DECK_FULL, "AsAhKdKs3h3d4c", "AsAhKdKs3h3d2c"}, /* a third pair is only a kicker */
        {CRD_DECK_FULL, "9s9h9d8s8h8d2c", "9s9h9d7s7hAdKc"},
        {CRD_DECK_FULL, "5s4s3s2sAs6h7h", "KsKhKdKcAs"},
        {CRD_DECK_SHORT, "Js9s8s7s6s", "AsAhAdKsKh"},
        {CRD_DECK_SHORT, "As9h8d7s6h", "AsAhAdKsQh"},
        {CRD_DECK_SHORT, "Ts9h8d7s6h", "As9h8d7s6h"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(showdowns); i++) {
        g_test_message("%s beats %s", showdowns[i].winner, showdowns[i].loser);
        const Rating winner = rate(cards_from(showdowns[i].winner), showdowns[i].deck);
        const Rating loser = rate(cards_from(showdowns[i].loser), showdowns[i].deck);
        g_assert_cmphex(winner.engine, >, loser.engine);
        g_assert_cmphex(winner.plain, >, loser.plain);
    }
}

typedef struct {
    PlainStrength plain;
    int32_t in_vector;
} RatedTwice;

static int weakest_first(const RatedTwice *a, const RatedTwice *b)
{
    return (a->plain > b->plain) - (a->plain < b->plain);
}

static void test_eight_hands(void)
{
    enum { N_HANDS = 40000 };
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int deck = 0; deck < CRD_N_DECKS; deck++) {
        g_autoptr(GArray) rated = g_array_new(FALSE, FALSE, sizeof(RatedTwice));
        while (rated->len < N_HANDS) {
            CrdCardSet cards[CRD_N_SETS];
            CrdEightCardSets holes = {0};
            CrdEightCardSets rest = {0};
            for (int lane = 0; lane < CRD_N_SETS; lane++) {
                cards[lane] = random_cards(random, deck, CRD_BOARD_CARDS + CRD_HOLE_CARDS);
                const CrdCardSet hole = random_subset(random, cards[lane], CRD_HOLE_CARDS);
                crd_eight_sets_put(&holes, lane, hole);
                crd_eight_sets_put(&rest, lane, cards[lane] ^ hole);
            }
            CrdEightBoards boards;
            crd_eight_boards_init(&boards, &rest);
            CrdI32x8 strengths;
            crd_rate_eight_hands(&boards, &holes, deck, &strengths);
            for (int lane = 0; lane < CRD_N_SETS; lane++)
                g_array_append_vals(
                    rated, &(RatedTwice){plain_strength(cards[lane], deck), strengths[lane]}, 1);
        }
        g_array_sort(rated, (GCompareFunc)weakest_first);
        for (guint i = 1; i < rated->len; i++) {
            const RatedTwice *hand = &g_array_index(rated, RatedTwice, i);
            g_assert_cmpint(hand->in_vector, >=, hand[-1].in_vector);
            g_assert_true((hand->in_vector == hand[-1].in_vector) ==
                          (hand->plain == hand[-1].plain));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/strength/five-card-hands/full", &full_deck, test_five_card_hands);
    g_test_add_data_func("/strength/five-card-hands/short", &short_deck, test_five_card_hands);
    g_test_add_func("/strength/order-against-plain", test_order_against_plain);
    g_test_add_func("/strength/showdowns", test_showdowns);
    g_test_add_func("/strength/eight-hands", test_eight_hands);
    return g_test_run();
}
