#include "report/pot/pot-rows.h"

#include "explain/working-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* An equity is that of a showdown of all the live seats, so all of them have paid for it. */
CrdStakes crd_report_stakes(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    return crd_stakes_of(scenario, crd_page_info(report->view.question.page)->is_showdown
                                       ? crd_count_bits(crd_scenario_live_seats(scenario))
                                       : CRD_MIN_SEATS);
}

static bool has_chips(CrdShare share)
{
    return share.whole.value <= 0 && share.part.kind != CRD_COUNT_WHOLE;
}

CrdFigure crd_format_chips(CrdShare chips)
{
    CrdCount size = chips.part;
    size.value = fabs(size.value);
    const char *sign = size.value > 0 ? crd_sign_of(chips.part.value) : "";
    if (size.kind == CRD_COUNT_ESTIMATE)
        return crd_figure("≈ %s%s", sign, crd_format_count(size).text + strlen("≈ "));
    return crd_figure("%s%s", sign, crd_format_count(size).text);
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    const bool with_chips = crd_page_info(report->view.question.page)->is_showdown;
    CrdTable *table = crd_table_new();
    table->shares_within_rows = true;
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "figure");
    crd_table_add_bar_column(table, "share", CRD_COLUMN_SHARE);
    if (with_chips)
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "chips", "chips_margin");
    CRD_FOR_EACH_MARK (mark, chart) {
        const CrdCount chips =
            has_chips(mark->share) ? mark->share.part : (CrdCount){.value = NAN, .margin = NAN};
        crd_table_add_text(table, mark->key);
        crd_table_add_share(table, mark->share);
        if (with_chips) {
            crd_table_add_count(table, crd_count_weighted(chips.value));
            crd_table_add_count(table, crd_count_weighted(chips.margin));
        }
    }
    CRD_TABLE_APPEND_MARGIN(table, "share");
    return table;
}

/* The first chart of a column sets its width, so the place takes the width that is there. */
static guint head_of_column(const CrdReport *report, CrdPlace *place)
{
    for (guint i = 0; i < report->charts->len; i++) {
        const CrdPlace other = crd_report_chart(report, i)->place;
        if (other.strip == place->strip && other.column == place->column)
            place->width = other.width;
        if (other.strip > place->strip ||
            (other.strip == place->strip && other.column >= place->column))
            return i;
    }
    return report->charts->len;
}

/* The stakes join the page's question, so that a picture or a pinned scenario tells its own. */
CrdChart *crd_report_add_pot_chart(CrdReport *report, CrdPlace place)
{
    CrdChart *chart = crd_chart_new(CRD_CHART_POT, CRD_CHART_KIND_BARS, _("Pot odds"));
    const CrdStakes stakes = crd_report_stakes(report);
    const CrdFigure pot = crd_working_number(stakes.pot);
    const CrdFigure bet = crd_working_number(stakes.bet);
    const CrdFigure raise = crd_working_number(stakes.raise);
    const bool is_raise = stakes.raise != stakes.bet;
    chart->note = is_raise ? crd_chart_print(chart, _("%s into %s, and %s to call"), raise.text,
                                             pot.text, bet.text)
                           : crd_chart_print(chart, _("a bet of %s into %s"), bet.text, pot.text);
    const char *question = report->caption.question;
    report->caption.question =
        is_raise ? crd_report_print(report, _("%s · Pot %s, raise %s, %s to call"), question,
                                    pot.text, raise.text, bet.text)
                 : crd_report_print(report, _("%s · Pot %s, bet %s"), question, pot.text, bet.text);
    chart->measure = CRD_MEASURE_EQUITY;
    chart->one_list = true;
    chart->tabulate = tabulate;
    const guint index = head_of_column(report, &place);
    chart->place = place;
    g_ptr_array_insert(report->charts, (int)index, chart);
    return chart;
}

CrdMark *crd_pot_add_row(CrdChart *chart, const char *key, CrdPotFigure figure, const char *label)
{
    CrdMark *mark = crd_chart_add_mark(chart, key);
    mark->subject = (CrdSubject){CRD_SUBJECT_POT, .pot = figure};
    mark->label = crd_chart_keep(chart, label);
    return mark;
}

void crd_pot_give_share(CrdMark *mark, CrdShare share, CrdTone tone)
{
    mark->share = share;
    mark->tone = tone;
    mark->bar.base = 1;
    mark->bar.value = fmax(0, crd_share_quotient(share).value);
    mark->figure = crd_datum(crd_format_percent, share);
    crd_mark_add_detail(mark, N_("Share"), mark->figure);
}

CrdShare crd_pot_give_demand(CrdChart *chart, CrdMark *mark, double part, double whole)
{
    crd_pot_give_share(mark, crd_share(part, whole), CRD_TONE_NEUTRAL);
    mark->hint = crd_chart_print(chart, "%s ÷ %s", crd_working_number(part).text,
                                 crd_working_number(whole).text);
    crd_mark_add_detail(mark, N_("Chips"), crd_text_datum(mark->hint));
    return mark->share;
}

/* The tick would give a hidden demand away. */
void crd_pot_set_against(CrdMark *mark, CrdShare demand, const CrdReport *report)
{
    if (report->view.concealment.on || mark->share.whole.value <= 0)
        return;
    const CrdCount asked = crd_share_quotient(demand);
    mark->bar.marker = asked.value;
    mark->bar.has_marker = true;
    crd_mark_add_detail(mark, N_("Against the pot odds"),
                        crd_datum(crd_format_points,
                                  crd_share_of_one(crd_count_difference(
                                      asked, crd_share_quotient(mark->share), report->strings))));
}
