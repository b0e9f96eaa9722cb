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

/* A rule is thin in a small cell, where it would touch the figure. */
static double thickness_of(Edge edge, CrdRect part)
{
    return fmax(edge == EDGE_RULED ? 1 : 2, floor(part.height / 16));
}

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
    CrdColor ink = crd_color_mix(theme->tones[tone], theme->text, 0.35);
    CrdColor wash = crd_theme_wash(theme, tone);
    ink.hatch = wash.hatch = CRD_HATCH_NONE;
    crd_canvas_fill(canvas, part, 1.5, wash);
    const double top = thickness_of(edges[colour].top, part);
    const double bottom = thickness_of(edges[colour].bottom, part);
    draw_edge(canvas, crd_rect_cut_top(&part, top), edges[colour].top, ink);
    draw_edge(canvas, crd_rect_cut_bottom(&part, bottom), edges[colour].bottom, ink);
}

void crd_draw_gone_part(const CrdCanvas *canvas, CrdRect part)
{
    const CrdTheme *theme = &canvas->theme;
    crd_canvas_fill(canvas, part, 1.5, crd_color_mix(theme->panel, theme->base, 0.4));
    part = crd_rect_inset(part, 1, 1);
    crd_canvas_line(canvas, (CrdRect){part.x, part.y + part.height, part.width, -part.height}, 1,
                    crd_color_mix(theme->base, theme->dim_text, 0.2));
}
