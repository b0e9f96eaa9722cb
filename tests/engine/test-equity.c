#include "core/binomial.h"
#include "count/general/exact-count.h"
#include "count/heads-up/hand-ranking.h"
#include "equity-checks.h"
#include "notation/filter-text.h"
#include "plain-deal.h"
#include "plain-equity.h"
#include "tables.h"

#include <math.h>

/* The most hands that a plain count may rate. `-m thorough` also runs many more scenarios. */
enum { QUICK_WORK = 40000, THOROUGH_WORK = 100000 };

static CrdEquityCounts *count_every_deal(const CrdScenario *scenario)
{
    CrdEquityCounts *counts = g_new0(CrdEquityCounts, 1);
    for (int side = 0; side < CRD_N_SIDES; side++) {
        const CrdDealQuestion question = showdown_question(scenario, side);
        g_autofree CrdLineup *lineup = crd_lineup_new(&question);
        g_autoptr(CrdDealSums) sums = crd_count_exactly(lineup, NULL);
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            const CrdSum *lanes = sums->by_combo[combo].lanes;
            counts->by_combo[side][combo] =
                (CrdShowdown){(double)lanes[CRD_LANE_WINS], (double)lanes[CRD_LANE_TIES],
                              (double)lanes[CRD_LANE_DEALS]};
        }
    }
    return counts;
}

/* Each method that supports the scenario, whether or not it is the cheapest. */
static void check_methods(const CrdScenario *scenario, const CrdEquityCounts *expected,
                          double tolerance)
{
    for (const CrdEquityMethod *method = crd_equity_methods; method->name; method++) {
        if (!crd_equity_method_supports(method, scenario))
            continue;
        g_test_message("by %s", method->name);
        g_autofree CrdEquityCounts *counts = g_new0(CrdEquityCounts, 1);
        g_assert_true(crd_equity_method_count(method, scenario, true, NULL, counts, NULL));
        if (method->figures & CRD_FIGURES_BY_COMBO)
            assert_by_combo(counts, expected, tolerance);
        for (int card = 0; method->figures & CRD_FIGURES_BY_CARD && card < CRD_N_CARDS; card++)
            assert_showdown(counts->by_card[card], expected->by_card[card], tolerance,
                            crd_card_name(card).text);
    }
}

/* With and without figures by card, which take different paths. Says whether there was a deal. */
static bool check(const CrdScenario *scenario, WeightKind kind, CrdEquityCache *cache)
{
    log_scenario(scenario);
    g_autofree CrdEquityCounts *plain = plain_count_equity(scenario);
    for (int by_card = 0; by_card <= 1; by_card++) {
        g_autoptr(CrdEquityCounts) counts = crd_count_heads_up(scenario, by_card, cache, NULL);
        assert_counts(counts, plain, by_card, kind >= WEIGHTS_ANY ? 1e-9 : 0);
    }
    if (!cache)
        check_methods(scenario, plain, kind >= WEIGHTS_ANY ? 1e-9 : 0);
    return plain->total[CRD_YOU].deals > 0;
}

static double plain_work(const CrdScenario *scenario)
{
    PlainHoldings yours;
    PlainHoldings theirs;
    plain_list_holdings(&yours, scenario, CRD_YOU);
    plain_list_holdings(&theirs, scenario, CRD_OPPONENT);
    const int unseen = crd_count_bits(crd_scenario_unseen(scenario));
    const int to_street = (int)scenario->street - crd_count_bits(scenario->board.cards);
    const double boards =
        (double)crd_binomial(unseen, to_street) *
        (double)crd_binomial(unseen - to_street, CRD_RIVER - (int)scenario->street);
    return boards * (4 + yours.length + theirs.length + yours.length * theirs.length / 50.0);
}

static CrdCardSet random_unseen(const CrdScenario *scenario, GRand *random, int count)
{
    return random_subset(random, crd_scenario_unseen(scenario), count);
}

/* The last cards to die share ranks or suits, so that the rare hands are common. */
static void shrink(CrdScenario *scenario, GRand *random)
{
    CrdCardSet spared = random_cards(random, scenario->deck, 8);
    if (g_rand_boolean(random))
        spared |= crd_cards_of_suit(crd_card_suit(crd_lowest_bit(spared))) &
                  random_subset(random, crd_deck_cards(scenario->deck), 26);
    while (plain_work(scenario) > (g_test_thorough() ? THOROUGH_WORK : QUICK_WORK)) {
        const CrdCardSet unseen = crd_scenario_unseen(scenario);
        scenario->dead |= random_subset(random, unseen & ~spared ? unseen & ~spared : unseen, 1);
    }
}

static void give_filter(CrdScenario *scenario, GRand *random)
{
    g_autofree char *filter = random_filter(random, 2);
    g_assert_true(crd_read_filter(filter, scenario, NULL));
}

static void give_holdings(CrdScenario *scenario, CrdSeat seat, GRand *random, WeightKind kind)
{
    static const double densities[] = {0.15, 0.4, 0.9};
    if (g_rand_int_range(random, 0, 3) == 0)
        scenario->players[seat].cards =
            random_unseen(scenario, random, g_rand_int_range(random, 1, 3));
    const int density = g_rand_int_range(random, -1, G_N_ELEMENTS(densities));
    if (density >= 0)
        give_random_range(scenario, seat, random, densities[density], kind);
}

typedef struct {
    const char *path;
    int fewest_known; /* board cards */
    int most_known;
    bool filtered;
} Family;

static const Family families[] = {
    {"/equity/plain/no-board", 0, 0, false},
    {"/equity/plain/part-of-a-flop", 1, 2, false},
    {"/equity/plain/known-board", 3, 5, false},
    {"/equity/plain/filter", 0, 2, true},
    {"/equity/plain/filter-on-known-board", 3, 5, true},
};

static CrdScenario family_scenario(const Family *family, int index, GRand *random, WeightKind kind)
{
    CrdScenario scenario = CRD_SCENARIO_OF(index % CRD_N_DECKS, CRD_FLOP + index % 3);
    const int n_known = g_rand_int_range(random, family->fewest_known, family->most_known + 1);
    crd_scenario_move_cards(&scenario, random_cards(random, scenario.deck, n_known),
                            CRD_ROLE_BOARD);
    for (int seat = 0; seat < CRD_MIN_SEATS; seat++)
        give_holdings(&scenario, seat, random, kind);
    if (family->filtered)
        give_filter(&scenario, random);
    shrink(&scenario, random);
    return scenario;
}

static void test_family(const void *data)
{
    const Family *family = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(1 + family - families);
    const int n_scenarios = g_test_thorough() ? 360 : 24;
    int with_deals = 0;
    for (int i = 0; i < n_scenarios; i++) {
        const WeightKind kind = i / 6 % (WEIGHTS_SPREAD + 1);
        g_auto(CrdScenario) scenario = family_scenario(family, i, random, kind);
        with_deals += check(&scenario, kind, NULL);
    }
    g_assert_cmpint(with_deals, >=, n_scenarios / 3);
}

/* Seeded cards and ranges treat no two suits alike, and leave few cards. These do otherwise. */
static void test_written_scenarios(void)
{
    static const ScenarioText texts[] = {
        {.board = "Qh9h7c8s", .ranges = {RANGE_A, RANGE_B}},
        {.street = CRD_FLOP, .board = "Th9h2h", .ranges = {"TT,AJs,87s:0.5", "99,QJs:0.25"}},
        {.board = "AsKsQsJsTs"},
        {.board = "7s7h7d7c2s"},
        {.board = "5h4h", .hero = "Ah2h", .ranges = {NULL, "7h6h,5s5d"}},
        {.deck = CRD_DECK_SHORT, .board = "9s8s", .ranges = {"A7s", "99,88:0.5"}},
        {.deck = CRD_DECK_SHORT,
         .dead = "KsKhKdKcQsQhQdQcJsJhJdJcTsThTdTc",
         .ranges = {"A6s", "77:0.5"}},
        {.deck = CRD_DECK_SHORT,
         .dead = "KsKhKdKcQsQhQdQcJsJhJdJcTsThTdTc",
         .filter = "flushy or paired",
         .ranges = {"A6s", "98s"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(CrdScenario) scenario = scenario_from(texts[i]);
        g_assert_true(check(&scenario, WEIGHTS_QUARTERS, NULL));
    }
}

static void test_no_possible_deal(void)
{
    static const ScenarioText texts[] = {
        {.hero = "AsAh", .dead = "Ad", .ranges = {NULL, "AA"}},
        {.ranges = {"AsKs", "AsQs"}},
        {.board = "Qh7c2d", .ranges = {"AsKs:0.3", "AsQs:0.7,AsKs:0.1"}},
        {.street = CRD_FLOP, .filter = "monotone and paired", .ranges = {"AA", "KK"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(CrdScenario) scenario = scenario_from(texts[i]);
        g_autoptr(CrdEquityCounts) counts = crd_count_heads_up(&scenario, false, NULL, NULL);
        for (int seat = 0; seat < CRD_MIN_SEATS; seat++)
            assert_showdown(counts->total[seat], (CrdShowdown){0}, 0, "total");
    }
}

/* One cache sees ranges widen and narrow, then one card, the street or the filter change. */
static void test_cache(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autoptr(CrdEquityCache) cache = crd_equity_cache_new();
    for (int i = 0; i < (g_test_thorough() ? 60 : 6); i++) {
        g_auto(CrdScenario) scenario = CRD_SCENARIO_OF(i % CRD_N_DECKS, CRD_RIVER);
        crd_scenario_set_cards(&scenario, CRD_ROLE_BOARD,
                               random_cards(random, scenario.deck, i % 6));
        shrink(&scenario, random);
        for (int seat = 0; seat < CRD_MIN_SEATS; seat++)
            give_random_range(&scenario, seat, random, 0.1, WEIGHTS_QUARTERS);
        check(&scenario, WEIGHTS_QUARTERS, cache);
        for (int stroke = 0; stroke < 3; stroke++) {
            give_random_range(&scenario, stroke % CRD_MIN_SEATS, random, stroke < 2 ? 0.8 : 0.3,
                              WEIGHTS_QUARTERS);
            g_assert_true(check(&scenario, WEIGHTS_QUARTERS, cache));
        }
        scenario.dead |= random_unseen(&scenario, random, 1);
        check(&scenario, WEIGHTS_QUARTERS, cache);
        scenario.players[i % CRD_MIN_SEATS].cards = random_unseen(&scenario, random, 1);
        check(&scenario, WEIGHTS_QUARTERS, cache);
        scenario.street = MAX(crd_count_bits(scenario.board.cards), CRD_TURN);
        check(&scenario, WEIGHTS_QUARTERS, cache);
        give_filter(&scenario, random);
        check(&scenario, WEIGHTS_QUARTERS, cache);
        give_random_range(&scenario, CRD_YOU, random, 0.9, WEIGHTS_QUARTERS);
        check(&scenario, WEIGHTS_QUARTERS, cache);
    }
}

/* One table serves every stroke on either seat, whatever street the filter is on. */
static void test_repaint_with_filter(void)
{
    static const char *const filters[] = {"hearts >= 2 or paired", "spades != 1",
                                          "flushy or has A"};
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_autoptr(CrdEquityCache) cache = crd_equity_cache_new();
    const int n_scenarios = g_test_thorough() ? 60 : 3;
    int with_deals = 0;
    for (int i = 0; i < n_scenarios; i++) {
        g_auto(CrdScenario) scenario =
            SCENARIO(.deck = i % CRD_N_DECKS, .street = CRD_FLOP + i % 3, .filter = filters[i % 3]);
        scenario.dead = crd_deck_cards(scenario.deck) & ~random_cards(random, scenario.deck, 11);
        for (WeightKind kind = 0; kind <= WEIGHTS_ANY; kind++) {
            give_random_range(&scenario, (i + kind) % CRD_MIN_SEATS, random, 0.5 + 0.2 * kind,
                              kind);
            with_deals += check(&scenario, kind, cache);
        }
    }
    g_assert_cmpint(with_deals, >, n_scenarios);
}

/* A stroke on one type, a whole new range, or one with weights of very different sizes. */
static void edit_a_range(CrdScenario *scenario, GRand *random, int kind)
{
    const CrdSeat seat = g_rand_int_range(random, 0, CRD_MIN_SEATS);
    if (kind == 0 || !scenario->players[seat].range) {
        give_random_range(scenario, seat, random, 0.7, WEIGHTS_ANY);
        return;
    }
    CrdRange range = scenario->players[seat].range->range;
    const CrdCardSet held = random_unseen(scenario, random, CRD_HOLE_CARDS);
    const CrdTypeCombos type = crd_type_combos(crd_combo_type(crd_combo_of(held)));
    const double weight = kind == 1 ? 0 : g_rand_double(random) * (kind == 2 ? 1e-12 : 1);
    for (int i = 0; i < type.length; i++)
        range.weights[type.combos[i]] = weight;
    crd_scenario_take_range(scenario, seat, crd_written_range_new("", &range));
}

/* Whatever the edits before it, a count with the cache has the very bits of one without. */
static void test_edits(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    g_autoptr(CrdEquityCache) cache = crd_equity_cache_new();
    const int n_scenarios = g_test_thorough() ? 200 : 10;
    int with_deals = 0;
    for (int i = 0; i < n_scenarios; i++) {
        const int n_known = i % 5 == 0 ? 2 : CRD_FLOP + (i % 5 == 4);
        g_auto(CrdScenario) scenario = CRD_SCENARIO_OF(i % CRD_N_DECKS, CRD_FLOP + i % 3);
        crd_scenario_move_cards(&scenario, random_cards(random, scenario.deck, n_known),
                                CRD_ROLE_BOARD);
        if (i % 4 == 3)
            scenario.players[CRD_YOU].cards = random_unseen(&scenario, random, 1);
        if (i % 4 == 1)
            give_filter(&scenario, random);
        shrink(&scenario, random);
        log_scenario(&scenario);
        for (int edit = 0; edit < 6; edit++) {
            edit_a_range(&scenario, random, g_rand_int_range(random, 0, 4));
            const bool by_card = g_rand_int_range(random, 0, 4) > 0;
            g_autoptr(CrdEquityCounts) kept = crd_count_heads_up(&scenario, by_card, cache, NULL);
            g_autoptr(CrdEquityCounts) fresh = crd_count_heads_up(&scenario, by_card, NULL, NULL);
            g_autofree CrdEquityCounts *plain = plain_count_equity(&scenario);
            assert_counts(kept, fresh, by_card, 0);
            assert_counts(kept, plain, by_card, 1e-9);
            with_deals += plain->total[CRD_YOU].deals > 0;
        }
    }
    g_assert_cmpint(with_deals, >, 3L * n_scenarios);
}

static void test_known_figures(void)
{
    static const struct {
        ScenarioText text;
        CrdShowdown yours;
    } cases[] = {
        /* Published in github.com/anou-kha/equity_calc. */
        {{.hero = "AsAh"}, {1781508418, 11402312, 2097572400}},
        /* Published in the tests of github.com/zekyll/OMPEval. */
        {{.ranges = {"AA", "KK"}}, {50371344, 285228, 50371344 + 285228 + 10986372}},
        /* Too large for the plain count here, and enumerated by a separate program. */
        {{.hero = "AsKs", .ranges = {NULL, "QdQh"}}, {787966, 6732, 1712304}},
        /* The same with each board dealt ten ways, through a filter that passes them all. */
        {{.street = CRD_FLOP, .filter = "has As or not has As", .ranges = {"AsKs", "QdQh"}},
         {7879660, 67320, 17123040}},
        {{.hero = "As2d", .dead = "3c4d", .ranges = {NULL, "5h5c,KQs:0.5"}},
         {1873914, 21914, 4112262}},
        {{.board = "Th9h2h", .ranges = {RANGE_A, RANGE_B}}, {49814360, 3416301, 96208200}},
        {{.board = "Qh7c2dJs", .ranges = {"AK", "random"}}, {387856, 6336, 728640}},
        {{.hero = "AsKs", .filter = "flushy and not paired", .ranges = {NULL, "QQ"}},
         {1256559, 22677, 2320938}},
        {{.street = CRD_FLOP, .hero = "8s7s", .filter = "spades = 2", .ranges = {NULL, "AdAh"}},
         {827652, 2460, 2014650}},
        {{.deck = CRD_DECK_SHORT, .hero = "As6s", .ranges = {NULL, "TT,KQs"}},
         {860998, 22785, 2013760}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = scenario_from(cases[i].text);
        log_scenario(&scenario);
        g_autoptr(CrdEquityCounts) counts = crd_count_heads_up(&scenario, false, NULL, NULL);
        const CrdShowdown yours = cases[i].yours;
        const CrdShowdown theirs = {yours.deals - yours.wins - yours.ties, yours.ties, yours.deals};
        assert_showdown(counts->total[CRD_YOU], yours, 0, "you");
        assert_showdown(counts->total[CRD_OPPONENT], theirs, 0, "the opponent");
    }
}

/* The plain count cannot take this many boards. These two share only the walk. */
static void test_pairs_against_general(void)
{
    static const ScenarioText texts[] = {
        {.street = CRD_FLOP,
         .board = "9h",
         .filter = "hearts >= 2 or has Td",
         .ranges = {"A5,87:0.5,66", "66,T8,A7:0.25"}},
        {.deck = CRD_DECK_SHORT,
         .street = CRD_TURN,
         .dead = "7d",
         .filter = "spades != 1",
         .ranges = {"A6,TT", "J9:0.5,A9,AA"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(CrdScenario) scenario = scenario_from(texts[i]);
        g_autofree CrdEquityCounts *general = count_every_deal(&scenario);
        g_autoptr(CrdEquityCounts) counts = crd_count_heads_up(&scenario, false, NULL, NULL);
        g_assert_cmpfloat(counts->total[CRD_YOU].ties, >, 0);
        assert_by_combo(counts, general, 0);
    }
}

/* Whole decks, with straight flushes, flushes on the board, and the most deals that a sum can have.
 */
static void test_runouts_against_general(void)
{
    static const ScenarioText texts[] = {
        {.street = CRD_TURN, .board = "9h8h7h"},
        {.street = CRD_TURN, .board = "As2s2d", .filter = "has 3 or spades = 3"},
        {.board = "KcKdKh", .filter = "not has A"},
        {.board = "Td9d8d6d"},
        {.deck = CRD_DECK_SHORT, .street = CRD_FLOP, .board = "Ac6c7c"},
        {.deck = CRD_DECK_SHORT, .board = "JsJh9h", .dead = "Th"},
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(CrdScenario) scenario = scenario_from(texts[i]);
        give_random_range(&scenario, i % CRD_MIN_SEATS, random, g_test_thorough() ? 0.9 : 0.04,
                          WEIGHTS_QUARTERS);
        g_autofree CrdEquityCounts *general = count_every_deal(&scenario);
        g_autoptr(CrdEquityCounts) counts = crd_count_heads_up(&scenario, i % 3, NULL, NULL);
        g_assert_cmpfloat(counts->total[CRD_YOU].ties, >, 0);
        assert_by_combo(counts, general, 0);
    }
}

static void assert_ranked_in_order(const CrdHandRanking *ranking, CrdDeck deck)
{
    bool seen[CRD_N_TYPES] = {false};
    double last = INFINITY;
    for (int i = 0; i < ranking->length; i++) {
        const CrdType type = ranking->types[i];
        g_assert_true(crd_type_in_deck(type, deck) && !seen[type]);
        seen[type] = true;
        g_assert_cmpfloat(crd_showdown_points(ranking->against_random[type]), <=, last);
        last = crd_showdown_points(ranking->against_random[type]);
    }
}

/* The figures are those of github.com/anou-kha/equity_calc, and their sum. */
static void test_ranking(void)
{
    const CrdHandRanking *ranking = crd_hand_ranking(CRD_DECK_FULL);
    g_assert_cmpint(ranking->length, ==, CRD_N_TYPES);
    assert_ranked_in_order(ranking, CRD_DECK_FULL);
    const CrdName best = crd_type_name(ranking->types[0]);
    const CrdName worst = crd_type_name(ranking->types[CRD_N_TYPES - 1]);
    g_assert_cmpstr(best.text, ==, "AA");
    g_assert_cmpstr(worst.text, ==, "32o");

    static const struct {
        CrdRank high;
        CrdRank low;
        CrdKind kind;
        double wins;
        double ties;
    } cases[] = {
        {CRD_ACE, CRD_ACE, CRD_KIND_PAIR, 1781508418, 11402312},
        {CRD_ACE, CRD_KING, CRD_KIND_SUITED, 1389004215, 34610976},
        {CRD_JACK, CRD_TEN, CRD_KIND_SUITED, 1177887186, 57602534},
        {CRD_TWO, CRD_TWO, CRD_KIND_PAIR, 1035889822, 39805340},
        {CRD_SEVEN, CRD_TWO, CRD_KIND_OFFSUIT, 665146081, 120541920},
        {CRD_THREE, CRD_TWO, CRD_KIND_OFFSUIT, 613318625, 128529945},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const CrdType type = crd_type(cases[i].high, cases[i].low, cases[i].kind);
        assert_showdown(ranking->against_random[type],
                        (CrdShowdown){cases[i].wins, cases[i].ties, 2097572400}, 0,
                        crd_type_name(type).text);
    }

    CrdShowdown sum = {0};
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        crd_showdown_add(&sum, ranking->against_random[crd_combo_type(combo)]);
    g_assert_cmpfloat(sum.wins, ==, 1334125369292);
    g_assert_cmpfloat(sum.deals, ==, 2781381002400);
    g_assert_cmpfloat(crd_showdown_points(sum), ==, sum.deals / 2);
}

/* The sweep shares nothing with the ranking. It counts each deal under its five board cards. */
static void test_short_ranking(void)
{
    const CrdHandRanking *ranking = crd_hand_ranking(CRD_DECK_SHORT);
    g_assert_cmpint(ranking->length, ==, 81);
    assert_ranked_in_order(ranking, CRD_DECK_SHORT);
    static const char *const hands[] = {"AsAh", "JsTs", "As6h"};
    for (size_t i = 0; i < G_N_ELEMENTS(hands); i++) {
        g_auto(CrdScenario) scenario = SCENARIO(.deck = CRD_DECK_SHORT, .hero = hands[i]);
        g_autoptr(CrdEquityCounts) counts = crd_count_heads_up(&scenario, true, NULL, NULL);
        CrdShowdown sum = {0};
        for (int card = 0; card < CRD_N_CARDS; card++)
            crd_showdown_add(&sum, counts->by_card[card]);
        const CrdCardSet cards = cards_from(hands[i]);
        const CrdType type = crd_combo_type(crd_combo_of(cards));
        assert_showdown(crd_showdown_times(ranking->against_random[type], CRD_BOARD_CARDS), sum, 0,
                        hands[i]);
    }
}

/* The table of duels shares only the strength of a hand with the ranking. */
static void test_ranking_against_duels(void)
{
    for (int deck = 0; deck < CRD_N_DECKS; deck++) {
        g_auto(CrdScenario) scenario = SCENARIO(.deck = deck);
        g_autoptr(CrdEquityCounts) counts = crd_count_heads_up(&scenario, false, NULL, NULL);
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            assert_showdown(crd_hand_ranking(deck)->against_random[crd_combo_type(combo)],
                            counts->by_combo[CRD_YOU][combo], 0, crd_combo_name(combo).text);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        g_test_add_data_func(families[i].path, &families[i], test_family);
    g_test_add_func("/equity/plain/written-scenarios", test_written_scenarios);
    g_test_add_func("/equity/plain/cache", test_cache);
    g_test_add_func("/equity/plain/repaint-with-filter", test_repaint_with_filter);
    g_test_add_func("/equity/plain/edits", test_edits);
    g_test_add_func("/equity/runouts-against-general", test_runouts_against_general);
    g_test_add_func("/equity/pairs-against-general", test_pairs_against_general);
    g_test_add_func("/equity/no-possible-deal", test_no_possible_deal);
    g_test_add_func("/equity/known-figures", test_known_figures);
    g_test_add_func("/equity/ranking", test_ranking);
    g_test_add_func("/equity/short-ranking", test_short_ranking);
    g_test_add_func("/equity/ranking-against-duels", test_ranking_against_duels);
    return g_test_run();
}
