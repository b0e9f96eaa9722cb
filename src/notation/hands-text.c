#include "notation/hands-text.h"

#include "count/heads-up/hand-ranking.h"
#include "notation/card-text.h"
#include "notation/weight-text.h"

#include <glib/gi18n.h>

enum { OMAHA_CARDS = 4 };

typedef enum { SUFFIX_NONE, SUFFIX_SUITED, SUFFIX_OFFSUIT } Suffix;

/* What may stand where a suit does, after the four suits: * and then x, y and z. */
enum { ANY_SUIT = CRD_N_SUITS, FIRST_VARIABLE };

/* Two ranks with a suffix or with suits: AA, AKs, AhKh. */
typedef struct {
    int high;
    int low;
    Suffix suffix;
    int high_suit;
    int low_suit;
} Shape;

typedef struct {
    CrdRangeReading *reading; /* NULL to try the text, without faults or notices */
    const char *start;
    const char *cursor;
    CrdHands *hands;
} Term;

CrdSlice crd_word_at(const char *start)
{
    const char *end = *start ? g_utf8_next_char(start) : start;
    while (!crd_at_word_end(end))
        end = g_utf8_next_char(end);
    return (CrdSlice){start, end};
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

#define NO_HAND N_("“%s” is not a hand. Write hands like AA, AKs, AsKh, TT+ or A5s-A2s")

bool crd_fail_as_no_hand(const CrdRangeReading *reading, CrdSlice place)
{
    return crd_reading_fail(reading, place, _(NO_HAND));
}

/* Blames the term to the end of its word. Most trials fail, so it translates only when it must. */
static bool fail(const Term *term, const char *format)
{
    const bool ended = term->cursor > term->start && crd_at_word_end(term->cursor);
    return term->reading &&
           crd_reading_fail(
               term->reading,
               (CrdSlice){term->start, ended ? term->cursor : crd_word_at(term->cursor).end},
               _(format));
}

static void doubt(const Term *term, CrdDoubt kind)
{
    if (term->reading)
        crd_reading_doubt(term->reading, kind, (CrdSlice){term->start, term->cursor});
}

static bool fail_unknown(const Term *term)
{
    if (term->reading && crd_starts_with_omaha_hand(term->start))
        return fail(term,
                    N_("“%s” has four cards or more, as in Omaha. A hold’em hand has two, and "
                       "a comma comes between hands"));
    return fail(term, NO_HAND);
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

static inline Suffix take_suffix(const char **cursor)
{
    if (crd_text_take_letter(cursor, 's'))
        return SUFFIX_SUITED;
    return crd_text_take_letter(cursor, 'o') ? SUFFIX_OFFSUIT : SUFFIX_NONE;
}

static inline bool take_suit_or_wildcard(const char **cursor, int *suit)
{
    CrdSuit real;
    if (crd_take_suit(cursor, &real)) {
        *suit = (int)real;
        return true;
    }
    const int letter = crd_text_peek(*cursor) | ('a' ^ 'A');
    if (letter >= 'x' && letter <= 'z') {
        *suit = FIRST_VARIABLE + letter - 'x';
        *cursor = g_utf8_next_char(*cursor);
        return true;
    }
    *suit = ANY_SUIT;
    return crd_text_take(cursor, "*");
}

static CrdCardSet cards_in(int suit)
{
    return suit < CRD_N_SUITS ? crd_cards_of_suit(suit) : crd_deck_cards(CRD_DECK_FULL);
}

/* The second card of “8h 8c”, as a hand history writes it. NULL if no lone card comes next. */
static const char *after_spaced_card(const char *cursor)
{
    const char *card = crd_skip_blanks(cursor);
    CrdRank rank;
    CrdSuit suit;
    const bool found = card != cursor && crd_take_rank(&card, &rank) && crd_take_suit(&card, &suit);
    return found && crd_at_word_end(card) ? card : NULL;
}

/* AhKh, Ah Kh, AhK* or AxKy, from the first suit on. */
static bool read_suited_ranks(Term *term, Shape *shape)
{
    const char *spaced = after_spaced_card(term->cursor);
    if (spaced && after_spaced_card(spaced)) {
        term->cursor = after_spaced_card(spaced);
        return fail(term, N_("“%s” is more than two cards. Put a comma between hands"));
    }
    if (spaced)
        term->cursor = crd_skip_blanks(term->cursor);
    CrdRank rank;
    if (!crd_take_rank(&term->cursor, &rank) ||
        !take_suit_or_wildcard(&term->cursor, &shape->low_suit))
        return shape->high_suit >= CRD_N_SUITS
                   ? fail_unknown(term)
                   : fail(term, N_("“%s” is not a hand: a combo is two cards, like AsKh"));
    shape->low = (int)rank;
    return true;
}

/* AK, AKs or AKhh, from the second rank on. */
static bool read_bare_ranks(Term *term, Shape *shape)
{
    CrdRank rank;
    if (!crd_take_rank(&term->cursor, &rank))
        return fail_unknown(term);
    shape->low = (int)rank;
    const char *end = term->cursor;
    CrdSuit suits[CRD_HOLE_CARDS];
    if (crd_take_suit(&end, &suits[0]) && crd_take_suit(&end, &suits[1])) {
        *shape = (Shape){shape->high, shape->low, SUFFIX_NONE, (int)suits[0], (int)suits[1]};
        term->cursor = end;
    } else {
        shape->suffix = take_suffix(&term->cursor);
    }
    return shape->high != shape->low || shape->suffix == SUFFIX_NONE ||
           fail(term, N_("“%s” is not a hand: a pair is neither suited nor offsuit"));
}

/* Like variables are one suit, and unlike ones are two. */
static bool replace_variables(Term *term, Shape *shape)
{
    if (shape->high_suit == ANY_SUIT && shape->low_suit == ANY_SUIT)
        return true;
    const int least = MIN(shape->high_suit, shape->low_suit);
    const bool pair = shape->high == shape->low;
    if (pair && shape->high_suit == shape->low_suit)
        return fail(term, N_("“%s” has the same card twice"));
    if (!pair && least < CRD_N_SUITS && MAX(shape->high_suit, shape->low_suit) >= FIRST_VARIABLE)
        return fail(term, N_("“%s” could allow any suit, or only another one. Write the first like "
                             "AhK*, and the second like AhK*!AhKh"));
    if (!pair && least >= FIRST_VARIABLE)
        shape->suffix = shape->high_suit == shape->low_suit ? SUFFIX_SUITED : SUFFIX_OFFSUIT;
    shape->high_suit = MIN(shape->high_suit, ANY_SUIT);
    shape->low_suit = MIN(shape->low_suit, ANY_SUIT);
    return true;
}

static bool read_shape(Term *term, Shape *shape)
{
    CrdRank rank;
    if (!crd_take_rank(&term->cursor, &rank))
        return fail_unknown(term);
    Shape read = {.high = (int)rank, .low_suit = ANY_SUIT};
    const bool has_suit = take_suit_or_wildcard(&term->cursor, &read.high_suit);
    if (!(has_suit ? read_suited_ranks : read_bare_ranks)(term, &read) ||
        !replace_variables(term, &read))
        return false;
    const bool in_order =
        read.high == read.low ? read.high_suit <= read.low_suit : read.high > read.low;
    *shape =
        in_order ? read : (Shape){read.low, read.high, read.suffix, read.low_suit, read.high_suit};
    return true;
}

static inline void add_shape(CrdHands *hands, Shape shape)
{
    if (MIN(shape.high_suit, shape.low_suit) < CRD_N_SUITS) {
        hands->first |= crd_cards_of_rank(shape.high) & cards_in(shape.high_suit);
        hands->second |= crd_cards_of_rank(shape.low) & cards_in(shape.low_suit);
        return;
    }
    if (shape.suffix != SUFFIX_OFFSUIT)
        crd_type_set_add(&hands->types, crd_type(shape.high, shape.low, CRD_KIND_SUITED));
    if (shape.suffix != SUFFIX_SUITED && shape.high != shape.low)
        crd_type_set_add(&hands->types, crd_type(shape.high, shape.low, CRD_KIND_OFFSUIT));
}

/* From the shape to another low rank. The top card either stays or keeps its gap. */
static void add_run(CrdHands *hands, Shape from, int last_low, bool keeps_gap)
{
    hands->keeps_gap = keeps_gap;
    hands->gap = keeps_gap ? from.high - from.low : 0;
    Shape shape = from;
    for (shape.low = MIN(from.low, last_low); shape.low <= MAX(from.low, last_low); shape.low++) {
        shape.high = keeps_gap ? shape.low + hands->gap : from.high;
        add_shape(hands, shape);
    }
}

static bool read_span(Term *term, Shape from)
{
    Shape to = {0};
    if (!read_shape(term, &to))
        return false;
    if (from.suffix != SUFFIX_NONE && to.suffix != SUFFIX_NONE && from.suffix != to.suffix)
        return fail(term, N_("“%s” is not a span: one end is suited and the other offsuit"));
    if (from.high_suit != to.high_suit || from.low_suit != to.low_suit)
        return fail(term, N_("“%s” is not a span: its ends differ in their suits"));
    if ((from.high == from.low) != (to.high == to.low))
        return fail(term, N_("“%s” is not a span: only one end is a pair"));
    const bool keeps_gap = from.high - from.low == to.high - to.low;
    if (!keeps_gap && from.high != to.high)
        return fail(term, N_("“%s” is not a span: it must keep its top card, as in A5s-A2s, or its "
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
        doubt(term, CRD_DOUBT_OPEN_DASH);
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
            doubt(term, CRD_DOUBT_IDLE_PLUS);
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

/* A hand whose second rank is open: Kx, K*s, Ahxh, *h*h or xx. As a kicker, x is any lower rank. */
typedef struct {
    bool has_rank;
    CrdRank rank;
    int suit;
    bool lower;
} OpenHand;

static bool take_open_hand(const char **cursor, OpenHand *hand)
{
    const char *at = *cursor;
    CrdSuit suit;
    CrdRank next;
    hand->has_rank = crd_take_rank(&at, &hand->rank);
    if (!hand->has_rank && !crd_text_take(&at, "*") && !crd_text_take_letter(&at, 'x'))
        return false;
    hand->suit = crd_take_suit(&at, &suit) ? (int)suit : ANY_SUIT;
    hand->lower = crd_text_take_letter(&at, 'x');
    if (!hand->lower && !crd_text_take(&at, "*"))
        return false;
    /* In AxKx, the x was a suit. */
    if (crd_take_rank(&at, &next))
        return false;
    hand->lower = hand->lower && hand->has_rank;
    *cursor = at;
    return true;
}

static void add_open_combos(Term *term, OpenHand hand)
{
    int suit = ANY_SUIT;
    /* “xx” is a whole unknown card. */
    if (take_suit_or_wildcard(&term->cursor, &suit) && suit >= CRD_N_SUITS)
        hand.lower = false;
    CrdHands *hands = term->hands;
    hands->first = cards_in(hand.suit);
    hands->second = cards_in(suit);
    if (hand.has_rank)
        hands->first &= crd_cards_of_rank(hand.rank);
    if (hand.lower)
        hands->second &= crd_cards_of_rank(hand.rank) - CRD_ALL_TWOS;
}

static void add_open_types(Term *term, OpenHand hand)
{
    const Suffix suffix = take_suffix(&term->cursor);
    if (!hand.has_rank && suffix == SUFFIX_NONE) {
        term->hands->types = crd_type_set_full();
        return;
    }
    const bool and_up = !hand.has_rank || crd_text_take(&term->cursor, "+");
    const int first = hand.has_rank ? (int)hand.rank : CRD_TWO;
    for (int rank = first; rank <= (and_up ? CRD_ACE : first); rank++) {
        for (int other = CRD_TWO; other < (hand.lower ? rank : CRD_N_RANKS); other++) {
            if (other != rank || suffix == SUFFIX_NONE)
                add_shape(term->hands, (Shape){rank, other, suffix, ANY_SUIT, ANY_SUIT});
        }
    }
}

static bool read_ranked_hands(Term *term)
{
    OpenHand hand = {0};
    if (!take_open_hand(&term->cursor, &hand))
        return read_types(term);
    (hand.suit == ANY_SUIT ? add_open_types : add_open_combos)(term, hand);
    return term->hands->second || !crd_type_set_is_empty(&term->hands->types) ||
           fail(term, N_("“%s” names no hand: no kicker is lower than a two"));
}

static void list_best_hands(CrdBestHands *best, CrdDeck deck)
{
    const CrdHandRanking *ranking = crd_hand_ranking(deck);
    for (int i = 0; i < ranking->length; i++) {
        best->types[i + 1] = best->types[i];
        crd_type_set_add(&best->types[i + 1], ranking->types[i]);
        for (int n = crd_type_combos(ranking->types[i]).length; n > 0; n--)
            best->n_types[best->n_combos++] = (uint8_t)i;
    }
    best->n_types[best->n_combos] = (uint8_t)ranking->length;
}

CrdTypeSet crd_best_hands(CrdRangeReading *reading, double share)
{
    g_assert(share >= 0 && share <= 1);
    if (share == 0 || share == 1)
        return share == 1 ? crd_type_set_full() : (CrdTypeSet){{0}};
    CrdBestHands *best = &reading->best;
    if (best->n_combos == 0)
        list_best_hands(best, reading->deck);
    /* The margin keeps a share that is exactly so many combos from losing the last to rounding. */
    return best->types[best->n_types[(int)(share * best->n_combos + 1e-9)]];
}

/* A comma is a decimal one where no hand comes before it. */
static bool take_share(const char **cursor, CrdNumber *share)
{
    return crd_starts_number(*cursor) &&
           crd_take_number(cursor,
                           crd_starts_with_two_ranks(*cursor) ? CRD_POINT_ONLY : CRD_POINT_OR_COMMA,
                           share);
}

/* 15%, or a band: 15%-30% or 15-30%. In “66- 5%”, the dash means “and down”. */
static bool take_shares(const char **cursor, double shares[static 2])
{
    const char *end = *cursor;
    CrdNumber first;
    CrdNumber last;
    if (!take_share(&end, &first))
        return false;
    const char *next = crd_skip_blanks(end);
    const bool may_be_spaced = first.has_percent_sign || next != end;
    bool is_band = take_dash(&next);
    next = may_be_spaced ? crd_skip_blanks(next) : next;
    is_band = is_band && take_share(&next, &last) && last.has_percent_sign;
    if (!is_band && !first.has_percent_sign)
        return false;
    shares[0] = crd_number_value(&first, CRD_AS_PERCENTAGE);
    shares[1] = is_band ? crd_number_value(&last, CRD_AS_PERCENTAGE) : 0;
    *cursor = is_band ? next : end;
    return true;
}

static bool read_best_hands(Term *term, double from, double to)
{
    if (to > 1)
        return fail(term, N_("“%s” is more than all the hands"));
    term->hands->types = crd_best_hands(term->reading, to);
    crd_type_set_take(&term->hands->types, crd_best_hands(term->reading, from));
    return !crd_type_set_is_empty(&term->hands->types) ||
           fail(term, N_("“%s” is too small a share to hold a whole hand"));
}

static inline bool take_word(const char **cursor, const char *word)
{
    const char *end = *cursor;
    if (!crd_text_take(&end, word) || !crd_at_word_end(end))
        return false;
    *cursor = end;
    return true;
}

static bool take_everything(const char **cursor)
{
    if (!take_word(cursor, "any"))
        return take_word(cursor, "random") || take_word(cursor, "all") ||
               take_word(cursor, "atc") || take_word(cursor, "*");
    if (**cursor == ' ' && !take_word(cursor, " two cards") && !take_word(cursor, " two"))
        take_word(cursor, " 2 cards");
    return true;
}

static bool read_any_form(Term *term)
{
    /* Most terms start with two ranks, and so can be nothing else, unless they are ATC or 25%. */
    const char *next = term->start;
    CrdRank rank;
    if (!crd_starts_number(next) && crd_take_rank(&next, &rank) && crd_take_rank(&next, &rank) &&
        (*next | ('a' ^ 'A')) != 'c')
        return read_types(term);
    if (take_everything(&term->cursor)) {
        term->hands->types = crd_type_set_full();
        return true;
    }
    if (crd_text_take(&term->cursor, "top"))
        term->cursor = crd_skip_blanks(term->cursor);
    double shares[2];
    if (take_shares(&term->cursor, shares))
        return read_best_hands(term, MIN(shares[0], shares[1]), MAX(shares[0], shares[1]));
    term->cursor = term->start;
    return read_ranked_hands(term);
}

bool crd_take_hands(const char **cursor, CrdHands *hands)
{
    Term term = {NULL, *cursor, *cursor, hands};
    *hands = (CrdHands){0};
    if (!read_ranked_hands(&term) || !crd_at_word_end(term.cursor) ||
        *crd_skip_blanks(term.cursor) == '%')
        return false;
    *cursor = term.cursor;
    return true;
}

bool crd_starts_with_hands(const char *cursor)
{
    CrdHands hands;
    return crd_take_hands(&cursor, &hands);
}

bool crd_read_hands(CrdRangeReading *reading, const char **cursor, CrdHands *hands)
{
    Term term = {reading, *cursor, *cursor, hands};
    *hands = (CrdHands){0};
    const bool good = read_any_form(&term) && (crd_at_word_end(term.cursor) || fail_unknown(&term));
    *cursor = term.cursor;
    return good;
}
