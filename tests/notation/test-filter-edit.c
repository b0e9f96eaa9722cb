#include "notation/filter-edit.h"
#include "notation/filter-text.h"
#include "plain-count.h"
#include "scenarios.h"

static void test_toggling(void)
{
    static const struct {
        const char *before;
        int most_of_suit;
        const char *after;
    } cases[] = {
        {"", 3, "suit = 3"},
        {"suit = 3", 3, ""},
        {"suit = 3", 4, "suit = 3 or suit = 4"},
        {"flushy and Has  A", 5, "(suit = 3 or suit = 4) and Has  A"},
        {"has A or paired", 2, "(has A or paired) and suit = 2"},
        {"(has A or paired) and suit = 2", 2, "(has A or paired)"},
        {"(has A) or paired", 2, "((has A) or paired) and suit = 2"},
        {"K83", 2, "K83 and suit = 2"},
        {"(flushy and has A) on flop", 2, "(flushy and has A) on flop and suit = 2"},
        {"flushy on turn and suit = 4", 4, "flushy on turn"},
        {"flushy or paired", 2, "(flushy or paired) and suit = 2"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = SCENARIO(.filter = cases[i].before);
        g_autofree char *text =
            crd_filter_text_toggling(&scenario, CRD_DIM_SUIT, cases[i].most_of_suit - 1);
        g_assert_cmpstr(text, ==, cases[i].after);
    }
}

static void test_choosing(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.filter = "flushy and has A and suit < 5");
    const CrdCell cell = {{[CRD_DIM_PAIRING] = 1U << CRD_TRIPS, [CRD_DIM_SUIT] = 1U << 1}};
    g_autofree char *text = crd_filter_text_choosing(&scenario, &cell);
    g_assert_cmpstr(text, ==, "suit = 2 and has A and pairing = trips");
}

static void test_replacing(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.filter = "Paired or unpaired and(paired)");
    g_autofree char *text =
        crd_filter_text_replacing(scenario.filter, CRD_WORD_PAIRED, "not unpaired");
    g_assert_cmpstr(text, ==, "not unpaired or unpaired and(not unpaired)");

    g_auto(CrdScenario) streets = SCENARIO(.filter = "paired on flop or (paired or has A) on turn");
    g_autofree char *kept =
        crd_filter_text_replacing(streets.filter, CRD_WORD_PAIRED, "not unpaired");
    g_assert_cmpstr(kept, ==, "not unpaired on flop or (not unpaired or has A) on turn");
}

/* Choosing a bar keeps the matches that it had, and no others. */
static void check_choice(const CrdScenario *scenario, GRand *random)
{
    const CrdDimension dimension = g_rand_int_range(random, 0, CRD_N_DIMENSIONS);
    const PlainHistograms before = plain_histograms(scenario);
    for (int value = 0; value < CRD_MOST_VALUES; value++) {
        const double matching = before.bars[dimension][value].matching;
        if (matching == 0)
            continue;
        CrdCell cell = {0};
        cell.values[dimension] = 1U << value;
        g_autofree char *text = crd_filter_text_choosing(scenario, &cell);
        g_auto(CrdScenario) chosen = crd_scenario_copy(scenario);
        g_assert_true(crd_read_filter(text, &chosen, NULL));
        g_assert_cmphex(crd_filter_chosen_values(&chosen, dimension), ==, 1U << value);
        g_assert_cmpfloat(plain_histograms(&chosen).total.matching, ==, matching);
    }
}

static void test_random_choices(void)
{
    for_random_scenarios(5, 200, 500, check_choice);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/filter-edit/toggling", test_toggling);
    g_test_add_func("/filter-edit/choosing", test_choosing);
    g_test_add_func("/filter-edit/replacing", test_replacing);
    g_test_add_func("/filter-edit/random-choices", test_random_choices);
    return g_test_run();
}
