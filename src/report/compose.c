#include "report/compose.h"

#include "report/compare/comparison.h"
#include "report/compare/differences.h"
#include "report/concealment.h"
#include "report/range-grid.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>

static CrdChart *steal_chart(CrdReport *report, const char *id)
{
    guint index = 0;
    const bool found = g_ptr_array_find(report->charts, crd_report_find_chart(report, id), &index);
    return found ? g_ptr_array_steal_index(report->charts, index) : NULL;
}

static void keep_only_solo(CrdReport *report)
{
    CrdChart *solo = steal_chart(report, report->view.layout.solo.text);
    if (!solo)
        return;
    /* The working stays with the chart whose mark it explains. */
    CrdChart *working = crd_report_shows_alone(report, report->view.layout.selected.chart.text)
                            ? steal_chart(report, CRD_CHART_WORKING)
                            : NULL;
    g_ptr_array_set_size(report->charts, 0);
    solo->alone = true;
    report->caption = crd_report_caption(report, solo);
    crd_report_add_chart(report, solo, (CrdPlace){0, 0, 3});
    /* The dots need all the height that they can get. */
    if (working)
        crd_report_add_chart(report, working,
                             solo->kind == CRD_CHART_KIND_DOTS ? (CrdPlace){0, 1, 1}
                                                               : (CrdPlace){1, 0, 1});
}

static CrdReport *draft_grid(const CrdScenario *scenario, const CrdView *view)
{
    CrdReport *report = crd_report_new_blank(scenario, view);
    crd_range_grid_compose(report);
    return report;
}

/* Every chart of the page. `present` is NULL except for a pinned scenario. */
static CrdReport *draft(const CrdScenario *scenario, const CrdView *view, const CrdReport *present,
                        CrdMemo *memo, CrdJob *job)
{
    g_autoptr(CrdReport) report = crd_report_new_blank(scenario, view);
    const CrdPageInfo *page = crd_page_info(view->question.page);
    report->present = present;
    if (page->count)
        page->count(report, memo, job);
    if (crd_job_stopped(job))
        return NULL;
    crd_range_grid_compose(report);
    page->compose(report);
    if (crd_report_shows_alone(report, CRD_CHART_GRID))
        crd_report_add_chart(report, crd_range_grid_copy(report), (CrdPlace){.width = 1});
    return g_steal_pointer(&report);
}

static void word_chart(CrdChart *chart)
{
    CRD_FOR_EACH_MARK (mark, chart) {
        if (chart->compared && !mark->concealed)
            crd_mark_word_difference(chart, mark);
        CrdDatum *const drawn[] = {&mark->before, &mark->figure, &mark->after, &mark->extra};
        for (size_t k = 0; k < G_N_ELEMENTS(drawn); k++) {
            g_autofree char *words = drawn[k]->format ? crd_datum_in_words(drawn[k]) : NULL;
            if (words)
                drawn[k]->text = crd_chart_keep(chart, words);
        }
    }
}

/* It follows a comparison, so that a mark that only the pinned side has is explained too. */
static void explain(CrdReport *report, const CrdPageInfo *page)
{
    const CrdSubject selected = crd_report_subject(report, &report->view.layout.selected);
    const guint first = report->charts->len;
    page->explain(report, &selected);
    for (guint i = first; i < report->charts->len && report->caption.contrast.question; i++) {
        CrdChart *chart = crd_report_chart(report, i);
        const char *alone = _("present scenario only");
        if (chart->marks->len > 0)
            chart->note =
                chart->note ? crd_chart_print(chart, "%s · %s", chart->note, alone) : alone;
    }
}

/* A seat that the pinned table lacks is shown as one of which nothing is known, and said to be so.
 * A showdown would change with one more seat, so such a page gives that seat no figures. */
static CrdReport *draft_with_seat(CrdSide pinned, const CrdView *view, const CrdReport *present,
                                  CrdJob *job)
{
    const CrdSeat seat = view->question.player;
    const CrdPageInfo *page = crd_page_info(view->question.page);
    if (!crd_pinned_lacks_seat(pinned.scenario, view) || page->is_showdown)
        return draft(pinned.scenario, view, present, pinned.memo, job);
    CrdScenario seated = *pinned.scenario;
    seated.n_seats = (int)seat + 1;
    CrdReport *report = draft(&seated, view, present, pinned.memo, job);
    if (!report)
        return NULL;
    report->scenario.n_seats = pinned.scenario->n_seats;
    if (page->has_player)
        report->caption.question = crd_report_print(
            report, _("%s · This table has no seat %d, so it stands for any two cards"),
            report->caption.question, (int)seat + 1);
    return report;
}

static CrdReport *draft_pinned(const CrdReport *report, CrdSide pinned, CrdJob *job)
{
    CrdView view = report->view;
    view.layout.working_column = false;
    /* The working and the lists of cards are the present scenario's alone. */
    const CrdChart *solo = crd_report_find_chart(report, view.layout.solo.text);
    if (!solo || solo->measure == CRD_MEASURE_NONE)
        view.layout.solo = crd_chart_id("");
    /* Counting does not depend on the scenario, and Deal sets a sample beside the exact shares. */
    return report->caption.measure == CRD_MEASURE_NONE
               ? draft_grid(pinned.scenario, &view)
               : draft_with_seat(pinned, &view, report, job);
}

CrdReport *crd_report_new_compared(CrdSide present, CrdSide pinned, const CrdView *view,
                                   CrdJob *job)
{
    const gint64 start = g_get_monotonic_time();
    g_autoptr(CrdReport) report = draft(present.scenario, view, NULL, present.memo, job);
    if (report && pinned.scenario)
        report->pinned = draft_pinned(report, pinned, job);
    if (!report || (pinned.scenario && !report->pinned))
        return NULL;
    if (report->pinned)
        crd_report_compare(report);
    const CrdPageInfo *page = crd_page_info(view->question.page);
    if (page->explain)
        explain(report, page);
    keep_only_solo(report);
    if (page->fold)
        page->fold(report);
    crd_report_conceal(report);

    word_chart(report->grid);
    for (guint i = 0; i < report->charts->len; i++) {
        CrdChart *chart = crd_report_chart(report, i);
        const int selected = crd_chart_find_mark(chart, view->layout.selected.key);
        if (selected >= 0 && g_str_equal(chart->id, view->layout.selected.chart.text))
            crd_chart_mark(chart, selected)->selected = true;
        word_chart(chart);
    }
    report->duration = g_get_monotonic_time() - start;
    return g_steal_pointer(&report);
}

CrdReport *crd_report_new(const CrdScenario *scenario, const CrdView *view, CrdJob *job)
{
    g_autoptr(CrdMemo) memo = crd_memo_new();
    return crd_report_new_compared((CrdSide){scenario, memo}, (CrdSide){0}, view, job);
}

CrdReport *crd_report_new_compared_grid(const CrdScenario *present, const CrdScenario *pinned,
                                        const CrdView *view)
{
    CrdReport *report = draft_grid(present, view);
    if (pinned) {
        report->pinned = draft_grid(pinned, view);
        crd_report_compare(report);
    }
    crd_report_conceal(report);
    word_chart(report->grid);
    return report;
}
