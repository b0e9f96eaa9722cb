#include "charts/canvas.h"

#include "charts/stamps.h"

#include <math.h>
#include <string.h>

/* Capitals and digits stand about this far above the baseline, as a share of the font's size. */
static const double cap_height = 0.7;

CrdRect crd_rect_cut_top(CrdRect *rect, double height)
{
    rect->y += height;
    rect->height -= height;
    return (CrdRect){rect->x, rect->y - height, rect->width, height};
}

CrdRect crd_rect_cut_bottom(CrdRect *rect, double height)
{
    rect->height -= height;
    return (CrdRect){rect->x, rect->y + rect->height, rect->width, height};
}

CrdRect crd_rect_cut_left(CrdRect *rect, double width)
{
    rect->x += width;
    rect->width -= width;
    return (CrdRect){rect->x - width, rect->y, width, rect->height};
}

CrdRect crd_rect_cut_right(CrdRect *rect, double width)
{
    rect->width -= width;
    return (CrdRect){rect->x + rect->width, rect->y, width, rect->height};
}

CrdRect crd_rect_cell(CrdRect rect, int n_rows, int n_columns, int row, int column, double gap)
{
    const double width = (rect.width + gap) / n_columns;
    const double height = (rect.height + gap) / n_rows;
    return (CrdRect){rect.x + column * width, rect.y + row * height, width - gap, height - gap};
}

CrdRect crd_rect_scaled(CrdRect rect, double factor)
{
    return (CrdRect){rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor};
}

CrdCanvas crd_canvas_dry(const CrdCanvas *canvas)
{
    CrdCanvas dry = *canvas;
    dry.cr = NULL;
    dry.trace = NULL;
    dry.survey = NULL;
    return dry;
}

CrdCanvas crd_canvas_zoomed(const CrdCanvas *canvas, double factor)
{
    CrdCanvas zoomed = *canvas;
    zoomed.scale *= factor;
    return zoomed;
}

bool crd_canvas_start(const CrdCanvas *canvas, CrdColor color, const char *what,
                      const double *numbers, size_t size)
{
    if (canvas->trace) {
        const double setting[] = {color.red, color.green, color.blue, canvas->scale};
        g_byte_array_append(canvas->trace, (const guint8 *)what, strlen(what) + 1);
        g_byte_array_append(canvas->trace, (const guint8 *)setting, sizeof setting);
        g_byte_array_append(canvas->trace, (const guint8 *)numbers, size);
    }
    if (canvas->cr)
        cairo_set_source_rgb(canvas->cr, color.red, color.green, color.blue);
    return canvas->cr != NULL;
}

static CrdRect in_pixels(const CrdCanvas *canvas, CrdRect rect)
{
    const CrdRect exact = crd_rect_scaled(rect, canvas->scale);
    const double x = round(exact.x);
    const double y = round(exact.y);
    return (CrdRect){x, y, MAX(1, round(exact.x + exact.width) - x),
                     MAX(1, round(exact.y + exact.height) - y)};
}

static void trace_rounded(cairo_t *cr, CrdRect rect, double radius)
{
    radius = MIN(radius, MIN(rect.width, rect.height) / 2);
    if (radius < 1) {
        cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
        return;
    }
    const CrdRect centres = crd_rect_inset(rect, radius, radius);
    cairo_new_sub_path(cr);
    cairo_arc(cr, centres.x + centres.width, centres.y, radius, -G_PI_2, 0);
    cairo_arc(cr, centres.x + centres.width, centres.y + centres.height, radius, 0, G_PI_2);
    cairo_arc(cr, centres.x, centres.y + centres.height, radius, G_PI_2, G_PI);
    cairo_arc(cr, centres.x, centres.y, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

static void paint_rounded(cairo_t *cr, const CrdShape *shape)
{
    trace_rounded(cr, (CrdRect){0, 0, shape->width, shape->height}, shape->radius);
    cairo_fill(cr);
}

/* Over a rectangle of pixels, which it clips to. */
static void draw_hatch(const CrdCanvas *canvas, CrdRect box, double radius, CrdColor fill)
{
    static const struct {
        CrdHatch hatch;
        double angle;
    } families[] = {{CRD_HATCH_RISING, G_PI_4},
                    {CRD_HATCH_FALLING, -G_PI_4},
                    {CRD_HATCH_UPRIGHT, 0},
                    {CRD_HATCH_LEVEL, G_PI_2}};
    cairo_t *cr = canvas->cr;
    const double pitch = 4.5 * canvas->scale;
    const double reach = hypot(box.width, box.height) / 2;
    /* Faint on a pale fill, which may have a figure on it. */
    const double faint = fill.red < 0.8 ? 0.13 : -0.09;
    const double ink = fill.red + (fill.red < 0.5 ? 0.45 : faint);
    cairo_save(cr);
    trace_rounded(cr, box, radius);
    cairo_clip(cr);
    cairo_translate(cr, box.x + box.width / 2, box.y + box.height / 2);
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++) {
        cairo_rotate(cr, families[i].angle);
        for (int line = -(int)(reach / pitch);
             fill.hatch & families[i].hatch && line * pitch < reach; line++) {
            cairo_move_to(cr, line * pitch, -reach);
            cairo_line_to(cr, line * pitch, reach);
        }
        cairo_rotate(cr, -families[i].angle);
    }
    cairo_set_source_rgb(cr, ink, ink, ink);
    cairo_set_line_width(cr, 0.9 * canvas->scale);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void crd_canvas_fill(const CrdCanvas *canvas, CrdRect rect, double radius, CrdColor color)
{
    if (rect.width <= 0 || rect.height <= 0 ||
        !CRD_CANVAS_START(canvas, color, rect.x, rect.y, rect.width, rect.height, radius))
        return;
    const CrdRect box = in_pixels(canvas, rect);
    const CrdShape shape = {paint_rounded, box.width, box.height, .radius = radius * canvas->scale};
    crd_stamp(canvas->cr, &shape, box.x, box.y);
    if (color.hatch)
        draw_hatch(canvas, box, shape.radius, color);
}

static void stroke(const CrdCanvas *canvas, double pixels)
{
    cairo_set_line_width(canvas->cr, pixels);
    cairo_stroke(canvas->cr);
}

static void paint_outline(cairo_t *cr, const CrdShape *shape)
{
    const double half = shape->thickness / 2;
    trace_rounded(cr, crd_rect_inset((CrdRect){0, 0, shape->width, shape->height}, half, half),
                  shape->radius - half);
    cairo_set_line_width(cr, shape->thickness);
    cairo_stroke(cr);
}

void crd_canvas_outline(const CrdCanvas *canvas, CrdRect rect, double radius, double thickness,
                        CrdColor color)
{
    if (!CRD_CANVAS_START(canvas, color, rect.x, rect.y, rect.width, rect.height, radius,
                          thickness))
        return;
    const CrdRect box = in_pixels(canvas, rect);
    const CrdShape shape = {paint_outline, box.width, box.height, radius * canvas->scale,
                            .thickness = MAX(1, round(thickness * canvas->scale))};
    crd_stamp(canvas->cr, &shape, box.x, box.y);
}

void crd_canvas_line(const CrdCanvas *canvas, CrdRect rect, double thickness, CrdColor color)
{
    if (!CRD_CANVAS_START(canvas, color, rect.x, rect.y, rect.width, rect.height, thickness))
        return;
    const CrdRect line = crd_rect_scaled(rect, canvas->scale);
    cairo_move_to(canvas->cr, line.x, line.y);
    cairo_rel_line_to(canvas->cr, line.width, line.height);
    stroke(canvas, thickness * canvas->scale);
}

void crd_canvas_stroke_series(const CrdCanvas *canvas, CrdColor color, bool dashed)
{
    /* A long stroke and as many dots as the hatch's number. */
    double dashes[2 + 2 * 2 * CRD_HATCH_LEVEL] = {(dashed ? 6 : 12) * canvas->scale,
                                                  (dashed ? 4 : 2.5) * canvas->scale};
    const int length = dashed || color.hatch ? 2 + 2 * (int)color.hatch : 0;
    for (int i = 2; i < length; i++)
        dashes[i] = (i % 2 ? 2.5 : 1.7) * canvas->scale;
    cairo_save(canvas->cr);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_dash(canvas->cr, dashes, length, 0);
    stroke(canvas, 1.7 * canvas->scale);
    cairo_restore(canvas->cr);
}

/* A disc, or a ring if the shape has a thickness. */
static void paint_circle(cairo_t *cr, const CrdShape *shape)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, shape->width / 2, shape->height / 2, shape->radius - shape->thickness / 2, 0,
              2 * G_PI);
    if (shape->thickness > 0) {
        cairo_set_line_width(cr, shape->thickness);
        cairo_stroke(cr);
    } else {
        cairo_fill(cr);
    }
}

/* Every circle sits alike on the pixel grid, so that equal dots look equal. */
static void draw_circle(const CrdCanvas *canvas, double x, double y, double radius,
                        double thickness_in_pixels, CrdColor color)
{
    if (!CRD_CANVAS_START(canvas, color, x, y, radius, thickness_in_pixels))
        return;
    const double reach = ceil(radius * canvas->scale);
    const CrdShape shape = {paint_circle, 2 * reach + 1, 2 * reach + 1, radius * canvas->scale,
                            .thickness = thickness_in_pixels};
    crd_stamp(canvas->cr, &shape, floor(x * canvas->scale) - reach,
              floor(y * canvas->scale) - reach);
}

void crd_canvas_dot(const CrdCanvas *canvas, double x, double y, double radius, CrdColor color)
{
    draw_circle(canvas, x, y, radius, 0, color);
}

void crd_canvas_ring(const CrdCanvas *canvas, double x, double y, double radius, CrdColor color)
{
    draw_circle(canvas, x, y, radius, MAX(1, radius * canvas->scale / 3), color);
}

void crd_canvas_arrow(const CrdCanvas *canvas, CrdRect rect, bool up, CrdColor color)
{
    if (!CRD_CANVAS_START(canvas, color, rect.x, rect.y, rect.width, rect.height, up))
        return;
    const CrdRect box = in_pixels(canvas, rect);
    cairo_move_to(canvas->cr, box.x, up ? box.y + box.height : box.y);
    cairo_rel_line_to(canvas->cr, box.width, 0);
    cairo_rel_line_to(canvas->cr, -box.width / 2, up ? -box.height : box.height);
    cairo_fill(canvas->cr);
}

void crd_canvas_note_size(const CrdCanvas *canvas, double size)
{
    if (canvas->survey)
        canvas->survey->smallest = MIN(canvas->survey->smallest, size * canvas->scale);
}

static CrdTypeface face_of(const CrdCanvas *canvas, double size, bool bold)
{
    return (CrdTypeface){MAX(size * canvas->scale, canvas->least_text), bold, 0};
}

double crd_canvas_text_width(const CrdCanvas *canvas, const char *text, double size, bool bold)
{
    if (!text)
        return 0;
    return crd_typesetter_measure(canvas->typesetter, text, face_of(canvas, size, bold)).width /
           canvas->scale;
}

static void show(const CrdCanvas *canvas, const char *text, double x, double y, CrdTypeface face,
                 CrdColor color)
{
    const double numbers[] = {x, y, face.size, face.bold, face.wrap_width};
    if (canvas->survey && *text) {
        canvas->survey->smallest = MIN(canvas->survey->smallest, face.size);
        canvas->survey->right =
            fmax(canvas->survey->right,
                 x + crd_typesetter_measure(canvas->typesetter, text, face).width);
    }
    if (!crd_canvas_start(canvas, color, text, numbers, sizeof numbers))
        return;
    const PangoRectangle ink =
        crd_typesetter_draw(canvas->typesetter, canvas->cr, text, face, x, y);
    if (canvas->inked) {
        const CrdInkedText inked = {
            g_strdup(text), {ink.x, ink.y, ink.width, ink.height}, face.size, color};
        g_array_append_val(canvas->inked, inked);
    }
}

double crd_canvas_text(const CrdCanvas *canvas, const char *text, CrdRect box, CrdTextStyle style)
{
    if (!text || box.width <= 0)
        return 0;
    const CrdRect room = crd_rect_scaled(box, canvas->scale);
    CrdTypeface face = face_of(canvas, style.size, style.bold);
    CrdTextSize set = crd_typesetter_measure(canvas->typesetter, text, face);
    while (set.width > room.width + 0.5 && face.size > 1) {
        /* Half-pixel steps keep the number of fonts small. */
        face.size = MIN(face.size - 0.5, floor(2 * face.size * room.width / set.width + 0.5) / 2);
        set = crd_typesetter_measure(canvas->typesetter, text, face);
    }

    const double x = round(room.x + (room.width - set.width) * style.align / CRD_ALIGN_END);
    const double baseline = round(room.y + (room.height + cap_height * face.size) / 2);
    show(canvas, text, x, baseline - set.baseline, face, style.color);
    return set.width / canvas->scale;
}

double crd_canvas_paragraph(const CrdCanvas *canvas, const char *text, CrdRect box,
                            CrdTextStyle style)
{
    if (!text)
        return 0;
    const CrdRect room = in_pixels(canvas, box);
    CrdTypeface face = face_of(canvas, style.size, style.bold);
    face.wrap_width = room.width;
    CrdTextSize set = crd_typesetter_measure(canvas->typesetter, text, face);
    show(canvas, text, room.x, room.y, face, style.color);
    return set.height / canvas->scale;
}
