/* Horizontal bars: grey for the whole or the pinned share, and colour for the part. */

#include "charts/bar-axis.h"
#include "charts/bar-parts.h"
#include "charts/painter.h"
#include "charts/paired-bars.h"

#include <math.h>

enum { BEFORE_GAP = 2, HINT_GAP = 20, SHORTEST_TRACK = 80 };
enum { NARROWEST_INLINE = 324, NARROWEST_FOLDED = 236 };
enum { INLINE_ROW = 20, STACKED_ROW = 24, ROOMY_FOLDED_ROW = 29 };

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

/* As the width shrinks, what follows a figure folds under it, and then the bar goes under the text.
 */
typedef enum { ROW_INLINE, ROW_FOLDED, ROW_STACKED } RowStyle;

typedef struct {
    RowStyle style;
    double label;  /* with its hint */
    double name;   /* the label alone, where hints stand in a column; or else 0 */
    double figure; /* with what stands before it */
    double large;  /* the figure alone */
    double after;
    double extra; /* 0 when there is no room for it */
    bool crowded; /* so what follows a figure goes down beside the bar */
} Columns;

/* Whether a stacked row holds all its text on one line. */
static bool fits_stacked(const CrdCanvas *canvas, const CrdMark *mark, double width)
{
    return crd_canvas_text_width(canvas, mark->label, CRD_BAR_TEXT, mark->chosen) +
               crd_spaced_width(canvas, mark->hint, CRD_BAR_SMALL_TEXT) + crd_bar_word_gap(canvas) +
               BEFORE_GAP + crd_spaced_width(canvas, mark->before.text, CRD_BAR_SMALL_TEXT) +
               crd_canvas_text_width(canvas, mark->figure.text, CRD_BAR_TEXT, true) +
               crd_spaced_width(canvas, mark->after.text, CRD_BAR_SMALL_TEXT) <=
           width - 2 * CRD_BAR_PADDING;
}

/* Where every row has a formula, one right after a label would read as a factor of it. */
static void give_hints_a_column(const CrdCanvas *canvas, const CrdChart *chart, Columns *columns)
{
    double name = 0;
    double hint = 0;
    CRD_FOR_EACH_MARK (mark, chart) {
        if (mark->subject.kind != CRD_SUBJECT_DEALS)
            return;
        name = MAX(name, crd_canvas_text_width(canvas, mark->label, CRD_BAR_TEXT, true));
        hint = MAX(hint, crd_spaced_width(canvas, mark->hint, CRD_BAR_SMALL_TEXT));
    }
    if (hint > 0) {
        columns->name = name + HINT_GAP;
        columns->label = columns->name + hint;
        columns->after += HINT_GAP / 2.0;
    }
}

static void draw_label(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box,
                       const Columns *columns)
{
    if (columns->name == 0) {
        crd_draw_bar_label(canvas, mark, box);
        return;
    }
    crd_canvas_text(
        canvas, mark->label, crd_rect_cut_left(&box, columns->name),
        (CrdTextStyle){CRD_BAR_TEXT, mark->chosen, canvas->theme.text, CRD_ALIGN_START});
    crd_canvas_text(
        canvas, mark->hint, crd_small_type_box(box),
        (CrdTextStyle){CRD_BAR_SMALL_TEXT, false, canvas->theme.dim_text, CRD_ALIGN_START});
}

static Columns measure(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    Columns columns = {0};
    double before = 0;
    CRD_FOR_EACH_MARK (mark, chart) {
        const double label = crd_canvas_text_width(canvas, mark->label, CRD_BAR_TEXT, true) +
                             crd_spaced_width(canvas, mark->hint, CRD_BAR_SMALL_TEXT);

        columns.label = MAX(columns.label, label);
        columns.large = MAX(columns.large,
                            crd_canvas_text_width(canvas, mark->figure.text, CRD_BAR_TEXT, true));
        before = MAX(before, crd_spaced_width(canvas, mark->before.text, CRD_BAR_SMALL_TEXT) +
                                 (mark->before.text ? BEFORE_GAP : 0));
        columns.after =
            MAX(columns.after, crd_spaced_width(canvas, mark->after.text, CRD_BAR_SMALL_TEXT));
    }
    give_hints_a_column(canvas, chart, &columns);
    columns.figure = before + columns.large;
    const double track = width - 2 * CRD_BAR_PADDING - columns.label - columns.figure -
                         columns.after - 2 * CRD_BAR_COLUMN_GAP;
    /* Neighbours are the same width and all have two figures or none, so they change together. */
    if (track < SHORTEST_TRACK || (columns.after > 0 && width < NARROWEST_INLINE)) {
        const bool folds = width >= NARROWEST_FOLDED &&
                           track + MIN(columns.figure, columns.after) >= SHORTEST_TRACK;
        columns.style = folds && columns.after > 0 ? ROW_FOLDED : ROW_STACKED;
    }
    for (int i = 0; i < crd_chart_n_marks(chart) && columns.style == ROW_STACKED && before > 0; i++)
        columns.crowded |= !fits_stacked(canvas, crd_chart_mark(chart, i), width);

    for (int i = 0; i < crd_chart_n_marks(chart) && track > NARROWEST_INLINE; i++)
        columns.extra =
            MAX(columns.extra,
                CRD_BAR_COLUMN_GAP + crd_spaced_width(canvas, crd_chart_mark(chart, i)->extra.text,
                                                      CRD_BAR_SMALL_TEXT));
    return columns;
}

/* Cuts the figures off the end of the line. */
static void draw_figures(const CrdCanvas *canvas, const CrdMark *mark, CrdRect *line,
                         const Columns *columns)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdTextStyle small = {CRD_BAR_SMALL_TEXT, false, theme->dim_text, CRD_ALIGN_END};
    const bool counts = mark->bar.value > 0;
    CrdTextStyle large = {CRD_BAR_TEXT, counts && (mark->after.text || mark->before.text),
                          counts ? theme->text : theme->dim_text, CRD_ALIGN_END};
    crd_canvas_text(canvas, mark->extra.text,
                    crd_small_type_box(crd_rect_cut_right(line, columns->extra)), small);

    CrdRect figure;
    if (columns->style == ROW_FOLDED) {
        const double spread =
            canvas->medium == CRD_MEDIUM_SCREEN && line->height < STACKED_ROW + 3 ? 0 : 1.25;
        figure = crd_rect_cut_right(line, MAX(columns->figure, columns->after));
        crd_canvas_text(
            canvas, mark->after.text,
            (CrdRect){figure.x, figure.y + 6 + spread, figure.width, figure.height},
            (CrdTextStyle){CRD_BAR_SMALL_TEXT - 0.5, false, theme->dim_text, CRD_ALIGN_END});
        figure.y -= mark->after.text ? 5 + spread : 0;
        large.size--;
    } else if (columns->crowded) {
        figure = crd_rect_cut_right(line, columns->figure);
    } else {
        CrdRect after = crd_rect_cut_right(
            line, columns->style == ROW_INLINE || columns->name > 0
                      ? columns->after
                      : crd_spaced_width(canvas, mark->after.text, CRD_BAR_SMALL_TEXT));
        crd_rect_cut_left(&after, crd_bar_word_gap(canvas));
        /* Bare counts line up by their last digits. */
        const bool is_count = mark->after.format == crd_format_short_part;
        crd_canvas_text(canvas, mark->after.text, crd_small_type_box(after),
                        (CrdTextStyle){CRD_BAR_SMALL_TEXT, false, theme->dim_text,
                                       is_count ? CRD_ALIGN_END : CRD_ALIGN_START});
        figure = crd_rect_cut_right(line, columns->figure);
    }
    const double taken = crd_canvas_text(canvas, mark->figure.text, figure, large);
    figure.width -= crd_bar_word_gap(canvas) + BEFORE_GAP +
                    (columns->style == ROW_INLINE ? columns->large : taken);
    figure.width -= crd_canvas_text(canvas, mark->before.text, crd_small_type_box(figure), small);
    if (columns->style == ROW_STACKED)
        line->width += figure.width;
}

/* Returns its track. */
static CrdRect draw_row(const CrdCanvas *canvas, const CrdMark *mark, CrdRect line,
                        const Columns *columns, double longest)
{
    const double pitch = line.height;
    CrdRect track;
    if (columns->style == ROW_STACKED) {
        const double thickness =
            (int)fmin(6 + 0.45 * (pitch - STACKED_ROW), crd_thickest_bar(line.width) - 8);
        line = crd_rect_inset(line, 0, (pitch - thickness - 16) / 2);
        track = crd_rect_cut_bottom(&line, thickness);
        if (columns->crowded)
            crd_canvas_text(canvas, mark->after.text, crd_rect_cut_right(&track, columns->after),
                            (CrdTextStyle){CRD_BAR_SMALL_TEXT - 0.5, false, canvas->theme.dim_text,
                                           CRD_ALIGN_END});
        draw_figures(canvas, mark, &line, columns);
        draw_label(canvas, mark, line, columns);
    } else {
        draw_figures(canvas, mark, &line, columns);
        draw_label(canvas, mark, crd_rect_cut_left(&line, columns->label), columns);
        const double thickness = (int)fmin(0.66 * pitch, crd_thickest_bar(line.width));
        track = crd_rect_inset(line, CRD_BAR_COLUMN_GAP, (pitch - thickness) / 2);
    }
    crd_draw_track(canvas, mark, track, longest, false);
    return track;
}

/* What the rows of a chart have in common. */
typedef struct {
    Columns columns;
    CrdPairColumns pairs;
    double longest;
} Setting;

static Setting setting_for(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    if (chart->compared)
        return (Setting){.pairs = crd_measure_pairs(canvas, chart, width),
                         .longest = crd_longest_bar(chart)};
    return (Setting){.columns = measure(canvas, chart, width), .longest = crd_longest_bar(chart)};
}

static CrdRect draw_mark(const CrdCanvas *canvas, const CrdChart *chart, int index, CrdRect spot,
                         const Setting *setting)
{
    const CrdRect row = crd_rect_inset(spot, CRD_BAR_PADDING, 0);
    const CrdMark *mark = crd_chart_mark(chart, index);
    return chart->compared
               ? crd_draw_paired_row(canvas, mark, row, &setting->pairs, setting->longest)
               : draw_row(canvas, mark, row, &setting->columns, setting->longest);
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
        return crd_bar_axis_height(canvas, chart) +
               lists.down * (setting.pairs.folded ? CRD_FOLDED_PAIR + 6 * roomy : INLINE_ROW);
    int row = setting.columns.style == ROW_INLINE ? INLINE_ROW : STACKED_ROW;
    if (roomy && (setting.columns.style == ROW_FOLDED || setting.columns.crowded))
        row = ROOMY_FOLDED_ROW;
    return crd_bar_axis_height(canvas, chart) +
           MAX(lists.down * row, rows_kept(canvas, chart) * INLINE_ROW);
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const CrdRect axis = crd_rect_cut_bottom(&area, crd_bar_axis_height(canvas, chart));
    place_rows(canvas, chart, area, spots);
    const Setting setting = setting_for(canvas, chart, spots->width);
    if (axis.height > 0)
        draw_axes(canvas, chart, area, spots, &setting);
    for (int i = 0; i < crd_chart_n_marks(chart); i++)
        draw_mark(canvas, chart, i, spots[i], &setting);
}

const CrdPainter crd_bars_painter = {.least_height = least_height,
                                     .draw = draw,
                                     .stretch = 1,
                                     .ends_with_marks = true,
                                     .zoom_width = 620};
