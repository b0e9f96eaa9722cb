/* Estimates: without bias, within their margins, and the same for a seed. */
#include "count/table-equity.h"
#include "count/whole-deals.h"
#include "equity-checks.h"
#include "tables.h"

#include <math.h>
#include <string.h>

typedef struct {
    int tried;
    int covered;
} Coverage;

static CrdCounting estimating(uint32_t seed, double margin)
{
    return (CrdCounting){.precision = {CRD_METHOD_ESTIMATE, seed, margin}};
}

static CrdTableEquity *equity_of(const CrdScenario *scenario, const CrdCounting *counting)
{
    return crd_count_table_equity(&(CrdEquityQuestion){scenario, .by_card = true}, counting);
}

/* Three margins are six standard errors, which chance does not reach. */
static void observe(Coverage *coverage, CrdCount estimate, double truth)
{
    g_assert_cmpint(estimate.kind, ==, CRD_COUNT_ESTIMATE);
    g_assert_cmpfloat(fabs(estimate.value - truth), <=, 3 * estimate.margin);
    if (truth < 0.02 || truth > 0.98)
        return;
    coverage->tried++;
    coverage->covered += fabs(estimate.value - truth) <= estimate.margin;
}

static void assert_about_95_percent(Coverage coverage)
{
    g_test_message("%d of %d intervals cover the exact value", coverage.covered, coverage.tried);
    g_assert_cmpint(coverage.tried, >, 300);
    g_assert_cmpfloat_with_epsilon((double)coverage.covered / coverage.tried, 0.95, 0.03);
}

static void observe_standing(Coverage *coverage, const CrdStanding *got, PlainStanding expected)
{
    g_assert_true(got->deals.value == 0 || expected.deals > 0);
    if (got->deals.value > 0) {
        observe(coverage, got->pots, expected.pots / expected.deals);
        observe(&(Coverage){0}, got->wins, expected.wins / expected.deals);
        observe(&(Coverage){0}, got->ties, expected.ties / expected.deals);
    }
}

/* In the first, dealing one seat after another is off by several points. In the second, so is
 * drawing a board again that clashes with a seating. */
static const ScenarioText tables[] = {
    {.board = "Kd7c3s", .ranges = {"AA,72o", "AA,KK:0.25", "AK,33"}},
    {.street = CRD_TURN,
     .board = "Qh7c2d",
     .filter = "has A",
     .ranges = {"AA,KQs", "AKs,77:0.1", "AQs,22"}},
    {.deck = CRD_DECK_SHORT,
     .board = "Th9h8c7s",
     .ranges = {"AKs,TT", NULL, "JJ:0.3,A6s"},
     .folded = 1 << 2},
    {.deck = CRD_DECK_SHORT,
     .street = CRD_FLOP,
     .board = "Ts9s",
     .dead = "6s6h6d6c7s7h7d7c",
     .ranges = {"AsKs,JhJd", "QQ", "88"}},
    {.board = "Qh7c2d",
     .filter = "brings overcard on turn or brings pair",
     .ranges = {"AA,JJ", "KQs", "77:0.5,AKs"}},
};

static void test_equity_coverage(void)
{
    Coverage of_seats = {0};
    Coverage of_rows = {0};
    const int n_seeds = g_test_thorough() ? 1000 : 36;
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_auto(CrdScenario) scenario = scenario_from(tables[i]);
        const CrdDealQuestion question = showdown_question(&scenario, CRD_YOU);
        g_autofree PlainTableCounts *plain = plain_count_table(&question);
        for (int seed = 0; seed < n_seeds; seed++) {
            const CrdCounting counting = estimating(seed, 0.02);
            g_autoptr(CrdTableEquity) equity = equity_of(&scenario, &counting);
            for (int seat = 0; seat < scenario.n_seats; seat++)
                observe_standing(&of_seats, &equity->seats[seat], plain->seats[seat]);
            for (int combo = 0; combo < CRD_N_COMBOS; combo++)
                observe_standing(&of_rows, &equity->by_combo[combo], plain->by_combo[combo]);
            for (int card = 0; card < CRD_N_CARDS; card++)
                observe_standing(&of_rows, &equity->by_card[card], plain->by_card[card]);
        }
    }
    assert_about_95_percent(of_seats);
    assert_about_95_percent(of_rows);
}

static void observe_sums(Coverage *coverage, const CrdSum *got, const double *expected, int length)
{
    CrdSum drawn = 0;
    double deals = 0;
    for (int i = 0; i < length; i++) {
        drawn += got[i];
        deals += expected[i];
    }
    for (int i = 0; i < length; i++) {
        g_assert_true(got[i] == 0 || expected[i] > 0);
        observe(coverage,
                crd_share_quotient(crd_sum_share(got[i], drawn, CRD_COUNT_ESTIMATE, NULL)),
                expected[i] / deals);
    }
}

static void observe_textures(Coverage *coverage, const CrdScenario *scenario,
                             const PlainTableCounts *plain, const CrdCounting *counting)
{
    g_autoptr(CrdDealsByTexture) deals = crd_count_deals_by_texture(scenario, counting);
    CrdSum by_high[2 * CRD_MOST_VALUES] = {0};
    for (int i = 0; i < deals->catalog->n_textures; i++) {
        CrdSum *sums = &by_high[2L * deals->catalog->textures[i].values[CRD_DIM_HIGH]];
        sums[false] += deals->by_texture[i].all - deals->by_texture[i].matching;
        sums[true] += deals->by_texture[i].matching;
    }
    double expected[2 * CRD_MOST_VALUES];
    memcpy(expected, plain->by_value[CRD_DIM_HIGH], sizeof expected);
    observe_sums(coverage, by_high, expected, G_N_ELEMENTS(by_high));
}

static void observe_hands(Coverage *coverage, const CrdScenario *scenario,
                          const PlainTableCounts *by_combo, const PlainHits *hits,
                          const CrdCounting *counting)
{
    double expected[CRD_N_COMBOS];
    g_autoptr(CrdDealsByCombo) combos = crd_count_deals_by_combo(scenario, CRD_YOU, counting);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        expected[combo] = by_combo->by_combo[combo].deals;
    observe_sums(coverage, combos->by_combo, expected, CRD_N_COMBOS);

    g_autoptr(CrdDealsByOutcome) outcomes =
        crd_count_deals_by_outcome(scenario, CRD_YOU, CRD_RIVER, counting);
    CrdSum drawn[PLAIN_MOST_OUTCOMES] = {0};
    for (int i = 0; i < outcomes->n_outcomes; i++)
        drawn[plain_hits_find(hits, outcomes->outcomes[i])] = outcomes->by_outcome[i];
    for (int i = 0; i <= hits->n_outcomes; i++) {
        expected[i] = 0;
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            expected[i] += hits->deals[i][combo];
    }
    observe_sums(coverage, drawn, expected, hits->n_outcomes + 1);
}

static void test_deals_coverage(void)
{
    Coverage coverage = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_auto(CrdScenario) scenario = scenario_from(tables[i]);
        const CrdDealQuestion questions[] = {texture_question(&scenario),
                                             combo_question(&scenario, CRD_YOU),
                                             outcome_question(&scenario, CRD_YOU, CRD_RIVER)};
        g_autofree PlainTableCounts *textures = plain_count_table(&questions[0]);
        g_autofree PlainTableCounts *combos = plain_count_table(&questions[1]);
        g_autofree PlainTableCounts *outcomes = plain_count_table(&questions[2]);
        for (int seed = 0; seed < (g_test_thorough() ? 300 : 10); seed++) {
            const CrdCounting counting = estimating(seed, 0.02);
            observe_textures(&coverage, &scenario, textures, &counting);
            observe_hands(&coverage, &scenario, combos, &outcomes->hits, &counting);
        }
    }
    assert_about_95_percent(coverage);
}

/* By symmetry, each of nine seats has a ninth. */
static void test_margin_is_reached(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.seats = 9);
    CrdCounting counting = {.precision = CRD_DEFAULT_PRECISION};
    counting.precision.margin = 0.001;
    g_autoptr(CrdTableEquity) equity = equity_of(&scenario, &counting);
    g_assert_false(equity->provenance.short_of_margin || equity->provenance.provisional);
    for (int seat = 0; seat < scenario.n_seats; seat++) {
        observe(&(Coverage){0}, equity->seats[seat].pots, 1 / 9.0);
        g_assert_cmpfloat(equity->seats[seat].pots.margin, <=, 0.001);
    }

    counting.precision.margin = 0.02;
    g_autoptr(CrdTableEquity) by_type =
        crd_count_table_equity(&(CrdEquityQuestion){&scenario, .rows = CRD_ROWS_TYPES}, &counting);
    for (int type = 0; type < CRD_N_TYPES; type++)
        g_assert_cmpfloat(by_type->by_type[type].pots.margin, <=, 0.02);
}

static void test_never_has_a_bound(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.hero = "AsKs", .board = "QsJsTs", .seats = 3);
    const CrdCounting counting = estimating(1, 0.01);
    g_autoptr(CrdTableEquity) equity = equity_of(&scenario, &counting);
    g_assert_cmpfloat(equity->seats[CRD_OPPONENT].pots.value, ==, 0);
    g_assert_cmpfloat(equity->seats[CRD_OPPONENT].pots.margin, >, 0);
    /* Wilson's upper bound for none of n is z² ÷ (n + z²). */
    const CrdCount none = crd_share_quotient(crd_sum_share(0, 100, CRD_COUNT_ESTIMATE, NULL));
    g_assert_cmpfloat_with_epsilon(none.margin, 3.8415 / 103.8415, 1e-5);
}

static CrdCount estimate_with(const char *threads, uint32_t seed)
{
    g_setenv("CARDINALITY_THREADS", threads, TRUE);
    g_auto(CrdScenario) scenario = SCENARIO(.ranges = {RANGE_A, "AK:0.3,22+", RANGE_T}, .seats = 5);
    const CrdCounting counting = estimating(seed, 0.002);
    g_autoptr(CrdTableEquity) equity = equity_of(&scenario, &counting);
    g_unsetenv("CARDINALITY_THREADS");
    return equity->by_type[0].pots;
}

static void test_seed_decides(void)
{
    const CrdCount alone = estimate_with("1", 7);
    const CrdCount shared = estimate_with("3", 7);
    g_assert_cmpfloat(shared.value, ==, alone.value);
    g_assert_cmpfloat(shared.margin, ==, alone.margin);
    g_assert_cmpfloat(estimate_with("3", 8).value, !=, alone.value);
}

static void test_hurried(void)
{
    g_auto(CrdScenario) slow =
        SCENARIO(.deck = CRD_DECK_SHORT, .ranges = {RANGE_A, RANGE_B}, .seats = 3);
    g_autoptr(CrdMemo) memo = crd_memo_new();
    CrdJob job = {.hurried = true};
    const CrdCounting counting = {CRD_DEFAULT_PRECISION, memo, "equity", &job};
    g_autoptr(CrdTableEquity) first = equity_of(&slow, &counting);
    g_assert_true(first->provenance.provisional && job.provisional);

    job.hurried = job.provisional = false;
    g_autoptr(CrdTableEquity) exact = equity_of(&slow, &counting);
    g_assert_cmpint(exact->provenance.kind, ==, CRD_COUNT_WHOLE);
    observe(&(Coverage){0}, first->seats[CRD_YOU].pots,
            crd_share_quotient(crd_standing_equity(&exact->seats[CRD_YOU])).value);

    job.hurried = true;
    g_autoptr(CrdTableEquity) again = equity_of(&slow, &counting);
    g_assert_true(again == exact && !job.provisional);

    job.stop = true;
    g_assert_null(equity_of(&slow, &(CrdCounting){CRD_DEFAULT_PRECISION, .job = &job}));
    job.hurried = false;
    g_assert_null(equity_of(&slow, &(CrdCounting){CRD_DEFAULT_PRECISION, .job = &job}));
}

static void test_estimate_stands_in(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.ranges = {"AA", "KK", "QQ"}, .board = "9h2c7d");
    g_autoptr(CrdMemo) memo = crd_memo_new();
    CrdJob job = {0};
    CrdCounting counting = {{CRD_METHOD_ESTIMATE, 1, 0.01}, memo, "equity", &job};
    g_autoptr(CrdTableEquity) estimate = equity_of(&scenario, &counting);
    counting.precision.method = CRD_METHOD_EXACT;
    job.hurried = true;
    g_autoptr(CrdTableEquity) meanwhile = equity_of(&scenario, &counting);
    g_assert_true(meanwhile == estimate && job.provisional);
    job.hurried = false;
    g_autoptr(CrdTableEquity) exact = equity_of(&scenario, &counting);
    g_assert_cmpint(exact->provenance.kind, ==, CRD_COUNT_WHOLE);
}

/* All 20 cards must go round exactly, which about one try in 26 million manages. */
static void test_rare_fit(void)
{
#define HIGH "TT+,AT+,KT+,QT+,JT"
    g_auto(CrdScenario) scenario =
        SCENARIO(.ranges = {HIGH, HIGH, HIGH, HIGH, HIGH, HIGH, HIGH, HIGH, HIGH, HIGH});
    g_autoptr(CrdTableEquity) equity =
        equity_of(&scenario, &(CrdCounting){.precision = CRD_DEFAULT_PRECISION});
    g_assert_cmpint(equity->provenance.verdict, ==, CRD_VERDICT_RARE_FIT);
    g_assert_cmpfloat(equity->seats[CRD_YOU].deals.value, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/estimate/equity-coverage", test_equity_coverage);
    g_test_add_func("/estimate/deals-coverage", test_deals_coverage);
    g_test_add_func("/estimate/margin-is-reached", test_margin_is_reached);
    g_test_add_func("/estimate/never-has-a-bound", test_never_has_a_bound);
    g_test_add_func("/estimate/seed-decides", test_seed_decides);
    g_test_add_func("/estimate/hurried", test_hurried);
    g_test_add_func("/estimate/stands-in", test_estimate_stands_in);
    g_test_add_func("/estimate/rare-fit", test_rare_fit);
    return g_test_run();
}
