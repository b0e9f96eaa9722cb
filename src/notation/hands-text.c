#include "hands-text.h"

#include "card-text.h"
#include "equity/hand-ranking.h"
#include "lines.h"
#include "text.h"
#include "weight-text.h"

#include <glib/gi18n.h>
#include <string.h>

enum { OMAHA_CARDS = 4 };

typedef enum { SUFFIX_NONE, SUFFIX_SUITED, SUFFIX_OFFSUIT } Suffix;

/* Two ranks and a suffix: AA, AK, AKs. */
typedef struct {
    int high;
    int low;
    Suffix suffix;
} Shape;

typedef struct {
    CrdRangeReading *reading;
    const char *start;
    const char *cursor;
    CrdHands *hands;
    GError **error;
} Term;

CrdSpan crd_word_span(const CrdRangeReading *reading, const char *start)
{
    const char *end = *start ? g_utf8_next_char(start) : start;
    while (!crd_at_word_end(end))
        end = g_utf8_next_char(end);
    return crd_reading_span(reading, start, end);
}

static int count_cards(const char *cursor, int enough)
{
    int count = 0;
    CrdRank rank;
    CrdSuit suit;
    for (; count < enough && crd_take_rank(&cursor, &rank); count++) {
        crd_take_suit(&cursor, &suit);
        if (enough == OMAHA_CARDS)
            cursor += strspn(cursor, "()");
    }
    return count;
}

bool crd_starts_with_two_ranks(const char *cursor)
{
    return count_cards(cursor, CRD_HOLE_CARDS) == CRD_HOLE_CARDS;
}

bool crd_starts_with_omaha_hand(const char *cursor)
{
    return count_cards(cursor + (*cursor == '('), OMAHA_CARDS) == OMAHA_CARDS;
}

static CrdSpan term_span(const Term *term)
{
    return crd_reading_span(term->reading, term->start, term->cursor);
}

/* Blames the term to the end of its word. */
static bool fail(const Term *term, const char *format)
{
    CrdSpan span = term_span(term);
    if (term->cursor == term->start || !crd_at_word_end(term->cursor))
        span.end = crd_word_span(term->reading, term->cursor).end;
    return crd_reading_fail(term->reading, span, format, term->error);
}

static bool fail_unknown(const Term *term)
{
    if (crd_starts_with_omaha_hand(term->start))
        return fail(term, _("“%s” has four cards or more, as in Omaha. A hold’em hand has two, and "
                            "a comma comes between hands"));
    return fail(term, _("“%s” is not a hand. Write hands like AA, AKs, AsKh, TT+ or A5s-A2s"));
}

/* Word processors turn a hyphen into any of these. */
static bool take_dash(const char **cursor)
{
    static const char *const dashes[] = {"\u2010", "\u2011", "\u2012", "–", "—", "−"};
    if ((guchar) * *cursor <= SCHAR_MAX)
        return crd_text_take(cursor, "-");
    for (size_t i = 0; i < G_N_ELEMENTS(dashes); i++) {
        if (crd_text_take(cursor, dashes[i]))
            return true;
    }
    return false;
}

static Suffix take_suffix(const char **cursor)
{
    if (crd_text_take(cursor, "s"))
        return SUFFIX_SUITED;
    return crd_text_take(cursor, "o") ? SUFFIX_OFFSUIT : SUFFIX_NONE;
}

static bool read_shape(Term *term, Shape *shape)
{
    CrdRank first;
    CrdRank second;
    if (!crd_take_rank(&term->cursor, &first) || !crd_take_rank(&term->cursor, &second))
        return fail_unknown(term);
    *shape = (Shape){(int)MAX(first, second), (int)MIN(first, second), take_suffix(&term->cursor)};
    return first != second || shape->suffix == SUFFIX_NONE ||
           fail(term, _("“%s” is not a hand: a pair is neither suited nor offsuit"));
}

static void add_shape(CrdHands *hands, Shape shape)
{
    if (shape.suffix != SUFFIX_OFFSUIT)
        crd_type_set_add(&hands->types, crd_type(shape.high, shape.low, CRD_KIND_SUITED));
    if (shape.suffix != SUFFIX_SUITED && shape.high != shape.low)
        crd_type_set_add(&hands->types, crd_type(shape.high, shape.low, CRD_KIND_OFFSUIT));
}

/* From the shape to another low rank. The top card either stays or keeps its gap. */
static void add_run(CrdHands *hands, Shape from, int last_low, bool keeps_gap)
{
    for (int low = MIN(from.low, last_low); low <= MAX(from.low, last_low); low++)
        add_shape(hands,
                  (Shape){keeps_gap ? low + from.high - from.low : from.high, low, from.suffix});
}

static bool read_span(Term *term, Shape from)
{
    Shape to = {0};
    if (!read_shape(term, &to))
        return false;
    if (from.suffix != SUFFIX_NONE && to.suffix != SUFFIX_NONE && from.suffix != to.suffix)
        return fail(term, _("“%s” is not a span: one end is suited and the other offsuit"));
    if ((from.high == from.low) != (to.high == to.low))
        return fail(term, _("“%s” is not a span: only one end is a pair"));
    const bool keeps_gap = from.high - from.low == to.high - to.low;
    if (!keeps_gap && from.high != to.high)
        return fail(term, _("“%s” is not a span: it must keep its top card, as in A5s-A2s, or its "
                            "gap, as in T9s-65s"));
    from.suffix = MAX(from.suffix, to.suffix);
    add_run(term->hands, from, to.low, keeps_gap);
    return true;
}

static bool read_after_dash(Term *term, Shape shape, bool spaced)
{
    const char *next = crd_skip_blanks(term->cursor);
    if (spaced)
        term->cursor = next;
    if (spaced || !crd_at_word_end(term->cursor))
        return read_span(term, shape);
    if (crd_starts_with_two_ranks(next))
        crd_reading_doubt(term->reading, CRD_DOUBT_OPEN_DASH, term_span(term));
    add_run(term->hands, shape, CRD_TWO, shape.high == shape.low);
    return true;
}

static bool read_types(Term *term)
{
    Shape shape = {0};
    if (!read_shape(term, &shape))
        return false;
    if (crd_text_take(&term->cursor, "+")) {
        const bool pair = shape.high == shape.low;
        const int top = pair ? CRD_ACE : shape.high - 1;
        if (top == shape.low)
            crd_reading_doubt(term->reading, CRD_DOUBT_IDLE_PLUS, term_span(term));
        add_run(term->hands, shape, top, pair);
        return true;
    }

    /* “QQ - TT” is a span, but in “QQ -TT” the dash could as well mean “except”. */
    const char *dash = crd_skip_blanks(term->cursor);
    const bool spaced = dash != term->cursor;
    if (take_dash(&dash) && (!spaced || crd_skip_blanks(dash) != dash)) {
        term->cursor = dash;
        return read_after_dash(term, shape, spaced);
    }
    add_shape(term->hands, shape);
    return true;
}

static bool read_any_kicker(Term *term, CrdRank high)
{
    const Shape lowest = {(int)high, CRD_TWO, take_suffix(&term->cursor)};
    if (high == CRD_TWO)
        return fail(term, _("“%s” names no hand: no kicker is lower than a two"));
    add_run(term->hands, lowest, lowest.high - 1, false);
    return true;
}

static bool read_combo(Term *term, CrdCard first)
{
    CrdRank rank;
    CrdSuit suit;
    if (!crd_take_rank(&term->cursor, &rank) || !crd_take_suit(&term->cursor, &suit))
        return fail(term, _("“%s” is not a hand: a combo is two cards with no space, like AsKh"));
    if (crd_card(rank, suit) == first)
        return fail(term, _("“%s” has the same card twice"));
    const char *after = term->cursor;
    if (*after == '+' || take_dash(&after))
        return fail(term, _("“%s” is not a span: + and - go with types such as ATs, not combos"));
    term->hands->combo = crd_combo(first, crd_card(rank, suit));
    return true;
}

static bool add_everything(CrdHands *hands)
{
    hands->types = crd_type_set_full();
    return true;
}

static void list_best_hands(CrdBestHands *best, CrdDeck deck)
{
    const CrdHandRanking *ranking = crd_hand_ranking(deck);
    best->length = ranking->length;
    for (int i = 0; i < ranking->length; i++) {
        best->types[i + 1] = best->types[i];
        crd_type_set_add(&best->types[i + 1], ranking->types[i]);
        best->n_combos[i + 1] = best->n_combos[i] + crd_type_combos(ranking->types[i]).length;
    }
}

/* Whole types from the best down, for as long as they fit in that share of the deck's combos. */
static bool read_best_hands(Term *term, double share)
{
    if (share > 1)
        return fail(term, _("“%s” is more than all the hands"));
    if (share == 1)
        return add_everything(term->hands);

    CrdBestHands *best = &term->reading->best;
    if (best->length == 0)
        list_best_hands(best, term->reading->deck);
    /* The margin keeps a share that is exactly so many combos from losing the last to rounding. */
    const int room = (int)(share * best->n_combos[best->length] + 1e-9);
    int n_types = room / CRD_MOST_COMBOS_IN_TYPE;
    while (n_types < best->length && best->n_combos[n_types + 1] <= room)
        n_types++;
    term->hands->types = best->types[n_types];
    return n_types > 0 || fail(term, _("“%s” is too small a share to hold even the best hand"));
}

static bool read_any_form(Term *term)
{
    if (crd_text_take(&term->cursor, "random") || crd_text_take(&term->cursor, "any"))
        return add_everything(term->hands);

    CrdNumber number;
    if (crd_take_number(&term->cursor, CRD_POINT_ONLY, &number) && number.has_percent_sign)
        return read_best_hands(term, crd_number_value(&number, CRD_AS_PERCENTAGE));

    term->cursor = term->start;
    CrdRank rank;
    CrdSuit suit;
    if (!crd_take_rank(&term->cursor, &rank))
        return fail_unknown(term);
    if (crd_text_take(&term->cursor, "x"))
        return read_any_kicker(term, rank);
    if (crd_take_suit(&term->cursor, &suit))
        return read_combo(term, crd_card(rank, suit));
    term->cursor = term->start;
    return read_types(term);
}

bool crd_read_hands(CrdRangeReading *reading, const char **cursor, CrdHands *hands, GError **error)
{
    Term term = {reading, *cursor, *cursor, hands, error};
    *hands = (CrdHands){0};
    if (!read_any_form(&term))
        return false;
    if (!crd_at_word_end(term.cursor))
        return fail_unknown(&term);
    *cursor = term.cursor;
    return true;
}

static bool any_in_deck(const CrdHands *hands, CrdDeck deck)
{
    if (deck == CRD_DECK_FULL)
        return true;
    if (crd_type_set_is_empty(&hands->types))
        return crd_type_in_deck(crd_combo_type(hands->combo), deck);
    for (CrdTypeSet rest = hands->types; !crd_type_set_is_empty(&rest);) {
        if (crd_type_in_deck(crd_type_set_pop(&rest), deck))
            return true;
    }
    return false;
}

void crd_set_named_hands(CrdRangeReading *reading, const CrdHands *hands, double weight,
                         CrdSpan name)
{
    if (weight > 0 && !any_in_deck(hands, reading->deck))
        crd_reading_doubt(reading, CRD_DOUBT_NOT_IN_DECK, name);
    crd_reading_set(reading, hands, weight);
}
