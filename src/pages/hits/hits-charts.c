#include "pages/hits/hits-charts.h"

#include <glib/gi18n.h>

/* Whose deals the bars show: the whole range's, or those of the type that is pointed at. */
typedef struct {
    const CrdHitCounts *counts;
    double *by_outcome;
    double total;
    bool of_type;
} Population;

static Population population_of(const CrdReport *report, const CrdHitCounts *counts)
{
    /* Both sides of a comparison show the same hands. */
    const CrdReport *present = report->present ? report->present : report;
    const CrdMarkId *pointed = &report->view.pointed;
    const CrdSubject cell = g_str_equal(pointed->chart.text, CRD_CHART_GRID)
                                ? crd_report_subject(present, pointed)
                                : (CrdSubject){0};
    if (cell.kind != CRD_SUBJECT_HOLDING ||
        crd_hits_type_deals(report->present ? crd_hits_counts(present)->now : counts,
                            cell.holding.index) <= 0)
        return (Population){counts,
                            g_memdup2(counts->by_outcome, counts->n_outcomes * sizeof(double)),
                            counts->total, false};

    double *by_outcome = g_new0(double, counts->n_outcomes);
    const CrdTypeCombos combos = crd_type_combos(cell.holding.index);
    for (int i = 0; i < combos.length; i++) {
        for (int outcome = 0; outcome < counts->n_outcomes; outcome++)
            by_outcome[outcome] += crd_hits_of_combo(counts, combos.combos[i])[outcome];
    }
    return (Population){counts, by_outcome, crd_hits_type_deals(counts, cell.holding.index), true};
}

static double share_of(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

static CrdMark *add_bar(CrdChart *chart, const CrdReport *report, const Population *population,
                        int bar)
{
    const CrdHitBar *info = crd_hit_bar(bar);
    const CrdHitBars bit = (CrdHitBars)1 << bar;
    const CrdHitBars or_better = crd_hit_bars_or_better(bar, report->scenario.deck);
    const double deals = crd_hits_sum(population->counts, population->by_outcome, bit);

    CrdMark *mark = crd_chart_add_mark(chart, info->name);
    mark->label = info->detail ? crd_chart_print(chart, "    %s", _(info->label)) : _(info->label);
    mark->bar.minor = info->detail != 0;
    mark->share = crd_share(deals, population->total);
    mark->bar.value = share_of(deals, population->total);
    mark->bar.base =
        population->of_type
            ? share_of(crd_hits_sum(population->counts, population->counts->by_outcome, bit),
                       population->counts->total)
            : 0;
    mark->figure = crd_datum(crd_format_first, mark->share);
    mark->extra = crd_datum(crd_format_second, mark->share);
    /* An average needs no more than a decimal. */
    const bool average =
        !crd_has_one_board(&report->scenario) || population->counts != crd_hits_counts(report)->now;
    if (deals > 0)
        mark->before = crd_datum(
            average ? crd_format_brief_part : crd_format_part,
            crd_share_of_one(crd_count(crd_hits_combos(report, population->counts, deals))));

    crd_mark_add_share(mark, NULL, mark->share);
    if (or_better) {
        const CrdShare better = crd_share(
            crd_hits_sum(population->counts, population->by_outcome, or_better), population->total);
        if (deals > 0)
            mark->after = crd_datum_in("Σ %s", crd_format_first, better);
        crd_mark_add_share(mark, N_("This or better"), better);
    }
    return mark;
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    return crd_hits_table(crd_report_hits(report, chart->subject.hits.later), report->scenario.deck,
                          crd_hit_bar(chart->subject.hits.bar)->group, true);
}

static char *title_of(const CrdReport *report, CrdHitGroup group, bool later, bool of_type)
{
    static const char *const titles[CRD_N_HIT_GROUPS][3] = {
        {N_("Made hands"), N_("Made by the turn"), N_("Made by the river")},
        {N_("Best five cards"), N_("Best five by the turn"), N_("Best five by the river")},
        {N_("Draws"), N_("Draws on the turn"), N_("Draws on the river")},
    };
    const char *title =
        _(titles[group][later ? crd_hits_counts(report)->options.to - CRD_FLOP : 0]);
    return of_type ? g_strdup_printf("%s: %s", report->view.pointed.key, title) : g_strdup(title);
}

static const char *note_of(CrdHitGroup group, bool average)
{
    if (group == CRD_HITS_DRAW)
        return average ? _("mean combos · share; they overlap") : _("combos · share; they overlap");
    return average ? _("mean combos · share · Σ or better") : _("combos · share · Σ or better");
}

CrdChart *crd_hits_chart_new(const CrdReport *report, CrdHitGroup group, bool later)
{
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    const Population population = population_of(report, crd_report_hits(report, later));
    g_autofree char *title = title_of(report, group, later, population.of_type);
    CrdChart *chart =
        crd_chart_new(crd_hits_chart_id(group, later).text, CRD_CHART_KIND_BARS, title);
    chart->tabulate = tabulate;
    chart->one_list = true;
    chart->measure = CRD_MEASURE_SHARE;
    chart->measured = N_("Shares are of the matching deals.");
    chart->note = note_of(group, later || !crd_has_one_board(&report->scenario));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_ACCENT,
                         _("share of deals; over many boards, the combos are an average"));
    if (counts->options.chosen)
        crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_MORE, _("selected"));

    const CrdHitBars chosen = counts->options.chosen_later == later ? counts->options.chosen : 0;
    int bars[CRD_MOST_HIT_BARS];
    const int length = crd_hit_bars_in_order(group, report->scenario.deck, bars);
    for (int i = 0; i < length; i++) {
        CrdMark *mark = add_bar(chart, report, &population, bars[i]);
        mark->subject = (CrdSubject){CRD_SUBJECT_HITS, .hits = {bars[i], later}};
        mark->chosen = (chosen >> bars[i] & 1) != 0;
        mark->tone = mark->chosen ? CRD_TONE_MORE : CRD_TONE_ACCENT;
    }
    chart->subject = crd_chart_mark(chart, 0)->subject;
    g_free(population.by_outcome);
    return chart;
}

CrdChart *crd_hits_chart_named(const CrdReport *report, const char *id)
{
    CrdHitGroup group;
    bool later = false;
    return crd_read_hits_chart(id, &group, &later) ? crd_hits_chart_new(report, group, later)
                                                   : NULL;
}

/* The bars that have deals on either side of a comparison. */
static CrdHitBars possible_bars(const CrdReport *report, bool later)
{
    CrdHitBars possible = report->pinned ? possible_bars(report->pinned, later) : 0;
    const CrdHitCounts *counts = crd_report_hits(report, later);
    for (int bar = 0; bar < CRD_MOST_HIT_BARS; bar++)
        possible |= (CrdHitBars)(crd_hit_set_deals((CrdHitSet){counts, (CrdHitBars)1 << bar}) > 0)
                    << bar;
    return possible;
}

/* A press must not change which rows there are, so this does not look at the selection. */
static CrdHitBars bars_to_show(const CrdReport *report, const CrdChart *chart)
{
    enum { MOST_TALL_ROWS = 16 };
    const CrdHitGroup group = crd_hit_bar(chart->subject.hits.bar)->group;
    int bars[CRD_MOST_HIT_BARS];
    const int length = crd_hit_bars_in_order(group, report->scenario.deck, bars);
    CrdHitBars shown = 0;
    CrdHitBars details = 0;
    for (int i = 0; i < length; i++) {
        shown |= (CrdHitBars)1 << bars[i];
        details |= (CrdHitBars)(crd_hit_bar(bars[i])->detail != 0) << bars[i];
    }
    /* A missing row would give a hidden figure away. */
    if (!report->view.concealment.on)
        shown &= possible_bars(report, chart->subject.hits.later);
    const bool tall_rows =
        crd_hits_counts(report)->later || report->pinned || report->view.concealment.on;
    const bool crowded = tall_rows && !chart->alone && crd_count_bits(shown) > MOST_TALL_ROWS;
    return crowded ? shown & ~details : shown;
}

void crd_hits_chart_fold(const CrdReport *report, CrdChart *chart)
{
    if (chart->subject.kind != CRD_SUBJECT_HITS)
        return;
    const CrdHitBars shown = bars_to_show(report, chart);
    g_autoptr(GString) folded = g_string_new(NULL);
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        const int bar = mark->subject.hits.bar;
        if ((shown >> bar & 1) ||
            crd_mark_id_is(&report->view.layout.selected, chart->id, mark->key))
            continue;
        if (!crd_hit_bar(bar)->detail)
            g_string_append_printf(folded, "%s%s", folded->len ? ", " : "", mark->label);
        g_array_remove_index(chart->marks, i--);
    }
    if (folded->len == 0)
        return;
    /* TRANSLATORS: %s lists the hands or draws that no combo makes. */
    const char *line = crd_chart_print(chart, _("None here: %s."), folded->str);
    if (chart->marks->len == 0)
        chart->empty = line;
    else
        chart->remark = chart->remark ? crd_chart_print(chart, "%s %s", line, chart->remark) : line;
}

CrdTable *crd_hits_table(const CrdHitCounts *counts, CrdDeck deck, CrdHitGroup group,
                         bool with_details)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, crd_hit_group_name(group));
    crd_table_add_bar_column(table, "count", CRD_COLUMN_COUNT);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share");
    if (group != CRD_HITS_DRAW)
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share_or_better");

    int bars[CRD_MOST_HIT_BARS];
    const int length = crd_hit_bars_in_order(group, deck, bars);
    for (int i = 0; i < length; i++) {
        if (crd_hit_bar(bars[i])->detail && !with_details)
            continue;
        const double deals = crd_hits_sum(counts, counts->by_outcome, (CrdHitBars)1 << bars[i]);
        const CrdHitBars or_better = crd_hit_bars_or_better(bars[i], deck);
        crd_table_add_text(table, crd_hit_bar(bars[i])->name);
        crd_table_add_count(table, crd_count(deals));
        crd_table_add_share(table, crd_share(deals, counts->total));
        if (group != CRD_HITS_DRAW)
            crd_table_add_share(table,
                                crd_share(crd_hits_sum(counts, counts->by_outcome, or_better),
                                          or_better ? counts->total : 0));
    }
    return table;
}
