#include "notation/term-context.h"

#include "notation/hands-text.h"

#include <glib/gi18n.h>
#include <math.h>

static inline const char *skip_gap(const char *cursor)
{
    cursor = crd_text_skip_space(cursor + (*cursor == '"'));
    if (*cursor == ',' || *cursor == ';')
        cursor = crd_text_skip_space(cursor + 1);
    return cursor + (*cursor == '"');
}

/* A number that is no hand, no band and no weight of the terms after it. */
static bool take_loose_number(const char *cursor, CrdNumber *number)
{
    const char *start = cursor;
    if (!crd_starts_number(start) || !crd_take_number(&cursor, CRD_POINT_ONLY, number) ||
        crd_starts_with_hands(start))
        return false;
    const char next = *crd_skip_blanks(cursor);
    return crd_at_word_end(cursor) && (next == '\0' || !strchr("(:@-", next));
}

static void survey(const char *text, CrdPunctuation *found)
{
    if (found->known)
        return;
    found->known = true;
    for (const char *at = text; *at; at++) {
        const bool before_digit = g_ascii_isdigit(at[1]);
        const bool in_number = at > text && g_ascii_isdigit(at[-1]) && before_digit;
        found->has_decimal_point |= *at == '.' && before_digit;
        found->has_separators |= *at == ';' || (*at == ',' && !in_number);
        found->has_tight_comma |= *at == ',' && !in_number && g_ascii_isgraph(at[1]);
    }
    bool after_hands = false;
    for (const char *word = text; *word; word = skip_gap(word)) {
        CrdNumber number;
        found->n_loose_percentages +=
            after_hands && take_loose_number(word, &number) && number.has_percent_sign;
        after_hands = crd_starts_with_hands(word);
        do
            word = g_utf8_next_char(word);
        while (!crd_at_word_end(word) || *word == ':' || *word == '@');
    }
}

static bool fail_on_comma(const CrdRangeReading *reading, CrdSlice place)
{
    CrdQuote point = crd_quote(place);
    CrdQuote semicolon = point;
    return crd_reading_fail_at(
        reading, place, _("“%s” could be one weight, or a weight and a hand. Write %s or %s"),
        crd_quote(place).text, g_strdelimit(point.text, ",", '.'),
        g_strdelimit(semicolon.text, ",", ';'));
}

bool crd_settle_comma(CrdRangeReading *reading, CrdPunctuation *punctuation, CrdScale scale,
                      CrdNumber *weight)
{
    const char *comma = weight->text.end;
    const char *end = weight->text.start;
    CrdNumber longer;
    if (reading->literal || *comma != ',' || !g_ascii_isdigit(comma[1]) ||
        !crd_take_number(&end, CRD_POINT_OR_COMMA, &longer) || end == comma ||
        !crd_at_word_end(end) || *end == ':' || *end == '@' || *end == '(' ||
        !crd_number_is_weight(&longer, scale))
        return true;

    const bool may_be_share = longer.has_percent_sign && crd_number_is_weight(weight, scale);
    if (may_be_share || crd_starts_with_hands(comma + 1)) {
        survey(reading->text, punctuation);
        if (!may_be_share && scale == CRD_AS_PERCENTAGE && crd_number_value(weight, scale) > 0)
            return true;
        if (punctuation->has_decimal_point) {
            crd_reading_doubt(reading, CRD_DOUBT_DECIMAL_COMMA, longer.text);
            return true;
        }
        if (punctuation->has_tight_comma || (*end == ',' && g_ascii_isdigit(end[1])))
            return fail_on_comma(reading, longer.text);
        crd_reading_doubt(reading, CRD_DOUBT_ONE_NUMBER, longer.text);
    }
    reading->interpreted = true;
    *weight = longer;
    return true;
}

static bool are_among_best(CrdRangeReading *reading, const CrdHands *hands, const CrdNumber *number)
{
    const double share = crd_number_value(number, CRD_AS_PERCENTAGE);
    CrdTypeSet rest = hands->types;
    if (crd_type_set_is_empty(&rest) || share > 1)
        return false;
    crd_type_set_take(&rest, crd_best_hands(reading, share));
    return crd_type_set_is_empty(&rest);
}

static bool fail_on_percentage(const CrdRangeReading *reading, CrdSlice name, CrdSlice share)
{
    const CrdSlice place = {MIN(name.start, share.start), MAX(name.end, share.end)};
    const CrdQuote quotes[] = {crd_quote(place), crd_quote(name), crd_quote(share)};
    const char *whole = quotes[0].text;
    const char *hands = quotes[1].text;
    const char *percent = quotes[2].text;
    if (strspn(whole, "0123456789") == strlen(hands) && whole[strlen(hands)] == ',')
        return crd_reading_fail_at(
            reading, place,
            _("“%s” has several readings. Write %s.%s for the best hands, “%s, top "
              "%s” for a hand and the best hands, or %s:%s for a weight"),
            whole, hands, percent, hands, percent, hands, percent);
    return crd_reading_fail_at(
        reading, place,
        _("“%s” has two readings. Write %s:%s for a weight, or “%s, top %s” to add "
          "the best hands"),
        whole, hands, percent, hands, percent);
}

bool crd_find_loose_weight(CrdRangeReading *reading, CrdPunctuation *punctuation,
                           const CrdHands *hands, CrdSlice name, const char **cursor)
{
    const char *next = skip_gap(*cursor);
    CrdNumber number;
    if (!crd_starts_number(next) || reading->literal || next == *cursor || name.end[-1] == '%' ||
        !take_loose_number(next, &number) || !crd_starts_with_hands(name.start))
        return true;
    /* The second share of the best hands would hide the first, so several are weights. */
    if (number.has_percent_sign)
        survey(reading->text, punctuation);
    if (number.has_percent_sign && punctuation->n_loose_percentages < 2) {
        const bool spaced = crd_skip_blanks(*cursor) == next;
        const bool is_span = strcspn(name.start, "+-x") < crd_slice_length(name);
        const bool redundant = are_among_best(reading, hands, &number);
        if (!spaced && is_span && !redundant)
            return true;
        if (!spaced || !(punctuation->has_separators || redundant))
            return fail_on_percentage(reading, name, number.text);
    }
    reading->interpreted = true;
    *cursor = next;
    return true;
}

bool crd_check_alternation(const CrdRangeReading *reading)
{
    CrdSlice first = {0};
    int n_others = 0; /* than pairs, which a list may well have in any place */
    for (const char *word = crd_text_skip_space(reading->text); *word && !reading->literal;) {
        const char *end = crd_word_at(word).end;
        const char *number = skip_gap(end);
        if (!crd_starts_with_hands(word) || strspn(number, "23456789") != 2 ||
            !crd_at_word_end(number + 2))
            return true;
        if (!first.start && word + strspn(word, "23456789") != end)
            first = (CrdSlice){word, number + 2};
        n_others += number[0] != number[1];
        word = skip_gap(number + 2);
    }
    return n_others < 2 || !first.start ||
           crd_reading_fail(reading, first,
                            _("“%s” could be two hands, or a hand and its percentage. Write a hand "
                              "like 75s,75o, or a weight like AA:75%%"));
}

bool crd_check_share(CrdRangeReading *reading, const CrdNumber *share)
{
    const char *start = crd_skip_blanks(share->text.end);
    const char *end = start;
    CrdHands hands;
    if (reading->literal || !share->has_percent_sign || start == share->text.end ||
        !crd_take_hands(&end, &hands) || *end == ':' || *end == '@' ||
        !are_among_best(reading, &hands, share))
        return true;
    return fail_on_percentage(reading, (CrdSlice){start, end}, share->text);
}

/* “8.6%, 22+ ATs+” or “(8.6%) 22+ ATs+”. */
static bool find_opening_label(const char *text, CrdNumber *label, CrdSlice *rest)
{
    const char *cursor = crd_text_skip_space(text);
    const bool bracketed = crd_text_take(&cursor, "(");
    if (!crd_take_number(&cursor, CRD_POINT_OR_COMMA, label) || !label->has_percent_sign ||
        (bracketed && !crd_text_take(&cursor, ")")))
        return false;
    const char *next = skip_gap(cursor);
    *rest = crd_slice_of(next);
    CrdNumber number;
    return next != cursor && *next && !strchr("(:@!-", *next) && !take_loose_number(next, &number);
}

/* “22+ ATs+ (8.6%)”. */
static bool find_closing_label(const char *text, CrdNumber *label, CrdSlice *rest)
{
    const char *cursor = strrchr(text, '(');
    if (!cursor || cursor == text || !crd_at_word_end(g_utf8_prev_char(cursor)))
        return false;
    *rest = (CrdSlice){text, cursor++};
    return crd_take_number(&cursor, CRD_POINT_OR_COMMA, label) && label->has_percent_sign &&
           *cursor == ')' && !*crd_text_skip_space(cursor + 1);
}

static double share_so_far(CrdRangeReading *reading)
{
    CrdRange range;
    crd_reading_finish(reading, &range, NULL);
    double sum = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        sum += range.weights[combo];
    const int n_cards = crd_count_bits(crd_deck_cards(reading->deck));
    return 2 * sum / n_cards / (n_cards - 1);
}

/* As a share. Programs round or cut their decimals, but a whole number is rounded. */
static double precision_of(const CrdNumber *number)
{
    const char *mark = number->text.start + strspn(number->text.start, "0123456789");
    const double n_decimals = (double)(number->digits_end - mark - 1);
    return n_decimals > 0 ? pow(10, -2 - n_decimals) : 0.005;
}

bool crd_read_labelled(CrdRangeReading *reading, CrdLayoutReader read)
{
    /* A label that counts blocked combos out is about this far off. */
    static const double near = 0.1;
    CrdNumber label;
    CrdSlice rest;
    if (reading->literal || reading->n_turns > 0)
        return read(reading);
    const bool opens = find_opening_label(reading->text, &label, &rest);
    if (!opens && !find_closing_label(reading->text, &label, &rest))
        return read(reading);

    g_autofree CrdRangeReading *trial = g_memdup2(reading, sizeof *reading);
    trial->error = NULL;
    if (!crd_reading_read_part(trial, rest, read))
        return read(reading);
    const double said = crd_number_value(&label, CRD_AS_PERCENTAGE);
    const double miss = fabs(share_so_far(trial) - said);
    if (miss < precision_of(&label)) {
        trial->error = reading->error;
        *reading = *trial;
        reading->interpreted = true;
        crd_reading_doubt(reading, CRD_DOUBT_LABEL, label.text);
        return true;
    }
    if (!opens)
        return crd_reading_fail(reading, label.text,
                                _("“%s” is not the size of the range. For a weight, write a colon, "
                                  "as in AKs:50%%"));
    if (said < 1 && miss < near * said)
        return crd_reading_fail(reading, label.text,
                                _("“%s” is nearly the size of the rest. If it is a label, leave it "
                                  "out. To add the best hands, write “top” before it"));
    crd_reading_doubt(reading, CRD_DOUBT_NO_LABEL, label.text);
    return read(reading);
}
