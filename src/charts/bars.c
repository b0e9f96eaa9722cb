/* Horizontal bars: grey for the whole or the pinned share, and colour for the part. */

#include "charts/painter.h"

#include <math.h>

enum { BEFORE_GAP = 2, COLUMN_GAP = 8, PADDING = 4, SHORTEST_TRACK = 80 };
enum { NARROWEST_INLINE = 324, NARROWEST_FOLDED = 236 };
enum { INLINE_ROW = 20, STACKED_ROW = 24 };

/* In a label, and in the small type beside it. */
enum { TEXT_SIZE = 13, SMALL_SIZE = 11, WORD_GAP = 4 };

/* A long chart runs in several lists side by side. */
typedef struct {
    int down;
    double width;
} Lists;

enum { MOST_IN_ONE_LIST = 16, NARROWEST_LIST = 210, LIST_GAP = 12, TALLEST_ROW = 38 };

static Lists lists_for(const CrdChart *chart, double width)
{
    const int n_marks = crd_chart_n_marks(chart);
    const int wanted = chart->one_list ? 1 : (n_marks + MOST_IN_ONE_LIST - 1) / MOST_IN_ONE_LIST;
    const int across = MAX(1, MIN(wanted, (int)(width / NARROWEST_LIST)));
    return (Lists){(n_marks + across - 1) / across, (width + LIST_GAP) / across - LIST_GAP};
}

static void place_rows(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *rows)
{
    const Lists lists = lists_for(chart, area.width);
    /* A few bars on an upright sheet would otherwise huddle at its top. */
    const double tallest =
        area.height > area.width ? MAX(TALLEST_ROW, lists.width / 6) : TALLEST_ROW;
    const double pitch = MIN(tallest, area.height / MAX(lists.down, chart->n_rows));
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const int list = i / lists.down;
        rows[i] = (CrdRect){area.x + list * (lists.width + LIST_GAP),
                            area.y + i % lists.down * pitch, lists.width, pitch};
        if (crd_chart_mark(chart, i)->selected)
            crd_draw_selection(canvas, rows[i]);
    }
}

/* With the gap before it; 0 for no text. */
static double spaced_width(const CrdCanvas *canvas, const char *text, double size)
{
    return text ? WORD_GAP + crd_canvas_text_width(canvas, text, size, false) : 0;
}

/* The box in which small type sits on the baseline of the large. */
static CrdRect small_type_box(CrdRect box)
{
    box.y += 0.35 * (TEXT_SIZE - SMALL_SIZE);
    return box;
}

static void draw_label(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box)
{
    const CrdRect name = {box.x, box.y, box.width - spaced_width(canvas, mark->hint, SMALL_SIZE),
                          box.height};
    crd_rect_cut_left(
        &box, WORD_GAP + crd_canvas_text(canvas, mark->label, name,
                                         (CrdTextStyle){TEXT_SIZE, mark->chosen, canvas->theme.text,
                                                        CRD_ALIGN_START}));
    crd_canvas_text(canvas, mark->hint, small_type_box(box),
                    (CrdTextStyle){SMALL_SIZE, false, canvas->theme.dim_text, CRD_ALIGN_START});
}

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
    return crd_canvas_text_width(canvas, mark->label, TEXT_SIZE, mark->chosen) +
               spaced_width(canvas, mark->hint, SMALL_SIZE) + WORD_GAP + BEFORE_GAP +
               spaced_width(canvas, mark->before.text, SMALL_SIZE) +
               crd_canvas_text_width(canvas, mark->figure.text, TEXT_SIZE, true) +
               spaced_width(canvas, mark->after.text, SMALL_SIZE) <=
           width - 2 * PADDING;
}

static Columns measure(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    Columns columns = {0};
    double before = 0;
    CRD_FOR_EACH_MARK (mark, chart) {
        const double label = crd_canvas_text_width(canvas, mark->label, TEXT_SIZE, true) +
                             spaced_width(canvas, mark->hint, SMALL_SIZE);

        columns.label = MAX(columns.label, label);
        columns.large =
            MAX(columns.large, crd_canvas_text_width(canvas, mark->figure.text, TEXT_SIZE, true));
        before = MAX(before, spaced_width(canvas, mark->before.text, SMALL_SIZE) +
                                 (mark->before.text ? BEFORE_GAP : 0));
        columns.after = MAX(columns.after, spaced_width(canvas, mark->after.text, SMALL_SIZE));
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
        columns.extra = MAX(
            columns.extra,
            COLUMN_GAP + spaced_width(canvas, crd_chart_mark(chart, i)->extra.text, SMALL_SIZE));
    return columns;
}

static double margin_of(CrdShare share)
{
    return crd_share_quotient(share).margin;
}

static double longest_of(const CrdChart *chart)
{
    double longest = 0;
    CRD_FOR_EACH_MARK (mark, chart) {
        const double value = mark->bar.value + margin_of(mark->share);
        const double base = mark->bar.base + margin_of(mark->pinned.share);
        longest = fmax(fmax(longest, mark->bar.marker), fmax(base, value));
    }
    return longest;
}

/* Over the 95% interval. The caps stay apart however narrow it is, so that it still shows. */
static void draw_whisker(const CrdCanvas *canvas, CrdRect track, double value, double margin,
                         double longest)
{
    enum { LEAST_REACH = 2, TALLEST_CAP = 9 };
    if (margin <= 0)
        return;
    const double middle = track.x + track.width * value / longest;
    const double reach = fmax(LEAST_REACH, track.width * margin / longest);
    const double start = round(fmax(track.x, middle - reach));
    const double end = round(middle + reach);
    const double cap = fmin(track.height, TALLEST_CAP);
    const double y = track.y + track.height / 2;
    const CrdColor ink = canvas->theme.text;
    crd_canvas_fill(canvas, (CrdRect){start, y - 0.5, end - start, 1}, 0, ink);
    crd_canvas_fill(canvas, (CrdRect){start, y - cap / 2, 1, cap}, 0, ink);
    crd_canvas_fill(canvas, (CrdRect){end, y - cap / 2, 1, cap}, 0, ink);
}

static void draw_track(const CrdCanvas *canvas, const CrdMark *mark, CrdRect track, double longest,
                       bool paired)
{
    const double margin = margin_of(mark->share);
    if (mark->concealed) {
        crd_canvas_outline(canvas, track, 2.5, 1, canvas->theme.base);
        return;
    }
    if (paired) {
        const CrdRect upper = {track.x, round(track.y), track.width, floor((track.height - 1) / 2)};
        const CrdRect lower = {upper.x, upper.y + upper.height + 1, upper.width, upper.height};
        crd_draw_bar(canvas, upper, mark->bar.base / longest, 2, canvas->theme.base);
        crd_draw_bar(canvas, lower, mark->bar.value / longest, 2, canvas->theme.tones[mark->tone]);
        draw_whisker(canvas, upper, mark->bar.base, margin_of(mark->pinned.share), longest);
        draw_whisker(canvas, lower, mark->bar.value, margin, longest);
        return;
    }
    const double base =
        crd_draw_bar(canvas, track, mark->bar.base / longest, 2.5, canvas->theme.base);
    const CrdColor color = crd_color_mix(canvas->theme.background, canvas->theme.tones[mark->tone],
                                         mark->bar.minor ? 0.55 : 1);
    const double value = crd_draw_bar(canvas, track, mark->bar.value / longest, 2.5, color);
    if (value > base && base > 0)
        crd_canvas_fill(canvas, (CrdRect){track.x + base - 1, track.y, 1.5, track.height}, 0,
                        canvas->theme.background);
    draw_whisker(canvas, track, mark->bar.value, margin, longest);
    if (mark->bar.has_marker)
        crd_canvas_fill(canvas,
                        (CrdRect){track.x + track.width * mark->bar.marker / longest - 1,
                                  track.y - 2, 2, track.height + 4},
                        0, canvas->theme.tones[CRD_TONE_SAMPLE]);
}

/* Cuts the figures off the end of the line. */
static void draw_figures(const CrdCanvas *canvas, const CrdMark *mark, CrdRect *line,
                         const Columns *columns)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdTextStyle small = {SMALL_SIZE, false, theme->dim_text, CRD_ALIGN_END};
    const bool counts = mark->bar.value > 0;
    CrdTextStyle large = {TEXT_SIZE, counts && (mark->after.text || mark->before.text),
                          counts ? theme->text : theme->dim_text, CRD_ALIGN_END};
    crd_canvas_text(canvas, mark->extra.text,
                    small_type_box(crd_rect_cut_right(line, columns->extra)), small);

    CrdRect figure;
    if (columns->style == ROW_FOLDED) {
        figure = crd_rect_cut_right(line, MAX(columns->figure, columns->after));
        crd_canvas_text(canvas, mark->after.text,
                        (CrdRect){figure.x, figure.y + 6, figure.width, figure.height},
                        (CrdTextStyle){SMALL_SIZE - 0.5, false, theme->dim_text, CRD_ALIGN_END});
        figure.y -= mark->after.text ? 5 : 0;
        large.size--;
    } else if (columns->crowded) {
        figure = crd_rect_cut_right(line, columns->figure);
    } else {
        CrdRect after =
            crd_rect_cut_right(line, columns->style == ROW_INLINE
                                         ? columns->after
                                         : spaced_width(canvas, mark->after.text, SMALL_SIZE));
        crd_rect_cut_left(&after, WORD_GAP);
        crd_canvas_text(canvas, mark->after.text, small_type_box(after),
                        (CrdTextStyle){SMALL_SIZE, false, theme->dim_text, CRD_ALIGN_START});
        figure = crd_rect_cut_right(line, columns->figure);
    }
    const double taken = crd_canvas_text(canvas, mark->figure.text, figure, large);
    figure.width -= WORD_GAP + BEFORE_GAP + (columns->style == ROW_INLINE ? columns->large : taken);
    figure.width -= crd_canvas_text(canvas, mark->before.text, small_type_box(figure), small);
    if (columns->style == ROW_STACKED)
        line->width += figure.width;
}

static void draw_row(const CrdCanvas *canvas, const CrdMark *mark, CrdRect line,
                     const Columns *columns, double longest)
{
    const double pitch = line.height;
    CrdRect track;
    if (columns->style == ROW_STACKED) {
        const double thickness = (int)(6 + 0.45 * (pitch - STACKED_ROW));
        line = crd_rect_inset(line, 0, (pitch - thickness - 16) / 2);
        track = crd_rect_cut_bottom(&line, thickness);
        if (columns->crowded)
            crd_canvas_text(
                canvas, mark->after.text, crd_rect_cut_right(&track, columns->after),
                (CrdTextStyle){SMALL_SIZE - 0.5, false, canvas->theme.dim_text, CRD_ALIGN_END});
        draw_figures(canvas, mark, &line, columns);
        draw_label(canvas, mark, line);
    } else {
        draw_figures(canvas, mark, &line, columns);
        draw_label(canvas, mark, crd_rect_cut_left(&line, columns->label));
        track = crd_rect_inset(line, COLUMN_GAP, (pitch - (int)(0.66 * pitch)) / 2);
    }
    draw_track(canvas, mark, track, longest, false);
}

/* With a second series, each row has the pinned share in grey over the present one in colour. */
enum { DIFFERENCE_SIZE = 12, ARROW = 7, LABEL_LINE = 14, FOLDED_PAIR = 26 };
enum { SHORTEST_PAIRED_TRACK = 70, NARROWEST_INLINE_PAIR = 340 };

/* A narrow row folds: the label and the difference stand over the bars and their figures. */
typedef struct {
    bool folded;
    double label;
    double before;
    double figure;
    double difference;
} PairColumns;

static PairColumns measure_pairs(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    PairColumns columns = {0};
    CRD_FOR_EACH_MARK (mark, chart) {
        columns.label =
            fmax(columns.label,
                 crd_canvas_text_width(canvas, mark->label, TEXT_SIZE, mark->chosen) + WORD_GAP +
                     crd_canvas_text_width(canvas, mark->hint, SMALL_SIZE, false));
        columns.before = fmax(
            columns.before, crd_canvas_text_width(canvas, mark->pinned.figure, SMALL_SIZE, false));
        columns.figure = fmax(columns.figure,
                              crd_canvas_text_width(canvas, mark->figure.text, SMALL_SIZE, true));
        columns.difference =
            fmax(columns.difference,
                 crd_canvas_text_width(canvas, mark->pinned.difference, DIFFERENCE_SIZE, true));
    }
    columns.before += crd_canvas_text_width(canvas, " → ", SMALL_SIZE, false);
    columns.difference += COLUMN_GAP + ARROW + WORD_GAP;
    const double track = width - 2 * (PADDING + COLUMN_GAP) - columns.label - columns.before -
                         columns.figure - columns.difference;
    columns.folded = width < NARROWEST_INLINE_PAIR || track < SHORTEST_PAIRED_TRACK;
    return columns;
}

static void draw_both_figures(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdTextStyle dim = {SMALL_SIZE, false, theme->dim_text, CRD_ALIGN_END};
    const CrdTextStyle now = {SMALL_SIZE, true, theme->text, CRD_ALIGN_END};
    box.width -= crd_canvas_text(canvas, mark->figure.text, box, mark->pinned.figure ? now : dim);
    if (mark->pinned.figure) {
        box.width -= crd_canvas_text(canvas, " → ", box, dim);
        crd_canvas_text(canvas, mark->pinned.figure, box, dim);
    }
}

/* At the end of the box. Returns the width that it took. */
static double draw_difference(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box)
{
    const CrdTheme *theme = &canvas->theme;
    const bool moved = mark->pinned.shade != 0;
    const CrdRect arrow =
        crd_rect_inset(crd_rect_cut_right(&box, ARROW), 0, (box.height - ARROW) / 2);
    if (moved)
        crd_canvas_arrow(canvas, arrow, mark->pinned.shade > 0,
                         theme->tones[mark->pinned.shade > 0 ? CRD_TONE_MORE : CRD_TONE_LESS]);
    box.width -= WORD_GAP;
    return ARROW + WORD_GAP +
           crd_canvas_text(canvas, mark->pinned.difference, box,
                           (CrdTextStyle){DIFFERENCE_SIZE, moved,
                                          moved ? theme->text : theme->dim_text, CRD_ALIGN_END});
}

static void draw_paired_row(const CrdCanvas *canvas, const CrdMark *mark, CrdRect row,
                            const PairColumns *columns, double longest)
{
    const double figures = columns->before + columns->figure;
    if (columns->folded) {
        /* The rule says which label the bars belong to. */
        crd_canvas_fill(canvas, (CrdRect){row.x, row.y + row.height - 0.5, row.width, 1}, 0,
                        canvas->theme.panel);
        row = crd_rect_inset(row, 0, 0.25 * (row.height - FOLDED_PAIR));
        CrdRect top = crd_rect_cut_top(&row, LABEL_LINE);
        draw_both_figures(canvas, mark,
                          mark->pinned.figure ? crd_rect_cut_right(&row, figures) : top);
        top.width -= WORD_GAP + draw_difference(canvas, mark, top);
        draw_label(canvas, mark, top);
        row.width -= COLUMN_GAP;
        draw_track(canvas, mark, (CrdRect){row.x, row.y + 0.5, row.width, row.height - 2.5},
                   longest, true);
        return;
    }
    draw_difference(canvas, mark, crd_rect_cut_right(&row, columns->difference));
    draw_both_figures(canvas, mark, crd_rect_cut_right(&row, figures));
    draw_label(canvas, mark, crd_rect_cut_left(&row, columns->label));
    draw_track(canvas, mark, crd_rect_inset(row, COLUMN_GAP, 0.12 * row.height), longest, true);
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const Lists lists = lists_for(chart, width);
    if (chart->compared)
        return lists.down *
               (measure_pairs(canvas, chart, lists.width).folded ? FOLDED_PAIR : INLINE_ROW);
    const int row =
        measure(canvas, chart, lists.width).style == ROW_INLINE ? INLINE_ROW : STACKED_ROW;
    return MAX(lists.down * row, chart->n_rows * INLINE_ROW);
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    place_rows(canvas, chart, area, spots);
    const Columns columns = chart->compared ? (Columns){0} : measure(canvas, chart, spots->width);
    const PairColumns pairs =
        chart->compared ? measure_pairs(canvas, chart, spots->width) : (PairColumns){0};
    const double longest = longest_of(chart);
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdRect row = crd_rect_inset(spots[i], PADDING, 0);
        if (chart->compared)
            draw_paired_row(canvas, crd_chart_mark(chart, i), row, &pairs, longest);
        else
            draw_row(canvas, crd_chart_mark(chart, i), row, &columns, longest);
    }
}

const CrdPainter crd_bars_painter = {
    .least_height = least_height, .draw = draw, .stretch = 1, .zoom_width = 620};
