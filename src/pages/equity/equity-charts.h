/* The headline and the charts of the Equity page. A chart whose figures were not counted has no
 * marks. */
#pragma once

#include "pages/equity/equity-counts.h"

void crd_equity_compose_caption(CrdReport *report);

CrdChart *crd_showdown_chart_new(const CrdReport *report); /* one seat's wins, ties and losses */
CrdChart *crd_seats_chart_new(const CrdReport *report);    /* each seat's equity */
CrdChart *crd_heat_chart_new(const CrdReport *report);
CrdChart *crd_next_card_chart_new(const CrdReport *report);
CrdChart *crd_streets_chart_new(const CrdReport *report);
CrdChart *crd_flops_chart_new(const CrdReport *report);
CrdChart *crd_flop_spread_chart_new(const CrdReport *report);
/* Only of a count that has `heads_up`. */
CrdChart *crd_curves_chart_new(const CrdReport *report);

/* Gives the mark the equity for its share, and the wins and ties as details. False, and a detail
 * that says so, if there is no deal. */
bool crd_mark_describe_standing(CrdMark *mark, const CrdStanding *standing, CrdCountKind kind);
/* For a figure that a hurried job has left out. */
void crd_mark_await_figure(CrdMark *mark);

/* Says what the rows come to together. `exact` and `estimate` have a %s for that equity. */
const char *crd_remark_on_average(CrdChart *chart, const CrdReport *report, const char *exact,
                                  const char *estimate);
/* NULL unless some seat has rules for cards that are not in play. */
const char *crd_remark_on_waiting_rules(const CrdReport *report);

/* The colour of what goes against the seat: its one rival's, or grey for several. */
CrdTone crd_rivals_tone(const CrdScenario *scenario, CrdSeat seat);

/* Whether the page has this chart but no room for it, so that it shows only when asked for. */
bool crd_equity_gives_way(const CrdReport *report, const char *chart);
