/* The histogram of the flops' equities. */
#include "pages/equity/equity-charts.h"
#include "pages/equity/flop-list.h"

#include <glib/gi18n.h>

enum { MOST_BARS = 15, WIDEST_STEP = CRD_BAND_UNIT / 10 };

/* Bars of one width, which cover `span`. */
typedef struct {
    CrdBand span;
    int step;
} Scale;

typedef struct {
    CrdBand band;
    double n_flops;
} Bar;

static CrdBand span_of(const GArray *flops, int step)
{
    CrdBand span = {0, CRD_BAND_UNIT};
    double least = 1;
    double most = 0;
    for (guint i = 0; i < flops->len; i++) {
        least = MIN(least, g_array_index(flops, CrdListedFlop, i).equity);
        most = MAX(most, g_array_index(flops, CrdListedFlop, i).equity);
    }
    while (flops->len > 0 && !crd_band_has((CrdBand){span.low, span.low + step}, least))
        span.low += step;
    while (flops->len > 0 && !crd_band_has((CrdBand){span.high - step, span.high}, most))
        span.high -= step;
    return span;
}

/* While figures are hidden, the ends of the scale must not tell where they lie. */
static Scale scale_of(const CrdReport *report)
{
    static const int steps[] = {5, 10, 20, 25, 50};
    if (report->view.concealment.on)
        return (Scale){CRD_WHOLE_BAND, WIDEST_STEP};
    g_autoptr(GArray) flops = crd_flops_with_deals(report);
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        const CrdBand span = span_of(flops, steps[i]);
        if (span.high - span.low <= MOST_BARS * steps[i])
            return (Scale){span, steps[i]};
    }
    return (Scale){span_of(flops, WIDEST_STEP), WIDEST_STEP};
}

static Bar bar_of(const CrdReport *report, const GArray *flops, CrdBand band)
{
    const CrdBoardRow *rows = crd_equity_counts(report)->by_board->equity->rows;
    Bar bar = {band, 0};
    for (guint i = 0; i < flops->len; i++) {
        const CrdListedFlop *flop = &g_array_index(flops, CrdListedFlop, i);
        bar.n_flops += crd_band_has(band, flop->equity) ? rows[flop->row].n_flops : 0;
    }
    return bar;
}

/* Of Bar, from the highest. A pinned scenario has the present one's, and one at each end for what
 * lies beyond them. */
static GArray *bars_of(const CrdReport *report, double *n_flops)
{
    const CrdEquityByBoard *counts = crd_equity_counts(report)->by_board;
    GArray *bars = g_array_new(FALSE, FALSE, sizeof(Bar));
    if (!counts || counts->equity->provenance.provisional)
        return bars;
    const Scale scale = scale_of(report->present ? report->present : report);
    g_autoptr(GArray) flops = crd_flops_with_deals(report);
    for (int high = CRD_BAND_UNIT, low = 0; high > 0; high = low) {
        const bool within = high <= scale.span.high && high > scale.span.low;
        const int next_edge = high > scale.span.high ? scale.span.high : 0;
        low = within ? high - scale.step : next_edge;
        const Bar bar = bar_of(report, flops, (CrdBand){low, high});
        *n_flops += bar.n_flops;
        if (within || bar.n_flops > 0)
            g_array_append_val(bars, bar);
    }
    return bars;
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "equity_from", "equity_to");
    crd_table_add_bar_column(table, "flops", CRD_COLUMN_COUNT);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share");
    double n_flops = 0;
    g_autoptr(GArray) bars = bars_of(report, &n_flops);
    for (guint i = 0; i < bars->len; i++) {
        const Bar *bar = &g_array_index(bars, Bar, i);
        const int edges[] = {bar->band.low, bar->band.high};
        for (size_t k = 0; k < G_N_ELEMENTS(edges); k++)
            crd_table_add_text(
                table,
                crd_figure("%d.%03d", edges[k] / CRD_BAND_UNIT, edges[k] % CRD_BAND_UNIT).text);
        crd_table_add_count(table, crd_count(bar->n_flops));
        crd_table_add_share(table, crd_share(bar->n_flops, n_flops));
    }
    return table;
}

static void add_bar(CrdChart *chart, const CrdReport *report, const Bar *bar, double n_flops)
{
    const CrdBand chosen = crd_flop_listing(report).band;
    const bool within = bar->band.low < chosen.high && bar->band.high > chosen.low;
    CrdMark *mark =
        crd_chart_add_mark(chart, crd_figure("%d-%d", bar->band.low, bar->band.high).text);
    mark->subject = (CrdSubject){CRD_SUBJECT_BAND, .band = bar->band};
    mark->label = crd_chart_keep(chart, crd_band_in_words(bar->band).text);
    mark->name = crd_chart_print(chart, _("Flops with an equity of %s"), mark->label);
    mark->chosen = within && !crd_band_is_whole(chosen);
    mark->tone = within ? crd_seat_tone(crd_equity_counts(report)->lead) : CRD_TONE_NEUTRAL;
    mark->share = crd_share(bar->n_flops, n_flops);
    mark->bar.value = bar->n_flops;
    mark->figure = crd_datum(crd_format_part, mark->share);
    crd_mark_add_share(mark, NULL, mark->share);
}

CrdChart *crd_flop_spread_chart_new(const CrdReport *report)
{
    const CrdEquityByBoard *counts = crd_equity_counts(report)->by_board;
    CrdChart *chart =
        crd_chart_new(CRD_CHART_FLOP_SPREAD, CRD_CHART_KIND_BARS, _("Flops by equity"));
    chart->tabulate = tabulate;
    chart->measure = CRD_MEASURE_SHARE;
    chart->bar_unit = CRD_BARS_OF_COUNTS;
    chart->one_list = true;
    chart->empty = _("Not counted yet");
    double n_flops = 0;
    g_autoptr(GArray) bars = bars_of(report, &n_flops);
    for (guint i = 0; i < bars->len; i++)
        add_bar(chart, report, &g_array_index(bars, Bar, i), n_flops);
    if (bars->len == 0)
        return chart;
    const CrdFigure all =
        crd_figure(ngettext("%s flop in all.", "%s flops in all.", crd_plural(n_flops)),
                   crd_format_number(n_flops).text);
    chart->remark = counts->equity->provenance.kind == CRD_COUNT_ESTIMATE
                        ? crd_chart_print(chart, "%s %s", all.text,
                                          _("Their equities are estimates, which scatter more "
                                            "widely than the true ones."))
                        : crd_chart_keep(chart, all.text);
    return chart;
}
