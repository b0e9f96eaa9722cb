#include "charts/legend.h"

enum { LINE_HEIGHT = 17, SPACE_ABOVE = 7, TEXT_SIZE = 12, SWATCH_WIDTH = 15, ITEM_GAP = 12 };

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
        crd_canvas_fill(canvas, (CrdRect){x, y - 1, 12, 2}, 0, tone);
        break;
    case CRD_SWATCH_DASHES:
        crd_canvas_fill(canvas, (CrdRect){x, y - 1, 5, 2}, 0, tone);
        crd_canvas_fill(canvas, (CrdRect){x + 7, y - 1, 5, 2}, 0, tone);
        break;
    case CRD_SWATCH_ARROW:
        crd_canvas_arrow(canvas, crd_rect_inset(box, 1, 1), item->tone == CRD_TONE_MORE, tone);
        break;
    }
}

static int flow(const CrdCanvas *canvas, const GArray *legend, CrdRect area)
{
    int n_lines = 0;
    double x = 0;
    for (guint i = 0; i < legend->len; i++) {
        const CrdLegendItem *item = &g_array_index(legend, CrdLegendItem, i);
        const double indent = item->swatch == CRD_SWATCH_NONE ? 0 : SWATCH_WIDTH;
        const double width = indent + crd_canvas_text_width(canvas, item->text, TEXT_SIZE, false);
        if (i == 0 || x + width > area.width) {
            n_lines++;
            x = 0;
        }
        const CrdRect line = {area.x + x + indent, area.y + (n_lines - 1) * LINE_HEIGHT,
                              area.width - x - indent, LINE_HEIGHT};
        draw_swatch(canvas, item, area.x + x, line.y + line.height / 2);
        crd_canvas_text(canvas, item->text, line,
                        (CrdTextStyle){TEXT_SIZE, false, canvas->theme.dim_text, CRD_ALIGN_START});
        x += width + ITEM_GAP;
    }
    return n_lines;
}

double crd_draw_legend(const CrdCanvas *canvas, const GArray *legend, CrdRect area)
{
    const CrdCanvas dry = crd_canvas_dry(canvas);
    const double height = flow(&dry, legend, area) * LINE_HEIGHT;
    if (canvas->cr || canvas->trace)
        flow(canvas, legend, crd_rect_cut_bottom(&area, height));
    return height > 0 ? height + SPACE_ABOVE : 0;
}
