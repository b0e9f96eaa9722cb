#include "notation/event-grammar.h"

#include "notation/board-tests.h"
#include "notation/event-hints.h"
#include "notation/scenario-names.h"
#include "notation/seat-tests.h"
#include "notation/text.h"

#include <glib/gi18n.h>

static CrdTest *parse_any_of(CrdParser *parser);

static CrdTest *parse_brackets(CrdParser *parser)
{
    const CrdSpan opening = crd_parser_advance(parser).span;
    g_autoptr(CrdTest) test = parse_any_of(parser);
    if (!test)
        return NULL;
    if (parser->token.kind == CRD_TOKEN_END) {
        crd_fail_at(parser->error, opening, _("This bracket is never closed"));
        return NULL;
    }
    if (parser->token.kind != CRD_TOKEN_CLOSE) {
        crd_fail_after_test(parser, _("“and”, “or” or a closing bracket"));
        return NULL;
    }
    test->span = (CrdSpan){opening.start, crd_parser_advance(parser).span.end};
    return g_steal_pointer(&test);
}

/* A test that has a street keeps it, since the innermost `on` wins. */
static void give_street(CrdTest *test, CrdStreet street)
{
    for (CrdTest *part = test->parts; part; part = part->next)
        give_street(part, street);
    if (!test->parts && !test->street && test->kind != CRD_TEST_HOLDS)
        test->street = (int)street;
}

static bool parse_street(CrdParser *parser, CrdTest *test)
{
    static const char *const known[] = {"flop", "turn", "river", NULL};
    crd_parser_take(parser, "the");
    for (CrdStreet street = CRD_FLOP; street <= CRD_RIVER; street++) {
        if (crd_parser_take(parser, crd_street_name(street))) {
            give_street(test, street);
            test->span.end = parser->last_end;
            return true;
        }
    }
    return crd_parser_expected_among(parser, _("“flop”, “turn” or “river”"), known);
}

/* Takes the test, which may be NULL. */
static CrdTest *parse_streets(CrdParser *parser, CrdTest *taken)
{
    g_autoptr(CrdTest) test = taken;
    while (test && crd_parser_take(parser, "on")) {
        if (!parse_street(parser, test))
            return NULL;
    }
    return g_steal_pointer(&test);
}

static CrdTest *parse_operand(CrdParser *parser);

static CrdTest *parse_negation(CrdParser *parser)
{
    const size_t start = crd_parser_advance(parser).span.start;
    CrdTest *inner = parse_operand(parser);
    if (!inner)
        return NULL;
    CrdTest *negation = crd_test_new(CRD_TEST_NOT, (CrdSpan){start, parser->last_end});
    negation->parts = inner;
    return negation;
}

static CrdTest *parse_operand(CrdParser *parser)
{
    const CrdTokenKind kind = parser->token.kind;
    if (kind != CRD_TOKEN_NOT && kind != CRD_TOKEN_OPEN)
        return parse_streets(parser, crd_parser_is_at_seat(parser) ? crd_parse_seat_test(parser)
                                                                   : crd_parse_board_test(parser));
    if (parser->depth == CRD_DEEPEST_NESTING) {
        crd_fail_at(parser->error, parser->token.span,
                    parser->kind == CRD_READING_FILTER
                        ? _("The filter is nested more than %d levels deep")
                        : _("The event is nested more than %d levels deep"),
                    CRD_DEEPEST_NESTING);
        return NULL;
    }
    parser->depth++;
    CrdTest *test = kind == CRD_TOKEN_OPEN ? parse_streets(parser, parse_brackets(parser))
                                           : parse_negation(parser);
    parser->depth--;
    return test;
}

static CrdTest *parse_chain(CrdParser *parser, CrdTokenKind joiner,
                            CrdTest *(*parse_part)(CrdParser *))
{
    CrdTest *last = parse_part(parser);
    if (!last || parser->token.kind != joiner)
        return last;

    g_autoptr(CrdTest) chain =
        crd_test_new(joiner == CRD_TOKEN_AND ? CRD_TEST_ALL_OF : CRD_TEST_ANY_OF, last->span);
    chain->parts = last;
    while (parser->token.kind == joiner) {
        crd_parser_advance(parser);
        last->next = parse_part(parser);
        last = last->next;
        if (!last)
            return NULL;
    }
    chain->span.end = parser->last_end;
    return g_steal_pointer(&chain);
}

static CrdTest *parse_all_of(CrdParser *parser)
{
    return parse_chain(parser, CRD_TOKEN_AND, parse_operand);
}

static CrdTest *parse_any_of(CrdParser *parser)
{
    return parse_chain(parser, CRD_TOKEN_OR, parse_all_of);
}

bool crd_parse_event(CrdParser *parser, CrdFilter **event)
{
    if (!crd_parser_start(parser))
        return false;
    if (parser->token.kind == CRD_TOKEN_END) {
        *event = NULL;
        return true;
    }
    g_autoptr(CrdTest) root = parse_any_of(parser);
    if (!root)
        return false;
    if (parser->token.kind == CRD_TOKEN_CLOSE)
        return crd_fail_at(parser->error, parser->token.span, _("This bracket was never opened"));
    if (parser->token.kind != CRD_TOKEN_END)
        return crd_fail_after_test(parser, _("“and” or “or”"));
    *event = crd_filter_new(parser->text, g_steal_pointer(&root));
    return true;
}
