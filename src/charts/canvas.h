/* The few things that charts draw, in units that the canvas scales and snaps to pixels. The window
 * and every export draw through this. */
#pragma once

#include "charts/theme.h"
#include "charts/typesetter.h"

typedef struct {
    double x;
    double y;
    double width;
    double height;
} CrdRect;

typedef enum { CRD_ALIGN_START, CRD_ALIGN_CENTER, CRD_ALIGN_END } CrdAlign;

typedef struct {
    double size;
    bool bold;
    CrdColor color;
    CrdAlign align;
} CrdTextStyle;

/* Where a text went, so that a test can see that none is cut or covered. */
typedef struct {
    char *text;
    CrdRect ink;
    double size;
    CrdColor color;
} CrdInkedText;

typedef enum {
    CRD_MEDIUM_SCREEN,
    CRD_MEDIUM_PAPER, /* an export: charts fill their room, and nothing in them can be pressed */
    CRD_MEDIUM_STAGE, /* a presentation: charts show less rather than smaller */
} CrdMedium;

/* What a drawing comes to, in device pixels. */
typedef struct {
    double smallest; /* of its texts, and of the dots that can be counted */
    double right;    /* where its texts end */
} CrdSurvey;

#define CRD_SURVEY_INIT                                                                            \
    {                                                                                              \
        .smallest = G_MAXDOUBLE                                                                    \
    }

typedef struct {
    cairo_t *cr; /* NULL only measures */
    CrdTypesetter *typesetter;
    CrdTheme theme;
    double scale;      /* device pixels to a unit */
    GByteArray *trace; /* notes each thing that is drawn; may be NULL */
    GArray *inked;     /* of CrdInkedText; NULL outside tests */
    CrdSurvey *survey; /* may be NULL */
    CrdMedium medium;
    double least_text; /* in device pixels: smaller type is raised to this */
} CrdCanvas;

/* The size that type of `size` units is set in, if it has the room. */
static inline double crd_canvas_legible(const CrdCanvas *canvas, double size)
{
    return MAX(size, canvas->least_text / canvas->scale);
}

/* How far a part of a chart may grow. Only the window sets a limit; elsewhere it fills its room. */
static inline double crd_canvas_limit(const CrdCanvas *canvas, double on_screen)
{
    return canvas->medium == CRD_MEDIUM_SCREEN ? on_screen : G_MAXINT16;
}

static inline CrdRect crd_rect_inset(CrdRect rect, double x, double y)
{
    return (CrdRect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

/* Each cuts a strip off `rect` and returns the strip. */
CrdRect crd_rect_cut_top(CrdRect *rect, double height);
CrdRect crd_rect_cut_bottom(CrdRect *rect, double height);
CrdRect crd_rect_cut_left(CrdRect *rect, double width);
CrdRect crd_rect_cut_right(CrdRect *rect, double width);

/* One cell of `rect` divided evenly, with `gap` between cells. */
CrdRect crd_rect_cell(CrdRect rect, int n_rows, int n_columns, int row, int column, double gap);

/* Every drawing starts with this. It notes the colour, the calling function and the numbers that
 * settle the shape in the trace, and sets the colour. False if there is nothing to draw on. */
#define CRD_CANVAS_START(canvas, color, ...)                                                       \
    crd_canvas_start(canvas, color, __func__, (const double[]){__VA_ARGS__},                       \
                     sizeof((const double[]){__VA_ARGS__}))
bool crd_canvas_start(const CrdCanvas *canvas, CrdColor color, const char *what,
                      const double *numbers, size_t size);

void crd_canvas_fill(const CrdCanvas *canvas, CrdRect rect, double radius, CrdColor color);
/* The line lies inside the rectangle. */
void crd_canvas_outline(const CrdCanvas *canvas, CrdRect rect, double radius, double thickness,
                        CrdColor color);
/* From one corner to the other. */
void crd_canvas_line(const CrdCanvas *canvas, CrdRect rect, double thickness, CrdColor color);
/* Strokes the path as a line of a plot: in dashes if asked, or if its colour has a hatch. */
void crd_canvas_stroke_series(const CrdCanvas *canvas, CrdColor color, bool dashed);
void crd_canvas_dot(const CrdCanvas *canvas, double x, double y, double radius, CrdColor color);
void crd_canvas_ring(const CrdCanvas *canvas, double x, double y, double radius, CrdColor color);
void crd_canvas_arrow(const CrdCanvas *canvas, CrdRect rect, bool up, CrdColor color);

/* These take NULL as no text. */
double crd_canvas_text_width(const CrdCanvas *canvas, const char *text, double size, bool bold);
/* One line, in the middle of the box's height. It shrinks to fit the width, and is never cut.
 * Returns the width that it took. */
double crd_canvas_text(const CrdCanvas *canvas, const char *text, CrdRect box, CrdTextStyle style);
/* Wraps at the box's width, from its top. Returns the height that it took. */
double crd_canvas_paragraph(const CrdCanvas *canvas, const char *text, CrdRect box,
                            CrdTextStyle style);

/* Tells the survey of something that is to be read or counted. */
void crd_canvas_note_size(const CrdCanvas *canvas, double size);

/* A canvas that measures like this one and draws nothing. */
CrdCanvas crd_canvas_dry(const CrdCanvas *canvas);
/* A canvas whose units are `factor` times as large. */
CrdCanvas crd_canvas_zoomed(const CrdCanvas *canvas, double factor);
CrdRect crd_rect_scaled(CrdRect rect, double factor);
