#include "notation/rule-text.h"

#include "core/event-check.h"
#include "core/narrowing.h"
#include "notation/event-text.h"
#include "notation/event-writer.h"
#include "notation/scenario-names.h"

#include <glib/gi18n.h>

/* `*seat` is negative until a test names one. */
static bool check_test(const CrdTest *test, CrdStreet street, int *seat, GError **error)
{
    for (const CrdTest *part = test->parts; part; part = part->next) {
        if (!check_test(part, street, seat, error))
            return false;
    }
    if (test->kind < CRD_TEST_HOLDS)
        return crd_test_check_brings(test, street, error);
    if (test->kind == CRD_TEST_RESULT)
        return crd_fail_at(
            error, test->span,
            _("Who wins depends on the other seats, so it cannot choose one seat’s combos"));
    if (test->seat == CRD_ANYONE || (*seat >= 0 && test->seat != *seat))
        return crd_fail_at(error, test->span,
                           _("A rule is about one seat. Give each seat a rule of its own"));
    *seat = test->seat;
    return true;
}

/* `street` is 0 to leave a test without one. Returns whether anything changed. */
static bool make_own(CrdTest *test, int street)
{
    bool changed = false;
    for (; test; test = test->next) {
        const bool needs_street =
            street && !test->parts && !test->street && test->kind != CRD_TEST_HOLDS;
        changed |= make_own(test->parts, street) || test->seat != CRD_YOU || needs_street;
        test->street = needs_street ? street : test->street;
        test->seat = CRD_YOU;
    }
    return changed;
}

/* Reads the text again if it has to change, so that the tests know their places in it. */
static bool rewrite_as_own(CrdFilter **event, CrdDeck deck, int street, GError **error)
{
    g_autoptr(CrdTest) test = crd_test_copy((*event)->root);
    if (!make_own(test, street))
        return true;
    g_autofree char *text = crd_write_test(test, deck);
    g_clear_pointer(event, crd_filter_unref);
    return crd_read_event(text, &(CrdScenario)CRD_SCENARIO_OF(deck, CRD_RIVER), event, NULL) ||
           crd_fail(error, _("Written out in full, this rule is too long. Make it two"));
}

static bool check_round(const CrdTest *test, int round, GError **error)
{
    for (const CrdTest *part = test->parts; part; part = part->next) {
        if (!check_round(part, round, error))
            return false;
    }
    if (test->parts || test->kind == CRD_TEST_HOLDS ||
        (round != CRD_PREFLOP && test->street <= round))
        return true;
    return crd_fail_at(
        error, test->span,
        round == CRD_PREFLOP
            ? _("Before the flop, a group can only look at the cards that the seat holds")
            : _("A group cannot look at a street later than its own"));
}

bool crd_read_group_event(const char *text, CrdDeck deck, int round, CrdFilter **event,
                          GError **error)
{
    g_autoptr(CrdFilter) read = NULL;
    int seat = -1;
    if (!crd_read_event(text, &(CrdScenario)CRD_SCENARIO_OF(deck, CRD_RIVER), &read, error))
        return false;
    if (read && (!check_round(read->root, round, error) ||
                 !check_test(read->root, MAX(round, CRD_FLOP), &seat, error) ||
                 !rewrite_as_own(&read, deck, 0, error)))
        return false;
    *event = g_steal_pointer(&read);
    return true;
}

CrdFilter *crd_read_keep(const char *text, CrdDeck deck, CrdStreet street, CrdSeat *seat,
                         GError **error)
{
    g_autoptr(CrdFilter) event = NULL;
    int named = -1;
    if (!crd_read_event(text, &(CrdScenario)CRD_SCENARIO_OF(deck, street), &event, error) ||
        (event && !check_test(event->root, street, &named, error)))
        return NULL;
    if (named < 0) {
        crd_fail(error,
                 _("Name the seat whose combos to keep, as in “opponent makes top-pair+ on flop”. "
                   "To choose boards, use the filter"));
        return NULL;
    }
    *seat = (CrdSeat)named;
    return rewrite_as_own(&event, deck, (int)street, error) ? g_steal_pointer(&event) : NULL;
}

static const char *unknown_street(CrdStreet street)
{
    static const char *const faults[] = {
        N_("This looks at the flop, whose three cards must be known. Give them with --board"),
        N_("This looks at the turn, whose card must be known and not past --street. Give it with "
           "--board, or add “on flop”"),
        N_("This looks at the river, whose card must be known and not past --street. Give it with "
           "--board, or add “on flop” or “on turn”")};
    return _(faults[street - CRD_FLOP]);
}

bool crd_add_keep(const char *text, CrdScenario *scenario, GError **error)
{
    CrdSeat seat = CRD_YOU;
    g_autoptr(CrdFilter) event =
        crd_read_keep(text, scenario->deck, scenario->street, &seat, error);
    const CrdKeyList of_seat = {1, {{CRD_KEY_TYPE, .seat = seat}}};
    CrdScenario table = *scenario; /* a plain draw is Ask's alone, and has no seats */
    table.draw = 0;
    if (!event || !crd_keys_check(&of_seat, &table, error))
        return false;
    const int street = crd_test_latest_street(event->root);
    if (street > crd_scenario_round(scenario))
        return crd_fail(error, "%s", unknown_street(street));
    if (crd_player_has_both_cards(&scenario->players[seat]))
        return crd_fail(error, _("Seat %d has two picked cards, so it has no range to narrow"),
                        (int)seat + 1);
    g_autoptr(CrdRules) rules = crd_rules_copy(scenario->players[seat].rules);
    if (!crd_rules_add_keep(rules, g_steal_pointer(&event), error) ||
        !crd_rules_check_size(rules, error))
        return false;
    crd_scenario_take_rules(scenario, seat, g_steal_pointer(&rules));
    return true;
}

bool crd_read_group_name(const char *text, CrdGroup *group, GError **error)
{
    CrdPlayer named = {0};
    G_STATIC_ASSERT(sizeof named.name == sizeof group->name);
    if (!crd_read_player_name(text, &named, error))
        return false;
    g_strlcpy(group->name, named.name, sizeof group->name);
    return true;
}
