#include "checks.h"
#include "core/event-check.h"
#include "notation/card-set-text.h"
#include "notation/event-text.h"
#include "notation/event-writer.h"
#include "notation/filter-text.h"
#include "notation/key-text.h"
#include "plain-count.h"
#include "scenarios.h"

static CrdFilter *event_from(const char *text, const CrdScenario *scenario)
{
    CrdFilter *event = NULL;
    g_autoptr(GError) error = NULL;
    crd_read_event(text, scenario, &event, &error);
    g_assert_no_error(error);
    return event;
}

static char *rewritten(const char *text)
{
    g_autoptr(CrdFilter) event = event_from(text, &(CrdScenario)CRD_SCENARIO_INIT);
    return crd_write_test(event ? event->root : NULL, CRD_DECK_FULL);
}

static void test_spellings(void)
{
    static const char *const cases[][2] = {
        {" ", ""},
        {"You MAKES set", "you make set"},
        {"opponent make a set or better on the flop", "opponent makes set+ on flop"},
        {"seat3 win or seat 10 ties or seat 1 loses", "seat 3 wins or seat 10 ties or you lose"},
        {"you make flush draw", "you make flush-draw"},
        {"you make top-pair:good-kicker+", "you make top-pair:good-kicker+"},
        {"anyone show flush+", "anyone shows flush+"},
        {"you hold {KK, AA, QQ} on flop", "you hold {QQ+}"},
        {"(paired and not flushy on turn) on flop", "paired on flop and not flushy on turn"},
        {"not (has A or has K) on flop", "not (has A on flop or has K on flop)"},
        {"not brings {♥} on turn", "not brings {hearts} on turn"},
        {"count {A, K} > 1", "count {A K} >= 2"},
        {"count {6-2} = 1", "count {2-6} = 1"},
        {"count {10+} != 2", "count {broadway} != 2"},
        {"count {hearts diamonds As} < 2", "count {red As} <= 1"},
        {"count {J Q K} = 0", "count {faces} = 0"},
        {"count {A} = 2", "aces = 2"},
        {"Q-high or ten-high or 10-high", "high = Q or high = T or high = T"},
        {"38k on flop and 10-9-2 and KK3", "K83 on flop and T92 and KK3"},
        {"low < 5 and hand > trips", "low <= 4 and hand >= straight"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *once = rewritten(cases[i][0]);
        g_autofree char *twice = rewritten(once);
        g_assert_cmpstr(once, ==, cases[i][1]);
        g_assert_cmpstr(twice, ==, once);
    }
}

static void check_written_filter(const CrdScenario *scenario, GRand *random)
{
    g_autofree char *text =
        crd_write_test(scenario->filter ? scenario->filter->root : NULL, scenario->deck);
    g_auto(CrdScenario) again = crd_scenario_copy(scenario);
    g_assert_true(crd_read_filter(text, &again, NULL));
    const PlainHistograms before = plain_histograms(scenario);
    const PlainHistograms after = plain_histograms(&again);
    g_assert_cmpmem(&before, sizeof before, &after, sizeof after);
}

static void test_written_filters(void)
{
    for_random_scenarios(16, 150, 1000, check_written_filter);
}

static void test_written_sets(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    for (int i = 0; i < 500; i++) {
        const CrdCardSet ranks = random_subset(random, CRD_ALL_RANKS, i % CRD_N_RANKS);
        const CrdCardSet cards = ranks * CRD_ALL_TWOS | random_cards(random, CRD_DECK_FULL, 1) |
                                 (i % 3 == 0 ? crd_cards_of_suit(i % CRD_N_SUITS) : 0) |
                                 (i % 5 == 0 ? crd_cards_of_suit(CRD_HEARTS) : 0);
        g_autofree char *set = crd_write_card_set(cards);
        g_autofree char *text = g_strconcat("brings ", set, NULL);
        g_autoptr(CrdFilter) event = event_from(text, &(CrdScenario)CRD_SCENARIO_INIT);
        g_assert_cmphex(event->root->cards, ==, cards);
    }
}

static void test_details_or_better(void)
{
    static const struct {
        const char *hand;
        bool holds;
    } cases[] = {{"Ks9c", false}, {"KsTc", true}, {"KsAc", true}, {"AsAc", true}, {"QsQc", false}};
    const CrdScenario scenario = CRD_SCENARIO_OF(CRD_DECK_FULL, CRD_FLOP);
    g_autoptr(CrdFilter) event = event_from("you make top-pair:good-kicker+", &scenario);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const CrdDeal deal = {{cards_from(cases[i].hand)}, {[CRD_FLOP] = cards_from("Kh7d2c")}};
        g_assert_cmpint(crd_test_holds(event->root, &scenario, &deal), ==, cases[i].holds);
    }
}

static void test_faults(void)
{
    static const FaultCase cases[] = {
        {"you make flsh", 9, "flsh", "Did you mean “flush”?"},
        {"oponent wins", 0, "oponent", "Did you mean “opponent”?"},
        {"you mkae set", 4, "mkae", "Did you mean “make”?"},
        {"you make one-pair", 9, "one-pair", "“show one-pair”"},
        {"you show set", 9, "set", "“make set”"},
        {"you make gutshot+", 9, "gutshot+", "takes no +"},
        {"you make flush:nut", 15, "nut", "best, lower"},
        {"you make set:top", 12, ":", "no details"},
        {"you hold AA", 9, "AA", "in braces"},
        {"you hold {AA", 9, "{", "never closed"},
        {"you hold {}", 10, "}", "in braces"},
        {"you hold {AA,KZ}", 13, "KZ", "not a hand"},
        {"you hold {AA:0.5}", 10, "AA:0.5", "no weights"},
        {"count {AKs} = 1", 7, "AKs", "a rank"},
        {"count {braodway} = 1", 7, "braodway", "Did you mean “broadway”?"},
        {"count {A} = 6", 12, "6", "0 to 5"},
        {"brings ace", 7, "ace", "cards in braces"},
        {"paired on preflop", 10, "preflop", "“flop”, “turn” or “river”"},
        {"AAAAA", 0, "AAAAA", "four of one rank"},
        {"seat 11 wins", 0, "seat 11", "no seat 11"},
        {"wet", 0, "wet", "“straighty or flushy”, “straighty and flushy” or “suit >= 2”"},
        {"straight", 0, "straight", "“straighty”, “straight = 5”, “you make straight”"},
        {"I win", 0, "I", "“you”"},
        {"they win", 0, "they", "“opponent” or “anyone”"},
        {"you flop a set", 4, "flop", "“make set on flop”"},
        {"you win given paired", 8, "given", "--given"},
        {"you win | paired", 8, "|", "“or”, or a condition"},
        {"you win & paired", 8, "&", "“and”"},
        {"AKs", 0, "AKs", "“you hold {AKs}”"},
        /* These depend on the table and the street. */
        {"paired and seat 5 wins", 11, "seat 5 wins", "no seat 5"},
        {"seat 3 loses", 0, "seat 3 loses", "has folded"},
        {"has A or brings pair on flop", 9, "brings pair on flop", "all at once"},
    };
    CrdScenario scenario = CRD_SCENARIO_INIT;
    scenario.players[scenario.n_seats++].folded = true;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CrdFilter) event = NULL;
        g_autoptr(GError) error = NULL;
        g_assert_false(crd_read_event(cases[i].text, &scenario, &event, &error) &&
                       crd_event_check(event, &scenario, &error));
        assert_fault(error, &cases[i]);
    }
}

/* Whatever a hint offers as a whole test must read. */
static void test_hints_read(void)
{
    static const char *const tried[] = {
        "connected", "disconnected", "wet",  "dry",  "flush",   "straight", "set",   "pair",
        "suited",    "offsuit",      "draw", "boat", "nuts",    "overcard", "low",   "high",
        "broadway",  "ace",          "aces", "flop", "preflop", "runner",   "blank", "trips",
        "two-pair",  "gutshot",      "AK",   "K83r", "Ks8h3d",  "wins",     "hits"};
    for (size_t i = 0; i < G_N_ELEMENTS(tried); i++) {
        CrdFilter *none = NULL;
        g_autoptr(GError) error = NULL;
        g_assert_false(crd_read_event(tried[i], &(CrdScenario)CRD_SCENARIO_INIT, &none, &error));
        g_auto(GStrv) quoted = g_regex_split_simple("“|”", error->message, 0, 0);
        g_assert_cmpuint(g_strv_length(quoted), >=, 5);
        for (guint part = 3; part < g_strv_length(quoted); part += 2)
            g_free(rewritten(quoted[part]));
    }
}

static void test_filter_faults(void)
{
    static const FaultCase cases[] = {
        {"paired and you win", 11, "you", "“ask”"},
        {"villain", 0, "villain", "Ask page"},
        {"flush", 0, "flush", "“flushy” or “hand = flush”?"},
        {"has A and flushy on turn", 10, "flushy on turn", "looks at the turn"},
        {"brings pair", 0, "brings pair", "all at once"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        CrdScenario flop = CRD_SCENARIO_OF(CRD_DECK_FULL, CRD_FLOP);
        g_autoptr(GError) error = NULL;
        g_assert_false(crd_read_filter(cases[i].text, &flop, &error));
        assert_fault(error, &cases[i]);
    }
    g_auto(CrdScenario) scenario = SCENARIO(.filter = "flushy on river");
    scenario.street = CRD_TURN;
    g_assert_false(crd_scenario_check(&scenario, NULL));
}

static int count_held(const CrdFilter *event)
{
    int count = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        count += event->root->combos->has[combo];
    return count;
}

static void test_change_of_deck(void)
{
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    crd_scenario_take_event(&scenario, event_from("you hold {Ax}", &scenario));
    crd_scenario_take_given(&scenario, event_from("opponent holds {AA,2s2h}", &scenario));
    scenario.deck = CRD_DECK_SHORT;
    crd_reread_events(&scenario);
    g_assert_cmpint(count_held(scenario.event), ==, 128); /* 8 ranks × 16 */
    g_assert_cmpint(count_held(scenario.given), ==, 6);
    scenario.deck = CRD_DECK_FULL;
    crd_reread_events(&scenario);
    g_assert_cmpint(count_held(scenario.event), ==, 192);
}

static void test_keys(void)
{
    static const char *const cases[][2] = {
        {"", ""},
        {"Pairing, hand", "pairing,hand"},
        {"count {K, A},hearts", "count {A K},hearts"},
        {"seat 3.result,seat1.type", "seat3.result,you.type"},
        {"opponent.made,you.category", "opponent.made,you.category"},
    };
    CrdKeyList keys = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_true(crd_read_keys(cases[i][0], &keys, NULL));
        g_autofree char *text = crd_write_keys(&keys);
        g_assert_cmpstr(text, ==, cases[i][1]);
    }
    g_assert_cmpstr(crd_key_value_name(&keys.keys[0], CRD_MADE_TOP_PAIR), ==, "top-pair");
    g_assert_cmpstr(crd_key_value_name(&keys.keys[1], CRD_CATEGORY_TRIPS), ==, "trips");

    static const FaultCase faults[] = {
        {"anyone.made", 0, "anyone", "several seats"},
        {"you.catgory", 4, "catgory", "Did you mean “category”?"},
        {"made", 0, "made", "“you.made”"},
        {"suit,high,low", 10, "low", "at most two"},
        {"hearts,count {h}", 7, "count {h}", "twice"},
        {"suit,", 5, "", "ends too soon"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(crd_read_keys(faults[i].text, &keys, &error));
        assert_fault(error, &faults[i]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/event-text/spellings", test_spellings);
    g_test_add_func("/event-text/written-filters", test_written_filters);
    g_test_add_func("/event-text/written-sets", test_written_sets);
    g_test_add_func("/event-text/details-or-better", test_details_or_better);
    g_test_add_func("/event-text/faults", test_faults);
    g_test_add_func("/event-text/hints-read", test_hints_read);
    g_test_add_func("/event-text/filter-faults", test_filter_faults);
    g_test_add_func("/event-text/change-of-deck", test_change_of_deck);
    g_test_add_func("/event-text/keys", test_keys);
    return g_test_run();
}
