/* A table of figures, each on its own tinted cell. A figure may run to several lines. Rows and
 * columns that have no mark take no room. */
#include "charts/compared-cells.h"
#include "charts/painter.h"
#include "charts/regions.h"

#include <math.h>

enum { GAP = 3, PADDING = 6, LABEL_GAP = 10, WIDEST_CELL = 400, ROOMY_CELL = 90 };
enum { TEXT_SIZE = 14, TITLE_SIZE = 13, SMALLEST_SIZE = 9, SHORTEST_ROW = 19, TALLEST_ROW = 42 };

static const double leading = 1.25;

typedef struct {
    uint32_t rows; /* a bit for each that is in use */
    uint32_t columns;
    int n_rows;
    int n_columns;
    double labels; /* the width of the rows' titles */
    double cell;
    double padding;
    double size;
    double title_size;
    double header; /* the height of the columns' titles */
    double row;    /* the least height of one */
} Setting;

static int place_among(uint32_t used, int index)
{
    return crd_count_bits(used & ((1U << index) - 1));
}

static GStrv lines_of(const CrdCanvas *canvas, const CrdMark *mark)
{
    const CrdFigure both = crd_both_figures(canvas, mark);
    g_autofree char *text = g_strjoin("\n", mark->pinned.both ? both.text : mark->figure.text,
                                      mark->pinned.difference, NULL);
    return g_strsplit(text, "\n", -1);
}

/* A title that is too wide has a line for each word. */
static GStrv title_lines(const CrdCanvas *canvas, const char *title, const Setting *setting)
{
    const bool fits =
        crd_canvas_text_width(canvas, title, setting->title_size, true) <= setting->cell;
    return g_strsplit(title, fits ? "\n" : " ", -1);
}

static double widest_line(const CrdCanvas *canvas, GStrv lines, double size)
{
    double widest = 0;
    for (; *lines; lines++)
        widest = fmax(widest, crd_canvas_text_width(canvas, *lines, size, true));
    return widest;
}

static double fitted_size(double size, double needed, double room)
{
    return needed <= room ? size : fmax(SMALLEST_SIZE, floor(2 * size * room / needed) / 2);
}

static void set_header(const CrdCanvas *canvas, const CrdChart *chart, Setting *setting)
{
    setting->title_size = setting->cell < ROOMY_CELL ? TITLE_SIZE - 2 : TITLE_SIZE;
    double widest = 0;
    guint most_lines = 0;
    for (uint32_t rest = setting->columns; rest; rest &= rest - 1) {
        g_auto(GStrv) lines =
            title_lines(canvas, chart->column_titles->pdata[crd_lowest_bit(rest)], setting);
        widest = fmax(widest, widest_line(canvas, lines, setting->title_size));
        most_lines = MAX(most_lines, g_strv_length(lines));
    }
    setting->title_size = fitted_size(setting->title_size, widest, setting->cell);
    setting->header = most_lines * leading * setting->title_size + GAP;
}

static Setting setting_for(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    Setting setting = {0};
    double widest = 0;
    guint most_lines = 1;
    CRD_FOR_EACH_MARK (mark, chart) {
        g_auto(GStrv) lines = lines_of(canvas, mark);
        setting.rows |= 1U << mark->row;
        setting.columns |= 1U << mark->column;
        widest = fmax(widest, widest_line(canvas, lines, TEXT_SIZE));
        most_lines = MAX(most_lines, g_strv_length(lines));
    }
    for (uint32_t rest = setting.rows; rest; rest &= rest - 1)
        setting.labels =
            fmax(setting.labels,
                 crd_canvas_text_width(canvas, chart->row_titles->pdata[crd_lowest_bit(rest)],
                                       TITLE_SIZE, true));
    setting.n_rows = crd_count_bits(setting.rows);
    setting.n_columns = MAX(1, crd_count_bits(setting.columns));
    setting.labels =
        fmin(ceil(setting.labels), width / (setting.n_columns > 8 ? 7 : 3)) + LABEL_GAP;
    setting.cell = fmin(crd_canvas_limit(canvas, WIDEST_CELL),
                        (width - setting.labels + GAP) / setting.n_columns - GAP);
    setting.padding = setting.cell < ROOMY_CELL ? 2 : PADDING;
    setting.size = fitted_size(TEXT_SIZE, widest, setting.cell - 2 * setting.padding);
    setting.row = fmax(SHORTEST_ROW, most_lines * leading * setting.size + 2 * GAP) + GAP;
    set_header(canvas, chart, &setting);
    return setting;
}

/* In the middle of the box's height. */
static void draw_lines(const CrdCanvas *canvas, GStrv lines, CrdRect box, CrdTextStyle style)
{
    const double pitch = leading * style.size;
    crd_rect_cut_top(&box, (box.height - pitch * g_strv_length(lines)) / 2);
    for (; *lines; lines++)
        crd_canvas_text(canvas, *lines, crd_rect_cut_top(&box, pitch), style);
}

static CrdAlign alignment_of(const Setting *setting)
{
    return setting->cell < ROOMY_CELL && setting->n_columns > 3 ? CRD_ALIGN_CENTER : CRD_ALIGN_END;
}

static void draw_cell(const CrdCanvas *canvas, const CrdChart *chart, const CrdMark *mark,
                      CrdRect cell, const Setting *setting)
{
    const CrdTheme *theme = &canvas->theme;
    const double change = mark->pinned.shade;
    const CrdColor fill = chart->compared ? crd_theme_shade(theme, change, 0.55 * fabs(change))
                                          : crd_region_fill(theme, mark);
    g_auto(GStrv) lines = lines_of(canvas, mark);
    crd_canvas_fill(canvas, cell, 4, fill);
    draw_lines(canvas, lines, crd_rect_inset(cell, setting->padding, 0),
               (CrdTextStyle){setting->size, mark->chosen, crd_theme_text_on(theme, fill),
                              alignment_of(setting)});
    if (mark->selected)
        crd_draw_selection(canvas, crd_rect_inset(cell, -1, -1));
}

static void draw_titles(const CrdCanvas *canvas, const CrdChart *chart, CrdRect cells,
                        const Setting *setting)
{
    const CrdColor ink = canvas->theme.text;
    const CrdAlign align = alignment_of(setting);
    const CrdRect header = {cells.x, cells.y - setting->header, cells.width, setting->header - GAP};
    const CrdRect labels = {cells.x - setting->labels, cells.y, setting->labels - LABEL_GAP,
                            cells.height};
    int place = 0;
    for (uint32_t rest = setting->columns; rest; rest &= rest - 1) {
        g_auto(GStrv) lines =
            title_lines(canvas, chart->column_titles->pdata[crd_lowest_bit(rest)], setting);
        CrdRect box = crd_rect_cell(header, 1, setting->n_columns, 0, place++, GAP);
        box.width -= align == CRD_ALIGN_END ? setting->padding : 0;
        draw_lines(canvas, lines,
                   crd_rect_cut_bottom(&box, g_strv_length(lines) * leading * setting->title_size),
                   (CrdTextStyle){setting->title_size, true, ink, align});
    }
    place = 0;
    for (uint32_t rest = setting->rows; rest; rest &= rest - 1)
        crd_canvas_text(canvas, chart->row_titles->pdata[crd_lowest_bit(rest)],
                        crd_rect_cell(labels, setting->n_rows, 1, place++, 0, GAP),
                        (CrdTextStyle){setting->n_columns > 8 ? TITLE_SIZE - 2 : TITLE_SIZE, true,
                                       ink, CRD_ALIGN_END});
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const Setting setting = setting_for(canvas, chart, width);
    return setting.header + setting.n_rows * setting.row;
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const Setting setting = setting_for(canvas, chart, area.width);
    crd_rect_cut_top(&area, setting.header);
    crd_rect_cut_left(&area, setting.labels);
    area.width = setting.n_columns * (setting.cell + GAP) - GAP;
    area.height = fmin(area.height,
                       setting.n_rows * fmax(setting.row, crd_canvas_limit(canvas, TALLEST_ROW))) -
                  GAP;
    draw_titles(canvas, chart, area, &setting);
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        spots[i] = crd_rect_cell(area, setting.n_rows, setting.n_columns,
                                 place_among(setting.rows, mark->row),
                                 place_among(setting.columns, mark->column), GAP);
        draw_cell(canvas, chart, mark, spots[i], &setting);
    }
}

const CrdPainter crd_table_painter = {
    .least_height = least_height, .draw = draw, .stretch = 1, .zoom_width = 620};
