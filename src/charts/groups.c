/* Short texts, or runs of cards, in titled groups of one size: as large as lets them all fit. */
#include "charts/card-face.h"
#include "charts/painter.h"

#include <math.h>

enum { SMALLEST_TEXT = 10, LARGEST_TEXT = 24, GROUP_GAP = 3, PADDING = 2 };

/* As shares of the text's size. */
static const double line_height = 1.5;
static const double card_width = 1.9;
static const double tallest_line = 2.8;

typedef struct {
    double size;
    double chip_width;
    double title_width; /* 0 when the title has a line of its own */
    int chips_across;
    int n_lines; /* in a group */
    int groups_across;
    int groups_down;
    bool fits_across;
} Layout;

/* The widths of the widest title and the widest chip, in text of size 1. */
typedef struct {
    double title;
    double chip;
} Widths;

static Widths measure(const CrdCanvas *canvas, const CrdChart *chart)
{
    Widths widest = {0};
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        if (mark->column > 0)
            continue;
        /* The last of a group is the widest where the middle of its text is left out. */
        const CrdMark *last =
            crd_chart_mark(chart, MIN(i + chart->n_columns, crd_chart_n_marks(chart)) - 1);
        const double chip = crd_canvas_text_width(canvas, last->label, LARGEST_TEXT, false);
        const double title = crd_canvas_text_width(canvas, chart->panel_titles->pdata[mark->panel],
                                                   LARGEST_TEXT, true);
        widest.chip = MAX(widest.chip,
                          mark->run.length ? mark->run.length * card_width : chip / LARGEST_TEXT);
        widest.title = MAX(widest.title, title / LARGEST_TEXT);
    }
    return widest;
}

static Layout lay_out(const CrdChart *chart, Widths widths, double width, double size)
{
    const int n_groups = (int)chart->panel_titles->len;
    const double room = width - 2 * PADDING;
    Layout layout = {.size = size,
                     .chip_width = (widths.chip + 0.8) * size,
                     .title_width = (widths.title + 0.8) * size};
    layout.fits_across = MAX(layout.chip_width, layout.title_width) <= room;
    const bool titled_above = n_groups == 1 || layout.title_width + layout.chip_width > room;
    if (titled_above)
        layout.title_width = 0;
    const int most_across = MAX(1, (int)((room - layout.title_width) / layout.chip_width));
    const int chips_down = MAX(1, (chart->n_columns + most_across - 1) / most_across);
    layout.chips_across = (chart->n_columns + chips_down - 1) / chips_down;
    layout.n_lines = chips_down + titled_above;

    const double group = layout.title_width + layout.chips_across * layout.chip_width + 2 * PADDING;
    layout.groups_across = CLAMP((int)((width + GROUP_GAP) / (group + GROUP_GAP)), 1, n_groups);
    layout.groups_down = (n_groups + layout.groups_across - 1) / layout.groups_across;
    return layout;
}

static double height_of(const Layout *layout, double line)
{
    return layout->groups_down * (layout->n_lines * line * layout->size + 2 * PADDING + GROUP_GAP) -
           GROUP_GAP;
}

/* A card's rank is set a little smaller than the text. */
static double smallest_text(const CrdCanvas *canvas)
{
    return fmax(SMALLEST_TEXT, ceil(1.15 * crd_canvas_legible(canvas, 0)));
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const Layout layout = lay_out(chart, measure(canvas, chart), width, smallest_text(canvas));
    return height_of(&layout, line_height);
}

static void draw_chip(const CrdCanvas *canvas, const CrdMark *mark, CrdRect chip, double size)
{
    const CrdTheme *theme = &canvas->theme;
    crd_canvas_fill(
        canvas, chip, 3,
        mark->chosen ? crd_color_mix(theme->background, theme->tones[mark->tone], 1.4 * theme->tint)
                     : theme->background);
    if (mark->run.length == 0)
        crd_canvas_text(canvas, mark->label, chip,
                        (CrdTextStyle){size, false, theme->text, CRD_ALIGN_CENTER});
    const CrdRect run =
        crd_rect_inset(chip, (chip.width - mark->run.length * card_width * size) / 2,
                       (chip.height - line_height * size) / 2);
    for (int i = 0; i < mark->run.length; i++)
        crd_draw_card_index(canvas, mark->run.cards[i],
                            crd_rect_cell(run, 1, mark->run.length, 0, i, 0),
                            theme->suits[crd_card_suit(mark->run.cards[i])]);
    if (mark->selected)
        crd_draw_selection(canvas, chip);
}

/* Returns the room for the chips. What is being counted is tinted: the group, or each chip. */
static CrdRect draw_group(const CrdCanvas *canvas, const CrdChart *chart, const CrdMark *first,
                          const Layout *layout, CrdRect group)
{
    const CrdTheme *theme = &canvas->theme;
    crd_canvas_fill(canvas, group, 5,
                    first->chosen
                        ? theme->panel
                        : crd_color_mix(theme->background, theme->tones[first->tone], theme->tint));
    group = crd_rect_inset(group, PADDING, PADDING);
    const CrdRect title = layout->title_width > 0
                              ? crd_rect_cut_left(&group, layout->title_width)
                              : crd_rect_cut_top(&group, group.height / layout->n_lines);
    crd_canvas_text(canvas, chart->panel_titles->pdata[first->panel], title,
                    (CrdTextStyle){layout->size, !first->chosen,
                                   first->chosen ? theme->dim_text : theme->text,
                                   CRD_ALIGN_CENTER});
    return group;
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const Widths widths = measure(canvas, chart);
    Layout layout = lay_out(chart, widths, area.width, LARGEST_TEXT);
    while (layout.size > smallest_text(canvas) &&
           (!layout.fits_across || height_of(&layout, line_height) > area.height))
        layout = lay_out(chart, widths, area.width, layout.size - 1);
    area.height = MIN(area.height, height_of(&layout, crd_canvas_limit(canvas, tallest_line)));

    const int across = layout.chips_across;
    const int down = (chart->n_columns + across - 1) / across;
    CrdRect chips = area;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        if (mark->column == 0)
            chips = draw_group(canvas, chart, mark, &layout,
                               crd_rect_cell(area, layout.groups_down, layout.groups_across,
                                             mark->panel / layout.groups_across,
                                             mark->panel % layout.groups_across, GROUP_GAP));
        spots[i] = crd_rect_cell(chips, down, across, mark->column / across, mark->column % across,
                                 PADDING);
        draw_chip(canvas, mark, spots[i], layout.size);
    }
}

const CrdPainter crd_groups_painter = {.least_height = least_height, .draw = draw, .stretch = 1};
