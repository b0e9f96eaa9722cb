/* Each range's combos from the best down, as a curve of their equity. */
#include "pages/equity/equity-charts.h"

#include "pages/equity/equity-table.h"

#include <glib/gi18n.h>

enum { N_MARKS = 20, N_TICKS = 4 };

/* Closer than this, two steps of a curve fall in one pixel. */
static const double least_drop = 0.001;

typedef struct {
    CrdCombo combo;
    double equity;
    double reach; /* the share of the range's deals with this combo or a better one */
} Step;

static int best_first(const Step *a, const Step *b)
{
    return (a->equity < b->equity) - (a->equity > b->equity);
}

/* An array of Step. */
static GArray *curve_of(const CrdEquityCounts *counts, CrdSeat seat)
{
    GArray *steps = g_array_sized_new(FALSE, FALSE, sizeof(Step), CRD_N_COMBOS);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdShowdown own = counts->by_combo[seat][combo];
        if (own.deals > 0)
            g_array_append_vals(
                steps, &(Step){(CrdCombo)combo, crd_showdown_points(own) / own.deals, 0}, 1);
    }
    g_array_sort(steps, (GCompareFunc)best_first);
    double deals = 0;
    for (guint i = 0; i < steps->len; i++) {
        Step *step = &g_array_index(steps, Step, i);
        deals += counts->by_combo[seat][step->combo].deals;
        step->reach = MIN(1, deals / counts->total[seat].deals);
    }
    return steps;
}

static const Step *step_at(const GArray *steps, double share)
{
    guint index = 0;
    for (guint last = steps->len - 1; index < last;) {
        const guint middle = (index + last) / 2;
        if (g_array_index(steps, Step, middle).reach < share)
            index = middle + 1;
        else
            last = middle;
    }
    return &g_array_index(steps, Step, index);
}

static void trace(GArray *points, const GArray *steps)
{
    double level = g_array_index(steps, Step, 0).equity;
    crd_points_add(points, 0, level);
    for (guint i = 1; i < steps->len; i++) {
        const double edge = g_array_index(steps, Step, i - 1).reach;
        if (level - g_array_index(steps, Step, i).equity >= least_drop) {
            crd_points_add(points, edge, level);
            level = g_array_index(steps, Step, i).equity;
            crd_points_add(points, edge, level);
        }
    }
    crd_points_add(points, 1, level);
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "player", "combo");
    crd_table_add_showdown_columns(table);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share_or_better");
    for (int seat = 0; seat < report->scenario.n_seats; seat++) {
        g_autoptr(GArray) steps = curve_of(crd_equity_counts(report), seat);
        for (guint i = 0; i < steps->len; i++) {
            const Step *step = &g_array_index(steps, Step, i);
            crd_table_add_text(table, seat == CRD_YOU ? "1" : "2");
            crd_table_add_text(table, crd_combo_name(step->combo).text);
            crd_table_add_showdown(table, crd_equity_counts(report)->by_combo[seat][step->combo]);
            crd_table_add_share(table, crd_fraction(step->reach));
        }
    }
    return table;
}

static void set_axis(CrdChart *chart, CrdAxis *axis, const char *title)
{
    axis->most = 1;
    axis->title = title;
    for (int i = 0; i <= N_TICKS; i++)
        crd_axis_add_tick(
            axis, (double)i / N_TICKS,
            crd_chart_print(chart, _("%s%%"), crd_format_number(100.0 * i / N_TICKS).text));
}

static void describe_step(CrdChart *chart, CrdMark *mark, const char *player, const Step *step)
{
    /* TRANSLATORS: an equity, then a combo. */
    const char *pattern =
        crd_chart_print(chart, _("%s with %s"), "%s", crd_combo_name(step->combo).text);
    crd_mark_add_detail(mark, player,
                        crd_datum_in(pattern, crd_format_percent, crd_fraction(step->equity)));
}

CrdChart *crd_curves_chart_new(const CrdReport *report)
{
    CrdChart *chart = crd_chart_new("curves", CRD_CHART_KIND_LINES, _("Equity curves"));
    chart->tabulate = tabulate;
    chart->measure = CRD_MEASURE_EQUITY;
    set_axis(chart, &chart->plot->x, _("share of the range, best hands first"));
    set_axis(chart, &chart->plot->y, NULL);
    crd_chart_add_legend(chart, CRD_SWATCH_LINE, CRD_TONE_MORE, _("you"));
    crd_chart_add_legend(chart, CRD_SWATCH_DASHES, CRD_TONE_LESS, _("the opponent"));

    g_autoptr(GArray) yours = curve_of(crd_equity_counts(report), CRD_YOU);
    g_autoptr(GArray) theirs = curve_of(crd_equity_counts(report), CRD_OPPONENT);
    if (!report->view.concealment.on) {
        /* The dashes go on top, so that both show where the curves meet. */
        trace(crd_plot_add_series(chart->plot, CRD_TONE_MORE, CRD_LINE_SOLID), yours);
        trace(crd_plot_add_series(chart->plot, CRD_TONE_LESS, CRD_LINE_DASHED), theirs);
    }
    for (int i = 0; i < N_MARKS; i++) {
        const double share = (i + 0.5) / N_MARKS;
        const Step *you = step_at(yours, share);
        const Step *them = step_at(theirs, share);
        CrdMark *mark = crd_chart_add_mark(chart, crd_chart_print(chart, "%d", i + 1));
        mark->share = crd_fraction(you->equity);
        mark->point = (CrdPoint){share, you->equity};
        mark->name = crd_chart_print(chart, _("%s of the way down each range"),
                                     crd_format_percent(crd_fraction(share)).text);
        describe_step(chart, mark, N_("You"), you);
        describe_step(chart, mark, N_("The opponent"), them);
    }
    return chart;
}
