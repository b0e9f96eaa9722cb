#include "pages/hands/hands-charts.h"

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

/* How much likelier the filter makes a live combo of the type: 0.25 is a quarter likelier. */
static double shift_of(const CrdHandCounts *counts, CrdType type)
{
    const CrdHandTally *tally = &counts->by_type[type];
    const CrdHandTally *total = &counts->total;
    if (tally->in_range <= 0 || total->range_deals <= 0)
        return 0;
    const double shift =
        (tally->range_deals / total->range_deals) / (tally->in_range / total->in_range) - 1;
    return fabs(shift) < least_shift ? 0 : shift;
}

static double blocked_share_of(const CrdHandCounts *counts, CrdType type)
{
    const CrdHandTally *tally = &counts->by_type[type];
    return tally->fresh_range > 0 ? 1 - tally->in_range / tally->fresh_range : 0;
}

static double weight_of(const CrdHandCounts *counts, CrdType type)
{
    return counts->by_type[type].in_range;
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
static GArray *rank_types(const CrdReport *report, double (*score)(const CrdHandCounts *, CrdType))
{
    GArray *ranking = g_array_new(FALSE, FALSE, sizeof(Ranked));
    for (int type = 0; type < CRD_N_TYPES; type++) {
        const Ranked ranked = {
            {CRD_BY_TYPE, type},
            crd_type_in_deck(type, report->scenario.deck) ? score(report->hands, type) : 0};
        if (ranked.score != 0)
            g_array_append_val(ranking, ranked);
    }
    g_array_sort(ranking, (GCompareFunc)compare_ranked);
    return ranking;
}

static CrdTable *tabulate_marks(const CrdReport *report, const CrdChart *chart)
{
    g_autoptr(GArray) types =
        g_array_set_size(g_array_new(FALSE, TRUE, sizeof(CrdHolding)), chart->marks->len);
    for (int i = 0; i < crd_chart_n_marks(chart); i++)
        g_array_index(types, CrdHolding, i) = crd_chart_mark(chart, i)->subject.holding;
    return crd_hands_table(report->hands, types, CRD_BY_TYPE, true);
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
        CrdMark *mark = crd_add_holding_mark(chart, report, type);
        add_dots(mark, report->hands, type->index);
        mark->dots.shade = shift_of(report->hands, type->index);
        least = MIN(least, mark->dots.shade);
        most = MAX(most, mark->dots.shade);
    }
    for (int i = 0; i < crd_chart_n_marks(chart) && most > least; i++)
        crd_chart_mark(chart, i)->dots.shade /= MAX(most, -least);

    const CrdHandTally *total = &report->hands->total;
    const bool partial = crd_range_is_narrowed(total);
    crd_chart_add_words(chart, _("One dot is one combo, placed by its suits (♠♥♦♣)."));
    crd_chart_add_legend(chart, CRD_SWATCH_DOT, CRD_TONE_NEUTRAL,
                         partial ? _("in the range") : _("live"));
    if (partial)
        crd_chart_add_legend(chart, CRD_SWATCH_PALE_DOT, CRD_TONE_NEUTRAL, _("live"));
    crd_chart_add_legend(chart, CRD_SWATCH_RING, CRD_TONE_NEUTRAL, _("blocked"));
    if (most > least) {
        crd_chart_add_legend(chart, CRD_SWATCH_ARROW, CRD_TONE_MORE,
                             crd_chart_print(chart, _("likelier on these boards, up to %s"),
                                             crd_format_change(most).text));
        crd_chart_add_legend(
            chart, CRD_SWATCH_ARROW, CRD_TONE_LESS,
            crd_chart_print(chart, _("rarer, down to %s"), crd_format_change(least).text));
    }
    return chart;
}

static CrdMark *add_before_and_after(CrdChart *chart, const CrdReport *report,
                                     const CrdHolding *holding)
{
    CrdMark *mark = crd_add_holding_mark(chart, report, holding);
    const CrdHandTally *tally = crd_holding_tally(holding, report->hands);
    const CrdShare share = crd_share(tally->in_range, report->hands->total.in_range);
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
    chart->note = report->scenario.filter ? _("on any board") : NULL;
    crd_chart_add_legend(chart, CRD_SWATCH_BASE, CRD_TONE_NEUTRAL, _("fresh deck"));
    crd_chart_add_words(chart,
                        _("Colour is what is left; percentages are of what the player may hold."));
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
        if (report->hands->total.fresh_range == report->hands->total.combos)
            mark->hint = crd_chart_print(chart, "%d × %d", (int)mark->bar.base / each, each);
    }
    return chart;
}

CrdChart *crd_blocked_chart_new(const CrdReport *report)
{
    g_autoptr(GArray) ranking = rank_types(report, blocked_share_of);
    const bool untouched = report->hands->total.in_range == report->hands->total.combos;
    CrdChart *chart = ranking_chart_new("blocked", !untouched ? _("Most blocked")
                                                              : _("Equal boxes, unequal odds"));
    chart->empty = _("No known card takes anything out of this range.");
    explain_before_and_after(chart, report);
    /* A filter or a range brings one more chart to share the column. */
    const bool crowded = report->scenario.filter || crd_range_is_narrowed(&report->hands->total);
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
    const CrdHandTally *tally = crd_holding_tally(&ranked->type, report->hands);
    const CrdHandTally *total = &report->hands->total;
    CrdMark *mark = crd_add_holding_mark(chart, report, &ranked->type);
    mark->bar.base = tally->in_range / total->in_range;
    mark->bar.value = tally->range_deals / total->range_deals;
    mark->tone = ranked->score > 0 ? CRD_TONE_MORE : CRD_TONE_LESS;
    mark->hint = crd_chart_keep(chart, crd_format_change(ranked->score).text);
    mark->before = crd_datum_in("%s →", crd_format_first, crd_fraction(mark->bar.base));
    mark->figure = crd_datum(crd_format_first, crd_fraction(mark->bar.value));
    mark->extra = crd_datum(crd_format_second, crd_fraction(mark->bar.value));
}

CrdChart *crd_shift_chart_new(const CrdReport *report)
{
    CrdChart *chart = ranking_chart_new("shift", _("Most shifted by the filter"));
    chart->empty = report->hands->total.range_deals > 0 ? _("These boards favour no type.")
                                                        : _("No board matches the filter.");
    crd_chart_add_legend(chart, CRD_SWATCH_BASE, CRD_TONE_NEUTRAL, _("on any board"));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_MORE, _("likelier on these boards"));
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
    CrdChart *chart = ranking_chart_new("shares", _("Share of the range"));
    chart->empty = _("No combo of this range is live.");
    explain_before_and_after(chart, report);
    g_autoptr(GArray) ranking = rank_types(report, weight_of);
    for (guint i = 0; i < rows_to_show(report, chart, ranking, LARGEST_SHARES); i++)
        add_before_and_after(chart, report, &g_array_index(ranking, Ranked, i).type);
    return chart;
}
