#include "notation/seat-tests.h"

#include "notation/event-hints.h"
#include "notation/event-names.h"
#include "notation/range-reader.h"
#include "notation/text.h"

#include <glib/gi18n.h>

/* What follows "seat" in seat3 or seat-3; NULL for another word. */
static const char *joined_number(const char *word)
{
    if (!crd_text_take(&word, "seat"))
        return NULL;
    word += *word == '-';
    return !*word || g_ascii_isdigit(*word) ? word : NULL;
}

bool crd_parser_is_at_seat(const CrdParser *parser)
{
    static const char *const names[] = {"you", "opponent", "anyone", NULL};
    return g_strv_contains(names, parser->token.word) || joined_number(parser->token.word);
}

bool crd_parse_seat(CrdParser *parser, int *seat)
{
    const CrdToken first = crd_parser_advance(parser);
    const char *joined = joined_number(first.word);
    if (!joined) {
        *seat = g_str_equal(first.word, "anyone") ? CRD_ANYONE : !g_str_equal(first.word, "you");
        return true;
    }
    const CrdToken last = *joined ? first : parser->token;
    const char *digits = *joined ? joined : last.word;
    if (!g_ascii_isdigit(*digits))
        return crd_parser_expected(parser, _("the seat’s number"));
    crd_parser_skip_to(parser, last.span.end);
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(digits, 10, 1, CRD_MAX_SEATS, &number, NULL))
        return crd_fail_at(parser->error, (CrdSpan){first.span.start, last.span.end},
                           _("There is no seat %s: seats are numbered from 1 to %d"), digits,
                           CRD_MAX_SEATS);
    *seat = (int)number - 1;
    return true;
}

/* `span` is that of the range in the event. */
static bool read_range(CrdParser *parser, CrdSpan span, CrdComboSet *combos)
{
    g_autofree char *text = g_strndup(parser->text + span.start, span.end - span.start);
    g_autoptr(GError) fault = NULL;
    g_autoptr(CrdWrittenRange) written = crd_read_range(text, parser->deck, NULL, &fault);
    if (!written) {
        CrdSpan place = {0, span.end - span.start};
        crd_error_get_span(fault, &place);
        return crd_fail_at(parser->error,
                           (CrdSpan){span.start + place.start, span.start + place.end}, "%s",
                           fault->message);
    }
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const double weight = written->range.weights[combo];
        if (weight > 0 && weight < 1)
            return crd_fail_at(parser->error, span,
                               _("A seat holds a hand or does not, so “holds” takes no weights. "
                                 "They belong in the seat’s range"));
        combos->has[combo] = weight > 0;
    }
    return true;
}

static bool read_holds(CrdParser *parser, CrdTest *test)
{
    const char *what = _("hands in braces, such as {AA} or {QQ+, AK}");
    const CrdSpan opening = parser->token.span;
    if (!crd_parser_take(parser, "{") || g_str_equal(parser->token.word, "}"))
        return crd_parser_expected(parser, what);
    const char *closing = strchr(parser->text + opening.end, '}');
    if (!closing)
        return crd_fail_at(parser->error, opening, _("This brace is never closed"));
    const CrdSpan span = {opening.end, closing - parser->text};
    crd_parser_skip_to(parser, span.end + 1);
    test->kind = CRD_TEST_HOLDS;
    test->combos = g_new0(CrdComboSet, 1);
    return read_range(parser, span, test->combos);
}

static int find_bar(CrdHitGroup group, const char *name)
{
    const int bar = crd_hit_bar_find(group, name);
    return bar < 0 && group == CRD_HITS_MADE ? crd_hit_bar_find(CRD_HITS_DRAW, name) : bar;
}

/* Those that `make` or `show` takes. */
static GStrv names_of_bars(CrdHitGroup group, bool details, const char *prefix)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (CrdHitGroup each = 0; each < CRD_N_HIT_GROUPS; each++) {
        int bars[CRD_MOST_HIT_BARS];
        const int length = crd_hit_bars_in_order(each, CRD_DECK_FULL, bars);
        for (int i = 0; i < length; i++) {
            const CrdHitBar *bar = crd_hit_bar(bars[i]);
            if (find_bar(group, bar->name) == bars[i] && (bar->detail != 0) == details &&
                g_str_has_prefix(bar->name, prefix))
                g_strv_builder_add(builder, bar->name + strlen(prefix));
        }
    }
    return g_strv_builder_end(builder);
}

static bool unknown_hand(CrdParser *parser, CrdHitGroup group)
{
    const bool makes = group == CRD_HITS_MADE;
    const char *word = parser->token.word;
    if (find_bar(makes ? CRD_HITS_CATEGORY : CRD_HITS_MADE, word) >= 0)
        return crd_fail_at(
            parser->error, parser->token.span,
            makes ? _("“make” is about what the hole cards add. For the best five cards, write "
                      "“show %s”")
                  : _("“show” is about the best five cards. For what the hole cards add, write "
                      "“make %s”"),
            word);
    if (crd_hand_is_tried(parser))
        return crd_fail_at_tried_hand(parser);
    g_auto(GStrv) known = names_of_bars(group, false, "");
    return crd_parser_expected_among(parser,
                                     makes ? _("a hand or a draw, such as set or flush-draw")
                                           : _("a hand, such as two-pair or flush"),
                                     (const char *const *)known);
}

static bool read_detail(CrdParser *parser, CrdHitGroup group, int *bar)
{
    const char *name = crd_hit_bar(*bar)->name;
    g_autofree char *prefix = g_strconcat(name, ":", NULL);
    g_auto(GStrv) known = names_of_bars(group, true, prefix);
    const CrdSpan colon = crd_parser_advance(parser).span;
    if (!*known)
        return crd_fail_at(parser->error, colon, _("%s has no details here"), name);
    if (!g_strv_contains((const char *const *)known, parser->token.word)) {
        g_autofree char *list = g_strjoinv(", ", known);
        g_autofree char *what = g_strdup_printf(_("a detail of %s (%s)"), name, list);
        return crd_parser_expected_among(parser, what, (const char *const *)known);
    }
    g_autofree char *whole = g_strconcat(prefix, crd_parser_advance(parser).word, NULL);
    *bar = find_bar(group, whole);
    return true;
}

static bool take_or_better(CrdParser *parser)
{
    if (parser->token.kind != CRD_TOKEN_OR || !g_str_equal(crd_parser_peek(parser).word, "better"))
        return crd_parser_take(parser, "+");
    crd_parser_advance(parser);
    return crd_parser_take(parser, "better");
}

static bool read_hand(CrdParser *parser, CrdHitGroup group, CrdTest *test)
{
    if (!crd_parser_take(parser, "a"))
        crd_parser_take(parser, "an");
    const size_t start = parser->token.span.start;
    /* “flush draw” is no flush. */
    g_autofree char *joined =
        g_strconcat(parser->token.word, "-", crd_parser_peek(parser).word, NULL);
    test->kind = CRD_TEST_MAKES;
    test->bar = find_bar(group, joined);
    if (test->bar >= 0)
        crd_parser_advance(parser);
    else
        test->bar = find_bar(group, parser->token.word);
    if (test->bar < 0)
        return unknown_hand(parser, group);
    crd_parser_advance(parser);
    const bool is_ordered = crd_hit_bars_or_better(test->bar, parser->deck) != 0;
    if (g_str_equal(parser->token.word, ":") && !read_detail(parser, group, &test->bar))
        return false;
    test->or_better = take_or_better(parser);
    if (test->or_better && !is_ordered)
        return crd_fail_at(parser->error, (CrdSpan){start, parser->last_end},
                           _("%s has no place in the order of hands, so it takes no +. Join the "
                             "tests that you mean with “or”"),
                           crd_hit_bar(test->bar)->name);
    return true;
}

static bool take_verb(CrdParser *parser, const char *verb)
{
    g_autofree char *with_s = g_strconcat(verb, "s", NULL);
    return crd_parser_take(parser, verb) || crd_parser_take(parser, with_s);
}

static bool read_predicate(CrdParser *parser, CrdTest *test)
{
    static const char *const verbs[] = {"hold", "make", "show", "win", "tie", "lose", NULL};
    if (take_verb(parser, "hold"))
        return read_holds(parser, test);
    if (take_verb(parser, "make"))
        return read_hand(parser, CRD_HITS_MADE, test);
    if (take_verb(parser, "show"))
        return read_hand(parser, CRD_HITS_CATEGORY, test);
    for (CrdResult result = 0; result < CRD_N_RESULTS; result++) {
        test->values = 1U << result;
        if (take_verb(parser, crd_result_name(result)))
            return true;
    }
    if (crd_verb_is_tried(parser))
        return crd_fail_at_tried_verb(parser);
    return crd_parser_expected_among(parser, _("“hold”, “make”, “show”, “win”, “tie” or “lose”"),
                                     verbs);
}

CrdTest *crd_parse_seat_test(CrdParser *parser)
{
    g_autoptr(CrdTest) test = crd_test_new(CRD_TEST_RESULT, parser->token.span);
    if (parser->kind == CRD_READING_FILTER) {
        crd_fail_at_seat_in_filter(parser);
        return NULL;
    }
    if (!crd_parse_seat(parser, &test->seat) || !read_predicate(parser, test))
        return NULL;
    test->values = test->kind == CRD_TEST_RESULT ? test->values : 0;
    test->span.end = parser->last_end;
    return g_steal_pointer(&test);
}
