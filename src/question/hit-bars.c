#include "question/hit-bars.h"

#include "notation/text.h"

#include <glib/gi18n.h>

static const char *const group_names[] = {"made", "category", "draw", NULL};

char *crd_hit_bar_in_words(int bar)
{
    const char *main_label = _(crd_hit_bar(crd_lowest_bit(crd_hit_bar_family(bar)))->label);
    return g_strjoin(": ", main_label, crd_hit_bar(bar)->detail ? _(crd_hit_bar(bar)->label) : NULL,
                     NULL);
}

char *crd_hit_bars_in_words(CrdHitBars bars, CrdDeck deck)
{
    GString *words = g_string_new(NULL);
    /* From the weakest up, so that the longest run of "or better" is found first. */
    while (bars) {
        const int bar = crd_highest_bit(bars);
        const CrdHitBars run = crd_hit_bars_or_better(bar, deck);
        const bool is_run = crd_count_bits(run) > 1 && (bars & run) == run;
        g_autofree char *name = crd_hit_bar_in_words(bar);
        g_autofree char *part = g_strdup_printf(is_run ? _("%s or better") : "%s", name);
        g_string_prepend(g_string_prepend(words, words->len ? ", " : ""), part);
        bars &= ~(is_run ? run : (CrdHitBars)1 << bar);
    }
    return g_string_free(words, FALSE);
}

double crd_hits_sum(const CrdHitCounts *counts, const double *by_outcome, CrdHitBars bars)
{
    double sum = 0;
    for (int i = 0; i < counts->n_outcomes; i++)
        sum +=
            by_outcome[i] > 0 && crd_hit_bars_pass(bars, counts->outcomes[i]) ? by_outcome[i] : 0;
    return sum;
}

void crd_hits_sum_by_combo(const CrdHitCounts *counts, CrdHitBars bars,
                           double sums[static CRD_N_COMBOS])
{
    g_autofree int *passing = g_new(int, counts->n_outcomes);
    int n_passing = 0;
    for (int i = 0; i < counts->n_outcomes; i++) {
        if (counts->by_outcome[i] > 0 && crd_hit_bars_pass(bars, counts->outcomes[i]))
            passing[n_passing++] = i;
    }
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        sums[combo] = 0;
        for (int i = 0; i < n_passing; i++)
            sums[combo] += crd_hits_of_combo(counts, combo)[passing[i]];
    }
}

CrdChartId crd_hits_chart_id(CrdHitGroup group, bool later)
{
    CrdChartId id = crd_chart_id(group_names[group]);
    g_strlcat(id.text, later ? "-later" : "", sizeof id.text);
    return id;
}

bool crd_read_hits_chart(const char *id, CrdHitGroup *group, bool *later)
{
    for (int i = 0; i < 2 * CRD_N_HIT_GROUPS; i++) {
        *group = i / 2;
        *later = i % 2;
        if (g_str_equal(id, crd_hits_chart_id(*group, *later).text))
            return true;
    }
    return false;
}

bool crd_read_hit_group(const char *text, CrdHitGroup *group, GError **error)
{
    return crd_text_choose(text, group_names, group, error);
}

const char *crd_hit_group_name(CrdHitGroup group)
{
    return group_names[group];
}
