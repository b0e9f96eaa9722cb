/* Small tables side by side, each cell shaded by its figure. */
#include "charts/compared-cells.h"
#include "charts/painter.h"

#include <math.h>

enum {
    TITLE_HEIGHT = 16,
    HEADER_HEIGHT = 13,
    ROW_HEADER_WIDTH = 13,
    LEAST_ROW = 17,
    TALLEST_ROW = 44,
    FOLDED_ROW = 3,
    NARROWEST_COLUMN = 11,
    PANEL_GAP = 10
};
enum { FIGURE_SIZE = 12, SMALLEST_FIGURE = 9, CELL_PADDING = 3 };
/* Two lines of figures gain more from room than one, so their table folds sooner. */
static const double easy_compared_row = 1.2;

static double widest_figure(const CrdCanvas *canvas, const CrdChart *chart, double size)
{
    double widest = 0;
    CRD_FOR_EACH_MARK (mark, chart)
        widest = MAX(widest, crd_canvas_text_width(canvas, mark->figure.text, size, mark->chosen));
    return widest;
}

static double panel_room(double width, int across)
{
    return (width + PANEL_GAP) / across - PANEL_GAP - ROW_HEADER_WIDTH;
}

static double figure_room(const CrdChart *chart, double width, int across)
{
    return panel_room(width, across) / chart->column_titles->len - 2 * CELL_PADDING - 1;
}

static int panels_across(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const double needed = widest_figure(canvas, chart, FIGURE_SIZE) *
                          crd_canvas_legible(canvas, SMALLEST_FIGURE + 0.5) / FIGURE_SIZE;
    int across = 3;
    while (across > 1 && figure_room(chart, width, across) < needed)
        across--;
    return across;
}

static int panels_down(const CrdChart *chart, int across)
{
    return ((int)chart->panel_titles->len + across - 1) / across;
}

static double height_with_rows_of(const CrdChart *chart, int across, double row_height)
{
    return panels_down(chart, across) *
               (TITLE_HEIGHT + HEADER_HEIGHT + chart->row_titles->len * row_height + PANEL_GAP) -
           PANEL_GAP;
}

static bool needs_room(const CrdChart *chart, const CrdMark *mark)
{
    return (chart->compared ? mark->pinned.figure != NULL : mark->bar.base > 0) ||
           mark->concealed || mark->selected;
}

/* The rows of a strip of panels, down to the last that has a figure. */
static int rows_in_use(const CrdChart *chart, int across, int strip)
{
    int n_rows = 1;
    CRD_FOR_EACH_MARK (mark, chart) {
        if (mark->panel / across == strip && needs_room(chart, mark))
            n_rows = MAX(n_rows, mark->row + 1);
    }
    return n_rows;
}

static int rows_to_fold(const CrdChart *chart, int across)
{
    int n_rows = 0;
    for (int strip = 0; strip < panels_down(chart, across); strip++)
        n_rows += (int)chart->row_titles->len - rows_in_use(chart, across, strip);
    return n_rows;
}

/* A bit for each column of a panel. */
typedef uint32_t ColumnSet;

static ColumnSet columns_in_use(const CrdChart *chart, int panel)
{
    ColumnSet columns = 0;
    CRD_FOR_EACH_MARK (mark, chart) {
        if (mark->panel == panel && needs_room(chart, mark))
            columns |= 1U << mark->column;
    }
    return columns;
}

/* What follows from the chart's width. */
typedef struct {
    int across;
    double column; /* the width of one that has figures */
    double least_row;
} Plan;

/* A pair of figures takes the width that it lacks from the empty columns. */
static double compared_column(const CrdCanvas *canvas, const CrdChart *chart, double room)
{
    const int n_columns = (int)chart->column_titles->len;
    int n_used = 1;
    for (int panel = 0; panel < (int)chart->panel_titles->len; panel++)
        n_used = (int)fmax(n_used, crd_count_bits(columns_in_use(chart, panel)));
    const double most = (room - (n_columns - n_used) * NARROWEST_COLUMN) / n_used;
    return fmax(room / n_columns, fmin(most, crd_compared_cell_easy_width(canvas, chart) + 1));
}

static Plan plan_for(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const int across = panels_across(canvas, chart, width);
    const double room = panel_room(width, across) + 1;
    if (!chart->compared)
        return (Plan){across, room / chart->column_titles->len, LEAST_ROW};
    const double column = compared_column(canvas, chart, room);
    return (Plan){across, column, crd_compared_cell_height(canvas, chart, column - 1) + 1};
}

/* A presentation can do with the strip that has the selected cell. −1 if all are needed. */
static int lone_strip(const CrdCanvas *canvas, const CrdChart *chart, int across)
{
    CRD_FOR_EACH_MARK (mark, chart) {
        if (mark->selected && canvas->medium == CRD_MEDIUM_STAGE)
            return mark->panel / across;
    }
    return -1;
}

/* Where height is short, the empty rows at the foot of a strip fold into thin lines. */
static double folded_height(const CrdChart *chart, const Plan *plan)
{
    return height_with_rows_of(chart, plan->across, plan->least_row) -
           rows_to_fold(chart, plan->across) * (plan->least_row - FOLDED_ROW);
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const Plan plan = plan_for(canvas, chart, width);
    if (lone_strip(canvas, chart, plan.across) >= 0)
        return TITLE_HEIGHT + HEADER_HEIGHT + chart->row_titles->len * plan.least_row;
    return folded_height(chart, &plan);
}

/* One panel's cells. Each row and column ends in a gap of 1. */
typedef struct {
    CrdRect open; /* the rows that are not folded */
    int n_open;
    ColumnSet in_use;
    double column;
    double empty_column;
} Table;

static Table table_in(const CrdChart *chart, int panel, const Plan *plan, int n_open, CrdRect area)
{
    crd_rect_cut_top(&area, TITLE_HEIGHT + HEADER_HEIGHT);
    crd_rect_cut_left(&area, ROW_HEADER_WIDTH);
    const ColumnSet in_use = columns_in_use(chart, panel);
    const int n_used = crd_count_bits(in_use);
    const int n_empty = MAX(1, (int)chart->column_titles->len - n_used);
    return (Table){area, n_open, in_use, plan->column,
                   (area.width + 1 - n_used * plan->column) / n_empty};
}

static CrdRect cell_at(const Table *table, int row, int column)
{
    const int used_before = crd_count_bits(table->in_use & ((1U << column) - 1));
    CrdRect cell = crd_rect_cell(table->open, table->n_open, 1, row, 0, 1);
    cell.x += used_before * table->column + (column - used_before) * table->empty_column;
    cell.width = (table->in_use >> column & 1 ? table->column : table->empty_column) - 1;
    if (row >= table->n_open) {
        cell.y = table->open.y + table->open.height + 1 + (row - table->n_open) * FOLDED_ROW;
        cell.height = FOLDED_ROW - 1;
    }
    return cell;
}

static void draw_headings(const CrdCanvas *canvas, const CrdChart *chart, int panel,
                          const Table *table, CrdRect area)
{
    const CrdTextStyle heading = {11, false, canvas->theme.dim_text, CRD_ALIGN_CENTER};
    crd_canvas_text(canvas, chart->panel_titles->pdata[panel],
                    crd_rect_cut_top(&area, TITLE_HEIGHT),
                    (CrdTextStyle){12, true, canvas->theme.text, CRD_ALIGN_START});
    for (int i = 0; i < (int)chart->column_titles->len; i++) {
        const CrdRect cell = cell_at(table, 0, i);
        crd_canvas_text(canvas, chart->column_titles->pdata[i],
                        (CrdRect){cell.x, area.y - 1, cell.width, HEADER_HEIGHT}, heading);
    }
    for (int i = 0; i < table->n_open; i++) {
        const CrdRect cell = cell_at(table, i, 0);
        crd_canvas_text(canvas, chart->row_titles->pdata[i],
                        (CrdRect){area.x, cell.y, ROW_HEADER_WIDTH, cell.height}, heading);
    }
}

typedef struct {
    double value;
    double text_size;
    CrdCellSetting compared;
} Scale;

static Scale scale_for(const CrdCanvas *canvas, const CrdChart *chart, CrdRect cell)
{
    if (chart->compared)
        return (Scale){.compared = crd_compared_cell_setting(canvas, chart, cell)};
    Scale scale = {.text_size = FIGURE_SIZE};
    while (scale.text_size > SMALLEST_FIGURE &&
           widest_figure(canvas, chart, scale.text_size) > cell.width - 2 * CELL_PADDING)
        scale.text_size--;
    CRD_FOR_EACH_MARK (mark, chart)
        scale.value = MAX(scale.value, mark->bar.value);
    return scale;
}

static void draw_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                      const Scale *scale)
{
    const CrdTheme *theme = &canvas->theme;
    CrdColor fill = theme->panel;
    /* Square roots keep the small cells from all looking empty. */
    if (mark->bar.value > 0 && !mark->concealed)
        fill =
            crd_color_mix(theme->panel, theme->tones[mark->tone],
                          (mark->chosen ? 0.25 : 0.08) +
                              (mark->chosen ? 0.75 : 0.5) * sqrt(mark->bar.value / scale->value));
    crd_canvas_fill(canvas, cell, 2, fill);

    CrdRect box = crd_rect_inset(cell, CELL_PADDING, 0);
    CrdTextStyle style = {scale->text_size, mark->chosen,
                          mark->bar.value > 0 || mark->concealed ? crd_theme_text_on(theme, fill)
                                                                 : theme->dim_text,
                          CRD_ALIGN_END};
    if (mark->bar.base <= 0 && !mark->concealed) {
        crd_canvas_dot(canvas, box.x + box.width - 3, box.y + box.height / 2, 0.9, theme->dim_text);
    } else if (mark->after.text && scale->text_size >= SMALLEST_FIGURE + 2 &&
               cell.height >= 2 * scale->text_size + 2) {
        crd_canvas_text(canvas, mark->figure.text,
                        (CrdRect){box.x, box.y - 0.5 * style.size, box.width, box.height}, style);
        box.y += 0.55 * style.size;
        crd_canvas_text(canvas, mark->after.text, box,
                        (CrdTextStyle){style.size - 2, false, style.color, CRD_ALIGN_END});
    } else {
        crd_canvas_text(canvas, mark->figure.text, box, style);
    }
}

static void draw_panel(const CrdCanvas *canvas, const CrdChart *chart, int panel,
                       const Table *table, const Scale *scale, CrdRect *spots)
{
    /* A folded cell is no more than this ground. Nor is the one in which a row of one street meets
     * a column of another, since it has no mark. */
    for (int row = chart->compared ? 0 : table->n_open; row < (int)chart->row_titles->len; row++) {
        for (int column = 0; column < (int)chart->column_titles->len; column++)
            crd_canvas_fill(canvas, cell_at(table, row, column), row < table->n_open ? 2 : 0,
                            canvas->theme.panel);
    }
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        if (mark->panel != panel)
            continue;
        spots[i] = cell_at(table, mark->row, mark->column);
        if (mark->row >= table->n_open)
            continue;
        if (chart->compared)
            crd_draw_compared_table_cell(canvas, mark, spots[i], &scale->compared);
        else
            draw_cell(canvas, mark, spots[i], scale);
        if (mark->selected)
            crd_draw_selection(canvas, spots[i]);
    }
}

typedef struct {
    int index;
    int n_open; /* of its rows */
    CrdRect room;
} Strip;

static void draw_strip(const CrdCanvas *canvas, const CrdChart *chart, const Plan *plan,
                       Strip strip, CrdRect *spots)
{
    const double row_height = (strip.room.height - TITLE_HEIGHT - HEADER_HEIGHT) / strip.n_open;
    const Scale scale =
        scale_for(canvas, chart, (CrdRect){0, 0, plan->column - 1, row_height - 1 + 1e-9});
    const int first = strip.index * plan->across;
    for (int panel = first; panel < MIN(first + plan->across, (int)chart->panel_titles->len);
         panel++) {
        const CrdRect box = crd_rect_cell(strip.room, 1, plan->across, 0, panel - first, PANEL_GAP);
        const Table table = table_in(chart, panel, plan, strip.n_open, box);
        draw_headings(canvas, chart, panel, &table, box);
        draw_panel(canvas, chart, panel, &table, &scale, spots);
    }
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const Plan plan = plan_for(canvas, chart, area.width);
    const int across = plan.across;
    const int n_rows = (int)chart->row_titles->len;
    const int lone = lone_strip(canvas, chart, across);
    if (lone >= 0 && area.height < folded_height(chart, &plan)) {
        draw_strip(canvas, chart, &plan, (Strip){lone, n_rows, area}, spots);
        return;
    }
    const int n_strips = panels_down(chart, across);
    const double easy_row = plan.least_row * (chart->compared ? easy_compared_row : 1);
    const bool folds = area.height < height_with_rows_of(chart, across, easy_row);
    const int n_folded = folds ? rows_to_fold(chart, across) : 0;
    const double row_height =
        fmin(crd_canvas_limit(canvas, TALLEST_ROW),
             (area.height - height_with_rows_of(chart, across, 0) - n_folded * FOLDED_ROW) /
                 (n_strips * n_rows - n_folded));

    for (int strip = 0; strip < n_strips; strip++) {
        const int n_open = folds ? rows_in_use(chart, across, strip) : n_rows;
        const CrdRect room =
            crd_rect_cut_top(&area, TITLE_HEIGHT + HEADER_HEIGHT + n_open * row_height);
        crd_rect_cut_top(&area, (n_rows - n_open) * FOLDED_ROW + PANEL_GAP);
        draw_strip(canvas, chart, &plan, (Strip){strip, n_open, room}, spots);
    }
}

const CrdPainter crd_panels_painter = {
    .least_height = least_height, .draw = draw, .stretch = 1.2, .zoom_width = 820};
