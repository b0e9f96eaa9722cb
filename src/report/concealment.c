#include "report/concealment.h"

#include "platform/fault.h"
#include "report/working-chart.h"
#include "words/scenario-words.h"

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

bool crd_view_conceals_explanation(const CrdView *view)
{
    const CrdConcealment *concealment = &view->concealment;
    return *view->layout.selected.key ? crd_mark_is_concealed(concealment, &view->layout.selected)
                                      : concealment->on && !concealment->headline_revealed;
}

bool crd_check_may_tabulate(const CrdView *view, GError **error)
{
    return !view->concealment.on ||
           crd_fail(error, _("Some figures are hidden. Turn off Hide the Figures first"));
}

/* What a mark draws besides its words. A length would also set the scale of its neighbours. */
static void conceal_shape(const CrdChart *chart, CrdMark *mark)
{
    mark->pinned.shade = 0;
    if (chart->kind == CRD_CHART_KIND_BARS || chart->kind == CRD_CHART_KIND_PANELS)
        mark->bar.base = mark->bar.value = mark->bar.marker = 0;
    if (chart->kind == CRD_CHART_KIND_PANELS)
        mark->chosen = false;
    if (chart->kind == CRD_CHART_KIND_GRID)
        mark->range.lit = 0;
    if (chart->kind == CRD_CHART_KIND_DOTS)
        mark->dots.shade = mark->dots.length = 0;
    if (chart->kind == CRD_CHART_KIND_LINES && chart->measure != CRD_MEASURE_NONE)
        mark->point.y = chart->plot->y.least;
}

static void conceal_mark(CrdChart *chart, CrdMark *mark)
{
    /* In a lit grid, a cell has a figure only if some of it is lit. */
    const bool has_figure = mark->figure.format || mark->figure.text || chart->compared ||
                            chart->kind == CRD_CHART_KIND_DOTS ||
                            (chart->kind == CRD_CHART_KIND_GRID && mark->range.lights);
    mark->concealed = true;
    mark->hint = NULL;
    mark->figure = crd_text_datum(has_figure ? hidden_figure : NULL);
    mark->before = mark->after = mark->extra = (CrdDatum){0};
    mark->n_details = 0;
    crd_mark_add_detail(mark, N_("Hidden"), crd_text_datum(_("press to reveal")));
    conceal_shape(chart, mark);
}

/* Who stands where in a ranking is as much an answer as the figures are. */
static void conceal_place(CrdChart *chart, CrdMark *mark, int index)
{
    /* TRANSLATORS: a row of a ranking whose name is hidden. */
    mark->name = mark->label = crd_chart_print(chart, _("Place %d"), index + 1);
    mark->tone = CRD_TONE_NEUTRAL;
}

static bool has_digit(const char *text)
{
    return text && strpbrk(text, G_CSET_DIGITS);
}

/* The sentences round a chart draw on all its figures. */
static void conceal_commentary(CrdChart *chart)
{
    chart->remark = NULL;
    if (has_digit(chart->note))
        chart->note = NULL;
    for (guint i = chart->legend->len; i-- > 0;) {
        const CrdLegendItem *item = &g_array_index(chart->legend, CrdLegendItem, i);
        if (item->swatch == CRD_SWATCH_ARROW ||
            (item->swatch == CRD_SWATCH_NONE && has_digit(item->text)))
            g_array_remove_index(chart->legend, i);
    }
}

/* Among hidden bars a revealed one would fill its track, so the track becomes the whole. */
static void scale_to_whole(CrdChart *chart)
{
    double whole = 0;
    CRD_FOR_EACH_MARK (mark, chart) {
        if (!mark->concealed && mark->share.part.value > 0)
            whole = MAX(whole, mark->bar.value * mark->share.whole.value / mark->share.part.value);
    }
    CRD_FOR_EACH_MARK (mark, chart) {
        if (mark->concealed)
            mark->bar.base = whole;
    }
}

static void conceal_marks(CrdChart *chart, const CrdView *view)
{
    /* The slots before a product are its working. */
    const bool has_product = view->concealment.answered && chart->kind == CRD_CHART_KIND_SLOTS &&
                             g_str_equal(chart->id, view->layout.selected.chart.text);
    const int first =
        has_product ? MAX(0, crd_chart_find_mark(chart, view->layout.selected.key)) : 0;
    bool hides_some = false;
    for (int i = first; i < crd_chart_n_marks(chart); i++) {
        CrdMark *mark = crd_chart_mark(chart, i);
        const CrdMarkId id = crd_mark_id(chart->id, mark->key);
        /* A tally is what the class guesses from. */
        if (mark->heading || mark->tone == CRD_TONE_SAMPLE ||
            !crd_mark_is_concealed(&view->concealment, &id))
            continue;
        hides_some = true;
        conceal_mark(chart, mark);
        if (chart->excerpt_of)
            conceal_place(chart, mark, i);
    }
    if (hides_some)
        conceal_commentary(chart);
    if (chart->kind == CRD_CHART_KIND_BARS && !chart->excerpt_of)
        scale_to_whole(chart);
}

/* For a chart whose marks can be counted, or whose words and shape tell the figure. */
static void conceal_whole(CrdChart *chart)
{
    g_array_set_size(chart->marks, 0);
    g_array_set_size(chart->legend, 0);
    chart->note = chart->remark = NULL;
    chart->empty = _("Hidden until the figure is revealed.");
}

static bool is_explanation(const CrdChart *chart)
{
    return chart->kind == CRD_CHART_KIND_FORMULA || g_str_equal(chart->id, CRD_CHART_CARDS);
}

/* Its title would name the selected mark, or say that it is empty. */
static void conceal_explanation(CrdChart *chart, const CrdView *view)
{
    const bool is_working = g_str_equal(chart->id, CRD_CHART_WORKING);
    if (crd_view_conceals_explanation(view)) {
        conceal_whole(chart);
        chart->title = is_working ? _("The working") : _("The list");
    } else if (is_working && !view->concealment.answered) {
        conceal_marks(chart, view);
    }
}

static void conceal_chart(CrdChart *chart, const CrdReport *report)
{
    const bool asks_headline = !report->view.concealment.headline_revealed;
    const bool says_none = crd_chart_n_marks(chart) == 0 && !report->fault &&
                           (chart->measure != CRD_MEASURE_NONE || report->notice);
    if (is_explanation(chart)) {
        conceal_explanation(chart, &report->view);
    } else if (says_none || chart->kind == CRD_CHART_KIND_GROUPS) {
        if (asks_headline)
            conceal_whole(chart);
    } else if (chart->kind != CRD_CHART_KIND_CARDS && chart->kind != CRD_CHART_KIND_DEALS) {
        conceal_marks(chart, &report->view);
    }
}

/* A range that is too long to quote is described by its size. */
static const char *question_without_sizes(CrdReport *report, const char *question)
{
    g_autoptr(GString) words = g_string_new(question);
    g_autofree char *hidden = g_strconcat(" ", _("its size is hidden"), NULL);
    for (int seat = 0; seat < report->scenario.n_seats; seat++) {
        if (!report->scenario.players[seat].range)
            continue;
        g_autofree char *size = crd_range_size_in_words(&report->scenario, seat);
        g_autofree char *spaced = g_strconcat(" ", size, NULL);
        g_string_replace(words, spaced, hidden, 0);
    }
    return crd_report_print(report, "%s", words->str);
}

static void conceal_caption(CrdReport *report, CrdCaption *caption, const char *headline)
{
    caption->question = question_without_sizes(report, caption->question);
    caption->figure = caption->contrast.answer = caption->contrast.figures = hidden_figure;
    caption->headline = headline;
    caption->contrast.difference = "";
    caption->is_list = false;
    caption->rival.figure = NULL;
    caption->remark = NULL;
}

static void conceal_figures(CrdReport *report)
{
    const CrdConcealment *concealment = &report->view.concealment;
    conceal_marks(report->grid, &report->view);
    conceal_caption(report, &report->grid->caption, "");
    report->grid_note = NULL;
    report->caption.remark = NULL;
    for (guint i = 0; i < report->charts->len; i++) {
        CrdChart *chart = crd_report_chart(report, i);
        conceal_chart(chart, report);
        if (chart->caption.figure && !(chart->alone && concealment->headline_revealed))
            conceal_caption(report, &chart->caption, _("Make a guess"));
    }
    if (!concealment->headline_revealed)
        conceal_caption(report, &report->caption, concealment->answered ? "" : _("Make a guess"));
    /* The list is offered whether or not it has anything in it. */
    if (crd_view_conceals_explanation(&report->view))
        report->listing = (CrdListing){report->listing.invitation, .page_size = 1,
                                       .total = report->listing.invitation != NULL};
}

/* The page's own headline, if it is on show, moves to the line below. */
static void headline_result(CrdReport *report)
{
    const CrdConcealment *concealment = &report->view.concealment;
    CrdCaption *caption = &report->caption;
    if (!concealment->on || concealment->headline_revealed) {
        if (g_str_equal(caption->figure, concealment->result))
            return;
        g_autofree char *own =
            g_strconcat(caption->figure, crd_caption_joint(caption), caption->headline, NULL);
        caption->remark = crd_report_print(report, "%s%s%s", own, caption->remark ? ". " : "",
                                           caption->remark ? caption->remark : "");
    }
    caption->figure = concealment->result;
    caption->headline = _("the answer");
    caption->is_list = true;
    caption->rival.figure = NULL;
    if (crd_report_solo(report))
        crd_report_chart(report, 0)->caption = *caption;
}

void crd_report_conceal(CrdReport *report)
{
    if (report->view.concealment.on)
        conceal_figures(report);
    /* The grid may come alone, with no headline. */
    if (*report->view.concealment.result && report->caption.figure)
        headline_result(report);
}
