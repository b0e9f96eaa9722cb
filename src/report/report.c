#include "report/report.h"

#include "core/narrowing.h"
#include "report/page.h"

CrdReport *crd_report_new_blank(const CrdScenario *scenario, const CrdView *view)
{
    const CrdScenario seen = crd_page_scenario(view->question.page, *scenario);
    CrdReport blank = {
        .scenario = crd_scenario_narrowed(&seen),
        .view = *view,
        .charts = g_ptr_array_new_with_free_func((GDestroyNotify)crd_chart_free),
        .strings = g_string_chunk_new(1024),
    };
    return g_atomic_rc_box_dup(sizeof blank, &blank);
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
    g_clear_pointer(&report->example, crd_chart_free);
    g_clear_pointer(&report->hands, g_atomic_rc_box_release);
    if (report->counts)
        crd_page_info(report->view.question.page)->free_counts(report->counts);
    g_clear_pointer(&report->working, crd_working_free);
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

const CrdChart *crd_report_solo(const CrdReport *report)
{
    return report->charts->len > 0 && crd_report_chart(report, 0)->alone
               ? crd_report_chart(report, 0)
               : NULL;
}

CrdSubject crd_report_subject(const CrdReport *report, const CrdMarkId *id)
{
    const CrdPageInfo *page = crd_page_info(report->view.question.page);
    const CrdChart *chart = crd_report_find_chart(report, id->chart.text);
    /* A mark stays what it was after it has dropped out of a ranking. */
    if (chart && chart->excerpt_of && crd_report_find_chart(report, chart->excerpt_of))
        chart = crd_report_find_chart(report, chart->excerpt_of);
    const bool needs_spare = !chart && page->spare_chart && report->counts;
    g_autoptr(CrdChart) spare = needs_spare ? page->spare_chart(report, id->chart.text) : NULL;
    chart = chart ? chart : spare;
    const int index = chart ? crd_chart_find_mark(chart, id->key) : -1;
    return index < 0 ? (CrdSubject){0} : crd_chart_mark(chart, index)->subject;
}

CrdCaption crd_report_caption(const CrdReport *report, const CrdChart *chart)
{
    return chart && chart->caption.figure ? chart->caption : report->caption;
}

CrdCaption crd_caption_new(CrdReport *report, const char *question, CrdMeasure measure,
                           CrdShare share)
{
    const CrdFigure figure =
        measure == CRD_MEASURE_EQUITY ? crd_format_percent(share) : crd_format_part(share);
    return (CrdCaption){.question = crd_report_print(report, "%s", question),
                        .figure = crd_report_print(report, "%s", figure.text),
                        .measure = measure,
                        .share = share};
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
    return g_str_equal(report->view.layout.solo.text, chart);
}

bool crd_report_lists_cards(const CrdReport *report)
{
    return crd_report_shows_alone(report, CRD_CHART_CARDS);
}
