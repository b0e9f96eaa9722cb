/* The bars: how the showdown ends for one seat, and for each. */
#include "pages/equity/equity-charts.h"

#include "notation/scenario-names.h"
#include "pages/equity/next-cards.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

bool crd_mark_describe_standing(CrdMark *mark, const CrdStanding *standing, CrdCountKind kind)
{
    if (standing->deals.value <= 0) {
        crd_mark_add_detail(mark, NULL,
                            crd_text_datum(kind == CRD_COUNT_ESTIMATE
                                               ? _("In no deal that was drawn")
                                               : _("In no deal")));
        return false;
    }
    mark->share = crd_standing_equity(standing);
    crd_mark_add_detail(mark, N_("Equity"), crd_datum(crd_format_percent, mark->share));
    crd_mark_add_share(mark, N_("Wins"), (CrdShare){standing->wins, standing->deals});
    crd_mark_add_share(mark, N_("Ties"), (CrdShare){standing->ties, standing->deals});
    return true;
}

void crd_mark_await_figure(CrdMark *mark)
{
    mark->figure = crd_text_datum("…");
    crd_mark_add_detail(mark, NULL, crd_text_datum(_("Not counted yet")));
}

CrdTone crd_rivals_tone(const CrdScenario *scenario, CrdSeat seat)
{
    const CrdSeat rival = crd_only_rival(scenario, seat);
    return rival == seat ? CRD_TONE_NEUTRAL : crd_seat_tone(rival);
}

static CrdChart *bars_new(const char *id, CrdMeasure measure)
{
    CrdChart *chart = crd_chart_new(id, CRD_CHART_KIND_BARS, _("At showdown"));
    chart->by = "player";
    chart->measure = measure;
    return chart;
}

CrdChart *crd_showdown_chart_new(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdSeat seat = crd_equity_counts(report)->lead;
    const CrdStanding *own = &crd_equity_counts(report)->table->seats[seat];
    const CrdSeatPhrase wins = {_("You win"), _("The opponent wins"), _("%s wins")};
    const CrdSeatPhrase loses = {_("You lose"), _("The opponent loses"), _("%s loses")};
    const struct {
        const char *key;
        CrdFigure label;
        CrdCount deals;
        CrdTone tone;
    } rows[] = {
        {"win", crd_seat_phrase(scenario, seat, wins, NULL), own->wins, crd_seat_tone(seat)},
        {"tie", crd_figure("%s", _("Tie")), own->ties, CRD_TONE_NEUTRAL},
        {"loss", crd_seat_phrase(scenario, seat, loses, NULL), own->losses,
         crd_rivals_tone(scenario, seat)},
    };
    CrdChart *chart = bars_new(CRD_CHART_SHOWDOWN, CRD_MEASURE_SHARE);
    crd_chart_add_words(chart, crd_only_rival(scenario, seat) != seat
                                   ? _("Equity is the wins and half the ties.")
                                   : _("Equity is the wins and a part of each shared pot."));
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        CrdMark *mark = crd_chart_add_mark(chart, rows[i].key);
        mark->subject = (CrdSubject){CRD_SUBJECT_RESULT, .showdown = {seat, (CrdResult)i}};
        mark->label = crd_chart_keep(chart, rows[i].label.text);
        mark->share = (CrdShare){rows[i].deals, own->deals};
        mark->bar.value = crd_share_quotient(mark->share).value;
        mark->tone = rows[i].tone;
        mark->figure = crd_datum(crd_format_first, mark->share);
        if (report->provenance.kind != CRD_COUNT_ESTIMATE)
            mark->after = crd_datum(crd_format_short_part, mark->share);
        mark->extra = crd_datum(crd_format_second, mark->share);
        crd_mark_add_share(mark, NULL, mark->share);
    }
    return chart;
}

CrdChart *crd_seats_chart_new(const CrdReport *report)
{
    const CrdEquityPageCounts *counts = crd_equity_counts(report);
    CrdChart *chart = bars_new(CRD_CHART_SEATS, CRD_MEASURE_EQUITY);
    chart->title = _("Each seat’s equity");
    chart->note = _("wins · ties, in %");
    crd_chart_add_words(chart, _("Equity is the wins and a part of each shared pot."));
    for (unsigned rest = crd_scenario_live_seats(&report->scenario); rest; rest &= rest - 1) {
        const CrdSeat seat = crd_lowest_bit(rest);
        const CrdStanding *own = &counts->table->seats[seat];
        CrdMark *mark = crd_chart_add_mark(chart, crd_seat_number(seat));
        mark->subject = (CrdSubject){CRD_SUBJECT_SEAT, .seat = seat};
        mark->label = crd_chart_keep(chart, crd_seat_title(&report->scenario, seat).text);
        mark->tone = crd_seat_tone(seat);
        mark->chosen = seat == counts->lead;
        crd_mark_describe_standing(mark, own, report->provenance.kind);
        mark->bar.value = crd_share_quotient(mark->share).value;
        mark->figure = crd_datum(crd_format_percent, mark->share);
        mark->after = crd_text_datum(crd_chart_print(
            chart, "%s · %s", crd_format_brief_percent((CrdShare){own->wins, own->deals}).text,
            crd_format_brief_percent((CrdShare){own->ties, own->deals}).text));
    }
    return chart;
}

const char *crd_remark_on_waiting_rules(const CrdReport *report)
{
    return crd_rules_are_waiting(&report->scenario)
               ? _("Keeps and groups of the streets to come are left out, so dealing a board can "
                   "change its figure.")
               : NULL;
}

const char *crd_remark_on_average(CrdChart *chart, const CrdReport *report, const char *exact,
                                  const char *estimate)
{
    const CrdEquityPageCounts *page = crd_equity_counts(report);
    const CrdBoardEquity *equity = page->by_board->equity;
    const CrdStanding all =
        crd_board_equity_standing(equity, &page->by_board->total, chart->strings);
    const bool is_exact = equity->provenance.kind != CRD_COUNT_ESTIMATE &&
                          page->table->provenance.kind != CRD_COUNT_ESTIMATE;
    const CrdFigure average =
        crd_figure(is_exact ? exact : estimate, crd_format_percent(crd_standing_equity(&all)).text);
    const char *waiting = crd_remark_on_waiting_rules(report);
    return waiting ? crd_chart_print(chart, "%s %s", average.text, waiting)
                   : crd_chart_keep(chart, average.text);
}
