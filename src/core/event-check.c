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

static bool check_test(const CrdTest *test, const CrdScenario *scenario, GError **error)
{
    for (const CrdTest *part = test->parts; part; part = part->next) {
        if (!check_test(part, scenario, error))
            return false;
    }
    if (test->kind < CRD_TEST_HOLDS)
        return crd_test_check_brings(test, scenario->street, error);
    g_autofree char *fault = fault_of_seat(test->seat, test->kind == CRD_TEST_RESULT, scenario);
    return !fault || crd_fail_at(error, test->span, "%s", fault);
}

bool crd_event_check(const CrdFilter *event, const CrdScenario *scenario, GError **error)
{
    return !event || check_test(event->root, scenario, error);
}

bool crd_keys_check(const CrdKeyList *keys, const CrdScenario *scenario, GError **error)
{
    for (int i = 0; i < keys->length; i++) {
        const CrdKey *key = &keys->keys[i];
        g_autofree char *fault =
            key->kind < CRD_KEY_MADE
                ? NULL
                : fault_of_seat((int)key->seat, key->kind == CRD_KEY_RESULT, scenario);
        if (fault)
            return crd_fail(error, "%s", fault);
    }
    return true;
}
