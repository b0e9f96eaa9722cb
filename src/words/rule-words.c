#include "words/rule-words.h"

#include "words/event-words.h"
#include "words/filter-words.h"

#include <glib/gi18n.h>

/* In characters. */
enum { LONGEST_QUOTED_PAINTING = 30 };

static bool is_any_pair(const CrdTest *test)
{
    return test->kind == CRD_TEST_MAKES && test->or_better &&
           test->bar == crd_hit_bar_find(CRD_HITS_MADE, "weak-pair");
}

static char *on_its_street(const char *words, const CrdTest *test, const CrdScenario *table)
{
    const CrdStreet street = crd_test_street(test, table);
    return street == table->street ? g_strdup(words) : crd_words_on_street(words, street);
}

static char *test_in_words(const CrdTest *test, const CrdScenario *table);

static char *operand_in_words(const CrdTest *part, const CrdTest *test, const CrdScenario *table)
{
    g_autofree char *words = test_in_words(part, table);
    /* The comma of "and" sets a list of "or" off well enough. */
    const bool brackets = part->parts && part->parts->next && test->kind != CRD_TEST_ALL_OF;
    return g_strdup_printf(brackets ? "(%s)" : "%s", words);
}

static char *list_in_words(const CrdTest *test, const CrdScenario *table)
{
    char *list = operand_in_words(test->parts, test, table);
    for (const CrdTest *part = test->parts->next; part; part = part->next) {
        g_autofree char *before = list;
        g_autofree char *words = operand_in_words(part, test, table);
        const char *any_of = part->next ? "%s, %s" : C_("hands", "%s or %s");
        list = g_strdup_printf(test->kind == CRD_TEST_ALL_OF ? C_("hands", "%s, and %s") : any_of,
                               before, words);
    }
    return list;
}

static char *test_in_words(const CrdTest *test, const CrdScenario *table)
{
    if (!crd_test_scope(test, table).seats)
        return crd_test_in_words(test, false, table);
    if (test->kind == CRD_TEST_HOLDS)
        return crd_combos_in_words(test->combos, table->deck);
    if (test->kind == CRD_TEST_MAKES) {
        g_autofree char *hand = crd_hand_in_words(test->bar, test->or_better);
        return on_its_street(hand, test, table);
    }
    if (test->kind != CRD_TEST_NOT)
        return list_in_words(test, table);
    if (is_any_pair(test->parts))
        return on_its_street(C_("hands", "no pair"), test->parts, table);
    g_autofree char *words = operand_in_words(test->parts, test, table);
    return g_strdup_printf(C_("hands", "not %s"), words);
}

char *crd_rule_in_words(const CrdFilter *event, CrdDeck deck, int round)
{
    const CrdScenario table = CRD_SCENARIO_OF(deck, MAX(round, CRD_FLOP));
    return event ? test_in_words(event->root, &table) : g_strdup(C_("hands", "the rest"));
}

static char *part_in_words(const CrdGroupPart *part, CrdDeck deck, int round)
{
    g_autofree char *words = crd_rule_in_words(part->event, deck, round);
    if (part->weight >= 1)
        return g_steal_pointer(&words);
    if (part->weight == 0.5)
        return g_strdup_printf(C_("hands", "half of %s"), words);
    /* TRANSLATORS: “[25%] of [second pair]”. */
    return g_strdup_printf(C_("hands", "%s of %s"),
                           crd_format_percent(crd_fraction(part->weight)).text, words);
}

char *crd_group_in_words(const CrdGroup *group, CrdDeck deck)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (int i = 0; i < group->n_parts; i++)
        g_ptr_array_add(parts, part_in_words(&group->parts[i], deck, group->round));
    if (group->painted)
        g_ptr_array_add(parts, g_utf8_strlen(group->painted->text, -1) <= LONGEST_QUOTED_PAINTING
                                   ? crd_printable_line(group->painted->text)
                                   : g_strdup(_("painted combos")));
    return parts->len > 0 ? g_strjoinv("; ", (char **)parts->pdata) : g_strdup(_("no hands yet"));
}

char *crd_keep_in_words(const CrdFilter *keep, CrdDeck deck, int round)
{
    /* TRANSLATORS: %s is hands, such as “top pair or better”. */
    static const char *const kept[] = {N_("Kept: %s"), N_("Kept on the flop: %s"),
                                       N_("Kept on the turn: %s"), N_("Kept on the river: %s")};
    static const char *const waiting[] = {NULL, N_("Waits for the flop, to keep: %s"),
                                          N_("Waits for the turn, to keep: %s"),
                                          N_("Waits for the river, to keep: %s")};
    const int own = crd_test_latest_street(keep->root);
    g_autofree char *words = crd_rule_in_words(keep, deck, own);
    return g_strdup_printf(_((own > round ? waiting : kept)[crd_round_index(own)]), words);
}

const char *crd_going_on_words(int round)
{
    /* TRANSLATORS: says where the combos of a group go on to. */
    static const char *const words[] = {N_("to the flop"), N_("to the turn"), N_("to the river")};
    return _(words[crd_round_index(round)]);
}
