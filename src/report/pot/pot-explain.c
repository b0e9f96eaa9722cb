#include "explain/pot-working.h"
#include "report/concealment.h"
#include "report/pot/pot-rows.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>
#include <math.h>

/* A comparison looks only at shares, and so has left this mark without its figures. */
static void compare_values(CrdChart *chart, CrdMark *mark)
{
    const CrdCount gap =
        crd_count_difference(mark->pinned.share.part, mark->share.part, chart->strings);
    mark->pinned.figure = crd_chart_keep(chart, crd_format_chips(mark->pinned.share).text);
    mark->figure = crd_datum(crd_format_chips, mark->share);
    mark->pinned.difference = crd_chart_keep(chart, crd_format_chips((CrdShare){.part = gap}).text);
    mark->pinned.shade = fabs(gap.value) > gap.margin ? copysign(1, gap.value) : 0;
    mark->bar.base = mark->bar.value = 0;
    mark->n_details = 0;
    crd_mark_add_detail(mark, N_("Pinned"), crd_text_datum(mark->pinned.figure));
    crd_mark_add_detail(mark, N_("Now"), mark->figure);
    crd_mark_add_detail(mark, N_("Difference"), crd_text_datum(mark->pinned.difference));
}

static CrdMark *find_mark(const CrdChart *chart, const char *key)
{
    const int index = crd_chart_find_mark(chart, key);
    return index < 0 ? NULL : crd_chart_mark(chart, index);
}

static CrdWorking *working_of(const CrdReport *report, const CrdChart *chart, const CrdMark *mark)
{
    const CrdStakes stakes = crd_report_stakes(chart->pinned_only ? report->pinned : report);
    if (mark->subject.pot == CRD_POT_CALL_VALUE)
        return crd_call_value_working(stakes, find_mark(chart, CRD_POT_EQUITY_KEY)->share,
                                      mark->label);
    if (mark->subject.pot == CRD_POT_DEFENCE)
        return crd_defence_working(stakes, mark->label);
    if (mark->subject.pot != CRD_POT_COMBOS)
        return crd_price_working(stakes, mark->label);
    /* A group that only the pinned scenario has. */
    const CrdShare combos = mark->share.whole.value > 0 ? mark->share : mark->pinned.share;
    return crd_combos_share_working(combos, mark->label,
                                    g_str_equal(mark->key, CRD_POT_GOING_ON_KEY)
                                        ? _("in the range")
                                        : _("in the groups that go on"));
}

bool crd_pot_explain(CrdReport *report, const CrdSubject *selected)
{
    CrdChart *chart = (CrdChart *)crd_report_find_chart(report, CRD_CHART_POT);
    if (!chart)
        return false;
    const CrdMarkId value = crd_mark_id(CRD_CHART_POT, CRD_POT_VALUE_KEY);
    if (chart->compared && find_mark(chart, CRD_POT_VALUE_KEY) &&
        !crd_mark_is_concealed(&report->view.concealment, &value))
        compare_values(chart, find_mark(chart, CRD_POT_VALUE_KEY));
    if (selected->kind != CRD_SUBJECT_POT || selected->pot == CRD_POT_HEADLINE)
        return false;
    if (crd_report_wants_working(report))
        crd_report_add_working(
            report, working_of(report, chart, find_mark(chart, report->view.layout.selected.key)),
            CRD_WORKING_WIDE, (CrdPlace){.strip = 1, .width = 1});
    if (crd_report_shows_alone(report, CRD_CHART_WORKING))
        crd_report_chart(report, report->charts->len - 1)->caption = chart->caption;
    return true;
}
