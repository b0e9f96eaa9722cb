/* Bars of two seats. Each row is two marks, one over the other, with one label. */

#include "charts/bar-axis.h"
#include "charts/bar-parts.h"
#include "charts/painter.h"

#include <math.h>

enum { FIGURE_SIZE = 12, ROW_GAP = 3, TALLEST_ROW = 42, SHORTEST_TRACK = 44 };

typedef struct {
    double label; /* 0 if it stands over the bars */
    double figure;
    double number;
    double line;       /* the least height of one seat's */
    double label_line; /* 0 if it stands beside the bars */
} Columns;

static Columns measure(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    Columns columns = {.line = ceil(1.08 * crd_canvas_legible(canvas, FIGURE_SIZE))};
    CRD_FOR_EACH_MARK (mark, chart) {
        columns.label =
            fmax(columns.label, crd_canvas_text_width(canvas, mark->label, CRD_BAR_TEXT, true));
        columns.figure = fmax(columns.figure,
                              crd_canvas_text_width(canvas, mark->figure.text, FIGURE_SIZE, true));
        if (mark->before.text)
            columns.number =
                fmax(columns.number,
                     CRD_BAR_COLUMN_GAP + crd_canvas_text_width(canvas, mark->before.text,
                                                                CRD_BAR_SMALL_TEXT, false));
    }
    if (canvas->medium != CRD_MEDIUM_SCREEN)
        columns.line += 2;
    const double track = width - 2 * (CRD_BAR_PADDING + CRD_BAR_COLUMN_GAP) - columns.label -
                         columns.figure - columns.number;
    if (track < SHORTEST_TRACK) {
        columns.label = 0;
        columns.label_line = ceil(1.2 * crd_canvas_legible(canvas, CRD_BAR_TEXT));
    }
    return columns;
}

static int n_rows(const CrdChart *chart)
{
    return crd_chart_n_marks(chart) / 2;
}

static double least_row(const Columns *columns)
{
    return columns->label_line + 2 * columns->line + ROW_GAP;
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const Columns columns = measure(canvas, chart, width);
    return crd_bar_axis_height(canvas, chart) + n_rows(chart) * least_row(&columns);
}

/* The part of a row's width that the bars have. */
static CrdRect tracks_in(CrdRect row, const Columns *columns)
{
    row = crd_rect_inset(row, CRD_BAR_PADDING, 0);
    crd_rect_cut_left(&row, columns->label > 0 ? columns->label + CRD_BAR_COLUMN_GAP : 0);
    crd_rect_cut_right(&row, columns->number + columns->figure + CRD_BAR_COLUMN_GAP);
    return row;
}

static void draw_line(const CrdCanvas *canvas, const CrdMark *mark, CrdRect line,
                      const Columns *columns, double longest)
{
    const CrdTheme *theme = &canvas->theme;
    const bool counts = mark->bar.value > 0;
    crd_draw_track(canvas, mark, crd_rect_inset(tracks_in(line, columns), 0, 1), longest, false);
    crd_rect_cut_right(&line, CRD_BAR_PADDING);
    crd_canvas_text(canvas, mark->before.text, crd_rect_cut_right(&line, columns->number),
                    (CrdTextStyle){CRD_BAR_SMALL_TEXT, false, theme->dim_text, CRD_ALIGN_END});
    crd_canvas_text(canvas, mark->figure.text, crd_rect_cut_right(&line, columns->figure),
                    (CrdTextStyle){FIGURE_SIZE, counts,
                                   counts ? crd_tone_ink(theme, mark->tone) : theme->dim_text,
                                   CRD_ALIGN_END});
}

/* `pair` is the row's two marks, and `spots` theirs. */
static void draw_row(const CrdCanvas *canvas, const CrdMark *pair, CrdRect row,
                     const Columns *columns, double longest, CrdRect *spots)
{
    const CrdTheme *theme = &canvas->theme;
    const double room = row.height - columns->label_line;
    const double line = floor(fmin(fmax(columns->line, 0.38 * room), crd_thickest_bar(row.width)));
    CrdRect body = crd_rect_inset(row, 0, floor((room - 2 * line) / 2));
    const CrdRect over = crd_rect_cut_top(&body, columns->label_line);
    spots[1] = row;
    spots[0] = crd_rect_cut_top(&spots[1], body.y + line - row.y);
    if (pair->chosen) {
        crd_canvas_fill(canvas, crd_rect_inset(row, 0, 0.5), 4, theme->panel);
        crd_canvas_outline(canvas, crd_rect_inset(row, 0, 0.5), 4, 1, theme->base);
    }
    CrdRect label = crd_rect_inset(columns->label > 0 ? body : over, CRD_BAR_PADDING, 0);
    label.width = columns->label > 0 ? columns->label : label.width;
    crd_canvas_text(canvas, pair->label, label,
                    (CrdTextStyle){CRD_BAR_TEXT, pair->chosen, theme->text, CRD_ALIGN_START});
    for (int seat = 0; seat < 2; seat++) {
        draw_line(canvas, &pair[seat], crd_rect_cut_top(&body, line), columns, longest);
        if (pair[seat].selected)
            crd_draw_selection(canvas, spots[seat]);
    }
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const CrdRect axis = crd_rect_cut_bottom(&area, crd_bar_axis_height(canvas, chart));
    const Columns columns = measure(canvas, chart, area.width);
    const double longest = crd_longest_bar(chart);
    const double pitch = fmin(crd_canvas_limit(canvas, TALLEST_ROW + columns.label_line),
                              area.height / n_rows(chart));
    if (axis.height > 0)
        crd_draw_bar_axis(canvas, (CrdBarAxis){chart->bar_unit, longest, columns.label > 0},
                          tracks_in(area, &columns));
    for (int first = 0; first + 1 < crd_chart_n_marks(chart); first += 2)
        draw_row(canvas, crd_chart_mark(chart, first), crd_rect_cut_top(&area, pitch), &columns,
                 longest, &spots[first]);
}

const CrdPainter crd_seat_bars_painter = {.least_height = least_height,
                                          .draw = draw,
                                          .stretch = 1,
                                          .ends_with_marks = true,
                                          .zoom_width = 620};
