#include "pages/hits/hits-charts.h"

#include "report/hands-table.h"

#include <glib/gi18n.h>
#include <math.h>

/* Whose deals the bars show: the whole range's, or those of the type that is pointed at. */
typedef struct {
    const CrdHitCounts *counts;
    double *by_outcome;
    double total;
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
        Subject subject = {counts, g_new0(double, counts->n_outcomes), 0, true};
        const CrdTypeCombos combos = crd_type_combos(type.index);
        for (int i = 0; i < combos.length; i++) {
            for (int outcome = 0; outcome < counts->n_outcomes; outcome++) {
                subject.by_outcome[outcome] += crd_hits_of_combo(counts, combos.combos[i])[outcome];
                subject.total += crd_hits_of_combo(counts, combos.combos[i])[outcome];
            }
        }
        /* Both sides of a comparison show the same hands. */
        if (report->present ? has_deals(crd_hits_counts(report->present)->now, type.index)
                            : subject.total > 0)
            return subject;
        g_free(subject.by_outcome);
    }
    return (Subject){counts, g_memdup2(counts->by_outcome, counts->n_outcomes * sizeof(double)),
                     counts->total, false};
}

static double share_of(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

static CrdFigure format_combos(const CrdReport *report, const CrdHitCounts *counts, double deals)
{
    const double combos = crd_hits_combos(report, counts, deals);
    const bool average =
        !crd_has_one_board(&report->scenario) || counts != crd_hits_counts(report)->now;
    /* An average needs no more than a decimal. */
    return crd_format_count(average && combos >= 1 ? round(combos * 10) / 10 : combos);
}

static void add_bar(CrdChart *chart, const CrdReport *report, const Subject *subject, int bar)
{
    const CrdHitBar *info = crd_hit_bar(bar);
    const CrdHitBars bit = (CrdHitBars)1 << bar;
    const CrdHitBars or_better = crd_hit_bars_or_better(bar, report->scenario.deck);
    const double deals = crd_hits_sum(subject->counts, subject->by_outcome, bit);

    CrdMark *mark = crd_chart_add_mark(chart, info->name);
    mark->label = info->detail ? crd_chart_print(chart, "    %s", _(info->label)) : _(info->label);
    mark->minor = info->detail != 0;
    mark->share = (CrdShare){deals, subject->total};
    mark->value = share_of(deals, subject->total);
    mark->base = subject->of_type
                     ? share_of(crd_hits_sum(subject->counts, subject->counts->by_outcome, bit),
                                subject->counts->total)
                     : 0;
    mark->figure = crd_chart_keep(chart, crd_format_first(deals, subject->total).text);
    mark->before = deals > 0
                       ? crd_chart_keep(chart, format_combos(report, subject->counts, deals).text)
                       : NULL;
    mark->extra = crd_chart_keep(chart, crd_format_second(deals, subject->total).text);

    g_autofree char *name = crd_hit_bar_in_words(bar);
    g_autoptr(GString) description = g_string_new(name);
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

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    CrdHitGroup group;
    bool later = false;
    crd_read_hits_chart(chart->id, &group, &later);
    return crd_hits_table(crd_report_hits(report, later), report->scenario.deck, group, true);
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
    const Subject subject = subject_of(report, crd_report_hits(report, later));
    g_autofree char *title = title_of(report, group, later, subject.of_type);
    CrdChart *chart =
        crd_chart_new(crd_hits_chart_id(group, later).text, CRD_CHART_KIND_BARS, title);
    chart->tabulate = tabulate;
    chart->one_list = true;
    chart->measure = CRD_MEASURE_SHARE;
    chart->measured = N_("Shares are of the matching deals.");
    chart->note = note_of(group, later || !crd_has_one_board(&report->scenario));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_ACCENT,
                         _("share of deals; over many boards, the combos are an average"));
    if (crd_hits_counts(report)->options.chosen)
        crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_MORE, _("selected"));

    const CrdHitBars chosen = crd_hits_counts(report)->options.chosen_later == later
                                  ? crd_hits_counts(report)->options.chosen
                                  : 0;
    int bars[CRD_MOST_HIT_BARS];
    const int length = crd_hit_bars_in_order(group, report->scenario.deck, bars);
    for (int i = 0; i < length; i++) {
        add_bar(chart, report, &subject, bars[i]);
        CrdMark *mark = crd_chart_mark(chart, crd_chart_n_marks(chart) - 1);
        mark->chosen = (chosen >> bars[i] & 1) != 0;
        mark->tone = mark->chosen ? CRD_TONE_MORE : CRD_TONE_ACCENT;
    }
    g_free(subject.by_outcome);
    return chart;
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
static CrdHitBars bars_to_show(const CrdReport *report, const CrdChart *chart, CrdHitGroup group,
                               bool later)
{
    enum { MOST_TALL_ROWS = 16 };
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
        shown &= possible_bars(report, later);
    const bool tall_rows =
        crd_hits_counts(report)->later || report->pinned || report->view.concealment.on;
    const bool crowded = tall_rows && !chart->alone && crd_count_bits(shown) > MOST_TALL_ROWS;
    return crowded ? shown & ~details : shown;
}

void crd_hits_chart_fold(const CrdReport *report, CrdChart *chart)
{
    CrdHitGroup group;
    bool later = false;
    if (!crd_read_hits_chart(chart->id, &group, &later))
        return;
    const CrdHitBars shown = bars_to_show(report, chart, group, later);
    g_autoptr(GString) folded = g_string_new(NULL);
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        const int bar = crd_hit_bar_find(group, mark->key);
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
    crd_table_add_column(table, crd_hit_group_name(group), CRD_COLUMN_KEY);
    crd_table_add_bar_column(table, "count", CRD_COLUMN_COUNT);
    crd_table_add_column(table, "share", CRD_COLUMN_SHARE);
    if (group != CRD_HITS_DRAW)
        crd_table_add_column(table, "share_or_better", CRD_COLUMN_SHARE);

    int bars[CRD_MOST_HIT_BARS];
    const int length = crd_hit_bars_in_order(group, deck, bars);
    for (int i = 0; i < length; i++) {
        if (crd_hit_bar(bars[i])->detail && !with_details)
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
