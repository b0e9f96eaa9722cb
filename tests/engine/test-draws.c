/* Plain draws of any size, against published figures and against going through every draw. */
#include "checks.h"
#include "core/event-check.h"
#include "notation/card-set-text.h"
#include "notation/event-text.h"
#include "notation/key-text.h"
#include "tables.h"

enum { N_QUESTIONS = 250, MOST_CARDS_LEFT = 13 };

static int count_in(CrdCardSet drawn, CrdCardSet set)
{
    return crd_count_bits(drawn & set);
}

static int compare_descending(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

static char *pattern_of(CrdCardSet drawn)
{
    int lengths[CRD_N_SUITS];
    for (int suit = 0; suit < CRD_N_SUITS; suit++)
        lengths[suit] = count_in(drawn, crd_cards_of_suit(suit));
    qsort(lengths, CRD_N_SUITS, sizeof *lengths, compare_descending);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < CRD_N_SUITS && lengths[i] > 0; i++)
        g_string_append_printf(text, i > 0 ? "-%d" : "%d", lengths[i]);
    return g_string_free(text, FALSE);
}

static bool passes(const CrdTest *test, CrdCardSet drawn)
{
    int n_parts = 0;
    int n_passing = 0;
    for (const CrdTest *part = test->parts; part; part = part->next, n_parts++)
        n_passing += passes(part, drawn);
    if (n_parts > 0)
        return test->kind == CRD_TEST_ALL_OF ? n_passing == n_parts
                                             : (n_passing > 0) == (test->kind == CRD_TEST_ANY_OF);
    g_autofree char *pattern = pattern_of(drawn);
    switch (test->kind) {
    case CRD_TEST_HAS_RANK:
        return drawn & crd_cards_of_rank(test->rank);
    case CRD_TEST_HAS_CARD:
        return crd_cards_have(drawn, crd_card(test->rank, test->suit));
    case CRD_TEST_SUIT_COUNT:
        return test->values >> count_in(drawn, crd_cards_of_suit(test->suit)) & 1;
    case CRD_TEST_LONGEST_SUIT:
        return test->values >> strtol(pattern, NULL, 10) & 1;
    case CRD_TEST_SUIT_PATTERN:
        return g_str_equal(pattern, crd_suit_pattern_name(test->pattern).text) ==
               (test->values == CRD_SAME_PATTERN);
    default:
        return test->values >> count_in(drawn, test->cards) & 1;
    }
}

static int value_of(const CrdKey *key, CrdCardSet drawn)
{
    if (key->kind == CRD_KEY_COUNT)
        return count_in(drawn, key->cards);
    g_autofree char *name = pattern_of(drawn);
    if (key->dimension == CRD_DIM_SUIT)
        g_strdelimit(name, "-", '\0');
    int value = 0;
    while (!g_str_equal(crd_key_value_name(key, value), name))
        g_assert_cmpint(++value, <, crd_key_n_values(key));
    return value;
}

static CrdEventCell cell_of(const CrdEventQuestion *question, CrdCardSet drawn)
{
    CrdEventCell cell = {.given = passes(question->scenario->given->root, drawn),
                         .event = passes(question->scenario->event->root, drawn)};
    for (int i = 0; i < question->keys.length; i++)
        cell.keys[i] = value_of(&question->keys.keys[i], drawn);
    return cell;
}

static CrdEventCounts *count(const CrdEventQuestion *question)
{
    CrdEventCounts *counts =
        crd_count_events(question, &(CrdCounting){.precision = CRD_DEFAULT_PRECISION});
    g_assert_cmpint(counts->provenance.kind, ==, CRD_COUNT_WHOLE);
    return counts;
}

/* The list has every draw of the cell once. */
static void check_list(const CrdEventQuestion *question, const CrdEventCounts *counts,
                       CrdEventCell cell)
{
    const int total = (int)crd_event_counts_in(counts, cell);
    g_autofree CrdDeal *deals = g_new(CrdDeal, total + 1);
    const CrdDealList list = crd_list_deals(question, counts, cell, 0, deals, total, NULL);
    g_assert_cmpint(list.length, ==, total);
    g_assert_false(list.has_more);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (int i = 0; i < total; i++) {
        CrdCardSet *drawn = &deals[i].boards[question->scenario->street];
        g_assert_cmpint(count_in(*drawn, ~question->scenario->dead), ==, question->scenario->draw);
        g_assert_true(crd_event_cell_is_in(cell_of(question, *drawn), cell));
        g_assert_true(g_hash_table_add(seen, drawn));
    }
    g_assert_cmpint(crd_example_deal(question, cell, deals), ==, total > 0);
    g_assert_true(
        total == 0 ||
        crd_event_cell_is_in(cell_of(question, deals->boards[question->scenario->street]), cell));
}

static void check_question(const CrdEventQuestion *question)
{
    g_autoptr(CrdEventCounts) counts = count(question);
    const CrdCardSet deck = crd_scenario_unseen(question->scenario);
    g_autofree int *plain = g_new0(int, (size_t)4 * counts->n_values[0] * counts->n_values[1]);
    for (CrdCardSet drawn = deck; drawn; drawn = (drawn - 1) & deck) {
        if (crd_count_bits(drawn) != question->scenario->draw)
            continue;
        const CrdEventCell cell = cell_of(question, drawn);
        plain[4 * (cell.keys[0] * counts->n_values[1] + cell.keys[1]) + 2 * cell.given +
              cell.event]++;
    }
    for (int i = 0; i < 4 * counts->n_values[0] * counts->n_values[1]; i++) {
        const CrdEventCell cell = {
            {i / 4 / counts->n_values[1], i / 4 % counts->n_values[1]}, i >> 1 & 1, i & 1};
        g_assert_cmpint((int)crd_event_counts_in(counts, cell), ==, plain[i]);
    }
    check_list(question, counts, (CrdEventCell){{CRD_EITHER, CRD_EITHER}, true, false});
}

static CrdEventQuestion ask_of_draw(CrdScenario *scenario, int size, const char *event,
                                    const char *given, const char *keys)
{
    scenario->draw = size;
    scenario->street = CLAMP(size, CRD_FLOP, CRD_RIVER);
    CrdEventQuestion question = ask_of(scenario, event, given, keys);
    question.keys = crd_keys_for(question.keys, scenario);
    return question;
}

static void test_against_every_draw(void)
{
    static const char *const keys[] = {"", "hearts", "suit", "suit-pattern,aces",
                                       "count {A K 7},red"};
    static const int sizes[] = {1, 2, 6, 7, 8, 10, MOST_CARDS_LEFT};
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    for (int i = 0; i < N_QUESTIONS; i++) {
        g_auto(CrdScenario) scenario = CRD_SCENARIO_OF(i % CRD_N_DECKS, CRD_RIVER);
        const CrdCardSet deck = crd_deck_cards(scenario.deck);
        scenario.dead = deck & ~random_subset(random, deck, MOST_CARDS_LEFT);
        const int size = sizes[i % G_N_ELEMENTS(sizes)];
        g_autofree char *event = random_draw_event(random, 3, size);
        g_autofree char *given = random_draw_event(random, 1, size);
        g_test_message("--cards %d '%s' --given '%s'", size, event, given);
        const CrdEventQuestion question =
            ask_of_draw(&scenario, size, event, given, keys[i % G_N_ELEMENTS(keys)]);
        check_question(&question);
    }
}

/* The first four are in every table of bridge odds. */
static void test_published(void)
{
    static const struct {
        int size;
        const char *event;
        double count;
    } cases[] = {{13, "suit-pattern = 4-4-3-2", 136852887600},
                 {13, "suit-pattern = 3-4-3-3", 66905856160},
                 {13, "suit = 13", 4},
                 {13, "count {broadway} = 0", 347373600},
                 {26, "red >= 0", 495918532948104},
                 {52, "aces = 4", 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
        const CrdEventQuestion question =
            ask_of_draw(&scenario, cases[i].size, NULL, cases[i].event, "");
        g_autoptr(CrdEventCounts) counts = count(&question);
        const CrdEventCell passing = {{CRD_EITHER, CRD_EITHER}, true, CRD_EITHER};
        g_assert_cmpfloat((double)crd_event_counts_in(counts, passing), ==, cases[i].count);
    }
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {{"you win", "no seats"},
                                           {"has A on flop", "no streets"},
                                           {"brings pair", "no streets"},
                                           {"paired", "three to five cards"},
                                           {"suit-pattern = 4-4-3", "add up to 11"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
        scenario.draw = 13;
        g_autoptr(GError) error = NULL;
        g_assert_true(crd_read_event(cases[i][0], &scenario, &scenario.event, NULL));
        g_assert_false(crd_event_check(scenario.event, &scenario, &error));
        assert_contains(error->message, cases[i][1]);
    }
}

static void test_too_tangled(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) event = g_string_new("aces = 2");
    for (int i = 0; i < 20; i++) {
        g_autofree char *set =
            crd_write_card_set(random_subset(random, crd_deck_cards(CRD_DECK_FULL), 26));
        g_string_append_printf(event, " or count %s = 13", set);
    }
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    const CrdEventQuestion question = ask_of_draw(&scenario, 26, event->str, NULL, "");
    g_autoptr(CrdEventCounts) counts = count(&question);
    g_assert_cmpint(counts->provenance.verdict, ==, CRD_VERDICT_TOO_TANGLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/draws/against-every-draw", test_against_every_draw);
    g_test_add_func("/draws/published", test_published);
    g_test_add_func("/draws/refusals", test_refusals);
    g_test_add_func("/draws/too-tangled", test_too_tangled);
    return g_test_run();
}
