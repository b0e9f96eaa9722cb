#include "teach/table-counts.h"

#include "count/table-equity.h"
#include "count/whole-deals.h"
#include "notation/calculator.h"
#include "notation/filter-text.h"
#include "notation/scenario-names.h"
#include "notation/text.h"
#include "pages/ask/ask-counts.h"
#include "words/no-deal.h"

#include <glib/gi18n.h>

void crd_set_exact(mpq_t value, CrdCount count)
{
    if (count.digits)
        mpq_set_str(value, count.digits, 10);
    else
        mpq_set_d(value, count.value);
}

static bool check_exact(const CrdProvenance *provenance, GError **error)
{
    return (provenance->verdict == CRD_VERDICT_ANSWERED &&
            provenance->kind != CRD_COUNT_ESTIMATE) ||
           crd_fail(error,
                    _("a lesson’s figures are exact, and this table takes too long to count. "
                      "Narrow the ranges, remove a seat or deal more of the board"));
}

static bool read_live_seat(const char *text, const CrdScenario *scenario, CrdSeat *seat,
                           GError **error)
{
    *seat = (CrdSeat)crd_lowest_bit(crd_scenario_live_seats(scenario));
    if (!*text)
        return true;
    /* A name comes second, so that a number means the same seat whatever the names are. */
    g_autoptr(GError) fault = NULL;
    bool known = crd_read_seat(text, seat, &fault) && crd_check_seat(scenario, *seat, &fault);
    for (int each = 0; each < scenario->n_seats && !known; each++) {
        known = g_str_equal(scenario->players[each].name, text);
        *seat = (CrdSeat)each;
    }
    if (!known)
        return crd_fail(error, "%s", fault->message);
    return !scenario->players[*seat].folded ||
           crd_fail(error, _("seat %d has folded, so it is not at the showdown"), (int)*seat + 1);
}

/* From the ties by their number of ways, so that a third stays a third. */
static void set_equity(mpq_t value, const CrdTableEquity *table, CrdSeat seat)
{
    g_auto(MP_RAT) part;
    mpq_init(&part);
    crd_set_exact(value, table->seats[seat].wins);
    for (unsigned ways = 2; ways <= CRD_MAX_SEATS; ways++) {
        crd_set_exact(&part, table->splits[seat][ways]);
        mpz_mul_ui(mpq_denref(&part), mpq_denref(&part), ways);
        mpq_canonicalize(&part);
        mpq_add(value, value, &part);
    }
    crd_set_exact(&part, table->seats[seat].deals);
    mpq_div(value, value, &part);
}

bool crd_count_at_showdown(CrdShowdownFigure figure, const char *seat,
                           const CrdCountSetting *setting, mpq_t value, GError **error)
{
    const CrdScenario *scenario = setting->scenario;
    CrdSeat asked = CRD_YOU;
    if (!read_live_seat(seat, scenario, &asked, error))
        return false;
    if (crd_job_stopped(setting->job))
        return crd_fail_stopped(error);
    const CrdEquityQuestion question = {scenario, crd_lowest_bit(crd_scenario_live_seats(scenario)),
                                        false, CRD_ROWS_SEATS};
    const CrdCounting counting = {CRD_DEFAULT_PRECISION, setting->memo, "equity()", setting->job};
    g_autoptr(CrdTableEquity) table = crd_count_table_equity(&question, &counting);
    if (!table)
        return crd_fail_stopped(error);
    if (!check_exact(&table->provenance, error))
        return false;
    const CrdStanding *own = &table->seats[asked];
    if (figure == CRD_FIGURE_EQUITY && own->deals.value <= 0) {
        g_autofree char *cause = crd_explain_no_deal(scenario, (1U << scenario->n_seats) - 1,
                                                     CRD_BOARD_CARDS, &table->provenance);
        return crd_fail(error, _("There is no possible deal. %s"),
                        cause ? cause : _("No board matches the filter."));
    }
    if (figure == CRD_FIGURE_EQUITY)
        set_equity(value, table, asked);
    else if (figure == CRD_FIGURE_DEALS)
        crd_set_exact(value, own->deals);
    else
        crd_set_exact(value, figure == CRD_FIGURE_WINS ? own->wins : own->ties);
    return true;
}

bool crd_count_table_deals(const char *filter, const CrdCountSetting *setting, mpq_t value,
                           GError **error)
{
    g_auto(CrdScenario) scenario = crd_scenario_copy(setting->scenario);
    if (!crd_read_filter(filter, &scenario, error))
        return false;
    if (crd_job_stopped(setting->job))
        return crd_fail_stopped(error);
    g_autofree char *name = g_strdup_printf("table deals(%s)", filter);
    const CrdCounting counting = {CRD_DEFAULT_PRECISION, setting->memo, name, setting->job};
    g_autoptr(CrdDealsByTexture) deals = crd_count_deals_by_texture(&scenario, &counting);
    if (!deals)
        return crd_fail_stopped(error);
    if (!check_exact(&deals->provenance, error))
        return false;
    CrdSum sum = 0;
    for (int i = 0; i < deals->catalog->n_textures; i++)
        sum += deals->by_texture[i].matching;
    g_autoptr(GStringChunk) digits = g_string_chunk_new(64);
    crd_set_exact(value, crd_sum_count(sum, deals->provenance.kind, digits));
    return true;
}

bool crd_count_asked(const char *which, const CrdCountSetting *setting, mpq_t value, GError **error)
{
    enum { A, B, BOTH, EITHER, ALL };
    static const char *const names[] = {"A", "B", "both", "either", "all", NULL};
    const CrdScenario scenario =
        setting->scenario->draw ? crd_scenario_as_draw(setting->scenario) : *setting->scenario;
    const CrdEventQuestion question = {.scenario = &scenario};
    unsigned asked = ALL;
    if ((*which && !crd_text_choose(which, names, &asked, error)) ||
        !crd_ask_check(question.scenario, &question.keys, error))
        return false;
    if (asked != B && asked != ALL && !question.scenario->event)
        return crd_fail(error, _("ask(%s) needs an “event” in the step’s scenario"), names[asked]);
    if (asked != A && asked != ALL && !question.scenario->given)
        return crd_fail(error, _("ask(%s) needs a “given” in the step’s scenario"), names[asked]);
    if (crd_job_stopped(setting->job))
        return crd_fail_stopped(error);

    const CrdCounting counting = {CRD_DEFAULT_PRECISION, setting->memo, "ask()", setting->job};
    g_autoptr(CrdEventCounts) counts = crd_count_events(&question, &counting);
    if (!counts)
        return crd_fail_stopped(error);
    if (!check_exact(&counts->provenance, error))
        return false;
    CrdSum sum = 0;
    CrdEventCell cell = CRD_EVERY_DEAL;
    for (cell.given = false; cell.given <= true; cell.given++) {
        for (cell.event = false; cell.event <= true; cell.event++) {
            const bool is_in[] = {cell.event, cell.given, cell.event && cell.given,
                                  cell.event || cell.given, true};
            sum += is_in[asked] ? crd_event_counts_in(counts, cell) : 0;
        }
    }
    g_autoptr(GStringChunk) digits = g_string_chunk_new(64);
    crd_set_exact(value, crd_sum_count(sum, counts->provenance.kind, digits));
    return true;
}
