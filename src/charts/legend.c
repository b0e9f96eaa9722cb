#include "charts/legend.h"

#include "charts/range-parts.h"

enum { LINE_HEIGHT = 17, SPACE_ABOVE = 7, TEXT_SIZE = 12, SWATCH_WIDTH = 15, ITEM_GAP = 12 };

enum { LINE_SWATCH_WIDTH = 29 };

/* A line is long enough to show its dashes. */
static double indent_of(const CrdLegendItem *item)
{
    if (item->swatch == CRD_SWATCH_LINE || item->swatch == CRD_SWATCH_DASHES)
        return LINE_SWATCH_WIDTH;
    return item->swatch == CRD_SWATCH_NONE ? 0 : SWATCH_WIDTH;
}

static void draw_line(const CrdCanvas *canvas, CrdRect line, CrdColor color, bool dashed)
{
    if (!CRD_CANVAS_START(canvas, color, line.x, line.y, line.width, dashed))
        return;
    line = crd_rect_scaled(line, canvas->scale);
    cairo_move_to(canvas->cr, line.x, line.y);
    cairo_rel_line_to(canvas->cr, line.width, 0);
    crd_canvas_stroke_series(canvas, color, dashed);
}

static void draw_swatch(const CrdCanvas *canvas, const CrdLegendItem *item, double x, double y)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdColor tone = theme->tones[item->tone];
    const CrdRect box = {x, y - 5, 10, 10};
    switch (item->swatch) {
    case CRD_SWATCH_NONE:
        break;
    case CRD_SWATCH_BAR:
        crd_canvas_fill(canvas, box, 2, tone);
        break;
    case CRD_SWATCH_BASE:
        crd_canvas_fill(canvas, box, 2, theme->base);
        break;
    case CRD_SWATCH_PALE_BAR:
        crd_canvas_fill(canvas, box, 2, crd_color_mix(theme->background, tone, 2 * theme->tint));
        break;
    case CRD_SWATCH_GROUP:
        crd_draw_group_part(canvas, crd_rect_inset(box, -1, -1), item->tone);
        break;
    case CRD_SWATCH_GONE:
        crd_draw_gone_part(canvas, crd_rect_inset(box, -1, -1));
        break;
    case CRD_SWATCH_DOT:
        crd_canvas_dot(canvas, x + 6, y, 3.5, tone);
        break;
    case CRD_SWATCH_PALE_DOT:
        crd_canvas_dot(canvas, x + 6, y, 3.5, crd_color_mix(theme->panel, tone, 2 * theme->tint));
        break;
    case CRD_SWATCH_RING:
        crd_canvas_ring(canvas, x + 6, y, 3.5, theme->blocked);
        break;
    case CRD_SWATCH_SQUARE:
        crd_canvas_fill(canvas, (CrdRect){x + 3, y - 3, 6, 6}, 0, tone);
        break;
    case CRD_SWATCH_MARKER:
        crd_canvas_fill(canvas, (CrdRect){x + 5, y - 6, 2, 12}, 0, tone);
        break;
    case CRD_SWATCH_LINE:
    case CRD_SWATCH_DASHES:
        draw_line(canvas, (CrdRect){x, y, indent_of(item) - 3, 0}, tone,
                  item->swatch == CRD_SWATCH_DASHES);
        break;
    case CRD_SWATCH_ARROW:
        crd_canvas_arrow(canvas, crd_rect_inset(box, 1, 1), item->tone == CRD_TONE_MORE, tone);
        break;
    }
}

/* Returns the height that it took. */
static double flow(const CrdCanvas *canvas, const GArray *legend, CrdRect area)
{
    const CrdTextStyle style = {TEXT_SIZE, false, canvas->theme.dim_text, CRD_ALIGN_START};
    double height = 0;
    double x = 0;
    for (guint i = 0; i < legend->len; i++) {
        const CrdLegendItem *item = &g_array_index(legend, CrdLegendItem, i);
        const double indent = indent_of(item);
        const double width = indent + crd_canvas_text_width(canvas, item->text, TEXT_SIZE, false);
        if (i == 0 || x + width > area.width) {
            height += LINE_HEIGHT;
            x = 0;
        }
        const CrdRect line = {area.x + x + indent, area.y + height - LINE_HEIGHT,
                              area.width - x - indent, LINE_HEIGHT};
        draw_swatch(canvas, item, area.x + x, line.y + line.height / 2);
        if (width > area.width && canvas->medium != CRD_MEDIUM_SCREEN)
            height += crd_canvas_paragraph(canvas, item->text, line, style) - LINE_HEIGHT;
        else
            crd_canvas_text(canvas, item->text, line, style);
        x += width + ITEM_GAP;
    }
    return height;
}

double crd_draw_legend(const CrdCanvas *canvas, const GArray *legend, CrdRect area)
{
    const CrdCanvas dry = crd_canvas_dry(canvas);
    const double height = flow(&dry, legend, area);
    if (canvas->cr || canvas->trace || canvas->survey)
        flow(canvas, legend, crd_rect_cut_bottom(&area, height));
    return height > 0 ? height + SPACE_ABOVE : 0;
}
