/* All the deals, branching by the condition and then by the event. Each branch has its chance. */
#include "charts/painter.h"
#include "charts/regions.h"

#include <math.h>

enum { NODE_HEIGHT = 40, ROW_GAP = 6, PADDING = 6, STEM = 8, CHANCE_SIZE = 12, CHANCE_HEIGHT = 16 };
enum { LONGEST_BRANCH = 130 };

static int depth_of(const CrdChart *chart, const CrdMark *mark)
{
    if (mark->row != CRD_BOTH_SIDES)
        return chart->n_columns;
    return mark->column != CRD_BOTH_SIDES;
}

static int parent_of(const CrdChart *chart, const CrdMark *mark)
{
    return crd_region_at(chart, CRD_BOTH_SIDES,
                         depth_of(chart, mark) > 1 ? mark->column : CRD_BOTH_SIDES);
}

/* Of its middle, as a share of the chart's height. */
static double level_of(const CrdChart *chart, const CrdMark *mark)
{
    if (mark->column == CRD_BOTH_SIDES)
        return 0.5;
    const double within = mark->row == CRD_BOTH_SIDES ? 0.5 : 0.25 + 0.5 * mark->row;
    return (mark->column + within) / chart->n_columns;
}

static void draw_branch(const CrdCanvas *canvas, const CrdMark *mark, CrdRect from, CrdRect to)
{
    const CrdColor ink = canvas->theme.dim_text;
    const double start = from.x + from.width;
    const double y[] = {from.y + from.height / 2, to.y + to.height / 2};
    crd_canvas_fill(canvas, (CrdRect){start, y[0], STEM, 1}, 0, ink);
    crd_canvas_fill(canvas, (CrdRect){start + STEM, fmin(y[0], y[1]), 1, fabs(y[1] - y[0])}, 0,
                    ink);
    crd_canvas_fill(canvas, (CrdRect){start + STEM, y[1], to.x - start - STEM, 1}, 0, ink);
    /* On the outer side of its branch, clear of the fork. */
    const CrdRect chance = {start + 2, y[1] < y[0] ? y[1] - CHANCE_HEIGHT : y[1] + 2,
                            to.x - start - 4, CHANCE_HEIGHT};
    crd_canvas_text(
        canvas, mark->before.text, chance,
        (CrdTextStyle){CHANCE_SIZE, mark->chosen, canvas->theme.text, CRD_ALIGN_CENTER});
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    return 2 * chart->n_columns * (NODE_HEIGHT + ROW_GAP);
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    double node = 0;
    double branch = 0;
    CRD_FOR_EACH_MARK (mark, chart) {
        node = fmax(node, crd_region_label_width(canvas, mark) + 2 * PADDING);
        branch = fmax(branch, crd_canvas_text_width(canvas, mark->before.text, CHANCE_SIZE, true));
    }
    const int depth = chart->n_columns;
    branch += STEM + PADDING;
    const double room = area.width / ((depth + 1) * node + depth * branch);
    branch = fmin(crd_canvas_limit(canvas, LONGEST_BRANCH), branch * room);
    node *= fmin(room, 1.5);
    area = crd_rect_inset(area, (area.width - (depth + 1) * node - depth * branch) / 2, 0);

    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        spots[i] = (CrdRect){area.x + depth_of(chart, mark) * (node + branch),
                             area.y + level_of(chart, mark) * area.height - NODE_HEIGHT / 2.0, node,
                             NODE_HEIGHT};
    }
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        const CrdColor fill = crd_region_fill(&canvas->theme, mark);
        if (depth_of(chart, mark) > 0)
            draw_branch(canvas, mark, spots[parent_of(chart, mark)], spots[i]);
        crd_canvas_fill(canvas, spots[i], 5, fill);
        crd_draw_region_label(canvas, mark, crd_rect_inset(spots[i], PADDING / 2.0, 0),
                              crd_theme_text_on(&canvas->theme, fill));
        if (mark->selected)
            crd_draw_selection(canvas, spots[i]);
    }
}

const CrdPainter crd_tree_painter = {
    .least_height = least_height, .draw = draw, .stretch = 1, .zoom_width = 560};
