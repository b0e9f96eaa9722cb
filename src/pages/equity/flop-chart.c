/* One page of the table of flops. */
#include "notation/card-text.h"
#include "notation/scenario-names.h"
#include "pages/equity/equity-charts.h"
#include "pages/equity/flop-list.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

enum { MOST_NAMED_SEATS = 3 };

static void add_heading(CrdChart *chart, const CrdReport *report, int column, const char *label)
{
    const CrdFlopListing listing = crd_flop_listing(report);
    CrdMark *mark = crd_chart_add_mark(chart, crd_flop_column_names[column]);
    mark->subject = (CrdSubject){CRD_SUBJECT_COLUMN, .column = column};
    mark->heading = true;
    mark->label = crd_chart_keep(chart, label);
    mark->name = crd_chart_print(chart, _("Sort by: %s"), label);
    if ((int)listing.sort != column)
        return;
    mark->order = listing.rising ? 1 : -1;
    crd_mark_add_detail(
        mark, NULL,
        crd_text_datum(listing.rising ? _("Sorted, lowest first") : _("Sorted, highest first")));
}

static void add_headings(CrdChart *chart, const CrdReport *report)
{
    add_heading(chart, report, CRD_FLOP_COLUMN_FLOP, _("Flop"));
    add_heading(chart, report, CRD_FLOP_COLUMN_EQUITY, _("Equity"));
    add_heading(chart, report, CRD_FLOP_COLUMN_FLOPS, _("Flops"));
    const bool by_number = crd_count_bits(crd_top_pair_seats(report)) > MOST_NAMED_SEATS;
    crd_chart_add_title(chart, chart->column_titles,
                        by_number ? _("Top pair or better by seat, in %")
                                  : _("Top pair or better, in %"));
    for (unsigned rest = crd_top_pair_seats(report); rest; rest &= rest - 1) {
        const CrdSeat seat = crd_lowest_bit(rest);
        const CrdFigure title = crd_seat_title(&report->scenario, seat);
        add_heading(chart, report, CRD_FLOP_COLUMN_TOP_PAIR + (int)seat,
                    by_number ? crd_seat_number(seat) : title.text);
        crd_chart_mark(chart, crd_chart_n_marks(chart) - 1)->name =
            crd_chart_print(chart, _("Sort by: top pair or better (%s)"), title.text);
    }
    chart->n_columns = crd_chart_n_marks(chart);
}

static void add_top_pairs(CrdChart *chart, CrdMark *mark, const CrdReport *report, int row)
{
    const CrdEquityByBoard *counts = crd_equity_counts(report)->by_board;
    g_autoptr(GString) words = g_string_new(NULL);
    int cell = 1;
    for (unsigned rest = crd_top_pair_seats(report); rest; rest &= rest - 1) {
        const CrdSeat seat = crd_lowest_bit(rest);
        const CrdShare share = crd_top_pair_share(counts, seat, row);
        mark->cells[cell++] = counts->awaits_figures
                                  ? "…"
                                  : crd_chart_keep(chart, crd_format_brief_percent(share).text);
        g_string_append_printf(words, "%s%s %s", words->len ? " · " : "",
                               crd_seat_title(&report->scenario, seat).text,
                               crd_format_percent(share).text);
    }
    if (!counts->awaits_figures)
        crd_mark_add_detail(mark, N_("Top pair or better"),
                            crd_text_datum(crd_chart_keep(chart, words->str)));
}

static void add_flop(CrdChart *chart, const CrdReport *report, const CrdListedFlop *flop)
{
    const CrdEquityByBoard *counts = crd_equity_counts(report)->by_board;
    g_autofree char *key = crd_write_cards(flop->flop);
    CrdMark *mark = crd_chart_add_mark(chart, key);
    mark->subject = crd_cards_subject((CrdStagedCards){{flop->flop}});
    mark->tone = crd_seat_tone(crd_equity_counts(report)->lead);
    if (flop->row < 0)
        return;
    const CrdBoardEquity *equity = counts->equity;
    if (counts->awaits_figures) {
        crd_mark_await_figure(mark);
    } else {
        const CrdStanding standing =
            crd_board_equity_standing(equity, &equity->sums[flop->row], chart->strings);
        mark->share = crd_standing_equity(&standing);
        mark->figure = crd_datum(crd_format_percent, mark->share);
        crd_mark_add_detail(mark, N_("Equity"), mark->figure);
        crd_mark_add_share(mark, N_("Wins"), (CrdShare){standing.wins, standing.deals});
    }
    mark->cells[0] = crd_chart_keep(chart, crd_format_number(equity->rows[flop->row].n_flops).text);
    crd_mark_add_detail(mark, N_("Flops that differ only in suits"),
                        crd_text_datum(mark->cells[0]));
    add_top_pairs(chart, mark, report, flop->row);
}

static void add_words(CrdChart *chart, const CrdReport *report, int first, int n_listed)
{
    const CrdEquityByBoard *counts = crd_equity_counts(report)->by_board;
    const CrdBand band = crd_flop_listing(report).band;
    chart->empty = crd_band_is_whole(band)
                       ? _("No flop came up in the deals that were drawn.")
                       : crd_chart_print(chart, _("No flop gives an equity of %s."),
                                         crd_band_in_words(band).text);
    if (!counts || counts->awaits_figures || n_listed == 0)
        return;
    /* TRANSLATORS: the rows on show, as in “16–30 of 1,755”. */
    chart->note =
        crd_chart_print(chart, _("%s–%s of %s"), crd_format_number(first + 1).text,
                        crd_format_number(MIN(first + CRD_FLOPS_ON_A_PAGE, n_listed)).text,
                        crd_format_number(n_listed).text);
    if (!crd_band_is_whole(band))
        chart->note = crd_chart_print(chart, "%s · %s", crd_band_in_words(band).text, chart->note);
    chart->remark = crd_remark_on_average(
        chart, report, _("Weighted by their deals, all the flops average %s, as in the headline."),
        _("Weighted by their deals, all the flops average %s."));
    if (report->scenario.filter && report->scenario.street > CRD_FLOP)
        chart->remark = crd_chart_print(
            chart, "%s %s", chart->remark,
            _("The filter is about a later street, so each equity is on the boards that pass it."));
}

CrdChart *crd_flops_chart_new(const CrdReport *report)
{
    const CrdSeatPhrase title = {_("Your equity on each flop"),
                                 _("The opponent’s equity on each flop"),
                                 _("%s’s equity on each flop")};
    CrdChart *chart = crd_chart_new(
        CRD_CHART_FLOPS, CRD_CHART_KIND_FLOPS,
        crd_seat_phrase(&report->scenario, crd_equity_counts(report)->lead, title, NULL).text);
    chart->tabulate = crd_flop_list_table;
    chart->measure = CRD_MEASURE_EQUITY;
    chart->n_rows = CRD_FLOPS_ON_A_PAGE;

    g_autoptr(GArray) flops = crd_list_flops(report);
    const int n_listed = (int)flops->len;
    const int last_page = MAX(0, n_listed - 1) / CRD_FLOPS_ON_A_PAGE;
    const int first = MIN(crd_flop_listing(report).page, last_page) * CRD_FLOPS_ON_A_PAGE;
    add_words(chart, report, first, n_listed);
    if (n_listed > 0)
        add_headings(chart, report);
    for (int i = first; i < MIN(first + CRD_FLOPS_ON_A_PAGE, n_listed); i++)
        add_flop(chart, report, &g_array_index(flops, CrdListedFlop, i));
    return chart;
}
