/* What rules leave of a range. */
#include "checks.h"
#include "core/narrowing.h"
#include "notation/json-reading.h"
#include "notation/rule-text.h"
#include "notation/scenario-json.h"
#include "tables.h"

#include <string.h>

#define BUTTON "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,ATo+,KTo+,QJo"

static double size_of(const CrdRange *range)
{
    double size = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        size += range->weights[combo];
    return size;
}

static double combos_left(const CrdScenario *scenario)
{
    g_auto(CrdScenario) narrowed = crd_scenario_narrowed(scenario);
    CrdRange holdings;
    crd_scenario_holdings(&narrowed, CRD_YOU, &holdings);
    return size_of(&holdings);
}

static bool read_json(const char *text, CrdScenario *scenario, GError **error)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    g_autoptr(JsonNode) root = crd_json_parse(json, strlen(json), CRD_JSON_STRICT, NULL);
    return crd_scenario_from_stored_json(root, scenario, error);
}

static CrdScenario with_groups(const char *range, const char *groups)
{
    g_autofree char *json = g_strdup_printf(
        "{'street': 'flop', 'board': 'Ks8h3h6cQh', 'seats': [{'range': '%s', 'groups': [%s]}]}",
        range, groups);
    CrdScenario scenario = CRD_SCENARIO_INIT;
    g_autoptr(GError) error = NULL;
    read_json(json, &scenario, &error);
    g_assert_no_error(error);
    return scenario;
}

static void test_groups_go_on(void)
{
    g_auto(CrdScenario) scenario = with_groups(
        BUTTON, "{'name': 'Value', 'street': 'flop', 'parts': [{'event': 'you make top-pair+'}]},"
                "{'name': 'Bluff', 'street': 'flop', 'parts': [{'event': 'you make flush-draw and "
                "not you make weak-pair+'}]},"
                "{'name': 'Check', 'street': 'flop', 'parts': [{}], 'goes_on': false}");
    g_autofree CrdRoundRange *flop = crd_range_in_round(&scenario, CRD_YOU, CRD_FLOP);
    /* Three sets of 3, six aces, and 51 kings with a side card. */
    g_assert_cmpfloat(size_of(&flop->groups[0]), ==, 66);
    g_assert_cmpfloat(size_of(&flop->groups[1]), ==, 15);
    g_assert_cmpfloat(size_of(&flop->groups[2]), ==, 156);
    g_assert_cmpfloat(combos_left(&scenario), ==, 237);
    scenario.street = CRD_TURN;
    g_assert_cmpfloat(combos_left(&scenario), ==, 81);
    /* The queen of hearts was in three KQ, and in AQ, QJ, QT and Q9 of hearts. */
    scenario.street = CRD_RIVER;
    g_assert_cmpfloat(combos_left(&scenario), ==, 74);

    /* A narrowed scenario narrows afresh on a shorter board, and is written as it was. */
    g_auto(CrdScenario) river = crd_scenario_narrowed(&scenario);
    g_assert_true(crd_scenario_equal(&river, &scenario));
    g_assert_false(crd_scenario_counts_alike(&river, &scenario));
    river.street = CRD_FLOP;
    g_assert_cmpfloat(combos_left(&river), ==, 237);
}

static void test_partial_weights(void)
{
    g_auto(CrdScenario) scenario =
        with_groups("A8s,AA:0.5", "{'street': 'flop', 'alone': true, 'parts': [{'event': 'you make "
                                  "second-pair', 'weight': 0.7}], 'painted': 'AA:0.5'},"
                                  "{'street': 'flop', 'goes_on': false, 'parts': [{'event': 'you "
                                  "hold {A8s}', 'weight': 0.5}]}");
    g_autofree CrdRoundRange *flop = crd_range_in_round(&scenario, CRD_YOU, CRD_FLOP);
    g_assert_cmpfloat_with_epsilon(size_of(&flop->groups[0]), 3 * 0.7 + 6 * 0.25, 1e-12);
    g_assert_cmpfloat_with_epsilon(size_of(&flop->groups[1]), 3 * 0.3, 1e-12);
    g_assert_cmpfloat(size_of(&flop->ungrouped), ==, 6 * 0.25);
    g_assert_cmpfloat_with_epsilon(combos_left(&scenario), 3 * 0.7 + 6 * 0.25, 1e-12);
    scenario.street = CRD_TURN;
    g_assert_cmpfloat_with_epsilon(combos_left(&scenario), 3 * 0.7 + 6 * 0.5, 1e-12);

    g_autoptr(JsonNode) written = crd_scenario_to_stored_json(&scenario);
    g_auto(CrdScenario) read = CRD_SCENARIO_INIT;
    g_assert_true(crd_scenario_from_stored_json(written, &read, NULL));
    g_assert_true(crd_scenario_equal(&read, &scenario));
}

static char *random_keep(GRand *random, int depth, int last_street)
{
    static const char *const tests[] = {"makes top-pair+", "makes flush-draw", "shows one-pair",
                                        "makes gutshot",   "makes nothing",    "holds {A*,99+}"};
    static const char *const streets[] = {"flop", "turn", "river"};
    if (depth == 0)
        return g_strdup_printf(
            "opponent %s on %s", tests[g_rand_int_range(random, 0, G_N_ELEMENTS(tests))],
            streets[g_rand_int_range(random, CRD_FLOP, last_street + 1) - CRD_FLOP]);
    g_autofree char *left = random_keep(random, depth - 1, last_street);
    g_autofree char *right = g_rand_int_range(random, 0, 4)
                                 ? random_keep(random, depth - 1, last_street)
                                 : random_street_filter(random, 0, last_street);
    return g_strdup_printf("%s(%s %s %s)", g_rand_boolean(random) ? "not " : "", left,
                           g_rand_boolean(random) ? "and" : "or", right);
}

/* To keep is to count given the event. */
static void test_keeps_against_plain(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    for (int i = 0; i < 150; i++) {
        const CrdStreet street = CRD_FLOP + i % 3;
        g_auto(CrdScenario) scenario = CRD_SCENARIO_OF(i % CRD_N_DECKS, street);
        crd_scenario_set_cards(&scenario, CRD_ROLE_BOARD,
                               random_cards(random, scenario.deck, (int)street));
        give_random_range(&scenario, CRD_OPPONENT, random, 0.4, WEIGHTS_QUARTERS);
        g_autofree char *keep = random_keep(random, i % 4, (int)street);
        log_scenario(&scenario);
        g_test_message("--keep '%s'", keep);
        const CrdEventQuestion question = ask_of(&scenario, NULL, keep, "opponent.type");
        g_autofree double *plain = plain_count_events(&question);

        g_assert_true(crd_add_keep(keep, &scenario, NULL));
        g_auto(CrdScenario) narrowed = crd_scenario_narrowed(&scenario);
        CrdRange holdings;
        crd_scenario_holdings(&narrowed, CRD_OPPONENT, &holdings);
        double by_type[CRD_N_TYPES] = {0};
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            by_type[crd_combo_type(combo)] += holdings.weights[combo];
        for (int type = 0; type < CRD_N_TYPES; type++)
            g_assert_cmpfloat(by_type[type], ==, plain[4 * type + 3]);
    }
}

static void test_keep_follows_the_board(void)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.street = CRD_TURN, .board = "Ks8h3h6c", .ranges = {"66,77"});
    g_assert_true(crd_add_keep("you make set", &scenario, NULL));
    g_assert_cmpfloat(combos_left(&scenario), ==, 3);
    crd_scenario_deal_to_slot(&scenario, CRD_FLOP, crd_card(CRD_TWO, CRD_CLUBS));
    g_assert_cmpfloat(combos_left(&scenario), ==, 0);
    scenario.street = CRD_FLOP;
    g_assert_cmpfloat(combos_left(&scenario), ==, 12);
}

static void test_refusals(void)
{
    static const char *const keeps[][2] = {
        {"opponent wins on flop", "Who wins"},
        {"you make set on flop and opponent makes set on flop", "one seat"},
        {"anyone holds {AA}", "one seat"},
        {"paired on flop", "Name the seat"},
        {"opponent makes set", "the river"},
        {"seat 3 holds {AA}", "no seat 3"},
        {"you make set on flop", "two picked cards"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(keeps); i++) {
        g_auto(CrdScenario) scenario = SCENARIO(.hero = "AsAh", .board = "Ks8h3h");
        g_autoptr(GError) error = NULL;
        g_assert_false(crd_add_keep(keeps[i][0], &scenario, &error));
        assert_contains(error->message, keeps[i][1]);
    }
    static const char *const groups[][2] = {
        {"{'street': 'flop', 'parts': [{'event': 'you make set on turn'}]}", "later than its own"},
        {"{'street': 'preflop', 'parts': [{'event': 'you make set'}]}", "Before the flop"},
        {"{'street': 'flop', 'parts': [{'weight': 0}]}", "parts 1: weight"},
        {"{'name': 'Value'}", "street"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        g_autofree char *json = g_strdup_printf("{'seats': [{'groups': [%s]}]}", groups[i][0]);
        g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
        g_autoptr(GError) error = NULL;
        g_assert_false(read_json(json, &scenario, &error));
        assert_contains(error->message, groups[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/narrowing/groups-go-on", test_groups_go_on);
    g_test_add_func("/narrowing/partial-weights", test_partial_weights);
    g_test_add_func("/narrowing/keeps-against-plain", test_keeps_against_plain);
    g_test_add_func("/narrowing/keep-follows-the-board", test_keep_follows_the_board);
    g_test_add_func("/narrowing/refusals", test_refusals);
    return g_test_run();
}
