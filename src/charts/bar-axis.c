#include "charts/bar-axis.h"

#include <glib/gi18n.h>
#include <math.h>

enum { TEXT_SIZE = 11, TEXT_LINE = 15, CLEARANCE = 2, TICK = 4, LABEL_GAP = 18, MOST_STEPS = 7 };

static CrdFigure label_of(CrdBarUnit unit, double value)
{
    const double first_too_long = 1e9;
    if (value <= 0)
        return crd_format_number(0);
    if (unit == CRD_BARS_OF_COUNTS && value >= first_too_long) {
        const double exponent = floor(log10(value) + 1e-9);
        return crd_format_scientific(value / pow(10, exponent), (long)exponent);
    }
    if (unit == CRD_BARS_OF_COUNTS)
        return crd_format_number(value);
    const CrdFigure hundredths = crd_format_number(100 * value);
    /* xgettext:c-format */
    return unit == CRD_BARS_OF_SHARES ? crd_figure(_("%s%%"), hundredths.text)
                                      : crd_figure(_("%s%s pt"), "", hundredths.text);
}

static int n_steps(CrdBarAxis axis, double step)
{
    return (int)floor(axis.longest / step + 1e-9);
}

/* The smallest of 1, 2, 5, 10 and so on whose labels stay apart, or else the largest that fits. */
static double step_of(const CrdCanvas *canvas, CrdBarAxis axis, double width)
{
    static const double multiples[] = {0.2, 0.5, 1, 2, 5};
    const double power = pow(10, floor(log10(axis.longest)));
    const bool whole = axis.unit == CRD_BARS_OF_COUNTS && axis.longest >= 1;
    double step = power;
    for (size_t i = 0; i < G_N_ELEMENTS(multiples) && n_steps(axis, multiples[i] * power) > 0;
         i++) {
        step = multiples[i] * power;
        double widest = 0;
        for (int k = 1; k <= MIN(n_steps(axis, step), MOST_STEPS); k++)
            widest = fmax(widest, crd_canvas_text_width(canvas, label_of(axis.unit, k * step).text,
                                                        TEXT_SIZE, false));
        if (n_steps(axis, step) <= MOST_STEPS && (!whole || step >= 1) &&
            widest + LABEL_GAP <= width * step / axis.longest)
            break;
    }
    return step;
}

void crd_draw_bar_axis(const CrdCanvas *canvas, CrdBarAxis axis, CrdRect tracks)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdTextStyle style = {TEXT_SIZE, false, theme->dim_text, CRD_ALIGN_CENTER};
    const double foot = tracks.y + tracks.height + CLEARANCE;
    const double step = step_of(canvas, axis, tracks.width);
    double taken = -G_MAXDOUBLE;
    for (int k = 0; k <= n_steps(axis, step); k++) {
        const double x = tracks.x + tracks.width * k * step / axis.longest;
        if (axis.has_grid)
            crd_canvas_line(canvas, (CrdRect){x, tracks.y, 0, foot - tracks.y}, 0.6,
                            k == 0 ? theme->dim_text : theme->base);
        crd_canvas_line(canvas, (CrdRect){x, foot, 0, TICK}, 0.7, theme->dim_text);

        const CrdFigure label = label_of(axis.unit, k * step);
        const double width = crd_canvas_text_width(canvas, label.text, TEXT_SIZE, false);
        /* A stacked row has no figures beside its track, and so no room past its end. */
        const double end = axis.has_grid ? G_MAXDOUBLE : tracks.x + tracks.width;
        const double left = fmax(taken, fmin(x - width / 2, end - width));
        crd_canvas_text(canvas, label.text, (CrdRect){left, foot + TICK, width, TEXT_LINE}, style);
        taken = left + width + LABEL_GAP / 2.0;
    }
    crd_canvas_line(canvas, (CrdRect){tracks.x, foot, tracks.width, 0}, 0.7, theme->dim_text);
}
