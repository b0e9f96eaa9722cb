/* Draws a chart of any kind, and says where its marks went. */
#pragma once

#include "charts/canvas.h"

typedef struct {
    bool alone;         /* it has the page to itself: larger, with its title and legend */
    double title_inset; /* room to leave at the end of the title, for buttons */
} CrdFrame;

/* What one kind of chart must provide. */
typedef struct {
    /* The least height at which it reads well at this width. */
    double (*least_height)(const CrdCanvas *canvas, const CrdChart *chart, double width);
    /* Fills `spots`, one rectangle for each mark. */
    void (*draw)(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots);
    double stretch;       /* its claim on spare height */
    bool on_panel;        /* among other charts, it is set off on a tinted ground */
    bool needs_legend;    /* it cannot be read without */
    bool ends_with_marks; /* on screen nothing lies below them, so a remark can follow at once */
    /* When alone it is enlarged until it would be narrower than this; 0 if it scales itself. */
    double zoom_width;
} CrdPainter;

extern const CrdPainter crd_bars_painter;
extern const CrdPainter crd_seat_bars_painter;
extern const CrdPainter crd_panels_painter;
extern const CrdPainter crd_grid_painter;
extern const CrdPainter crd_dots_painter;
extern const CrdPainter crd_heat_painter;
extern const CrdPainter crd_matrix_painter;
extern const CrdPainter crd_cards_painter;
extern const CrdPainter crd_lines_painter;
extern const CrdPainter crd_groups_painter;
extern const CrdPainter crd_slots_painter;
extern const CrdPainter crd_tiles_painter;
extern const CrdPainter crd_triangle_painter;
extern const CrdPainter crd_formula_painter;
extern const CrdPainter crd_table_painter;
extern const CrdPainter crd_area_painter;
extern const CrdPainter crd_venn_painter;
extern const CrdPainter crd_tree_painter;
extern const CrdPainter crd_deals_painter;
extern const CrdPainter crd_flops_painter;

const CrdPainter *crd_painter_for(const CrdChart *chart);
/* Even where it is one of a page's charts. */
bool crd_chart_draws_legend(const CrdChart *chart);

double crd_chart_least_height(const CrdCanvas *canvas, const CrdChart *chart, double width,
                              CrdFrame frame);

/* What it would take on screen, given all the height that it could want. */
double crd_chart_easy_height(const CrdCanvas *canvas, const CrdChart *chart, double width);

/* `spots` has room for every mark, or is NULL. */
void crd_chart_draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdFrame frame,
                    CrdRect *spots);

/* Whether drawing it would leave this trace, and so look as it did then. It costs only the layout.
 */
bool crd_chart_has_trace(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                         CrdFrame frame, const GByteArray *trace);

/* How every kind shows that a mark is selected. */
void crd_draw_selection(const CrdCanvas *canvas, CrdRect spot);

/* Every bar in the program is drawn by this, from the start of its track. Returns its length. */
double crd_draw_bar(const CrdCanvas *canvas, CrdRect track, double fraction, double radius,
                    CrdColor color);
