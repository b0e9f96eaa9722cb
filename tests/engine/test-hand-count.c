#include "plain-count.h"
#include "scenarios.h"

#include <math.h>

static void test_fresh_deck(void)
{
    const CrdScenario scenario = CRD_SCENARIO_INIT;
    g_autoptr(CrdHandCounts) counts = count_hands(&scenario, CRD_OPPONENT, NULL);
    g_assert_cmpfloat(counts->total.live, ==, 1326);
    g_assert_cmpfloat(counts->by_kind[CRD_KIND_PAIR].live, ==, 78);
    g_assert_cmpfloat(counts->by_kind[CRD_KIND_SUITED].live, ==, 312);
    g_assert_cmpfloat(counts->by_kind[CRD_KIND_OFFSUIT].live, ==, 936);
    g_assert_cmpfloat(counts->total.live_deals, ==, 1326.0 * 2118760);
}

static void test_holding_ace_king(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.hero = "AsKh");
    g_autoptr(CrdHandCounts) counts = crd_count_live_hands(&scenario, CRD_OPPONENT);
    const CrdHandTally *types = counts->by_type;
    g_assert_cmpfloat(counts->total.combos, ==, 1326);
    g_assert_cmpfloat(counts->total.live, ==, 1225);
    g_assert_cmpfloat(types[crd_type(CRD_ACE, CRD_ACE, CRD_KIND_PAIR)].live, ==, 3);
    g_assert_cmpfloat(types[crd_type(CRD_KING, CRD_KING, CRD_KIND_PAIR)].live, ==, 3);
    g_assert_cmpfloat(types[crd_type(CRD_ACE, CRD_KING, CRD_KIND_SUITED)].live, ==, 2);
    g_assert_cmpfloat(types[crd_type(CRD_ACE, CRD_KING, CRD_KIND_OFFSUIT)].live, ==, 7);
}

static void assert_sum(const CrdHandTally *tally, const CrdHandTally *parts, const CrdCombo *combos,
                       int length)
{
    CrdHandTally sum = {0};
    for (int i = 0; i < length; i++) {
        const CrdHandTally *part = &parts[combos ? combos[i] : i];
        sum.combos += part->combos;
        sum.fresh_range += part->fresh_range;
        sum.live += part->live;
        sum.in_range += part->in_range;
        sum.live_deals += part->live_deals;
        sum.range_deals += part->range_deals;
    }
    g_assert_cmpfloat(tally->combos, ==, sum.combos);
    g_assert_cmpfloat(fabs(tally->fresh_range - sum.fresh_range), <=, 1e-12 * sum.fresh_range);
    g_assert_cmpfloat(tally->live, ==, sum.live);
    g_assert_cmpfloat(fabs(tally->in_range - sum.in_range), <=, 1e-12 * sum.in_range);
    g_assert_cmpfloat(tally->live_deals, ==, sum.live_deals);
    g_assert_cmpfloat(fabs(tally->range_deals - sum.range_deals), <=, 1e-12 * sum.range_deals);
}

static void check_against_plain(const CrdScenario *scenario, GRand *random)
{
    for (int seat = 0; seat < CRD_MIN_SEATS; seat++) {
        CrdHandTally plain[CRD_N_COMBOS];
        plain_count_hands(scenario, seat, plain);
        g_autoptr(CrdHandCounts) counts = count_hands(scenario, seat, NULL);
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            assert_sum(&counts->by_combo[combo], &plain[combo], NULL, 1);
        for (int type = 0; type < CRD_N_TYPES; type++) {
            const CrdTypeCombos combos = crd_type_combos(type);
            assert_sum(&counts->by_type[type], plain, combos.combos, combos.length);
        }
        assert_sum(&counts->total, plain, NULL, CRD_N_COMBOS);
    }
}

static void test_random_scenarios(void)
{
    for_random_scenarios(4, 72, 3000, check_against_plain);
}

static void check_with_ranges(const CrdScenario *scenario, GRand *random)
{
    const WeightKind kind = g_rand_boolean(random) ? WEIGHTS_QUARTERS : WEIGHTS_SPREAD;
    g_auto(CrdScenario) ranged = with_random_ranges(scenario, random, kind);
    check_against_plain(&ranged, random);
}

static void test_random_ranges(void)
{
    for_random_scenarios(5, 48, 3000, check_with_ranges);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hand-count/fresh-deck", test_fresh_deck);
    g_test_add_func("/hand-count/holding-ace-king", test_holding_ace_king);
    g_test_add_func("/hand-count/random-scenarios", test_random_scenarios);
    g_test_add_func("/hand-count/random-ranges", test_random_ranges);
    return g_test_run();
}
