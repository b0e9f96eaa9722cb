#include "pages/boards/sample-page.h"

#include "notation/card-text.h"
#include "pages/boards/boards-charts.h"
#include "pages/boards/deal-marks.h"
#include "pages/boards/sample-running.h"
#include "pages/boards/sample-tables.h"
#include "words/filter-words.h"
#include "words/numbers.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

static void compose_headline(CrdReport *report)
{
    const CrdSample *sample = crd_boards_counts(report)->sample;
    const CrdTally dealt = sample->counts->total;
    const CrdTally exact = crd_boards_population(report)->total;
    report->question = crd_report_print(report, _("%s · A random sample, seed %u"),
                                        report->question, sample->seed);
    report->figure = crd_report_print(report, "%s", crd_format_count(dealt.matching).text);
    report->measure = CRD_MEASURE_NONE;
    if (exact.all <= 0)
        report->headline = crd_report_print(
            report, _("in a sample with seed %u: there is no board to deal"), sample->seed);
    else if (report->scenario.filter && sample->size > 0)
        report->headline =
            crd_report_print(report, _("of %s in a sample with seed %u · %s · exact %s"),
                             crd_format_count(dealt.all).text, sample->seed,
                             dealt.matching > 0 ? crd_format_chance(dealt.matching, dealt.all).text
                                                : crd_format_first(0, dealt.all).text,
                             crd_format_first(exact.matching, exact.all).text);
    else
        report->headline =
            crd_report_print(report,
                             ngettext("dealt in a sample with seed %u",
                                      "dealt in a sample with seed %u", crd_plural(dealt.all)),
                             sample->seed);
}

static void mark_sample(CrdChart *chart, CrdMark *mark, const CrdReport *report,
                        const CrdCell *cell)
{
    const CrdBoardCounts *population = crd_boards_population(report);
    const double total = population->total.all;
    const double size = (double)crd_boards_counts(report)->sample->size;
    const CrdTally exact = crd_board_counts_in(population, cell);
    const double dealt =
        crd_board_counts_in(crd_boards_counts(report)->sample->counts, cell).matching;
    const CrdFigure exact_share = crd_format_first(exact.matching, total);

    mark->base = total > 0 ? exact.all / total : 0;
    mark->value = total > 0 ? exact.matching / total : 0;
    mark->has_marker = size > 0 && exact.matching > 0;
    mark->marker = size > 0 ? dealt / size : 0;
    mark->before = NULL;
    mark->figure =
        crd_chart_keep(chart, crd_format_first(dealt, exact.matching > 0 ? size : 1).text);
    mark->after =
        /* TRANSLATORS: the exact share, beside that of a sample. */
        exact.matching > 0 ? crd_chart_print(chart, _("exact %s"), exact_share.text) : NULL;
    /* TRANSLATORS: a number of boards. */
    mark->extra = crd_chart_print(chart, ngettext("%s dealt", "%s dealt", crd_plural(dealt)),
                                  crd_format_count(dealt).text);

    g_autofree char *words = crd_cell_in_words(cell);
    g_autofree char *name = crd_capitalised(words);
    const CrdFigure in_sample = crd_format_three_ways(dealt, size);
    mark->description = crd_chart_print(chart,
                                        report->scenario.filter
                                            ? _("%s, matching the filter\nSample: %s\nExact: %s")
                                            : _("%s\nSample: %s\nExact: %s"),
                                        name, size > 0 ? in_sample.text : _("nothing dealt yet"),
                                        crd_format_three_ways(exact.matching, total).text);
}

static void mark_histogram(CrdChart *chart, const CrdReport *report)
{
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        CrdMark *mark = crd_chart_mark(chart, i);
        const CrdMarkId id = crd_mark_id(chart->id, mark->key);
        CrdCell cell;
        if (crd_mark_cell(&id, &cell))
            mark_sample(chart, mark, report, &cell);
    }
    const bool filtered = report->scenario.filter != NULL;
    g_array_set_size(chart->legend, 0);
    crd_chart_add_legend(chart, CRD_SWATCH_MARKER, CRD_TONE_SAMPLE, _("share in the sample"));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_ACCENT,
                         filtered ? _("exact share that matches the filter") : _("exact share"));
    if (filtered)
        crd_chart_add_legend(chart, CRD_SWATCH_BASE, CRD_TONE_NEUTRAL, _("without the filter"));
}

static CrdChart *dealt_chart_new(const CrdReport *report)
{
    const CrdSample *sample = crd_boards_counts(report)->sample;
    CrdChart *chart = crd_chart_new(CRD_CHART_DEALT, CRD_CHART_KIND_CARDS, _("Last boards dealt"));
    chart->tabulate = crd_dealt_table;
    chart->empty = _("None yet.");
    if (sample->size > 0)
        chart->note =
            report->scenario.filter ? _("newest first · struck: no match") : _("newest first");
    for (int i = 0; i < sample->n_last; i++) {
        const CrdSampledBoard *board = &sample->last[i];
        const double number = (double)(sample->size - i);
        const char *verdict =
            board->matches ? _("Matches the filter") : _("Does not match the filter");
        g_autofree char *symbols = crd_write_card_symbols(board->cards);
        CrdMark *mark = crd_chart_add_mark(chart, crd_chart_print(chart, "%.0f", number));
        mark->cards = board->cards;
        mark->value = board->matches;
        mark->description = crd_chart_print(chart, _("%s\nBoard %s of the sample"), symbols,
                                            crd_format_count(number).text);
        if (report->scenario.filter)
            mark->description = crd_chart_print(chart, "%s\n%s", mark->description, verdict);
    }
    return chart;
}

void crd_sample_compose(CrdReport *report)
{
    compose_headline(report);
    for (guint i = 0; i < report->charts->len; i++)
        mark_histogram(crd_report_chart(report, i), report);
    CrdChart *running = crd_running_chart_new(report);
    /* In the window a histogram shows no legend of its own. */
    if (report->charts->len > 0 && !*report->view.layout.solo.text)
        crd_chart_add_legend(running, CRD_SWATCH_MARKER, CRD_TONE_SAMPLE,
                             _("sample, on an exact bar"));
    crd_report_add_chart(report, running, (CrdPlace){CRD_BAND_AFTER_HISTOGRAMS, 0, 2.06});
    crd_report_add_chart(report, dealt_chart_new(report),
                         (CrdPlace){CRD_BAND_AFTER_HISTOGRAMS, 1, 1});
}
