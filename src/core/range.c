#include "core/range.h"

void crd_range_fill(CrdRange *range)
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        range->weights[combo] = 1;
}

void crd_range_keep_within(CrdRange *range, CrdCardSet available)
{
    for (int card = 0; card < CRD_N_CARDS; card++) {
        for (int other = 0; !crd_cards_have(available, card) && other < CRD_N_CARDS; other++) {
            if (other != card)
                range->weights[crd_combo(card, other)] = 0;
        }
    }
}

void crd_range_keep_holding(CrdRange *range, CrdCardSet held)
{
    while (held) {
        const CrdCard card = crd_cards_pop(&held);
        for (int high = 1; high < CRD_N_CARDS; high++) {
            for (int low = 0; high != card && low < high; low++) {
                if (low != card)
                    range->weights[crd_combo(high, low)] = 0;
            }
        }
    }
}

bool crd_range_is_empty(const CrdRange *range)
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (range->weights[combo] > 0)
            return false;
    }
    return true;
}

bool crd_range_equal(const CrdRange *a, const CrdRange *b)
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (a->weights[combo] != b->weights[combo])
            return false;
    }
    return true;
}

CrdWrittenRange *crd_written_range_new(const char *text, const CrdRange *range)
{
    CrdWrittenRange *written = g_atomic_rc_box_new0(CrdWrittenRange);
    written->text = g_strdup(text);
    written->range = *range;
    return written;
}

CrdWrittenRange *crd_written_range_named(const CrdWrittenRange *written, const char *name)
{
    CrdWrittenRange *named = crd_written_range_new(written->text, &written->range);
    named->name = g_strdup(name);
    return named;
}

CrdWrittenRange *crd_written_range_narrowed(CrdWrittenRange *source, const CrdRange *left)
{
    CrdWrittenRange *narrowed = crd_written_range_new(crd_written_range_text(source), left);
    narrowed->name = source ? g_strdup(source->name) : NULL;
    narrowed->is_narrowed = true;
    narrowed->source = crd_written_range_ref(source);
    return narrowed;
}

CrdWrittenRange *crd_written_range_ref(CrdWrittenRange *written)
{
    return written ? g_atomic_rc_box_acquire(written) : NULL;
}

static void written_range_clear(CrdWrittenRange *written)
{
    g_free(written->text);
    g_free(written->name);
    crd_written_range_unref(written->source);
}

void crd_written_range_unref(CrdWrittenRange *written)
{
    if (written)
        g_atomic_rc_box_release_full(written, (GDestroyNotify)written_range_clear);
}

const char *crd_written_range_text(const CrdWrittenRange *written)
{
    return written ? written->text : "";
}

CrdWrittenRange *crd_range_as_written(CrdWrittenRange *written)
{
    return written && written->is_narrowed ? written->source : written;
}

bool crd_written_ranges_count_alike(const CrdWrittenRange *a, const CrdWrittenRange *b)
{
    if ((a && a->is_narrowed) || (b && b->is_narrowed))
        return a && b && crd_range_equal(&a->range, &b->range);
    return g_str_equal(crd_written_range_text(a), crd_written_range_text(b));
}

bool crd_ranges_written_alike(const CrdWrittenRange *a, const CrdWrittenRange *b)
{
    return g_str_equal(crd_written_range_text(a), crd_written_range_text(b)) &&
           g_strcmp0(a ? a->name : NULL, b ? b->name : NULL) == 0;
}
