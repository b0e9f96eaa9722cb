#include "charts/compared-cells.h"

#include "charts/dots.h"
#include "charts/painter.h"

#include <math.h>

enum { SMALLEST_TEXT = 9, EASY_TEXT = 12, LARGEST_TEXT = 17, PADDING = 1, SIDE_PADDING = 3 };
static const double least_line = 9.5;
/* A table has few rows of figures, so it can afford more. */
static const double least_table_line = 12;

/* Widths of a pair of figures, per unit of text size. */
typedef struct {
    double widest;
    double usual; /* that the type is sized for */
} PairWidths;

static PairWidths pair_widths(const CrdCanvas *canvas, const CrdChart *chart)
{
    double widest = 0;
    double sum = 0;
    int n_pairs = 0;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const char *pair = crd_chart_mark(chart, i)->extra;
        const double width =
            crd_canvas_text_width(canvas, pair, SMALLEST_TEXT, false) / SMALLEST_TEXT;
        widest = fmax(widest, width);
        sum += width;
        n_pairs += pair != NULL;
    }
    /* A table's rarest cells have the longest figures. Those shrink, and the rest do not. */
    const bool table = chart->kind == CRD_CHART_KIND_PANELS;
    return (PairWidths){widest, table && n_pairs > 0 ? sum / n_pairs : widest};
}

/* One long figure may shrink a little, rather than reshape every cell. */
static bool pair_fits(PairWidths pair, double width)
{
    return pair.widest * (SMALLEST_TEXT - 0.5) <= width - PADDING;
}

static int lines_wanted(const CrdChart *chart, bool paired)
{
    return (chart->kind != CRD_CHART_KIND_PANELS) + (paired ? 2 : 3);
}

double crd_compared_cell_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const double line = chart->kind == CRD_CHART_KIND_PANELS ? least_table_line : least_line;
    return PADDING + line * lines_wanted(chart, pair_fits(pair_widths(canvas, chart), width));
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
    setting.n_lines =
        CLAMP((int)(cell.height / least_line), 2, lines_wanted(chart, setting.pair_fits));
    const double across = setting.pair_fits && pair.usual > 0
                              ? (cell.width - 2 * SIDE_PADDING) / pair.usual
                              : 0.4 * cell.width;
    const double down = (cell.height - 2 * PADDING) / setting.n_lines;
    setting.size = floor(2 * CLAMP(MIN(across, 0.9 * down), SMALLEST_TEXT, LARGEST_TEXT)) / 2;
    setting.size = MIN(setting.size, floor(2 * down) / 2);
    setting.line = MIN(down, 1.25 * setting.size);
    return setting;
}

static CrdColor fill_of(const CrdTheme *theme, double shade, double strength)
{
    return crd_color_mix(theme->panel, theme->tones[shade > 0 ? CRD_TONE_MORE : CRD_TONE_LESS],
                         strength);
}

/* Fills `lines`, and returns how many. Short of room, the pinned figure goes first. */
static int figure_lines(const CrdMark *mark, bool paired, int room, const char *lines[static 3])
{
    int length = 0;
    if (mark->before && paired) {
        lines[length++] = mark->extra;
    } else if (room > 1 || !mark->after) {
        if (mark->before && room > 2)
            lines[length++] = mark->before;
        lines[length++] = mark->figure;
    }
    if (mark->after && length < room)
        lines[length++] = mark->after;
    return length;
}

/* The label, if there is one, and the figures under it. */
static void draw_lines(const CrdCanvas *canvas, const CrdMark *mark, const char *label, CrdRect box,
                       const CrdCellSetting *setting, CrdColor ink)
{
    const char *lines[3];
    const int room = setting->n_lines - (label != NULL);
    const int length = figure_lines(mark, setting->pair_fits, room, lines);
    box = crd_rect_inset(box, PADDING / 2.0,
                         (box.height - (label ? setting->n_lines : length) * setting->line) / 2);
    if (label)
        crd_canvas_text(
            canvas, label, crd_rect_cut_top(&box, setting->line),
            (CrdTextStyle){MAX(setting->size, MIN(0.85 * setting->line, 0.42 * box.width)),
                           mark->figure != NULL, ink, CRD_ALIGN_CENTER});
    for (int i = 0; i < length; i++)
        crd_canvas_text(canvas, lines[i], crd_rect_cut_top(&box, setting->line),
                        (CrdTextStyle){setting->size, lines[i] == mark->after && mark->shade != 0,
                                       ink, CRD_ALIGN_CENTER});
}

void crd_draw_compared_table_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                                  const CrdCellSetting *setting)
{
    const CrdTheme *theme = &canvas->theme;
    /* Square roots keep the small cells from all looking unchanged. */
    const CrdColor fill = fill_of(theme, mark->shade, 0.5 * sqrt(fabs(mark->shade)));
    crd_canvas_fill(canvas, cell, 2, fill);
    if (mark->before || mark->concealed)
        draw_lines(canvas, mark, NULL, crd_rect_inset(cell, SIDE_PADDING - PADDING, 0), setting,
                   crd_theme_text_on(theme, fill));
    else
        crd_canvas_dot(canvas, cell.x + cell.width / 2, cell.y + cell.height / 2, 0.9,
                       theme->dim_text);
}

static void draw_heat_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                           const CrdCellSetting *setting)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdColor fill = fill_of(theme, mark->shade, 0.55 * fabs(mark->shade));
    crd_canvas_fill(canvas, cell, 3, fill);
    draw_lines(canvas, mark, mark->label, cell, setting,
               mark->figure ? crd_theme_text_on(theme, fill)
                            : crd_color_mix(theme->dim_text, theme->panel, 0.3));
}

/* It is still the range's editor, so it keeps its fill, and an outline says what has changed. */
static void draw_range_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                            const CrdCellSetting *setting)
{
    if (mark->shade == 0) {
        crd_draw_range_cell(canvas, mark, cell);
        return;
    }
    const CrdTheme *theme = &canvas->theme;
    const CrdColor fill = crd_draw_range_fill(canvas, mark, cell);
    crd_canvas_outline(canvas, cell, 3, 1,
                       theme->tones[mark->shade > 0 ? CRD_TONE_MORE : CRD_TONE_LESS]);
    draw_lines(canvas, mark, mark->label, cell, setting, crd_theme_text_on(theme, fill));
}

/* A wide cell has the dots beside all its figures; a narrow one has them over the difference. */
static void draw_dots_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                           const CrdCellSetting *beside)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdColor fill = fill_of(theme, mark->shade, 0.45 * fabs(mark->shade));
    crd_canvas_fill(canvas, cell, 3, fill);
    if (beside) {
        crd_draw_changed_dots(
            canvas, mark, crd_rect_inset(crd_rect_cut_left(&cell, 0.36 * cell.width), 2, 2), fill);
        draw_lines(canvas, mark, mark->label, cell, beside,
                   mark->before ? theme->text : theme->dim_text);
        return;
    }
    const double size = floor(2 * CLAMP(MIN(0.28 * cell.width, 0.25 * cell.height), 8.5, 18)) / 2;
    crd_canvas_text(canvas, mark->label, crd_rect_cut_top(&cell, size + 1),
                    (CrdTextStyle){size, false, theme->dim_text, CRD_ALIGN_CENTER});
    crd_canvas_text(canvas, mark->concealed ? mark->figure : mark->after,
                    crd_rect_cut_bottom(&cell, size + 1),
                    (CrdTextStyle){size, fabs(mark->shade) > 0.3, theme->text, CRD_ALIGN_CENTER});
    crd_draw_changed_dots(canvas, mark, crd_rect_inset(cell, 2, 0), fill);
}

void crd_draw_compared_cells(const CrdCanvas *canvas, const CrdChart *chart, const CrdRect *spots)
{
    const bool dots = chart->kind == CRD_CHART_KIND_DOTS;
    const CrdCellSetting setting = crd_compared_cell_setting(
        canvas, chart, (CrdRect){0, 0, (dots ? 0.64 : 1) * spots->width, spots->height});
    const bool all_fits = setting.n_lines == lines_wanted(chart, setting.pair_fits) &&
                          spots->width > 1.3 * spots->height;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        if (dots)
            draw_dots_cell(canvas, mark, spots[i], all_fits ? &setting : NULL);
        else if (chart->kind == CRD_CHART_KIND_GRID)
            draw_range_cell(canvas, mark, spots[i], &setting);
        else
            draw_heat_cell(canvas, mark, spots[i], &setting);
        if (mark->selected)
            crd_draw_selection(canvas, spots[i]);
    }
}
