#include "question/view.h"

#include <string.h>

bool crd_concealment_equal(const CrdConcealment *a, const CrdConcealment *b)
{
    return a->on == b->on && a->headline_revealed == b->headline_revealed &&
           a->n_revealed == b->n_revealed && a->answered == b->answered &&
           g_str_equal(a->result, b->result) &&
           memcmp(a->revealed, b->revealed, sizeof a->revealed) == 0;
}

bool crd_layout_equal(const CrdLayout *a, const CrdLayout *b)
{
    return a->working == b->working && a->working_column == b->working_column &&
           crd_mark_id_is(&a->selected, b->selected.chart.text, b->selected.key) &&
           g_str_equal(a->solo.text, b->solo.text) && a->first_listed == b->first_listed;
}

CrdChartId crd_chart_id(const char *text)
{
    CrdChartId id = {0};
    g_strlcpy(id.text, text, sizeof id.text);
    return id;
}

CrdMarkId crd_mark_id(const char *chart, const char *key)
{
    CrdMarkId id = {.chart = crd_chart_id(chart)};
    g_strlcpy(id.key, key, sizeof id.key);
    return id;
}

bool crd_mark_id_is(const CrdMarkId *id, const char *chart, const char *key)
{
    return g_str_equal(id->chart.text, chart) && g_str_equal(id->key, key);
}
