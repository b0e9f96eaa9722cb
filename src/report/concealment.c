#include "report/concealment.h"

#include <glib/gi18n.h>
#include <string.h>

static const char hidden_figure[] = "?";

static uint32_t hash_of(const CrdMarkId *mark)
{
    return g_str_hash(mark->chart.text) * 31 + g_str_hash(mark->key);
}

bool crd_mark_is_concealed(const CrdConcealment *concealment, const CrdMarkId *mark)
{
    for (int i = 0; i < concealment->n_revealed; i++) {
        if (concealment->revealed[i] == hash_of(mark))
            return false;
    }
    return concealment->on;
}

void crd_reveal_mark(CrdConcealment *concealment, const CrdMarkId *mark)
{
    if (concealment->n_revealed == CRD_MOST_REVEALED)
        memmove(concealment->revealed, concealment->revealed + 1,
                --concealment->n_revealed * sizeof *concealment->revealed);
    concealment->revealed[concealment->n_revealed++] = hash_of(mark);
}

void crd_reveal_result(CrdConcealment *concealment, const CrdMarkId *selected, const char *result)
{
    concealment->answered = true;
    if (*selected->key)
        crd_reveal_mark(concealment, selected);
    if (strlen(result) < sizeof concealment->result)
        g_strlcpy(concealment->result, result, sizeof concealment->result);
}

static void conceal_mark(const CrdChart *chart, CrdMark *mark)
{
    const bool has_figure = mark->figure.format || mark->figure.text || chart->compared;
    mark->concealed = true;
    mark->hint = NULL;
    mark->figure = crd_text_datum(has_figure ? hidden_figure : NULL);
    mark->before = mark->after = mark->extra = (CrdDatum){0};
    mark->n_details = 0;
    crd_mark_add_detail(mark, N_("Hidden"), crd_text_datum(_("press to reveal")));
    mark->pinned.shade = 0;
    if (chart->compared && chart->kind == CRD_CHART_KIND_BARS)
        mark->bar.base = mark->bar.value = 0;
    for (int i = 0; chart->kind == CRD_CHART_KIND_DOTS && i < mark->dots.length; i++)
        mark->dots.each[i].change = 0;
}

static CrdCaption concealed_caption(CrdCaption caption, const char *headline)
{
    caption.figure = caption.contrast.answer = caption.contrast.figures = hidden_figure;
    caption.headline = headline;
    caption.contrast.difference = "";
    caption.is_list = false;
    caption.remark = NULL;
    return caption;
}

static void conceal_chart(CrdChart *chart, const CrdConcealment *concealment)
{
    /* Cards have no figure to guess. Dots have one only in their description. */
    if (chart->kind == CRD_CHART_KIND_CARDS || chart->kind == CRD_CHART_KIND_DEALS)
        return;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMarkId id = crd_mark_id(chart->id, crd_chart_mark(chart, i)->key);
        if (!crd_chart_mark(chart, i)->heading && crd_mark_is_concealed(concealment, &id))
            conceal_mark(chart, crd_chart_mark(chart, i));
    }
}

void crd_report_conceal(CrdReport *report)
{
    const CrdConcealment *concealment = &report->view.concealment;
    if (!concealment->on)
        return;
    conceal_chart(report->grid, concealment);
    report->grid->caption = concealed_caption(report->grid->caption, "");
    report->grid_note = NULL;
    report->caption.remark = NULL;
    for (guint i = 0; i < report->charts->len; i++) {
        CrdChart *chart = crd_report_chart(report, i);
        conceal_chart(chart, concealment);
        if (chart->caption.figure && !(chart->alone && concealment->headline_revealed))
            chart->caption = concealed_caption(chart->caption, _("Make a guess"));
    }
    if (!concealment->headline_revealed)
        report->caption = concealed_caption(report->caption, _("Make a guess"));
}
