#include "pages/boards/sample-page.h"

#include "pages/boards/boards-charts.h"
#include "pages/boards/sample-running.h"
#include "pages/boards/sample-tables.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

static void compose_headline(CrdReport *report)
{
    const CrdSample *sample = crd_boards_counts(report)->sample;
    const CrdTally dealt = sample->counts->total;
    const CrdTally exact = crd_boards_population(report)->total;
    g_autofree char *question =
        g_strdup_printf(_("%s · A random sample, seed %u"), report->caption.question, sample->seed);
    const CrdShare share = crd_share(dealt.matching, dealt.all);
    report->caption = crd_caption_new(report, question, CRD_MEASURE_NONE, share);
    if (exact.all <= 0)
        report->caption.headline = crd_report_print(
            report, _("in a sample with seed %u: there is no board to deal"), sample->seed);
    else if (report->scenario.filter && sample->size > 0)
        report->caption.headline = crd_report_print(
            report, _("of %s in a sample with seed %u · %s · exact %s"),
            crd_format_count(share.whole).text, sample->seed,
            (dealt.matching > 0 ? crd_format_chance : crd_format_first)(share).text,
            crd_format_first(crd_share(exact.matching, exact.all)).text);
    else
        report->caption.headline =
            crd_report_print(report,
                             ngettext("dealt in a sample with seed %u",
                                      "dealt in a sample with seed %u", crd_plural(dealt.all)),
                             sample->seed);
}

static void mark_sample(CrdChart *chart, CrdMark *mark, const CrdReport *report)
{
    const CrdSample *sample = crd_boards_counts(report)->sample;
    const CrdCell *cell = &mark->subject.boards.cell;
    const double total = crd_boards_population(report)->total.all;
    const double size = (double)sample->size;
    const CrdTally exact = crd_board_counts_in(crd_boards_population(report), cell);
    const double dealt = crd_board_counts_in(sample->counts, cell).matching;
    const CrdShare in_sample = crd_share(dealt, size);

    mark->share = crd_share(exact.matching, total);
    mark->bar.base = total > 0 ? exact.all / total : 0;
    mark->bar.value = total > 0 ? exact.matching / total : 0;
    mark->bar.has_marker = size > 0 && exact.matching > 0;
    mark->bar.marker = size > 0 ? dealt / size : 0;
    mark->figure = crd_datum(crd_format_first, exact.matching > 0 ? in_sample : crd_fraction(0));
    if (exact.matching > 0)
        /* TRANSLATORS: the exact share, beside that of a sample. */
        mark->after = crd_datum_in(_("exact %s"), crd_format_first, mark->share);
    /* TRANSLATORS: a number of boards. */
    mark->extra = crd_datum_in(ngettext("%s dealt", "%s dealt", crd_plural(dealt)), crd_format_part,
                               in_sample);

    if (report->scenario.filter) {
        g_autofree char *name = crd_mark_name(mark);
        mark->name = crd_chart_print(chart, _("%s, matching the filter"), name);
    }
    crd_mark_add_detail(mark, N_("Sample"),
                        size > 0 ? crd_datum(crd_format_three_ways, in_sample)
                                 : crd_text_datum(_("nothing dealt yet")));
    crd_mark_add_share(mark, N_("Exact"), mark->share);
}

static void mark_histogram(CrdChart *chart, const CrdReport *report)
{
    CRD_FOR_EACH_MARK (mark, chart)
        mark_sample(chart, mark, report);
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
        CrdMark *mark = crd_chart_add_mark(chart, crd_figure("%.0f", number).text);
        mark->subject = crd_cards_subject(board->cards);
        mark->struck = !board->matches;
        crd_mark_add_detail(mark, NULL,
                            crd_datum_in(_("Board %s of the sample"), crd_format_part,
                                         crd_share(number, (double)sample->size)));
        if (report->scenario.filter)
            crd_mark_add_detail(mark, NULL, crd_text_datum(verdict));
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
    crd_report_add_chart(report, running, (CrdPlace){CRD_STRIP_AFTER_HISTOGRAMS, 0, 2.06});
    crd_report_add_chart(report, dealt_chart_new(report),
                         (CrdPlace){CRD_STRIP_AFTER_HISTOGRAMS, 1, 1});
}
