#include "pages/hits/hits-charts.h"

#include "pages/hits/hit-shares.h"
#include "pages/hits/hits-caption.h"
#include "words/scenario-words.h"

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

void crd_hits_chart_pair(CrdChart *chart, const CrdReport *report)
{
    const CrdReport *const owners[] = {report, crd_hits_counts(report)->beside};
    chart->n_columns = G_N_ELEMENTS(owners);
    for (size_t i = 0; i < G_N_ELEMENTS(owners); i++) {
        const CrdSeat seat = owners[i]->view.question.player;
        crd_chart_add_legend(
            chart, CRD_SWATCH_BAR, crd_seat_tone(seat),
            crd_chart_keep(chart, crd_seat_title(&owners[i]->scenario, seat).text));
    }
}

CrdMark *crd_hits_add_mark(CrdChart *chart, const CrdReport *report, const CrdReport *owner,
                           const char *key)
{
    const CrdSeat seat = owner->view.question.player;
    CrdMark *mark =
        crd_chart_add_mark(chart, owner == report ? key : crd_chart_print(chart, "beside:%s", key));
    mark->column = owner != report;
    mark->tone = crd_seat_tone(seat);
    if (crd_hits_counts(report)->beside)
        mark->hint = crd_chart_keep(chart, crd_seat_title(&owner->scenario, seat).text);
    return mark;
}

static void measure_bar(CrdChart *chart, CrdMark *mark, const CrdReport *report,
                        const CrdHitPopulation *population)
{
    const int bar = mark->subject.hits.bar;
    const CrdHitBar *info = crd_hit_bar(bar);
    const CrdHitBars bit = (CrdHitBars)1 << bar;
    const CrdHitBars or_better = crd_hit_bars_or_better(bar, report->scenario.deck);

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
}

static void add_bar(CrdChart *chart, const CrdReport *report, const CrdHitPopulation *population,
                    const CrdSubject *subject)
{
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    const CrdReport *owner = crd_hits_owner(report, subject);
    const CrdHitBars bit = (CrdHitBars)1 << subject->hits.bar;
    CrdMark *mark = crd_hits_add_mark(chart, report, owner, crd_hit_bar(subject->hits.bar)->name);
    mark->subject = *subject;
    measure_bar(chart, mark, owner, population);
    mark->chosen =
        counts->options.chosen_later == subject->hits.later && (counts->options.chosen & bit);
    if (counts->beside) {
        g_autofree char *name = crd_hits_name(report, owner, bit);
        mark->name = crd_chart_keep(chart, name);
    } else if (mark->chosen) {
        mark->tone = CRD_TONE_MORE;
    }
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

static const char *note_of_both(CrdHitGroup group, const CrdHitPopulation *population, bool average)
{
    const bool overlap = group == CRD_HITS_DRAW;
    if (!shows_numbers(population))
        return overlap ? _("share of deals; they overlap") : _("share of deals");
    if (population->whole)
        return overlap ? _("share · deals; they overlap") : _("share · deals");
    if (overlap)
        return average ? _("share · mean combos; they overlap") : _("share · combos; they overlap");
    return average ? _("share · mean combos") : _("share · combos");
}

static void add_legend(CrdChart *chart, const CrdReport *report, const CrdHitPopulation *population,
                       bool average)
{
    const char *alone = average ? _("share of deals; over many boards, the combos are an average")
                                : _("share of the range");
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, crd_seat_tone(report->view.question.player),
                         population->whole ? _("share of deals, with the ranges counted") : alone);
    if (crd_hits_counts(report)->options.chosen)
        crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_MORE, _("selected"));
}

CrdChart *crd_hits_chart_new(const CrdReport *report, CrdHitGroup group, bool later)
{
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    const CrdReport *beside = counts->beside;
    g_auto(CrdHitPopulation) population = population_of(report, crd_report_hits(report, later));
    g_autofree char *title = title_of(report, group, later, population.of_type != NULL);
    CrdChart *chart =
        crd_chart_new(crd_hits_chart_id(group, later).text, CRD_CHART_KIND_BARS, title);
    chart->tabulate = tabulate;
    chart->one_list = true;
    chart->measure = CRD_MEASURE_SHARE;
    chart->measured = N_("Shares are of the matching deals.");
    const bool average = later || !crd_has_one_board(&report->scenario);
    chart->note = (beside ? note_of_both : note_of)(group, &population, average);
    if (beside)
        crd_hits_chart_pair(chart, report);
    else
        add_legend(chart, report, &population, average);

    const CrdHitPopulation theirs =
        beside ? crd_hit_population(beside, crd_report_hits(beside, later)) : (CrdHitPopulation){0};
    int bars[CRD_MOST_HIT_BARS];
    const int length = crd_hit_bars_in_order(group, report->scenario.deck, bars);
    for (int i = 0; i < length; i++) {
        add_bar(chart, report, &population,
                &(CrdSubject){CRD_SUBJECT_HITS, .hits = {bars[i], .later = later}});
        if (beside)
            add_bar(chart, report, &theirs,
                    &(CrdSubject){CRD_SUBJECT_HITS,
                                  .hits = {bars[i], later, true, beside->view.question.player}});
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

/* The bars that can have deals for either seat, on either side of a comparison. */
static CrdHitBars possible_bars(const CrdReport *report, bool later)
{
    CrdHitBars possible = report->pinned ? possible_bars(report->pinned, later) : 0;
    if (crd_hits_counts(report)->beside)
        possible |= possible_bars(crd_hits_counts(report)->beside, later);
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
    const bool crowded =
        crd_hits_counts(report)->beside || (tall_rows && crd_count_bits(shown) > MOST_TALL_ROWS);
    return crowded && !chart->alone ? shown & ~details : shown;
}

void crd_hits_chart_fold(const CrdReport *report, CrdChart *chart)
{
    if (chart->subject.kind != CRD_SUBJECT_HITS)
        return;
    CrdHitBars shown = bars_to_show(report, chart);
    CRD_FOR_EACH_MARK (mark, chart) {
        if (crd_mark_id_is(&report->view.layout.selected, chart->id, mark->key))
            shown |= (CrdHitBars)1 << mark->subject.hits.bar;
    }
    g_autoptr(GString) folded = g_string_new(NULL);
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        const int bar = mark->subject.hits.bar;
        if (shown >> bar & 1)
            continue;
        if (!crd_hit_bar(bar)->detail && !mark->subject.hits.beside)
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

static void add_figures(CrdTable *table, const CrdHitPopulation *population, int bar, CrdDeck deck)
{
    const CrdShare share = crd_hit_share(population, (CrdHitBars)1 << bar, table->strings);
    const CrdHitBars or_better = crd_hit_bars_or_better(bar, deck);
    crd_table_add_count(table, share.part);
    crd_table_add_share(table, share);
    if (crd_hit_bar(bar)->group != CRD_HITS_DRAW)
        crd_table_add_share(table, or_better ? crd_hit_share(population, or_better, table->strings)
                                             : (CrdShare){0});
}

static CrdTable *table_new(CrdHitGroup group, bool of_both)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, crd_hit_group_name(group));
    crd_table_add_bar_column(table, "count", CRD_COLUMN_COUNT);
    const bool ordered = group != CRD_HITS_DRAW;
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share", ordered ? "share_or_better" : NULL);
    if (of_both) {
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "beside_count");
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "beside_share",
                              ordered ? "beside_share_or_better" : NULL);
    }
    return table;
}

CrdTable *crd_hits_table(const CrdReport *report, bool later, CrdHitGroup group, bool with_details)
{
    const CrdDeck deck = report->scenario.deck;
    const CrdReport *beside = crd_hits_counts(report)->beside;
    const CrdHitPopulation population = crd_hit_population(report, crd_report_hits(report, later));
    const CrdHitPopulation theirs =
        beside ? crd_hit_population(beside, crd_report_hits(beside, later)) : (CrdHitPopulation){0};
    CrdTable *table = table_new(group, beside != NULL);
    int bars[CRD_MOST_HIT_BARS];
    const int length = crd_hit_bars_in_order(group, deck, bars);
    for (int i = 0; i < length; i++) {
        if (!is_in_table(report, crd_hit_bar(bars[i]), with_details))
            continue;
        crd_table_add_text(table, crd_hit_bar(bars[i])->name);
        add_figures(table, &population, bars[i], deck);
        if (beside)
            add_figures(table, &theirs, bars[i], deck);
    }
    CRD_TABLE_APPEND_MARGIN(table, "share", beside ? "beside_share" : NULL);
    return table;
}
