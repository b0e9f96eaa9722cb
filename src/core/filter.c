#include "core/filter.h"

#include <glib/gi18n.h>

CrdTest *crd_test_new(CrdTestKind kind, CrdSpan span)
{
    CrdTest *test = g_new(CrdTest, 1);
    *test = (CrdTest){.kind = kind, .span = span};
    return test;
}

void crd_test_free(CrdTest *test)
{
    while (test) {
        CrdTest *next = test->next;
        crd_test_free(test->parts);
        g_free(test->combos);
        g_free(test);
        test = next;
    }
}

CrdTest *crd_test_copy(const CrdTest *test)
{
    CrdTest *copy = g_memdup2(test, sizeof *test);
    copy->combos = g_memdup2(test->combos, sizeof *test->combos);
    copy->next = NULL;
    CrdTest **link = &copy->parts;
    for (const CrdTest *part = test->parts; part; part = part->next, link = &(*link)->next)
        *link = crd_test_copy(part);
    return copy;
}

CrdDimensionSet crd_test_reads(const CrdTest *test)
{
    if (test->kind == CRD_TEST_DIMENSION && !test->street)
        return 1U << test->dimension;
    CrdDimensionSet reads = test->parts ? 0 : CRD_READS_CARDS;
    for (const CrdTest *part = test->parts; part; part = part->next)
        reads |= crd_test_reads(part);
    return reads;
}

CrdValueSet crd_test_passing_values(const CrdTest *test, CrdDimension dimension)
{
    if (!test->parts)
        return test->values;
    CrdValueSet values = crd_test_passing_values(test->parts, dimension);
    for (const CrdTest *part = test->parts->next; part; part = part->next) {
        const CrdValueSet passing = crd_test_passing_values(part, dimension);
        values = test->kind == CRD_TEST_ANY_OF ? values | passing : values & passing;
    }
    return test->kind == CRD_TEST_NOT ? crd_dimension_all_values(dimension) & ~values : values;
}

CrdCardSet crd_test_counted_cards(const CrdTest *test)
{
    if (test->kind == CRD_TEST_SUIT_COUNT)
        return crd_cards_of_suit(test->suit);
    if (test->kind == CRD_TEST_HAS_RANK)
        return crd_cards_of_rank(test->rank);
    if (test->kind == CRD_TEST_HAS_CARD)
        return crd_card_bit(crd_card(test->rank, test->suit));
    return test->kind == CRD_TEST_CARD_COUNT ? test->cards : 0;
}

CrdCountSet crd_test_passing_counts(const CrdTest *test)
{
    const bool asks_for_one = test->kind == CRD_TEST_HAS_RANK || test->kind == CRD_TEST_HAS_CARD;
    return asks_for_one ? CRD_ALL_COUNTS - 1 : test->values;
}

bool crd_test_passes_pattern(const CrdTest *test, CrdSuitPattern pattern)
{
    if (test->kind == CRD_TEST_LONGEST_SUIT)
        return test->values >> crd_suit_pattern_length(pattern, 0) & 1;
    return test->values & (pattern == test->pattern ? CRD_SAME_PATTERN : CRD_OTHER_PATTERN);
}

bool crd_test_check_brings(const CrdTest *test, CrdStreet street, GError **error)
{
    if (!crd_test_brings(test) || (test->street ? test->street : (int)street) > CRD_FLOP)
        return true;
    return crd_fail_at(error, test->span,
                       _("“brings” is about the one card of the turn or the river, but the flop "
                         "comes all at once. Ask it of a later street, or use “has” or “count”"));
}

int crd_test_latest_street(const CrdTest *test)
{
    int latest = test->street;
    for (const CrdTest *part = test->parts; part; part = part->next) {
        const int street = crd_test_latest_street(part);
        latest = MAX(latest, street);
    }
    return latest;
}

void crd_test_forget_streets(CrdTest *test)
{
    for (; test; test = test->next) {
        test->street = 0;
        crd_test_forget_streets(test->parts);
    }
}

CrdFilter *crd_filter_new(const char *text, CrdTest *root)
{
    CrdFilter *filter = g_atomic_rc_box_new(CrdFilter);
    *filter = (CrdFilter){g_strdup(text), root};
    return filter;
}

CrdFilter *crd_filter_ref(CrdFilter *filter)
{
    return filter ? g_atomic_rc_box_acquire(filter) : NULL;
}

static void filter_clear(CrdFilter *filter)
{
    g_free(filter->text);
    crd_test_free(filter->root);
}

void crd_filter_unref(CrdFilter *filter)
{
    if (filter)
        g_atomic_rc_box_release_full(filter, (GDestroyNotify)filter_clear);
}

const char *crd_filter_text(const CrdFilter *filter)
{
    return filter ? filter->text : "";
}

static bool check_test(const CrdTest *test, CrdStreet street, GError **error)
{
    for (const CrdTest *part = test->parts; part; part = part->next) {
        if (!check_test(part, street, error))
            return false;
    }
    if (test->street <= (int)street)
        return crd_test_check_brings(test, street, error);
    if (test->street == CRD_TURN)
        return crd_fail_at(error, test->span,
                           _("The filter looks at the turn, so the street must be the turn or the "
                             "river. For an earlier one, change the filter first"));
    return crd_fail_at(error, test->span,
                       _("The filter looks at the river, so the street must be the river. For an "
                         "earlier one, change the filter first"));
}

bool crd_filter_check(const CrdFilter *filter, CrdStreet street, GError **error)
{
    return !filter || check_test(filter->root, street, error);
}
