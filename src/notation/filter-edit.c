#include "notation/filter-edit.h"

#include "notation/event-names.h"
#include "notation/scenario-names.h"

/* The tests that must all pass, as a chain. */
static const CrdTest *first_condition(const CrdFilter *filter)
{
    if (!filter)
        return NULL;
    const CrdTest *root = filter->root;
    /* In “(a and b) on flop”, the parts as typed lack their street. */
    const bool falls_apart =
        root->kind == CRD_TEST_ALL_OF && !root->is_ranks &&
        !(root->parts->span.start > root->span.start && crd_test_latest_street(root));
    return falls_apart ? root->parts : root;
}

CrdValueSet crd_filter_chosen_values(const CrdScenario *scenario, CrdDimension dimension)
{
    CrdValueSet chosen = crd_dimension_values_on(dimension, scenario->deck, scenario->street);
    bool tested = false;
    for (const CrdTest *test = first_condition(scenario->filter); test; test = test->next) {
        if (crd_test_reads(test) == 1U << dimension) {
            chosen &= crd_test_passing_values(test, dimension);
            tested = true;
        }
    }
    return tested ? chosen : 0;
}

typedef struct {
    GString *text;
    int n_conditions;
    bool first_needs_brackets;
} Writer;

static void add_condition(Writer *writer, const char *condition, bool has_or)
{
    if (writer->n_conditions == 1 && writer->first_needs_brackets) {
        g_string_prepend_c(writer->text, '(');
        g_string_append_c(writer->text, ')');
    }
    if (writer->n_conditions++ == 0) {
        writer->first_needs_brackets = has_or;
        g_string_append(writer->text, condition);
    } else {
        g_string_append_printf(writer->text, has_or ? " and (%s)" : " and %s", condition);
    }
}

static void add_choice(Writer *writer, CrdDimension dimension, CrdValueSet values)
{
    const CrdDimensionInfo *info = crd_dimension_info(dimension);
    g_autoptr(GString) choice = g_string_new(NULL);
    for (CrdValueSet rest = values; rest; rest &= rest - 1)
        g_string_append_printf(choice, "%s%s = %s", choice->len ? " or " : "", info->name,
                               info->values[crd_lowest_bit(rest)].name);
    if (values)
        add_condition(writer, choice->str, crd_count_bits(values) > 1);
}

static void add_as_typed(Writer *writer, const CrdFilter *filter, const CrdTest *test)
{
    g_autofree char *typed =
        g_strndup(filter->text + test->span.start, test->span.end - test->span.start);
    const bool bracketed = test->parts && test->parts->span.start > test->span.start;
    add_condition(writer, typed, test->kind == CRD_TEST_ANY_OF && !bracketed);
}

/* Each dimension of `replaced` gets the cell's values, where its first test stood. */
static char *rewrite(const CrdFilter *filter, CrdDimensionSet replaced, const CrdCell *cell)
{
    Writer writer = {.text = g_string_new(NULL)};
    CrdDimensionSet unwritten = replaced;
    for (const CrdTest *test = first_condition(filter); test; test = test->next) {
        const CrdDimensionSet reads = crd_test_reads(test);
        if (crd_count_bits(reads) > 1 || !(reads & replaced)) {
            add_as_typed(&writer, filter, test);
        } else if (reads & unwritten) {
            add_choice(&writer, crd_lowest_bit(reads), cell->values[crd_lowest_bit(reads)]);
            unwritten &= ~reads;
        }
    }
    for (; unwritten; unwritten &= unwritten - 1)
        add_choice(&writer, crd_lowest_bit(unwritten), cell->values[crd_lowest_bit(unwritten)]);
    return g_string_free(writer.text, FALSE);
}

char *crd_filter_text_toggling(const CrdScenario *scenario, CrdDimension dimension, int value)
{
    CrdCell cell = {0};
    cell.values[dimension] = crd_filter_chosen_values(scenario, dimension) ^ 1U << value;
    return rewrite(scenario->filter, 1U << dimension, &cell);
}

char *crd_filter_text_choosing(const CrdScenario *scenario, const CrdCell *cell)
{
    CrdDimensionSet replaced = 0;
    for (int i = 0; i < CRD_N_DIMENSIONS; i++)
        replaced |= cell->values[i] ? 1U << i : 0;
    return rewrite(scenario->filter, replaced, cell);
}

static void copy_replacing(GString *out, const CrdFilter *filter, const CrdTest *test,
                           CrdFilterWord word, const char *replacement, size_t *copied)
{
    for (; test; test = test->next) {
        if (test->word == word) {
            g_string_append_len(out, filter->text + *copied, (gssize)(test->span.start - *copied));
            /* The word's brackets go with it, and may have been all that parted it from a keyword.
             */
            const bool bracketed = !g_ascii_isalpha(filter->text[test->span.start]);
            const bool has_street = test->street && test->span.end - test->span.start >
                                                        strlen(crd_filter_word_name(word));
            g_string_append_printf(out, bracketed ? "(%s%s%s)" : "%s%s%s", replacement,
                                   has_street ? " on " : "",
                                   has_street ? crd_street_name(test->street) : "");
            *copied = test->span.end;
        }
        copy_replacing(out, filter, test->parts, word, replacement, copied);
    }
}

char *crd_filter_text_replacing(const CrdFilter *filter, CrdFilterWord word,
                                const char *replacement)
{
    GString *text = g_string_new(NULL);
    size_t copied = 0;
    copy_replacing(text, filter, filter->root, word, replacement, &copied);
    g_string_append(text, filter->text + copied);
    return g_string_free(text, FALSE);
}
