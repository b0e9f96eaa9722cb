/* A table of flops: the cards, a bar with its figure, and then columns of figures. The first
 * `n_columns` marks are its headings. A column title stands over those after the third. */
#include "charts/bar-axis.h"
#include "charts/bar-parts.h"
#include "charts/card-face.h"
#include "charts/compared-cells.h"
#include "charts/painter.h"

#include <math.h>

enum { CARDS_COLUMN, BAR_COLUMN, FIRST_CELL, FIRST_TITLED_CELL };
enum { TEXT_SIZE = 13, HEADING_SIZE = 12, TITLE_SIZE = 11, TITLE_HEIGHT = 14, HEADING_HEIGHT = 20 };
enum { LEAST_ROW = 23, TALLEST_ROW = 40, PADDING = 5, ARROW = 8, SHORTEST_TRACK = 24 };
enum { LEAST_ROW_ON_STAGE = 19, CARD_WIDTH = 29, TALLEST_CARD = 24, WIDEST_CELL = 92 };

/* The widths of the columns. */
typedef struct {
    double cards;
    double bar; /* with its figures */
    double figure;
    double difference;
    double first_cell;
    double cell;
} Widths;

static int n_rows_of(const CrdCanvas *canvas, const CrdChart *chart)
{
    return canvas->medium == CRD_MEDIUM_SCREEN ? chart->n_rows
                                               : crd_chart_n_marks(chart) - chart->n_columns;
}

static CrdFigure figure_of(const CrdCanvas *canvas, const CrdMark *mark)
{
    return mark->pinned.both ? crd_both_figures(canvas, mark)
                             : crd_figure("%s", mark->figure.text ? mark->figure.text : "");
}

static double heading_width(const CrdCanvas *canvas, const CrdChart *chart, int column)
{
    return crd_canvas_text_width(canvas, crd_chart_mark(chart, column)->label, HEADING_SIZE, true) +
           ARROW + 3 * PADDING;
}

static Widths widths_for(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const double type = crd_canvas_legible(canvas, TEXT_SIZE) / TEXT_SIZE;
    Widths widths = {.cards = CRD_FLOP * CARD_WIDTH * type + 2 * PADDING,
                     .first_cell = heading_width(canvas, chart, FIRST_CELL)};
    CRD_FOR_EACH_MARK (mark, chart) {
        widths.figure =
            fmax(widths.figure,
                 crd_canvas_text_width(canvas, figure_of(canvas, mark).text, TEXT_SIZE, true));
        if (mark->pinned.difference)
            widths.difference =
                fmax(widths.difference,
                     2 * PADDING +
                         crd_canvas_text_width(canvas, mark->pinned.difference, TITLE_SIZE, true));
    }
    const int n_titled = chart->n_columns - FIRST_TITLED_CELL;
    widths.cell = crd_canvas_text_width(canvas, chart->column_titles->pdata[0], TITLE_SIZE, false) /
                      n_titled +
                  PADDING;
    for (int column = FIRST_TITLED_CELL; column < chart->n_columns; column++)
        widths.cell =
            fmax(widths.cell, fmin(WIDEST_CELL * type, heading_width(canvas, chart, column)));
    const double room = width - widths.cards - widths.first_cell;
    const double figures = widths.figure + widths.difference + 2 * PADDING;
    widths.cell = fmin(widths.cell, fmax(room - figures, room / 3) / n_titled);
    widths.bar = room - n_titled * widths.cell;
    return widths;
}

static CrdRect cut_column(CrdRect *line, const Widths *widths, int column)
{
    const double first[] = {widths->cards, widths->bar, widths->first_cell};
    return crd_rect_cut_left(line, column < FIRST_TITLED_CELL ? first[column] : widths->cell);
}

static void draw_heading(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box, CrdAlign align)
{
    const CrdTheme *theme = &canvas->theme;
    const double arrow = mark->order ? ARROW + PADDING : 0;
    box = crd_rect_inset(box, PADDING, 0);
    CrdRect words = box;
    (align == CRD_ALIGN_END ? crd_rect_cut_left : crd_rect_cut_right)(&words, arrow);
    const double taken = crd_canvas_text(
        canvas, mark->label, words,
        (CrdTextStyle){HEADING_SIZE, true, mark->order ? theme->text : theme->dim_text, align});
    const double x =
        align == CRD_ALIGN_END ? box.x + box.width - taken - arrow : box.x + taken + PADDING;
    if (mark->order)
        crd_canvas_arrow(canvas, (CrdRect){x, box.y + (box.height - ARROW) / 2, ARROW, ARROW},
                         mark->order > 0, theme->text);
}

static void draw_cards(const CrdCanvas *canvas, CrdCardSet flop, CrdRect box)
{
    const CrdTheme *theme = &canvas->theme;
    const double tallest = crd_canvas_legible(canvas, TEXT_SIZE) / TEXT_SIZE * TALLEST_CARD;
    box = crd_rect_inset(box, PADDING, fmax(1.5, (box.height - tallest) / 2));
    CrdCard cards[CRD_N_CARDS];
    const int n_cards = crd_cards_list(flop, cards);
    for (int i = 0; i < n_cards; i++) {
        const CrdRect face = crd_rect_cell(box, 1, n_cards, 0, i, 2);
        crd_canvas_fill(canvas, face, 3, theme->card);
        crd_canvas_outline(canvas, face, 3, 1, theme->card_edge);
        crd_draw_card_index(canvas, cards[i], face, theme->suits[crd_card_suit(cards[i])]);
    }
}

/* A row's mark has its cells where a bar's has its lengths. */
static void draw_track(const CrdCanvas *canvas, const CrdChart *chart, const CrdMark *mark,
                       CrdRect track)
{
    const double pinned = fmax(0, crd_share_quotient(mark->pinned.share).value);
    const CrdMark bar = {.share = mark->share,
                         .pinned = mark->pinned,
                         .tone = mark->tone,
                         .concealed = mark->concealed,
                         .bar = {.base = chart->compared ? pinned : 1,
                                 .value = fmax(0, crd_share_quotient(mark->share).value)}};
    crd_draw_track(canvas, &bar, track, 1, chart->compared);
}

/* In a row, or in all of them. It has no width where there is too little room. */
static CrdRect track_in(CrdRect line, const Widths *widths)
{
    crd_rect_cut_left(&line, widths->cards);
    CrdRect track = crd_rect_inset(crd_rect_cut_left(&line, widths->bar), PADDING, 0);
    crd_rect_cut_left(&track, widths->figure + widths->difference + 2 * PADDING);
    track.width = track.width < SHORTEST_TRACK ? 0 : track.width;
    return track;
}

static void draw_equity(const CrdCanvas *canvas, const CrdChart *chart, const CrdMark *mark,
                        CrdRect box, const Widths *widths)
{
    const CrdTheme *theme = &canvas->theme;
    box = crd_rect_inset(box, PADDING, 0);
    const double squeeze = fmin(1, box.width / (widths->figure + widths->difference));
    crd_canvas_text(canvas, figure_of(canvas, mark).text,
                    crd_rect_cut_left(&box, squeeze * widths->figure),
                    (CrdTextStyle){TEXT_SIZE, !chart->compared, theme->text, CRD_ALIGN_END});
    crd_canvas_text(
        canvas, mark->pinned.difference, crd_rect_cut_left(&box, squeeze * widths->difference),
        (CrdTextStyle){TITLE_SIZE, mark->pinned.shade != 0, theme->text, CRD_ALIGN_END});
}

static void draw_row(const CrdCanvas *canvas, const CrdChart *chart, const CrdMark *mark,
                     CrdRect line, const Widths *widths)
{
    const CrdRect track = track_in(crd_rect_inset(line, 0, floor(0.25 * line.height)), widths);
    if (track.width > 0)
        draw_track(canvas, chart, mark, track);
    draw_cards(canvas, mark->subject.cards, cut_column(&line, widths, CARDS_COLUMN));
    draw_equity(canvas, chart, mark, cut_column(&line, widths, BAR_COLUMN), widths);
    for (int column = FIRST_CELL; column < chart->n_columns && !mark->concealed; column++) {
        const CrdColor ink = column == FIRST_CELL ? canvas->theme.dim_text : canvas->theme.text;
        crd_canvas_text(canvas, mark->cells[column - FIRST_CELL],
                        crd_rect_inset(cut_column(&line, widths, column), PADDING, 0),
                        (CrdTextStyle){TEXT_SIZE, false, ink, CRD_ALIGN_END});
    }
}

static double axis_height(const CrdCanvas *canvas)
{
    return canvas->medium == CRD_MEDIUM_PAPER ? CRD_BAR_AXIS_HEIGHT : 0;
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const int row = canvas->medium == CRD_MEDIUM_STAGE ? LEAST_ROW_ON_STAGE : LEAST_ROW;
    return TITLE_HEIGHT + HEADING_HEIGHT + n_rows_of(canvas, chart) * row + axis_height(canvas);
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const CrdTheme *theme = &canvas->theme;
    const Widths widths = widths_for(canvas, chart, area.width);
    crd_canvas_text(canvas, chart->column_titles->pdata[0],
                    crd_rect_inset(crd_rect_cut_top(&area, TITLE_HEIGHT), PADDING, 0),
                    (CrdTextStyle){TITLE_SIZE, false, theme->dim_text, CRD_ALIGN_END});
    CrdRect headings = crd_rect_cut_top(&area, HEADING_HEIGHT);
    crd_rect_cut_bottom(&area, axis_height(canvas));
    const CrdRect tracks = track_in(area, &widths);
    const double pitch =
        fmin(crd_canvas_limit(canvas, TALLEST_ROW), area.height / n_rows_of(canvas, chart));
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        if (mark->heading) {
            spots[i] = cut_column(&headings, &widths, i);
            draw_heading(canvas, mark, spots[i], i < FIRST_CELL ? CRD_ALIGN_START : CRD_ALIGN_END);
            continue;
        }
        spots[i] = crd_rect_cut_top(&area, pitch);
        if ((i - chart->n_columns) % 2 == 0)
            crd_canvas_fill(canvas, spots[i], 4,
                            crd_color_mix(theme->background, theme->panel, 0.6));
        draw_row(canvas, chart, mark, spots[i], &widths);
        if (mark->selected)
            crd_draw_selection(canvas, spots[i]);
    }
    if (axis_height(canvas) > 0 && tracks.width > 0)
        crd_draw_bar_axis(canvas, (CrdBarAxis){CRD_BARS_OF_SHARES, 1, false}, tracks);
}

const CrdPainter crd_flops_painter = {
    .least_height = least_height, .draw = draw, .stretch = 1, .zoom_width = 620};
