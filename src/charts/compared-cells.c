#include "charts/compared-cells.h"

#include <math.h>
#include <string.h>

enum { SMALLEST_TEXT = 9, EASY_TEXT = 12, LARGEST_TEXT = 17, PADDING = 1, SIDE_PADDING = 3 };
static const double least_line = 9.5;
/* A table has few rows of figures, so it can afford more. */
static const double least_table_line = 12;

/* Widths of a pair of figures, per unit of text size. */
typedef struct {
    double widest;
    double usual;     /* that the type is sized for */
    double clearance; /* in units, between the pairs of neighbouring cells */
} PairWidths;

CrdFigure crd_both_figures(const CrdCanvas *canvas, const CrdMark *mark)
{
    const char *both = mark->pinned.both ? mark->pinned.both : "";
    const char *arrow = strstr(both, "→");
    if (!arrow || canvas->medium != CRD_MEDIUM_PAPER)
        return crd_figure("%s", both);
    return crd_figure("%.*s → %s", (int)(arrow - both), both, arrow + strlen("→"));
}

static PairWidths pair_widths(const CrdCanvas *canvas, const CrdChart *chart)
{
    double widest = 0;
    double sum = 0;
    int n_pairs = 0;
    CRD_FOR_EACH_MARK (mark, chart) {
        const CrdFigure pair = crd_both_figures(canvas, mark);
        const double width =
            crd_canvas_text_width(canvas, pair.text, SMALLEST_TEXT, false) / SMALLEST_TEXT;
        widest = fmax(widest, width);
        sum += width;
        n_pairs += mark->pinned.both != NULL;
    }
    /* A table's rarest cells have the longest figures. Those shrink, and the rest do not. */
    const bool table = chart->kind == CRD_CHART_KIND_PANELS;
    return (PairWidths){widest, table && n_pairs > 0 ? sum / n_pairs : widest,
                        canvas->medium == CRD_MEDIUM_PAPER ? 2 * SIDE_PADDING : PADDING};
}

/* One long figure may shrink a little, rather than reshape every cell. */
static bool pair_fits(PairWidths pair, double width)
{
    return pair.widest * (SMALLEST_TEXT - 0.5) <= width - pair.clearance;
}

static int lines_wanted(const CrdChart *chart, bool paired)
{
    return (chart->kind != CRD_CHART_KIND_PANELS) + (paired ? 2 : 3);
}

/* Outside the window, lines of figures stand clear of each other. */
static double line_of(const CrdCanvas *canvas, double least)
{
    return crd_canvas_legible(canvas, least) + (canvas->medium == CRD_MEDIUM_SCREEN ? 0 : 1);
}

double crd_compared_cell_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const double line = chart->kind == CRD_CHART_KIND_PANELS ? least_table_line : least_line;
    return PADDING + line_of(canvas, line) *
                         lines_wanted(chart, pair_fits(pair_widths(canvas, chart), width));
}

double crd_compared_cell_easy_width(const CrdCanvas *canvas, const CrdChart *chart)
{
    return ceil(EASY_TEXT * pair_widths(canvas, chart).widest) + 2 * SIDE_PADDING;
}

CrdCellSetting crd_compared_cell_setting(const CrdCanvas *canvas, const CrdChart *chart,
                                         CrdRect cell)
{
    const PairWidths pair = pair_widths(canvas, chart);
    CrdCellSetting setting = {.pair_fits = pair_fits(pair, cell.width)};
    setting.n_lines = CLAMP((int)(cell.height / line_of(canvas, least_line)), 2,
                            lines_wanted(chart, setting.pair_fits));
    setting.all_fit = setting.n_lines == lines_wanted(chart, setting.pair_fits);
    const double padding = (canvas->medium == CRD_MEDIUM_PAPER ? 2 : 1) * SIDE_PADDING;
    const double across = setting.pair_fits && pair.usual > 0
                              ? (cell.width - 2 * padding) / pair.usual
                              : 0.4 * cell.width;
    const double down = (cell.height - 2 * PADDING) / setting.n_lines;
    setting.size = floor(2 * CLAMP(MIN(across, 0.9 * down), SMALLEST_TEXT, LARGEST_TEXT)) / 2;
    setting.size = MIN(setting.size, floor(2 * down) / 2);
    setting.line = MIN(down, 1.25 * setting.size);
    return setting;
}

/* Fills `lines`, and returns how many. `pair` is NULL if it would not fit. Short of room, the
 * pinned figure goes first. */
static int figure_lines(const CrdMark *mark, const char *pair, int room,
                        const char *lines[static 3])
{
    int length = 0;
    if (mark->pinned.figure && pair) {
        lines[length++] = pair;
    } else if (room > 1 || !mark->pinned.difference) {
        if (mark->pinned.figure && room > 2)
            lines[length++] = mark->pinned.figure;
        lines[length++] = mark->figure.text;
    }
    if (mark->pinned.difference && length < room)
        lines[length++] = mark->pinned.difference;
    return length;
}

void crd_draw_compared_lines(const CrdCanvas *canvas, const CrdMark *mark, const char *label,
                             CrdRect box, const CrdCellSetting *setting, CrdColor ink)
{
    const char *lines[3];
    const int room = setting->n_lines - (label != NULL);
    const CrdFigure pair = crd_both_figures(canvas, mark);
    int length = figure_lines(mark, setting->pair_fits ? pair.text : NULL, room, lines);
    /* In the window the callout has a difference that is too long for its cell. */
    if (canvas->medium == CRD_MEDIUM_SCREEN && length > 1 &&
        lines[length - 1] == mark->pinned.difference &&
        crd_canvas_text_width(canvas, mark->pinned.difference, 1, true) > box.width - PADDING)
        length--;
    box = crd_rect_inset(box, PADDING / 2.0,
                         (box.height - (label ? setting->n_lines : length) * setting->line) / 2);
    if (label)
        crd_canvas_text(
            canvas, label, crd_rect_cut_top(&box, setting->line),
            (CrdTextStyle){MAX(setting->size, MIN(0.85 * setting->line, 0.42 * box.width)),
                           mark->figure.text != NULL, ink, CRD_ALIGN_CENTER});
    for (int i = 0; i < length; i++)
        crd_canvas_text(
            canvas, lines[i], crd_rect_cut_top(&box, setting->line),
            (CrdTextStyle){setting->size,
                           lines[i] == mark->pinned.difference && mark->pinned.shade != 0, ink,
                           CRD_ALIGN_CENTER});
}

void crd_draw_compared_table_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                                  const CrdCellSetting *setting)
{
    const CrdTheme *theme = &canvas->theme;
    /* Square roots keep the small cells from all looking unchanged. */
    const CrdColor fill =
        crd_theme_shade(theme, mark->pinned.shade, 0.5 * sqrt(fabs(mark->pinned.shade)));
    crd_canvas_fill(canvas, cell, 2, fill);
    if (mark->pinned.figure || mark->concealed)
        crd_draw_compared_lines(canvas, mark, NULL, crd_rect_inset(cell, SIDE_PADDING - PADDING, 0),
                                setting, crd_theme_text_on(theme, fill));
    else
        crd_canvas_dot(canvas, cell.x + cell.width / 2, cell.y + cell.height / 2, 0.9,
                       theme->dim_text);
}
