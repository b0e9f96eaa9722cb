#include "charts/range-parts.h"

#include <math.h>

typedef enum { EDGE_PLAIN, EDGE_RULED, EDGE_DOTTED } Edge;

static const struct {
    Edge top;
    Edge bottom;
} edges[CRD_N_GROUP_COLOURS] = {
    {EDGE_PLAIN, EDGE_RULED},   {EDGE_PLAIN, EDGE_DOTTED}, {EDGE_PLAIN, EDGE_PLAIN},
    {EDGE_RULED, EDGE_PLAIN},   {EDGE_DOTTED, EDGE_PLAIN}, {EDGE_RULED, EDGE_RULED},
    {EDGE_DOTTED, EDGE_DOTTED}, {EDGE_RULED, EDGE_DOTTED},
};

static void draw_edge(const CrdCanvas *canvas, CrdRect strip, Edge edge, CrdColor ink)
{
    if (edge == EDGE_RULED)
        crd_canvas_fill(canvas, strip, 0, ink);
    while (edge == EDGE_DOTTED && strip.width >= strip.height) {
        crd_canvas_fill(canvas, crd_rect_cut_left(&strip, strip.height), 0, ink);
        crd_rect_cut_left(&strip, strip.height);
    }
}

void crd_draw_group_part(const CrdCanvas *canvas, CrdRect part, CrdTone tone)
{
    const CrdTheme *theme = &canvas->theme;
    const int colour = (int)tone - CRD_TONE_FIRST_GROUP;
    const double thickness = fmax(2, floor(part.height / 16));
    CrdColor ink = crd_color_mix(theme->tones[tone], theme->text, 0.35);
    CrdColor wash = crd_theme_wash(theme, tone);
    ink.hatch = wash.hatch = CRD_HATCH_NONE;
    crd_canvas_fill(canvas, part, 1.5, wash);
    draw_edge(canvas, crd_rect_cut_top(&part, thickness), edges[colour].top, ink);
    draw_edge(canvas, crd_rect_cut_bottom(&part, thickness), edges[colour].bottom, ink);
}

void crd_draw_gone_part(const CrdCanvas *canvas, CrdRect part)
{
    const CrdTheme *theme = &canvas->theme;
    crd_canvas_fill(canvas, part, 1.5, crd_color_mix(theme->panel, theme->base, 0.4));
    part = crd_rect_inset(part, 1, 1);
    crd_canvas_line(canvas, (CrdRect){part.x, part.y + part.height, part.width, -part.height}, 1,
                    crd_color_mix(theme->base, theme->dim_text, 0.2));
}
