#include "app/side-column/grid-legend.h"

#include "app/chart/screen.h"
#include "app/widgets/widget.h"
#include "charts/legend.h"
#include "report/grid-rules.h"

#include <glib/gi18n.h>
#include <math.h>

struct _CrdGridLegend {
    CrdPainted parent_instance;
    CrdChart *chart; /* has nothing but the legend */
};

G_DEFINE_FINAL_TYPE(CrdGridLegend, crd_grid_legend, CRD_TYPE_PAINTED)

static double draw_in(GtkWidget *widget, const CrdCanvas *canvas, CrdRect area)
{
    const double zoom = crd_screen_text_zoom(widget);
    const CrdCanvas zoomed = crd_canvas_zoomed(canvas, zoom);
    return zoom * crd_draw_legend(&zoomed, CRD_GRID_LEGEND(widget)->chart->legend,
                                  crd_rect_scaled(crd_rect_inset(area, 1, 0), 1 / zoom));
}

static void crd_grid_legend_draw(GtkWidget *widget, const CrdCanvas *canvas)
{
    draw_in(widget, canvas,
            (CrdRect){0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)});
}

static void crd_grid_legend_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline)
{
    const CrdCanvas canvas = crd_screen_canvas(widget, 1);
    const CrdRect area = {.width = for_size > 0 ? for_size : G_MAXINT16};
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum = *natural = (int)ceil(draw_in(widget, &canvas, area));
}

static bool legends_equal(const GArray *a, const GArray *b)
{
    bool equal = a->len == b->len;
    for (guint i = 0; equal && i < a->len; i++) {
        const CrdLegendItem *one = &g_array_index(a, CrdLegendItem, i);
        const CrdLegendItem *other = &g_array_index(b, CrdLegendItem, i);
        equal = one->tone == other->tone && g_str_equal(one->text, other->text);
    }
    return equal;
}

void crd_grid_legend_show(CrdGridLegend *self, const CrdReport *report)
{
    g_autoptr(CrdChart) old = self->chart;
    self->chart = crd_chart_new(CRD_CHART_GRID, CRD_CHART_KIND_GRID, "");
    crd_add_rules_legend(self->chart, report);
    /* It keeps its room, so that the grid stays still under the pointer. */
    const bool is_lit =
        crd_chart_n_marks(report->grid) > 0 && crd_chart_mark(report->grid, 0)->range.lights;
    gtk_widget_set_child_visible(GTK_WIDGET(self), !is_lit);
    if (legends_equal(old->legend, self->chart->legend))
        return;
    gtk_widget_set_visible(GTK_WIDGET(self), self->chart->legend->len > 0);
    crd_painted_discard(GTK_WIDGET(self));
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void crd_grid_legend_finalize(GObject *object)
{
    crd_chart_free(CRD_GRID_LEGEND(object)->chart);
    G_OBJECT_CLASS(crd_grid_legend_parent_class)->finalize(object);
}

static void crd_grid_legend_class_init(CrdGridLegendClass *class)
{
    class->parent_class.draw = crd_grid_legend_draw;
    GTK_WIDGET_CLASS(class)->measure = crd_grid_legend_measure;
    G_OBJECT_CLASS(class)->finalize = crd_grid_legend_finalize;
}

static void crd_grid_legend_init(CrdGridLegend *self)
{
    self->chart = crd_chart_new(CRD_CHART_GRID, CRD_CHART_KIND_GRID, "");
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    crd_widget_set_name(self, _("Legend of the grid"));
}
