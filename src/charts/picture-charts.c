#include "charts/picture-charts.h"

#include "charts/painter.h"
#include "report/working-chart.h"
#include "words/scenario-words.h"

static void copy_free(CrdChart *copy)
{
    g_array_unref(copy->legend);
    g_free(copy);
}

static CrdChart *copy_of(const CrdChart *chart)
{
    CrdChart *copy = g_memdup2(chart, sizeof *chart);
    copy->legend = g_array_copy(chart->legend);
    copy->empty = chart->invites ? NULL : chart->empty;
    return copy;
}

/* A working that is both cut short and hidden has nothing to show. */
static void add_chart(CrdPictureCharts *self, const CrdReport *report, const CrdChart *chart,
                      CrdPlace place)
{
    if (chart->abridged && report->view.concealment.on)
        return;
    if (chart->abridged)
        chart = self->whole_working = crd_unabridged_working_new(report, chart);
    CrdChart *copy = copy_of(chart);
    copy->place = place;
    g_ptr_array_add(self->charts, copy);
}

static void add_page(CrdPictureCharts *self, const CrdReport *report)
{
    for (guint i = 0; i < report->charts->len; i++) {
        const CrdChart *chart = crd_report_chart(report, i);
        if (chart->marks->len > 0 || !chart->invites)
            add_chart(self, report, chart, chart->place);
    }
}

/* Its working goes under it, or beside the dots, which need all the height they can get. */
static void add_solo(CrdPictureCharts *self, const CrdReport *report, const CrdChart *chart)
{
    const CrdChart *working = crd_report_find_chart(report, CRD_CHART_WORKING);
    add_chart(self, report, chart, (CrdPlace){0, 0, 3});
    if (self->charts->len > 0)
        ((CrdChart *)self->charts->pdata[0])->alone = true;
    if (working && working != chart &&
        g_str_equal(chart->id, report->view.layout.selected.chart.text))
        add_chart(self, report, working,
                  chart->kind == CRD_CHART_KIND_DOTS ? (CrdPlace){0, 1, 1} : (CrdPlace){1, 0, 1});
}

static void add_grid(CrdPictureCharts *self, const CrdReport *report)
{
    const CrdCaption *caption = &report->grid->caption;
    self->grid = copy_of(report->grid);
    self->grid->title = self->grid_title =
        g_strdup(crd_whose_hands(&report->scenario, report->view.question.player).text);
    self->grid->note = self->grid_note = g_strjoin(" ", caption->figure, caption->headline, NULL);
    self->grid->untitled = false;
    self->grid->needs_legend = true;
    self->grid->place = (CrdPlace){-1, 0, 1};
}

/* Whether its swatch also stands for something else. */
static bool is_ambiguous(const GArray *legend, const CrdLegendItem *item)
{
    for (guint i = 0; i < legend->len && item->swatch != CRD_SWATCH_NONE; i++) {
        const CrdLegendItem *other = &g_array_index(legend, CrdLegendItem, i);
        if (other->swatch == item->swatch && other->tone == item->tone &&
            !g_str_equal(other->text, item->text))
            return true;
    }
    return false;
}

/* An entry stays with a chart that needs it, or whose swatch means something else in another. */
static void share_legend(CrdPictureCharts *self, CrdChart *chart, const GArray *all,
                         GHashTable *said)
{
    const bool draws_own = crd_chart_draws_legend(chart);
    g_autoptr(GArray) entries = g_array_copy(chart->legend);
    g_array_set_size(chart->legend, 0);
    for (guint i = 0; i < entries->len; i++) {
        const CrdLegendItem *item = &g_array_index(entries, CrdLegendItem, i);
        /* Lines explain the marker for the bars beside them, which in a picture do so themselves.
         */
        const bool for_others =
            chart->kind == CRD_CHART_KIND_LINES && item->swatch == CRD_SWATCH_MARKER;
        if (for_others || g_hash_table_contains(said, item->text))
            continue;
        g_hash_table_add(said, g_strdup(item->text));
        g_array_append_vals(draws_own || is_ambiguous(all, item) ? chart->legend : self->legend,
                            item, 1);
    }
    chart->needs_legend = true;
}

/* Those of the charts that draw no legend of their own in the window. */
static GArray *entries_with_no_place(const GPtrArray *charts)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(CrdLegendItem));
    for (guint i = 0; i < charts->len; i++) {
        const CrdChart *chart = charts->pdata[i];
        if (!crd_chart_draws_legend(chart))
            g_array_append_vals(entries, chart->legend->data, chart->legend->len);
    }
    return entries;
}

CrdPictureCharts crd_picture_charts(const CrdReport *report, const CrdChart *chart, bool with_grid)
{
    CrdPictureCharts self = {.charts = g_ptr_array_new_with_free_func((GDestroyNotify)copy_free),
                             .legend = g_array_new(FALSE, FALSE, sizeof(CrdLegendItem))};
    if (chart)
        add_solo(&self, report, chart);
    else
        add_page(&self, report);
    if (with_grid && !(chart && g_str_equal(chart->id, CRD_CHART_GRID)))
        add_grid(&self, report);

    g_autoptr(GArray) all = entries_with_no_place(self.charts);
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < self.charts->len; i++)
        share_legend(&self, self.charts->pdata[i], all, said);
    if (self.grid)
        share_legend(&self, self.grid, all, said);
    return self;
}

void crd_picture_charts_clear(CrdPictureCharts *self)
{
    g_ptr_array_unref(self->charts);
    g_array_unref(self->legend);
    g_clear_pointer(&self->grid, copy_free);
    g_clear_pointer(&self->whole_working, crd_chart_free);
    g_free(self->grid_title);
    g_free(self->grid_note);
}

void crd_picture_charts_put_grid_on_top(CrdPictureCharts *self)
{
    if (self->grid)
        g_ptr_array_insert(self->charts, 0, g_steal_pointer(&self->grid));
}

void crd_picture_charts_widen_maps(CrdPictureCharts *self)
{
    for (guint i = 0; i < self->charts->len; i++) {
        CrdChart *chart = self->charts->pdata[i];
        const CrdChart *next = self->charts->pdata[MIN(i + 1, self->charts->len - 1)];
        const bool ends_strip = next == chart || next->place.strip != chart->place.strip;
        if (ends_strip && chart->kind == CRD_CHART_KIND_HEAT &&
            chart->n_columns > 2 * chart->n_rows)
            chart->place = (CrdPlace){G_MAXINT - (int)i, 0, 1};
    }
}

static bool is_short_list(const CrdChart *chart)
{
    enum { MOST_MARKS = 6 };
    return chart->kind == CRD_CHART_KIND_BARS && crd_chart_n_marks(chart) <= MOST_MARKS;
}

void crd_picture_charts_stack(CrdPictureCharts *self)
{
    for (guint i = 0; i < self->charts->len; i++) {
        CrdChart *chart = self->charts->pdata[i];
        CrdChart *next = self->charts->pdata[MIN(i + 1, self->charts->len - 1)];
        const bool shares = next != chart && is_short_list(chart) && is_short_list(next) &&
                            next->place.strip == chart->place.strip &&
                            next->place.column == chart->place.column;
        chart->place = (CrdPlace){(int)i, 0, 1};
        if (shares)
            next->place = (CrdPlace){(int)i++, 1, 1};
    }
}
