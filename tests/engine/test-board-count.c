#include "notation/filter-text.h"
#include "plain-board.h"
#include "plain-count.h"
#include "platform/cpu.h"
#include "scenarios.h"

#include <string.h>

/* All river boards by pairing, most of one suit (rows, 1 to 5) and most in a straight. */
static const int known_cells[6][5][5] = {
    [CRD_NO_PAIR] = {{0},
                     {0, 47400, 553800, 165000, 6000},
                     {0, 28440, 332280, 99000, 3600},
                     {0, 4740, 55380, 16500, 600},
                     {0, 316, 3692, 1100, 40}},
    [CRD_ONE_PAIR] = {{0},
                      {0, 285264, 394128, 41328},
                      {0, 135840, 187680, 19680},
                      {0, 13584, 18768, 1968}},
    [CRD_TWO_PAIR] = {{0}, {1296, 70632, 20736}, {432, 23544, 6912}},
    [CRD_TRIPS] = {{0}, {624, 34008, 9984}, {144, 7848, 2304}},
    [CRD_FULL_HOUSE] = {{0}, {1536, 2208}},
    [CRD_QUADS] = {{0}, {256, 368}},
};

static void test_known_cells(void)
{
    const CrdScenario scenario = CRD_SCENARIO_INIT;
    g_autoptr(CrdBoardCounts) counts = crd_count_boards(&scenario, NULL);
    for (int pairing = 0; pairing < 6; pairing++) {
        for (int suit = 0; suit < 5; suit++) {
            for (int straight = 0; straight < 5; straight++) {
                const CrdCell cell = {{[CRD_DIM_PAIRING] = 1U << pairing,
                                       [CRD_DIM_SUIT] = 1U << suit,
                                       [CRD_DIM_STRAIGHT] = 1U << straight}};
                g_assert_cmpfloat(crd_board_counts_in(counts, &cell).all, ==,
                                  known_cells[pairing][suit][straight]);
            }
        }
    }
}

static void test_known_totals(void)
{
    static const struct {
        ScenarioText text;
        CrdTally total;
    } cases[] = {
        {{.filter = "straighty and flushy and paired"}, {2598960, 228096}},
        {{.filter = "rainbow"}, {2598960, 0}},
        {{.hero = "AsKh"}, {2118760, 2118760}},
        {{.street = CRD_FLOP, .filter = "rainbow"}, {22100, 8788}},
        {{.street = CRD_FLOP, .filter = "two-tone"}, {22100, 12168}},
        {{.street = CRD_FLOP, .filter = "monotone"}, {22100, 1144}},
        {{.street = CRD_TURN, .filter = "pairing = quads"}, {270725, 13}},
        {{.deck = CRD_DECK_SHORT, .filter = "straight = 5 and suit = 5"}, {376992, 24}},
        {{.board = "AsKsQsJsTs"}, {1, 1}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = scenario_from(cases[i].text);
        g_autoptr(CrdBoardCounts) counts = crd_count_boards(&scenario, NULL);
        g_assert_cmpfloat(counts->total.all, ==, cases[i].total.all);
        g_assert_cmpfloat(counts->total.matching, ==, cases[i].total.matching);
    }
}

static guint hash_texture(const void *key)
{
    const CrdTexture *texture = key;
    guint hash = 0;
    for (int i = 0; i < CRD_N_DIMENSIONS; i++)
        hash = hash * CRD_MOST_VALUES + texture->values[i];
    return hash;
}

static gboolean textures_equal(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(CrdTexture)) == 0;
}

static void take_board(const PlainBoard *board, void *tallies)
{
    CrdTally *tally = g_hash_table_lookup(tallies, &board->texture);
    g_assert_nonnull(tally);
    crd_tally_add(tally, (CrdTally){-1, -board->matches});
}

/* Each plain board is taken off its texture's tally, and nothing may be left. That checks the
 * joint table of all dimensions, and so every histogram. */
static void check_against_plain(const CrdScenario *scenario, GRand *random)
{
    g_autoptr(CrdBoardCounts) counts = crd_count_boards(scenario, NULL);
    g_autoptr(GHashTable) tallies = g_hash_table_new(hash_texture, textures_equal);
    const CrdBoardCatalog *catalog = counts->catalog;
    for (int i = 0; i < catalog->n_textures; i++)
        g_assert_true(
            g_hash_table_insert(tallies, (void *)&catalog->textures[i], &counts->by_texture[i]));
    plain_for_each_board(scenario, take_board, tallies);
    for (int i = 0; i < catalog->n_textures; i++) {
        g_assert_cmpfloat(counts->by_texture[i].all, ==, 0);
        g_assert_cmpfloat(counts->by_texture[i].matching, ==, 0);
    }
}

static void test_whole_decks(void)
{
    for (int deck = 0; deck < CRD_N_DECKS; deck++) {
        for (int street = CRD_FLOP; street <= CRD_RIVER; street++)
            check_against_plain(&(CrdScenario)CRD_SCENARIO_OF(deck, street), NULL);
    }
}

static void test_random_scenarios(void)
{
    for_random_scenarios(1, 300, 8000, check_against_plain);
}

/* Clauses drawn from a few parts repeat, contradict and absorb each other, which is what the
 * filter's plan rewrites. */
static void check_repeated_parts(const CrdScenario *scenario, GRand *random)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    for (int i = g_rand_int_range(random, 2, 9); i > 0; i--)
        g_ptr_array_add(parts, random_filter(random, 1));

    const bool any_of = g_rand_boolean(random);
    const char *const joiners[] = {any_of ? "&&" : "||", any_of ? ")||(" : ")&&("};
    g_autoptr(GString) text = g_string_new("(");
    for (int i = g_rand_int_range(random, 2, 30); i > 0; i--) {
        const char *part = parts->pdata[g_rand_int_range(random, 0, (int)parts->len)];
        g_string_append_printf(text, "%s(%s)", g_rand_boolean(random) ? "!" : "", part);
        g_string_append(text, i > 1 ? joiners[g_rand_int_range(random, 0, 3) == 0] : ")");
    }
    g_test_message("--filter '%s'", text->str);
    g_auto(CrdScenario) filtered = crd_scenario_copy(scenario);
    g_assert_true(crd_read_filter(text->str, &filtered, NULL));
    check_against_plain(&filtered, random);
}

static void test_repeated_parts(void)
{
    for_random_scenarios(8, 600, 2000, check_repeated_parts);
}

static void append_card_or_suit(GString *text, const CrdScenario *scenario, GRand *random)
{
    static const char *const others[] = {"spades>1", "hearts<2",   "clubs=1",   "flushy",
                                         "suit=2",   "nuts=flush", "nuts>flush"};
    const CrdCardSet card =
        random_subset(random, crd_scenario_unseen(scenario) | scenario->board.cards, 1);
    g_string_append(text, g_rand_int_range(random, 0, 3) ? "" : "!");
    if (g_rand_int_range(random, 0, 3))
        g_string_append_printf(text, "has %s", crd_card_name(crd_lowest_bit(card)).text);
    else
        g_string_append(text, others[g_rand_int_range(random, 0, G_N_ELEMENTS(others))]);
}

/* The plan joins tests of cards into sets, and tests of suits into one. */
static void check_cards_and_suits(const CrdScenario *scenario, GRand *random)
{
    static const char *const joiners[] = {"||", "||", "||", "&&", ")&&(", ")&&(", ")||!("};
    g_autoptr(GString) text = g_string_new("(");
    for (int i = g_rand_int_range(random, 2, 24); i > 0; i--) {
        append_card_or_suit(text, scenario, random);
        g_string_append(text,
                        i > 1 ? joiners[g_rand_int_range(random, 0, G_N_ELEMENTS(joiners))] : ")");
    }
    g_test_message("--filter '%s'", text->str);
    g_auto(CrdScenario) filtered = crd_scenario_copy(scenario);
    g_assert_true(crd_read_filter(text->str, &filtered, NULL));
    check_against_plain(&filtered, random);
}

static void test_cards_and_suits(void)
{
    for_random_scenarios(9, 300, 2000, check_cards_and_suits);
}

static void append_suit_test(GString *text, GRand *random)
{
    static const char *const suits[] = {"spades", "hearts", "clubs"};
    g_string_append_printf(text, "%s%c%d", suits[g_rand_int_range(random, 0, G_N_ELEMENTS(suits))],
                           "<>="[g_rand_int_range(random, 0, 3)], g_rand_int_range(random, 1, 4));
}

static void append_nested_suits(GString *text, const CrdScenario *scenario, GRand *random,
                                int depth)
{
    g_string_append(text, g_rand_int_range(random, 0, 4) ? "(" : "!(");
    append_suit_test(text, random);
    for (int i = g_rand_int_range(random, 1, 3); i > 0; i--) {
        g_string_append(text, depth % 2 ? "&&" : "||");
        if (depth > 0)
            append_nested_suits(text, scenario, random, depth - 1);
        else
            append_card_or_suit(text, scenario, random);
    }
    g_string_append(text, ")");
}

/* A test of suits settles some of those that lie beside it or inside its neighbours. */
static void check_nested_suits(const CrdScenario *scenario, GRand *random)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_nested_suits(text, scenario, random, g_rand_int_range(random, 1, 5));
    g_test_message("--filter '%s'", text->str);
    g_auto(CrdScenario) filtered = crd_scenario_copy(scenario);
    g_assert_true(crd_read_filter(text->str, &filtered, NULL));
    check_against_plain(&filtered, random);
}

static void test_nested_suits(void)
{
    for_random_scenarios(10, 300, 2000, check_nested_suits);
}

static void check_histograms(const CrdScenario *scenario, GRand *random)
{
    g_autoptr(CrdBoardCounts) counts = crd_count_boards(scenario, NULL);
    const PlainHistograms plain = plain_histograms(scenario);
    g_assert_cmpfloat(counts->total.all, ==, plain.total.all);
    g_assert_cmpfloat(counts->total.matching, ==, plain.total.matching);
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        for (int value = 0; value < crd_dimension_info(i)->n_values; value++) {
            CrdCell cell = {0};
            cell.values[i] = 1U << value;
            const CrdTally bar = crd_board_counts_in(counts, &cell);
            g_assert_cmpfloat(bar.all, ==, plain.bars[i][value].all);
            g_assert_cmpfloat(bar.matching, ==, plain.bars[i][value].matching);
        }
    }
}

static void test_histograms(void)
{
    for_random_scenarios(2, 24, 8000, check_histograms);
}

static void test_portable_switch(void)
{
    g_assert_false(g_getenv("CARDINALITY_PORTABLE") && crd_cpu_uses_vectors());
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board-count/known-cells", test_known_cells);
    g_test_add_func("/board-count/known-totals", test_known_totals);
    g_test_add_func("/board-count/whole-decks", test_whole_decks);
    g_test_add_func("/board-count/random-scenarios", test_random_scenarios);
    g_test_add_func("/board-count/repeated-parts", test_repeated_parts);
    g_test_add_func("/board-count/cards-and-suits", test_cards_and_suits);
    g_test_add_func("/board-count/nested-suits", test_nested_suits);
    g_test_add_func("/board-count/histograms", test_histograms);
    g_test_add_func("/board-count/portable-switch", test_portable_switch);
    return g_test_run();
}
