/* Reports for tests, and the marks in them. */
#pragma once

#include "report/compose.h"
#include "scenarios.h"

static inline CrdReport *report_on(const CrdView *view, ScenarioText text)
{
    g_auto(CrdScenario) scenario = scenario_from(text);
    return crd_report_new(&scenario, view, NULL);
}
#define REPORT(view, ...) report_on(view, (ScenarioText){__VA_ARGS__})

static inline const CrdMark *mark_of(const CrdReport *report, const char *chart_id, const char *key)
{
    const CrdChart *chart = crd_report_find_chart(report, chart_id);
    g_assert_nonnull(chart);
    const int index = crd_chart_find_mark(chart, key);
    g_assert_cmpint(index, >=, 0);
    return crd_chart_mark(chart, index);
}
