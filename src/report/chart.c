#include "report/chart.h"

CrdChart *crd_chart_new(const char *id, CrdChartKind kind, const char *title)
{
    CrdChart *chart = g_new0(CrdChart, 1);
    chart->strings = g_string_chunk_new(4096);
    chart->id = crd_chart_keep(chart, id);
    chart->kind = kind;
    chart->title = crd_chart_keep(chart, title);
    chart->place.width = 1;
    chart->marks = g_array_new(FALSE, TRUE, sizeof(CrdMark));
    chart->legend = g_array_new(FALSE, FALSE, sizeof(CrdLegendItem));
    chart->panel_titles = g_ptr_array_new();
    chart->row_titles = g_ptr_array_new();
    chart->column_titles = g_ptr_array_new();
    if (kind == CRD_CHART_KIND_LINES)
        chart->plot = crd_plot_new();
    return chart;
}

void crd_chart_free(CrdChart *chart)
{
    g_array_unref(chart->marks);
    g_array_unref(chart->legend);
    g_ptr_array_unref(chart->panel_titles);
    g_ptr_array_unref(chart->row_titles);
    g_ptr_array_unref(chart->column_titles);
    if (chart->kind == CRD_CHART_KIND_LINES)
        crd_plot_free(chart->plot);
    g_string_chunk_free(chart->strings);
    g_free(chart);
}

const char *crd_chart_keep(CrdChart *chart, const char *text)
{
    return g_string_chunk_insert(chart->strings, text);
}

const char *crd_chart_print(CrdChart *chart, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return crd_chart_keep(chart, text);
}

CrdMark *crd_chart_add_mark(CrdChart *chart, const char *key)
{
    g_array_set_size(chart->marks, chart->marks->len + 1);
    CrdMark *mark = crd_chart_mark(chart, crd_chart_n_marks(chart) - 1);
    mark->key = crd_chart_keep(chart, key);
    return mark;
}

void crd_chart_add_legend(CrdChart *chart, CrdSwatch swatch, CrdTone tone, const char *text)
{
    const CrdLegendItem item = {swatch, tone, crd_chart_keep(chart, text)};
    g_array_append_val(chart->legend, item);
}

void crd_chart_add_words(CrdChart *chart, const char *text)
{
    crd_chart_add_legend(chart, CRD_SWATCH_NONE, CRD_TONE_NEUTRAL, text);
}

void crd_chart_add_title(CrdChart *chart, GPtrArray *titles, const char *text)
{
    g_ptr_array_add(titles, g_string_chunk_insert(chart->strings, text));
}

int crd_chart_find_mark(const CrdChart *chart, const char *key)
{
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        if (g_str_equal(crd_chart_mark(chart, i)->key, key))
            return i;
    }
    return -1;
}
