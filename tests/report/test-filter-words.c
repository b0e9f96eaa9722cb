#include "scenarios.h"
#include "words/filter-words.h"

static void test_filters(void)
{
    static const char *const cases[][2] = {
        {"straighty and flushy and paired",
         "at least 3 to a straight, at least 3 of one suit and exactly one pair"},
        {"not flushy", "at most 2 of one suit"},
        {"suit = 3 or suit = 5", "3 or 5 of one suit"},
        {"high != 9", "anything but 9 as the highest card"},
        {"spades >= 2", "at least 2 in spades"},
        {"not (has A or has Ks)", "no A and no K♠"},
        {"monotone and (has A or has Ks)", "one suit only and (at least one A, or the K♠)"},
        {"suit = 2 and suit = 3", "something that none can have"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = SCENARIO(.filter = cases[i][0]);
        g_autofree char *words = crd_filter_in_words(scenario.filter, CRD_DECK_FULL, CRD_RIVER);
        g_assert_cmpstr(words, ==, cases[i][1]);
    }
}

static void test_cell(void)
{
    const CrdCell cell = {{[CRD_DIM_PAIRING] = 1U << CRD_ONE_PAIR, [CRD_DIM_SUIT] = 1U << 2}};
    g_autofree char *words = crd_cell_in_words(&cell);
    g_assert_cmpstr(words, ==, "one pair, 3 of one suit");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/filter-words/filters", test_filters);
    g_test_add_func("/filter-words/cell", test_cell);
    return g_test_run();
}
