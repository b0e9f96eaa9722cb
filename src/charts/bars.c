/* Horizontal bars: grey for the whole or the pinned share, and colour for the part. */

#include "charts/bar-axis.h"
#include "charts/painter.h"

#include <math.h>

enum { BEFORE_GAP = 2, COLUMN_GAP = 8, PADDING = 4, SHORTEST_TRACK = 80 };
enum { NARROWEST_INLINE = 324, NARROWEST_FOLDED = 236 };
enum { INLINE_ROW = 20, STACKED_ROW = 24, ROOMY_FOLDED_ROW = 29 };

/* In a label, and in the small type beside it. */
enum { TEXT_SIZE = 13, SMALL_SIZE = 11 };

/* The window is short of width, and tells figures apart by pointing as well. */
static double word_gap(const CrdCanvas *canvas)
{
    return canvas->medium == CRD_MEDIUM_SCREEN ? 4 : 8;
}

/* However tall its row is. */
static double thickest_bar(double track_width)
{
    return fmax(25, floor(track_width / 9));
}

/* A long chart runs in several lists side by side. */
typedef struct {
    int down;
    double width;
} Lists;

enum { MOST_IN_ONE_LIST = 16, NARROWEST_LIST = 210, LIST_GAP = 12, TALLEST_ROW = 38 };

enum { MOST_IN_ONE_LIST_ON_STAGE = 10 };

static Lists lists_for(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const int n_marks = crd_chart_n_marks(chart);
    const int most =
        canvas->medium == CRD_MEDIUM_STAGE ? MOST_IN_ONE_LIST_ON_STAGE : MOST_IN_ONE_LIST;
    const int wanted = chart->one_list ? 1 : (n_marks + most - 1) / most;
    const int across = MAX(1, MIN(wanted, (int)(width / NARROWEST_LIST)));
    return (Lists){(n_marks + across - 1) / across, (width + LIST_GAP) / across - LIST_GAP};
}

/* In the window, so that rows stay where they are when the scenario changes. */
static int rows_kept(const CrdCanvas *canvas, const CrdChart *chart)
{
    return canvas->medium == CRD_MEDIUM_SCREEN ? chart->n_rows : 0;
}

static void place_rows(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *rows)
{
    const Lists lists = lists_for(canvas, chart, area.width);
    const double pitch = MIN(crd_canvas_limit(canvas, TALLEST_ROW),
                             area.height / MAX(lists.down, rows_kept(canvas, chart)));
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
    return text ? word_gap(canvas) + crd_canvas_text_width(canvas, text, size, false) : 0;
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
    crd_rect_cut_left(&box,
                      word_gap(canvas) +
                          crd_canvas_text(canvas, mark->label, name,
                                          (CrdTextStyle){TEXT_SIZE, mark->chosen,
                                                         canvas->theme.text, CRD_ALIGN_START}));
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
               spaced_width(canvas, mark->hint, SMALL_SIZE) + word_gap(canvas) + BEFORE_GAP +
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
        const double spread = canvas->medium == CRD_MEDIUM_SCREEN ? 0 : 1.25;
        figure = crd_rect_cut_right(line, MAX(columns->figure, columns->after));
        crd_canvas_text(canvas, mark->after.text,
                        (CrdRect){figure.x, figure.y + 6 + spread, figure.width, figure.height},
                        (CrdTextStyle){SMALL_SIZE - 0.5, false, theme->dim_text, CRD_ALIGN_END});
        figure.y -= mark->after.text ? 5 + spread : 0;
        large.size--;
    } else if (columns->crowded) {
        figure = crd_rect_cut_right(line, columns->figure);
    } else {
        CrdRect after =
            crd_rect_cut_right(line, columns->style == ROW_INLINE
                                         ? columns->after
                                         : spaced_width(canvas, mark->after.text, SMALL_SIZE));
        crd_rect_cut_left(&after, word_gap(canvas));
        crd_canvas_text(canvas, mark->after.text, small_type_box(after),
                        (CrdTextStyle){SMALL_SIZE, false, theme->dim_text, CRD_ALIGN_START});
        figure = crd_rect_cut_right(line, columns->figure);
    }
    const double taken = crd_canvas_text(canvas, mark->figure.text, figure, large);
    figure.width -=
        word_gap(canvas) + BEFORE_GAP + (columns->style == ROW_INLINE ? columns->large : taken);
    figure.width -= crd_canvas_text(canvas, mark->before.text, small_type_box(figure), small);
    if (columns->style == ROW_STACKED)
        line->width += figure.width;
}

/* Both kinds of row return their track. */
static CrdRect draw_row(const CrdCanvas *canvas, const CrdMark *mark, CrdRect line,
                        const Columns *columns, double longest)
{
    const double pitch = line.height;
    CrdRect track;
    if (columns->style == ROW_STACKED) {
        const double thickness =
            (int)fmin(6 + 0.45 * (pitch - STACKED_ROW), thickest_bar(line.width) - 8);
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
        const double thickness = (int)fmin(0.66 * pitch, thickest_bar(line.width));
        track = crd_rect_inset(line, COLUMN_GAP, (pitch - thickness) / 2);
    }
    draw_track(canvas, mark, track, longest, false);
    return track;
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
        columns.label = fmax(columns.label,
                             crd_canvas_text_width(canvas, mark->label, TEXT_SIZE, mark->chosen) +
                                 word_gap(canvas) +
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
    columns.difference += COLUMN_GAP + ARROW + word_gap(canvas);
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
    box.width -= word_gap(canvas);
    return ARROW + word_gap(canvas) +
           crd_canvas_text(canvas, mark->pinned.difference, box,
                           (CrdTextStyle){DIFFERENCE_SIZE, moved,
                                          moved ? theme->text : theme->dim_text, CRD_ALIGN_END});
}

static CrdRect draw_paired_row(const CrdCanvas *canvas, const CrdMark *mark, CrdRect row,
                               const PairColumns *columns, double longest)
{
    const double figures = columns->before + columns->figure;
    const double thickest = 1.2 * thickest_bar(row.width);
    if (columns->folded) {
        /* The rule says which label the bars belong to. */
        crd_canvas_fill(canvas, (CrdRect){row.x, row.y + row.height - 0.5, row.width, 1}, 0,
                        canvas->theme.panel);
        row = crd_rect_inset(
            row, 0,
            fmax(0.25 * (row.height - FOLDED_PAIR), (row.height - LABEL_LINE - thickest) / 2));
        CrdRect top = crd_rect_cut_top(&row, LABEL_LINE);
        const CrdRect beside = crd_rect_cut_right(&row, figures);
        draw_both_figures(canvas, mark, mark->pinned.figure ? beside : top);
        top.width -= word_gap(canvas) + draw_difference(canvas, mark, top);
        draw_label(canvas, mark, top);
        row = (CrdRect){row.x, row.y + 0.5, row.width - COLUMN_GAP, row.height - 2.5};
    } else {
        draw_difference(canvas, mark, crd_rect_cut_right(&row, columns->difference));
        draw_both_figures(canvas, mark, crd_rect_cut_right(&row, figures));
        draw_label(canvas, mark, crd_rect_cut_left(&row, columns->label));
        row = crd_rect_inset(row, COLUMN_GAP, fmax(0.12 * row.height, (row.height - thickest) / 2));
    }
    draw_track(canvas, mark, row, longest, true);
    return row;
}

/* What the rows of a chart have in common. */
typedef struct {
    Columns columns;
    PairColumns pairs;
    double longest;
} Setting;

static Setting setting_for(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    if (chart->compared)
        return (Setting){.pairs = measure_pairs(canvas, chart, width),
                         .longest = longest_of(chart)};
    return (Setting){.columns = measure(canvas, chart, width), .longest = longest_of(chart)};
}

static CrdRect draw_mark(const CrdCanvas *canvas, const CrdChart *chart, int index, CrdRect spot,
                         const Setting *setting)
{
    const CrdRect row = crd_rect_inset(spot, PADDING, 0);
    const CrdMark *mark = crd_chart_mark(chart, index);
    return chart->compared ? draw_paired_row(canvas, mark, row, &setting->pairs, setting->longest)
                           : draw_row(canvas, mark, row, &setting->columns, setting->longest);
}

/* The end of an axis would give a hidden figure away. */
static double axis_height(const CrdCanvas *canvas, const CrdChart *chart)
{
    bool wanted = canvas->medium == CRD_MEDIUM_PAPER && longest_of(chart) > 0;
    CRD_FOR_EACH_MARK (mark, chart)
        wanted = wanted && !mark->concealed;
    return wanted ? CRD_BAR_AXIS_HEIGHT : 0;
}

static void draw_axes(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                      const CrdRect *spots, const Setting *setting)
{
    const CrdCanvas dry = crd_canvas_dry(canvas);
    const CrdBarAxis axis = {chart->compared ? CRD_BARS_OF_SHARES : chart->bar_unit,
                             setting->longest,
                             setting->columns.style != ROW_STACKED && !setting->pairs.folded};
    const int down = lists_for(canvas, chart, area.width).down;
    for (int i = 0; i < crd_chart_n_marks(chart); i += down) {
        const CrdRect track = draw_mark(&dry, chart, i, spots[i], setting);
        crd_draw_bar_axis(canvas, axis, (CrdRect){track.x, area.y, track.width, area.height});
    }
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const Lists lists = lists_for(canvas, chart, width);
    const Setting setting = setting_for(canvas, chart, lists.width);
    const bool roomy = canvas->medium != CRD_MEDIUM_SCREEN;
    if (chart->compared)
        return axis_height(canvas, chart) +
               lists.down * (setting.pairs.folded ? FOLDED_PAIR + 4 * roomy : INLINE_ROW);
    int row = setting.columns.style == ROW_INLINE ? INLINE_ROW : STACKED_ROW;
    if (roomy && (setting.columns.style == ROW_FOLDED || setting.columns.crowded))
        row = ROOMY_FOLDED_ROW;
    return axis_height(canvas, chart) +
           MAX(lists.down * row, rows_kept(canvas, chart) * INLINE_ROW);
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const CrdRect axis = crd_rect_cut_bottom(&area, axis_height(canvas, chart));
    place_rows(canvas, chart, area, spots);
    const Setting setting = setting_for(canvas, chart, spots->width);
    if (axis.height > 0)
        draw_axes(canvas, chart, area, spots, &setting);
    for (int i = 0; i < crd_chart_n_marks(chart); i++)
        draw_mark(canvas, chart, i, spots[i], &setting);
}

const CrdPainter crd_bars_painter = {
    .least_height = least_height, .draw = draw, .stretch = 1, .zoom_width = 620};
