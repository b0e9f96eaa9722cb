#include "notation/range-reading.h"

#include <glib/gi18n.h>

static const char *const doubt_formats[CRD_N_DOUBTS] = {
    [CRD_DOUBT_ROUNDING] = N_("“%s” is a little over the full weight, and is read as full"),
    [CRD_DOUBT_IDLE_PLUS] = N_("The + in “%s” adds nothing: it raises only a pair or a kicker. "
                               "For a run of connectors, write a span such as AKs-T9s"),
    [CRD_DOUBT_OPEN_DASH] = N_("“%s” is read as “and down”, then another term. For a span, leave "
                               "out the space"),
    [CRD_DOUBT_DECIMAL_COMMA] = N_("“%s” is read as a weight of 0, then a hand. For a fraction, "
                                   "write a decimal point"),
    [CRD_DOUBT_ONE_NUMBER] = N_("“%s” is read as one number, with a decimal comma"),
    [CRD_DOUBT_OVERRIDDEN] =
        N_("The weight of “%s” is lost, since a later term names those hands again"),
    [CRD_DOUBT_LABEL] = N_("“%s” is read as the size of the range. To add the best hands, write "
                           "“top” before it"),
    [CRD_DOUBT_NO_LABEL] = N_("“%s” adds the best hands, since it is not the size of the rest"),
    [CRD_DOUBT_WEIGHT_FIRST] = N_("“%s” is read as a percentage, then a hand, like the other "
                                  "weights of this range"),
    [CRD_DOUBT_IDLE_EXCEPTION] = N_("“%s” takes nothing out, as no hands come before it. For all "
                                    "the other hands, start with “any”"),
    [CRD_DOUBT_NOT_IN_DECK] = N_("“%s” is left out: the short deck runs from six to ace"),
    [CRD_DOUBT_TITLE] = N_("“%s” is read as a caption, not as a part of the range"),
    [CRD_DOUBT_SHORT_ROW] = N_("The row “%s” ends early, so its last cells are read as empty"),
    [CRD_DOUBT_PERCENTAGES] = N_("The cells are read as percentages, since “%s” is above 1"),
    [CRD_DOUBT_FRACTIONS] = N_("“%s” has no percent sign, unlike other cells, and is read as a "
                               "fraction of 1"),
    [CRD_DOUBT_COMBOS] =
        N_("The cells are read as numbers of combos, since “%s” fills its hand and "
           "no cell overfills one"),
    [CRD_DOUBT_IDLE_COLUMN] = N_("The column “%s” is left out, as it holds no weights"),
};

int crd_hands_list(const CrdHands *hands, CrdCombo combos[static CRD_N_COMBOS])
{
    int length = 0;
    for (CrdTypeSet rest = hands->types; !crd_type_set_is_empty(&rest);) {
        const CrdTypeCombos list = crd_type_combos(crd_type_set_pop(&rest));
        for (int i = 0; i < list.length; i++)
            combos[length++] = list.combos[i];
    }
    for (CrdCardSet firsts = hands->first; firsts;) {
        const CrdCard first = crd_cards_pop(&firsts);
        CrdCardSet seconds = hands->second & ~crd_card_bit(first);
        if (hands->keeps_gap)
            seconds &= crd_cards_of_rank(crd_card_rank(first) - hands->gap);
        /* Two cards that can swap sets are listed when the later one is first. */
        if (crd_cards_have(hands->second, first) && hands->gap == 0)
            seconds &= ~firsts;
        while (seconds)
            combos[length++] = crd_combo(first, crd_cards_pop(&seconds));
    }
    return length;
}

CrdQuote crd_quote(CrdSlice slice)
{
    g_autofree char *excerpt = crd_text_excerpt(slice.start, (CrdSpan){0, crd_slice_length(slice)});
    CrdQuote quote;
    g_strlcpy(quote.text, excerpt, sizeof quote.text);
    return quote;
}

CrdRangeReading *crd_reading_new(const char *text, CrdDeck deck, GError **error)
{
    CrdRangeReading *reading = g_new0(CrdRangeReading, 1);
    reading->text = text;
    reading->deck = deck;
    reading->error = error;
    return reading;
}

void crd_reading_free(CrdRangeReading *reading)
{
    g_clear_pointer(&reading->choice.names, g_ptr_array_unref);
    g_free(reading);
}

static void write_pending(CrdRangeReading *reading)
{
    CrdTypeSet unwritten = crd_type_set_full();
    while (reading->n_pending > 0) {
        const int last = --reading->n_pending;
        CrdTypeSet types = crd_type_set_take(&unwritten, reading->pending[last].types);
        while (!crd_type_set_is_empty(&types))
            reading->types[crd_type_set_pop(&types)] = reading->pending[last].setting;
    }
}

void crd_reading_set(CrdRangeReading *reading, const CrdHands *hands, double weight)
{
    const CrdSetting setting = {weight, ++reading->n_turns};
    if (crd_type_set_is_empty(&hands->types)) {
        CrdCombo combos[CRD_N_COMBOS];
        for (int n = crd_hands_list(hands, combos); n > 0; n--)
            reading->combos[combos[n - 1]] = setting;
        return;
    }
    if (reading->n_pending == CRD_MOST_PENDING)
        write_pending(reading);
    reading->pending[reading->n_pending].types = hands->types;
    reading->pending[reading->n_pending++].setting = setting;
}

void crd_reading_doubt(CrdRangeReading *reading, CrdDoubt doubt, CrdSlice place)
{
    if (reading->doubts[doubt].count++ == 0)
        reading->doubts[doubt].first = crd_quote(place);
}

static bool any_in_deck(const CrdHands *hands, CrdDeck deck)
{
    if (deck == CRD_DECK_FULL)
        return true;
    for (CrdTypeSet rest = hands->types; !crd_type_set_is_empty(&rest);) {
        if (crd_type_in_deck(crd_type_set_pop(&rest), deck))
            return true;
    }
    return (hands->first & crd_deck_cards(deck)) && (hands->second & crd_deck_cards(deck));
}

void crd_reading_set_named(CrdRangeReading *reading, const CrdHands *hands, double weight,
                           CrdSlice name)
{
    if (weight > 0 && !any_in_deck(hands, reading->deck))
        crd_reading_doubt(reading, CRD_DOUBT_NOT_IN_DECK, name);
    crd_reading_set(reading, hands, weight);
    if (weight > 0 && weight < 1 && reading->n_watched < CRD_MOST_WATCHED)
        reading->watched[reading->n_watched++] = (CrdWatchedTerm){*hands, weight, name};
}

static CrdSetting setting_of(const CrdRangeReading *reading, CrdCombo combo)
{
    const CrdSetting own = reading->combos[combo];
    const CrdSetting shared = reading->types[crd_combo_type(combo)];
    return own.turn > shared.turn ? own : shared;
}

/* Taking hands out again is no accident. */
static bool is_overridden(const CrdRangeReading *reading, const CrdWatchedTerm *term)
{
    CrdCombo combos[CRD_N_COMBOS];
    for (int n = crd_hands_list(&term->hands, combos); n > 0; n--) {
        const double weight = setting_of(reading, combos[n - 1]).weight;
        if (weight == 0 || weight == term->weight)
            return false;
    }
    return true;
}

void crd_reading_settle(CrdRangeReading *reading, int first)
{
    write_pending(reading);
    for (int i = first; i < reading->n_watched; i++) {
        const CrdWatchedTerm *term = &reading->watched[i];
        if (is_overridden(reading, term))
            crd_reading_doubt(reading, CRD_DOUBT_OVERRIDDEN, term->name);
    }
    reading->n_watched = first;
}

bool crd_reading_read_part(CrdRangeReading *reading, CrdSlice part, CrdLayoutReader read)
{
    const char *whole = reading->text;
    g_autofree char *text = crd_slice_dup(part);
    const int n_watched = reading->n_watched;
    reading->text = text;
    const bool good = read(reading);
    crd_reading_settle(reading, n_watched);
    reading->text = whole;
    if (good || !reading->error)
        return good;
    g_autoptr(GError) fault = g_steal_pointer(reading->error);
    CrdSpan span = {0, crd_slice_length(part)};
    crd_error_get_span(fault, &span);
    return crd_reading_fail_at(reading, (CrdSlice){part.start + span.start, part.start + span.end},
                               "%s", fault->message);
}

bool crd_reading_fail_at(const CrdRangeReading *reading, CrdSlice place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!reading->text)
        return crd_fail(reading->error, "%s", message);
    const CrdSpan span = {place.start - reading->text, place.end - reading->text};
    return crd_fail_at(reading->error, span, "%s", message);
}

bool crd_reading_fail(const CrdRangeReading *reading, CrdSlice place, const char *format)
{
    return crd_reading_fail_at(reading, place, format, crd_quote(place).text);
}

static char *doubt_notice(const CrdRangeReading *reading, CrdDoubt doubt)
{
    GString *notice = g_string_new(NULL);
    g_string_printf(notice, _(doubt_formats[doubt]), reading->doubts[doubt].first.text);
    const int others = reading->doubts[doubt].count - 1;
    if (others > 0)
        g_string_append_printf(
            notice, ngettext(" (and %d more like it)", " (and %d more like it)", others), others);
    g_string_append_c(notice, '.');
    return g_string_free(notice, FALSE);
}

void crd_reading_finish(CrdRangeReading *reading, CrdRange *range, GPtrArray *notices)
{
    crd_reading_settle(reading, 0);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        range->weights[combo] = setting_of(reading, combo).weight;
    crd_range_keep_within(range, crd_deck_cards(reading->deck));
    for (int doubt = 0; notices && doubt < CRD_N_DOUBTS; doubt++) {
        if (reading->doubts[doubt].count > 0)
            g_ptr_array_add(notices, doubt_notice(reading, doubt));
    }
}
