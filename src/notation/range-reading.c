#include "range-reading.h"

#include "text.h"

#include <glib/gi18n.h>

static const char *const doubt_formats[CRD_N_DOUBTS] = {
    [CRD_DOUBT_ROUNDING] = N_("“%s” is a little over the full weight, and is read as full"),
    [CRD_DOUBT_IDLE_PLUS] = N_("The + in “%s” adds nothing: it raises only a pair or a kicker. "
                               "For a run of connectors, write a span such as AKs-T9s"),
    [CRD_DOUBT_OPEN_DASH] = N_("“%s” is read as “and down”, then another term. For a span, leave "
                               "out the space"),
    [CRD_DOUBT_DECIMAL_COMMA] = N_("“%s” is read as a weight of 0, then a hand. For a fraction, "
                                   "write a decimal point"),
    [CRD_DOUBT_WEIGHT_FIRST] = N_("“%s” is read as a percentage, then a hand, like the other "
                                  "weights of this range"),
    [CRD_DOUBT_IDLE_EXCEPTION] = N_("“%s” takes nothing out, as no hands come before it. For all "
                                    "the other hands, start with “any”"),
    [CRD_DOUBT_NOT_IN_DECK] = N_("“%s” is left out: the short deck runs from six to ace"),
    [CRD_DOUBT_TITLE] = N_("“%s” is read as a caption, not as a part of the grid"),
    [CRD_DOUBT_SHORT_ROW] = N_("The row “%s” ends early, so its last cells are read as empty"),
    [CRD_DOUBT_PERCENTAGES] = N_("The cells are read as percentages, since “%s” is above 1"),
    [CRD_DOUBT_FRACTIONS] = N_("“%s” has no percent sign, unlike other cells, and is read as a "
                               "fraction of 1"),
};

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
        reading->combos[hands->combo] = setting;
        return;
    }
    if (reading->n_pending == CRD_MOST_PENDING)
        write_pending(reading);
    reading->pending[reading->n_pending].types = hands->types;
    reading->pending[reading->n_pending++].setting = setting;
}

void crd_reading_doubt(CrdRangeReading *reading, CrdDoubt doubt, CrdSpan span)
{
    if (reading->doubts[doubt].count++ == 0)
        reading->doubts[doubt].first = span;
}

bool crd_reading_fail(const CrdRangeReading *reading, CrdSpan span, const char *format,
                      GError **error)
{
    g_autofree char *excerpt = crd_text_excerpt(reading->text, span);
    return crd_fail_at(error, span, format, excerpt);
}

static char *doubt_notice(const CrdRangeReading *reading, CrdDoubt doubt)
{
    g_autofree char *excerpt = crd_text_excerpt(reading->text, reading->doubts[doubt].first);
    GString *notice = g_string_new(NULL);
    g_string_printf(notice, _(doubt_formats[doubt]), excerpt);
    const int others = reading->doubts[doubt].count - 1;
    if (others > 0)
        g_string_append_printf(
            notice, ngettext(" (and %d more like it)", " (and %d more like it)", others), others);
    g_string_append_c(notice, '.');
    return g_string_free(notice, FALSE);
}

void crd_reading_finish(CrdRangeReading *reading, CrdRange *range, GPtrArray *notices)
{
    write_pending(reading);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdSetting own = reading->combos[combo];
        const CrdSetting shared = reading->types[crd_combo_type(combo)];
        range->weights[combo] = own.turn > shared.turn ? own.weight : shared.weight;
    }
    crd_range_keep_within(range, crd_deck_cards(reading->deck));
    for (int doubt = 0; notices && doubt < CRD_N_DOUBTS; doubt++) {
        if (reading->doubts[doubt].count > 0)
            g_ptr_array_add(notices, doubt_notice(reading, doubt));
    }
}
