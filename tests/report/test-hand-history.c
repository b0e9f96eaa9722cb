/* Hand histories. The pots and bets were worked out by hand from the texts. */
#include "checks.h"
#include "core/pot-odds.h"
#include "hand-texts.h"
#include "notation/card-text.h"
#include "notation/hand-history.h"
#include "notation/hand-scenario.h"
#include "notation/scenario-json.h"
#include "storage/scenario-file.h"
#include "words/hand-words.h"

static const char three_way[] = THREE_WAY_HAND("900001");

static CrdHandHistory *history_of(const char *text, GError **error)
{
    CrdTextFile file = {.name = (char *)"hands", .text = g_strdup(text)};
    return crd_hand_history_new(&file, error);
}

static CrdPlayedHand hand_of(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdHandHistory) history = history_of(text, &error);
    g_assert_no_error(error);
    CrdPlayedHand hand;
    g_assert_true(crd_hand_history_get(history, 0, &hand, NULL));
    return hand;
}

static char *changed(const char *text, const char *from, const char *to)
{
    GString *copy = g_string_new(text);
    g_assert_cmpuint(g_string_replace(copy, from, to, 0), >, 0);
    return g_string_free(copy, FALSE);
}

static void assert_scenario(const CrdScenario *scenario, const char *expected)
{
    g_autoptr(GString) found = g_string_new(NULL);
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        g_autofree char *cards = crd_write_cards(scenario->players[seat].cards);
        g_string_append_printf(found, "%s=%s, ", scenario->players[seat].name, cards);
    }
    g_string_append(found, "board ");
    for (int slot = 0; slot < crd_count_bits(scenario->board.cards); slot++)
        g_string_append(found, crd_card_name(scenario->board.order[slot]).text);
    g_autofree char *dead = crd_write_cards(scenario->dead);
    g_string_append_printf(found, "/%d, dead %s, %g+%g", scenario->street, dead, scenario->pot,
                           scenario->bet);
    g_assert_cmpstr(found->str, ==, expected);
    g_assert_true(crd_scenario_check(scenario, NULL));
}

static void assert_moment(const char *text, CrdHandMoment moment, const char *expected)
{
    const CrdPlayedHand hand = hand_of(text);
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    crd_hand_lay_out(&hand, moment, &(CrdHandNotes){0}, &scenario);
    assert_scenario(&scenario, expected);
}

static void test_streets(void)
{
    assert_moment(three_way, (CrdHandMoment){.round = CRD_PREFLOP},
                  "Me=QdQc, Ann=AhTh, 777=2s, Ann: B=, board /3, dead , 0.5+1");
    assert_moment(three_way, (CrdHandMoment){.round = CRD_FLOP},
                  "Me=QdQc, Ann=AhTh, Ann: B=, board 9h6h3cKs4d/3, dead 2s, 9.5+0");
    assert_moment(three_way, (CrdHandMoment){.round = CRD_TURN},
                  "Me=QdQc, Ann=AhTh, Ann: B=, board 9h6h3cKs4d/4, dead 2s, 27.5+31");
    assert_moment(three_way, (CrdHandMoment){.round = CRD_RIVER},
                  "Me=QdQc, Ann=AhTh, board 9h6h3cKs4d/5, dead 2s, 89.5+0");
    assert_moment(three_way, (CrdHandMoment){CRD_RIVER, .without_shown_cards = true},
                  "Me=QdQc, Ann=, board 9h6h3cKs4d/5, dead , 89.5+0");
}

static void test_folded_hero(void)
{
    g_autofree char *text =
        changed(three_way, "Ann: B: folds\nMe: calls", "Me: folds\nAnn: B: calls");
    assert_moment(text, (CrdHandMoment){.round = CRD_RIVER},
                  "Ann=AhTh, Ann: B=, board 9h6h3cKs4d/5, dead QdQc2s, 89.5+0");
}

/* The flop of the three-way hand, with other betting that puts 20 in for each. Its pot is 9.50. */
static CrdScenario flop_with(const char *betting)
{
    g_autofree char *played = changed(
        three_way,
        "Ann: B: checks\nAnn said, \"Me: folds\"\nMe: bets $6\nAnn: calls $6\nAnn: B: calls $6",
        betting);
    g_autofree char *smaller = changed(played, "$31", "$17");
    g_autofree char *text = changed(smaller, "$89.50", "$103.50");
    const CrdPlayedHand hand = hand_of(text);
    CrdScenario scenario = CRD_SCENARIO_INIT;
    crd_hand_lay_out(&hand, (CrdHandMoment){.round = CRD_FLOP}, &(CrdHandNotes){0}, &scenario);
    return scenario;
}

/* Whoever calls when, the three end with 9.50 + 3 × 20 in the pot. */
static void test_prices(void)
{
    static const struct {
        const char *betting;
        double call;
        double risked; /* by the last bettor, */
        double to_win; /* for this */
    } cases[] = {
        {"Ann: B: bets $20\nMe: calls $20\nAnn: calls $20", 20, 20, 9.5},
        {"Ann: B: checks\nMe: checks\nAnn: bets $20\nAnn: B: calls $20\nMe: calls $20", 20, 20,
         9.5},
        {"Ann: B: checks\nMe: bets $6\nAnn: raises $14 to $20\nAnn: B: calls $20\nMe: calls $14",
         14, 20, 15.5},
        {"Ann: B: checks\nMe: bets $6\nAnn: calls $6\nAnn: B: raises $14 to $20\nMe: calls "
         "$14\nAnn: calls $14",
         14, 20, 21.5},
        {"Ann: B: bets $2\nMe: raises $4 to $6\nAnn: calls $6\nAnn: B: raises $14 to $20\nMe: "
         "calls $14\nAnn: calls $14",
         14, 18, 23.5},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = flop_with(cases[i].betting);
        const CrdStakes stakes = crd_stakes_of(&scenario, 3);
        g_assert_cmpfloat(stakes.bet, ==, cases[i].call);
        g_assert_cmpfloat(stakes.pot, ==, cases[i].to_win);
        g_assert_cmpfloat(crd_pot_after_bet(stakes), ==, cases[i].to_win + cases[i].risked);
        g_assert_cmpfloat(crd_pot_after_calls(stakes), ==, 69.5);

        g_autoptr(JsonNode) json = crd_scenario_to_stored_json(&scenario);
        g_auto(CrdScenario) read = CRD_SCENARIO_INIT;
        g_assert_true(crd_scenario_from_stored_json(json, &read, NULL));
        g_assert_true(crd_scenario_equal(&read, &scenario));
        crd_scenario_set_stakes(&read, 100, 50);
        g_assert_cmpfloat(crd_pot_after_calls(crd_stakes_of(&read, 3)), ==, 250);
    }
}

static double pot_after_calls(int round)
{
    const CrdPlayedHand hand = hand_of(three_way);
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    crd_hand_lay_out(&hand, (CrdHandMoment){.round = round}, &(CrdHandNotes){0}, &scenario);
    return crd_pot_after_calls(crd_stakes_of(&scenario, scenario.n_seats));
}

/* The small blind has half of its call in already, and one seat folds the turn before the hero. */
static void test_others(void)
{
    g_assert_cmpfloat(pot_after_calls(CRD_PREFLOP), ==, 4 * 1);
    g_assert_cmpfloat(pot_after_calls(CRD_TURN), ==, 27.5 + 2 * 31);
}

/* On the turn the third seat folds before the hero calls, so it has no part in that decision. */
static void test_decision(void)
{
    const CrdPlayedHand hand = hand_of(three_way);
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    crd_hand_lay_out(&hand, (CrdHandMoment){CRD_TURN, .at_decision = true}, &(CrdHandNotes){0},
                     &scenario);
    g_assert_cmpint(scenario.n_seats, ==, 3);
    g_assert_cmphex(crd_scenario_live_seats(&scenario), ==, 0x3);
    g_assert_cmpfloat(crd_pot_after_calls(crd_stakes_of(&scenario, 2)), ==, 27.5 + 2 * 31);
    crd_hand_lay_out(&hand, (CrdHandMoment){CRD_FLOP, .at_decision = true}, &(CrdHandNotes){0},
                     &scenario);
    g_assert_cmphex(crd_scenario_live_seats(&scenario), ==, 0x7);
}

/* Of the bet of 2,000, the hero can call and win only 1,200. */
static void test_short_deck(void)
{
    g_assert_cmpint(hand_of(SHORT_DECK_HAND).deck, ==, CRD_DECK_SHORT);
    assert_moment(SHORT_DECK_HAND, (CrdHandMoment){.round = CRD_FLOP},
                  "Hero=AsKs, 5fe1a0=7h7c, board Ad7d9c6sJh/3, dead , 800+1200");
    g_autofree char *unsaid =
        changed(SHORT_DECK_HAND, "Uncalled bet ($800) returned to 5fe1a0\n", "");
    assert_moment(unsaid, (CrdHandMoment){.round = CRD_TURN},
                  "Hero=AsKs, 5fe1a0=7h7c, board Ad7d9c6sJh/4, dead , 3200+0");
    g_autofree char *stars = changed(SHORT_DECK_HAND, "Poker Hand #SD4100: ShortDeck",
                                     "PokerStars Hand #4100:  6+ Hold'em");
    g_assert_cmpint(hand_of(stars).deck, ==, CRD_DECK_SHORT);
    g_autofree char *tournament =
        changed(three_way, "  Hold'em", " Tournament #5, Omaha Fans $6+$1 Hold'em");
    g_assert_cmpint(hand_of(tournament).deck, ==, CRD_DECK_FULL);
}

static void test_wrong_total(void)
{
    g_autofree char *text = changed(three_way, "pot $89.50", "pot $90");
    g_assert_cmpint(hand_of(text).doubtful_line, ==, 34);
    assert_moment(text, (CrdHandMoment){.round = CRD_RIVER},
                  "Me=QdQc, Ann=AhTh, board 9h6h3cKs4d/5, dead 2s, 0+0");
}

static void test_words(void)
{
    const CrdPlayedHand hand = hand_of(three_way);
    g_autofree char *turn = crd_tell_round(&hand, CRD_TURN);
    g_assert_cmpstr(turn, ==,
                    "Pot $27.50 · Ann: B checks · Me checks · Ann bets $31, all in · "
                    "Ann: B folds · Me calls $31");
    g_autofree char *description = crd_describe_hand(&hand);
    g_assert_cmpstr(description, ==, "2024-03-09 21:15 · $0.50/$1.00 USD · Pot $89.50");
    g_autofree char *old = changed(three_way, "09 21:15", "09 - 21:15");
    g_assert_cmpstr(hand_of(old).date, ==, "2024-03-09 21:15");
}

static void assert_refused(const char *text, const char *cause)
{
    g_assert_true(crd_is_hand_history(text));
    g_autoptr(GError) error = NULL;
    g_assert_null(history_of(text, &error));
    assert_contains(error->message, cause);
}

static void test_faults(void)
{
    static const char *const faults[][3] = {
        {"Hold'em No", "7 Card Stud", "line 1: This hand is Stud"},
        {"Hold'em No", "Triple Draw 2-7 Lowball", "Triple Draw"},
        {"Hold'em No Limit (", "HORSE (Hold'em Limit, ", "HORSE"},
        {"Hold'em No", "6+ Hold'em No", "line 14: 2s is not in the short deck"},
        {"PokerStars Hand", "Ignition Hand", "from Ignition"},
        {"PokerStars Hand", "Full Tilt Poker Game", "from Full Tilt"},
        {"\nSeat ", "\nPlatz ", "in German"},
        {"PokerStars Hand #", "Mano n.º de PokerStars ", "in another language"},
        {"[Ah Th]", "[Ah 9h]", "line 36: 9h is dealt twice"},
        {"[Ah Th]", "[Ah Ah]", "line 36: Ah is dealt twice"},
        {"[Ah Th]", "[Ah Th Jh]", "line 36: Ann has more than two"},
        {"[Ah Th]", "[Ah T", "line 36: The cards cannot"},
        {"3c] [Ks]", "3d] [Ks]", "line 22: The board is not"},
        {"*** TURN ***", "*** RIVER ***", "line 22: The streets are out of order"},
        {"Me: checks", "777: checks", "line 24: 777 has folded"},
        {"Me: checks", "Stranger: checks", "line 24: This player has no seat"},
        {"bets $6", "bets $999999999999", "line 19: The amount"},
        {"Me: calls $31", "Me: folds", "fewer than two"},
        {"Seat 2: 777", "Seat 2: Ann", "line 4: Ann has two seats"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *text = changed(three_way, faults[i][0], faults[i][1]);
        assert_refused(text, faults[i][2]);
    }
    g_autofree char *cut = g_strndup(three_way, strstr(three_way, "*** TURN") - three_way);
    assert_refused(cut, "line 21: The hand breaks off");
    assert_refused("***** Hand History for Game 123 *****\n", "partypoker");
    assert_refused("#Game No : 123\n***** 888poker Hand History for Game 123 *****\n", "888poker");
    assert_refused("Winamax Poker - CashGame - HandId: #1-2-3 - Holdem\n", "Winamax");
    assert_refused("<?xml version=\"1.0\"?>\n<session sessioncode=\"1\">\n", "iPoker");
    assert_refused("Game started at: 2024/3/9 1:2:3\n", "WPN");
    g_assert_false(crd_is_hand_history("Example hand #1\nAA,KK\n"));
}

static void test_many_hands(void)
{
    g_autoptr(CrdHandHistory) history = history_of(
        OMAHA_HEADING "*** FLOP *** [2c 3" THREE_WAY_HAND("900001") SHORT_DECK_HAND, NULL);
    g_assert_cmpuint(crd_hand_history_length(history), ==, 3);
    g_assert_cmpuint(crd_hand_history_count_refused(history), ==, 1);
    g_assert_cmpuint(crd_hand_history_first_readable(history), ==, 1);
    guint index = 0;
    g_assert_true(crd_hand_history_find(history, "SD4100", &index, NULL) && index == 2);
    g_assert_true(crd_hand_history_find(history, "2", &index, NULL) && index == 1);
    g_assert_false(crd_hand_history_find(history, "4", &index, NULL));
}

/* Windows-1252 with its line ends, under flags that override it. */
static void test_flags(void)
{
    g_autofree char *named = changed(three_way, "Me", "M\xe9");
    g_autofree char *euros = changed(named, "$", "\x80");
    g_autofree char *text = changed(euros, "\n", "\r\n");
    g_autofree char *path = scratch_path("hands.txt");
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    g_auto(CrdScenarioFlags) flags = {.history.file = g_strsplit(path, "\n", 1)};
    g_auto(CrdScenarioFile) file = crd_scenario_file_blank(CRD_PAGE_HITS);
    g_assert_true(crd_scenario_file_apply_flags(&file, &flags, NULL, NULL));
    assert_scenario(&file.scenario, "Mé=QdQc, Ann=AhTh, board 9h6h3cKs4d/5, dead 2s, 89.5+0");

    flags.street = g_strsplit("turn", " ", 1);
    flags.ranges = g_strsplit("KK+", " ", 1);
    g_assert_true(crd_scenario_file_apply_flags(&file, &flags, NULL, NULL));
    assert_scenario(&file.scenario, "Mé=QdQc, Ann=, Ann: B=, board 9h6h3cKs4d/4, dead 2s, 27.5+31");
    g_assert_cmpstr(file.scenario.players[CRD_OPPONENT].range->text, ==, "KK+");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hand-history/streets", test_streets);
    g_test_add_func("/hand-history/folded-hero", test_folded_hero);
    g_test_add_func("/hand-history/prices", test_prices);
    g_test_add_func("/hand-history/others", test_others);
    g_test_add_func("/hand-history/decision", test_decision);
    g_test_add_func("/hand-history/short-deck", test_short_deck);
    g_test_add_func("/hand-history/wrong-total", test_wrong_total);
    g_test_add_func("/hand-history/words", test_words);
    g_test_add_func("/hand-history/faults", test_faults);
    g_test_add_func("/hand-history/many-hands", test_many_hands);
    g_test_add_func("/hand-history/flags", test_flags);
    return g_test_run();
}
