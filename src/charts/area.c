/* Every deal as a rectangle. The condition cuts it into columns, and the event cuts each of those,
 * so the cuts are level when the two are independent. */
#include "charts/painter.h"
#include "charts/regions.h"

#include <math.h>

enum { TEXT_SIZE = 13, LINE = 22, GAP = 3, PADDING = 6, THINNEST = 2, LEAST_HEIGHT = 170 };

/* One that is too narrow for its words has them beside it. */
typedef struct {
    int index;
    CrdRect box;
    CrdRect words;
    CrdAlign align;
} Column;

static CrdFigure words_of(const CrdMark *mark)
{
    return crd_figure("%s · %s", mark->label, mark->figure.text);
}

static double words_width(const CrdCanvas *canvas, const CrdChart *chart, int column)
{
    double widest = 0;
    CRD_FOR_EACH_MARK (mark, chart) {
        if (mark->column == column)
            widest =
                fmax(widest, crd_canvas_text_width(canvas, words_of(mark).text, TEXT_SIZE, true));
    }
    return widest + 2 * PADDING;
}

/* Of the first of two parts that share a length. Anything above zero stays visible. */
static double first_length(double length, double first, double second)
{
    if (first <= 0 || second <= 0)
        return first > 0 ? length : 0;
    return CLAMP(length * first / (first + second), THINNEST, length - THINNEST);
}

static double column_size(const CrdChart *chart, int column)
{
    return crd_region_size(chart, 0, column) + crd_region_size(chart, 1, column);
}

static void place_columns(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                          Column columns[static 2])
{
    const double sizes[] = {column_size(chart, 0), column_size(chart, 1)};
    const int narrow = sizes[1] < sizes[0];
    const double needed = fmin(words_width(canvas, chart, narrow), area.width / 2);
    CrdRect beside = {0};
    if (sizes[narrow] * (area.width - GAP) < needed)
        beside = (narrow ? crd_rect_cut_right : crd_rect_cut_left)(&area, needed);
    const CrdRect left =
        crd_rect_cut_left(&area, first_length(area.width - GAP, sizes[0], sizes[1]));
    crd_rect_cut_left(&area, GAP);
    columns[0] = (Column){0, left, left, CRD_ALIGN_CENTER};
    columns[1] = (Column){1, area, area, CRD_ALIGN_CENTER};
    if (beside.width > 0) {
        columns[narrow].words = beside;
        columns[narrow].align = narrow ? CRD_ALIGN_START : CRD_ALIGN_END;
    }
}

/* The words, with the part of the column that is level with them. */
static CrdRect spot_of(const Column *column, CrdRect words)
{
    const double left = fmin(column->box.x, words.x);
    const double right = fmax(column->box.x + column->box.width, words.x + words.width);
    return (CrdRect){left, words.y, right - left, words.height};
}

static void draw_words(const CrdCanvas *canvas, const CrdMark *mark, const Column *column,
                       CrdRect box, CrdColor ink)
{
    const bool bold = mark->chosen || mark->row == CRD_BOTH_SIDES;
    crd_canvas_text(canvas, words_of(mark).text, crd_rect_inset(box, PADDING, 0),
                    (CrdTextStyle){TEXT_SIZE, bold, ink, column->align});
}

/* Beside the words of a thin part, towards it. */
static void draw_pointer(const CrdCanvas *canvas, const CrdMark *mark, CrdRect line, CrdColor ink)
{
    enum { SIZE = 7 };
    const double words =
        crd_canvas_text_width(canvas, words_of(mark).text, TEXT_SIZE, mark->chosen);
    const double x = line.x + (line.width - words) / 2 - PADDING - SIZE;
    if (x > line.x)
        crd_canvas_arrow(canvas, (CrdRect){x, line.y + (line.height - SIZE) / 2, SIZE, SIZE},
                         mark->row == 0, ink);
}

static void draw_heading(const CrdCanvas *canvas, const CrdChart *chart, Column *column,
                         CrdRect *spots)
{
    const int index = crd_region_at(chart, CRD_BOTH_SIDES, column->index);
    if (index < 0)
        return;
    const CrdRect line = crd_rect_cut_top(&column->words, LINE);
    crd_rect_cut_top(&column->box, LINE);
    draw_words(canvas, crd_chart_mark(chart, index), column, line,
               column->index == 0 ? canvas->theme.text : canvas->theme.dim_text);
    spots[index] = spot_of(column, line);
}

static void draw_column(const CrdCanvas *canvas, const CrdChart *chart, Column column,
                        CrdRect *spots)
{
    const CrdTheme *theme = &canvas->theme;
    draw_heading(canvas, chart, &column, spots);
    const int indices[] = {crd_region_at(chart, 0, column.index),
                           crd_region_at(chart, 1, column.index)};
    CrdRect parts[2] = {[1] = column.box};
    parts[0] = crd_rect_cut_top(&parts[1], first_length(column.box.height - GAP,
                                                        crd_region_size(chart, 0, column.index),
                                                        crd_region_size(chart, 1, column.index)));
    crd_rect_cut_top(&parts[1], GAP);

    /* The words of a thin part lie on the other, next to it. */
    const int thin = parts[1].height < parts[0].height;
    const bool is_inside = column.align == CRD_ALIGN_CENTER;
    const bool borrows = is_inside && parts[thin].height < LINE - GAP;
    CrdRect lines[2] = {[1] = column.words};
    const double least = borrows ? parts[thin].height + GAP + LINE
                                 : fmax(LINE - GAP, parts[thin].height + GAP / 2.0);
    lines[0] = crd_rect_cut_top(&lines[1], thin ? column.words.height - least : least);

    for (int row = 0; row < 2; row++)
        crd_canvas_fill(canvas, parts[row], 4,
                        crd_region_fill(theme, crd_chart_mark(chart, indices[row])));
    for (int row = 0; row < 2; row++) {
        const CrdMark *under = crd_chart_mark(chart, indices[borrows ? !thin : row]);
        const CrdColor ground = is_inside ? crd_region_fill(theme, under) : theme->background;
        spots[indices[row]] = spot_of(&column, lines[row]);
        if (borrows && row == thin)
            lines[row] = (thin ? crd_rect_cut_top : crd_rect_cut_bottom)(&lines[row], LINE);
        const CrdMark *mark = crd_chart_mark(chart, indices[row]);
        const CrdColor ink = crd_theme_text_on(theme, ground);
        draw_words(canvas, mark, &column, lines[row], ink);
        if (borrows && row == thin && parts[thin].height > 0)
            draw_pointer(canvas, mark, lines[row], ink);
    }
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    return LEAST_HEIGHT;
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    Column columns[2] = {{0, area, area, CRD_ALIGN_CENTER}};
    if (chart->n_columns > 1)
        place_columns(canvas, chart, area, columns);
    for (int i = 0; i < MIN(chart->n_columns, 2); i++)
        draw_column(canvas, chart, columns[i], spots);
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        if (crd_chart_mark(chart, i)->selected)
            crd_draw_selection(canvas, spots[i]);
    }
}

const CrdPainter crd_area_painter = {
    .least_height = least_height, .draw = draw, .stretch = 2, .zoom_width = 560};
