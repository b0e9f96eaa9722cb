#include "hits-charts.h"

#include "hands/hands-table.h"

#include <glib/gi18n.h>
#include <math.h>

/* Whose deals the bars show: the whole range's, or those of the type that is pointed at. */
typedef struct {
    const CrdHitCounts *counts;
    double *by_outcome;
    double total;
    double combos;
    bool of_type;
} Subject;

static bool has_deals(const CrdHitCounts *counts, CrdType type)
{
    const CrdTypeCombos combos = crd_type_combos(type);
    for (int i = 0; i < combos.length; i++) {
        if (crd_hits_sum(counts, crd_hits_of_combo(counts, combos.combos[i]), ~(CrdHitBars)0) > 0)
            return true;
    }
    return false;
}

static Subject subject_of(const CrdReport *report, const CrdHitCounts *counts)
{
    CrdHolding type;
    const CrdMarkId *pointed = &report->view.pointed;
    if (g_str_equal(pointed->chart.text, CRD_CHART_GRID) && crd_mark_holding(pointed, &type) &&
        type.grouping == CRD_BY_TYPE) {
        Subject subject = {counts, g_new0(double, counts->n_outcomes), 0,
                           report->live_hands->by_type[type.index].in_range, true};
        const CrdTypeCombos combos = crd_type_combos(type.index);
        for (int i = 0; i < combos.length; i++) {
            for (int outcome = 0; outcome < counts->n_outcomes; outcome++) {
                subject.by_outcome[outcome] += crd_hits_of_combo(counts, combos.combos[i])[outcome];
                subject.total += crd_hits_of_combo(counts, combos.combos[i])[outcome];
            }
        }
        /* Both sides of a comparison show the same hands. */
        if (report->present ? has_deals(report->present->hits, type.index) : subject.total > 0)
            return subject;
        g_free(subject.by_outcome);
    }
    return (Subject){counts, g_memdup2(counts->by_outcome, counts->n_outcomes * sizeof(double)),
                     counts->total, report->live_hands->total.in_range, false};
}

static double share_of(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

static CrdFigure format_combos(double combos)
{
    /* An average over many boards needs no more than a decimal. */
    return combos >= 1 ? crd_format_count(round(combos * 10) / 10) : crd_format_count(combos);
}

static void add_bar(CrdChart *chart, const CrdReport *report, const Subject *subject, int bar)
{
    const CrdHitBar *info = crd_hit_bar(bar);
    const CrdHitBars bit = (CrdHitBars)1 << bar;
    const CrdHitBars or_better = crd_hit_bars_or_better(bar, report->scenario.deck);
    const CrdHitBars family = crd_hit_bar_family(bar);
    const double deals = crd_hits_sum(subject->counts, subject->by_outcome, bit);

    CrdMark *mark = crd_chart_add_mark(chart, info->name);
    mark->label = info->detail ? crd_chart_print(chart, "    %s", _(info->label)) : _(info->label);
    mark->hint = !info->detail && family != bit ? "▸" : NULL;
    mark->share = (CrdShare){deals, subject->total};
    mark->value = share_of(deals, subject->total);
    mark->base = subject->of_type
                     ? share_of(crd_hits_sum(subject->counts, subject->counts->by_outcome, bit),
                                subject->counts->total)
                     : 0;
    mark->figure = crd_chart_keep(chart, crd_format_first(deals, subject->total).text);
    mark->before =
        deals > 0 ? crd_chart_keep(chart, format_combos(mark->value * subject->combos).text) : NULL;
    mark->extra = crd_chart_keep(chart, crd_format_second(deals, subject->total).text);

    g_autoptr(GString) description = g_string_new(_(crd_hit_bar(crd_lowest_bit(family))->label));
    if (info->detail)
        g_string_append_printf(description, ": %s", _(info->label));
    g_string_append_printf(description, "\n%s", crd_format_three_ways(deals, subject->total).text);
    if (or_better) {
        const double better = crd_hits_sum(subject->counts, subject->by_outcome, or_better);
        if (deals > 0)
            mark->after =
                crd_chart_print(chart, "Σ %s", crd_format_first(better, subject->total).text);
        g_string_append_printf(description, _("\nThis or better: %s"),
                               crd_format_three_ways(better, subject->total).text);
    }
    mark->description = crd_chart_keep(chart, description->str);
}

static CrdHitBars opened_bars(const CrdReport *report, const char *chart)
{
    CrdHitBars opened = crd_report_shows_alone(report, chart) ? ~(CrdHitBars)0 : 0;
    for (CrdHitBars rest = report->view.hits.chosen; rest; rest &= rest - 1)
        opened |= crd_hit_bar_family(crd_lowest_bit(rest));
    return opened;
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    CrdHitGroup group;
    bool later = false;
    crd_read_hits_chart(chart->id, &group, &later);
    return crd_hits_table(crd_report_hits(report, later), report->scenario.deck, group,
                          opened_bars(report, chart->id));
}

static char *title_of(const CrdReport *report, CrdHitGroup group, bool later, bool of_type)
{
    static const char *const titles[CRD_N_HIT_GROUPS][3] = {
        {N_("Made hands"), N_("Made by the turn"), N_("Made by the river")},
        {N_("Best five cards"), N_("Best five by the turn"), N_("Best five by the river")},
        {N_("Draws"), N_("Draws on the turn"), N_("Draws on the river")},
    };
    const char *title = _(titles[group][later ? report->view.hits.to - CRD_FLOP : 0]);
    return of_type ? g_strdup_printf("%s: %s", report->view.pointed.key, title) : g_strdup(title);
}

CrdChart *crd_hits_chart_new(const CrdReport *report, CrdHitGroup group, bool later)
{
    const Subject subject = subject_of(report, crd_report_hits(report, later));
    g_autofree char *title = title_of(report, group, later, subject.of_type);
    CrdChart *chart =
        crd_chart_new(crd_hits_chart_id(group, later).text, CRD_CHART_KIND_BARS, title);
    chart->tabulate = tabulate;
    chart->one_list = true;
    chart->measure = CRD_MEASURE_SHARE;
    chart->measured = N_("Shares are of the matching deals.");
    chart->note = group == CRD_HITS_DRAW ? _("combos · share; they overlap")
                                         : _("combos · share · Σ or better");
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_ACCENT,
                         _("share of deals; over many boards, the combos are an average"));
    if (report->view.hits.chosen)
        crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_MORE, _("selected"));

    const CrdHitBars opened = opened_bars(report, chart->id);
    const CrdHitBars chosen =
        report->view.hits.chosen_later == later ? report->view.hits.chosen : 0;
    int bars[CRD_MOST_HIT_BARS];
    const int length = crd_hit_bars_in_order(group, report->scenario.deck, bars);
    for (int i = 0; i < length; i++) {
        if (crd_hit_bar(bars[i])->detail && !(opened >> bars[i] & 1))
            continue;
        add_bar(chart, report, &subject, bars[i]);
        CrdMark *mark = crd_chart_mark(chart, crd_chart_n_marks(chart) - 1);
        mark->hint = mark->hint && (opened >> bars[i] & 1) ? "▾" : mark->hint;
        mark->chosen = (chosen >> bars[i] & 1) != 0;
        mark->tone = mark->chosen ? CRD_TONE_MORE : CRD_TONE_ACCENT;
    }
    g_free(subject.by_outcome);
    return chart;
}

void crd_hits_light_grid(CrdReport *report, CrdHitSet set)
{
    CrdRange lit;
    crd_hits_narrow(report, set, &lit);
    for (int i = 0; i < crd_chart_n_marks(report->grid); i++) {
        CrdMark *cell = crd_chart_mark(report->grid, i);
        const CrdType type = (CrdType)(cell->row * CRD_N_RANKS + cell->column);
        const CrdHandTally *tally = &report->live_hands->by_type[type];
        const CrdTypeCombos combos = crd_type_combos(type);
        double weight = 0;
        for (int k = 0; k < combos.length; k++)
            weight += lit.weights[combos.combos[k]];
        cell->share.part = weight;
        cell->value = tally->in_range;
        cell->fill = share_of(weight, tally->live);
        cell->tone = weight > 0 ? CRD_TONE_MORE : CRD_TONE_NEUTRAL;
        cell->figure = weight > 0 ? crd_chart_keep(report->grid, format_combos(weight).text) : NULL;
    }
    report->grid->measured = N_("combos that make the selected hands");
    g_array_set_size(report->grid->legend, 0);
    crd_chart_add_legend(report->grid, CRD_SWATCH_BAR, CRD_TONE_MORE, _(report->grid->measured));
}

CrdTable *crd_hits_table(const CrdHitCounts *counts, CrdDeck deck, CrdHitGroup group,
                         CrdHitBars details)
{
    CrdTable *table = crd_table_new();
    crd_table_add_column(table, crd_hit_group_name(group), CRD_COLUMN_KEY);
    crd_table_add_bar_column(table, "count", CRD_COLUMN_COUNT);
    crd_table_add_column(table, "share", CRD_COLUMN_SHARE);
    if (group != CRD_HITS_DRAW)
        crd_table_add_column(table, "share_or_better", CRD_COLUMN_SHARE);

    int bars[CRD_MOST_HIT_BARS];
    const int length = crd_hit_bars_in_order(group, deck, bars);
    for (int i = 0; i < length; i++) {
        if (crd_hit_bar(bars[i])->detail && !(details >> bars[i] & 1))
            continue;
        const double deals = crd_hits_sum(counts, counts->by_outcome, (CrdHitBars)1 << bars[i]);
        const CrdHitBars or_better = crd_hit_bars_or_better(bars[i], deck);
        crd_table_add_text(table, crd_hit_bar(bars[i])->name);
        crd_table_add_count(table, deals);
        crd_table_add_share(table, deals, counts->total);
        if (group != CRD_HITS_DRAW)
            crd_table_add_share(table, crd_hits_sum(counts, counts->by_outcome, or_better),
                                or_better ? counts->total : 0);
    }
    return table;
}
