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

static void conceal_difference(CrdMark *mark)
{
    mark->figure = hidden_figure;
    mark->share = mark->pinned = (CrdShare){0};
    mark->shade = 0;
    for (int i = 0; i < mark->n_dots; i++)
        mark->dots[i].change = 0;
}

static CrdCaption concealed_caption(CrdCaption caption, const char *headline)
{
    caption.figure = caption.contrast.answer = caption.contrast.figures = hidden_figure;
    caption.headline = headline;
    caption.contrast.difference = "";
    return caption;
}

static void conceal_chart(CrdChart *chart, const CrdConcealment *concealment)
{
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        CrdMark *mark = crd_chart_mark(chart, i);
        const CrdMarkId id = crd_mark_id(chart->id, mark->key);
        /* Cards have no figure to guess. Dots have one only in their description. */
        if (mark->cards || !crd_mark_is_concealed(concealment, &id))
            continue;
        const int name_length = (int)strcspn(mark->description, "\n");
        mark->description = crd_chart_print(chart, "%.*s\n%s", name_length, mark->description,
                                            _("Hidden: press to reveal"));
        mark->figure = mark->figure ? hidden_figure : NULL;
        mark->hint = mark->before = mark->after = mark->extra = NULL;
        mark->concealed = true;
        if (chart->compared)
            conceal_difference(mark);
    }
}

void crd_report_conceal(CrdReport *report)
{
    const CrdConcealment *concealment = &report->view.concealment;
    if (!concealment->on)
        return;
    conceal_chart(report->grid, concealment);
    report->grid->caption = concealed_caption(report->grid->caption, "");
    report->grid_note = "";
    for (guint i = 0; i < report->charts->len; i++) {
        CrdChart *chart = crd_report_chart(report, i);
        conceal_chart(chart, concealment);
        if (chart->caption.figure && !(chart->alone && concealment->headline_revealed))
            chart->caption = concealed_caption(chart->caption, _("Make a guess"));
    }
    if (!concealment->headline_revealed)
        crd_report_set_caption(
            report, concealed_caption(crd_report_caption(report, NULL), _("Make a guess")));
}
