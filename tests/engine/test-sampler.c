#include "count/estimate/sampler.h"
#include "plain-board.h"
#include "plain-count.h"
#include "scenarios.h"

#include <math.h>

enum { SIZE = 100000 };

/* Five standard deviations, and a little more for a count that is expected to be small. */
static void assert_plausible(double count, double part, double whole)
{
    const double share = part / whole;
    const double reach = share > 0 ? 5 * sqrt(SIZE * share * fmax(0, 1 - share)) + 3 : 0;
    g_assert_cmpfloat(fabs(count - SIZE * share), <=, reach);
}

static void assert_frequencies(const CrdScenario *scenario, CrdDrawing drawing, uint32_t seed,
                               const PlainHistograms *plain)
{
    g_autoptr(CrdSampler) sampler = crd_sampler_new(scenario, drawing);
    g_autoptr(CrdSample) sample = crd_sampler_take(sampler, seed, SIZE, NULL);
    g_assert_cmpint(sample->size, ==, plain->total.all > 0 ? SIZE : 0);
    if (sample->size == 0)
        return;
    const CrdSampleStep *end =
        &g_array_index(sample->history, CrdSampleStep, sample->history->len - 1);
    g_assert_cmpint(end->size, ==, SIZE);
    assert_plausible(end->matching, plain->total.matching, plain->total.all);
    for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
        for (int value = 0; value < crd_dimension_info(dimension)->n_values; value++) {
            CrdCell cell = {0};
            cell.values[dimension] = 1U << value;
            const CrdTally dealt = crd_board_counts_in(sample->counts, &cell);
            assert_plausible(dealt.all, plain->bars[dimension][value].all, plain->total.all);
            assert_plausible(dealt.matching, plain->bars[dimension][value].matching,
                             plain->total.all);
            g_assert_cmpfloat(end->bars[dimension][value], ==, dealt.all);
        }
    }
}

static void check_uniform(const CrdScenario *scenario, GRand *random)
{
    const PlainHistograms plain = plain_histograms(scenario);
    assert_frequencies(scenario, CRD_DRAW_UNIFORMLY, g_rand_int(random), &plain);
}

static void test_uniform(void)
{
    for_random_scenarios(41, 24, 20000, check_uniform);
}

static void check_by_deals(const CrdScenario *scenario, GRand *random)
{
    const WeightKind kind = g_rand_boolean(random) ? WEIGHTS_QUARTERS : WEIGHTS_SPREAD;
    g_auto(CrdScenario) ranged = with_random_ranges(scenario, random, kind);
    const PlainHistograms plain = plain_deal_histograms(&ranged, plain_board_weight);
    assert_frequencies(&ranged, CRD_DRAW_BY_DEALS, g_rand_int(random), &plain);
}

static void test_by_deals(void)
{
    for_random_scenarios(42, 24, 400, check_by_deals);
}

static void give_one_combo(CrdScenario *scenario, CrdSeat seat, const char *text)
{
    const CrdCardSet cards = cards_from(text);
    CrdRange range = {0};
    range.weights[crd_combo_of(cards)] = 1;
    crd_scenario_take_range(scenario, seat, crd_written_range_new(text, &range));
}

static void test_narrow_and_clashing_ranges(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .filter = "has A");
    give_one_combo(&scenario, CRD_OPPONENT, "AsAh");
    give_one_combo(&scenario, CRD_YOU, "AdAc");
    const PlainHistograms no_ace = plain_deal_histograms(&scenario, plain_board_weight);
    g_assert_cmpfloat(no_ace.total.all, ==, 17296); /* C(48,3) */
    assert_frequencies(&scenario, CRD_DRAW_BY_DEALS, 1, &no_ace);

    give_one_combo(&scenario, CRD_YOU, "AsKd");
    assert_frequencies(&scenario, CRD_DRAW_BY_DEALS, 1, &(PlainHistograms){0});
}

static void assert_same(const CrdSample *a, const CrdSample *b)
{
    const size_t tallies = a->counts->catalog->n_textures * sizeof(CrdTally);
    g_assert_cmpmem(a->counts->by_texture, tallies, b->counts->by_texture, tallies);
    g_assert_cmpmem(a->history->data, a->history->len * sizeof(CrdSampleStep), b->history->data,
                    b->history->len * sizeof(CrdSampleStep));
    for (int i = 0; i < CRD_LAST_BOARDS; i++)
        g_assert_cmphex(crd_staged_cards(&a->last[i].cards), ==,
                        crd_staged_cards(&b->last[i].cards));
}

static void test_any_way_there(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_TURN, .filter = "flushy");
    give_one_combo(&scenario, CRD_OPPONENT, "AsKs");
    for (int drawing = CRD_DRAW_UNIFORMLY; drawing <= CRD_DRAW_BY_DEALS; drawing++) {
        g_autoptr(CrdSampler) direct = crd_sampler_new(&scenario, drawing);
        g_autoptr(CrdSample) expected = crd_sampler_take(direct, 7, 12345, NULL);

        g_autoptr(CrdSampler) winding = crd_sampler_new(&scenario, drawing);
        CrdJob stopped = {.stop = true};
        g_assert_null(crd_sampler_take(winding, 7, 10, &stopped));
        g_autoptr(CrdSample) other = crd_sampler_take(winding, 8, 12345, NULL);
        g_assert_cmphex(crd_staged_cards(&other->last[0].cards), !=,
                        crd_staged_cards(&expected->last[0].cards));
        static const int sizes[] = {1, 50000, 0, 3, 101, 1001, 12344};
        for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
            crd_sample_unref(crd_sampler_take(winding, 7, sizes[i], NULL));
        g_assert_null(crd_sampler_take(winding, 7, 99999, &stopped));
        g_autoptr(CrdSample) reached = crd_sampler_take(winding, 7, 12345, NULL);
        assert_same(reached, expected);
    }
}

typedef struct {
    CrdSampledBoard dealt;
    CrdTexture texture;
    bool found;
} Search;

static void look_for_board(const PlainBoard *board, void *data)
{
    Search *search = data;
    if (memcmp(&board->staged, &search->dealt.cards, sizeof board->staged) == 0) {
        g_assert_cmpint(board->matches, ==, search->dealt.matches);
        search->texture = board->texture;
        search->found = true;
    }
}

/* The boards on show are the scenario's, and are the very ones that were tallied. */
static void check_boards_shown(const CrdScenario *scenario, GRand *random)
{
    g_autoptr(CrdSampler) sampler = crd_sampler_new(scenario, CRD_DRAW_UNIFORMLY);
    g_autoptr(CrdSample) sample =
        crd_sampler_take(sampler, g_rand_int(random), CRD_LAST_BOARDS, NULL);
    CrdSampleStep expected = {0};
    for (int i = 0; i < CRD_LAST_BOARDS; i++) {
        Search search = {.dealt = sample->last[CRD_LAST_BOARDS - 1 - i]};
        plain_for_each_board(scenario, look_for_board, &search);
        g_assert_true(search.found);
        expected.size++;
        expected.matching += search.dealt.matches;
        for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++)
            expected.bars[dimension][search.texture.values[dimension]]++;
        g_assert_cmpmem(&g_array_index(sample->history, CrdSampleStep, i), sizeof expected,
                        &expected, sizeof expected);
    }
}

static void test_boards_shown(void)
{
    for_random_scenarios(43, 18, 2000, check_boards_shown);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sampler/uniform", test_uniform);
    g_test_add_func("/sampler/by-deals", test_by_deals);
    g_test_add_func("/sampler/narrow-and-clashing-ranges", test_narrow_and_clashing_ranges);
    g_test_add_func("/sampler/any-way-there", test_any_way_there);
    g_test_add_func("/sampler/boards-shown", test_boards_shown);
    return g_test_run();
}
