#include "explain/card-count-working.h"

#include "explain/working-builder.h"
#include "words/filter-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

/* 0 for a test that counts none. */
static CrdCardSet cards_counted(const CrdTest *test)
{
    if (test->kind == CRD_TEST_SUIT_COUNT)
        return crd_cards_of_suit(test->suit);
    if (test->kind == CRD_TEST_HAS_RANK)
        return crd_cards_of_rank(test->rank);
    if (test->kind == CRD_TEST_HAS_CARD)
        return crd_card_bit(crd_card(test->rank, test->suit));
    if (!test->parts)
        return test->kind == CRD_TEST_CARD_COUNT ? test->cards : 0;
    const CrdCardSet cards = cards_counted(test->parts);
    for (const CrdTest *part = test->parts->next; part; part = part->next) {
        if (cards_counted(part) != cards)
            return 0;
    }
    return cards;
}

static bool passes(const CrdTest *test, int count)
{
    if (test->kind == CRD_TEST_HAS_RANK || test->kind == CRD_TEST_HAS_CARD)
        return count > 0;
    if (!test->parts)
        return test->values >> count & 1;
    if (test->kind == CRD_TEST_NOT)
        return !passes(test->parts, count);
    const bool decisive = test->kind == CRD_TEST_ANY_OF;
    for (const CrdTest *part = test->parts; part; part = part->next) {
        if (passes(part, count) == decisive)
            return decisive;
    }
    return !decisive;
}

CrdWorking *crd_card_count_working(const CrdScenario *scenario, CrdTally boards)
{
    const CrdCardSet cards = scenario->filter ? cards_counted(scenario->filter->root) : 0;
    const int to_come = (int)scenario->street - crd_count_bits(scenario->board.cards);
    if (!cards || to_come <= 0 || boards.matching <= 0)
        return NULL;
    const int known = crd_count_bits(scenario->board.cards & cards);
    const int inside = crd_count_bits(crd_scenario_unseen(scenario) & cards);
    const int outside = crd_count_bits(crd_scenario_unseen(scenario) & ~cards);
    g_autofree char *subject = crd_boards_in_words(scenario);
    g_autofree char *set = crd_card_set_in_words(cards);
    CrdWorking *working = crd_working_new(subject);
    CrdDerivation *route = crd_working_add_route(working, NULL, boards.matching, boards.all);
    for (int taken = MAX(0, to_come - outside); taken <= MIN(to_come, inside); taken++) {
        if (!passes(scenario->filter->root, known + taken))
            continue;
        /* TRANSLATORS: “2 of the aces”. */
        g_autofree char *words = g_strdup_printf(_("%d of %s"), taken, set);
        g_autofree char *rest = g_strdup_printf(
            ngettext("%d other card", "%d other cards", to_come - taken), to_come - taken);
        CrdTerm *term = crd_route_add_term(route, false, words);
        if (taken > 0)
            crd_term_add_binomial(term, inside, taken, words);
        if (taken < to_come)
            crd_term_add_binomial(term, outside, to_come - taken, rest);
    }
    return working;
}
