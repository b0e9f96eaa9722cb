#include "report/report.h"

#include "report/compare/comparison.h"
#include "report/compare/table-merge.h"
#include "report/concealment.h"
#include "report/range-grid.h"
#include "report/working-chart.h"

static void mark_selection(const CrdView *view, CrdChart *chart)
{
    const int index = crd_chart_find_mark(chart, view->selected.key);
    if (index >= 0 && g_str_equal(chart->id, view->selected.chart.text))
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
    CrdChart *solo = steal_chart(report, report->view.solo.text);
    if (!solo) {
        report->view.solo = crd_chart_id("");
        return;
    }
    /* The working stays with the chart whose mark it explains. */
    CrdChart *working = crd_report_shows_alone(report, report->view.selected.chart.text)
                            ? steal_chart(report, CRD_CHART_WORKING)
                            : NULL;
    g_ptr_array_set_size(report->charts, 0);
    solo->alone = true;
    crd_report_set_caption(report, crd_report_caption(report, solo));
    crd_report_add_chart(report, solo, (CrdPlace){0, 0, 3});
    /* The dots need all the height that they can get. */
    if (working)
        crd_report_add_chart(report, working,
                             solo->kind == CRD_CHART_KIND_DOTS ? (CrdPlace){0, 1, 1}
                                                               : (CrdPlace){1, 0, 1});
}

static CrdReport *report_alloc(const CrdScenario *scenario, const CrdView *view)
{
    CrdReport *report = g_atomic_rc_box_new0(CrdReport);
    report->scenario = crd_scenario_copy(scenario);
    report->view = *view;
    report->strings = g_string_chunk_new(1024);
    report->charts = g_ptr_array_new_with_free_func((GDestroyNotify)crd_chart_free);
    return report;
}

CrdReport *crd_report_draft_grid(const CrdScenario *scenario, const CrdView *view)
{
    CrdReport *report = report_alloc(scenario, view);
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
    g_autoptr(CrdReport) report = report_alloc(scenario, view);
    const CrdPageInfo *page = crd_page_info(view->page);
    report->present = present;
    if (!page->count(report, memo, job))
        return NULL;
    crd_range_grid_compose(report);
    page->compose(report);
    if (crd_report_shows_alone(report, CRD_CHART_GRID))
        crd_report_add_chart(report, crd_range_grid_copy(report), (CrdPlace){.width = 1});
    return g_steal_pointer(&report);
}

void crd_report_finish(CrdReport *draft)
{
    const CrdPageInfo *page = crd_page_info(draft->view.page);
    keep_only_solo(draft);
    if (page->fold)
        page->fold(draft);
    for (guint i = 0; i < draft->charts->len; i++)
        mark_selection(&draft->view, crd_report_chart(draft, i));
    crd_report_conceal(draft);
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

CrdReport *crd_report_ref(CrdReport *report)
{
    return g_atomic_rc_box_acquire(report);
}

static void report_clear(CrdReport *report)
{
    crd_scenario_clear(&report->scenario);
    g_ptr_array_unref(report->charts);
    g_clear_pointer(&report->grid, crd_chart_free);
    g_clear_pointer(&report->live_hands, g_atomic_rc_box_release);
    g_clear_pointer(&report->hands, g_atomic_rc_box_release);
    g_clear_pointer(&report->boards, g_atomic_rc_box_release);
    g_clear_pointer(&report->deals, g_atomic_rc_box_release);
    g_clear_pointer(&report->sample, crd_sample_unref);
    g_clear_pointer(&report->working, crd_working_free);
    g_clear_pointer(&report->hits, crd_hit_counts_unref);
    g_clear_pointer(&report->later_hits, crd_hit_counts_unref);
    g_clear_pointer(&report->unblocked_hits, crd_hit_counts_unref);
    g_clear_pointer(&report->written_hits, crd_hit_counts_unref);
    g_clear_pointer(&report->equity, g_atomic_rc_box_release);
    g_clear_pointer(&report->pinned, crd_report_unref);
    g_string_chunk_free(report->strings);
}

void crd_report_unref(CrdReport *report)
{
    g_atomic_rc_box_release_full(report, (GDestroyNotify)report_clear);
}

const CrdChart *crd_report_find_chart(const CrdReport *report, const char *id)
{
    for (guint i = 0; i < report->charts->len; i++) {
        if (g_str_equal(crd_report_chart(report, i)->id, id))
            return crd_report_chart(report, i);
    }
    return g_str_equal(id, report->grid->id) ? report->grid : NULL;
}

CrdCaption crd_report_caption(const CrdReport *report, const CrdChart *chart)
{
    if (chart && chart->caption.figure)
        return chart->caption;
    return (CrdCaption){report->question, report->figure, report->headline,
                        report->measure,  report->share,  report->contrast};
}

void crd_report_set_caption(CrdReport *report, CrdCaption caption)
{
    report->question = caption.question;
    report->figure = caption.figure;
    report->headline = caption.headline;
    report->measure = caption.measure;
    report->share = caption.share;
    report->contrast = caption.contrast;
}

static CrdTable *tabulate_chart(const CrdReport *report, const CrdChart *chart)
{
    return chart->tabulate ? chart->tabulate(report, chart)
                           : crd_page_info(report->view.page)->tabulate(report, chart->by);
}

CrdTable *crd_report_tabulate_by(const CrdReport *report, const char *by)
{
    const CrdPageInfo *page = crd_page_info(report->view.page);
    CrdTable *table = page->tabulate(report, by);
    return report->contrast.question
               ? crd_tables_compare(table, page->tabulate(report->pinned, by), true)
               : table;
}

static const CrdChart *given_or_solo(const CrdReport *report, const CrdChart *chart)
{
    return !chart && *report->view.solo.text ? crd_report_chart(report, 0) : chart;
}

const CrdReport *crd_report_behind(const CrdReport *report, const CrdChart *chart)
{
    chart = given_or_solo(report, chart);
    return chart && chart->pinned_only ? report->pinned : report;
}

CrdTable *crd_report_tabulate(const CrdReport *report, const CrdChart *chart)
{
    chart = given_or_solo(report, chart);
    if (!chart)
        return crd_report_tabulate_by(report, report->by);
    CrdTable *table = tabulate_chart(crd_report_behind(report, chart), chart);
    if (!chart->compared)
        return table;
    return crd_tables_compare(
        table, tabulate_chart(report->pinned, crd_pinned_chart(report, chart)), !chart->excerpt_of);
}

const char *crd_report_print(CrdReport *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(report->strings, text);
}

void crd_report_add_chart(CrdReport *report, CrdChart *chart, CrdPlace place)
{
    chart->place = place;
    g_ptr_array_add(report->charts, chart);
}

bool crd_report_shows_alone(const CrdReport *report, const char *chart)
{
    return g_str_equal(report->view.solo.text, chart);
}

bool crd_report_lists_cards(const CrdReport *report)
{
    return crd_report_shows_alone(report, CRD_CHART_CARDS);
}
