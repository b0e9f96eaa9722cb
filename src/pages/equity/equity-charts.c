#include "pages/equity/equity-charts.h"

#include "pages/equity/equity-table.h"
#include "report/card-map.h"
#include "report/range-grid.h"
#include "words/phrase.h"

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
    crd_chart_add_legend(chart, CRD_SWATCH_NONE, CRD_TONE_NEUTRAL,
                         _("Equity is the wins and half the ties."));
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        CrdMark *mark = crd_chart_add_mark(chart, rows[i].key);
        mark->label = rows[i].label;
        mark->share = (CrdShare){rows[i].deals, yours.deals};
        mark->value = rows[i].deals;
        mark->tone = rows[i].tone;
        mark->figure = crd_chart_keep(chart, crd_format_first(rows[i].deals, yours.deals).text);
        mark->after = crd_chart_keep(chart, crd_format_count(rows[i].deals).text);
        mark->extra = crd_chart_keep(chart, crd_format_second(rows[i].deals, yours.deals).text);
        mark->description = crd_chart_print(chart, "%s\n%s", rows[i].label,
                                            crd_format_three_ways(rows[i].deals, yours.deals).text);
    }
    return chart;
}

/* `now` is the showdown to measure a change from, or NULL. */
static void show_showdown(CrdChart *chart, CrdMark *mark, CrdShowdown showdown,
                          const CrdShowdown *now)
{
    CrdPhrase words = {0};
    if (showdown.deals <= 0) {
        CRD_PHRASE_ADD(&words, CRD_OFTEN(_("%s\nIn no deal")), mark->label);
        mark->description = crd_chart_keep(chart, words.text);
        return;
    }
    mark->share = (CrdShare){crd_showdown_points(showdown), showdown.deals};
    mark->figure = crd_chart_keep(chart, crd_format_whole_percent(equity_of(showdown)).text);
    CRD_PHRASE_ADD(&words, CRD_OFTEN(_("%s\nEquity: %s\nWins: %s\nTies: %s")), mark->label,
                   crd_format_percent(crd_showdown_points(showdown), showdown.deals).text,
                   crd_format_three_ways(showdown.wins, showdown.deals).text,
                   crd_format_three_ways(showdown.ties, showdown.deals).text);
    CrdPhrase with_change = {0};
    if (now)
        CRD_PHRASE_ADD(
            &with_change, CRD_OFTEN(_("%s\nChange: %s")), words.text,
            crd_format_points(crd_difference(equity_of(*now), equity_of(showdown))).text);
    mark->description = crd_chart_keep(chart, now ? with_change.text : words.text);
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
        CrdMark *mark = crd_chart_add_mark(chart, crd_type_name(type).text);
        mark->label = mark->key;
        mark->row = type / CRD_N_RANKS;
        mark->column = type % CRD_N_RANKS;
        mark->shade =
            showdown.deals > 0 ? (seat == CRD_YOU ? 2 : -2) * (equity_of(showdown) - 0.5) : 0;
        show_showdown(chart, mark, showdown, NULL);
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
        show_showdown(chart, mark, showdown, &total);
        if (showdown.deals > 0) {
            mark->shade = equity_of(showdown) - equity_of(total);
            largest = MAX(largest, fabs(mark->shade));
        }
    }
    for (int i = 0; i < crd_chart_n_marks(chart); i++)
        crd_chart_mark(chart, i)->shade /= largest;
    return chart;
}
