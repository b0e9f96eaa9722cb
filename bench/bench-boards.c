#include "bench.h"

static double count_fast(const CrdScenario *scenario)
{
    g_autoptr(CrdBoardCounts) counts = crd_count_boards(scenario, NULL);
    return digest_counts(counts);
}

static double count_plain(const CrdScenario *scenario)
{
    const PlainHistograms histograms = plain_histograms(scenario);
    return digest_histograms(&histograms);
}

static const BenchCase cases[] = {
    {.name = "no filter"},
    {.name = "8 known cards", .text = {.hero = "AsKh", .dead = "2c7d9hJsQc4d"}},
    {.name = "three words", .text = {.filter = "straighty and flushy and paired"}},
    {.name = "cards and mixed filter",
     .text = {.hero = "AsKh",
              .dead = "2c7d",
              .filter = "(spades >= 2 or has Qh) and not has A and nuts >= flush"}},
    {.name = "sets of cards", .text = {.filter = "count {hearts As 2-6} >= 3 and not K83"}},
    {.name = "4,096 chars, card pairs", .make_filter = card_pairs_filter},
    {.name = "4,096 chars, mixed", .make_filter = mixed_filter},
    {.name = "4,096 chars, random", .make_filter = nested_filter},
    {.name = "4,096 chars, cards, suits", .make_filter = cards_and_suits_filter},
};

const BenchSuite bench_boards = {
    .name = "boards",
    .title = "All river histograms",
    .target_ms = 8,
    .target_ratio = 30,
    .fast = count_fast,
    .plain = count_plain,
    .cases = cases,
    .n_cases = G_N_ELEMENTS(cases),
};
