#include "report/deal-report.h"

#include "words/no-deal.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

CrdSeatSet crd_report_seats_dealt(const CrdReport *report)
{
    return crd_scenario_seats_taking_part(&report->scenario) | 1U << report->view.question.player;
}

bool crd_report_needs_whole_deals(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    if (!report->view.question.all_ranges && !crd_scenario_folded_seats(scenario))
        return false;
    const unsigned others = crd_report_seats_dealt(report) & ~(1U << report->view.question.player);
    for (unsigned rest = others; rest; rest &= rest - 1) {
        if (!crd_player_has_both_cards(&scenario->players[crd_lowest_bit(rest)]))
            return true;
    }
    return false;
}

CrdCounting crd_report_counting(const CrdReport *report, const char *name, CrdMemo *memo,
                                CrdJob *job)
{
    return (CrdCounting){report->view.question.precision, memo, name, job};
}

bool crd_report_take_deals(CrdReport *report, const char *question, CrdDealsCounted counted)
{
    report->provenance = counted.provenance;
    g_autofree char *fault = counted.total > 0
                                 ? NULL
                                 : crd_explain_no_deal(&report->scenario, counted.seats,
                                                       counted.board_size, &counted.provenance);
    if (!fault)
        return true;
    report->fault = crd_report_print(report, "%s", fault);
    report->caption = crd_caption_new(report, question, CRD_MEASURE_NONE, (CrdShare){0});
    report->caption.figure = "–";
    report->caption.headline = counted.provenance.verdict == CRD_VERDICT_ANSWERED
                                   ? _("There is no deal")
                                   : _("The deals were not counted");
    CrdChart *chart = crd_chart_new("no-deal", CRD_CHART_KIND_BARS, _("Nothing to count"));
    chart->by = report->by;
    chart->empty = report->fault;
    crd_report_add_chart(report, chart, (CrdPlace){0, 0, 1});
    return false;
}

char *crd_deals_question(const CrdReport *report, const char *subject, CrdDealsCounted counted)
{
    g_autofree char *table = crd_table_in_words(&report->scenario, 0, subject);
    if (counted.provenance.kind != CRD_COUNT_ESTIMATE || counted.total <= 0)
        return g_steal_pointer(&table);
    const double drawn = (double)counted.total;
    return g_strdup_printf(ngettext("%s · Estimated from %s random deal",
                                    "%s · Estimated from %s random deals", crd_plural(drawn)),
                           table, crd_format_number(drawn).text);
}

CrdDealWords crd_deal_words(CrdShare share)
{
    const double longest_leading_count = 1e13;
    if (share.part.kind == CRD_COUNT_ESTIMATE)
        /* TRANSLATORS: in place of a number that is not known: “34% of [all] deals”. */
        return (CrdDealWords){crd_format_percent(share), crd_figure("%s", C_("deals", "all")),
                              crd_format_odds(share), 2};
    const bool leads = share.whole.value < longest_leading_count;
    return (CrdDealWords){
        (leads ? crd_format_part : crd_format_percent)(share), crd_format_count(share.whole),
        (leads ? crd_format_chance : crd_format_odds)(share), crd_plural(share.whole.value)};
}
