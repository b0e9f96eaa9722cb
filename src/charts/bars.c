/* Horizontal bars: grey for the whole, colour for the part. */
#include "charts/bar-parts.h"
#include "charts/painter.h"

#include <math.h>

enum { BEFORE_GAP = 2, COLUMN_GAP = 8, PADDING = 4, SHORTEST_TRACK = 80 };
enum { NARROWEST_INLINE = 324, NARROWEST_FOLDED = 236 };
enum { INLINE_ROW = 20, STACKED_ROW = 24 };

/* As the width shrinks, what follows a figure folds under it, and then the bar goes under the text.
 */
typedef enum { ROW_INLINE, ROW_FOLDED, ROW_STACKED } RowStyle;

typedef struct {
    RowStyle style;
    double label;
    double figure; /* with what stands before it */
    double large;  /* the figure alone */
    double after;
    double extra; /* 0 when there is no room for it */
    bool crowded; /* so what follows a figure goes down beside the bar */
} Columns;

/* Whether a stacked row holds all its text on one line. */
static bool fits_stacked(const CrdCanvas *canvas, const CrdMark *mark, double width)
{
    return crd_canvas_text_width(canvas, mark->label, CRD_BAR_TEXT_SIZE, mark->chosen) +
               crd_spaced_width(canvas, mark->hint, CRD_BAR_SMALL_SIZE) + CRD_BAR_WORD_GAP +
               BEFORE_GAP + crd_spaced_width(canvas, mark->before, CRD_BAR_SMALL_SIZE) +
               crd_canvas_text_width(canvas, mark->figure, CRD_BAR_TEXT_SIZE, true) +
               crd_spaced_width(canvas, mark->after, CRD_BAR_SMALL_SIZE) <=
           width - 2 * PADDING;
}

static Columns measure(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    Columns columns = {0};
    double before = 0;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        const double label = crd_canvas_text_width(canvas, mark->label, CRD_BAR_TEXT_SIZE, true) +
                             crd_spaced_width(canvas, mark->hint, CRD_BAR_SMALL_SIZE);

        columns.label = MAX(columns.label, label);
        columns.large = MAX(columns.large,
                            crd_canvas_text_width(canvas, mark->figure, CRD_BAR_TEXT_SIZE, true));
        before = MAX(before, crd_spaced_width(canvas, mark->before, CRD_BAR_SMALL_SIZE) +
                                 (mark->before ? BEFORE_GAP : 0));
        columns.after =
            MAX(columns.after, crd_spaced_width(canvas, mark->after, CRD_BAR_SMALL_SIZE));
    }
    columns.figure = before + columns.large;
    const double track =
        width - 2 * PADDING - columns.label - columns.figure - columns.after - 2 * COLUMN_GAP;
    /* Neighbours are the same width and all have two figures or none, so they change together. */
    if (track < SHORTEST_TRACK || (columns.after > 0 && width < NARROWEST_INLINE)) {
        const bool folds = width >= NARROWEST_FOLDED &&
                           track + MIN(columns.figure, columns.after) >= SHORTEST_TRACK;
        columns.style = folds && columns.after > 0 ? ROW_FOLDED : ROW_STACKED;
    }
    for (int i = 0; i < crd_chart_n_marks(chart) && columns.style == ROW_STACKED && before > 0; i++)
        columns.crowded |= !fits_stacked(canvas, crd_chart_mark(chart, i), width);

    for (int i = 0; i < crd_chart_n_marks(chart) && track > NARROWEST_INLINE; i++)
        columns.extra = MAX(columns.extra,
                            COLUMN_GAP + crd_spaced_width(canvas, crd_chart_mark(chart, i)->extra,
                                                          CRD_BAR_SMALL_SIZE));
    return columns;
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const CrdBarLists lists = crd_bar_lists(chart, width);
    const int row =
        measure(canvas, chart, lists.width).style == ROW_INLINE ? INLINE_ROW : STACKED_ROW;
    return MAX(lists.down * row, chart->n_rows * INLINE_ROW);
}

static void draw_track(const CrdCanvas *canvas, const CrdMark *mark, CrdRect track, double longest)
{
    if (mark->concealed) {
        crd_draw_empty_track(canvas, track);
        return;
    }
    const double base = crd_draw_bar(canvas, track, mark->base / longest, 2.5, canvas->theme.base);
    const CrdColor color = crd_color_mix(canvas->theme.background, canvas->theme.tones[mark->tone],
                                         mark->minor ? 0.55 : 1);
    const double value = crd_draw_bar(canvas, track, mark->value / longest, 2.5, color);
    if (value > base && base > 0)
        crd_canvas_fill(canvas, (CrdRect){track.x + base - 1, track.y, 1.5, track.height}, 0,
                        canvas->theme.background);
    if (mark->has_marker)
        crd_canvas_fill(canvas,
                        (CrdRect){track.x + track.width * mark->marker / longest - 1, track.y - 2,
                                  2, track.height + 4},
                        0, canvas->theme.tones[CRD_TONE_SAMPLE]);
}

/* Cuts the figures off the end of the line. */
static void draw_figures(const CrdCanvas *canvas, const CrdMark *mark, CrdRect *line,
                         const Columns *columns)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdTextStyle small = {CRD_BAR_SMALL_SIZE, false, theme->dim_text, CRD_ALIGN_END};
    const bool counts = mark->value > 0;
    CrdTextStyle large = {CRD_BAR_TEXT_SIZE, counts && (mark->after || mark->before),
                          counts ? theme->text : theme->dim_text, CRD_ALIGN_END};
    crd_canvas_text(canvas, mark->extra,
                    crd_small_type_box(crd_rect_cut_right(line, columns->extra)), small);

    CrdRect figure;
    if (columns->style == ROW_FOLDED) {
        figure = crd_rect_cut_right(line, MAX(columns->figure, columns->after));
        crd_canvas_text(
            canvas, mark->after, (CrdRect){figure.x, figure.y + 6, figure.width, figure.height},
            (CrdTextStyle){CRD_BAR_SMALL_SIZE - 0.5, false, theme->dim_text, CRD_ALIGN_END});
        figure.y -= mark->after ? 5 : 0;
        large.size--;
    } else if (columns->crowded) {
        figure = crd_rect_cut_right(line, columns->figure);
    } else {
        CrdRect after = crd_rect_cut_right(
            line, columns->style == ROW_INLINE
                      ? columns->after
                      : crd_spaced_width(canvas, mark->after, CRD_BAR_SMALL_SIZE));
        crd_rect_cut_left(&after, CRD_BAR_WORD_GAP);
        crd_canvas_text(
            canvas, mark->after, crd_small_type_box(after),
            (CrdTextStyle){CRD_BAR_SMALL_SIZE, false, theme->dim_text, CRD_ALIGN_START});
        figure = crd_rect_cut_right(line, columns->figure);
    }
    const double taken = crd_canvas_text(canvas, mark->figure, figure, large);
    figure.width -=
        CRD_BAR_WORD_GAP + BEFORE_GAP + (columns->style == ROW_INLINE ? columns->large : taken);
    figure.width -= crd_canvas_text(canvas, mark->before, crd_small_type_box(figure), small);
    if (columns->style == ROW_STACKED)
        line->width += figure.width;
}

/* Cuts its room off the end of the track. */
static void draw_beside_track(const CrdCanvas *canvas, const char *text, CrdRect *track,
                              double width)
{
    crd_canvas_text(
        canvas, text, crd_rect_cut_right(track, width),
        (CrdTextStyle){CRD_BAR_SMALL_SIZE - 0.5, false, canvas->theme.dim_text, CRD_ALIGN_END});
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const int n_marks = crd_chart_n_marks(chart);
    crd_place_bar_rows(canvas, chart, area, spots);
    const Columns columns = measure(canvas, chart, spots->width);
    const double pitch = spots->height;
    double longest = 0;
    for (int i = 0; i < n_marks; i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        longest = fmax(fmax(longest, mark->marker), fmax(mark->base, mark->value));
    }

    for (int i = 0; i < n_marks; i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);

        CrdRect line = crd_rect_inset(spots[i], PADDING, 0);
        CrdRect track;
        if (columns.style == ROW_STACKED) {
            const double thickness = (int)(6 + 0.45 * (pitch - STACKED_ROW));
            line = crd_rect_inset(line, 0, (pitch - thickness - 16) / 2);
            track = crd_rect_cut_bottom(&line, thickness);
            if (columns.crowded)
                draw_beside_track(canvas, mark->after, &track, columns.after);
            draw_figures(canvas, mark, &line, &columns);
            crd_draw_bar_label(canvas, mark, line);
        } else {
            draw_figures(canvas, mark, &line, &columns);
            crd_draw_bar_label(canvas, mark, crd_rect_cut_left(&line, columns.label));
            track = crd_rect_inset(line, COLUMN_GAP, (pitch - (int)(0.66 * pitch)) / 2);
        }
        draw_track(canvas, mark, track, longest);
    }
}

const CrdPainter crd_bars_painter = {
    .least_height = least_height, .draw = draw, .stretch = 1, .zoom_width = 620};
