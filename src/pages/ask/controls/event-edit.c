#include "pages/ask/controls/event-edit.h"

#include "notation/event-text.h"
#include "notation/event-writer.h"

bool crd_read_question_part(const char *text, bool is_given, CrdScenario *scenario, GError **error)
{
    CrdFilter *event = NULL;
    if (!crd_read_event(text, scenario, &event, error))
        return false;
    (is_given ? crd_scenario_take_given : crd_scenario_take_event)(scenario, event);
    return true;
}

bool crd_tests_alike(const CrdTest *a, const CrdTest *b, CrdDeck deck)
{
    g_autofree char *first = crd_write_test(a, deck);
    g_autofree char *second = crd_write_test(b, deck);
    return g_str_equal(first, second);
}

const CrdTest *crd_test_parent(const CrdTest *root, const CrdTest *test)
{
    const CrdTest *found = NULL;
    for (const CrdTest *part = root->parts; part && !found; part = part->next)
        found = part == test ? root : crd_test_parent(part, test);
    return found;
}

typedef struct {
    GString *text;
    const char *typed;
    CrdDeck deck;
} Writer;

/* Whether the text is the test even after `not`, and so needs no brackets anywhere. */
static bool stands_alone_for(const char *text, const CrdTest *test, CrdDeck deck)
{
    g_autofree char *negated = g_strconcat("not ", text, NULL);
    g_autoptr(CrdFilter) read = NULL;
    return crd_read_event(negated, &(CrdScenario)CRD_SCENARIO_OF(deck, CRD_RIVER), &read, NULL) &&
           read->root->kind == CRD_TEST_NOT && crd_tests_alike(read->root->parts, test, deck);
}

/* Not if the test has changed, or had its street from a bracket around it. */
static bool add_as_typed(const Writer *writer, const CrdTest *test)
{
    if (test->span.end == test->span.start)
        return false;
    g_autofree char *typed =
        g_strndup(writer->typed + test->span.start, test->span.end - test->span.start);
    const bool serves = stands_alone_for(typed, test, writer->deck);
    if (serves)
        g_string_append(writer->text, typed);
    return serves;
}

static void add_test(const Writer *writer, const CrdTest *test);

static void add_operands(const Writer *writer, const CrdTest *chain)
{
    for (const CrdTest *part = chain->parts; part; part = part->next) {
        add_test(writer, part);
        if (part->next)
            g_string_append(writer->text, chain->kind == CRD_TEST_ALL_OF ? " and " : " or ");
    }
}

static void add_test(const Writer *writer, const CrdTest *test)
{
    if (add_as_typed(writer, test))
        return;
    if (crd_test_is_chain(test)) {
        g_string_append_c(writer->text, '(');
        add_operands(writer, test);
        g_string_append_c(writer->text, ')');
    } else if (test->kind == CRD_TEST_NOT) {
        g_string_append(writer->text, "not ");
        add_test(writer, test->parts);
    } else {
        g_autofree char *text = crd_write_test(test, writer->deck);
        g_string_append(writer->text, text);
    }
}

/* The spans of the tree's tests are places in `typed`, or empty. */
static char *write_tree(const CrdTest *root, const char *typed, CrdDeck deck)
{
    const Writer writer = {g_string_new(NULL), typed, deck};
    if (root)
        (crd_test_is_chain(root) && !root->is_ranks ? add_operands : add_test)(&writer, root);
    return g_string_free(writer.text, FALSE);
}

/* Takes the operands. NULL for none, and a chain of one is that one. */
static CrdTest *operator_new(CrdTestKind kind, CrdTest *parts)
{
    if (!parts || (!parts->next && kind != CRD_TEST_NOT))
        return parts;
    CrdTest *test = crd_test_new(kind, (CrdSpan){0});
    test->parts = parts;
    return test;
}

/* Both may be NULL, and both may have tests that follow. */
static CrdTest *followed_by(CrdTest *first, CrdTest *rest)
{
    CrdTest **end = &first;
    while (*end)
        end = &(*end)->next;
    *end = rest;
    return first;
}

/* From `first` up to `end`. */
static CrdTest *copy_run(const CrdTest *first, const CrdTest *end)
{
    return first == end ? NULL : followed_by(crd_test_copy(first), copy_run(first->next, end));
}

/* What the test adds to a chain of the kind. */
static CrdTest *operands_for(CrdTestKind kind, const CrdTest *test)
{
    return test->kind == kind && !test->is_ranks ? copy_run(test->parts, NULL)
                                                 : crd_test_copy(test);
}

static CrdTest *new_test(const CrdEventEdit *edit)
{
    CrdTest *test = crd_test_copy(edit->with);
    test->span = (CrdSpan){0};
    return test;
}

static CrdTest *rejoined(const CrdTest *chain, const CrdEventEdit *edit)
{
    const CrdTest *right = edit->at;
    g_assert(right);
    /* As in the text, `and` binds more tightly than `or`. */
    if (edit->kind == CRD_EDIT_REJOIN && chain->kind == CRD_TEST_ALL_OF)
        return operator_new(CRD_TEST_ANY_OF,
                            followed_by(operator_new(chain->kind, copy_run(chain->parts, right)),
                                        operator_new(chain->kind, copy_run(right, NULL))));
    const CrdTest *left = chain->parts;
    while (left->next != right)
        left = left->next;
    CrdTest *pair =
        edit->kind == CRD_EDIT_GROUP
            ? operator_new(chain->kind, copy_run(left, right->next))
            : operator_new(CRD_TEST_ALL_OF, followed_by(operands_for(CRD_TEST_ALL_OF, left),
                                                        operands_for(CRD_TEST_ALL_OF, right)));
    return operator_new(chain->kind, followed_by(copy_run(chain->parts, left),
                                                 followed_by(pair, copy_run(right->next, NULL))));
}

static bool is_target(const CrdTest *test, const CrdEventEdit *edit)
{
    return test == edit->at || (edit->kind != CRD_EDIT_REPLACE && test->kind == CRD_TEST_NOT &&
                                is_target(test->parts, edit));
}

/* What takes the target's place among the operands of `parent`, which may be NULL. */
static CrdTest *in_place_of(const CrdTest *target, const CrdTest *parent, const CrdEventEdit *edit)
{
    const CrdTestKind word = edit->kind == CRD_EDIT_AND ? CRD_TEST_ALL_OF : CRD_TEST_ANY_OF;
    switch (edit->kind) {
    case CRD_EDIT_REPLACE:
        return new_test(edit);
    case CRD_EDIT_NEGATE:
        return target->kind == CRD_TEST_NOT ? crd_test_copy(target->parts)
                                            : operator_new(CRD_TEST_NOT, crd_test_copy(target));
    case CRD_EDIT_AND:
    case CRD_EDIT_OR: {
        CrdTest *operands = followed_by(operands_for(word, target), new_test(edit));
        return parent && parent->kind == word && target->kind != word
                   ? operands
                   : operator_new(word, operands);
    }
    case CRD_EDIT_UNGROUP:
        return copy_run(target->parts, NULL);
    default:
        return NULL;
    }
}

static CrdTest *edited(const CrdTest *test, const CrdTest *parent, const CrdEventEdit *edit)
{
    const bool of_word = edit->kind == CRD_EDIT_REJOIN || edit->kind == CRD_EDIT_GROUP;
    if (!of_word && is_target(test, edit))
        return in_place_of(test, parent, edit);
    const CrdTest *holder = crd_test_parent(test, edit->at);
    if (!holder)
        return crd_test_copy(test);
    if (of_word && holder == test)
        return rejoined(test, edit);
    CrdTest *parts = NULL;
    for (const CrdTest *part = test->parts; part; part = part->next)
        parts = followed_by(parts, edited(part, test, edit));
    return operator_new(test->kind, parts);
}

char *crd_event_text_edited(const CrdFilter *event, CrdEventEdit edit, CrdDeck deck)
{
    if (edit.kind == CRD_EDIT_NOTHING)
        return g_strdup(crd_filter_text(event));
    g_autoptr(CrdTest) root = event ? edited(event->root, NULL, &edit) : new_test(&edit);
    return write_tree(root, crd_filter_text(event), deck);
}

int crd_seat_after_removal(int seat, CrdSeat removed, int n_seats)
{
    if (seat == (int)removed)
        return n_seats;
    return seat > (int)removed && seat <= n_seats ? seat - 1 : seat;
}

static bool renumber(CrdTest *test, CrdSeat removed, int n_seats)
{
    bool changed = false;
    for (; test; test = test->next) {
        const int seat = test->seat;
        if (crd_test_is_of_seat(test))
            test->seat = crd_seat_after_removal(seat, removed, n_seats);
        changed |= renumber(test->parts, removed, n_seats) || test->seat != seat;
    }
    return changed;
}

static char *renumbered(const CrdFilter *event, CrdSeat removed, const CrdScenario *scenario)
{
    g_autoptr(CrdTest) root = event ? crd_test_copy(event->root) : NULL;
    return event && renumber(root, removed, scenario->n_seats)
               ? write_tree(root, event->text, scenario->deck)
               : NULL;
}

bool crd_renumber_events(CrdScenario *scenario, CrdSeat removed, GError **error)
{
    g_autofree char *event = renumbered(scenario->event, removed, scenario);
    g_autofree char *given = renumbered(scenario->given, removed, scenario);
    return (!event || crd_read_question_part(event, false, scenario, error)) &&
           (!given || crd_read_question_part(given, true, scenario, error));
}
