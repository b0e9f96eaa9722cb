#include "explain/pot-working.h"
#include "explain/working-text.h"
#include "report/pot/pot-rows.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <math.h>

/* Its bar is the gap between the two above it. Only a sure gain has the seat's colour. */
static void add_value(CrdChart *chart, CrdStakes stakes, CrdCount value, CrdSeat seat)
{
    CrdMark *mark =
        crd_pot_add_row(chart, CRD_POT_VALUE_KEY, CRD_POT_CALL_VALUE, _("Value of a call"));
    mark->share.part = value;
    mark->tone = value.value > value.margin ? crd_seat_tone(seat) : CRD_TONE_NEUTRAL;
    mark->bar.minor = true;
    mark->chosen = true;
    mark->bar.value = fabs(value.value) / crd_pot_after_calls(stakes);
    mark->figure = crd_datum(crd_format_chips, mark->share);
    crd_mark_add_detail(mark, N_("Chips"), mark->figure);
}

static const char *assumption(CrdChart *chart, CrdStakes stakes)
{
    const int n_callers = stakes.n_players - 1;
    if (n_callers == 1)
        return _("The value assumes no more betting.");
    if (stakes.others <= 0)
        return _("The other seats add nothing, but count in the equity until you fold them.");
    if (!crd_stakes_are_even(stakes))
        return crd_chart_print(chart,
                               _("This assumes that the other seats add %s, and no more betting."),
                               crd_working_number(stakes.others).text);
    return crd_chart_print(chart,
                           ngettext("This assumes %d caller in all, and no more betting.",
                                    "This assumes %d callers in all, and no more betting.",
                                    n_callers),
                           n_callers);
}

void crd_report_add_call_odds(CrdReport *report, CrdSeat seat, CrdShare equity, CrdPlace place)
{
    if (!crd_scenario_has_stakes(&report->scenario) || equity.whole.value <= 0)
        return;
    const CrdStakes stakes = crd_report_stakes(report);
    const CrdCount value = crd_call_value_at(stakes, equity);
    CrdChart *chart = crd_report_add_pot_chart(report, place);
    const CrdShare needed = crd_pot_give_demand(
        chart, crd_pot_add_row(chart, "needed", CRD_POT_NEEDED, _("Equity needed")), stakes.bet,
        crd_pot_after_calls(stakes));
    const CrdSeatPhrase whose = {_("Your equity"), _("The opponent’s equity"), _("%s’s equity")};
    CrdMark *own = crd_pot_add_row(chart, CRD_POT_EQUITY_KEY, CRD_POT_HEADLINE,
                                   crd_seat_phrase(&report->scenario, seat, whose, NULL).text);
    crd_pot_give_share(own, equity, crd_seat_tone(seat));
    crd_pot_set_against(own, needed, report);
    add_value(chart, stakes, value, seat);

    chart->remark = assumption(chart, stakes);
    crd_chart_add_legend(chart, CRD_SWATCH_MARKER, CRD_TONE_SAMPLE,
                         _("the equity that a call needs"));
    crd_chart_add_words(chart, _("The value’s bar is its share of the pot at the showdown."));
    chart->caption = crd_caption_new(report, report->caption.question, CRD_MEASURE_EQUITY, equity);
    chart->caption.figure =
        crd_report_print(report, "%s", crd_format_chips((CrdShare){.part = value}).text);
    chart->caption.headline =
        crd_report_print(report, _("is the value of a call, which needs %s equity and has %s"),
                         crd_format_percent(needed).text, crd_format_percent(equity).text);
}
