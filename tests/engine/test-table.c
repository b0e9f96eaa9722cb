/* The exact counts of a table, against the plain enumerator and published figures. */
#include "count/general/exact-count.h"
#include "count/general/seat-clash.h"
#include "count/table-equity.h"
#include "count/whole-deals.h"
#include "equity-checks.h"
#include "tables.h"

#include <math.h>

enum { QUICK_WORK = 300000, THOROUGH_WORK = 3000000 };

static const CrdCounting exactly = {{CRD_METHOD_EXACT, 1, 1}, NULL, NULL, NULL};

/* The tolerance is relative, so what cannot happen must count exactly 0. */
#define ASSERT_NEAR(got, expected, tolerance)                                                      \
    g_assert_cmpfloat(fabs((double)(got) - (expected)), <=, (tolerance) * (expected))

static double tolerance_for(WeightKind kind)
{
    return kind >= WEIGHTS_ANY ? 1e-9 : 0;
}

static void assert_standing(const CrdStanding *got, PlainStanding expected, double tolerance)
{
    ASSERT_NEAR(got->wins.value, expected.wins, tolerance);
    ASSERT_NEAR(got->ties.value, expected.ties, tolerance);
    ASSERT_NEAR(got->deals.value, expected.deals, tolerance);
    ASSERT_NEAR(got->pots.value, expected.pots, 1e-9);
    g_assert_cmpfloat(fabs(got->losses.value + expected.wins + expected.ties - expected.deals), <=,
                      tolerance * expected.deals);
}

static bool check_equity(const CrdScenario *scenario, CrdSeat seat, double tolerance)
{
    const CrdDealQuestion question = showdown_question(scenario, seat);
    g_autofree PlainTableCounts *plain = plain_count_table(&question);
    for (int by_card = 0; by_card <= 1; by_card++) {
        g_autoptr(CrdTableEquity) equity = crd_count_table_equity(
            &(CrdEquityQuestion){scenario, seat, .by_card = by_card}, &exactly);
        for (int i = 0; i < CRD_MAX_SEATS; i++) {
            assert_standing(&equity->seats[i], plain->seats[i], tolerance);
            for (int n = 2; n <= CRD_MAX_SEATS; n++)
                ASSERT_NEAR(equity->splits[i][n].value, plain->splits[i][n], tolerance);
        }
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            assert_standing(&equity->by_combo[combo], plain->by_combo[combo], tolerance);
        for (int card = 0; by_card && card < CRD_N_CARDS; card++)
            assert_standing(&equity->by_card[card], plain->by_card[card], tolerance);
    }

    /* Two live seats may have had a faster method. */
    g_autofree CrdLineup *lineup = crd_lineup_new(&question);
    g_autoptr(CrdDealSums) sums = crd_count_exactly(lineup, NULL);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        ASSERT_NEAR(sums->by_combo[combo].lanes[CRD_LANE_WINS], plain->by_combo[combo].wins,
                    tolerance);
        ASSERT_NEAR(sums->by_combo[combo].lanes[CRD_LANE_TIES], plain->by_combo[combo].ties,
                    tolerance);
    }
    return plain->seats[seat].deals > 0;
}

static void check_textures(const CrdScenario *scenario, double tolerance)
{
    const CrdDealQuestion question = texture_question(scenario);
    g_autofree PlainTableCounts *plain = plain_count_table(&question);
    g_autoptr(CrdDealsByTexture) deals = crd_count_deals_by_texture(scenario, &exactly);
    CrdDealTally by_value[CRD_N_DIMENSIONS][CRD_MOST_VALUES] = {0};
    for (int i = 0; i < deals->catalog->n_textures; i++) {
        for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
            CrdDealTally *tally =
                &by_value[dimension][deals->catalog->textures[i].values[dimension]];
            tally->all += deals->by_texture[i].all;
            tally->matching += deals->by_texture[i].matching;
        }
    }
    for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
        for (int value = 0; value < CRD_MOST_VALUES; value++) {
            const double *expected = plain->by_value[dimension][value];
            ASSERT_NEAR(by_value[dimension][value].all, expected[false] + expected[true],
                        tolerance);
            ASSERT_NEAR(by_value[dimension][value].matching, expected[true], tolerance);
        }
    }
}

static void check_combos(const CrdScenario *scenario, CrdSeat seat, double tolerance)
{
    const CrdDealQuestion question = combo_question(scenario, seat);
    if (plain_table_work(&question) > THOROUGH_WORK)
        return;
    g_autofree PlainTableCounts *plain = plain_count_table(&question);
    g_autoptr(CrdDealsByCombo) deals = crd_count_deals_by_combo(scenario, seat, &exactly);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        ASSERT_NEAR(deals->by_combo[combo], plain->by_combo[combo].deals, tolerance);
}

static void check_outcomes(const CrdScenario *scenario, CrdSeat seat, CrdStreet to,
                           double tolerance)
{
    const CrdDealQuestion question = outcome_question(scenario, seat, to);
    g_autofree PlainTableCounts *plain = plain_count_table(&question);
    g_autoptr(CrdDealsByOutcome) deals = crd_count_deals_by_outcome(scenario, seat, to, &exactly);
    g_assert_cmpint(deals->n_outcomes, ==, plain->hits.n_outcomes);
    for (int i = 0; i < deals->n_outcomes; i++) {
        const int place = plain_hits_find(&plain->hits, deals->outcomes[i]);
        double total = 0;
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            ASSERT_NEAR(deals->by_combo[combo * deals->n_outcomes + i],
                        plain->hits.deals[place][combo], 1e-9);
            total += plain->hits.deals[place][combo];
        }
        ASSERT_NEAR(deals->by_outcome[i], total, tolerance);
    }
}

static bool check_all(const CrdScenario *scenario, GRand *random, double tolerance)
{
    log_scenario(scenario);
    const CrdSeat seat = g_rand_int_range(random, 0, scenario->n_seats);
    check_textures(scenario, tolerance);
    check_combos(scenario, seat, tolerance);
    check_outcomes(scenario, seat, g_rand_int_range(random, scenario->street, CRD_RIVER + 1),
                   tolerance);
    return check_equity(scenario, random_seat(random, crd_scenario_live_seats(scenario)),
                        tolerance);
}

static void test_seeded_tables(void)
{
    static const int sizes[] = {2, 3, 3, 3, 4, 4, 5, 7, 10};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const int n_tables = g_test_thorough() ? 1800 : 72;
    int with_deals = 0;
    for (int i = 0; i < n_tables; i++) {
        const WeightKind kind = i % (WEIGHTS_SPREAD + 1);
        g_auto(CrdScenario) scenario = random_table(random, sizes[i % G_N_ELEMENTS(sizes)], kind,
                                                    g_test_thorough() ? THOROUGH_WORK : QUICK_WORK);
        if (crd_scenario_check(&scenario, NULL))
            with_deals += check_all(&scenario, random, tolerance_for(kind));
    }
    g_assert_cmpint(with_deals, >=, n_tables / 2);
}

#define LOW_CARDS "6s6h6d6c7s7h7d7c8s8h8d8c9s9h9d9c"

/* Seeded tables leave few cards, and seldom a rank that no seat holds. These do otherwise. */
static void test_written_tables(void)
{
    static const ScenarioText texts[] = {
        {.board = "Qh9h7h8s2d", .ranges = {"22+,AJs+,T9s,76s", "55-JJ,KTs+,JT:0.5", "A2s+,KQ,65s"}},
        {.board = "Qh9h7h8s2d",
         .ranges = {"22+,AJs+:0.123", "55-JJ:0.9999,KTs+", "A2s+,KQ:0.00001"}},
        {.board = "Qh9h7h8s2d", .ranges = {"22+,AJs+:0.123456789", "55-JJ,KTs+", "A2s+,KQ:0.5"}},
        {.board = "Th9h8h7h", .ranges = {"TT+,A6s,QJs", "AJ,66:0.25", "KQs,65s,JJ"}},
        {.street = CRD_FLOP, .board = "Kd2d2s", .ranges = {"AA,KK", "AKs,KK", "AQs,QQ"}},
        {.board = "5s4s3s2sAs", .ranges = {"22+", "A6s+,76", "77-99,65s", "66"}, .folded = 1 << 1},
        {.deck = CRD_DECK_SHORT,
         .board = "Th",
         .dead = "KsKhKdKc7s7h7d7c",
         .ranges = {"AsAh", "QdJd", "9c8c,9h8h"}},
        {.deck = CRD_DECK_SHORT,
         .street = CRD_FLOP,
         .dead = LOW_CARDS,
         .filter = "two-tone",
         .ranges = {"AsKs", "QQ", "AhAd"}},
        {.deck = CRD_DECK_SHORT,
         .dead = LOW_CARDS,
         .ranges = {"AA", "AKs", "KK"},
         .folded = 1 << 0},
        {.deck = CRD_DECK_SHORT,
         .street = CRD_TURN,
         .board = "Th",
         .dead = LOW_CARDS,
         .filter = "two-tone on flop and not brings pair",
         .ranges = {"AA", "KQs"}},
        {.street = CRD_RIVER,
         .board = "As7d2cAh",
         .filter = "brings {red} on turn and brings pair",
         .ranges = {"KK", "77,22", "AK"}},
        /* The seats with any two cards cannot win, cannot lose, or can win on some rivers only. */
        {.deck = CRD_DECK_SHORT,
         .hero = "AsKs",
         .board = "QsJsTsAh",
         .dead = LOW_CARDS "KhKdKcQh",
         .seats = 4},
        {.deck = CRD_DECK_SHORT,
         .board = "AsKsQsJsTs",
         .dead = LOW_CARDS "KhKdKcQhQdQc",
         .seats = 4},
        {.deck = CRD_DECK_SHORT,
         .hero = "AhAd",
         .board = "AsAcQsJd",
         .dead = LOW_CARDS "KhKdKcQh",
         .seats = 4},
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(CrdScenario) scenario = scenario_from(texts[i]);
        g_assert_true(check_all(&scenario, random, 1e-9));
    }
}

static CrdTableEquity *count_text(ScenarioText text, CrdMethod method)
{
    g_auto(CrdScenario) scenario = scenario_from(text);
    CrdCounting counting = {.precision = CRD_DEFAULT_PRECISION};
    counting.precision.method = method;
    return crd_count_table_equity(&(CrdEquityQuestion){.scenario = &scenario}, &counting);
}

static void test_known_figures(void)
{
    static const struct {
        ScenarioText text;
        double wins[3];
    } cases[] = {
        /* Published in the tests of github.com/zekyll/OMPEval. */
        {{.ranges = {"AA,KK", "KK,QQ", "QQ,AA"}}, {348272820, 119882736, 303253020}},
        /* From runs of OMPEval. */
        {{.ranges = {"AsKs", "QdQh", "7c6c"}}, {517365, 541734, 309549}},
        {{.board = "Qh7c2d", .ranges = {RANGE_A, RANGE_B, RANGE_T}},
         {4387411222, 3370230778, 4985727062}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CrdTableEquity) equity = count_text(cases[i].text, CRD_METHOD_AUTO);
        g_assert_cmpint(equity->provenance.kind, ==, CRD_COUNT_WHOLE);
        for (int seat = 0; seat < 3; seat++)
            g_assert_cmpfloat(equity->seats[seat].wins.value, ==, cases[i].wins[seat]);
    }
}

static void assert_digits(CrdCount count, int n_cards, int n_seats, unsigned long times)
{
    mpz_t expected;
    mpz_init_set_ui(expected, times);
    for (int seat = 0; seat < n_seats; seat++, n_cards -= 2)
        mpz_mul_ui(expected, expected, n_cards * (n_cards - 1UL) / 2);
    char digits[64];
    g_assert_cmpstr(count.digits, ==, mpz_get_str(digits, 10, expected));
    mpz_clear(expected);
}

static void test_large_counts(void)
{
    /* A royal flush wins every deal. */
    g_autoptr(CrdTableEquity) royal =
        count_text((ScenarioText){.hero = "AsKs", .board = "QsJsTs", .seats = 10}, CRD_METHOD_AUTO);
    assert_digits(royal->seats[CRD_YOU].wins, 45, 9, 47 * 46 / 2);
    assert_digits(royal->seats[9].losses, 45, 9, 47 * 46 / 2);

    g_autoptr(CrdTableEquity) shared =
        count_text((ScenarioText){.board = "AsKsQsJsTs", .seats = 10}, CRD_METHOD_AUTO);
    assert_digits(shared->splits[4][10], 47, 10, 1);
    g_assert_cmpfloat_with_epsilon(crd_share_quotient(crd_standing_equity(&shared->seats[4])).value,
                                   0.1, 1e-15);

    /* The most deals that there can be: each river board is reached from ten flops. */
    g_autoptr(CrdTableEquity) most = count_text(
        (ScenarioText){.street = CRD_FLOP, .seats = 10, .folded = 0x3fc}, CRD_METHOD_AUTO);
    assert_digits(most->seats[CRD_YOU].deals, 47, 10, 25989600);
}

static void test_too_long(void)
{
    g_autoptr(CrdTableEquity) equity = count_text((ScenarioText){.seats = 9}, CRD_METHOD_EXACT);
    g_assert_cmpint(equity->provenance.verdict, ==, CRD_VERDICT_TOO_LONG);
    g_assert_cmpfloat(equity->seats[CRD_YOU].deals.value, ==, 0);
}

static void test_clashes(void)
{
#define PREMIUM "AA,KK,AK"
    static const struct {
        ScenarioText text;
        CrdSeatSet seats;
        const char *cards;
    } cases[] = {
        {{.ranges = {"AA", "KK", "AA", "AA"}}, 0xd, "AsAhAdAc"},
        {{.ranges = {PREMIUM, PREMIUM, PREMIUM, PREMIUM, PREMIUM}, .seats = 9},
         0x1f,
         "AsAhAdAcKsKhKdKc"},
        {{.ranges = {RANGE_B, "A2+", "A2+", "A2+", "A2+", "A2+"}}, 0x3e, "AsAhAdAc"},
        {{.ranges = {"22", "AsKs,AhKh", "AsKh,AhKs"}}, 0x6, "AsAhKsKh"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = scenario_from(cases[i].text);
        const CrdSeatClash clash =
            crd_find_seat_clash(&scenario, crd_scenario_live_seats(&scenario));
        g_assert_true(clash.is_certain);
        g_assert_cmpuint(clash.seats, ==, cases[i].seats);
        g_assert_cmpuint(clash.cards, ==, cards_from(cases[i].cards));
        for (CrdMethod method = 0; method <= CRD_METHOD_ESTIMATE; method++) {
            g_autoptr(CrdTableEquity) equity = count_text(cases[i].text, method);
            g_assert_cmpint(equity->provenance.verdict, ==, CRD_VERDICT_ANSWERED);
            g_assert_cmpfloat(equity->seats[CRD_YOU].deals.value, ==, 0);
        }
    }
    g_auto(CrdScenario) crowded = SCENARIO(.ranges = {PREMIUM, PREMIUM, "22", PREMIUM, PREMIUM});
    const CrdSeatClash likely = crd_find_seat_clash(&crowded, crd_scenario_live_seats(&crowded));
    g_assert_false(likely.is_certain);
    g_assert_cmpuint(likely.seats, ==, 0x1b);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/table/plain/seeded", test_seeded_tables);
    g_test_add_func("/table/plain/written", test_written_tables);
    g_test_add_func("/table/known-figures", test_known_figures);
    g_test_add_func("/table/large-counts", test_large_counts);
    g_test_add_func("/table/too-long", test_too_long);
    g_test_add_func("/table/clashes", test_clashes);
    return g_test_run();
}
