#include "pages/hits/hits-charts.h"

#include "pages/hits/hit-shares.h"

#include <glib/gi18n.h>
#include <math.h>

/* Whose deals the bars show: the whole range's, or those of the type that is pointed at. */
static CrdHitPopulation population_of(const CrdReport *report, const CrdHitCounts *counts)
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
        return crd_hit_population(report, counts);
    return crd_hit_population_of_type(report, counts, cell.holding.index);
}

static double length_of(CrdShare share)
{
    return fmax(0, crd_share_quotient(share).value);
}

/* An estimate does not know how many deals there are, and long counts would crowd out the bars. */
static bool shows_numbers(const CrdHitPopulation *population)
{
    const CrdSum first_too_long = 1e9;
    return !population->whole || (population->whole->provenance.kind != CRD_COUNT_ESTIMATE &&
                                  population->whole_total < first_too_long);
}

/* The combos that make the hand, or else its whole deals. */
static CrdDatum number_of(const CrdReport *report, const CrdHitPopulation *population,
                          CrdShare share)
{
    if (share.part.value <= 0 || !shows_numbers(population))
        return (CrdDatum){0};
    if (population->whole)
        return crd_datum(crd_format_part, share);
    /* An average needs no more than a decimal. */
    const bool average =
        !crd_has_one_board(&report->scenario) || population->counts != crd_hits_counts(report)->now;
    return crd_datum(
        average ? crd_format_brief_part : crd_format_part,
        crd_share_of_one(crd_count(crd_hits_combos(report, population->counts, share.part.value))));
}

static CrdMark *add_bar(CrdChart *chart, const CrdReport *report,
                        const CrdHitPopulation *population, int bar)
{
    const CrdHitBar *info = crd_hit_bar(bar);
    const CrdHitBars bit = (CrdHitBars)1 << bar;
    const CrdHitBars or_better = crd_hit_bars_or_better(bar, report->scenario.deck);

    CrdMark *mark = crd_chart_add_mark(chart, info->name);
    mark->label = info->detail ? crd_chart_print(chart, "    %s", _(info->label)) : _(info->label);
    mark->bar.minor = info->detail != 0;
    mark->share = crd_hit_share_to_show(population, bit, chart->strings);
    mark->bar.value = length_of(mark->share);
    if (population->of_type) {
        CrdHitPopulation all = *population;
        all.of_type = NULL;
        mark->bar.base = length_of(crd_hit_share(&all, bit, chart->strings));
    }
    mark->before = number_of(report, population, mark->share);
    mark->figure = crd_datum(crd_format_first, mark->share);
    mark->extra = crd_datum(crd_format_second, mark->share);

    const bool drawn =
        population->whole && population->whole->provenance.kind == CRD_COUNT_ESTIMATE;
    const CrdShareFormat in_full = drawn ? crd_format_chance : crd_format_three_ways;
    crd_mark_add_detail(mark, NULL, crd_datum(in_full, mark->share));
    if (or_better) {
        const CrdShare better = crd_hit_share_to_show(population, or_better, chart->strings);
        if (mark->bar.value > 0)
            mark->after = crd_datum_in("Σ %s", crd_format_first_briefly, better);
        crd_mark_add_detail(mark, N_("This or better"), crd_datum(in_full, better));
    }
    return mark;
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    return crd_hits_table(report, chart->subject.hits.later,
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

static const char *note_of(CrdHitGroup group, const CrdHitPopulation *population, bool average)
{
    const bool overlap = group == CRD_HITS_DRAW;
    if (!shows_numbers(population))
        return overlap ? _("share of deals; they overlap") : _("share of deals · Σ or better");
    if (population->whole)
        return overlap ? _("deals · share; they overlap") : _("deals · share · Σ or better");
    if (overlap)
        return average ? _("mean combos · share; they overlap") : _("combos · share; they overlap");
    return average ? _("mean combos · share · Σ or better") : _("combos · share · Σ or better");
}

CrdChart *crd_hits_chart_new(const CrdReport *report, CrdHitGroup group, bool later)
{
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    const CrdTone tone = crd_seat_tone(report->view.question.player);
    g_auto(CrdHitPopulation) population = population_of(report, crd_report_hits(report, later));
    g_autofree char *title = title_of(report, group, later, population.of_type != NULL);
    CrdChart *chart =
        crd_chart_new(crd_hits_chart_id(group, later).text, CRD_CHART_KIND_BARS, title);
    chart->tabulate = tabulate;
    chart->one_list = true;
    chart->measure = CRD_MEASURE_SHARE;
    chart->measured = N_("Shares are of the matching deals.");
    chart->note = note_of(group, &population, later || !crd_has_one_board(&report->scenario));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, tone,
                         population.whole
                             ? _("share of deals, with the ranges counted")
                             : _("share of deals; over many boards, the combos are an average"));
    if (counts->options.chosen)
        crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_MORE, _("selected"));

    const CrdHitBars chosen = counts->options.chosen_later == later ? counts->options.chosen : 0;
    int bars[CRD_MOST_HIT_BARS];
    const int length = crd_hit_bars_in_order(group, report->scenario.deck, bars);
    for (int i = 0; i < length; i++) {
        CrdMark *mark = add_bar(chart, report, &population, bars[i]);
        mark->subject = (CrdSubject){CRD_SUBJECT_HITS, .hits = {bars[i], later}};
        mark->chosen = (chosen >> bars[i] & 1) != 0;
        mark->tone = mark->chosen ? CRD_TONE_MORE : tone;
    }
    chart->subject = crd_chart_mark(chart, 0)->subject;
    return chart;
}

CrdChart *crd_hits_chart_named(const CrdReport *report, const char *id)
{
    CrdHitGroup group;
    bool later = false;
    return crd_read_hits_chart(id, &group, &later) ? crd_hits_chart_new(report, group, later)
                                                   : NULL;
}

/* The bars that can have deals on either side of a comparison. */
static CrdHitBars possible_bars(const CrdReport *report, bool later)
{
    CrdHitBars possible = report->pinned ? possible_bars(report->pinned, later) : 0;
    const CrdHitCounts *counts = crd_report_hits(report, later);
    for (int bar = 0; bar < CRD_MOST_HIT_BARS; bar++)
        possible |=
            (CrdHitBars)crd_hit_set_can_happen(report, (CrdHitSet){counts, (CrdHitBars)1 << bar})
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

/* Scripts count on a command's rows of draws, so it gives one more only when asked. */
static bool is_in_table(const CrdReport *report, const CrdHitBar *bar, bool with_details)
{
    if (bar->group == CRD_HITS_DRAW && bar->value == CRD_DRAW_BACKDOOR_STRAIGHT)
        return !report->view.layout.table_only || crd_hits_counts(report)->options.all_draws;
    return with_details || !bar->detail;
}

CrdTable *crd_hits_table(const CrdReport *report, bool later, CrdHitGroup group, bool with_details)
{
    const CrdDeck deck = report->scenario.deck;
    const CrdHitPopulation population = crd_hit_population(report, crd_report_hits(report, later));
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, crd_hit_group_name(group));
    crd_table_add_bar_column(table, "count", CRD_COLUMN_COUNT);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share");
    if (group != CRD_HITS_DRAW)
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share_or_better");

    int bars[CRD_MOST_HIT_BARS];
    const int length = crd_hit_bars_in_order(group, deck, bars);
    for (int i = 0; i < length; i++) {
        if (!is_in_table(report, crd_hit_bar(bars[i]), with_details))
            continue;
        const CrdShare share = crd_hit_share(&population, (CrdHitBars)1 << bars[i], table->strings);
        const CrdHitBars or_better = crd_hit_bars_or_better(bars[i], deck);
        crd_table_add_text(table, crd_hit_bar(bars[i])->name);
        crd_table_add_count(table, share.part);
        crd_table_add_share(table, share);
        if (group != CRD_HITS_DRAW)
            crd_table_add_share(table, or_better
                                           ? crd_hit_share(&population, or_better, table->strings)
                                           : (CrdShare){0});
    }
    CRD_TABLE_APPEND_MARGIN(table, "share");
    return table;
}
