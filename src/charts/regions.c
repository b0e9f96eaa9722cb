#include "charts/regions.h"

#include <math.h>

enum { LABEL_SIZE = 12, FIGURE_SIZE = 13 };

CrdColor crd_region_fill(const CrdTheme *theme, const CrdMark *mark)
{
    return crd_color_mix(theme->panel, theme->tones[mark->tone],
                         mark->region.tint + (mark->concealed ? 0 : mark->region.shade));
}

int crd_region_at(const CrdChart *chart, int row, int column)
{
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        if (crd_chart_mark(chart, i)->row == row && crd_chart_mark(chart, i)->column == column)
            return i;
    }
    return -1;
}

double crd_region_size(const CrdChart *chart, int row, int column)
{
    const int index = crd_region_at(chart, row, column);
    if (index < 0)
        return 0;
    CRD_FOR_EACH_MARK (mark, chart) {
        if (mark->concealed)
            return 0.5 / chart->n_columns;
    }
    return crd_chart_mark(chart, index)->region.size;
}

void crd_draw_region_label(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box, CrdColor ink)
{
    box = crd_rect_inset(box, 0, (box.height - CRD_REGION_LABEL_HEIGHT) / 2);
    crd_canvas_text(canvas, mark->label, crd_rect_cut_top(&box, box.height / 2),
                    (CrdTextStyle){LABEL_SIZE, false, ink, CRD_ALIGN_CENTER});
    crd_canvas_text(canvas, mark->figure.text, box,
                    (CrdTextStyle){FIGURE_SIZE, true, ink, CRD_ALIGN_CENTER});
}

double crd_region_label_width(const CrdCanvas *canvas, const CrdMark *mark)
{
    return fmax(crd_canvas_text_width(canvas, mark->label, LABEL_SIZE, false),
                crd_canvas_text_width(canvas, mark->figure.text, FIGURE_SIZE, true));
}
