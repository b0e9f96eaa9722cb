/* The question and the headline of the Equity page. */
#include "pages/equity/equity-charts.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

static char *question_of(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    g_autofree char *boards = crd_boards_in_words(scenario);
    const char *extent = scenario->n_seats > CRD_MIN_SEATS && crd_scenario_has_ranges(scenario)
                             ? _("To showdown, accounting for the ranges")
                             : _("To showdown");
    g_autofree char *subject =
        scenario->filter ? g_strdup_printf("%s · %s", extent, boards) : g_strdup(extent);
    g_autofree char *table =
        crd_table_in_words(scenario, crd_scenario_live_seats(scenario), subject);
    if (report->provenance.kind != CRD_COUNT_ESTIMATE ||
        report->provenance.verdict != CRD_VERDICT_ANSWERED)
        return g_steal_pointer(&table);
    return g_strdup_printf(_("%s · Estimated from random deals, seed %u"), table,
                           report->view.question.precision.seed);
}

static CrdFigure whose_equity(const CrdScenario *scenario, const CrdTableEquity *table,
                              CrdSeat seat)
{
    const CrdSeat rival = crd_only_rival(scenario, seat);
    if (rival != seat) {
        /* TRANSLATORS: follows an equity. The last %s is the other player's. */
        const CrdSeatPhrase against = {_("is your equity, against %s"),
                                       _("is the opponent’s equity, against %s"),
                                       _("is %s’s equity, against %s")};
        return crd_seat_phrase(scenario, seat, against,
                               crd_format_percent(crd_standing_equity(&table->seats[rival])).text);
    }
    /* TRANSLATORS: follows an equity. The last %s is a number from 3 to 10. */
    const CrdSeatPhrase among = {_("is your %s-way equity"), _("is the opponent’s %s-way equity"),
                                 _("is %s’s %s-way equity")};
    const int n_live = crd_count_bits(crd_scenario_live_seats(scenario));
    return crd_seat_phrase(scenario, seat, among, crd_format_number(n_live).text);
}

static const char *headline_of(CrdReport *report, const CrdTableEquity *table, CrdSeat seat)
{
    const CrdCount deals = table->seats[seat].deals;
    if (table->provenance.verdict != CRD_VERDICT_ANSWERED)
        return _("The deals were not counted");
    if (!crd_seat_is_live(&report->scenario, seat))
        return crd_report_print(report, _("Seat %d is not at this showdown"), (int)seat + 1);
    if (deals.value <= 0)
        return _("There is no deal");
    const CrdFigure whose = whose_equity(&report->scenario, table, seat);
    if (table->provenance.kind == CRD_COUNT_ESTIMATE)
        return crd_report_print(report, "%s", whose.text);
    /* TRANSLATORS: the first %s is “is your 4-way equity”, or the like. */
    return crd_report_print(
        report, ngettext("%s, over %s deal", "%s, over %s deals", crd_plural(deals.value)),
        whose.text, crd_format_count(deals).text);
}

void crd_equity_compose_caption(CrdReport *report)
{
    const CrdEquityPageCounts *counts = crd_equity_counts(report);
    report->provenance = counts->table->provenance;
    g_autofree char *question = question_of(report);
    report->caption = crd_caption_new(report, question, CRD_MEASURE_EQUITY,
                                      crd_standing_equity(&counts->table->seats[counts->lead]));
    report->caption.headline = headline_of(report, counts->table, counts->lead);
}
