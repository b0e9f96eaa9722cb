#include "notation/event-writer.h"

#include "notation/card-set-text.h"
#include "notation/event-names.h"
#include "notation/range-writer.h"
#include "notation/scenario-names.h"

/* Something that is compared with its values. */
typedef struct {
    const char *name;
    const CrdValueInfo *values; /* NULL where they are numbers of cards */
    CrdCountSet all;
    bool ordered;
} Scale;

static void append_comparison(GString *text, const Scale *scale, const char *sign, int value)
{
    g_string_append_printf(text, "%s %s ", scale->name, sign);
    if (scale->values)
        g_string_append(text, scale->values[value].name);
    else
        g_string_append_printf(text, "%d", value);
}

/* False if no single comparison picks out the values. */
static bool append_one_comparison(GString *text, const Scale *scale, CrdCountSet values)
{
    static const struct {
        const char *sign;
        CrdOrderingSet outcomes;
        bool needs_order;
    } signs[] = {{"=", CRD_EQUAL, false},
                 {">=", CRD_GREATER | CRD_EQUAL, true},
                 {"<=", CRD_LESS | CRD_EQUAL, true},
                 {"!=", CRD_LESS | CRD_GREATER, false},
                 {"<", CRD_LESS, true}};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        for (int value = 0; scale->all >> value && (scale->ordered || !signs[i].needs_order);
             value++) {
            if (crd_values_that_compare(signs[i].outcomes, value, scale->all) == values) {
                append_comparison(text, scale, signs[i].sign, value);
                return true;
            }
        }
    }
    return false;
}

static void append_values(GString *text, const Scale *scale, CrdCountSet values)
{
    if (append_one_comparison(text, scale, values))
        return;
    g_string_append_c(text, '(');
    if (!values) {
        append_comparison(text, scale, "=", 0);
        append_comparison(g_string_append(text, " and "), scale, "!=", 0);
    }
    for (CrdCountSet rest = values; rest; rest &= rest - 1)
        append_comparison(g_string_append(text, rest == values ? "" : " or "), scale, "=",
                          crd_lowest_bit(rest));
    g_string_append_c(text, ')');
}

static void append_dimension(GString *text, const CrdTest *test)
{
    const CrdDimensionInfo *info = crd_dimension_info(test->dimension);
    const Scale scale = {info->name, info->values, crd_dimension_all_values(test->dimension),
                         info->ordered};
    if (test->word)
        g_string_append(text, crd_filter_word_name(test->word));
    else
        append_values(text, &scale, test->values & scale.all);
}

static void append_count(GString *text, const char *name, CrdCountSet counts)
{
    /* A filter would refuse the 6 of ">= 6". */
    if (counts == (CRD_ALL_COUNTS & ~(CrdCountSet)CRD_BOARD_COUNTS))
        g_string_append_printf(text, "%s > %d", name, CRD_BOARD_CARDS);
    else
        append_values(text, &(Scale){name, NULL, CRD_ALL_COUNTS, true}, counts);
}

char *crd_write_combos(const CrdComboSet *combos, CrdDeck deck)
{
    CrdRange range;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        range.weights[combo] = combos->has[combo];
    return crd_write_range(&range, deck, CRD_DIALECT_PLAIN);
}

static void append_verb(GString *text, int seat, const char *verb)
{
    if (seat > CRD_OPPONENT)
        g_string_append_printf(text, "seat %d", seat + 1);
    else
        g_string_append(text, seat == CRD_ANYONE ? "anyone" : crd_seat_name(seat));
    g_string_append_printf(text, " %s%s", verb, seat == CRD_YOU ? "" : "s");
}

/* `test->values` is not empty. */
static void append_results(GString *text, const CrdTest *test)
{
    const bool several = crd_count_bits(test->values) > 1;
    for (CrdCountSet rest = test->values; rest; rest &= rest - 1) {
        if (several)
            g_string_append(text, rest == test->values ? "(" : " or ");
        append_verb(text, test->seat, crd_result_name(crd_lowest_bit(rest)));
    }
    g_string_append(text, several ? ")" : "");
}

static void append_seat_test(GString *text, const CrdTest *test, CrdDeck deck)
{
    if (test->kind == CRD_TEST_HOLDS) {
        g_autofree char *range = crd_write_combos(test->combos, deck);
        append_verb(text, test->seat, "hold");
        g_string_append_printf(text, " {%s}", range);
    } else if (test->kind == CRD_TEST_MAKES) {
        const CrdHitBar *bar = crd_hit_bar(test->bar);
        append_verb(text, test->seat, bar->group == CRD_HITS_CATEGORY ? "show" : "make");
        g_string_append_printf(text, " %s%s", bar->name, test->or_better ? "+" : "");
    } else {
        append_results(text, test);
    }
}

static void append_leaf(GString *text, const CrdTest *test, CrdDeck deck)
{
    if (test->kind == CRD_TEST_DIMENSION) {
        append_dimension(text, test);
    } else if (test->kind == CRD_TEST_SUIT_COUNT || test->kind == CRD_TEST_CARD_COUNT) {
        g_autofree char *name = crd_write_count_of(crd_test_counted_cards(test));
        append_count(text, name, test->values);
    } else if (test->kind == CRD_TEST_LONGEST_SUIT) {
        append_count(text, crd_dimension_info(CRD_DIM_SUIT)->name, test->values);
    } else if (test->kind == CRD_TEST_SUIT_PATTERN) {
        g_string_append_printf(text, "%s %s %s", crd_dimension_info(CRD_DIM_SUIT_PATTERN)->name,
                               test->values == CRD_SAME_PATTERN ? "=" : "!=",
                               crd_suit_pattern_name(test->pattern).text);
    } else if (test->kind == CRD_TEST_HAS_RANK) {
        g_string_append_printf(text, "has %c", crd_rank_letter(test->rank));
    } else if (test->kind == CRD_TEST_HAS_CARD) {
        g_string_append_printf(text, "has %s",
                               crd_card_name(crd_card(test->rank, test->suit)).text);
    } else if (test->kind == CRD_TEST_BRINGS_CARD) {
        g_autofree char *cards = crd_write_card_set(test->cards);
        g_string_append_printf(text, "brings %s", cards);
    } else if (test->kind < CRD_TEST_HOLDS) {
        g_string_append(text,
                        test->kind == CRD_TEST_BRINGS_PAIR ? "brings pair" : "brings overcard");
    } else {
        append_seat_test(text, test, deck);
    }
}

CrdName crd_write_ranks(const CrdTest *test)
{
    CrdName name = {0};
    int length = 0;
    for (const CrdTest *part = test->parts; part; part = part->next) {
        for (int copy = 0; copy < crd_lowest_bit(part->values); copy++)
            name.text[length++] = crd_rank_letter(crd_card_rank(crd_lowest_bit(part->cards)));
    }
    return name;
}

static void append_street(GString *text, const CrdTest *test)
{
    if (test->street && test->kind != CRD_TEST_HOLDS)
        g_string_append_printf(text, " on %s", crd_street_name(test->street));
}

static void append_test(GString *text, const CrdTest *test, bool nested, CrdDeck deck)
{
    if (test->is_ranks) {
        append_street(g_string_append(text, crd_write_ranks(test).text), test->parts);
    } else if (!test->parts) {
        append_leaf(text, test, deck);
        append_street(text, test);
    } else if (test->kind == CRD_TEST_NOT) {
        append_test(g_string_append(text, "not "), test->parts, true, deck);
    } else {
        const bool is_or = test->kind == CRD_TEST_ANY_OF;
        g_string_append(text, nested ? "(" : "");
        for (const CrdTest *part = test->parts; part; part = part->next) {
            append_test(text, part, !is_or || part->kind == CRD_TEST_ANY_OF, deck);
            if (part->next)
                g_string_append(text, is_or ? " or " : " and ");
        }
        g_string_append(text, nested ? ")" : "");
    }
}

char *crd_write_test(const CrdTest *test, CrdDeck deck)
{
    GString *text = g_string_new(NULL);
    if (test)
        append_test(text, test, false, deck);
    return g_string_free(text, FALSE);
}
