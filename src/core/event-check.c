#include "core/event-check.h"

#include <glib/gi18n.h>

/* NULL if nothing is wrong. */
static char *fault_of_seat(int seat, bool asks_result, const CrdScenario *scenario)
{
    if (seat >= scenario->n_seats)
        return g_strdup_printf(_("There is no seat %d: the table has %d seats. Add seats, or name "
                                 "another"),
                               seat + 1, scenario->n_seats);
    if (seat != CRD_ANYONE && asks_result && scenario->players[seat].folded)
        return g_strdup_printf(_("Seat %d has folded, so it cannot win, tie or lose"), seat + 1);
    return NULL;
}

static const char *only_counts(void)
{
    return _("Only three to five cards make a board. A draw of another size takes count, has, "
             "suits, suit and suit-pattern");
}

static const char *no_seats(void)
{
    return _("A plain draw has no seats, only the cards drawn");
}

static bool check_in_draw(const CrdTest *test, int draw, GError **error)
{
    if (test->kind >= CRD_TEST_HOLDS)
        return crd_fail_at(error, test->span, "%s", no_seats());
    if (test->street || crd_test_brings(test))
        return crd_fail_at(error, test->span,
                           _("A plain draw has no streets: its cards come all at once"));
    if (test->kind == CRD_TEST_DIMENSION && crd_draw_is_no_board(draw))
        return crd_fail_at(error, test->span, "%s", only_counts());
    if (test->kind == CRD_TEST_SUIT_PATTERN && crd_suit_pattern_size(test->pattern) != draw)
        return crd_fail_at(error, test->span, _("The suits %s add up to %d, but the draw is of %d"),
                           crd_suit_pattern_name(test->pattern).text,
                           crd_suit_pattern_size(test->pattern), draw);
    return true;
}

static bool check_test(const CrdTest *test, const CrdScenario *scenario, GError **error)
{
    for (const CrdTest *part = test->parts; part; part = part->next) {
        if (!check_test(part, scenario, error))
            return false;
    }
    if (crd_test_is_of_long_suits(test) && !crd_draw_is_no_board(scenario->draw))
        return crd_fail_at(error, test->span,
                           _("This test of the suits is for a plain draw of another size"));
    if (scenario->draw)
        return check_in_draw(test, scenario->draw, error);
    if (test->kind < CRD_TEST_HOLDS)
        return crd_test_check_brings(test, scenario->street, error);
    g_autofree char *fault = fault_of_seat(test->seat, test->kind == CRD_TEST_RESULT, scenario);
    return !fault || crd_fail_at(error, test->span, "%s", fault);
}

bool crd_event_check(const CrdFilter *event, const CrdScenario *scenario, GError **error)
{
    return !event || check_test(event->root, scenario, error);
}

bool crd_draw_check(const CrdScenario *scenario, GError **error)
{
    const int left = crd_count_bits(crd_deck_cards(scenario->deck) & ~scenario->dead);
    return scenario->draw <= left ||
           crd_fail(error, _("Too few cards are left: the draw is of %d, and the deck has %d"),
                    scenario->draw, left);
}

bool crd_keys_check(const CrdKeyList *keys, const CrdScenario *scenario, GError **error)
{
    for (int i = 0; i < keys->length; i++) {
        const CrdKey *key = &keys->keys[i];
        if (scenario->draw && key->kind >= CRD_KEY_MADE)
            return crd_fail(error, "%s", no_seats());
        if (crd_draw_is_no_board(scenario->draw) && key->kind == CRD_KEY_DIMENSION &&
            key->dimension != CRD_DIM_SUIT && key->dimension != CRD_DIM_SUIT_PATTERN)
            return crd_fail(error, "%s", only_counts());
        g_autofree char *fault =
            key->kind < CRD_KEY_MADE
                ? NULL
                : fault_of_seat((int)key->seat, key->kind == CRD_KEY_RESULT, scenario);
        if (fault)
            return crd_fail(error, "%s", fault);
    }
    return true;
}
