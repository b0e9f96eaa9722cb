#include "notation/scenario-flags.h"

#include "config.h"
#include "core/event-check.h"
#include "core/pot-odds.h"
#include "notation/card-text.h"
#include "notation/chips-text.h"
#include "notation/event-text.h"
#include "notation/filter-text.h"
#include "notation/range-reader.h"
#include "notation/rule-text.h"
#include "notation/rules-json.h"
#include "notation/scenario-names.h"
#include "notation/text.h"

#include <glib/gi18n.h>

void crd_scenario_flags_add_to(CrdScenarioFlags *flags, GOptionContext *context)
{
    const GOptionArg bytes = G_OPTION_ARG_FILENAME_ARRAY;
    const GOptionEntry entries[] = {
        {"scenario", 0, 0, bytes, &flags->file,
         N_("Start from a scenario file, which the other flags override"), N_("FILE")},
        {"deck", 0, 0, bytes, &flags->deck, N_("52 cards, or the 36 from six to ace"),
         "full|short"},
        {"hero", 0, 0, bytes, &flags->cards[CRD_ROLE_HERO], N_("Your cards, such as AsKh"),
         N_("CARDS")},
        {"board", 0, 0, bytes, &flags->cards[CRD_ROLE_BOARD],
         N_("Cards known to be on the board, in the order dealt"), N_("CARDS")},
        {"dead", 0, 0, bytes, &flags->cards[CRD_ROLE_DEAD], N_("Cards that nobody can be dealt"),
         N_("CARDS")},
        {"street", 0, 0, bytes, &flags->street, N_("Count boards of 3, 4 or 5 cards"),
         "flop|turn|river"},
        {"filter", 0, 0, bytes, &flags->filter,
         N_("Which boards count, such as “flushy and has A”"), N_("TEXT")},
        {"range", 0, 0, bytes, &flags->ranges,
         N_("The opponent’s range. Given up to ten times: each live seat’s, from yours"),
         N_("TEXT|@FILE")},
        {"seats", 0, 0, bytes, &flags->seats,
         N_("At least this many live seats; the added ones hold any two cards"), "N"},
        {"folded", 0, 0, bytes, &flags->folded, N_("One more seat, which folded this range"),
         N_("TEXT|@FILE")},
        {"names", 0, 0, bytes, &flags->names, N_("Names for the live seats, such as BTN,BB"),
         N_("NAMES")},
        {"keep", 0, 0, bytes, &flags->keeps,
         N_("Narrow a seat’s range, as in “opponent makes top-pair+ on flop”; repeatable"),
         N_("EVENT")},
        {"pot", 0, 0, bytes, &flags->pot, N_("For pot odds: the pot before the bet"), N_("CHIPS")},
        {"bet", 0, 0, bytes, &flags->bet, N_("For pot odds: the bet to call"), N_("CHIPS")},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    crd_history_flags_add_to(&flags->history, context);
}

void crd_event_flags_add_to(CrdScenarioFlags *flags, GOptionContext *context)
{
    const GOptionArg bytes = G_OPTION_ARG_FILENAME_ARRAY;
    const GOptionEntry entries[] = {
        {"event", 0, 0, bytes, &flags->event, N_("The event to ask about, such as “you make set+”"),
         N_("EVENT")},
        {"given", 0, 0, bytes, &flags->given, N_("Count only the deals in which this holds"),
         N_("EVENT")},
        {"cards", 0, 0, bytes, &flags->draw,
         N_("Ask about a plain draw of this many cards, with no seats or streets"), "K"},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

bool crd_scenario_flags_are_empty(const CrdScenarioFlags *flags)
{
    for (int role = 0; role < CRD_N_ROLES; role++) {
        if (flags->cards[role])
            return false;
    }
    return !flags->file && !flags->history.file && !flags->history.hand && !flags->deck &&
           !flags->street && !flags->filter && !flags->ranges && !flags->seats && !flags->folded &&
           !flags->names && !flags->keeps && !flags->pot && !flags->bet && !flags->event &&
           !flags->given && !flags->draw && crd_question_flags_are_empty(&flags->question);
}

void crd_scenario_flags_clear(CrdScenarioFlags *flags)
{
    for (int role = 0; role < CRD_N_ROLES; role++)
        g_strfreev(flags->cards[role]);
    g_strfreev(flags->file);
    crd_history_flags_clear(&flags->history);
    g_strfreev(flags->deck);
    g_strfreev(flags->street);
    g_strfreev(flags->filter);
    g_strfreev(flags->ranges);
    g_strfreev(flags->seats);
    g_strfreev(flags->folded);
    g_strfreev(flags->names);
    g_strfreev(flags->keeps);
    g_strfreev(flags->pot);
    g_strfreev(flags->bet);
    g_strfreev(flags->event);
    g_strfreev(flags->given);
    g_strfreev(flags->draw);
    crd_question_flags_clear(&flags->question);
    g_clear_pointer(&flags->notices, g_ptr_array_unref);
    *flags = (CrdScenarioFlags){0};
}

/* A card does not leave its role in silence, since that would change two parts for one flag. */
static bool check_kept_cards(const CrdScenario *kept, bool is_of_history, const char *text,
                             CrdRole role, GError **error)
{
    CrdScenario named = CRD_SCENARIO_INIT;
    crd_read_cards(text, role, &named, NULL);
    for (int other = 0; other < CRD_N_ROLES; other++) {
        CrdCardSet moved = crd_scenario_cards(&named, role) & crd_scenario_cards(kept, other);
        if (!moved)
            continue;
        const CrdName card = crd_card_name(crd_cards_pop(&moved));
        if (is_of_history && other < CRD_ROLE_BOARD)
            return crd_fail(error, _("In the hand history, %s holds %s"), kept->players[other].name,
                            card.text);
        if (is_of_history)
            return crd_fail(error, _("The hand history has %s in “%s”. To move it, give --%s too"),
                            card.text, crd_role_name(other), crd_role_name(other));
        if (other != CRD_ROLE_HERO && other < CRD_ROLE_BOARD)
            return crd_fail(
                error,
                _("The scenario file gives %s to seat %d. To move it, give that seat a --range"),
                card.text, other + 1);
        return crd_fail(error, _("The scenario file has %s in “%s”. To move it, give --%s too"),
                        card.text, crd_role_name(other), crd_role_name(other));
    }
    return true;
}

static bool apply_cards(const CrdScenarioFlags *flags, CrdScenario *scenario, GError **error)
{
    for (int role = 0; role < CRD_N_ROLES; role++) {
        if (flags->cards[role])
            crd_scenario_set_cards(scenario, role, 0);
    }
    const CrdScenario kept = *scenario;
    if (!crd_scenario_check_roles(&kept, error))
        return crd_flag_fail("deck", NULL, error);
    for (int role = 0; role < CRD_N_ROLES; role++) {
        g_autofree char *text = flags->cards[role] ? g_strjoinv(" ", flags->cards[role]) : NULL;
        if (text && (!check_kept_cards(&kept, flags->history.file != NULL, text, role, error) ||
                     !crd_read_cards(text, role, scenario, error)))
            return crd_flag_fail(crd_role_name(role), text, error);
    }
    return true;
}

/* Two picked cards replace your range. One that lacks them may have been meant for a further
 * player. */
static bool check_own_range(const CrdPlayer *you, GPtrArray *notices, GError **error)
{
    if (!crd_player_has_both_cards(you) || you->folded)
        return true;
    g_autofree char *cards = crd_write_cards(you->cards);
    if (you->range->range.weights[crd_combo_of(you->cards)] <= 0)
        return crd_fail(
            error,
            _("--range: the first of several ranges is yours, but it does not hold your "
              "cards, %s. For those cards against all these ranges, put “--range %s” "
              "first. For those cards against one range, give one --range. For range "
              "against range, give no --hero cards"),
            cards, cards);
    g_ptr_array_add(
        notices,
        g_strdup_printf(_("Your cards, %s, stand in for your range, which is the first --range."),
                        cards));
    return true;
}

static int count_uses(GStrv uses)
{
    return uses ? (int)g_strv_length(uses) : 0;
}

static int count_live(const CrdScenario *scenario)
{
    return crd_count_bits(crd_scenario_live_seats(scenario));
}

/* `index` counts the live seats, from 0. */
static CrdSeat live_seat(const CrdScenario *scenario, int index)
{
    unsigned seats = crd_scenario_live_seats(scenario);
    for (; index > 0; index--)
        seats &= seats - 1;
    return (CrdSeat)crd_lowest_bit(seats);
}

static CrdSeat seat_of_range(const CrdScenarioFlags *flags, const CrdScenario *scenario, int index)
{
    return count_uses(flags->ranges) == 1 ? CRD_OPPONENT : live_seat(scenario, index);
}

/* Adds the seats that the flags need: the live ones, and then the folded ones. */
static bool lay_table(const CrdScenarioFlags *flags, CrdScenario *scenario, GError **error)
{
    const char *text = NULL;
    guint64 least = CRD_MIN_SEATS;
    if (!crd_flag_value("seats", flags->seats, &text, error))
        return false;
    if (text && !crd_read_whole_number(text, CRD_MIN_SEATS, CRD_MAX_SEATS, &least, error)) {
        g_prefix_error(error, _("A table has two to ten seats. "));
        return crd_flag_fail("seats", NULL, error);
    }
    const int n_ranges = count_uses(flags->ranges);
    const int n_live = MAX(count_live(scenario), MAX((int)least, n_ranges));
    const int n_added = count_uses(flags->folded);
    const int n_folded = crd_count_bits(crd_scenario_folded_seats(scenario)) + n_added;
    if (n_ranges > CRD_MAX_SEATS)
        return crd_fail(error, _("--range is given %d times, but a table has at most %d seats"),
                        n_ranges, CRD_MAX_SEATS);
    if (n_live + n_folded > CRD_MAX_SEATS) {
        crd_fail(error, _("%d live and %d folded seats make %d, but a table has at most %d"),
                 n_live, n_folded, n_live + n_folded, CRD_MAX_SEATS);
        const char *live_flag = n_ranges == n_live ? "range" : "seats";
        return crd_flag_fail(n_added > 0 ? "folded" : live_flag, NULL, error);
    }
    scenario->n_seats = n_live + n_folded;
    for (int seat = scenario->n_seats - n_added; seat < scenario->n_seats; seat++)
        scenario->players[seat].folded = true;
    /* Only your cards have a flag, so a range replaces those that a file gave another seat. */
    for (int i = 0; i < n_ranges; i++) {
        const CrdSeat seat = seat_of_range(flags, scenario, i);
        if (seat != CRD_YOU)
            crd_scenario_set_cards(scenario, crd_seat_role(seat), 0);
    }
    return true;
}

static bool apply_range(const char *flag, const char *argument, CrdSeat seat, CrdScenario *scenario,
                        GPtrArray *notices, GError **error)
{
    CrdWrittenRange *range = crd_read_range_argument(argument, scenario->deck, notices, error);
    if (!range)
        return crd_flag_fail(flag, argument, error);
    crd_scenario_take_range(scenario, seat, range);
    return true;
}

static bool apply_ranges(CrdScenarioFlags *flags, CrdScenario *scenario, GPtrArray *notices,
                         GError **error)
{
    const int n_ranges = count_uses(flags->ranges);
    for (int i = 0; i < n_ranges; i++) {
        if (!apply_range("range", flags->ranges[i], seat_of_range(flags, scenario, i), scenario,
                         notices, error))
            return false;
    }
    const int n_folded = count_uses(flags->folded);
    for (int i = 0; i < n_folded; i++) {
        if (!apply_range("folded", flags->folded[i], scenario->n_seats - n_folded + i, scenario,
                         notices, error))
            return false;
    }
    if (n_ranges > 1 && !check_own_range(&scenario->players[CRD_YOU], notices, error))
        return false;
    if (notices->len > 0)
        flags->notices = g_ptr_array_ref(notices);
    return true;
}

static bool read_names(const char *text, CrdScenario *scenario, GError **error)
{
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    const int n_names = count_uses(names);
    if (n_names > count_live(scenario))
        return crd_fail(
            error, _("There are %d names for %d live seats. Add seats with --range or --seats"),
            n_names, count_live(scenario));
    for (int i = 0; i < count_live(scenario); i++) {
        if (!crd_read_player_name(i < n_names ? names[i] : "",
                                  &scenario->players[live_seat(scenario, i)], error)) {
            g_prefix_error(error, _("name %d: "), i + 1);
            return false;
        }
    }
    return true;
}

/* The first flag that a plain draw would ignore, or NULL. */
static const char *flag_of_table(const CrdScenarioFlags *flags)
{
    const struct {
        const char *name;
        GStrv uses;
    } of_table[] = {{"hero", flags->cards[CRD_ROLE_HERO]},
                    {"history", flags->history.file},
                    {"board", flags->cards[CRD_ROLE_BOARD]},
                    {"street", flags->street},
                    {"filter", flags->filter},
                    {"range", flags->ranges},
                    {"seats", flags->seats},
                    {"folded", flags->folded},
                    {"names", flags->names},
                    {"keep", flags->keeps}};
    for (size_t i = 0; i < G_N_ELEMENTS(of_table); i++) {
        if (of_table[i].uses)
            return of_table[i].name;
    }
    return NULL;
}

static bool apply_draw(const CrdScenarioFlags *flags, CrdScenario *scenario, GError **error)
{
    const char *text = NULL;
    guint64 size = 0;
    if (!crd_flag_value("cards", flags->draw, &text, error))
        return false;
    if (!text)
        return true;
    if (!crd_read_whole_number(text, 1, crd_count_bits(crd_deck_cards(scenario->deck)), &size,
                               error))
        return crd_flag_fail("cards", NULL, error);
    if (flag_of_table(flags))
        return crd_fail(
            error,
            _("--cards makes a plain draw, which has no seats or streets, so it takes no "
              "--%s. Take cards out with --dead, or set a condition with --given"),
            flag_of_table(flags));
    scenario->draw = (int)size;
    crd_reread_events(scenario);
    return crd_draw_check(scenario, error) || crd_flag_fail("cards", NULL, error);
}

static bool apply_events(const CrdScenarioFlags *flags, CrdScenario *scenario, GError **error)
{
    const char *event = NULL;
    const char *given = NULL;
    if (!crd_flag_value("event", flags->event, &event, error) ||
        !crd_flag_value("given", flags->given, &given, error))
        return false;
    CrdFilter *read = NULL;
    if (event && !crd_read_event(event, scenario, &read, error)) {
        crd_error_locate(error, _("the event"), event);
        return false;
    }
    if (event)
        crd_scenario_take_event(scenario, g_steal_pointer(&read));
    if (given && !crd_read_event(given, scenario, &read, error))
        return crd_flag_fail("given", given, error);
    if (given)
        crd_scenario_take_given(scenario, read);
    return true;
}

static bool apply_chips(const char *flag, GStrv uses, double *chips, GError **error)
{
    const char *text = NULL;
    return crd_flag_value(flag, uses, &text, error) &&
           (!text || crd_read_chips(text, (CrdNumberMarks){"", "."}, chips, error) ||
            crd_flag_fail(flag, NULL, error));
}

static bool apply_stakes(const CrdScenarioFlags *flags, CrdScenario *scenario, GError **error)
{
    double pot = scenario->pot;
    double bet = scenario->bet;
    if (!apply_chips("pot", flags->pot, &pot, error) ||
        !apply_chips("bet", flags->bet, &bet, error))
        return false;
    crd_scenario_set_stakes(scenario, pot, bet);
    const bool is_lone_pot = flags->pot && scenario->pot > 0 && scenario->bet <= 0;
    const bool is_lone_bet = flags->bet && scenario->bet > 0 && scenario->pot <= 0;
    return (!is_lone_pot && !is_lone_bet) ||
           crd_fail(error, _("Pot odds need both --pot and --bet, each above 0"));
}

/* For dead cards that leave too few for the street. Where they are a file's, the fault is the other
 * flag's. */
static const char *blamed_flag(const CrdScenarioFlags *flags)
{
    if (flags->cards[CRD_ROLE_DEAD])
        return crd_role_name(CRD_ROLE_DEAD);
    return flags->street ? "street" : "scenario";
}

bool crd_scenario_flags_apply(CrdScenarioFlags *flags, CrdScenario *scenario, GError **error)
{
    const char *deck = NULL;
    const char *street = NULL;
    const char *filter = NULL;
    const char *names = NULL;
    if (!crd_flag_value("deck", flags->deck, &deck, error) ||
        !crd_flag_value("street", flags->street, &street, error) ||
        !crd_flag_value("names", flags->names, &names, error) ||
        !crd_flag_value("filter", flags->filter, &filter, error))
        return false;

    g_clear_pointer(&flags->notices, g_ptr_array_unref);
    g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
    if (!crd_history_flags_apply(&flags->history, street, scenario, notices, error))
        return false;
    if (deck && !crd_read_deck(deck, &scenario->deck, error))
        return crd_flag_fail("deck", deck, error);
    if (deck) {
        crd_reread_ranges(scenario);
        crd_reread_rules(scenario);
        crd_reread_events(scenario);
    }
    if (street && !crd_read_street(street, &scenario->street, error))
        return crd_flag_fail("street", street, error);
    if (!lay_table(flags, scenario, error) || !apply_cards(flags, scenario, error) ||
        !apply_ranges(flags, scenario, notices, error))
        return false;
    if (names && !read_names(names, scenario, error))
        return crd_flag_fail("names", NULL, error);
    if (filter && !crd_read_filter(filter, scenario, error))
        return crd_flag_fail("filter", filter, error);
    if (!crd_filter_check(scenario->filter, scenario->street, error))
        return crd_flag_fail(street ? "street" : "scenario", NULL, error);
    if (!apply_draw(flags, scenario, error) || !apply_events(flags, scenario, error))
        return false;
    if (!crd_scenario_check(scenario, error))
        return crd_flag_fail(blamed_flag(flags), NULL, error);
    for (int i = 0; i < count_uses(flags->keeps); i++) {
        if (!crd_add_keep(flags->keeps[i], scenario, error))
            return crd_flag_fail("keep", flags->keeps[i], error);
    }
    return apply_stakes(flags, scenario, error);
}
