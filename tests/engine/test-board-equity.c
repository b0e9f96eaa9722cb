/* Equity by flop and by texture, against the plain enumerator. */
#include "core/binomial.h"
#include "count/board-equity.h"
#include "tables.h"

#include <math.h>

enum { N_TABLES = 120, MOST_WORK = 200000, FLOPS_CHECKED = 6 };

static const CrdCounting exactly = {{CRD_METHOD_EXACT, 1, 1}, NULL, NULL, NULL};

static void assert_sums(const CrdBoardEquity *equity, CrdSeatSums sums, PlainStanding expected,
                        int times)
{
    g_autoptr(GStringChunk) digits = g_string_chunk_new(64);
    const CrdStanding got = crd_board_equity_standing(equity, &sums, digits);
    const double pairs[][2] = {{got.wins.value, expected.wins},
                               {got.ties.value, expected.ties},
                               {got.pots.value, expected.pots},
                               {got.deals.value, expected.deals}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        g_assert_cmpfloat(fabs(pairs[i][0] - times * pairs[i][1]), <=, 1e-9 * times * pairs[i][1]);
}

static bool check_textures(const CrdScenario *scenario, CrdSeat seat)
{
    CrdDealQuestion question = showdown_question(scenario, seat);
    question.breakdown = CRD_BREAKDOWN_BOARD_ROW;
    g_autofree PlainTableCounts *plain = plain_count_table(&question);
    g_autoptr(CrdBoardEquity) equity = crd_count_board_equity(
        &(CrdBoardEquityQuestion){scenario, seat, .by_flop = false}, &exactly);
    for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
        for (int value = 0; value < crd_dimension_info(dimension)->n_values; value++) {
            CrdCell cell = {0};
            cell.values[dimension] = 1U << value;
            assert_sums(equity, crd_board_equity_in(equity, &cell),
                        plain->standing_by_value[dimension][value], 1);
        }
    }
    return plain->seats[seat].deals > 0;
}

static void check_flops(const CrdScenario *scenario, CrdSeat seat, GRand *random)
{
    g_autoptr(CrdBoardEquity) equity = crd_count_board_equity(
        &(CrdBoardEquityQuestion){scenario, seat, .by_flop = true}, &exactly);
    int n_flops = 0;
    for (int row = 0; row < equity->n_rows; row++)
        n_flops += equity->rows[row].n_flops;
    const int to_come = MAX(0, CRD_FLOP - crd_count_bits(scenario->board.cards));
    g_assert_cmpint(n_flops, ==,
                    crd_binomial(crd_count_bits(crd_scenario_unseen(scenario)), to_come));
    for (int i = 0; i < MIN(FLOPS_CHECKED, equity->n_rows); i++) {
        const int row = g_rand_int_range(random, 0, equity->n_rows);
        CrdScenario dealt = *scenario;
        crd_scenario_set_cards(&dealt, CRD_ROLE_BOARD, dealt.board.cards | equity->rows[row].flop);
        const CrdDealQuestion question = showdown_question(&dealt, seat);
        g_autofree PlainTableCounts *plain = plain_count_table(&question);
        assert_sums(equity, equity->sums[row], plain->seats[seat], equity->rows[row].n_flops);
    }
}

static void test_seeded_tables(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    int n_with_deals = 0;
    for (int i = 0; i < N_TABLES; i++) {
        g_auto(CrdScenario) scenario =
            random_table(random, i % 3 == 2 ? 3 + i % 2 : 2, i % (WEIGHTS_ANY + 1), MOST_WORK);
        log_scenario(&scenario);
        const CrdSeat seat = random_seat(random, crd_scenario_live_seats(&scenario));
        n_with_deals += check_textures(&scenario, seat);
        check_flops(&scenario, seat, random);
    }
    g_assert_cmpint(n_with_deals, >, N_TABLES / 3);
}

/* Ranges that single out no suit, on a deck of five ranks. */
static void test_suits_alike(void)
{
    static const char *const filters[] = {NULL, "paired on flop and flushy", "hearts >= 2"};
    g_autoptr(GRand) random = g_rand_new_with_seed(19);
    for (int i = 0; i < 2 * (int)G_N_ELEMENTS(filters); i++) {
        g_auto(CrdScenario) scenario =
            SCENARIO(.street = i % 3 == 0 ? CRD_FLOP : CRD_RIVER, .filter = filters[i % 3],
                     .ranges = {"AKs", "QJs", i >= 3 ? "AQs" : NULL});
        scenario.dead = ((1U << CRD_JACK) - 1) * CRD_ALL_TWOS;
        g_assert_true(check_textures(&scenario, CRD_OPPONENT));
        check_flops(&scenario, CRD_YOU, random);
    }
}

static void test_every_flop(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .ranges = {"AA", "KK"});
    g_autoptr(CrdBoardEquity) equity = crd_count_board_equity(
        &(CrdBoardEquityQuestion){&scenario, CRD_YOU, .by_flop = true}, &exactly);
    g_assert_cmpint(equity->n_rows, ==, 1755);
    /* The published figures of aces against kings. Each river board has ten flops. */
    const CrdSeatSums all = crd_board_equity_in(equity, &(CrdCell){0});
    g_assert_cmpfloat((double)all.lanes[CRD_LANE_DEALS], ==, 10 * 61642944.0);
    g_assert_cmpfloat((double)all.lanes[CRD_LANE_WINS], ==, 10 * 50371344.0);
}

static void test_estimate(void)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.street = CRD_TURN, .board = "Qh7c", .ranges = {"AKs", "JJ", "T9s"});
    const CrdBoardEquityQuestion question = {&scenario, CRD_OPPONENT, .shown = 1U << CRD_DIM_HIGH};
    g_autoptr(CrdBoardEquity) exact = crd_count_board_equity(&question, &exactly);
    g_autoptr(CrdBoardEquity) drawn = crd_count_board_equity(
        &question, &(CrdCounting){.precision = {CRD_METHOD_ESTIMATE, 1, 0.004}});
    g_assert_cmpint(drawn->provenance.kind, ==, CRD_COUNT_ESTIMATE);
    g_assert_false(drawn->provenance.short_of_margin);
    for (int value = CRD_QUEEN; value <= CRD_ACE; value++) {
        const CrdCell cell = {.values[CRD_DIM_HIGH] = 1U << value};
        const CrdSeatSums sums[] = {crd_board_equity_in(exact, &cell),
                                    crd_board_equity_in(drawn, &cell)};
        const CrdStanding truth = crd_board_equity_standing(exact, &sums[0], NULL);
        const CrdStanding guess = crd_board_equity_standing(drawn, &sums[1], NULL);
        g_assert_cmpfloat(guess.pots.margin, <=, 0.004);
        g_assert_cmpfloat(fabs(guess.pots.value - truth.pots.value / truth.deals.value), <,
                          2 * guess.pots.margin);
    }
}

static void test_estimate_by_flop(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.board = "Qh7c", .ranges = {"AKs", "JJ", "T9s"});
    g_autoptr(CrdBoardEquity) drawn =
        crd_count_board_equity(&(CrdBoardEquityQuestion){&scenario, CRD_YOU, .by_flop = true},
                               &(CrdCounting){.precision = {CRD_METHOD_ESTIMATE, 1, 0.02}});
    g_assert_cmpint(drawn->n_rows, >, 30);
    for (int row = 0; row < drawn->n_rows; row++) {
        const CrdStanding guess = crd_board_equity_standing(drawn, &drawn->sums[row], NULL);
        g_assert_cmpfloat(guess.pots.margin, >, 0);
        g_assert_cmpfloat(guess.pots.margin, <=, 0.02);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board-equity/seeded-tables", test_seeded_tables);
    g_test_add_func("/board-equity/suits-alike", test_suits_alike);
    g_test_add_func("/board-equity/every-flop", test_every_flop);
    g_test_add_func("/board-equity/estimate", test_estimate);
    g_test_add_func("/board-equity/estimate-by-flop", test_estimate_by_flop);
    return g_test_run();
}
