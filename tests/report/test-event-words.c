#include "notation/event-text.h"
#include "scenarios.h"
#include "words/event-words.h"
#include "words/scenario-words.h"

static void test_clauses(void)
{
    static const char *const cases[][2] = {
        {"you make set+", "you make a set or better on the flop"},
        {"you make set and opponent makes overpair",
         "on the flop, you make a set and the opponent makes an overpair"},
        {"you win and you lose on river", "you are ahead on the flop and you lose on the river"},
        {"not anyone holds {AA}", "no other player holds AA"},
        {"not (seat 3 holds {AK} or you make gutshot)",
         "100%s does not hold AKs,AKo and you do not have a gutshot on the flop"},
        {"brings {As} on turn or brings pair on river",
         "the turn is the A♠, or the river pairs the board"},
        {"K83 and aces >= 2 on river",
         "the flop has the ranks K83 and the river board has at least 2 of the aces"},
    };
    CrdScenario scenario = CRD_SCENARIO_OF(CRD_DECK_FULL, CRD_FLOP);
    scenario.players[scenario.n_seats++] = (CrdPlayer){.name = "100%s"};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CrdFilter) event = NULL;
        g_assert_true(crd_read_event(cases[i][0], &scenario, &event, NULL));
        g_autofree char *words = crd_event_in_words(event, &scenario);
        g_assert_cmpstr(words, ==, cases[i][1]);
    }
}

static void test_every_hand_has_words(void)
{
    for (CrdHitGroup group = 0; group < CRD_N_HIT_GROUPS; group++) {
        int bars[CRD_MOST_HIT_BARS];
        const int length = crd_hit_bars_in_order(group, CRD_DECK_FULL, bars);
        for (int i = 0; i < length; i++) {
            const CrdTest test = {.kind = CRD_TEST_MAKES, .bar = bars[i]};
            g_autofree char *words =
                crd_test_in_words(&test, false, &(CrdScenario)CRD_SCENARIO_INIT);
            g_assert_true(g_regex_match_simple("^you \\w+ .+ on the river$", words, 0, 0));
        }
    }
}

static void test_what_is_counted(void)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.street = CRD_TURN, .filter = "two-tone on flop and flushy");
    g_autofree char *words = crd_boards_in_words(&scenario);
    g_assert_cmpstr(words, ==,
                    "Flops and turns with exactly two suits on the flop and at least 3 of one suit "
                    "on the turn");
    g_assert_cmpstr(crd_boards_noun(&scenario, 2), ==, "flops and turns");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/event-words/clauses", test_clauses);
    g_test_add_func("/event-words/every-hand-has-words", test_every_hand_has_words);
    g_test_add_func("/event-words/what-is-counted", test_what_is_counted);
    return g_test_run();
}
