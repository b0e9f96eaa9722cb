#include "report/chart.h"

#include "report/plot.h"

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
    return chart;
}

void crd_chart_free(CrdChart *chart)
{
    g_array_unref(chart->marks);
    g_array_unref(chart->legend);
    g_ptr_array_unref(chart->panel_titles);
    g_ptr_array_unref(chart->row_titles);
    g_ptr_array_unref(chart->column_titles);
    g_clear_pointer(&chart->plot, crd_plot_free);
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

static bool same_text(const char *a, const char *b)
{
    return g_strcmp0(a, b) == 0;
}

static bool same_titles(const GPtrArray *a, const GPtrArray *b)
{
    bool same = a->len == b->len;
    for (guint i = 0; same && i < a->len; i++)
        same = same_text(a->pdata[i], b->pdata[i]);
    return same;
}

static bool same_legend(const GArray *a, const GArray *b)
{
    bool same = a->len == b->len;
    for (guint i = 0; same && i < a->len; i++)
        same = same_text(g_array_index(a, CrdLegendItem, i).text,
                         g_array_index(b, CrdLegendItem, i).text);
    return same;
}

static bool same_share(CrdShare a, CrdShare b)
{
    return a.part == b.part && a.whole == b.whole;
}

static bool same_mark(const CrdMark *a, const CrdMark *b)
{
    bool same = same_text(a->key, b->key) && same_text(a->label, b->label) &&
                same_text(a->hint, b->hint) && same_text(a->before, b->before) &&
                same_text(a->figure, b->figure) && same_text(a->after, b->after) &&
                same_text(a->extra, b->extra) && a->base == b->base && a->value == b->value &&
                a->fill == b->fill && a->lit == b->lit && a->shade == b->shade &&
                a->tone == b->tone && a->chosen == b->chosen && a->minor == b->minor &&
                a->selected == b->selected && a->concealed == b->concealed &&
                a->n_dots == b->n_dots && a->cards == b->cards && a->has_marker == b->has_marker &&
                a->marker == b->marker && a->point.x == b->point.x && a->point.y == b->point.y &&
                same_share(a->share, b->share) && same_share(a->pinned, b->pinned);
    for (int i = 0; same && i < a->n_dots; i++)
        same = a->dots[i].blocked == b->dots[i].blocked && a->dots[i].weight == b->dots[i].weight &&
               a->dots[i].change == b->dots[i].change;
    return same;
}

bool crd_chart_looks_same(const CrdChart *a, const CrdChart *b)
{
    bool same =
        a->kind == b->kind && same_text(a->id, b->id) && same_text(a->title, b->title) &&
        same_text(a->note, b->note) && same_text(a->empty, b->empty) &&
        same_text(a->remark, b->remark) && a->alone == b->alone && a->untitled == b->untitled &&
        a->compared == b->compared && a->n_rows == b->n_rows && a->marks->len == b->marks->len &&
        same_legend(a->legend, b->legend) && same_titles(a->panel_titles, b->panel_titles) &&
        same_titles(a->row_titles, b->row_titles) &&
        same_titles(a->column_titles, b->column_titles) && crd_plot_looks_same(a->plot, b->plot);
    for (int i = 0; same && i < crd_chart_n_marks(a); i++)
        same = same_mark(crd_chart_mark(a, i), crd_chart_mark(b, i));
    return same;
}
