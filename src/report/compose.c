#include "report/compose.h"

#include "report/compare/differences.h"
#include "report/concealment.h"
#include "report/range-grid.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>

static void mark_selection(const CrdView *view, CrdChart *chart)
{
    const int index = crd_chart_find_mark(chart, view->layout.selected.key);
    if (index >= 0 && g_str_equal(chart->id, view->layout.selected.chart.text))
        crd_chart_mark(chart, index)->selected = true;
}

static CrdChart *steal_chart(CrdReport *report, const char *id)
{
    for (guint i = 0; i < report->charts->len; i++) {
        if (g_str_equal(crd_report_chart(report, i)->id, id))
            return g_ptr_array_steal_index(report->charts, i);
    }
    return NULL;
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

CrdReport *crd_report_draft_grid(const CrdScenario *scenario, const CrdView *view)
{
    CrdReport *report = crd_report_new_blank(scenario, view);
    crd_range_grid_compose(report);
    return report;
}

CrdReport *crd_report_new(const CrdScenario *scenario, const CrdView *view, CrdJob *job)
{
    g_autoptr(CrdMemo) memo = crd_memo_new();
    return crd_report_new_remembering(scenario, view, memo, job);
}

CrdReport *crd_report_draft(const CrdScenario *scenario, const CrdView *view,
                            const CrdReport *present, CrdMemo *memo, CrdJob *job)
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
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        CrdMark *mark = crd_chart_mark(chart, i);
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

void crd_report_word(CrdReport *draft)
{
    crd_report_conceal(draft);
    word_chart(draft->grid);
    for (guint i = 0; i < draft->charts->len; i++)
        word_chart(crd_report_chart(draft, i));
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

void crd_report_finish(CrdReport *draft)
{
    const CrdPageInfo *page = crd_page_info(draft->view.question.page);
    if (page->explain)
        explain(draft, page);
    keep_only_solo(draft);
    if (page->fold)
        page->fold(draft);
    for (guint i = 0; i < draft->charts->len; i++)
        mark_selection(&draft->view, crd_report_chart(draft, i));
    crd_report_word(draft);
}

CrdReport *crd_report_new_remembering(const CrdScenario *scenario, const CrdView *view,
                                      CrdMemo *memo, CrdJob *job)
{
    const gint64 start = g_get_monotonic_time();
    CrdReport *report = crd_report_draft(scenario, view, NULL, memo, job);
    if (report) {
        crd_report_finish(report);
        report->duration = g_get_monotonic_time() - start;
    }
    return report;
}
