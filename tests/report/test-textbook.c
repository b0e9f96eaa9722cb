/* Workings as a textbook writes them. */
#include "checks.h"
#include "explain/working-text.h"
#include "notation/calculator.h"
#include "notation/key-text.h"
#include "pages/ask/ask-options.h"
#include "reports.h"

enum { N_DRAWS = 150, N_BOARDS = 90 };

static CrdReport *ask(ScenarioText text)
{
    const CrdView view = crd_view_default(CRD_PAGE_ASK);
    g_auto(CrdScenario) scenario = scenario_from(text);
    return crd_report_new(&scenario, &view, NULL);
}

static void assert_route(const CrdWorking *working, guint index, const char *expected)
{
    g_assert_cmpuint(index, <, working->derivations->len);
    g_autofree char *expression = crd_derivation_expression(crd_working_route(working, index));
    g_assert_cmpstr(expression, ==, expected);
}

static void test_formulas(void)
{
    static const struct {
        ScenarioText text;
        const char *formula;
    } cases[] = {
        {{.event = "has A"}, "C(52,5) - C(48,5)"},
        {{.event = "hearts = 2"}, "C(13,2)*C(39,3)"},
        {{.event = "hearts >= 4"}, "C(13,4)*C(39,1) + C(13,5)"},
        {{.event = "spades = 3 on flop", .hero = "AsKs"}, "C(11,3)"},
        {{.event = "you make flush on flop", .hero = "AsKs"}, "C(11,3) - C(3,3)"},
        {{.event = "hearts >= 3", .hero = "AhKh", .board = "Qh7h2c"}, "C(47,2) - C(38,2)"},
        {{.event = "has A and has K"}, "C(52,5) - 2*C(48,5) + C(44,5)"},
        {{.event = "hearts = 2 on flop and brings {hearts} on turn"}, "C(13,2)*C(39,1)*C(11,1)"},
        {{.event = "you hold {22+}"}, "13*C(4,2)"},
        {{.event = "you hold {KK} and opponent holds {AA}"}, "C(4,2)*C(4,2)"},
        {{.event = "hand = full-house", .draw = 5}, "13*C(4,3)*12*C(4,2)"},
        {{.event = "hand = straight", .deck = CRD_DECK_SHORT}, "6*(4^5 - 4)"},
        {{.event = "rainbow", .draw = 4}, "13^4"},
        {{.event = "hearts = 4", .draw = 13}, "C(13,4)*C(39,9)"},
        {{.event = "suit-pattern = 4-3-3-3", .draw = 13}, "4*C(13,3)^3*C(13,4)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CrdReport) report = ask(cases[i].text);
        g_autofree char *expression =
            crd_derivation_expression(crd_working_route(report->working, 0));
        g_assert_cmpstr(expression, ==, cases[i].formula);
    }
}

static void test_other_routes(void)
{
    g_autoptr(CrdReport) ace = ask((ScenarioText){.event = "has A", .draw = 2});
    assert_route(ace->working, 1, "C(4,1)*C(48,1) + C(4,2)");
    g_autoptr(CrdReport) either = ask((ScenarioText){.event = "has A or hearts = 1", .draw = 1});
    assert_route(either->working, 1, "C(13,1) + C(4,1) - C(1,1)");
}

/* Two seats can hold aces at once, and four ace-king: 16 combos leave 9, then 4, then 1. */
static void test_crowd(void)
{
    g_autoptr(CrdReport) aces =
        ask((ScenarioText){.hero = "KsKh", .seats = 9, .event = "anyone holds {AA}"});
    assert_route(aces->working, 0, "8*(6/C(50,2)) - C(8,2)*(6/C(50,2))*(1/C(48,2))");
    g_assert_cmpfloat_with_epsilon(crd_route_value(crd_working_route(aces->working, 0)),
                                   2249.0 / 57575, 1e-15);
    g_autofree char *text = crd_working_to_text(aces->working);
    assert_contains(text, "≈ 0.039062 3.91%");
    g_autofree char *latex = crd_working_to_latex(aces->working);
    assert_contains(latex, "8 \\times \\frac{6}{\\binom{50}{2}}");

    static const struct {
        ScenarioText text;
        guint n_terms; /* 0 where the chances do not multiply */
    } cases[] = {
        {{.hero = "QsQh", .seats = 10, .event = "anyone holds {AK}"}, 4},
        {{.hero = "QsQh", .seats = 4, .event = "anyone holds {AK}"}, 3},
        {{.hero = "AsKh", .seats = 9, .event = "anyone holds {AA}"}, 1},
        {{.seats = 6, .event = "anyone holds {AKs}", .deck = CRD_DECK_SHORT}, 4},
        {{.seats = 6, .event = "anyone holds {AA}", .board = "Kd8c3h", .folded = 1 << 2}, 2},
        {{.hero = "QsQh", .seats = 9, .event = "anyone holds {KK+}"}, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CrdReport) report = ask(cases[i].text);
        const CrdDerivation *route = crd_working_route(report->working, 0);
        g_assert_cmpuint(route->whole == 1 ? route->terms->len : 0, ==, cases[i].n_terms);
        g_assert_cmpfloat_with_epsilon(crd_route_value(route) / route->enumerated, 1, 1e-12);
    }
}

static void test_quotient(void)
{
    g_autoptr(CrdReport) report =
        ask((ScenarioText){.event = "aces = 2", .given = "has A", .draw = 2});
    assert_route(report->working, 0, "C(4,2)");
    assert_route(report->working, 1, "C(52,2) - C(48,2)");
    g_autofree char *text = crd_working_to_text(report->working);
    assert_contains(text, "= 1 / 33");
    assert_contains(text, "≈ 3.03%");
    assert_contains(text, "C(4,2): 2 of the aces");
    g_autoptr(CrdReport) quarter = ask((ScenarioText){.event = "hearts = 1", .draw = 1});
    g_autofree char *exact = crd_working_to_text(quarter->working);
    assert_contains(exact, "= 25.00%");
}

static void test_equal_events(void)
{
    static const char *const groups[][4] = {
        {"has A", "not aces = 0", "high = A", "has As or has Ah or has Ad or has Ac"},
        {"flushy", "not suit <= 2", "spades > 2 or hearts > 2 or diamonds > 2 or clubs > 2",
         "flushy and (has A or not has A)"},
        {"has A or has K", "high >= K", "count {A K} > 0", "not (kings = 0 and aces = 0)"},
        {"paired", "hand = one-pair", "pairing < two-pair and not unpaired",
         "paired and suit <= 4"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        g_autoptr(CrdReport) first = ask((ScenarioText){.event = groups[i][0]});
        g_autofree char *expected = crd_working_to_text(first->working);
        for (size_t k = 1; k < G_N_ELEMENTS(groups[i]); k++) {
            g_autoptr(CrdReport) other = ask((ScenarioText){.event = groups[i][k]});
            g_autofree char *text = crd_working_to_text(other->working);
            g_assert_cmpstr(text, ==, expected);
        }
    }
}

/* Returns whether the first route is a formula. */
static bool check_routes(const CrdReport *report)
{
    const CrdWorking *working = report->working;
    for (guint i = 0; working && i < working->derivations->len; i++) {
        const CrdDerivation *route = crd_working_route(working, i);
        g_autofree char *expression = crd_derivation_expression(route);
        g_auto(MP_RAT) value;
        mpq_init(&value);
        g_assert_true(crd_calculate(expression, &value, NULL, NULL));
        g_assert_cmpfloat(mpq_get_d(&value), ==, route->enumerated);
        g_assert_cmpfloat(crd_route_value(route), ==, route->enumerated);
    }
    return working && !crd_working_route(working, 0)->unchecked;
}

static void test_seeded_draws(void)
{
    static const int sizes[] = {1, 2, 3, 5, 7, 13, 26, 40};
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    CrdView view = crd_view_default(CRD_PAGE_ASK);
    int n_formulas = 0;
    for (int i = 0; i < N_DRAWS; i++) {
        const int size = sizes[i % G_N_ELEMENTS(sizes)];
        g_autofree char *event = random_draw_event(random, i % 3, size);
        g_autofree char *given = random_draw_event(random, 0, size);
        g_test_message("--cards %d '%s' --given '%s'", size, event, given);
        g_auto(CrdScenario) scenario =
            SCENARIO(.event = event, .given = i % 2 ? given : NULL, .draw = size);
        scenario.dead = random_subset(random, crd_deck_cards(CRD_DECK_FULL), i % 5);
        view.layout.selected = crd_mark_id("chances", i % 4 == 1 ? "a-or-b" : "a");
        g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
        n_formulas += check_routes(report);
    }
    g_assert_cmpint(n_formulas, >, N_DRAWS / 2);
}

static void test_seeded_boards(void)
{
    static const char *const boards[] = {NULL, "Qh7h2c", "Ks", "9d8d2s6c"};
    static const char *const of_seats[] = {"", " and you make top-pair+", " or you show flush"};
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    int n_formulas = 0;
    for (int i = 0; i < N_BOARDS; i++) {
        g_autofree char *filter = random_street_filter(random, i % 2, CRD_RIVER);
        g_autofree char *event = g_strconcat(filter, of_seats[i % 4 == 1 ? i % 3 : 0], NULL);
        g_test_message("'%s'", event);
        g_autoptr(CrdReport) report = ask((ScenarioText){.event = event,
                                                         .board = boards[i % G_N_ELEMENTS(boards)],
                                                         .hero = i % 8 > 0 ? "AhJh" : NULL});
        n_formulas += check_routes(report);
    }
    g_assert_cmpint(n_formulas, >, N_BOARDS / 3);
}

static void test_tables_with_formulas(void)
{
    CrdView view = crd_view_default(CRD_PAGE_ASK);
    g_assert_true(crd_read_keys("hand", &crd_ask_edit(&view)->keys, NULL));
    g_autoptr(CrdReport) hands = REPORT(&view, .draw = 5);
    g_assert_cmpstr(mark_of(hands, "split", "flush")->hint, ==, "(C(13,5) − 10) × 4");
    g_assert_cmpfloat(mark_of(hands, "split", "flush")->share.part.value, ==, 5108);

    g_assert_true(crd_read_keys("hearts", &crd_ask_edit(&view)->keys, NULL));
    g_autoptr(CrdReport) bridge = REPORT(&view, .draw = 13, .hero = "AhKh", .filter = "paired");
    g_assert_cmpstr(bridge->caption.figure, ==, "3.250");
    assert_contains(bridge->caption.headline, "635,013,559,600 deals");
    g_assert_cmpstr(mark_of(bridge, "split", "12")->hint, ==, "C(13,12) × C(39,1)");
    g_assert_cmpfloat(mark_of(bridge, "split", "12")->share.part.value, ==, 507);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/textbook/formulas", test_formulas);
    g_test_add_func("/textbook/other-routes", test_other_routes);
    g_test_add_func("/textbook/crowd", test_crowd);
    g_test_add_func("/textbook/quotient", test_quotient);
    g_test_add_func("/textbook/equal-events", test_equal_events);
    g_test_add_func("/textbook/seeded-draws", test_seeded_draws);
    g_test_add_func("/textbook/seeded-boards", test_seeded_boards);
    g_test_add_func("/textbook/tables-with-formulas", test_tables_with_formulas);
    return g_test_run();
}
