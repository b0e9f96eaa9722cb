#include "report/compare/chart-merge.h"

/* Both sides list their marks in much the same order, so the search starts at a guess. */
static int find_from(const CrdChart *chart, const char *key, int guess)
{
    const int n_marks = crd_chart_n_marks(chart);
    for (int i = 0; i < n_marks; i++) {
        if (g_str_equal(crd_chart_mark(chart, (guess + i) % n_marks)->key, key))
            return (guess + i) % n_marks;
    }
    return -1;
}

/* What a side has for a mark that it lacks. Five of a suit is 0% of flops, but a hand that cannot
 * be dealt has no equity. */
static CrdShare share_of_missing(const CrdChart *chart)
{
    const bool known = chart->marks->len > 0 && chart->kind != CRD_CHART_KIND_HEAT &&
                       chart->measure != CRD_MEASURE_EQUITY;
    return known ? (CrdShare){.whole = crd_chart_mark(chart, 0)->share.whole} : (CrdShare){0};
}

static int title_index(GPtrArray *titles, const char *title)
{
    guint index = 0;
    return g_ptr_array_find_with_equal_func(titles, title, g_str_equal, &index) ? (int)index : -1;
}

/* Each title that only `other` has goes after the one that it follows there. */
static GPtrArray *joined_titles(GPtrArray *own, const GPtrArray *other)
{
    GPtrArray *joined = g_ptr_array_copy(own, NULL, NULL);
    int next = 0;
    for (guint i = 0; i < other->len; i++) {
        const int index = title_index(joined, other->pdata[i]);
        if (index < 0)
            g_ptr_array_insert(joined, next, other->pdata[i]);
        next = (index < 0 ? next : index) + 1;
    }
    return joined;
}

/* From its place among the titles of `from` to that of the same titles in `to`. */
static void move_mark(CrdMark *mark, const CrdChart *from, const CrdChart *to)
{
    mark->panel = title_index(to->panel_titles, from->panel_titles->pdata[mark->panel]);
    mark->row = title_index(to->row_titles, from->row_titles->pdata[mark->row]);
    mark->column = title_index(to->column_titles, from->column_titles->pdata[mark->column]);
}

static void join_headings(CrdChart *chart, const CrdChart *pinned)
{
    const CrdChart own = *chart;
    chart->panel_titles = joined_titles(own.panel_titles, pinned->panel_titles);
    chart->row_titles = joined_titles(own.row_titles, pinned->row_titles);
    chart->column_titles = joined_titles(own.column_titles, pinned->column_titles);
    CRD_FOR_EACH_MARK (mark, chart)
        move_mark(mark, &own, chart);
    g_ptr_array_unref(own.panel_titles);
    g_ptr_array_unref(own.row_titles);
    g_ptr_array_unref(own.column_titles);
}

static int n_dots_of(const CrdChart *chart, const CrdMark *mark)
{
    return chart->kind == CRD_CHART_KIND_DOTS ? mark->dots.length : 0;
}

static void add_missing_marks(CrdChart *chart, const CrdChart *pinned)
{
    const CrdShare missing = share_of_missing(chart);
    const bool headed = chart->kind == CRD_CHART_KIND_PANELS;
    if (headed)
        join_headings(chart, pinned);
    /* Why the present scenario has no marks is still worth saying. */
    if (chart->marks->len == 0)
        chart->remark = chart->empty;
    chart->n_rows = MAX(chart->n_rows, pinned->n_rows);
    chart->n_columns = MAX(chart->n_columns, pinned->n_columns);

    int next = 0;
    for (int i = 0; i < crd_chart_n_marks(pinned); i++) {
        const int index = find_from(chart, crd_chart_mark(pinned, i)->key, next);
        if (index < 0) {
            CrdMark mark = *crd_chart_mark(pinned, i);
            mark.share = missing;
            mark.chosen = mark.selected = false;
            for (int k = 0; k < n_dots_of(chart, &mark); k++)
                mark.dots.each[k].weight = 0;
            if (headed)
                move_mark(&mark, pinned, chart);
            g_array_insert_val(chart->marks, next, mark);
        }
        next = (index < 0 ? next : index) + 1;
    }
}

static void take_pinned_shares(CrdChart *chart, const CrdChart *pinned)
{
    int next = 0;
    CRD_FOR_EACH_MARK (mark, chart) {
        const int index = find_from(pinned, mark->key, next);
        const CrdMark *other = index < 0 ? NULL : crd_chart_mark(pinned, index);
        mark->pinned.share = other ? other->share : share_of_missing(pinned);
        for (int k = 0; k < n_dots_of(chart, mark); k++) {
            const double gain =
                mark->dots.each[k].weight - (other ? other->dots.each[k].weight : 0);
            mark->dots.each[k].change = (int8_t)((gain > 0) - (gain < 0));
        }
        next = other ? index + 1 : next;
    }
}

/* The pinned lines lie underneath in grey, and the band is the gap between the first of each. */
static void add_pinned_lines(CrdPlot *plot, const CrdPlot *pinned)
{
    if (plot->series->len == 0 || pinned->series->len == 0)
        return;
    const GArray *own = g_array_index(plot->series, CrdSeries, 0).points;
    const GArray *other = g_array_index(pinned->series, CrdSeries, 0).points;
    plot->band_tone = g_array_index(plot->series, CrdSeries, 0).tone;
    g_array_append_vals(plot->band, own->data, own->len);
    for (guint i = other->len; i > 0; i--)
        g_array_append_val(plot->band, g_array_index(other, CrdPoint, i - 1));

    for (guint i = 0; i < pinned->series->len; i++) {
        CrdSeries series = g_array_index(pinned->series, CrdSeries, i);
        series.tone = CRD_TONE_NEUTRAL;
        g_array_ref(series.points);
        g_array_insert_val(plot->series, i, series);
    }
}

void crd_chart_merge(CrdChart *chart, const CrdChart *pinned)
{
    /* A ranking keeps its choice, and the range grid only the hands that can be painted. */
    if (!chart->excerpt_of && chart->kind != CRD_CHART_KIND_GRID)
        add_missing_marks(chart, pinned);
    take_pinned_shares(chart, pinned);
    if (chart->kind == CRD_CHART_KIND_LINES)
        add_pinned_lines(chart->plot, pinned->plot);
    chart->measure = pinned->measure;
    chart->compared = true;
}
