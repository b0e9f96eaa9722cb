#include "core/binomial.h"
#include "count/hits/hit-count.h"
#include "notation/card-text.h"
#include "plain-deal.h"
#include "plain-hits.h"
#include "scenarios.h"

enum { MOST_DEALS = 20000 }; /* in a seeded scenario, which bounds the plain count's time */

typedef struct {
    CrdDeck deck;
    CrdStreet street;
    CrdStreet to;
    int deals_per_hand;
    const double *hands; /* in each category */
} Frequencies;

/* The standard tables of poker hands. Those for seven cards are as given by the projects
 * b-inary/postflop-solver (full deck) and aj002fr/poker_bot (short deck). */
static const double full_five[] = {1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40};
static const double short_five[] = {122400, 193536, 36288, 16128, 6120, 480, 1728, 288, 24};
static const double full_seven[] = {23294460, 58627800, 31433400, 6461620, 6180020,
                                    4047644,  3473184,  224848,   41584};
static const double short_seven[] = {233100, 2316600, 3157056, 607200, 1169940,
                                     175560, 633024,  44640,   10560};

static void assert_frequencies(Frequencies expected)
{
    const CrdScenario scenario = CRD_SCENARIO_OF(expected.deck, expected.street);
    g_autoptr(CrdHitCounts) counts = crd_count_hits(&scenario, CRD_OPPONENT, expected.to, NULL);
    double deals[CRD_N_CATEGORIES] = {0};
    for (int i = 0; i < counts->n_outcomes; i++)
        deals[counts->outcomes[i].category] += counts->by_outcome[i];
    for (int category = 0; category < CRD_N_CATEGORIES; category++)
        g_assert_cmpfloat(deals[category], ==, expected.hands[category] * expected.deals_per_hand);
}

/* Any two of a hand's cards may be the hole cards: C(5,2) deals. */
static void test_five_card_frequencies(void)
{
    assert_frequencies((Frequencies){CRD_DECK_FULL, CRD_FLOP, CRD_FLOP, 10, full_five});
    assert_frequencies((Frequencies){CRD_DECK_SHORT, CRD_FLOP, CRD_FLOP, 10, short_five});
}

/* C(7,2) deals, and C(5,3) times as many when the flop is told from the rest. */
static void test_seven_card_frequencies(void)
{
    assert_frequencies((Frequencies){CRD_DECK_FULL, CRD_RIVER, CRD_RIVER, 21, full_seven});
    assert_frequencies((Frequencies){CRD_DECK_SHORT, CRD_RIVER, CRD_RIVER, 21, short_seven});
    assert_frequencies((Frequencies){CRD_DECK_SHORT, CRD_FLOP, CRD_RIVER, 210, short_seven});
}

/* `tolerance` is relative. */
static void assert_deals(double deals, double expected, double tolerance)
{
    if (ABS(deals - expected) <= tolerance * expected)
        return;
    g_assert_cmpfloat(deals, ==, expected);
}

static void assert_as_plain(const CrdScenario *scenario, CrdSeat seat, CrdStreet to,
                            double tolerance)
{
    g_autofree PlainHits *plain = plain_count_hits(scenario, seat, to);
    g_autoptr(CrdHitCounts) counts = crd_count_hits(scenario, seat, to, NULL);
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    int n_found = 0;
    double total = 0;
    for (int i = 0; i < counts->n_outcomes; i++) {
        const uint32_t code = plain_outcome_code(counts->outcomes[i]);
        g_assert_true(g_hash_table_add(listed, GUINT_TO_POINTER(code)));
        const int place = plain_hits_find(plain, counts->outcomes[i]);
        const bool found = place < plain->n_outcomes;
        double sum = 0;
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            const double expected = found ? plain->deals[place][combo] : 0;
            assert_deals(crd_hits_of_combo(counts, combo)[i], expected, tolerance);
            sum += expected;
        }
        assert_deals(counts->by_outcome[i], sum, tolerance);
        n_found += found;
        total += sum;
    }
    g_assert_cmpint(n_found, ==, plain->n_outcomes);
    assert_deals(counts->total, total, tolerance);
}

/* At most this many, since holdings and boards may share cards. */
static double n_deals(const CrdScenario *scenario, CrdSeat seat, CrdStreet to)
{
    PlainHoldings holdings;
    plain_list_holdings(&holdings, scenario, seat);
    const int unseen = crd_count_bits(crd_scenario_unseen(scenario));
    const int to_street = (int)scenario->street - crd_count_bits(scenario->board.cards);
    return holdings.length * (double)crd_binomial(unseen, to_street) *
           (double)crd_binomial(unseen - to_street, (int)to - (int)scenario->street);
}

static void check_seeded(const CrdScenario *drawn, GRand *random)
{
    const WeightKind kind = g_rand_int_range(random, WEIGHTS_WHOLE, WEIGHTS_SPREAD + 1);
    const CrdSeat seat = g_rand_int_range(random, 0, CRD_MIN_SEATS);
    const CrdStreet to = g_rand_int_range(random, drawn->street, CRD_RIVER + 1);
    const int n_picked = MAX(0, g_rand_int_range(random, -3, CRD_HOLE_CARDS + 1));
    g_auto(CrdScenario) scenario = with_random_ranges(drawn, random, kind);
    scenario.players[CRD_OPPONENT].cards =
        random_subset(random, crd_scenario_unseen(&scenario), n_picked);
    while (n_deals(&scenario, seat, to) > MOST_DEALS)
        scenario.dead |= random_subset(random, crd_scenario_unseen(&scenario), 1);

    g_autofree char *picked = crd_write_cards(scenario.players[CRD_OPPONENT].cards);
    g_autofree char *dead = crd_write_cards(scenario.dead);
    g_test_message("seat %d, to %d cards, opponent '%s', all dead '%s'", seat, to, picked, dead);
    g_assert_true(crd_scenario_check(&scenario, NULL));
    assert_as_plain(&scenario, seat, to, kind >= WEIGHTS_ANY ? 1e-9 : 0);
}

static void test_against_plain(void)
{
    for_random_scenarios(5, 180, MOST_DEALS, check_seeded);
}

/* Seeded scenarios kill many cards. These keep whole suits and ranks, and so their symmetries. */
static void test_whole_decks_against_plain(void)
{
    static const struct {
        ScenarioText text;
        CrdStreet to;
        double density;
    } cases[] = {
        {{.street = CRD_FLOP, .board = "Qh7h2d"}, CRD_FLOP, 1},
        {{.street = CRD_FLOP, .board = "Ts9s8s"}, CRD_TURN, 1},
        {{.street = CRD_FLOP, .board = "5c5d4c"}, CRD_RIVER, 0.03},
        {{.street = CRD_TURN, .board = "AhKh7h7c"}, CRD_RIVER, 1},
        {{.street = CRD_RIVER, .board = "9d8d7d6d2d"}, CRD_RIVER, 1},
        {{.street = CRD_FLOP, .filter = "two-tone"}, CRD_FLOP, 0.01},
        {{.street = CRD_TURN, .filter = "suit = 4 or pairing = trips"}, CRD_TURN, 0.005},
        {{CRD_DECK_SHORT, CRD_FLOP, .filter = "monotone and has As"}, CRD_RIVER, 0.02},
        {{CRD_DECK_SHORT, CRD_RIVER, .filter = "suit >= 4 and straighty"}, CRD_RIVER, 0.02},
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("case %zu", i);
        g_auto(CrdScenario) scenario = scenario_from(cases[i].text);
        give_random_range(&scenario, CRD_OPPONENT, random, cases[i].density, WEIGHTS_QUARTERS);
        assert_as_plain(&scenario, CRD_OPPONENT, cases[i].to, 0);
    }
}

static void test_no_matching_board(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .filter = "monotone and paired");
    g_autoptr(CrdHitCounts) counts = crd_count_hits(&scenario, CRD_OPPONENT, CRD_RIVER, NULL);
    g_assert_cmpfloat(counts->total, ==, 0);
}

static void test_stopped_job(void)
{
    CrdJob job = {.stop = true};
    for (int street = CRD_FLOP; street <= CRD_RIVER; street++) {
        const CrdScenario scenario = CRD_SCENARIO_OF(CRD_DECK_FULL, street);
        for (int to = street; to <= CRD_RIVER; to++)
            g_assert_null(crd_count_hits(&scenario, CRD_OPPONENT, to, &job));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hit-count/five-card-frequencies", test_five_card_frequencies);
    g_test_add_func("/hit-count/seven-card-frequencies", test_seven_card_frequencies);
    g_test_add_func("/hit-count/against-plain", test_against_plain);
    g_test_add_func("/hit-count/whole-decks-against-plain", test_whole_decks_against_plain);
    g_test_add_func("/hit-count/no-matching-board", test_no_matching_board);
    g_test_add_func("/hit-count/stopped-job", test_stopped_job);

    return g_test_run();
}
