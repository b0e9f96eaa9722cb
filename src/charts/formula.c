/* The pieces of a formula, each with its words underneath, flowing like text. */
#include "charts/painter.h"

#include <string.h>

enum {
    FIGURE_SIZE = 17,
    LIST_SIZE = 13,
    WORDS_SIZE = 12,
    FIGURE_HEIGHT = 22,
    TITLE_HEIGHT = 17,
    GAP = 18,
    WORD_GAP = 8,
    LINE_GAP = 5
};
enum { NARROWEST_WORDS = 120, WIDEST_WORDS = 260, COLUMN_GAP = 24, ROWS_WORTH_A_COLUMN = 4 };

enum { MOST_STOPS = 8, ROWS_WORTH_STOPS = 3 };

typedef struct {
    const CrdCanvas *canvas;
    const CrdChart *chart;
    CrdRect area;
    double figure_size;
    double words_width; /* the most that words may add to a piece */
    double least_width;
    double stops[MOST_STOPS]; /* the least width of each piece of a row */
} Flow;

static double figure_width(const Flow *flow, const CrdMark *mark)
{

    return crd_canvas_text_width(flow->canvas, mark->figure.text, flow->figure_size, true) +
           (mark->hint
                ? WORD_GAP + crd_canvas_text_width(flow->canvas, mark->hint, WORDS_SIZE, false)
                : 0);
}

static double piece_width(const Flow *flow, const CrdMark *mark)
{
    const double words = MIN(
        crd_canvas_text_width(flow->canvas, mark->label, WORDS_SIZE, false) + 2, flow->words_width);
    return MIN(flow->area.width, MAX(flow->least_width, MAX(figure_width(flow, mark), words)));
}

static bool starts_row(const CrdChart *chart, int index)
{
    return index == 0 || crd_chart_mark(chart, index)->row != crd_chart_mark(chart, index - 1)->row;
}

static double widest_row(const Flow *flow)
{
    double widest = 0;
    double width = 0;
    for (int i = 0; i < crd_chart_n_marks(flow->chart); i++) {
        width = (starts_row(flow->chart, i) ? 0 : width + GAP) +
                piece_width(flow, crd_chart_mark(flow->chart, i));
        widest = MAX(widest, width);
    }
    return widest;
}

/* The terms of a long sum line up in columns, if these fit. A route's result has no part in that.
 */
static void set_stops(Flow *flow)
{
    double stops[MOST_STOPS] = {0};
    int place = 0;
    for (int i = 0; i < crd_chart_n_marks(flow->chart); i++, place++) {
        const CrdMark *mark = crd_chart_mark(flow->chart, i);
        place = starts_row(flow->chart, i) ? 0 : place;
        if (place >= MOST_STOPS)
            return;
        stops[place] = MAX(stops[place], mark->chosen ? 0 : piece_width(flow, mark));
    }
    double width = -GAP;
    for (place = 0; place < MOST_STOPS && stops[place] > 0; place++)
        width += stops[place] + GAP;
    if (width <= flow->area.width && flow->chart->row_titles->len >= ROWS_WORTH_STOPS)
        memcpy(flow->stops, stops, sizeof stops);
}

static Flow flow_for(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area)
{
    const bool is_list = chart->is_list;
    Flow flow = {canvas, chart, area, is_list ? LIST_SIZE : FIGURE_SIZE, WIDEST_WORDS, 0, {0}};
    if (area.width < 2 * WIDEST_WORDS && !is_list)
        flow.figure_size = FIGURE_SIZE - 3;
    for (int i = 0; is_list && i < crd_chart_n_marks(chart); i++)
        flow.least_width = MAX(flow.least_width, figure_width(&flow, crd_chart_mark(chart, i)));
    while (!is_list && flow.words_width > NARROWEST_WORDS && widest_row(&flow) > area.width)
        flow.words_width -= 10;
    return flow;
}

/* For a piece that is wider than the chart. Returns the height that it took. */
static double draw_wrapped(const Flow *flow, const CrdMark *mark, CrdRect box, CrdColor ink)
{
    const CrdCanvas *canvas = flow->canvas;
    const CrdTextStyle words = {WORDS_SIZE, false, canvas->theme.dim_text, CRD_ALIGN_START};
    const double top = box.y;
    box.y += crd_canvas_paragraph(canvas, mark->figure.text, box,
                                  (CrdTextStyle){flow->figure_size, true, ink, CRD_ALIGN_START});
    box.y += crd_canvas_paragraph(canvas, mark->hint, box, words);
    return box.y - top + crd_canvas_paragraph(canvas, mark->label, box, words);
}

/* Returns the height that it took. */
static double draw_piece(const Flow *flow, const CrdMark *mark, CrdRect box)
{
    const CrdTheme *theme = &flow->canvas->theme;
    const CrdTextStyle words = {WORDS_SIZE, false, theme->dim_text, CRD_ALIGN_START};
    const CrdMedium medium = flow->canvas->medium;
    const bool is_link = mark->tone == CRD_TONE_ACCENT && medium != CRD_MEDIUM_PAPER;
    const CrdColor ink = is_link ? theme->tones[CRD_TONE_ACCENT] : theme->text;
    /* In the window, a piece that is too wide shrinks for as long as it stays legible. */
    const double squeeze = MIN(1, box.width / figure_width(flow, mark));
    const double smallest = squeeze * (mark->hint ? WORDS_SIZE : flow->figure_size);
    if (squeeze < 1 &&
        (medium != CRD_MEDIUM_SCREEN || smallest < crd_canvas_legible(flow->canvas, 0) + 0.5))
        return draw_wrapped(flow, mark, box, ink);

    const double height = FIGURE_HEIGHT + flow->figure_size - FIGURE_SIZE;
    CrdRect line = crd_rect_cut_top(&box, height);
    const double figure =
        squeeze * crd_canvas_text_width(flow->canvas, mark->figure.text, flow->figure_size, true);
    crd_canvas_text(flow->canvas, mark->figure.text, crd_rect_cut_left(&line, figure),
                    (CrdTextStyle){flow->figure_size, true, ink, CRD_ALIGN_START});
    if (is_link)
        crd_canvas_fill(flow->canvas, (CrdRect){box.x, box.y - 1.5, figure, 1}, 0, ink);
    crd_rect_cut_left(&line, squeeze * WORD_GAP);
    line.y += 0.35 * (flow->figure_size - WORDS_SIZE);
    crd_canvas_text(flow->canvas, mark->hint, line, words);
    return height + crd_canvas_paragraph(flow->canvas, mark->label, box, words);
}

/* A working of several routes starts its columns with a route, even a little early. */
static bool starts_column(const CrdChart *chart, int index, double filled)
{
    enum { SEVERAL = 3 };
    int n_routes = 0;
    for (guint row = 0; row < chart->row_titles->len; row++)
        n_routes += *(const char *)chart->row_titles->pdata[row] != '\0';
    const char *title = chart->row_titles->pdata[crd_chart_mark(chart, index)->row];
    return starts_row(chart, index) &&
           (n_routes < SEVERAL ? filled >= 1 : *title && filled >= 0.75);
}

/* Starts a new column of the flow's width once one has passed `column_height`, up to `columns_left`
 * times. Returns the height that it took. `spots` may be NULL. */
static double draw_flow(const Flow *flow, int columns_left, double column_height, CrdRect *spots)
{
    const CrdChart *chart = flow->chart;
    CrdRect column = flow->area;
    double x = 0;
    double top = column.y;
    double bottom = column.y - LINE_GAP;
    double tallest = 0;
    for (int i = 0, place = 0; i < crd_chart_n_marks(chart); i++, place++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        place = starts_row(chart, i) ? 0 : place;
        const double width = piece_width(flow, mark);
        if (columns_left > 0 && starts_column(chart, i, (bottom - column.y) / column_height)) {
            columns_left--;
            column.x += column.width + COLUMN_GAP;
            bottom = column.y - LINE_GAP;
        }
        if (starts_row(chart, i) || x + width > column.width) {
            x = 0;
            top = bottom + LINE_GAP +
                  (flow->canvas->medium == CRD_MEDIUM_PAPER && bottom > column.y ? LINE_GAP : 0);
        }
        const char *title = chart->row_titles->pdata[mark->row];
        if (starts_row(chart, i) && *title) {
            crd_canvas_text(
                flow->canvas, title, (CrdRect){column.x, top, column.width, TITLE_HEIGHT},
                (CrdTextStyle){WORDS_SIZE, true, flow->canvas->theme.text, CRD_ALIGN_START});
            top += TITLE_HEIGHT - 1;
        }
        CrdRect box = {column.x + x, top, width, 0};
        box.height = draw_piece(flow, mark, box);
        if (spots)
            spots[i] = crd_rect_inset(box, -3, -1);
        bottom = MAX(bottom, top + box.height);
        tallest = MAX(tallest, bottom - column.y);
        x += MAX(width, flow->stops[MIN(place, MOST_STOPS - 1)]) + GAP;
    }
    return tallest;
}

/* A long sum runs in as many columns as its rows leave room for. */
static double draw_columns(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                           CrdRect *spots)
{
    const CrdCanvas dry = crd_canvas_dry(canvas);
    Flow flow = flow_for(&dry, chart, area);
    const int n_columns =
        MAX(1, MIN((int)chart->row_titles->len / ROWS_WORTH_A_COLUMN,
                   (int)((area.width + COLUMN_GAP) / (widest_row(&flow) + COLUMN_GAP))));
    flow.area.width = (area.width + COLUMN_GAP) / n_columns - COLUMN_GAP;
    set_stops(&flow);
    const double column_height =
        n_columns > 1 ? draw_flow(&flow, 0, G_MAXDOUBLE, NULL) / n_columns : G_MAXDOUBLE;
    flow.canvas = canvas;
    return draw_flow(&flow, n_columns - 1, column_height, spots);
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    return draw_columns(canvas, chart, (CrdRect){.width = width}, NULL);
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    draw_columns(canvas, chart, area, spots);
}

const CrdPainter crd_formula_painter = {
    .least_height = least_height, .draw = draw, .on_panel = true, .zoom_width = 720};
