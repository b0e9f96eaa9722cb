#include "report/compare/comparison.h"

#include "report/compare/chart-merge.h"
#include "report/compare/differences.h"
#include "report/compose.h"

#include <glib/gi18n.h>

const CrdChart *crd_pinned_chart(const CrdReport *report, const CrdChart *chart)
{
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
    return (CrdContrast){
        pinned_in_words(report, pinned.question),
        crd_report_print(report, "%s %s", pinned.figure, pinned.headline),
        crd_report_print(report, "%s → %s", crd_share_text(measure, pinned.share).text,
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
    return chart->place.band > place.band ||
           (chart->place.band == place.band && chart->place.column > place.column);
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
    for (int i = 0; i < crd_chart_n_marks(ranking); i++) {
        CrdMark *mark = crd_chart_mark(ranking, i);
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

static void compare_pages(CrdReport *report)
{
    report->caption.contrast = contrast_of(report, report->pinned->caption, report->caption);

    for (guint i = 0; i < report->charts->len; i++)
        compare_chart(report, crd_report_chart(report, i));
    adopt_pinned_charts(report);
}

/* The working and the lists of cards are the present scenario's alone. */
static CrdView pinned_view_of(const CrdReport *report)
{
    CrdView view = report->view;
    const CrdChart *solo = crd_report_find_chart(report, view.layout.solo.text);
    if (!solo || solo->measure == CRD_MEASURE_NONE)
        view.layout.solo = crd_chart_id("");
    view.layout.working_column = false;
    return view;
}

CrdReport *crd_report_new_compared(CrdSide present, CrdSide pinned, const CrdView *view,
                                   CrdJob *job)
{
    if (!pinned.scenario)
        return crd_report_new_remembering(present.scenario, view, present.memo, job);

    const gint64 start = g_get_monotonic_time();
    g_autoptr(CrdReport) report = crd_report_draft(present.scenario, view, NULL, present.memo, job);
    if (!report)
        return NULL;
    /* Counting does not depend on the scenario, and Deal sets a sample beside the exact shares. */
    const bool comparable = report->caption.measure != CRD_MEASURE_NONE;
    const CrdView pinned_view = pinned_view_of(report);
    report->pinned = comparable
                         ? crd_report_draft(pinned.scenario, &pinned_view, report, pinned.memo, job)
                         : crd_report_draft_grid(pinned.scenario, &pinned_view);
    if (!report->pinned)
        return NULL;

    compare_chart(report, report->grid);
    if (comparable)
        compare_pages(report);
    else if (crd_report_shows_alone(report, CRD_CHART_GRID))
        compare_chart(report, crd_report_chart(report, report->charts->len - 1));
    crd_report_finish(report);
    report->duration = g_get_monotonic_time() - start;
    return g_steal_pointer(&report);
}

CrdReport *crd_report_new_compared_grid(const CrdScenario *present, const CrdScenario *pinned,
                                        const CrdView *view)
{
    CrdReport *report = crd_report_draft_grid(present, view);
    if (pinned) {
        report->pinned = crd_report_draft_grid(pinned, view);
        compare_chart(report, report->grid);
    }
    crd_report_word(report);
    return report;
}
