#include "pages/boards/sample-page.h"

#include "pages/boards/boards-charts.h"
#include "pages/boards/sample-running.h"
#include "pages/boards/sample-spread.h"
#include "pages/boards/sample-tables.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

void crd_sample_count(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    if (!crd_view_shows_sample(&report->view) || report->present)
        return;
    CrdBoardsPageCounts *counts = report->counts;
    const CrdSampleView *asked = &crd_boards_options(&report->view)->sample;
    const CrdDrawing drawing = counts->heads_up ? CRD_DRAW_BY_DEALS : CRD_DRAW_UNIFORMLY;
    const CrdMemoKey key = {"sampler", &report->scenario, drawing};
    CrdSampler *sampler =
        CRD_MEMO_GET(memo, key, crd_sampler_new(&report->scenario, drawing), crd_sampler_free);
    counts->sample = crd_sampler_take(sampler, asked->seed, asked->size, job);
    if (!counts->sample || asked->each == 0)
        return;
    const CrdFollowedShare share = crd_followed_share(report);
    const CrdRepetition repetition = {asked->seed, asked->each, crd_followed_cell(&share)};
    counts->repeats =
        crd_sampler_repeat(sampler, &repetition, (int)(counts->sample->size / asked->each), job);
}

static const char *matches_in_words(CrdReport *report, CrdShare dealt, CrdShare exact)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    const char *words =
        crd_report_print(report,
                         counts->repeats ? _("of %s in all the samples, with seed %u · %s")
                                         : _("of %s in a sample with seed %u · %s"),
                         crd_format_count(dealt.whole).text, counts->sample->seed,
                         (dealt.part.value > 0 ? crd_format_chance : crd_format_first)(dealt).text);
    if (crd_sample_hides_exact(report))
        return words;
    return crd_report_print(report, "%s · %s", words,
                            crd_report_print(report, _("exact %s"), crd_format_first(exact).text));
}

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
        report->caption.headline =
            matches_in_words(report, share, crd_share(exact.matching, exact.all));
    else if (crd_boards_counts(report)->repeats)
        report->caption.headline =
            crd_report_print(report, _("in all the samples, with seed %u"), sample->seed);
    else
        report->caption.headline =
            crd_report_print(report,
                             ngettext("dealt in a sample with seed %u",
                                      "dealt in a sample with seed %u", crd_plural(dealt.all)),
                             sample->seed);
}

static void set_exact_bar(CrdMark *mark, const CrdReport *report, CrdShare in_sample)
{
    const double total = crd_boards_population(report)->total.all;
    const double size = in_sample.whole.value;
    const CrdTally exact =
        crd_board_counts_in(crd_boards_population(report), &mark->subject.boards.cell);
    mark->share = crd_share(exact.matching, total);
    mark->bar.base = total > 0 ? exact.all / total : 0;
    mark->bar.value = total > 0 ? exact.matching / total : 0;
    mark->bar.has_marker = size > 0 && exact.matching > 0;
    mark->bar.marker = size > 0 ? in_sample.part.value / size : 0;
    mark->figure = crd_datum(crd_format_first, exact.matching > 0 ? in_sample : crd_fraction(0));
    if (exact.matching > 0)
        /* TRANSLATORS: the exact share, beside that of a sample. */
        mark->after = crd_datum_in(_("exact %s"), crd_format_first, mark->share);
    const double dealt = in_sample.part.value;
    /* TRANSLATORS: a number of boards. */
    mark->extra = crd_datum_in(ngettext("%s dealt", "%s dealt", crd_plural(dealt)), crd_format_part,
                               in_sample);
    crd_mark_add_share(mark, N_("Exact"), mark->share);
}

static void set_tally_bar(CrdMark *mark, CrdTally dealt, double size)
{
    mark->share = crd_share(dealt.matching, size);
    mark->tone = CRD_TONE_SAMPLE;
    mark->bar.base = size > 0 ? dealt.all / size : 0;
    mark->bar.value = size > 0 ? dealt.matching / size : 0;
    mark->figure = crd_datum(crd_format_part, mark->share);
    if (size > 0)
        mark->after = crd_datum_in("· %s", crd_format_first, mark->share);
}

static void mark_sample(CrdChart *chart, CrdMark *mark, const CrdReport *report)
{
    const CrdSample *sample = crd_boards_counts(report)->sample;
    const double size = (double)sample->size;
    const CrdTally dealt = crd_board_counts_in(sample->counts, &mark->subject.boards.cell);
    const CrdShare in_sample = crd_share(dealt.matching, size);
    if (report->scenario.filter) {
        g_autofree char *name = crd_mark_name(mark);
        mark->name = crd_chart_print(chart, _("%s, matching the filter"), name);
    }
    crd_mark_add_detail(mark, N_("Sample"),
                        size > 0 ? crd_datum(crd_format_three_ways, in_sample)
                                 : crd_text_datum(_("nothing dealt yet")));
    if (crd_sample_hides_exact(report))
        set_tally_bar(mark, dealt, size);
    else
        set_exact_bar(mark, report, in_sample);
}

static void mark_histogram(CrdChart *chart, const CrdReport *report)
{
    CRD_FOR_EACH_MARK (mark, chart)
        mark_sample(chart, mark, report);
    const bool filtered = report->scenario.filter != NULL;
    g_array_set_size(chart->legend, 0);
    const bool tally = crd_sample_hides_exact(report);
    crd_chart_add_legend(chart, tally ? CRD_SWATCH_BAR : CRD_SWATCH_MARKER, CRD_TONE_SAMPLE,
                         _("share in the sample"));
    if (!tally)
        crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_ACCENT,
                             filtered ? _("exact share that matches the filter")
                                      : _("exact share"));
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
    CrdChart *followed = crd_boards_counts(report)->repeats ? crd_spread_chart_new(report)
                                                            : crd_running_chart_new(report);
    /* In the window a histogram shows no legend of its own. */
    if (report->charts->len > 0 && !*report->view.layout.solo.text &&
        !crd_sample_hides_exact(report))
        crd_chart_add_legend(followed, CRD_SWATCH_MARKER, CRD_TONE_SAMPLE,
                             _("sample, on an exact bar"));
    crd_report_add_chart(report, followed, (CrdPlace){CRD_STRIP_AFTER_HISTOGRAMS, 0, 2.06});
    crd_report_add_chart(report, dealt_chart_new(report),
                         (CrdPlace){CRD_STRIP_AFTER_HISTOGRAMS, 1, 1});
}
