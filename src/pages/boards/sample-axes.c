#include "pages/boards/sample-axes.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MOST_GAPS = 6, MOST_GAPS_ACROSS = 8 };

double crd_round_step(double least)
{
    static const double round_steps[] = {1, 2, 5, 10};
    const double unit = pow(10, floor(log10(least)));
    size_t choice = 0;
    while (choice + 1 < G_N_ELEMENTS(round_steps) &&
           round_steps[choice] * unit < least * (1 - 1e-9))
        choice++;
    return round_steps[choice] * unit;
}

void crd_set_share_axis(CrdChart *chart, CrdAxis *axis, CrdInterval shares)
{
    if (shares.high - shares.low < CRD_LEAST_SHARE_CHANGE)
        shares = (CrdInterval){0, 1};
    const int gaps = axis == &chart->plot->x ? MOST_GAPS_ACROSS : MOST_GAPS;
    const double step = crd_round_step((shares.high - shares.low) / (gaps - 1));
    const int decimals = MAX(0, (int)ceil(-log10(100 * step) - 1e-9));
    const int64_t first = (int64_t)floor(shares.low / step + 1e-9);
    const int64_t last = (int64_t)ceil(shares.high / step - 1e-9);

    axis->least = (double)first * step;
    axis->most = (double)last * step;
    for (int64_t i = first; i <= last; i++) {
        const double at = (double)i * step;
        /* xgettext:c-format */
        const char *label =
            crd_chart_print(chart, _("%s%%"), crd_format_decimal(100 * at, decimals).text);
        crd_axis_add_tick(axis, at, label);
    }
}

void crd_set_count_axis(CrdChart *chart, CrdAxis *axis, double most)
{
    most = MAX(most, MOST_GAPS - 1);
    const double step = crd_round_step(most / (MOST_GAPS - 1));
    const int last = (int)ceil(most / step);
    axis->least = 0;
    axis->most = last * step;
    for (int i = 0; i <= last; i++)
        crd_axis_add_tick(axis, i * step, crd_chart_keep(chart, crd_format_number(i * step).text));
}
