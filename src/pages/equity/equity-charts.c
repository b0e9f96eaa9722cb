#include "pages/equity/equity-charts.h"

#include "pages/equity/equity-table.h"
#include "report/card-list.h"
#include "report/range-grid.h"

#include <glib/gi18n.h>
#include <math.h>

static double equity_of(CrdShowdown showdown)
{
    return crd_showdown_points(showdown) / showdown.deals;
}

CrdChart *crd_showdown_chart_new(const CrdReport *report)
{
    const CrdShowdown yours = crd_equity_counts(report)->total[CRD_YOU];
    const struct {
        const char *key;
        const char *label;
        double deals;
        CrdTone tone;
    } rows[] = {
        {"win", _("You win"), yours.wins, CRD_TONE_MORE},
        {"tie", _("Tie"), yours.ties, CRD_TONE_NEUTRAL},
        {"loss", _("You lose"), crd_equity_counts(report)->total[CRD_OPPONENT].wins, CRD_TONE_LESS},
    };
    CrdChart *chart = crd_chart_new(CRD_CHART_SHOWDOWN, CRD_CHART_KIND_BARS, _("At showdown"));
    chart->by = "player";
    chart->measure = CRD_MEASURE_SHARE;
    crd_chart_add_words(chart, _("Equity is the wins and half the ties."));
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        CrdMark *mark = crd_chart_add_mark(chart, rows[i].key);
        mark->label = rows[i].label;
        mark->share = crd_share(rows[i].deals, yours.deals);
        mark->bar.value = rows[i].deals;
        mark->tone = rows[i].tone;
        mark->figure = crd_datum(crd_format_first, mark->share);
        mark->after = crd_datum(crd_format_part, mark->share);
        mark->extra = crd_datum(crd_format_second, mark->share);
        crd_mark_add_share(mark, NULL, mark->share);
    }
    return chart;
}

static void show_showdown(CrdMark *mark, CrdShowdown showdown)
{
    if (showdown.deals <= 0) {
        crd_mark_add_detail(mark, NULL, crd_text_datum(_("In no deal")));
        return;
    }
    mark->share = crd_share(crd_showdown_points(showdown), showdown.deals);
    mark->figure = crd_datum(crd_format_whole_percent, mark->share);
    crd_mark_add_detail(mark, N_("Equity"), crd_datum(crd_format_percent, mark->share));
    crd_mark_add_share(mark, N_("Wins"), crd_share(showdown.wins, showdown.deals));
    crd_mark_add_share(mark, N_("Ties"), crd_share(showdown.ties, showdown.deals));
}

CrdSeat crd_equity_mapped_seat(const CrdReport *report)
{
    if (report->present)
        report = report->present;
    const CrdSeat seat = report->view.question.player;
    return crd_player_has_both_cards(&report->scenario.players[seat]) ? CRD_OPPONENT : seat;
}

static CrdTable *tabulate_heat(const CrdReport *report, const CrdChart *chart)
{
    return crd_equity_table(crd_equity_counts(report), report->scenario.deck, CRD_EQUITY_BY_TYPE,
                            crd_equity_mapped_seat(report));
}

CrdChart *crd_heat_chart_new(const CrdReport *report)
{
    const CrdSeat seat = crd_equity_mapped_seat(report);
    CrdChart *chart = crd_chart_new(CRD_CHART_HEAT, CRD_CHART_KIND_HEAT,
                                    seat == CRD_YOU ? _("Your equity by holding, in %")
                                                    : _("The opponent’s equity by holding, in %"));
    crd_chart_size_as_grid(chart, report->scenario.deck);
    chart->untitled = false;
    chart->tabulate = tabulate_heat;
    chart->measure = CRD_MEASURE_EQUITY;
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_MORE, _("good for you"));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_LESS, _("good for the opponent"));
    for (int type = 0; type < CRD_N_TYPES; type++) {
        if (!crd_type_in_deck(type, report->scenario.deck))
            continue;
        const CrdShowdown showdown = crd_showdown_of_type(crd_equity_counts(report), seat, type);
        CrdMark *mark = crd_add_bare_holding_mark(chart, &(CrdHolding){CRD_BY_TYPE, type});
        mark->heat =
            showdown.deals > 0 ? (seat == CRD_YOU ? 2 : -2) * (equity_of(showdown) - 0.5) : 0;
        show_showdown(mark, showdown);
    }
    return chart;
}

CrdChart *crd_next_card_chart_new(const CrdReport *report)
{
    const CrdShowdown total = crd_equity_counts(report)->total[CRD_YOU];
    CrdChart *chart = crd_card_map_new(
        CRD_CHART_NEXT_CARD, _("Your equity after each next card, in %"), report->scenario.deck);
    chart->by = "card";
    chart->measure = CRD_MEASURE_EQUITY;
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_MORE, _("good for you"));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_LESS, _("good for the opponent"));
    /* Shades show the change from now, and a small one stays pale. */
    double largest = 0.1;
    for (CrdCardSet rest = crd_deck_cards(report->scenario.deck); rest;) {
        const CrdCard card = crd_cards_pop(&rest);
        const CrdShowdown showdown = crd_equity_counts(report)->by_card[card];
        CrdMark *mark = crd_card_map_add(chart, card);
        show_showdown(mark, showdown);
        if (showdown.deals > 0) {
            mark->heat = equity_of(showdown) - equity_of(total);
            largest = MAX(largest, fabs(mark->heat));
            const CrdCount change = crd_count_difference(crd_share_quotient(report->caption.share),
                                                         crd_share_quotient(mark->share), NULL);
            crd_mark_add_detail(mark, N_("Change"),
                                crd_datum(crd_format_points, crd_share_of_one(change)));
        }
    }
    CRD_FOR_EACH_MARK (mark, chart)
        mark->heat /= largest;
    return chart;
}
