#include "charts/paired-bars.h"

#include "charts/bar-parts.h"

#include <math.h>

enum { DIFFERENCE_SIZE = 12, ARROW = 7, LABEL_LINE = 14 };
enum { SHORTEST_PAIRED_TRACK = 70, NARROWEST_INLINE_PAIR = 340 };

CrdPairColumns crd_measure_pairs(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    CrdPairColumns columns = {0};
    CRD_FOR_EACH_MARK (mark, chart) {
        columns.label =
            fmax(columns.label,
                 crd_canvas_text_width(canvas, mark->label, CRD_BAR_TEXT, mark->chosen) +
                     crd_bar_word_gap(canvas) +
                     crd_canvas_text_width(canvas, mark->hint, CRD_BAR_SMALL_TEXT, false));
        columns.before = fmax(columns.before, crd_canvas_text_width(canvas, mark->pinned.figure,
                                                                    CRD_BAR_SMALL_TEXT, false));
        columns.figure = fmax(columns.figure, crd_canvas_text_width(canvas, mark->figure.text,
                                                                    CRD_BAR_SMALL_TEXT, true));
        columns.difference =
            fmax(columns.difference,
                 crd_canvas_text_width(canvas, mark->pinned.difference, DIFFERENCE_SIZE, true));
    }
    columns.before += crd_canvas_text_width(canvas, " → ", CRD_BAR_SMALL_TEXT, false);
    columns.difference += CRD_BAR_COLUMN_GAP + ARROW + crd_bar_word_gap(canvas);
    const double track = width - 2 * (CRD_BAR_PADDING + CRD_BAR_COLUMN_GAP) - columns.label -
                         columns.before - columns.figure - columns.difference;
    columns.folded = width < NARROWEST_INLINE_PAIR || track < SHORTEST_PAIRED_TRACK;
    return columns;
}

static void draw_both_figures(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdTextStyle dim = {CRD_BAR_SMALL_TEXT, false, theme->dim_text, CRD_ALIGN_END};
    const CrdTextStyle now = {CRD_BAR_SMALL_TEXT, true, theme->text, CRD_ALIGN_END};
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
    box.width -= crd_bar_word_gap(canvas);
    return ARROW + crd_bar_word_gap(canvas) +
           crd_canvas_text(canvas, mark->pinned.difference, box,
                           (CrdTextStyle){DIFFERENCE_SIZE, moved,
                                          moved ? theme->text : theme->dim_text, CRD_ALIGN_END});
}

CrdRect crd_draw_paired_row(const CrdCanvas *canvas, const CrdMark *mark, CrdRect row,
                            const CrdPairColumns *columns, double longest)
{
    const double figures = columns->before + columns->figure;
    const double thickest = 1.2 * crd_thickest_bar(row.width);
    if (columns->folded) {
        /* The rule says which label the bars belong to. */
        crd_canvas_fill(canvas, (CrdRect){row.x, row.y + row.height - 0.5, row.width, 1}, 0,
                        canvas->theme.panel);
        const double leading = canvas->medium == CRD_MEDIUM_SCREEN ? 0 : 2;
        row = crd_rect_inset(
            row, 0,
            fmax(0.25 * (row.height - CRD_FOLDED_PAIR), (row.height - LABEL_LINE - thickest) / 2));
        CrdRect top = crd_rect_cut_top(&row, LABEL_LINE);
        crd_rect_cut_top(&row, leading);
        const CrdRect beside = crd_rect_cut_right(&row, figures);
        draw_both_figures(canvas, mark, mark->pinned.figure ? beside : top);
        top.width -= crd_bar_word_gap(canvas) + draw_difference(canvas, mark, top);
        crd_draw_bar_label(canvas, mark, top);
        row = (CrdRect){row.x, row.y + 0.5, row.width - CRD_BAR_COLUMN_GAP, row.height - 2.5};
    } else {
        draw_difference(canvas, mark, crd_rect_cut_right(&row, columns->difference));
        draw_both_figures(canvas, mark, crd_rect_cut_right(&row, figures));
        crd_draw_bar_label(canvas, mark, crd_rect_cut_left(&row, columns->label));
        row = crd_rect_inset(row, CRD_BAR_COLUMN_GAP,
                             fmax(0.12 * row.height, (row.height - thickest) / 2));
    }
    crd_draw_track(canvas, mark, row, longest, true);
    return row;
}
