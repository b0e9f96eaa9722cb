/* Each range's combos from the best down, as a curve of their equity. */
#include "pages/equity/equity-charts.h"

#include "notation/scenario-names.h"
#include "pages/equity/equity-table.h"
#include "words/scenario-words.h"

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

static const CrdEquityCounts *heads_up(const CrdReport *report)
{
    return crd_equity_counts(report)->table->heads_up;
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "player", "combo");
    crd_table_add_standing_columns(table);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share_or_better");
    for (int seat = 0; seat < report->scenario.n_seats; seat++) {
        g_autoptr(GArray) steps = curve_of(heads_up(report), seat);
        for (guint i = 0; i < steps->len; i++) {
            const Step *step = &g_array_index(steps, Step, i);
            crd_table_add_text(table, crd_seat_number(seat));
            crd_table_add_text(table, crd_combo_name(step->combo).text);
            const CrdStanding standing =
                crd_heads_up_standing(heads_up(report)->by_combo[seat][step->combo]);
            crd_table_add_standing(table, &standing, report->provenance.kind);
            crd_table_add_share(table, crd_fraction(step->reach));
        }
    }
    CRD_TABLE_APPEND_MARGIN(table, "equity");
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

/* A label is translated, so a name stands in the text. */
static void describe_step(CrdChart *chart, CrdMark *mark, const CrdScenario *scenario, CrdSeat seat,
                          const Step *step)
{
    /* TRANSLATORS: an equity, then a combo. */
    const CrdFigure words =
        crd_figure(_("%s with %s"), crd_format_percent(crd_fraction(step->equity)).text,
                   crd_combo_name(step->combo).text);
    const char *name = scenario->players[seat].name;
    if (*name)
        crd_mark_add_detail(mark, NULL,
                            crd_text_datum(crd_chart_print(chart, "%s: %s", name, words.text)));
    else
        crd_mark_add_detail(mark, seat == CRD_YOU ? N_("You") : N_("The opponent"),
                            crd_text_datum(crd_chart_keep(chart, words.text)));
}

CrdChart *crd_curves_chart_new(const CrdReport *report)
{
    CrdChart *chart = crd_chart_new(CRD_CHART_CURVES, CRD_CHART_KIND_LINES, _("Equity curves"));
    chart->tabulate = tabulate;
    chart->measure = CRD_MEASURE_EQUITY;
    set_axis(chart, &chart->plot->x, _("share of the range, best hands first"));
    set_axis(chart, &chart->plot->y, NULL);
    const CrdSeatPhrase in_legend = {_("you"), _("the opponent"), "%s"};
    for (int seat = 0; seat < CRD_MIN_SEATS; seat++)
        crd_chart_add_legend(chart, seat == CRD_YOU ? CRD_SWATCH_LINE : CRD_SWATCH_DASHES,
                             crd_seat_tone(seat),
                             crd_seat_phrase(&report->scenario, seat, in_legend, NULL).text);

    g_autoptr(GArray) yours = curve_of(heads_up(report), CRD_YOU);
    g_autoptr(GArray) theirs = curve_of(heads_up(report), CRD_OPPONENT);
    if (!report->view.concealment.on) {
        /* The dashes go on top, so that both show where the curves meet. */
        trace(crd_plot_add_series(chart->plot, crd_seat_tone(CRD_YOU), CRD_LINE_SOLID), yours);
        trace(crd_plot_add_series(chart->plot, crd_seat_tone(CRD_OPPONENT), CRD_LINE_DASHED),
              theirs);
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
        describe_step(chart, mark, &report->scenario, CRD_YOU, you);
        describe_step(chart, mark, &report->scenario, CRD_OPPONENT, them);
    }
    return chart;
}
