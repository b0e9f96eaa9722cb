/* Bars in pairs: the pinned share in grey, over the present one in colour. */
#include "charts/bar-parts.h"
#include "charts/painter.h"
#include "report/compare/differences.h"

#include <math.h>

enum { DIFFERENCE_SIZE = 12, ARROW = 7 };
enum { COLUMN_GAP = 8, PADDING = 4, SHORTEST_TRACK = 70, NARROWEST_INLINE = 340 };
enum { INLINE_ROW = 20, FOLDED_ROW = 26, LABEL_LINE = 14 };

/* A narrow row folds: the label and the difference stand over the bars and their figures. */
typedef struct {
    bool folded;
    double label;
    double before;
    double figure;
    double difference;
} Layout;

static Layout lay_out(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    Layout layout = {0};
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        layout.label =
            fmax(layout.label,
                 crd_canvas_text_width(canvas, mark->label, CRD_BAR_TEXT_SIZE, mark->chosen) +
                     CRD_BAR_WORD_GAP +
                     crd_canvas_text_width(canvas, mark->hint, CRD_BAR_SMALL_SIZE, false));
        layout.before = fmax(
            layout.before, crd_canvas_text_width(canvas, mark->before, CRD_BAR_SMALL_SIZE, false));
        layout.figure = fmax(layout.figure,
                             crd_canvas_text_width(canvas, mark->figure, CRD_BAR_SMALL_SIZE, true));
        layout.difference = fmax(layout.difference,
                                 crd_canvas_text_width(canvas, mark->after, DIFFERENCE_SIZE, true));
    }
    layout.before += crd_canvas_text_width(canvas, " → ", CRD_BAR_SMALL_SIZE, false);
    layout.difference += COLUMN_GAP + ARROW + CRD_BAR_WORD_GAP;
    const double track = width - 2 * (PADDING + COLUMN_GAP) - layout.label - layout.before -
                         layout.figure - layout.difference;
    layout.folded = width < NARROWEST_INLINE || track < SHORTEST_TRACK;
    return layout;
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const CrdBarLists lists = crd_bar_lists(chart, width);
    return lists.down * (lay_out(canvas, chart, lists.width).folded ? FOLDED_ROW : INLINE_ROW);
}

static void draw_bars(const CrdCanvas *canvas, const CrdMark *mark, CrdRect track, double longest)
{
    const CrdTheme *theme = &canvas->theme;
    if (mark->concealed) {
        crd_draw_empty_track(canvas, track);
        return;
    }
    track.y = round(track.y);
    const double thickness = floor((track.height - 1) / 2);
    crd_draw_bar(canvas, crd_rect_cut_top(&track, thickness),
                 crd_share_value(CRD_MEASURE_SHARE, mark->pinned) / longest, 2, theme->base);
    crd_draw_bar(canvas, (CrdRect){track.x, track.y + 1, track.width, thickness},
                 crd_share_value(CRD_MEASURE_SHARE, mark->share) / longest, 2,
                 theme->tones[mark->tone]);
}

static void draw_figures(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdTextStyle dim = {CRD_BAR_SMALL_SIZE, false, theme->dim_text, CRD_ALIGN_END};
    const CrdTextStyle now = {CRD_BAR_SMALL_SIZE, true, theme->text, CRD_ALIGN_END};
    box.width -= crd_canvas_text(canvas, mark->figure, box, mark->before ? now : dim);
    if (mark->before) {
        box.width -= crd_canvas_text(canvas, " → ", box, dim);
        crd_canvas_text(canvas, mark->before, box, dim);
    }
}

/* At the end of the box. Returns the width that it took. */
static double draw_difference(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box)
{
    const CrdTheme *theme = &canvas->theme;
    const bool moved = mark->shade != 0;
    const CrdRect arrow =
        crd_rect_inset(crd_rect_cut_right(&box, ARROW), 0, (box.height - ARROW) / 2);
    if (moved)
        crd_canvas_arrow(canvas, arrow, mark->shade > 0,
                         theme->tones[mark->shade > 0 ? CRD_TONE_MORE : CRD_TONE_LESS]);
    box.width -= CRD_BAR_WORD_GAP;
    return ARROW + CRD_BAR_WORD_GAP +
           crd_canvas_text(canvas, mark->after, box,
                           (CrdTextStyle){DIFFERENCE_SIZE, moved,
                                          moved ? theme->text : theme->dim_text, CRD_ALIGN_END});
}

static void draw_row(const CrdCanvas *canvas, const CrdMark *mark, CrdRect row,
                     const Layout *layout, double longest)
{
    const double figures = layout->before + layout->figure;
    if (layout->folded) {
        /* The rule says which label the bars belong to. */
        crd_canvas_fill(canvas, (CrdRect){row.x, row.y + row.height - 0.5, row.width, 1}, 0,
                        canvas->theme.panel);
        row = crd_rect_inset(row, 0, 0.25 * (row.height - FOLDED_ROW));
        CrdRect top = crd_rect_cut_top(&row, LABEL_LINE);
        draw_figures(canvas, mark, mark->before ? crd_rect_cut_right(&row, figures) : top);
        top.width -= CRD_BAR_WORD_GAP + draw_difference(canvas, mark, top);
        crd_draw_bar_label(canvas, mark, top);
        row.width -= COLUMN_GAP;
        draw_bars(canvas, mark, (CrdRect){row.x, row.y + 0.5, row.width, row.height - 2.5},
                  longest);
        return;
    }
    draw_difference(canvas, mark, crd_rect_cut_right(&row, layout->difference));
    draw_figures(canvas, mark, crd_rect_cut_right(&row, figures));
    crd_draw_bar_label(canvas, mark, crd_rect_cut_left(&row, layout->label));
    draw_bars(canvas, mark, crd_rect_inset(row, COLUMN_GAP, 0.12 * row.height), longest);
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    crd_place_bar_rows(canvas, chart, area, spots);
    const Layout layout = lay_out(canvas, chart, spots->width);
    double longest = 0;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        longest = fmax(longest, fmax(crd_share_value(CRD_MEASURE_SHARE, mark->pinned),
                                     crd_share_value(CRD_MEASURE_SHARE, mark->share)));
    }
    for (int i = 0; i < crd_chart_n_marks(chart); i++)
        draw_row(canvas, crd_chart_mark(chart, i), crd_rect_inset(spots[i], PADDING, 0), &layout,
                 longest);
}

const CrdPainter crd_compared_bars_painter = {
    .least_height = least_height, .draw = draw, .stretch = 1, .zoom_width = 620};
