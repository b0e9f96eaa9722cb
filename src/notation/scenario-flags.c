#include "notation/scenario-flags.h"

#include "config.h"
#include "notation/card-text.h"
#include "notation/filter-text.h"
#include "notation/range-reader.h"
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
        {"board", 0, 0, bytes, &flags->cards[CRD_ROLE_BOARD], N_("Cards known to be on the board"),
         N_("CARDS")},
        {"dead", 0, 0, bytes, &flags->cards[CRD_ROLE_DEAD], N_("Cards that nobody can be dealt"),
         N_("CARDS")},
        {"street", 0, 0, bytes, &flags->street, N_("Count boards of 3, 4 or 5 cards"),
         "flop|turn|river"},
        {"filter", 0, 0, bytes, &flags->filter,
         N_("Which boards count, such as “flushy and has A”"), N_("TEXT")},
        {"range", 0, 0, bytes, &flags->ranges,
         N_("The opponent’s range. Given twice: yours, then the opponent’s"), N_("TEXT|@FILE")},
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
    return !flags->file && !flags->deck && !flags->street && !flags->filter && !flags->ranges;
}

void crd_scenario_flags_clear(CrdScenarioFlags *flags)
{
    for (int role = 0; role < CRD_N_ROLES; role++)
        g_strfreev(flags->cards[role]);
    g_strfreev(flags->file);
    g_strfreev(flags->deck);
    g_strfreev(flags->street);
    g_strfreev(flags->filter);
    g_strfreev(flags->ranges);
    g_clear_pointer(&flags->notices, g_ptr_array_unref);
    *flags = (CrdScenarioFlags){0};
}

bool crd_flag_fail(const char *flag, const char *text, GError **error)
{
    g_autofree char *source = g_strconcat("--", flag, NULL);
    crd_error_locate(error, source, text);
    return false;
}

bool crd_flag_fail_stray(const char *argument, GError **error)
{
    g_autofree char *text = g_utf8_make_valid(argument, -1);
    g_autofree char *excerpt = crd_text_excerpt_all(text);
    return crd_fail(error, _("“%s” belongs to no flag. Put quotes round a value that has spaces"),
                    excerpt);
}

bool crd_flag_value(const char *flag, GStrv uses, const char **value, GError **error)
{
    *value = uses ? uses[0] : NULL;
    if (*value && uses[1])
        return crd_fail(error, _("--%s is given more than once"), flag);
    return true;
}

/* A card does not leave its role in silence, since that would change two parts for one flag. */
static bool check_kept_cards(const CrdScenario *kept, const char *text, CrdRole role,
                             GError **error)
{
    CrdScenario named = CRD_SCENARIO_INIT;
    crd_read_cards(text, role, &named, NULL);
    for (int other = 0; other < CRD_N_ROLES; other++) {
        CrdCardSet moved = crd_scenario_cards(&named, role) & crd_scenario_cards(kept, other);
        if (moved)
            return crd_fail(error, _("The scenario file has %s in “%s”. To move it, give --%s too"),
                            crd_card_name(crd_cards_pop(&moved)).text, crd_role_name(other),
                            crd_role_name(other));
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
        if (text && (!check_kept_cards(&kept, text, role, error) ||
                     !crd_read_cards(text, role, scenario, error)))
            return crd_flag_fail(crd_role_name(role), text, error);
    }
    return true;
}

/* Two picked cards replace your range. One that lacks them may have been meant for a third player.
 */
static bool check_own_range(const CrdPlayer *you, GPtrArray *notices, GError **error)
{
    if (!crd_player_has_both_cards(you))
        return true;
    g_autofree char *cards = crd_write_cards(you->cards);
    if (you->range->range
            .weights[crd_combo(crd_lowest_bit(you->cards), crd_highest_bit(you->cards))] <= 0)
        return crd_fail(error,
                        _("--range: the first of two ranges is yours, but it does not hold your "
                          "cards, %s. For those cards against a range, give one --range. For range "
                          "against range, give no --hero cards. A third player cannot be counted"),
                        cards);
    g_ptr_array_add(
        notices,
        g_strdup_printf(_("Your cards, %s, stand in for your range, which is the first --range."),
                        cards));
    return true;
}

static bool apply_ranges(CrdScenarioFlags *flags, CrdScenario *scenario, GError **error)
{
    g_clear_pointer(&flags->notices, g_ptr_array_unref);
    const int count = flags->ranges ? (int)g_strv_length(flags->ranges) : 0;
    if (count > CRD_MIN_SEATS)
        return crd_fail(error,
                        _("--range is given %d times. Give the opponent’s alone, or yours and then "
                          "the opponent’s"),
                        count);

    g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++) {
        CrdWrittenRange *range =
            crd_read_range_argument(flags->ranges[i], scenario->deck, notices, error);
        if (!range)
            return crd_flag_fail("range", flags->ranges[i], error);
        crd_scenario_take_range(scenario, i == count - 1 ? CRD_OPPONENT : CRD_YOU, range);
    }
    if (count == CRD_MIN_SEATS && !check_own_range(&scenario->players[CRD_YOU], notices, error))
        return false;
    if (notices->len > 0)
        flags->notices = g_steal_pointer(&notices);
    return true;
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
    if (!crd_flag_value("deck", flags->deck, &deck, error) ||
        !crd_flag_value("street", flags->street, &street, error) ||
        !crd_flag_value("filter", flags->filter, &filter, error))
        return false;

    if (deck && !crd_read_deck(deck, &scenario->deck, error))
        return crd_flag_fail("deck", deck, error);
    if (deck)
        crd_reread_ranges(scenario);
    if (street && !crd_read_street(street, &scenario->street, error))
        return crd_flag_fail("street", street, error);
    if (!apply_cards(flags, scenario, error) || !apply_ranges(flags, scenario, error))
        return false;
    if (filter && !crd_read_filter(filter, scenario, error))
        return crd_flag_fail("filter", filter, error);
    if (!crd_scenario_check(scenario, error))
        return crd_flag_fail(blamed_flag(flags), NULL, error);
    return true;
}
