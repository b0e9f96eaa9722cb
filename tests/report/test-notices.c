#include "checks.h"
#include "scenarios.h"
#include "words/notices.h"

static void test_offers(void)
{
    static const struct {
        ScenarioText given;
        const char *says;
        ScenarioText offered; /* without a filter for no offer */
    } cases[] = {
        {{.filter = "paired and has A"}, "exactly one pair", {.filter = "not unpaired and has A"}},
        {{.filter = "rainbow"}, "always repeat a suit", {.street = CRD_FLOP, .filter = "rainbow"}},
        {{.filter = "two-tone"}, "exactly two suits", {.street = CRD_FLOP, .filter = "two-tone"}},
        {{.street = CRD_TURN, .board = "2s3h4d5c", .filter = "rainbow"},
         "each suit",
         {.street = CRD_FLOP, .board = "2s3h4d5c", .filter = "rainbow"}},
        {{.filter = "suit-pattern = 2-1"}, "“suit-pattern = 2-1”", {0}},
        {{.deck = CRD_DECK_SHORT, .filter = "has 2"}, "“has 2”", {0}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) given = scenario_from(cases[i].given);
        g_auto(CrdScenario) offered = scenario_from(cases[i].offered);
        g_autoptr(GArray) notices = crd_scenario_notices(&given);
        g_assert_cmpuint(notices->len, ==, 1);
        const CrdNotice *notice = &g_array_index(notices, CrdNotice, 0);
        assert_contains(notice->text, cases[i].says);
        g_assert_cmpint(notice->offer != NULL, ==, offered.filter != NULL);
        if (notice->offer)
            g_assert_true(crd_scenario_equal(&notice->offered, &offered));
    }
}

static void test_silent_when_clear(void)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.street = CRD_FLOP, .filter = "rainbow or two-tone and not unpaired");
    g_autoptr(GArray) notices = crd_scenario_notices(&scenario);
    g_assert_cmpuint(notices->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/notices/offers", test_offers);
    g_test_add_func("/notices/silent-when-clear", test_silent_when_clear);
    return g_test_run();
}
