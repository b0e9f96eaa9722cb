#include "pages/boards/sample-spread.h"

#include "pages/boards/sample-axes.h"
#include "pages/boards/sample-tables.h"
#include "words/filter-words.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MOST_BARS = 40 };

/* Standard deviations to each side of the exact share. */
static const double expected_reach = 3.5;

/* The samples whose count is from `first` to `last`. */
typedef struct {
    int first;
    int last;
    int seen;
    double expected;
} Bar;

typedef struct {
    CrdFollowedShare share;
    int each;
    const GArray *counts; /* of int */
    bool with_exact;
} Spread;

static Spread spread_of(const CrdReport *report, bool with_exact)
{
    return (Spread){crd_followed_share(report), crd_boards_options(&report->view)->sample.each,
                    crd_boards_counts(report)->repeats, with_exact};
}

static int count_at(const Spread *spread, guint index)
{
    return g_array_index(spread->counts, int, index);
}

static double expected_deviation(const Spread *spread)
{
    return sqrt(spread->share.exact * (1 - spread->share.exact) / spread->each);
}

/* The binomial chance of each count from 0 to `each`, worked outwards from the likeliest. */
static double *binomial_chances(int each, double share)
{
    double *chances = g_new0(double, each + 1);
    const int mode = MIN(each, (int)((each + 1) * share));
    double sum = chances[mode] = 1;
    for (int k = mode; k < each; k++)
        sum += chances[k + 1] = chances[k] * (each - k) / (k + 1) * share / (1 - share);
    for (int k = mode; k > 0; k--)
        sum += chances[k - 1] = chances[k] * k / (each - k + 1) * (1 - share) / share;
    for (int k = 0; k <= each; k++)
        chances[k] /= sum;
    return chances;
}

/* Without the exact share they follow the samples alone, or their middle would give it away. */
static CrdInterval counts_on_show(const Spread *spread)
{
    CrdInterval counts = {spread->each, 0};
    if (spread->with_exact) {
        const double reach = expected_reach * expected_deviation(spread);
        counts = (CrdInterval){floor((spread->share.exact - reach) * spread->each),
                               ceil((spread->share.exact + reach) * spread->each)};
    }
    for (guint i = 0; i < spread->counts->len; i++) {
        counts.low = MIN(counts.low, count_at(spread, i) - 1);
        counts.high = MAX(counts.high, count_at(spread, i) + 1);
    }
    return (CrdInterval){MAX(counts.low, 0), MIN(counts.high, spread->each)};
}

/* An array of Bar, in order. */
static GArray *bars_new(const Spread *spread)
{
    const CrdInterval counts = counts_on_show(spread);
    const int width = (int)lround(crd_round_step(MAX(1, (counts.high - counts.low) / MOST_BARS)));
    const int start = (int)counts.low / width * width;
    g_autofree double *chances = binomial_chances(spread->each, spread->share.exact);
    GArray *bars = g_array_new(FALSE, FALSE, sizeof(Bar));
    for (int first = start; first <= counts.high; first += width) {
        Bar bar = {.first = first, .last = MIN(first + width - 1, spread->each)};
        for (int count = bar.first; count <= bar.last; count++)
            bar.expected += chances[count] * spread->counts->len;
        g_array_append_val(bars, bar);
    }
    for (guint i = 0; i < spread->counts->len; i++)
        g_array_index(bars, Bar, (count_at(spread, i) - start) / width).seen++;
    return bars;
}

static CrdInterval sides_of(const Bar *bar, int each)
{
    return (CrdInterval){(bar->first - 0.5) / each, (bar->last + 0.5) / each};
}

static double middle_of(const Bar *bar, int each)
{
    return (bar->first + bar->last) / 2.0 / each;
}

static void set_axes(CrdChart *chart, const GArray *bars, const Spread *spread)
{
    const CrdInterval left = sides_of(&g_array_index(bars, Bar, 0), spread->each);
    const CrdInterval right = sides_of(&g_array_index(bars, Bar, bars->len - 1), spread->each);
    CrdPlot *plot = chart->plot;
    crd_set_share_axis(chart, &plot->x, (CrdInterval){MAX(left.low, 0), MIN(right.high, 1)});
    plot->x.least = MIN(plot->x.least, left.low);
    plot->x.most = MAX(plot->x.most, right.high);
    plot->x.title =
        crd_chart_print(chart, _("share in a sample of %s"), crd_format_number(spread->each).text);
    double tallest = 0;
    for (guint i = 0; i < bars->len; i++) {
        const Bar *bar = &g_array_index(bars, Bar, i);
        tallest = MAX(tallest, MAX(bar->seen, spread->with_exact ? bar->expected : 0));
    }
    crd_set_count_axis(chart, &plot->y, tallest);
    plot->y.title = _("samples");
}

static void add_mark(CrdChart *chart, const Bar *bar, const Spread *spread)
{
    CrdMark *mark = crd_chart_add_mark(chart, crd_figure("%d", bar->first).text);
    const CrdFigure first = crd_format_number(bar->first);
    const char *counts = bar->last > bar->first ? crd_chart_print(chart, _("%s to %s"), first.text,
                                                                  crd_format_number(bar->last).text)
                                                : first.text;
    mark->point = (CrdPoint){middle_of(bar, spread->each), bar->seen};
    mark->tone = CRD_TONE_SAMPLE;
    mark->share = crd_share(bar->seen, spread->counts->len);
    mark->name = crd_chart_print(chart, _("Samples with %s of %s"), counts,
                                 crd_format_number(spread->each).text);
    crd_mark_add_share(mark, N_("Dealt"), mark->share);
    if (spread->with_exact)
        crd_mark_add_detail(mark, N_("Expected"),
                            crd_text_datum(crd_chart_print(
                                chart, "≈ %s", crd_format_decimal(bar->expected, 1).text)));
}

static void add_bars(CrdChart *chart, const GArray *bars, const Spread *spread)
{
    GArray *outline = crd_plot_add_series(chart->plot, CRD_TONE_SAMPLE, CRD_LINE_SOLID);
    for (guint i = 0; i < bars->len; i++) {
        const Bar *bar = &g_array_index(bars, Bar, i);
        const CrdInterval sides = sides_of(bar, spread->each);
        crd_points_add(outline, sides.low, 0);
        crd_points_add(outline, sides.low, bar->seen);
        crd_points_add(outline, sides.high, bar->seen);
        crd_points_add(outline, sides.high, 0);
        add_mark(chart, bar, spread);
    }
    g_array_append_vals(chart->plot->band, outline->data, outline->len);
    chart->plot->band_tone = CRD_TONE_SAMPLE;
    crd_chart_add_legend(chart, CRD_SWATCH_PALE_BAR, CRD_TONE_SAMPLE, _("dealt"));
}

static void add_exact(CrdChart *chart, const GArray *bars, const Spread *spread)
{
    GArray *curve = crd_plot_add_series(chart->plot, CRD_TONE_ACCENT, CRD_LINE_SOLID);
    for (guint i = 0; i < bars->len; i++) {
        const Bar *bar = &g_array_index(bars, Bar, i);
        crd_points_add(curve, middle_of(bar, spread->each), bar->expected);
    }
    GArray *line = crd_plot_add_series(chart->plot, CRD_TONE_ACCENT, CRD_LINE_DASHED);
    crd_points_add(line, spread->share.exact, 0);
    crd_points_add(line, spread->share.exact, chart->plot->y.most);
    crd_chart_add_legend(chart, CRD_SWATCH_LINE, CRD_TONE_ACCENT, _("expected"));
    crd_chart_add_legend(
        chart, CRD_SWATCH_DASHES, CRD_TONE_ACCENT,
        crd_chart_print(chart, _("exact %s"),
                        crd_format_percent(crd_fraction(spread->share.exact)).text));
}

/* It takes two samples. */
static const char *summary_of(CrdChart *chart, const Spread *spread)
{
    const double n = spread->counts->len;
    double sum = 0;
    double squares = 0;
    for (guint i = 0; i < spread->counts->len; i++) {
        sum += count_at(spread, i);
        squares += (double)count_at(spread, i) * count_at(spread, i);
    }
    const double deviation = sqrt(MAX(0, squares - sum * sum / n) / (n - 1)) / spread->each;
    const char *seen = crd_chart_print(chart, _("Mean %s, standard deviation %s pt"),
                                       crd_format_percent(crd_share(sum, n * spread->each)).text,
                                       crd_format_decimal(100 * deviation, 2).text);
    return spread->with_exact
               ? crd_chart_print(chart, _("%s (expected: %s pt)"), seen,
                                 crd_format_decimal(100 * expected_deviation(spread), 2).text)
               : seen;
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    const Spread spread = spread_of(report, !crd_sample_hides_exact(report));
    g_autofree char *subject = crd_followed_name(&spread.share);
    g_autoptr(GArray) bars = spread.counts->len > 0 ? bars_new(&spread) : NULL;
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "share_of");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "sample_size", "count_from", "count_to");
    crd_table_add_bar_column(table, "samples", CRD_COLUMN_COUNT);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share_of_samples");
    if (spread.with_exact)
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "expected_share");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "seed");
    for (guint i = 0; bars && i < bars->len; i++) {
        const Bar *bar = &g_array_index(bars, Bar, i);
        crd_table_add_text(table, subject);
        crd_table_add_count(table, crd_count(spread.each));
        crd_table_add_count(table, crd_count(bar->first));
        crd_table_add_count(table, crd_count(bar->last));
        crd_table_add_count(table, crd_count(bar->seen));
        crd_table_add_share(table, crd_share(bar->seen, spread.counts->len));
        if (spread.with_exact)
            crd_table_add_share(table, crd_fraction(bar->expected / spread.counts->len));
        crd_table_add_seed(table, crd_boards_counts(report)->sample);
    }
    return table;
}

CrdChart *crd_spread_chart_new(const CrdReport *report)
{
    const Spread spread = spread_of(report, crd_sample_draws_exact(report));
    const CrdCell cell = crd_followed_cell(&spread.share);
    g_autofree char *words = spread.share.of_matches ? NULL : crd_cell_in_words(&cell);
    g_autofree char *title =
        words ? g_strdup_printf(_("Each sample’s share of boards with %s"), words)
              : g_strdup(_("Each sample’s share of matches"));
    CrdChart *chart = crd_chart_new(CRD_CHART_SPREAD, CRD_CHART_KIND_LINES, title);
    chart->tabulate = tabulate;
    chart->empty = _("Deal some samples, and see how far their shares lie apart.");
    chart->invites = true;
    if (spread.counts->len == 0)
        return chart;

    g_autoptr(GArray) bars = bars_new(&spread);
    chart->note = crd_chart_print(
        chart, ngettext("%s sample of %s", "%s samples of %s", spread.counts->len),
        crd_format_number(spread.counts->len).text, crd_format_number(spread.each).text);
    set_axes(chart, bars, &spread);
    add_bars(chart, bars, &spread);
    if (spread.with_exact)
        add_exact(chart, bars, &spread);
    if (spread.counts->len > 1 && (spread.with_exact || crd_sample_hides_exact(report)))
        chart->remark = summary_of(chart, &spread);
    return chart;
}
