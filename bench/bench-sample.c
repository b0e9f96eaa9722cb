/* The two deal different boards, so they can agree only in what a sample is for: the digest is the
 * share with exactly one pair, in whole percent. That is 42.26%, give or take 0.05. */
#include "bench.h"
#include "count/estimate/sampler.h"
#include "plain-texture.h"

#include <math.h>

enum { BOARDS = 1000000 };

static double deal_fast(const CrdScenario *scenario)
{
    g_autoptr(CrdSampler) sampler = crd_sampler_new(
        scenario, crd_scenario_has_ranges(scenario) ? CRD_DRAW_BY_DEALS : CRD_DRAW_UNIFORMLY);
    g_autoptr(CrdSample) sample = crd_sampler_take(sampler, 1, BOARDS, NULL);
    const CrdCell paired = {.values[CRD_DIM_PAIRING] = 1U << CRD_ONE_PAIR};
    return round(100 * crd_board_counts_in(sample->counts, &paired).all / BOARDS);
}

/* Shuffles, and with ranges keeps a board with a chance in proportion to its weight. */
static double deal_plain(const CrdScenario *scenario)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    PlainTable table;
    plain_table_init(&table, scenario);
    const double bound = crd_scenario_has_ranges(scenario) ? weigh_by_cards(&table, 0) : 0;
    CrdCard deck[CRD_N_CARDS];
    const int n_cards = crd_cards_list(crd_scenario_unseen(scenario), deck);
    double paired = 0;
    for (int dealt = 0; dealt < BOARDS;) {
        CrdCardSet board = 0;
        for (int i = 0; i < CRD_BOARD_CARDS; i++) {
            const int other = g_rand_int_range(random, i, n_cards);
            const CrdCard card = deck[other];
            deck[other] = deck[i];
            deck[i] = card;
            board |= crd_card_bit(card);
        }
        if (bound > 0 && g_rand_double(random) * bound >= weigh_by_cards(&table, board))
            continue;
        paired += plain_texture(deck, CRD_BOARD_CARDS, scenario->deck).values[CRD_DIM_PAIRING] ==
                  CRD_ONE_PAIR;
        dealt++;
    }
    return round(100 * paired / BOARDS);
}

static const BenchCase cases[] = {
    {.name = "three words", .text = {.filter = "straighty and flushy and paired"}},
};

const BenchSuite bench_sample = {
    .name = "sample",
    .title = "A million random river boards",
    .target_ms = 1000,
    .target_ratio = 1,
    .fast = deal_fast,
    .plain = deal_plain,
    .cases = cases,
    .n_cases = G_N_ELEMENTS(cases),
};

const BenchSuite bench_sample_ranges = {
    .name = "sample-ranges",
    .title = "A million random river boards around two ranges",
    .n_ranges = 2,
    .target_ms = 1000,
    .target_ratio = 1,
    .fast = deal_fast,
    .plain = deal_plain,
    .cases = cases,
    .n_cases = G_N_ELEMENTS(cases),
};
