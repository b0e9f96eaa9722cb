#include "bench.h"
#include "count/deals/deal-count.h"

static double deals_fast(const CrdScenario *scenario)
{
    g_autoptr(CrdBoardCounts) counts = crd_count_deals(scenario, NULL);
    return digest_counts(counts);
}

static double deals_plain(const CrdScenario *scenario)
{
    const PlainHistograms histograms = plain_deal_histograms(scenario, plain_board_weight);
    return digest_histograms(&histograms);
}

double weigh_by_cards(const PlainTable *table, CrdCardSet board)
{
    const PlainHoldings *yours = &table->seats[CRD_YOU];
    const PlainHoldings *theirs = &table->seats[CRD_OPPONENT];
    double totals[CRD_MIN_SEATS] = {0};
    double with_card[CRD_N_CARDS][CRD_MIN_SEATS] = {0};
    double equal = 0;
    for (int i = 0; i < yours->length; i++) {
        if (yours->cards[i] & board)
            continue;
        equal += yours->weights[i] * theirs->weights[i];
        for (int seat = 0; seat < CRD_MIN_SEATS; seat++) {
            const double weight = table->seats[seat].weights[i];
            totals[seat] += weight;
            with_card[crd_lowest_bit(yours->cards[i])][seat] += weight;
            with_card[crd_highest_bit(yours->cards[i])][seat] += weight;
        }
    }
    double weight = totals[CRD_YOU] * totals[CRD_OPPONENT] + equal;
    for (int card = 0; card < CRD_N_CARDS; card++)
        weight -= with_card[card][CRD_YOU] * with_card[card][CRD_OPPONENT];
    return weight;
}

static double deals_by_cards(const CrdScenario *scenario)
{
    const PlainHistograms histograms = plain_deal_histograms(scenario, weigh_by_cards);
    return digest_histograms(&histograms);
}

static double digest_hands(const CrdHandTally by_combo[static CRD_N_COMBOS])
{
    double sum = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        sum += (combo + 1) * (by_combo[combo].live_deals + 101 * by_combo[combo].range_deals);
    return sum;
}

static double hands_fast(const CrdScenario *scenario)
{
    g_autoptr(CrdHandCounts) counts = count_hands(scenario, CRD_OPPONENT, NULL);
    return digest_hands(counts->by_combo);
}

static double hands_plain(const CrdScenario *scenario)
{
    CrdHandTally by_combo[CRD_N_COMBOS];
    plain_count_hands(scenario, CRD_OPPONENT, by_combo);
    return digest_hands(by_combo);
}

static const BenchCase cases[] = {
    {.name = "three words", .text = {.filter = "straighty and flushy and paired"}},
    {.name = "4,096 chars, mixed", .make_filter = mixed_filter},
};

const BenchSuite bench_one_range = {
    .name = "one-range",
    .title = "River deals around one full range",
    .n_ranges = 1,
    .target_ms = 16,
    .target_ratio = 30,
    .fast = deals_fast,
    .plain = deals_plain,
    .cases = cases,
    .n_cases = G_N_ELEMENTS(cases),
};

const BenchSuite bench_two_ranges = {
    .name = "two-ranges",
    .title = "River deals around two full ranges, beside one pass over the combos a board",
    .n_ranges = 2,
    .target_ms = 100,
    .target_ratio = 30,
    .fast = deals_fast,
    .plain = deals_by_cards,
    .cases = cases,
    .n_cases = G_N_ELEMENTS(cases),
};

const BenchSuite bench_hands = {
    .name = "hands",
    .title = "Every combo's share given the filter",
    .n_ranges = 1,
    .target_ms = 16,
    .target_ratio = 30,
    .fast = hands_fast,
    .plain = hands_plain,
    .cases = cases,
    .n_cases = G_N_ELEMENTS(cases),
};
