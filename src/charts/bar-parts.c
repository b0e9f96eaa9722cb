#include "charts/bar-parts.h"

#include "charts/painter.h"

enum { MOST_IN_ONE_LIST = 16, NARROWEST_LIST = 210, LIST_GAP = 12, TALLEST_ROW = 38 };

CrdBarLists crd_bar_lists(const CrdChart *chart, double width)
{
    const int n_marks = crd_chart_n_marks(chart);
    const int wanted = chart->one_list ? 1 : (n_marks + MOST_IN_ONE_LIST - 1) / MOST_IN_ONE_LIST;
    const int across = MAX(1, MIN(wanted, (int)(width / NARROWEST_LIST)));
    return (CrdBarLists){(n_marks + across - 1) / across, (width + LIST_GAP) / across - LIST_GAP};
}

void crd_place_bar_rows(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *rows)
{
    const CrdBarLists lists = crd_bar_lists(chart, area.width);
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

double crd_draw_bar(const CrdCanvas *canvas, CrdRect track, double fraction, double radius,
                    CrdColor color)
{
    /* Anything above zero stays visible. */
    track.width = fraction > 0 ? MAX(2, track.width * fraction) : 0;
    crd_canvas_fill(canvas, track, radius, color);
    return track.width;
}

void crd_draw_empty_track(const CrdCanvas *canvas, CrdRect track)
{
    crd_canvas_outline(canvas, track, 2.5, 1, canvas->theme.base);
}

double crd_spaced_width(const CrdCanvas *canvas, const char *text, double size)
{
    return text ? CRD_BAR_WORD_GAP + crd_canvas_text_width(canvas, text, size, false) : 0;
}

CrdRect crd_small_type_box(CrdRect box)
{
    box.y += 0.35 * (CRD_BAR_TEXT_SIZE - CRD_BAR_SMALL_SIZE);
    return box;
}

void crd_draw_bar_label(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box)
{
    const CrdRect name = {box.x, box.y,
                          box.width - crd_spaced_width(canvas, mark->hint, CRD_BAR_SMALL_SIZE),
                          box.height};
    crd_rect_cut_left(&box,
                      CRD_BAR_WORD_GAP +
                          crd_canvas_text(canvas, mark->label, name,
                                          (CrdTextStyle){CRD_BAR_TEXT_SIZE, mark->chosen,
                                                         canvas->theme.text, CRD_ALIGN_START}));
    crd_canvas_text(
        canvas, mark->hint, crd_small_type_box(box),
        (CrdTextStyle){CRD_BAR_SMALL_SIZE, false, canvas->theme.dim_text, CRD_ALIGN_START});
}
