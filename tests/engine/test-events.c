/* Counts and lists of events, against the plain enumerator and known figures. */
#include "core/binomial.h"
#include "count/events/event-plan.h"
#include "tables.h"

#include <math.h>
#include <string.h>

#define ONE_OF(random, list) (list)[g_rand_int_range(random, 0, G_N_ELEMENTS(list))]
#define LOW_CARDS "6s6h6d6c7s7h7d7c8s8h8d8c"

static const CrdCounting exactly = {{CRD_METHOD_EXACT, 1, 1}, NULL, NULL, NULL};
static const char *const streets[] = {" on flop", " on turn", " on river", "", ""};

static void append_seat(GString *text, const CrdScenario *scenario, GRand *random, bool at_showdown)
{
    const CrdSeatSet seats =
        at_showdown ? crd_scenario_live_seats(scenario) : (1U << scenario->n_seats) - 1;
    g_string_append_printf(text, "seat%d", (int)random_seat(random, seats) + 1);
}

static void append_test(GString *text, const CrdScenario *scenario, GRand *random, bool of_seats)
{
    static const char *const brought[] = {"pair", "overcard", "{hearts}", "{A Ks 9}", "{red}"};
    static const char *const of_hands[] = {" make top-pair+",
                                           " make flush-draw",
                                           " make set+",
                                           " make nothing",
                                           " make top-pair:top-kicker",
                                           " make flush+",
                                           " make gutshot",
                                           " make backdoor-flush-draw:two-cards",
                                           " show two-pair+",
                                           " show full-house+",
                                           " show straight",
                                           " make plays-board",
                                           " make overcards",
                                           " make backdoor-straight-draw",
                                           " hold {22+,AK}",
                                           " hold {A2s+,K2+}",
                                           " hold {AsKs,QhJh,T9}"};
    static const char *const results[] = {" win", " tie", " lose"};
    const int kind = g_rand_int_range(random, 0, of_seats ? 10 : 4);
    if (kind == 0) {
        g_string_append_printf(text, "brings %s", ONE_OF(random, brought));
        g_string_append(text, streets[g_rand_int_range(random, 1, 3)]);
        return;
    }
    if (kind < 4) {
        g_autofree char *filter = random_filter(random, 0);
        g_string_append_printf(text, "(%s)", filter);
    } else {
        if (g_rand_int_range(random, 0, 4) == 0)
            g_string_append(text, "anyone");
        else
            append_seat(text, scenario, random, kind > 7);
        g_string_append(text, kind > 7 ? ONE_OF(random, results) : ONE_OF(random, of_hands));
    }
    if (text->str[text->len - 1] != '}')
        g_string_append(text, ONE_OF(random, streets));
}

static void append_event(GString *text, const CrdScenario *scenario, GRand *random, bool of_seats,
                         int depth)
{
    g_string_append(text, g_rand_int_range(random, 0, 4) == 0 ? "not (" : "(");
    const char *joiner = g_rand_boolean(random) ? " and " : " or ";
    for (int i = g_rand_int_range(random, 0, 3); i >= 0; i--) {
        if (depth > 0 && g_rand_int_range(random, 0, 3) == 0)
            append_event(text, scenario, random, of_seats, depth - 1);
        else
            append_test(text, scenario, random, of_seats);
        g_string_append(text, i > 0 ? joiner : ")");
    }
}

static CrdEventQuestion ask_at_random(CrdScenario *scenario, GRand *random, bool of_seats)
{
    static const char *const of_board[] = {"pairing", "hand",   "low",
                                           "nuts",    "hearts", "count {A K Qs}"};
    static const char *const of_seat[] = {".made", ".category", ".type", ".result"};
    g_autoptr(GString) event = g_string_new(NULL);
    g_autoptr(GString) given = g_string_new(NULL);
    g_autoptr(GString) keys = g_string_new(NULL);
    append_event(event, scenario, random, of_seats, 1);
    if (g_rand_boolean(random))
        append_event(given, scenario, random, of_seats, 0);
    /* Each key comes from its own half of a list, so that no two are the same. */
    for (int i = g_rand_int_range(random, -2, 2); i >= 0; i--) {
        if (of_seats && g_rand_boolean(random)) {
            append_seat(keys, scenario, random, true);
            g_string_append(keys, of_seat[2 * i + g_rand_boolean(random)]);
        } else {
            g_string_append(keys, of_board[3 * i + g_rand_int_range(random, 0, 3)]);
        }
        g_string_append(keys, i > 0 ? "," : "");
    }
    g_test_message("ask '%s' --given '%s' --by '%s'", event->str, given->str, keys->str);
    return ask_of(scenario, event->str, given->str, keys->str);
}

static int n_cells_of(const CrdEventCounts *counts)
{
    return 4 * counts->n_values[0] * counts->n_values[1];
}

static CrdEventCell cell_numbered(const CrdEventCounts *counts, int number)
{
    return (CrdEventCell){{number / 4 / counts->n_values[1], number / 4 % counts->n_values[1]},
                          number / 2 % 2,
                          number % 2};
}

/* A list has only deals of its cell, each once, and all of them if it says so. */
static void check_list(const CrdEventQuestion *question, const CrdEventCounts *counts, int number)
{
    enum { ROOM = 12 };
    CrdDeal deals[2 * ROOM];
    const CrdEventCell cell = cell_numbered(counts, number);
    const CrdDealList first = crd_list_deals(question, counts, cell, 0, deals, ROOM, NULL);
    const CrdDealList second =
        crd_list_deals(question, counts, cell, ROOM, deals + ROOM, ROOM, NULL);
    g_assert_cmpint(first.length, >, 0);
    g_assert_true(first.has_more == (second.length > 0));
    const int length = first.length + second.length;
    for (int i = 0; i < length; i++) {
        g_assert_cmpint(plain_cell_of(question, &deals[i]), ==, number);
        for (int earlier = 0; !first.is_drawn && earlier < i; earlier++)
            g_assert_cmpint(memcmp(&deals[earlier], &deals[i], sizeof *deals), !=, 0);
    }
    if (!second.has_more && counts->provenance.kind == CRD_COUNT_WHOLE &&
        !crd_scenario_folded_seats(question->scenario))
        g_assert_cmpint(length, ==, (int)counts->cells[number]);
    if (crd_example_deal(question, cell, deals))
        g_assert_cmpint(plain_cell_of(question, deals), ==, number);
}

static void check_estimate(const CrdEventQuestion *question, const double *plain, double total)
{
    g_autoptr(CrdEventCounts) counts =
        crd_count_events(question, &(CrdCounting){.precision = {CRD_METHOD_ESTIMATE, 1, 0.1}});
    const CrdSum drawn = crd_event_counts_in(counts, CRD_EVERY_DEAL);
    for (int i = 0; drawn > 0 && i < n_cells_of(counts); i++) {
        const CrdCount share =
            crd_sum_share(counts->cells[i], drawn, CRD_COUNT_ESTIMATE, NULL).part;
        g_assert_true(plain[i] > 0 || share.value == 0);
        g_assert_cmpfloat(fabs(share.value - plain[i] / total), <=, 4 * share.margin);
    }
}

/* Says whether there was a deal. */
static bool check(const CrdEventQuestion *question, double tolerance)
{
    log_scenario(question->scenario);
    g_autofree double *plain = plain_count_events(question);
    g_autoptr(CrdEventCounts) counts = crd_count_events(question, &exactly);
    double total = 0;
    int rarest = -1;
    for (int i = 0; i < n_cells_of(counts); i++) {
        g_assert_cmpfloat(
            fabs((double)crd_event_counts_in(counts, cell_numbered(counts, i)) - plain[i]), <=,
            tolerance * plain[i]);
        total += plain[i];
        rarest = plain[i] > 0 && (rarest < 0 || plain[i] < plain[rarest]) ? i : rarest;
    }
    if (total > 0)
        check_list(question, counts, rarest);
    if (total > 0 && tolerance == 0)
        check_estimate(question, plain, total);
    return total > 0;
}

static void test_seeded(const void *of_seats)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(of_seats ? 1 : 2);
    const int n_tables = g_test_thorough() ? 600 : 48;
    int with_deals = 0;
    int by_wide_seats[3] = {0};
    for (int i = 0; i < n_tables; i++) {
        const WeightKind kind = i / 3 % (WEIGHTS_SPREAD + 1);
        g_auto(CrdScenario) scenario =
            of_seats ? random_table(random, 2 + i % 3 / 2 + (i % 9 == 8), kind, 1e9)
                     : random_scenario(random, i % CRD_N_DECKS, CRD_FLOP + i % 3, 3000000);
        const CrdEventQuestion question = ask_at_random(&scenario, random, of_seats != NULL);
        while (plain_events_work(&question) > 12000)
            scenario.dead |= random_subset(random, crd_scenario_unseen(&scenario), 1);
        if (!crd_scenario_check(&scenario, NULL))
            continue;
        with_deals += check(&question, of_seats && kind >= WEIGHTS_ANY ? 1e-9 : 0);
        g_autoptr(CrdFacts) facts = crd_facts_new(&scenario, &question.keys);
        g_autoptr(CrdEventPlan) plan = crd_event_plan_new(facts);
        by_wide_seats[plan->seating.n_wide]++;
    }
    g_assert_cmpint(with_deals, >=, n_tables / 2);
    for (int n_wide = 0; of_seats && n_wide < 3; n_wide++)
        g_assert_cmpint(by_wide_seats[n_wide], >, 1);
}

/* Seeded tables single out suits, and leave few hands. These do otherwise. */
static void test_written(void)
{
    static const struct {
        ScenarioText text;
        const char *event;
        const char *given;
        const char *keys;
    } cases[] = {
        {{.board = "Qh9h7c8s2d", .ranges = {"22+,A2s+,KT+:0.5", "55+,A8+,T9,76s"}},
         "you win",
         "opponent makes top-pair+ on flop",
         "you.made"},
        {{.board = "Th9h8h", .street = CRD_TURN, .ranges = {"TT+,AJs", "QJ,66:0.25"}},
         "you win on flop and you lose",
         "brings overcard",
         NULL},
        {{.board = "Qh7h2h9c3d", .hero = "AsKd", .ranges = {NULL, "22+,A2s+", "KT+,76s"}},
         "anyone makes flush",
         "not seat 3 ties",
         "opponent.result,seat3.type"},
        {{.deck = CRD_DECK_SHORT, .street = CRD_FLOP, .dead = LOW_CARDS, .ranges = {"AA", "KQs"}},
         "you make set+ or opponent makes backdoor-flush-draw",
         NULL,
         "opponent.category"},
        {{.deck = CRD_DECK_SHORT,
          .hero = "AsAh",
          .dead = LOW_CARDS "9s9h9d9cTsThTdTc",
          .ranges = {NULL, "KQ"}},
         "you win on flop and you lose",
         "opponent holds {KsQs,KhQh,KQo}",
         NULL},
        {{.deck = CRD_DECK_SHORT,
          .dead = LOW_CARDS "9s9h9d9cTsThTdTc",
          .filter = "two-tone on flop or brings pair on river"},
         "brings {red} on turn",
         "flushy",
         "high,suit"},
        /* A crowd, alone and beside a board and a range. */
        {{.deck = CRD_DECK_SHORT,
          .hero = "KsKh",
          .dead = LOW_CARDS "9s9h9d9cTsThTdTcJsJhJd",
          .seats = 4},
         "anyone holds {AA}",
         "not anyone holds {AQs,QQ}",
         NULL},
        {{.deck = CRD_DECK_SHORT,
          .street = CRD_FLOP,
          .hero = "KsKh",
          .board = "JsJh",
          .dead = LOW_CARDS "9s9h9d9cTsThTdTcJdJc",
          .ranges = {NULL, "AQs"},
          .seats = 5},
         "anyone holds {AA,AK}",
         "has A",
         NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = scenario_from(cases[i].text);
        const CrdEventQuestion question =
            ask_of(&scenario, cases[i].event, cases[i].given, cases[i].keys);
        g_assert_true(check(&question, 0));
    }
}

/* Tests of the board and of a seat by turns, more than a set of facts can hold. */
static void test_many_facts(void)
{
    g_autoptr(GString) event = g_string_new("you tie");
    for (int type = 0; type < 60; type++)
        g_string_append_printf(event, " or opponent holds {%s} and has %c",
                               crd_type_name(type).text, crd_rank_letter(type % 7));
    g_auto(CrdScenario) scenario =
        SCENARIO(.hero = "AsKh", .board = "Qh7c2d9s", .ranges = {NULL, "TT+,AT+,K5s+"});
    const CrdEventQuestion question = ask_of(&scenario, event->str, "brings pair", NULL);
    g_assert_true(check(&question, 0));
}

static void test_known_figures(void)
{
    static const struct {
        ScenarioText text;
        const char *event;
        const char *given;
        double both;
        double passing;
    } cases[] = {
        /* The standard table of five-card hands. */
        {{0}, "hand = two-pair", NULL, 123552, 2598960},
        /* C(52,5) − C(48,5) have an ace, and 4 × C(48,4) have only one. */
        {{0}, "aces >= 2", "has A", 886656 - 778320, 886656},
        /* 18,304 flops are unpaired, and 9 of their 49 turns pair them. Any of 48 rivers follows.
         */
        {{0},
         "brings pair on turn",
         "unpaired on flop and hearts >= 0 on river",
         18304 * 9 * 48,
         18304 * 49 * 48},
        /* Published in the tests of github.com/zekyll/OMPEval. */
        {{.ranges = {"AA", "KK"}}, "you win", NULL, 50371344, 61642944},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = scenario_from(cases[i].text);
        const CrdEventQuestion question = ask_of(&scenario, cases[i].event, cases[i].given, NULL);
        g_autoptr(CrdEventCounts) counts = crd_count_events(&question, &exactly);
        g_assert_cmpfloat((double)crd_event_counts_in(counts, (CrdEventCell){{0, 0}, true, true}),
                          ==, cases[i].both);
        g_assert_cmpfloat(
            (double)crd_event_counts_in(counts, (CrdEventCell){{0, 0}, true, CRD_EITHER}), ==,
            cases[i].passing);
    }
}

/* One of nine opponents has the aces in 9 × 6 of C(50,2) ways. Two have them in 36 × 6 of C(50,2) ×
 * C(48,2). */
static void test_kings_into_aces(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.hero = "KsKh", .seats = 10);
    const CrdEventQuestion question = ask_of(&scenario, "anyone holds {AA}", NULL, NULL);
    g_autoptr(CrdEventCounts) counts =
        crd_count_events(&question, &(CrdCounting){.precision = CRD_DEFAULT_PRECISION});
    CrdSum others = 1;
    for (int left = 46; left > 32; left -= 2)
        others *= crd_binomial(left, 2);
    g_assert_cmpint(counts->provenance.kind, ==, CRD_COUNT_WHOLE);
    g_assert_true(crd_event_counts_in(counts, CRD_EVERY_DEAL) == others * 1225 * 1128);
    g_assert_true(crd_event_counts_in(counts, (CrdEventCell){{0, 0}, true, true}) ==
                  others * (9 * 6 * 1128 - 36 * 6));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/events/plain/board", NULL, test_seeded);
    g_test_add_data_func("/events/plain/seats", "", test_seeded);
    g_test_add_func("/events/plain/written", test_written);
    g_test_add_func("/events/plain/many-facts", test_many_facts);
    g_test_add_func("/events/known-figures", test_known_figures);
    g_test_add_func("/events/kings-into-aces", test_kings_into_aces);
    return g_test_run();
}
