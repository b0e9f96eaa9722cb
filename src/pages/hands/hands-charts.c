#include "pages/hands/hands-charts.h"

#include "pages/hands/hand-deals.h"
#include "report/range-grid.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MOST_BLOCKED = 5, LARGEST_SHARES = 3, MOST_SHIFTED_EACH_WAY = 2 };

/* Shifts are ratios of doubles: anything smaller is rounding, not a shift. */
static const double least_shift = 1e-9;

typedef struct {
    CrdHolding type;
    double score;
} Ranked;

/* Whether the filter or the other seats' ranges change the chances that the range alone gives. */
static bool shows_shifts(const CrdReport *report)
{
    return report->scenario.filter || crd_hands_counts(report);
}

/* Where colour tells likelier from rarer, it does not also tell the seat. */
static CrdTone tone_of(const CrdReport *report)
{
    return shows_shifts(report) ? CRD_TONE_NEUTRAL : crd_seat_tone(report->view.question.player);
}

static double chance_alone(const CrdReport *report, const CrdHolding *holding)
{
    const double all = report->hands->total.in_range;
    return all > 0 ? crd_holding_tally(holding, report->hands)->in_range / all : 0;
}

static CrdCount shifted_chance(const CrdReport *report, const CrdHolding *holding)
{
    return crd_share_quotient(
        crd_hands_counts(report) ? crd_holding_deals(report, holding, report->strings)
                                 : crd_share(crd_holding_tally(holding, report->hands)->range_deals,
                                             report->hands->total.range_deals));
}

/* How much likelier the type becomes: 0.25 is a quarter likelier. */
static double shift_of(const CrdReport *report, const CrdHolding *type)
{
    const double before = chance_alone(report, type);
    if (before <= 0 || !shows_shifts(report))
        return 0;
    const CrdCount after = shifted_chance(report, type);
    const double shift = after.value / before - 1;
    /* Among so many types, chance alone takes several past one margin, but hardly any past two. */
    return fabs(shift) > fmax(least_shift, 2 * after.margin / before) ? shift : 0;
}

static double blocked_share_of(const CrdReport *report, const CrdHolding *type)
{
    const CrdHandTally *tally = crd_holding_tally(type, report->hands);
    return tally->fresh_range > 0 ? 1 - tally->in_range / tally->fresh_range : 0;
}

static double weight_of(const CrdReport *report, const CrdHolding *type)
{
    return crd_holding_tally(type, report->hands)->in_range;
}

static double chance_of(const CrdReport *report, const CrdHolding *type)
{
    return crd_hands_counts(report) ? fmax(0, shifted_chance(report, type).value)
                                    : weight_of(report, type);
}

static CrdFigure shift_in_words(const CrdReport *report, double shift)
{
    return crd_format_hedged((CrdCount){.kind = report->provenance.kind}, crd_format_change(shift));
}

static CrdMark *add_mark(CrdChart *chart, const CrdReport *report, const CrdHolding *holding)
{
    CrdMark *mark = crd_add_holding_mark(chart, report, holding);
    mark->tone = tone_of(report);
    if (crd_hands_counts(report)) {
        mark->share = crd_holding_deals(report, holding, chart->strings);
        if (weight_of(report, holding) > 0)
            crd_mark_add_share(mark, N_("Deals, with the other ranges"), mark->share);
    }
    return mark;
}

/* Beside other charts a ranking shows its head; alone, all of it. */
static guint rows_to_show(const CrdReport *report, const CrdChart *chart, const GArray *ranking,
                          guint few)
{
    return crd_report_shows_alone(report, chart->id) ? ranking->len : MIN(ranking->len, few);
}

/* Among equals: pairs first, then the higher cards. */
static int tie_order(const Ranked *ranked)
{
    const CrdType type = (CrdType)ranked->type.index;
    return (crd_type_kind(type) != CRD_KIND_PAIR) * CRD_N_TYPES +
           crd_type(crd_type_high(type), crd_type_low(type), CRD_KIND_SUITED);
}

static int compare_ranked(const Ranked *a, const Ranked *b)
{
    if (fabs(a->score - b->score) > least_shift)
        return a->score > b->score ? -1 : 1;
    return tie_order(a) - tie_order(b);
}

/* An array of Ranked: the types with a score other than 0, highest first. */
static GArray *rank_types(const CrdReport *report,
                          double (*score)(const CrdReport *, const CrdHolding *))
{
    GArray *ranking = g_array_new(FALSE, FALSE, sizeof(Ranked));
    for (int type = 0; type < CRD_N_TYPES; type++) {
        const CrdHolding holding = {CRD_BY_TYPE, type};
        const Ranked ranked = {
            holding, crd_type_in_deck(type, report->scenario.deck) ? score(report, &holding) : 0};
        if (ranked.score != 0)
            g_array_append_val(ranking, ranked);
    }
    g_array_sort(ranking, (GCompareFunc)compare_ranked);
    return ranking;
}

CrdHolding crd_weightiest_type(const CrdReport *report)
{
    g_autoptr(GArray) ranking = rank_types(report, weight_of);
    return ranking->len > 0 ? g_array_index(ranking, Ranked, 0).type : (CrdHolding){CRD_BY_TYPE, 0};
}

static CrdTable *tabulate_marks(const CrdReport *report, const CrdChart *chart)
{
    g_autoptr(GArray) types =
        g_array_set_size(g_array_new(FALSE, TRUE, sizeof(CrdHolding)), chart->marks->len);
    for (int i = 0; i < crd_chart_n_marks(chart); i++)
        g_array_index(types, CrdHolding, i) = crd_chart_mark(chart, i)->subject.holding;
    CrdTable *table = crd_holdings_table(report, types, CRD_BY_TYPE);
    crd_holdings_table_finish(table, report, types);
    return table;
}

static void add_dots(CrdMark *mark, const CrdHandCounts *counts, CrdType type)
{
    const CrdTypeCombos combos = crd_type_combos(type);
    mark->dots.length = combos.length;
    for (int i = 0; i < combos.length; i++) {
        const CrdHand hand = crd_combo_hand(combos.combos[i]);
        const CrdHandTally *tally = &counts->by_combo[combos.combos[i]];
        mark->dots.each[i] = (CrdDot){.row = crd_card_suit(hand.first),
                                      .column = crd_card_suit(hand.second),
                                      .blocked = tally->live == 0,
                                      .weight = tally->in_range};
    }
}

static CrdChart *hands_chart_new(const char *id, CrdChartKind kind, const char *title)
{
    CrdChart *chart = crd_chart_new(id, kind, title);
    chart->measure = CRD_MEASURE_SHARE;
    chart->measured = N_("Shares are the chance of holding it.");
    return chart;
}

static CrdChart *ranking_chart_new(const char *id, const char *title)
{
    CrdChart *chart = hands_chart_new(id, CRD_CHART_KIND_BARS, title);
    chart->tabulate = tabulate_marks;
    chart->excerpt_of = CRD_CHART_DOTS;
    return chart;
}

CrdChart *crd_dots_chart_new(const CrdReport *report)
{
    CrdChart *chart =
        hands_chart_new(CRD_CHART_DOTS, CRD_CHART_KIND_DOTS, _("Every starting hand"));
    crd_chart_size_as_grid(chart, report->scenario.deck);
    chart->by = "type";

    g_autoptr(GArray) types = crd_list_holdings(CRD_BY_TYPE, report->scenario.deck);
    double least = 0;
    double most = 0;
    for (guint i = 0; i < types->len; i++) {
        const CrdHolding *type = &g_array_index(types, CrdHolding, i);
        CrdMark *mark = add_mark(chart, report, type);
        add_dots(mark, report->hands, type->index);
        mark->dots.shade = shift_of(report, type);
        least = MIN(least, mark->dots.shade);
        most = MAX(most, mark->dots.shade);
    }
    for (int i = 0; i < crd_chart_n_marks(chart) && most > least; i++)
        crd_chart_mark(chart, i)->dots.shade /= MAX(most, -least);

    const CrdHandTally *total = &report->hands->total;
    const bool partial = crd_range_is_narrowed(total);
    crd_chart_add_words(chart, _("One dot is one combo, placed by its suits (♠♥♦♣)."));
    crd_chart_add_legend(chart, CRD_SWATCH_DOT, tone_of(report),
                         partial ? _("in the range") : _("live"));
    if (partial)
        crd_chart_add_legend(chart, CRD_SWATCH_PALE_DOT, tone_of(report), _("live"));
    crd_chart_add_legend(chart, CRD_SWATCH_RING, CRD_TONE_NEUTRAL, _("blocked"));
    if (most > least) {
        crd_chart_add_legend(chart, CRD_SWATCH_ARROW, CRD_TONE_MORE,
                             crd_chart_print(chart,
                                             crd_hands_counts(report)
                                                 ? _("likelier in these deals, up to %s")
                                                 : _("likelier on these boards, up to %s"),
                                             shift_in_words(report, most).text));
        crd_chart_add_legend(
            chart, CRD_SWATCH_ARROW, CRD_TONE_LESS,
            crd_chart_print(chart, _("rarer, down to %s"), shift_in_words(report, least).text));
    }
    return chart;
}

static CrdMark *add_chances(CrdChart *chart, const CrdReport *report, const CrdHolding *holding)
{
    CrdMark *mark = add_mark(chart, report, holding);
    mark->bar.base = chance_alone(report, holding);
    mark->bar.value = fmax(0, crd_share_quotient(mark->share).value);
    if (mark->bar.base > 0)
        mark->before = crd_datum_in("%s →", crd_format_first, crd_fraction(mark->bar.base));
    mark->figure = crd_datum(crd_format_first_briefly, mark->share);
    if (mark->share.part.kind == CRD_COUNT_ESTIMATE)
        mark->after = crd_datum(crd_format_first_margin, mark->share);
    mark->extra = crd_datum(crd_format_second, mark->share);
    return mark;
}

static CrdMark *add_before_and_after(CrdChart *chart, const CrdReport *report,
                                     const CrdHolding *holding)
{
    if (crd_hands_counts(report))
        return add_chances(chart, report, holding);
    CrdMark *mark = add_mark(chart, report, holding);
    const CrdHandTally *tally = crd_holding_tally(holding, report->hands);
    const CrdShare share = crd_share(tally->in_range, report->hands->total.in_range);
    chart->bar_unit = CRD_BARS_OF_COUNTS;
    mark->bar.base = tally->fresh_range;
    mark->bar.value = tally->in_range;
    if (tally->in_range < tally->fresh_range)
        mark->before =
            crd_datum_in("%s →", crd_format_part,
                         crd_share(tally->fresh_range, report->hands->total.fresh_range));
    mark->figure = crd_datum(crd_format_part, share);
    mark->after = crd_datum(crd_format_first, share);
    mark->extra = crd_datum(crd_format_second, share);
    return mark;
}

static void explain_before_and_after(CrdChart *chart, const CrdReport *report)
{
    if (crd_hands_counts(report)) {
        chart->note = _("range alone → whole deals");
        crd_chart_add_legend(chart, CRD_SWATCH_BASE, CRD_TONE_NEUTRAL, _("the range alone"));
        return;
    }
    chart->note = report->scenario.filter ? _("on any board") : NULL;
    crd_chart_add_legend(chart, CRD_SWATCH_BASE, CRD_TONE_NEUTRAL, _("fresh deck"));
    crd_chart_add_words(
        chart, _("The bar over it is what is left; percentages are of what the player may hold."));
}

CrdChart *crd_kinds_chart_new(const CrdReport *report)
{
    CrdChart *chart = hands_chart_new(CRD_CHART_KINDS, CRD_CHART_KIND_BARS, _("By kind"));
    chart->by = "kind";
    explain_before_and_after(chart, report);
    for (int kind = 0; kind < CRD_N_KINDS; kind++) {
        CrdMark *mark = add_before_and_after(chart, report, &(CrdHolding){CRD_BY_KIND, kind});
        const int each =
            crd_type_combos(crd_type(CRD_ACE, kind == CRD_KIND_PAIR ? CRD_ACE : CRD_KING, kind))
                .length;
        if (!crd_range_is_narrowed(&report->hands->total) && !crd_hands_counts(report))
            mark->hint = crd_chart_print(chart, "%d × %d", (int)mark->bar.base / each, each);
    }
    return chart;
}

CrdChart *crd_blocked_chart_new(const CrdReport *report)
{
    g_autoptr(GArray) ranking = rank_types(report, blocked_share_of);
    const bool untouched = report->hands->total.in_range == report->hands->total.combos;
    CrdChart *chart = ranking_chart_new(
        CRD_CHART_BLOCKED, !untouched ? _("Most blocked") : _("Equal boxes, unequal odds"));
    chart->empty = _("No known card takes anything out of this range.");
    /* Nothing is ranked, so the names can stay while the figures are hidden. */
    if (untouched && report->view.concealment.on)
        chart->excerpt_of = NULL;
    explain_before_and_after(chart, report);
    /* A filter or a range brings one more chart to share the column. */
    const bool crowded = shows_shifts(report) || crd_range_is_narrowed(&report->hands->total);
    for (guint i = 0;
         i < rows_to_show(report, chart, ranking, crowded ? LARGEST_SHARES : MOST_BLOCKED); i++)
        add_before_and_after(chart, report, &g_array_index(ranking, Ranked, i).type);

    /* With nothing blocked, one box of each kind shows what the grid hides. */
    for (int kind = 0; kind < CRD_N_KINDS && untouched; kind++)
        add_before_and_after(
            chart, report,
            &(CrdHolding){CRD_BY_TYPE,
                          crd_type(CRD_ACE, kind == CRD_KIND_PAIR ? CRD_ACE : CRD_KING, kind)});
    return chart;
}

static void add_shift(CrdChart *chart, const CrdReport *report, const Ranked *ranked)
{
    CrdMark *mark = add_chances(chart, report, &ranked->type);
    mark->tone = ranked->score > 0 ? CRD_TONE_MORE : CRD_TONE_LESS;
    mark->hint = crd_chart_keep(chart, shift_in_words(report, ranked->score).text);
}

static const char *why_no_shift(const CrdReport *report)
{
    const CrdHandsPageCounts *counts = crd_hands_counts(report);
    if (counts ? counts->matching.total <= 0 : report->hands->total.range_deals <= 0)
        return _("No board matches the filter.");
    if (report->provenance.kind == CRD_COUNT_ESTIMATE)
        return _("No type moves by more than chance could explain.");
    return counts ? _("These deals favour no type.") : _("These boards favour no type.");
}

CrdChart *crd_shift_chart_new(const CrdReport *report)
{
    const bool whole = crd_hands_counts(report) != NULL;
    CrdChart *chart =
        ranking_chart_new("shift", whole ? _("Most shifted") : _("Most shifted by the filter"));
    if (whole)
        chart->note = report->scenario.filter ? _("by the other ranges and the filter")
                                              : _("by the other ranges");
    chart->empty = why_no_shift(report);
    crd_chart_add_legend(chart, CRD_SWATCH_BASE, CRD_TONE_NEUTRAL,
                         whole ? _("the range alone") : _("on any board"));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_MORE,
                         whole ? _("likelier in these deals") : _("likelier on these boards"));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_LESS, _("rarer"));

    g_autoptr(GArray) ranking = rank_types(report, shift_of);
    for (guint i = 0; i < ranking->len; i++) {
        if (i < rows_to_show(report, chart, ranking, MOST_SHIFTED_EACH_WAY) ||
            i + MOST_SHIFTED_EACH_WAY >= ranking->len)
            add_shift(chart, report, &g_array_index(ranking, Ranked, i));
    }
    return chart;
}

CrdChart *crd_shares_chart_new(const CrdReport *report)
{
    CrdChart *chart = ranking_chart_new(CRD_CHART_SHARES, _("Share of the range"));
    chart->empty = _("No combo of this range is live.");
    explain_before_and_after(chart, report);
    g_autoptr(GArray) ranking = rank_types(report, chance_of);
    for (guint i = 0; i < rows_to_show(report, chart, ranking, LARGEST_SHARES); i++)
        add_before_and_after(chart, report, &g_array_index(ranking, Ranked, i).type);
    return chart;
}
