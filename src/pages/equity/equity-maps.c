/* The shaded maps: equity by holding, and after each next card. */
#include "pages/equity/equity-charts.h"
#include "pages/equity/equity-table.h"
#include "pages/equity/next-cards.h"
#include "report/card-list.h"
#include "report/range-grid.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <math.h>

static double equity_of(const CrdMark *mark)
{
    return crd_share_quotient(mark->share).value;
}

static bool show_standing(CrdMark *mark, const CrdStanding *standing, const CrdTableEquity *counts)
{
    if (!crd_mark_describe_standing(mark, standing, counts->provenance.kind))
        return false;
    mark->figure = crd_datum(crd_format_whole_percent, mark->share);
    return true;
}

static void add_legend(CrdChart *chart, const CrdScenario *scenario, CrdSeat seat)
{
    const CrdSeatPhrase good = {_("good for you"), _("good for the opponent"), _("good for %s")};
    const CrdSeat rival = crd_only_rival(scenario, seat);
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, crd_seat_tone(seat),
                         crd_seat_phrase(scenario, seat, good, NULL).text);
    if (rival == seat)
        crd_chart_add_legend(chart, CRD_SWATCH_PALE_BAR, CRD_TONE_NEUTRAL,
                             _("good for the others"));
    else
        crd_chart_add_legend(chart, CRD_SWATCH_BAR, crd_seat_tone(rival),
                             crd_seat_phrase(scenario, rival, good, NULL).text);
}

/* `gain` is the seat's, from −1 to 1. */
static void shade(CrdMark *mark, const CrdScenario *scenario, CrdSeat seat, double gain)
{
    mark->tone = gain > 0 ? crd_seat_tone(seat) : crd_rivals_tone(scenario, seat);
    mark->heat = fabs(gain);
}

/* The cells that will have figures, so that nothing moves when they come. */
static void await_figures(CrdChart *chart, const CrdScenario *scenario, CrdSeat seat)
{
    CrdRange holdings;
    crd_scenario_holdings(scenario, seat, &holdings);
    CRD_FOR_EACH_MARK (mark, chart) {
        const CrdTypeCombos combos = crd_type_combos(mark->subject.holding.index);
        for (int i = 0; i < combos.length && !mark->figure.text; i++) {
            if (holdings.weights[combos.combos[i]] > 0)
                crd_mark_await_figure(mark);
        }
    }
}

static CrdTable *tabulate_heat(const CrdReport *report, const CrdChart *chart)
{
    const CrdEquityPageCounts *counts = crd_equity_counts(report);
    const CrdTableEquity *known = counts->holdings ? counts->holdings : counts->table;
    return crd_equity_table(&report->scenario, counts->awaits_holdings ? NULL : known,
                            CRD_ROWS_TYPES, counts->mapped);
}

CrdChart *crd_heat_chart_new(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdEquityPageCounts *counts = crd_equity_counts(report);
    const CrdSeatPhrase title = {_("Your equity by holding, in %%"),
                                 _("The opponent’s equity by holding, in %%"),
                                 _("%s’s equity by holding, in %%")};
    CrdChart *chart = crd_chart_new(CRD_CHART_HEAT, CRD_CHART_KIND_HEAT,
                                    crd_seat_phrase(scenario, counts->mapped, title, NULL).text);
    crd_chart_size_as_grid(chart, scenario->deck);
    chart->untitled = false;
    chart->tabulate = tabulate_heat;
    chart->measure = CRD_MEASURE_EQUITY;
    chart->needs_legend = true;
    add_legend(chart, scenario, counts->mapped);
    const double even = 1.0 / crd_count_bits(crd_scenario_live_seats(scenario));
    for (int type = 0; type < CRD_N_TYPES && (counts->holdings || counts->awaits_holdings);
         type++) {
        if (!crd_type_in_deck(type, scenario->deck))
            continue;
        const CrdHolding holding = {CRD_BY_TYPE, type};
        CrdMark *mark = crd_add_bare_holding_mark(chart, &holding);
        if (!counts->holdings)
            continue;
        const CrdStanding standing =
            crd_holding_standing(counts->holdings, counts->mapped, &holding);
        if (!show_standing(mark, &standing, counts->holdings))
            continue;
        const double edge = equity_of(mark) - even;
        shade(mark, scenario, counts->mapped, edge / (edge > 0 ? 1 - even : even));
    }
    if (counts->awaits_holdings)
        await_figures(chart, scenario, counts->mapped);
    return chart;
}

CrdChart *crd_next_card_chart_new(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdEquityPageCounts *counts = crd_equity_counts(report);
    const CrdSeatPhrase title = {_("Your equity after each next card, in %%"),
                                 _("Opponent’s equity by next card, in %%"),
                                 _("%s’s equity by next card, in %%")};
    CrdChart *chart =
        crd_card_map_new(CRD_CHART_NEXT_CARD,
                         crd_seat_phrase(scenario, counts->lead, title, NULL).text, scenario->deck);
    chart->by = "card";
    chart->measure = CRD_MEASURE_EQUITY;
    /* Otherwise the heat map's legend is this one's too. */
    chart->needs_legend =
        scenario->n_seats > CRD_MIN_SEATS && crd_has_one_holding(scenario, counts->lead);
    add_legend(chart, scenario, counts->lead);
    if (crd_next_card_narrows(scenario))
        chart->remark = _("With the ranges that go on to that street.");
    else if (crd_rules_are_waiting(scenario))
        chart->remark = _("With the ranges as they stand now.");
    const CrdCount now = crd_share_quotient(report->caption.share);
    /* Shades show the change from now, and a small one stays pale. */
    double largest = 0.1;
    const bool has_cells = counts->cards || counts->awaits_cards;
    for (CrdCardSet rest = has_cells ? crd_deck_cards(scenario->deck) : 0; rest;) {
        const CrdCard card = crd_cards_pop(&rest);
        CrdMark *mark = crd_card_map_add(chart, card);
        if (counts->awaits_cards && crd_cards_have(crd_scenario_unseen(scenario), card))
            crd_mark_await_figure(mark);
        if (!counts->cards || !show_standing(mark, &counts->cards->by_card[card], counts->cards))
            continue;
        shade(mark, scenario, counts->lead, equity_of(mark) - now.value);
        largest = MAX(largest, mark->heat);
        const CrdCount change = crd_count_difference(now, crd_share_quotient(mark->share), NULL);
        crd_mark_add_detail(mark, N_("Change"),
                            crd_datum(crd_format_points, crd_share_of_one(change)));
    }
    CRD_FOR_EACH_MARK (mark, chart)
        mark->heat /= largest;
    return chart;
}
