#include "charts/stage.h"

#include "charts/page-layout.h"
#include "report/working-chart.h"

/* Charts take their places in this order, and within it in the order of the page. */
typedef enum { RANK_SELECTED, RANK_ITS_WORKING, RANK_USUAL, RANK_TABLE, N_RANKS } Rank;

static Rank rank_of(const CrdReport *report, const CrdChart *chart)
{
    const char *selected = report->view.layout.selected.chart.text;
    if (chart->alone || g_str_equal(chart->id, selected))
        return RANK_SELECTED;
    if (*selected && g_str_equal(chart->id, CRD_CHART_WORKING))
        return RANK_ITS_WORKING;
    return chart->kind == CRD_CHART_KIND_HEAT || chart->kind == CRD_CHART_KIND_PANELS ? RANK_TABLE
                                                                                      : RANK_USUAL;
}

/* −1 if none is left. */
static int next_chart(const CrdReport *report, CrdChartSet passed)
{
    for (Rank rank = 0; rank < N_RANKS; rank++) {
        for (guint i = 0; i < report->charts->len; i++) {
            if (!(passed >> i & 1) && rank_of(report, crd_report_chart(report, i)) == rank)
                return (int)i;
        }
    }
    return -1;
}

CrdCanvas crd_stage_canvas(const CrdCanvas *canvas)
{
    CrdCanvas stage = *canvas;
    stage.medium = CRD_MEDIUM_STAGE;
    stage.least_text = CRD_STAGE_TEXT * canvas->scale;
    return stage;
}

double crd_stage_least_height(const CrdCanvas *canvas, CrdStage stage, double width)
{
    const int first = next_chart(stage.report, stage.passed);
    return first < 0 ? 0
                     : crd_chart_least_height(canvas, crd_report_chart(stage.report, first), width,
                                              stage.frame);
}

/* Returns whether they all fit, with nothing too small. */
static bool place(const CrdCanvas *canvas, CrdStage stage, CrdChartSet shown, CrdRect area,
                  CrdRect *places)
{
    g_autoptr(GPtrArray) charts = g_ptr_array_new();
    for (CrdChartSet rest = shown; rest; rest &= rest - 1)
        g_ptr_array_add(charts, crd_report_chart(stage.report, crd_lowest_bit(rest)));
    g_autofree CrdRect *own = g_new0(CrdRect, charts->len);
    crd_page_lay_out(canvas, charts, area, stage.frame, own);

    CrdSurvey survey = CRD_SURVEY_INIT;
    CrdCanvas surveyed = crd_canvas_dry(canvas);
    surveyed.survey = &survey;
    for (guint i = 0; i < charts->len; i++, shown &= shown - 1) {
        places[crd_lowest_bit(shown)] = own[i];
        crd_chart_draw(&surveyed, charts->pdata[i], own[i], stage.frame, NULL);
    }
    return survey.smallest >= canvas->least_text &&
           crd_page_least_height(canvas, charts, area.width, stage.frame) <= area.height;
}

CrdChartSet crd_stage_lay_out(const CrdCanvas *canvas, CrdStage stage, CrdRect area,
                              CrdRect *places)
{
    g_assert(stage.report->charts->len <= 8 * sizeof(CrdChartSet));
    CrdChartSet shown = 0;
    CrdChartSet tried = stage.passed;
    for (int i = next_chart(stage.report, tried); i >= 0; i = next_chart(stage.report, tried)) {
        const CrdChartSet chart = (CrdChartSet)1 << i;
        tried |= chart;
        if (!shown || place(canvas, stage, shown | chart, area, places))
            shown |= chart;
    }
    if (shown)
        place(canvas, stage, shown, area, places);
    return shown;
}
