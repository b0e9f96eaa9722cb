#include "pages/boards/sample-running.h"

#include "pages/boards/sample-tables.h"
#include "words/filter-words.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

/* The chart shows the last powers of ten only: over more, the band would thin to a line. */
enum { DECADES = 3, BAND_POINTS = 72 };

static double followed_count(const CrdFollowedShare *share, const CrdSampleStep *step)
{
    return share->of_matches ? step->matching : step->bars[share->dimension][share->value];
}

CrdInterval crd_share_band(double exact, double size)
{
    const double reach = 1.959964 * sqrt(exact * (1 - exact) / size);
    return (CrdInterval){MAX(0, exact - reach), MIN(1, exact + reach)};
}

static void set_size_axis(CrdChart *chart, int64_t size)
{
    int last = DECADES;
    while (pow(10, last) < (double)size)
        last++;
    CrdAxis *axis = &chart->plot->x;
    axis->logarithmic = true;
    axis->least = pow(10, last - DECADES);
    axis->most = pow(10, last);
    axis->title = _("boards dealt (log scale)");
    for (int power = last - DECADES; power <= last; power++)
        crd_axis_add_tick(axis, pow(10, power),
                          crd_chart_keep(chart, crd_format_number(pow(10, power)).text));
}

static void add_exact(CrdChart *chart, double exact)
{
    CrdPlot *plot = chart->plot;
    for (int i = -BAND_POINTS; i <= BAND_POINTS; i++) {
        const double size = plot->x.most / pow(10, DECADES * (1 - fabs((double)i) / BAND_POINTS));
        const CrdInterval band = crd_share_band(exact, size);
        if (i <= 0)
            crd_points_add(plot->band, size, band.low);
        if (i >= 0)
            crd_points_add(plot->band, size, band.high);
    }
    GArray *line = crd_plot_add_series(plot, CRD_TONE_ACCENT, CRD_LINE_DASHED);
    crd_points_add(line, plot->x.least, exact);
    crd_points_add(line, plot->x.most, exact);
    crd_chart_add_legend(
        chart, CRD_SWATCH_DASHES, CRD_TONE_ACCENT,
        crd_chart_print(chart, _("exact %s"), crd_format_percent(crd_fraction(exact)).text));
    /* xgettext:no-c-format */
    crd_chart_add_legend(chart, CRD_SWATCH_PALE_BAR, CRD_TONE_ACCENT, _("95% band"));
}

/* 1, 2, 5, 10, 20, … */
static bool is_round(int size)
{
    while (size % 10 == 0)
        size /= 10;
    return size == 1 || size == 2 || size == 5;
}

static CrdMark *add_mark(CrdChart *chart, const CrdFollowedShare *share, const CrdSampleStep *step,
                         bool with_exact)
{
    const double count = followed_count(share, step);
    const CrdInterval band = crd_share_band(share->exact, step->size);
    CrdMark *mark = crd_chart_add_mark(chart, crd_chart_print(chart, "%d", step->size));
    mark->point = (CrdPoint){step->size, count / step->size};
    mark->tone = CRD_TONE_SAMPLE;
    mark->name = crd_chart_print(chart, ngettext("After %s dealt", "After %s dealt", step->size),
                                 crd_format_number(step->size).text);
    crd_mark_add_share(mark, N_("Sample"), crd_share(count, step->size));
    if (!with_exact)
        return mark;
    crd_mark_add_detail(mark, N_("Exact"),
                        crd_datum(crd_format_chance, crd_fraction(share->exact)));
    const char *ends =
        crd_chart_print(chart, _("%s to %s"), crd_format_percent(crd_fraction(band.low)).text,
                        crd_format_percent(crd_fraction(band.high)).text);
    /* xgettext:no-c-format */
    crd_mark_add_detail(mark, N_("95% band"), crd_text_datum(ends));
    return mark;
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    const CrdFollowedShare share = crd_followed_share(report);
    g_autofree char *subject = crd_followed_name(&share);
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "share_of");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "sample_size", "sample_count");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "sample_share");
    if (!crd_sample_hides_exact(report))
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "exact_share", "band_low", "band_high");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "seed");
    for (guint i = 0; i < counts->sample->history->len; i++) {
        const CrdSampleStep *step = &g_array_index(counts->sample->history, CrdSampleStep, i);
        const CrdInterval band = crd_share_band(share.exact, step->size);
        crd_table_add_text(table, subject);
        crd_table_add_count(table, crd_count(step->size));
        crd_table_add_count(table, crd_count(followed_count(&share, step)));
        crd_table_add_share(table, crd_share(followed_count(&share, step), step->size));
        if (!crd_sample_hides_exact(report)) {
            crd_table_add_share(table, crd_fraction(share.exact));
            crd_table_add_share(table, crd_fraction(band.low));
            crd_table_add_share(table, crd_fraction(band.high));
        }
        crd_table_add_seed(table, counts->sample);
    }
    return table;
}

CrdChart *crd_running_chart_new(const CrdReport *report)
{
    const CrdSample *sample = crd_boards_counts(report)->sample;
    const CrdFollowedShare share = crd_followed_share(report);
    const CrdCell cell = crd_followed_cell(&share);
    g_autofree char *words = share.of_matches ? NULL : crd_cell_in_words(&cell);
    g_autofree char *title = words ? g_strdup_printf(_("Running share of boards with %s"), words)
                                   : g_strdup(_("Running share of matches"));
    CrdChart *chart = crd_chart_new(CRD_CHART_RUNNING, CRD_CHART_KIND_LINES, title);
    chart->tabulate = tabulate;
    chart->empty = _("Deal some boards, and watch their share settle on the exact one.");
    chart->invites = true;
    crd_chart_add_legend(chart, CRD_SWATCH_LINE, CRD_TONE_SAMPLE,
                         crd_chart_print(chart, _("sample, seed %u"), sample->seed));
    set_size_axis(chart, sample->size);

    /* While the class guesses, neither the line nor the axis may give the answer away. */
    const bool with_exact = crd_sample_draws_exact(report);
    CrdInterval shares = {0, 1};
    if (with_exact) {
        add_exact(chart, share.exact);
        shares = crd_share_band(share.exact, chart->plot->x.least);
    }

    GArray *line = crd_plot_add_series(chart->plot, CRD_TONE_SAMPLE, CRD_LINE_SOLID);
    for (guint i = 0; i < sample->history->len; i++) {
        const CrdSampleStep *step = &g_array_index(sample->history, CrdSampleStep, i);
        if (step->size < chart->plot->x.least)
            continue;
        const double so_far = followed_count(&share, step) / step->size;
        crd_points_add(line, step->size, so_far);
        shares = (CrdInterval){MIN(shares.low, so_far), MAX(shares.high, so_far)};
        if (is_round(step->size) || step->size == sample->size)
            add_mark(chart, &share, step, with_exact)->chosen = step->size == sample->size;
    }
    crd_set_share_axis(chart, &chart->plot->y, shares);
    return chart;
}
