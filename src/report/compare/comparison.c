#include "report/compare/comparison.h"

#include "report/compare/chart-merge.h"
#include "report/compare/differences.h"

#include <glib/gi18n.h>

const CrdChart *crd_pinned_chart(const CrdReport *report, const CrdChart *chart)
{
    /* Against a seat that was not there, every cell of the range would have changed. */
    if (g_str_equal(chart->id, CRD_CHART_GRID) &&
        crd_pinned_lacks_seat(&report->pinned->scenario, &report->view))
        return NULL;
    if (chart == report->grid)
        return report->pinned->grid;
    const CrdChart *pinned =
        crd_report_find_chart(report->pinned, chart->excerpt_of ? chart->excerpt_of : chart->id);
    return pinned && pinned->measure != CRD_MEASURE_NONE ? pinned : NULL;
}

/* A question leaves out what its scenario lacks, which in a comparison may be the whole point. */
static const char *pinned_in_words(CrdReport *report, const char *question)
{
    const CrdScenario *present = &report->scenario;
    const CrdScenario *pinned = &report->pinned->scenario;
    g_autoptr(GString) words = g_string_new(question);
    if (pinned->deck != present->deck && pinned->deck == CRD_DECK_FULL)
        g_string_append_printf(words, " · %s", _("Full deck"));
    if (crd_scenario_unseen(pinned) == crd_deck_cards(pinned->deck) &&
        crd_scenario_unseen(present) != crd_deck_cards(present->deck))
        g_string_append_printf(words, " · %s", _("No known cards"));
    if (!crd_scenario_has_ranges(pinned) && crd_scenario_has_ranges(present))
        g_string_append_printf(words, " · %s", _("No range"));
    if (!pinned->filter && present->filter)
        g_string_append_printf(words, " · %s", _("No filter"));
    return crd_report_print(report, "%s", words->str);
}

static CrdContrast contrast_of(CrdReport *report, CrdCaption pinned, CrdCaption present)
{
    const CrdMeasure measure =
        present.measure == pinned.measure ? present.measure : CRD_MEASURE_SHARE;
    const char *question = pinned_in_words(report, pinned.question);
    const char *answer = crd_report_print(report, "%s%s%s", pinned.figure,
                                          crd_caption_joint(&pinned), pinned.headline);
    /* Such a headline leads with a mean, and its count comes later. */
    if (present.mean.whole.value > 0)
        return (CrdContrast){question, answer,
                             crd_report_print(report, "%s → %s", pinned.figure, present.figure),
                             ""};
    return (CrdContrast){
        question, answer,
        pinned.share.whole.value <= 0 && present.share.whole.value <= 0
            ? ""
            : crd_report_print(report, "%s → %s", crd_share_text(measure, pinned.share).text,
                               crd_share_text(measure, present.share).text),
        crd_difference_text(measure, pinned.share, present.share, report->strings)};
}

static void compare_chart(CrdReport *report, CrdChart *chart)
{
    const CrdChart *pinned = crd_pinned_chart(report, chart);
    if (pinned) {
        crd_chart_merge(chart, pinned);
        crd_chart_show_differences(chart, pinned);
        if (chart->caption.figure)
            chart->caption.contrast =
                contrast_of(report, crd_report_caption(report->pinned, pinned), chart->caption);
    } else if (chart->measure != CRD_MEASURE_NONE) {
        chart->remark = _("Present scenario only: the pinned one has no such figures.");
    }
}

static bool stands_after(const CrdChart *chart, CrdPlace place)
{
    return chart->place.strip > place.strip ||
           (chart->place.strip == place.strip && chart->place.column > place.column);
}

/* At the foot of its column. */
static void insert_in_place(CrdReport *report, CrdChart *chart)
{
    guint index = 0;
    while (index < report->charts->len &&
           !stands_after(crd_report_chart(report, index), chart->place))
        index++;
    g_ptr_array_insert(report->charts, (int)index, chart);
}

/* It keeps the pinned scenario's choice of marks. `source` is compared, so it has them all. */
static void compare_pinned_ranking(CrdReport *report, CrdChart *ranking, const CrdChart *source)
{
    CRD_FOR_EACH_MARK (mark, ranking) {
        const CrdMark *present = crd_chart_mark(source, crd_chart_find_mark(source, mark->key));
        mark->share = present->share;
        mark->tone = present->tone;
    }
    compare_chart(report, ranking);
    ranking->remark = _("Ranked by the pinned scenario.");
}

static void adopt_pinned_charts(CrdReport *report)
{
    GPtrArray *charts = report->pinned->charts;
    for (guint i = 0; i < charts->len;) {
        CrdChart *chart = charts->pdata[i];
        if (chart->measure == CRD_MEASURE_NONE || crd_report_find_chart(report, chart->id)) {
            i++;
            continue;
        }
        g_ptr_array_steal_index(charts, i);
        const CrdChart *source =
            chart->excerpt_of ? crd_report_find_chart(report, chart->excerpt_of) : NULL;
        if (source) {
            compare_pinned_ranking(report, chart, source);
        } else {
            chart->pinned_only = true;
            chart->caption = crd_report_caption(report->pinned, chart);
            chart->title = crd_chart_print(chart, _("Pinned: %s"), chart->title);
            chart->remark = _("Pinned scenario only: the present one has no such figures.");
        }
        insert_in_place(report, chart);
    }
}

void crd_report_compare(CrdReport *report)
{
    compare_chart(report, report->grid);
    if (report->caption.measure == CRD_MEASURE_NONE) {
        if (report->charts->len > 0 && crd_report_shows_alone(report, CRD_CHART_GRID))
            compare_chart(report, crd_report_chart(report, report->charts->len - 1));
        return;
    }
    report->caption.contrast = contrast_of(report, report->pinned->caption, report->caption);
    for (guint i = 0; i < report->charts->len; i++)
        compare_chart(report, crd_report_chart(report, i));
    adopt_pinned_charts(report);
}
