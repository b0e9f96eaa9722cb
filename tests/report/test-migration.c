/* Version 2 of the files, and the way to it. The data was written by 0.1.0. */
#include "checks.h"
#include "notation/json-reading.h"
#include "scenarios.h"
#include "storage/last-state.h"
#include "storage/migration.h"

#include <string.h>

#define SCENARIO_FILE(version, scenario)                                                           \
    "{'format': 'cardinality-scenario', 'version': " #version ", 'scenario': " scenario "}"

static JsonNode *parse(const char *text)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    return crd_json_parse(json, strlen(json), CRD_JSON_STRICT, NULL);
}

static bool read_file(const char *text, CrdScenarioFile *file, GError **error)
{
    g_autoptr(JsonNode) root = parse(text);
    return crd_scenario_file_from_json(root, file, error);
}

/* The best 1% is KK+. */
static void test_json(void)
{
    static const char *const cases[][2] = {
        {SCENARIO_FILE(1,
                       "{'hero': 'Kh As', 'board': '2c Ah', 'range': '33,1%', 'your_range': 'AK'}"),
         SCENARIO_FILE(2, "{'seats': [{'cards': 'Kh As', 'range': 'AK'}, {'range': 'KK+,33'}], "
                          "'board': '2c Ah'}")},
        {"{'version': 1, 'steps': [{}, {'scenario': {'deck': 'short', 'range': '66+'}}]}",
         "{'version': 2, 'steps': [{}, {'scenario': {'deck': 'short', 'seats': [{'cards': '', "
         "'range': ''}, {'range': '66+'}]}}]}"},
        {SCENARIO_FILE(2, "{'seats': [{'range': '33,1%'}]}"),
         SCENARIO_FILE(2, "{'seats': [{'range': '33,1%'}]}")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(JsonNode) root = parse(cases[i][0]);
        g_autoptr(JsonNode) expected = parse(cases[i][1]);
        g_assert_true(crd_migrate(root, NULL));
        g_assert_true(json_node_equal(root, expected));
    }
}

static void test_seats_and_order_read_back(void)
{
    g_auto(CrdScenario) expected =
        SCENARIO(.street = CRD_TURN, .hero = "As", .board = "2c Qh 7d Ad", .ranges = {"AK", "QQ+"});
    g_strlcpy(expected.players[CRD_OPPONENT].name, "Jürgen", sizeof expected.players[0].name);
    g_auto(CrdScenarioFile) file = {0};
    g_assert_true(
        read_file(SCENARIO_FILE(2, "{'street': 'turn', 'board': '2cQh7dAd', 'seats': [{'cards': "
                                   "'As', 'range': 'AK'}, {'name': 'Jürgen', 'range': 'QQ+'}]}"),
                  &file, NULL));
    g_assert_true(crd_scenario_equal(&file.scenario, &expected));
    g_autoptr(JsonNode) written = crd_scenario_file_to_json(&file);
    g_assert_true(crd_scenario_file_from_json(written, &file, NULL));
    g_assert_true(crd_scenario_equal(&file.scenario, &expected));
}

static void test_table_reads_back(void)
{
    g_auto(CrdScenarioFile) file = {0};
    g_assert_true(read_file(
        SCENARIO_FILE(
            2, "{'street': 'flop', 'board': '2c?7d?Ad', 'seats': [{'folded': true}, "
               "{'cards': 'Ks'}, {'name': 'BB', 'range': 'QQ+', 'folded': true}, {}, {}, {}, "
               "{}, {}, {}, {'cards': 'AsAh'}]}, 'view': {'player': '10', 'all_ranges': true}"),
        &file, NULL));
    file.view.question.precision.method = CRD_METHOD_ESTIMATE;
    g_autoptr(JsonNode) written = crd_scenario_file_to_json(&file);
    g_auto(CrdScenarioFile) again = {0};
    g_assert_true(crd_scenario_file_from_json(written, &again, NULL));
    g_assert_true(crd_scenario_file_equal(&file, &again));
    g_assert_cmpint(again.scenario.n_seats, ==, 10);
    g_assert_cmpuint(crd_scenario_folded_seats(&again.scenario), ==, 1 | 4);
    g_assert_cmpuint(again.scenario.players[9].cards, ==, cards_from("AsAh"));
    g_assert_cmpstr(again.scenario.players[2].name, ==, "BB");
    g_assert_cmpuint(crd_scenario_set_aside(&again.scenario), ==, cards_from("Ad"));
    g_assert_cmpint(again.view.question.player, ==, 9);
    g_assert_true(again.view.question.all_ranges);
    g_assert_cmpint(again.view.question.precision.method, ==, CRD_METHOD_AUTO);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {SCENARIO_FILE(3, "{'tables': []}"), "version 3, from a newer"},
        {SCENARIO_FILE(1, "{'seats': []}"), "scenario: unknown member “seats”"},
        {SCENARIO_FILE(1, "{'your_range': 'AZ'}"), "scenario: your_range, character"},
        {SCENARIO_FILE(2, "{}, 'view': {'player': 3}"), "view: player: There is no seat 3"},
        {SCENARIO_FILE(2, "{'hero': 'AsKh'}"), "scenario: unknown member “hero”"},
        {SCENARIO_FILE(2, "{'seats': [{}, {'range': '33,1%'}]}"), "scenario: seat 2: range"},
        {SCENARIO_FILE(2, "{'seats': [{'cards': 'As'}, {}, {'cards': 'As'}]}"), "seat 3: cards"},
        {SCENARIO_FILE(2, "{'seats': [{}, {'folded': true}]}"), "seats: At least two players"},
        {SCENARIO_FILE(2, "{'seats': [{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}]}"), "at most 10"},
        {SCENARIO_FILE(2, "{'seats': [{'name': '0123456789012345678901234567890'}]}"),
         "seat 1: name: it is over"},
        {SCENARIO_FILE(2, "{'seats': [{'cards': 'As'}], 'board': '2cAs'}"), "board, character 3"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenarioFile) file = {0};
        g_autoptr(GError) error = NULL;
        g_assert_false(read_file(cases[i][0], &file, &error));
        assert_contains(error->message, cases[i][1]);
    }
}

/* The copy is in the scratch folder, and so are the files that it names. */
static char *copy_of(const char *name)
{
    g_autofree char *original = file_text(g_test_get_filename(G_TEST_DIST, "data", name, NULL));
    g_autofree char *folder = scratch_path("/");
    g_autoptr(GString) text = g_string_new(original);
    g_string_replace(text, "/class/", folder, 0);
    char *path = scratch_path(name);
    g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
    return path;
}

static GArray *restore(const char *name)
{
    g_autofree char *path = copy_of(name);
    g_autoptr(CrdLastState) run = crd_last_state_new(path);
    GArray *windows = crd_last_state_restore(run);
    g_assert_cmpuint(windows->len, ==, 2);
    return windows;
}

static void test_pinned_state(void)
{
    g_autoptr(GArray) windows = restore("state-v1-pinned.json");
    const CrdScenarioFile *contents = &g_array_index(windows, CrdKeptWindow, 0).contents;
    g_auto(CrdScenario) expected =
        SCENARIO(.street = CRD_FLOP, .board = "Ah7d2c", .ranges = {NULL, "KK+,33"});
    g_assert_true(crd_scenario_equal(&contents->scenario, &expected));
    g_assert_true(crd_scenario_equal_or_absent(contents->pinned, &expected));
}

static void test_later_state_is_left_alone(void)
{
    static const char later[] = "{\"format\": \"cardinality-state\", \"version\": 3}";
    g_autofree char *path = scratch_path("later.json");
    g_assert_true(g_file_set_contents(path, later, -1, NULL));
    g_autoptr(CrdLastState) run = crd_last_state_new(path);
    g_autoptr(GArray) windows = crd_last_state_restore(run);
    g_autoptr(GError) error = NULL;
    g_assert_false(crd_last_state_write(run, windows, NULL, &error));
    assert_contains(error->message, "newer");
    g_autofree char *left = file_text(path);
    g_assert_cmpstr(left, ==, later);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/migration/json", test_json);
    g_test_add_func("/migration/seats-and-order-read-back", test_seats_and_order_read_back);
    g_test_add_func("/migration/refusals", test_refusals);
    g_test_add_func("/migration/pinned-state", test_pinned_state);
    g_test_add_func("/migration/later-state", test_later_state_is_left_alone);
    g_test_add_func("/migration/table-reads-back", test_table_reads_back);
    return g_test_run();
}
