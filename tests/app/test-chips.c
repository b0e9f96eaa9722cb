/* Events as chips, and the text that each choice writes. No window takes part. */
#include "core/event-check.h"
#include "notation/event-writer.h"
#include "pages/ask/controls/chip-choices.h"
#include "pages/ask/controls/new-test.h"
#include "scenarios.h"

static CrdScenario asking(const char *event, CrdDeck deck)
{
    CrdScenario scenario = SCENARIO(.deck = deck, .seats = 4);
    g_autoptr(GError) error = NULL;
    crd_read_question_part(event, false, &scenario, &error);
    g_assert_no_error(error);
    return scenario;
}

static char *labels_of(const CrdScenario *scenario, int first)
{
    g_autoptr(GArray) chips = crd_event_chips(scenario->event, scenario, first, "+");
    GString *labels = g_string_new(NULL);
    for (guint i = 0; i < chips->len; i++) {
        const CrdChip *chip = &g_array_index(chips, CrdChip, i);
        if (chip->kind != CRD_CHIP_ADD_AND && chip->kind != CRD_CHIP_ADD_OR)
            g_string_append_printf(labels, "%s%s%s", i ? "|" : "", chip->faulty ? "!" : "",
                                   chip->label);
    }
    return g_string_free(labels, FALSE);
}

static void test_labels(void)
{
    static const char *const cases[][2] = {
        {"you make set+ on flop", "you|make|a set or better|on the flop"},
        {"opponent make gutshot on turn", "the opponent|has|a gutshot|on the turn"},
        {"anyone holds {AA, KK}", "another player|holds|KK+"},
        {"seat 3 shows flush", "Seat 3|shows|a flush|on the river"},
        {"seat 5 wins", "!a missing seat|wins|on the river"},
        {"has A", "the board|has|at least 1 of|the aces|on the river"},
        {"hearts < 3", "the board|has|at most 2 of|the hearts|on the river"},
        {"Q-high on flop", "the board|has|Q as the highest card|on the flop"},
        {"brings {As} on turn", "the board|gets|one of|A♠|on the turn"},
        {"not (flushy or you tie) on turn",
         "not|(|the board|is|flushy|on the turn|or|you|tie|on the turn|)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = asking(cases[i][0], CRD_DECK_FULL);
        g_autofree char *labels = labels_of(&scenario, 0);
        g_assert_cmpstr(labels, ==, cases[i][1]);
    }
}

static void test_long_event(void)
{
    g_autoptr(GString) text = g_string_new("you win");
    for (int i = 1; i < 2 * CRD_TESTS_IN_ROW + 1; i++)
        g_string_append(text, " or you tie");
    g_auto(CrdScenario) scenario = asking(text->str, CRD_DECK_FULL);
    g_autofree char *start = labels_of(&scenario, 0);
    g_autofree char *end = labels_of(&scenario, 2 * CRD_TESTS_IN_ROW);
    g_assert_true(g_str_has_suffix(start, "|13 more tests ›"));
    g_assert_cmpstr(end, ==, "‹ 24 earlier tests|or|you|tie|on the river");
}

/* What is added is always `you lose`. */
static char *text_after(const CrdScenario *scenario, const CrdChip *chip,
                        const CrdChipChoice *choice)
{
    const CrdTest added = {CRD_TEST_RESULT, .values = 1U << CRD_RESULT_LOSE};
    const CrdEventEdit edit = {choice->edit, chip->test, choice->test ? choice->test : &added};
    return crd_event_text_edited(scenario->event, edit, scenario->deck);
}

static char *after_choosing(const char *event, const char *label, int nth, const char *name)
{
    g_auto(CrdScenario) scenario = asking(event, CRD_DECK_FULL);
    g_autoptr(GArray) chips = crd_event_chips(scenario.event, &scenario, 0, "+");
    for (guint i = 0; i < chips->len; i++) {
        const CrdChip *chip = &g_array_index(chips, CrdChip, i);
        if (!g_str_equal(chip->label, label) || nth-- > 0)
            continue;
        g_autoptr(GArray) choices = crd_event_choices(chip, scenario.event, &scenario);
        for (guint k = 0; k < choices->len; k++) {
            if (g_str_equal(g_array_index(choices, CrdChipChoice, k).name, name))
                return text_after(&scenario, chip, &g_array_index(choices, CrdChipChoice, k));
        }
    }
    g_error("No chip “%s” of “%s” offers “%s”", label, event, name);
}

static void test_edits(void)
{
    static const struct {
        const char *event;
        const char *chip;
        int nth;
        const char *choice;
        const char *expected;
    } cases[] = {
        {"Q-high and you make set", "a set", 0, "trips or better", "Q-high and you make trips+"},
        {"K83 or you win", "you", 0, "Seat 3", "K83 or seat 3 wins"},
        {"HAS a", "the board", 0, "the board", "HAS a"},
        {"has A", "on the river", 0, "on the flop", "has A on flop"},
        {"has A", "at least 1 of", 0, "exactly 2 of", "aces = 2"},
        {"you win on river", "win", 0, "have a draw…", "you make flush-draw on turn"},
        {"paired on flop", "is", 0, "gets a certain turn or river…", "brings pair on turn"},
        {"(paired and flushy) on flop", "on the flop", 1, "on the turn",
         "paired on flop and flushy on turn"},
        {"(paired or flushy) on flop and you win", "you", 0, "Negate",
         "(paired or flushy) on flop and not you win"},
        {"not paired", "is", 0, "Negate", "paired"},
        {"not not paired", "not", 1, "Take the “not” Away", "not paired"},
        {"not paired and flushy", "paired", 0, "Remove", "flushy"},
        {"you win and not (paired or flushy)", "paired", 0, "Remove", "you win and not flushy"},
        {"you win and not (paired or flushy)", ")", 0, "Remove", "you win"},
        {"you win and (paired or flushy)", "(", 0, "Negate", "you win and not (paired or flushy)"},
        {"paired", "paired", 0, "Remove", ""},
        {"paired and flushy", "paired", 0, "And…", "paired and you lose and flushy"},
        {"paired and not flushy", "flushy", 0, "Or…", "paired and (not flushy or you lose)"},
        {"paired and flushy and has A", "and", 1, "or", "(paired and flushy) or has A"},
        {"paired and flushy or has A", "or", 0, "and", "paired and flushy and has A"},
        {"paired or flushy or has A", "or", 1, "and", "paired or (flushy and has A)"},
        {"paired and flushy and has A", "and", 1, "Put These Two in Brackets",
         "paired and (flushy and has A)"},
        {"paired and (flushy and has A)", "(", 0, "Take the Brackets Away",
         "paired and flushy and has A"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            after_choosing(cases[i].event, cases[i].chip, cases[i].nth, cases[i].choice);
        g_assert_cmpstr(text, ==, cases[i].expected);
    }
}

/* Adds every single test that choices lead to from this one. */
static void explore(GHashTable *reached, const char *start, CrdDeck deck)
{
    GQueue waiting = G_QUEUE_INIT;
    g_hash_table_add(reached, g_strdup(start));
    for (const char *text = start; text; text = g_queue_pop_head(&waiting)) {
        g_auto(CrdScenario) scenario = asking(text, deck);
        g_assert_true(crd_event_check(scenario.event, &scenario, NULL));
        g_autoptr(GArray) chips = crd_event_chips(scenario.event, &scenario, 0, "+");
        for (guint i = 0; g_array_index(chips, CrdChip, i).place == 0; i++) {
            const CrdChip *chip = &g_array_index(chips, CrdChip, i);
            g_autoptr(GArray) choices = crd_event_choices(chip, scenario.event, &scenario);
            for (guint k = 0; k < choices->len; k++) {
                const CrdChipChoice *choice = &g_array_index(choices, CrdChipChoice, k);
                g_autofree char *next = choice->heading && choice->edit == CRD_EDIT_REPLACE
                                            ? crd_write_test(choice->test, deck)
                                            : NULL;
                if (next && !g_hash_table_contains(reached, next)) {
                    g_queue_push_tail(&waiting, next);
                    g_hash_table_add(reached, g_steal_pointer(&next));
                }
            }
        }
    }
}

static void assert_reached(GHashTable *reached, const char *text, CrdDeck deck)
{
    g_auto(CrdScenario) scenario = asking(text, deck);
    g_autofree char *written = crd_write_test(scenario.event->root, deck);
    if (!g_hash_table_contains(reached, written))
        g_error("No clicks build “%s”", text);
}

static void test_every_test_can_be_built(const void *data)
{
    static const char *const texts[] = {
        "seat 4 loses on turn",       "anyone ties on flop",      "opponent holds {QQ+,AK}",
        "two-tone on river",          "brings overcard on river", "brings {hearts} on turn",
        "aces != 2 on flop",          "high < Q on turn",         "suit-pattern != 2-2 on turn",
        "anyone shows trips+ on turn"};
    const CrdDeck deck = GPOINTER_TO_INT(data);
    g_autoptr(GHashTable) reached = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    explore(reached, "you win on flop", deck);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_reached(reached, texts[i], deck);
    for (CrdHitGroup group = 0; group < CRD_N_HIT_GROUPS; group++) {
        int bars[CRD_MOST_HIT_BARS];
        for (int i = crd_hit_bars_in_order(group, deck, bars); i-- > 0;) {
            g_autofree char *text = g_strdup_printf("seat 3 %s %s on turn",
                                                    group == CRD_HITS_CATEGORY ? "shows" : "makes",
                                                    crd_hit_bar(bars[i])->name);
            assert_reached(reached, text, deck);
        }
    }
    for (CrdDimension dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
        const CrdDimensionInfo *info = crd_dimension_info(dimension);
        for (CrdValueSet rest = crd_dimension_values_on(dimension, deck, CRD_RIVER); rest;
             rest &= rest - 1) {
            g_autofree char *text = g_strdup_printf("%s = %s on river", info->name,
                                                    info->values[crd_lowest_bit(rest)].name);
            assert_reached(reached, text, deck);
        }
    }
}

/* In any tree, a street's choice changes that one chip and no other. */
static void test_a_click_changes_one_chip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    for (int round = 0; round < 200; round++) {
        g_autofree char *filter = random_filter(random, 3);
        g_autofree char *event = g_strdup_printf("(%s) on river", filter);
        g_auto(CrdScenario) before = asking(event, CRD_DECK_FULL);
        g_autoptr(GArray) old = crd_event_chips(before.event, &before, 0, "+");
        guint index = g_rand_int_range(random, 0, (int)old->len);
        while (g_array_index(old, CrdChip, index).kind != CRD_CHIP_STREET)
            index = (index + 1) % old->len;
        const CrdChip *chip = &g_array_index(old, CrdChip, index);
        g_autoptr(GArray) choices = crd_event_choices(chip, before.event, &before);
        const CrdChipChoice *choice = &g_array_index(choices, CrdChipChoice, 0);
        g_autofree char *text = text_after(&before, chip, choice);
        g_auto(CrdScenario) after = asking(text, CRD_DECK_FULL);
        g_autoptr(GArray) chips = crd_event_chips(after.event, &after, 0, "+");
        g_assert_cmpuint(chips->len, ==, old->len);
        for (guint i = 0; i < chips->len; i++) {
            const CrdChip *was = &g_array_index(old, CrdChip, i);
            /* A value's words leave out what its street cannot have. */
            if (was->test != chip->test || was->kind != CRD_CHIP_WHAT)
                g_assert_cmpstr(g_array_index(chips, CrdChip, i).label, ==,
                                i == index ? choice->label : was->label);
        }
    }
}

static void test_renumbering(void)
{
    g_auto(CrdScenario) scenario =
        asking("Q-high and (seat 4 wins or anyone ties) and not opponent loses", CRD_DECK_FULL);
    g_assert_true(crd_read_question_part("YOU win", true, &scenario, NULL));
    crd_scenario_remove_seat(&scenario, CRD_OPPONENT);
    g_assert_true(crd_renumber_events(&scenario, CRD_OPPONENT, NULL));
    g_assert_cmpstr(scenario.event->text, ==,
                    "Q-high and (seat 3 wins or anyone ties) and not seat 4 loses");
    g_assert_cmpstr(scenario.given->text, ==, "YOU win");
}

static void assert_added(ScenarioText cards, const char *event, bool to_given, const char *expected)
{
    g_auto(CrdScenario) scenario = scenario_from(cards);
    g_assert_true(crd_read_question_part(event, false, &scenario, NULL));
    g_autoptr(CrdTest) test = crd_test_to_add(&scenario, to_given, CRD_EDIT_AND);
    g_autofree char *text = crd_write_test(test, scenario.deck);
    g_assert_cmpstr(text, ==, expected);
}

static void test_new_tests(void)
{
    assert_added((ScenarioText){0}, "", false, "you make top-pair+ on flop");
    assert_added((ScenarioText){0}, "you win on turn", true, "opponent makes top-pair+ on turn");
    assert_added((ScenarioText){0}, "you make set on flop", false,
                 "opponent makes top-pair+ on flop");
    /* Nobody has top pair here, and no ace has come. */
    assert_added((ScenarioText){.hero = "3s4h", .board = "KdKc9h8s2d", .ranges = {NULL, "65o"}}, "",
                 true, "paired on river");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chips/labels", test_labels);
    g_test_add_func("/chips/long-event", test_long_event);
    g_test_add_func("/chips/edits", test_edits);
    g_test_add_data_func("/chips/every-test-can-be-built/full", GINT_TO_POINTER(CRD_DECK_FULL),
                         test_every_test_can_be_built);
    g_test_add_data_func("/chips/every-test-can-be-built/short", GINT_TO_POINTER(CRD_DECK_SHORT),
                         test_every_test_can_be_built);
    g_test_add_func("/chips/a-click-changes-one-chip", test_a_click_changes_one_chip);
    g_test_add_func("/chips/renumbering", test_renumbering);
    g_test_add_func("/chips/new-tests", test_new_tests);
    return g_test_run();
}
