/* Hits by kind of board and by flop, against the plain enumerator. */
#include "core/binomial.h"
#include "count/hits/board-hits.h"
#include "count/hits/flop-hits.h"
#include "plain-deal.h"
#include "plain-hits.h"
#include "scenarios.h"

enum { MOST_BOARDS = 300, MOST_DEALS = 20000 };

static CrdHitBars random_bars(GRand *random)
{
    CrdHitBars bars = 0;
    for (int i = 0; i < 12; i++)
        bars |= (CrdHitBars)1 << g_rand_int_range(random, 0, CRD_MOST_HIT_BARS);
    return bars;
}

static CrdTally plain_tally(const CrdScenario *scenario, CrdSeat seat, CrdStreet to,
                            CrdHitBars bars)
{
    g_autofree PlainHits *hits = plain_count_hits(scenario, seat, to);
    CrdTally tally = {0};
    for (int i = 0; i < hits->n_outcomes; i++) {
        double deals = 0;
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            deals += hits->deals[i][combo];
        crd_tally_add(&tally,
                      (CrdTally){deals, crd_hit_bars_pass(bars, hits->outcomes[i]) ? deals : 0});
    }
    return tally;
}

static double most_deals(const CrdScenario *scenario, CrdSeat seat, CrdStreet to)
{
    PlainHoldings holdings;
    plain_list_holdings(&holdings, scenario, seat);
    const int unseen = crd_count_bits(crd_scenario_unseen(scenario));
    const int to_street = (int)scenario->street - crd_count_bits(scenario->board.cards);
    return holdings.length * (double)crd_binomial(unseen, to_street) *
           (double)crd_binomial(unseen - to_street, (int)to - (int)scenario->street);
}

static void check_kinds(const CrdScenario *drawn, GRand *random)
{
    g_auto(CrdScenario) scenario = with_random_ranges(drawn, random, WEIGHTS_QUARTERS);
    const CrdBoardHitsQuestion question = {&scenario, g_rand_int_range(random, 0, CRD_MIN_SEATS),
                                           g_rand_int_range(random, drawn->street, CRD_RIVER + 1),
                                           g_rand_int_range(random, 0, CRD_N_DIMENSIONS), false};
    while (most_deals(&scenario, question.seat, question.to) > MOST_DEALS)
        scenario.dead |= random_subset(random, crd_scenario_unseen(&scenario), 1);
    const CrdHitBars bars = random_bars(random);
    CrdTally expected[CRD_MOST_VALUES] = {0};
    plain_count_hits_by_board(&scenario, question.seat, question.to, question.dimension, bars,
                              expected);
    g_autoptr(CrdBoardHits) hits = crd_count_board_hits(&question, &(CrdCounting){0});
    CrdTally total = {0};
    for (int value = 0; value < CRD_MOST_VALUES; value++) {
        const CrdDealTally tally = crd_board_hits_tally(hits, value, bars);
        g_assert_cmpfloat((double)tally.all, ==, expected[value].all);
        g_assert_cmpfloat((double)tally.matching, ==, expected[value].matching);
        crd_tally_add(&total, (CrdTally){(double)tally.all, (double)tally.matching});
    }
    const CrdTally on_all = plain_tally(&scenario, question.seat, question.to, bars);
    g_assert_cmpfloat(total.all, ==, on_all.all);
    g_assert_cmpfloat(total.matching, ==, on_all.matching);
}

static void test_kinds_against_plain(void)
{
    for_random_scenarios(18, 90, MOST_BOARDS, check_kinds);
}

/* The opponent holds the one combo of a range. That is as if its cards were dead. */
static void test_whole_deals(void)
{
    g_auto(CrdScenario) table =
        SCENARIO(.street = CRD_FLOP, .board = "9h", .filter = "not monotone",
                 .ranges = {"AKs,99,JhTh", "AhQh"});
    g_auto(CrdScenario) alone =
        SCENARIO(.street = CRD_FLOP, .board = "9h", .filter = "not monotone", .dead = "AhQh",
                 .ranges = {"AKs,99,JhTh"});
    const CrdHitBars bars =
        crd_hit_bars_or_better(crd_hit_bar_find(CRD_HITS_MADE, "top-pair"), CRD_DECK_FULL);
    CrdTally expected[CRD_MOST_VALUES] = {0};
    plain_count_hits_by_board(&alone, CRD_YOU, CRD_TURN, CRD_DIM_PAIRING, bars, expected);

    const CrdBoardHitsQuestion question = {&table, CRD_YOU, CRD_TURN, CRD_DIM_PAIRING, true};
    g_autoptr(CrdBoardHits) exact =
        crd_count_board_hits(&question, &(CrdCounting){.precision = CRD_DEFAULT_PRECISION});
    g_autoptr(CrdBoardHits) drawn = crd_count_board_hits(
        &question, &(CrdCounting){.precision = {CRD_METHOD_ESTIMATE, 1, 0.01}});
    static const CrdPairing kinds[] = {CRD_NO_PAIR, CRD_ONE_PAIR, CRD_TRIPS};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        const CrdTally plain = expected[kinds[i]];
        const CrdDealTally tally = crd_board_hits_tally(exact, kinds[i], bars);
        g_assert_cmpfloat((double)tally.all, ==, plain.all);
        g_assert_cmpfloat((double)tally.matching, ==, plain.matching);
        const CrdDealTally sample = crd_board_hits_tally(drawn, kinds[i], bars);
        g_assert_cmpint(drawn->by_value[kinds[i]].kind, ==, CRD_COUNT_ESTIMATE);
        g_assert_cmpfloat_with_epsilon((double)(sample.matching / sample.all),
                                       plain.matching / plain.all, 0.02);
    }
}

static void check_flops(const CrdScenario *drawn, GRand *random)
{
    g_auto(CrdScenario) scenario = with_random_ranges(drawn, random, WEIGHTS_QUARTERS);
    g_autoptr(CrdBoardRows) rows = crd_board_rows_new(&scenario, CRD_FLOP);
    const CrdHitBars sets[] = {random_bars(random), random_bars(random)};
    const CrdFlopHitsQuestion question = {
        &scenario, CRD_OPPONENT,      (void *)rows->rows->data, MIN(40, (int)rows->rows->len),
        sets,      G_N_ELEMENTS(sets)};
    g_autofree CrdTally *tallies = crd_count_flop_hits(&question);
    PlainHoldings holdings;
    plain_list_holdings(&holdings, &scenario, CRD_OPPONENT);
    for (int i = 0; i < question.n_rows * question.n_sets; i++) {
        const CrdCardSet flop = question.rows[i / question.n_sets].flop;
        CrdTally expected = {0};
        for (int k = 0; k < holdings.length; k++) {
            if (holdings.cards[k] & flop)
                continue;
            const bool passes = crd_hit_bars_pass(
                sets[i % question.n_sets], plain_outcome(holdings.cards[k], flop, scenario.deck));
            crd_tally_add(&expected,
                          (CrdTally){holdings.weights[k], passes ? holdings.weights[k] : 0});
        }
        g_assert_cmpfloat(tallies[i].all, ==, expected.all);
        g_assert_cmpfloat(tallies[i].matching, ==, expected.matching);
    }
}

static void test_flops_against_plain(void)
{
    for_random_scenarios(19, 24, MOST_BOARDS, check_flops);
}

static void test_stopped_job(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .ranges = {"AA", "KK"});
    CrdJob job = {.stop = true};
    for (int whole = 0; whole < 2; whole++) {
        const CrdBoardHitsQuestion question = {&scenario, CRD_YOU, CRD_FLOP, CRD_DIM_HIGH, whole};
        g_assert_null(
            crd_count_board_hits(&question, &(CrdCounting){CRD_DEFAULT_PRECISION, .job = &job}));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board-hits/kinds-against-plain", test_kinds_against_plain);
    g_test_add_func("/board-hits/whole-deals", test_whole_deals);
    g_test_add_func("/board-hits/flops-against-plain", test_flops_against_plain);
    g_test_add_func("/board-hits/stopped-job", test_stopped_job);
    return g_test_run();
}
