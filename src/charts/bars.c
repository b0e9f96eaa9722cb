/* Horizontal bars: grey for the whole, colour for the part. Every bar in the program is drawn here.
 */
#include "painter.h"

enum {
    TEXT_SIZE = 13,
    SMALL_SIZE = 11,
    WORD_GAP = 4,
    COLUMN_GAP = 8,
    PADDING = 4,
    SHORTEST_TRACK = 90
};
enum { INLINE_ROW = 20, STACKED_ROW = 24, TALLEST_ROW = 38 };

/* Rows are one line (label, bar, figures) where that leaves the bars room. Otherwise each bar runs
 * under its text. */
typedef struct {
    double label;
    double figure; /* with what stands before it */
    double after;
    double extra; /* 0 when there is no room for it */
    bool stacked;
} Columns;

static double spaced_width(const CrdCanvas *canvas, const char *text, double size)
{
    return text ? WORD_GAP + crd_canvas_text_width(canvas, text, size, false) : 0;
}

static Columns measure(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    Columns columns = {0};
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        const double label = crd_canvas_text_width(canvas, mark->label, TEXT_SIZE, true) +
                             spaced_width(canvas, mark->hint, SMALL_SIZE);
        const double figure = crd_canvas_text_width(canvas, mark->figure, TEXT_SIZE, true) +
                              spaced_width(canvas, mark->before, SMALL_SIZE);
        columns.label = MAX(columns.label, label);
        columns.figure = MAX(columns.figure, figure);
        columns.after = MAX(columns.after, spaced_width(canvas, mark->after, SMALL_SIZE));
    }
    const double track =
        width - 2 * PADDING - columns.label - columns.figure - columns.after - 2 * COLUMN_GAP;
    /* Neighbours are the same width and all have two figures or none, so they stack together. */
    columns.stacked = track < SHORTEST_TRACK || (columns.after > 0 && width < 3.6 * SHORTEST_TRACK);

    for (int i = 0; i < crd_chart_n_marks(chart) && track > 3 * SHORTEST_TRACK; i++)
        columns.extra =
            MAX(columns.extra,
                COLUMN_GAP + spaced_width(canvas, crd_chart_mark(chart, i)->extra, SMALL_SIZE));
    return columns;
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    return crd_chart_n_marks(chart) *
           (measure(canvas, chart, width).stacked ? STACKED_ROW : INLINE_ROW);
}

static void draw_bar(const CrdCanvas *canvas, const CrdMark *mark, CrdRect track, double longest)
{
    /* Anything above zero stays visible. */
    const double base = mark->base > 0 ? MAX(2, track.width * mark->base / longest) : 0;
    const double value = mark->value > 0 ? MAX(2, track.width * mark->value / longest) : 0;
    crd_canvas_fill(canvas, (CrdRect){track.x, track.y, base, track.height}, 2.5,
                    canvas->theme.base);
    crd_canvas_fill(canvas, (CrdRect){track.x, track.y, value, track.height}, 2.5,
                    canvas->theme.tones[mark->tone]);
    if (value > base && base > 0)
        crd_canvas_fill(canvas, (CrdRect){track.x + base - 1, track.y, 1.5, track.height}, 0,
                        canvas->theme.background);
}

/* Returns what is left of the line between the label and the figures. */
static CrdRect draw_text(const CrdCanvas *canvas, const CrdMark *mark, CrdRect line,
                         const Columns *columns)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdTextStyle small = {SMALL_SIZE, false, theme->dim_text, CRD_ALIGN_END};
    const bool counts = mark->value > 0;
    /* The small type sits on the baseline of the large. */
    const double drop = 0.35 * (TEXT_SIZE - SMALL_SIZE);

    CrdRect figures = crd_rect_cut_right(&line, columns->figure + columns->after + columns->extra);
    figures.y += drop;
    crd_canvas_text(canvas, mark->extra, crd_rect_cut_right(&figures, columns->extra), small);
    const double after =
        columns->stacked ? spaced_width(canvas, mark->after, SMALL_SIZE) : columns->after;
    CrdRect tail = crd_rect_cut_right(&figures, after);
    crd_rect_cut_left(&tail, WORD_GAP);
    crd_canvas_text(canvas, mark->after, tail,
                    (CrdTextStyle){SMALL_SIZE, false, theme->dim_text, CRD_ALIGN_START});
    const CrdTextStyle figure = {TEXT_SIZE, counts && (mark->after || mark->before),
                                 counts ? theme->text : theme->dim_text, CRD_ALIGN_END};
    figures.width -=
        WORD_GAP + crd_canvas_text(canvas, mark->figure,
                                   (CrdRect){figures.x, line.y, figures.width, line.height},
                                   figure);
    figures.width -= crd_canvas_text(canvas, mark->before, figures, small);

    CrdRect label = columns->stacked
                        ? (CrdRect){line.x, line.y, line.width + figures.width, line.height}
                        : crd_rect_cut_left(&line, columns->label);
    const double hint = spaced_width(canvas, mark->hint, SMALL_SIZE);
    const CrdTextStyle name = {TEXT_SIZE, mark->chosen, theme->text, CRD_ALIGN_START};
    crd_rect_cut_left(
        &label,
        WORD_GAP + crd_canvas_text(canvas, mark->label,
                                   (CrdRect){label.x, label.y, label.width - hint, label.height},
                                   name));
    label.y += drop;
    crd_canvas_text(canvas, mark->hint, label,
                    (CrdTextStyle){SMALL_SIZE, false, theme->dim_text, CRD_ALIGN_START});
    return crd_rect_inset(line, COLUMN_GAP, 0);
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const int n_marks = crd_chart_n_marks(chart);
    const Columns columns = measure(canvas, chart, area.width);
    const double pitch = MIN(TALLEST_ROW, area.height / MAX(n_marks, chart->n_rows));
    double longest = 0;
    for (int i = 0; i < n_marks; i++)
        longest =
            MAX(longest, MAX(crd_chart_mark(chart, i)->base, crd_chart_mark(chart, i)->value));

    for (int i = 0; i < n_marks; i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        spots[i] = crd_rect_cut_top(&area, pitch);
        if (mark->selected)
            crd_draw_selection(canvas, spots[i]);

        CrdRect line = crd_rect_inset(spots[i], PADDING, 0);
        CrdRect track;
        if (columns.stacked) {
            const double thickness = (int)(5 + 0.45 * (pitch - STACKED_ROW));
            line = crd_rect_inset(line, 0, (pitch - thickness - 15) / 2);
            track = crd_rect_cut_bottom(&line, thickness);
            draw_text(canvas, mark, line, &columns);
        } else {
            track = crd_rect_inset(draw_text(canvas, mark, line, &columns), 0,
                                   (pitch - (int)(0.68 * pitch)) / 2);
        }
        draw_bar(canvas, mark, track, longest);
    }
}

const CrdPainter crd_bars_painter = {
    .least_height = least_height, .draw = draw, .stretch = 1, .zoom_width = 620};
