#include "pages/equity/equity-counts.h"

#include "core/narrowing.h"
#include "count/method.h"
#include "pages/equity/next-cards.h"
#include "report/deal-report.h"
#include "report/working-chart.h"

/* The exact headline of a table waits for the earlier streets. So one that would take longer than
 * this many seconds is estimated, and no closer than its cell can show. */
static const double longest_exact_round = 0.25;
static const double round_margin = 0.002;
/* The seconds that a hurried job may spend on all of them. */
static const double hurried_rounds = 0.004;

bool crd_report_asks_for(const CrdReport *report, const char *chart)
{
    return crd_report_shows_alone(report, chart) ||
           g_str_equal(report->view.layout.selected.chart.text, chart);
}

static int known_cards(const CrdReport *report)
{
    return crd_count_bits(report->scenario.board.cards);
}

bool crd_equity_has_next_card(const CrdReport *report)
{
    return known_cards(report) == CRD_FLOP || known_cards(report) == CRD_TURN ||
           crd_report_shows_alone(report, CRD_CHART_NEXT_CARD);
}

bool crd_equity_has_streets(const CrdReport *report)
{
    return known_cards(report->present ? report->present : report) >= CRD_FLOP ||
           crd_report_shows_alone(report, CRD_CHART_STREETS);
}

static bool is_drawn(const CrdReport *report, const char *chart)
{
    return crd_equity_view_shown(&report->view) == CRD_EQUITY_BY_HAND &&
           (!report->view.layout.table_only || crd_report_asks_for(report, chart));
}

CrdSeat crd_only_rival(const CrdScenario *scenario, CrdSeat seat)
{
    const unsigned others = crd_scenario_live_seats(scenario) & ~(1U << seat);
    return crd_count_bits(others) == 1 ? (CrdSeat)crd_lowest_bit(others) : seat;
}

static CrdSeat live_or_first(const CrdScenario *scenario, CrdSeat seat)
{
    return crd_seat_is_live(scenario, seat)
               ? seat
               : (CrdSeat)crd_lowest_bit(crd_scenario_live_seats(scenario));
}

/* Between two seats one's figures tell the other's, so they stay yours whichever is in view. */
static CrdSeat lead_of(const CrdReport *report)
{
    const CrdQuestion *question = &report->view.question;
    const bool stays = report->scenario.n_seats == CRD_MIN_SEATS && !question->names_player;
    return live_or_first(&report->scenario, stays ? CRD_YOU : question->player);
}

bool crd_has_one_holding(const CrdScenario *scenario, CrdSeat seat)
{
    CrdRange holdings;
    crd_scenario_holdings(scenario, seat, &holdings);
    int n_combos = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        n_combos += holdings.weights[combo] > 0;
    return n_combos == 1;
}

/* The seat in view, unless its one holding would leave the map one cell. Of two seats, one with a
 * range keeps the map, which then does not jump while the range is painted. */
static CrdSeat mapped_of(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdSeat seat = live_or_first(scenario, report->view.question.player);
    const bool stays = report->view.question.names_player ||
                       (scenario->n_seats == CRD_MIN_SEATS && !scenario->players[seat].cards);
    for (int i = 0; i < scenario->n_seats && !stays; i++) {
        const CrdSeat next = (seat + i) % scenario->n_seats;
        if (crd_seat_is_live(scenario, next) && !crd_has_one_holding(scenario, next))
            return next;
    }
    return seat;
}

/* A table of figures gets the margin in each of its rows. A picture gets it in its headline. */
static CrdEquityRows rows_of(const CrdReport *report)
{
    if (!report->view.layout.table_only)
        return CRD_ROWS_SEATS;
    if (crd_equity_options(&report->view)->has_rows)
        return crd_equity_options(&report->view)->rows;
    if (crd_report_shows_alone(report, CRD_CHART_NEXT_CARD))
        return CRD_ROWS_CARDS;
    return crd_report_shows_alone(report, CRD_CHART_HEAT) ? CRD_ROWS_TYPES : CRD_ROWS_SEATS;
}

static bool has_deals(const CrdScenario *scenario, const CrdTableEquity *table)
{
    return table && table->seats[live_or_first(scenario, CRD_YOU)].deals.value > 0;
}

/* An estimate that stands in for an exact count is all that is left once that count is stopped. */
static bool can_be_stopped(const CrdProvenance *first, CrdPrecision precision)
{
    return first->kind == CRD_COUNT_ESTIMATE &&
           (precision.method == CRD_METHOD_EXACT ||
            (precision.method == CRD_METHOD_AUTO && first->exact_seconds <= CRD_AUTO_SECONDS));
}

/* A hurried job has the time of one quick count, less what the `first` would take. */
static bool must_wait(const CrdEquityQuestion *question, const CrdCounting *counting,
                      const CrdTableEquity *first)
{
    const double spare = MAX(hurried_rounds, CRD_QUICK_SECONDS - first->provenance.exact_seconds);
    CrdJob *job = counting->job;
    if (!job || !job->hurried || can_be_stopped(&first->provenance, counting->precision) ||
        crd_table_equity_seconds(question, counting) <= spare)
        return false;
    job->provisional = true;
    return true;
}

static bool draws_cards(const CrdReport *report, const CrdEquityPageCounts *counts)
{
    return crd_equity_has_next_card(report) && is_drawn(report, CRD_CHART_NEXT_CARD) &&
           crd_seat_is_live(&report->scenario, counts->lead);
}

static void count_table(const CrdReport *report, CrdEquityPageCounts *counts, CrdCounting counting)
{
    const CrdScenario *scenario = &report->scenario;
    const bool lists_lead =
        report->view.layout.table_only && crd_equity_options(&report->view)->has_rows;
    const bool maps = !lists_lead && is_drawn(report, CRD_CHART_HEAT) &&
                      crd_seat_is_live(scenario, counts->mapped);
    const bool by_card = draws_cards(report, counts) && !crd_next_card_narrows(scenario);
    /* A count breaks one seat's figures down, or both seats' where there are only two. */
    const bool for_map = maps && !by_card && scenario->n_seats > CRD_MIN_SEATS;
    CrdEquityQuestion question = {scenario,
                                  for_map ? counts->mapped : live_or_first(scenario, counts->lead),
                                  by_card, rows_of(report)};
    const bool twice = maps && question.seat != counts->mapped && scenario->n_seats > CRD_MIN_SEATS;
    const double middle = twice ? 0.5 : 1;

    const CrdJobPhase whole = crd_job_phase(counting.job);
    crd_job_enter(counting.job, whole, 0, middle);
    counting.name = "equity";
    counts->table = crd_count_table_equity(&question, &counting);
    if (by_card)
        counts->cards = crd_memo_share(counts->table);
    if (maps && has_deals(scenario, counts->table)) {
        crd_job_enter(counting.job, whole, middle, 1);
        const bool has_map = question.seat == counts->mapped || counts->table->heads_up;
        question = (CrdEquityQuestion){scenario, counts->mapped, false, question.rows};
        counting.name = "equity by holding";
        if (has_map)
            counts->holdings = g_atomic_rc_box_acquire(counts->table);
        else if (!crd_report_asks_for(report, CRD_CHART_HEAT) &&
                 must_wait(&question, &counting, counts->table))
            counts->awaits_holdings = true;
        else
            counts->holdings = crd_count_table_equity(&question, &counting);
    }
    crd_job_leave(counting.job, whole);
}

/* The scenario before its later cards were known, with each range as it stood then. */
static CrdScenario earlier(const CrdScenario *scenario, int round)
{
    CrdScenario then = *scenario;
    CrdCardSet cards = 0;
    for (int slot = 0; slot < crd_round_cards(round); slot++)
        cards |= crd_card_bit(scenario->board.order[slot]);
    crd_scenario_set_cards(&then, CRD_ROLE_BOARD, cards);
    /* Only a filter gives the street a bearing on equity. */
    then.street = then.filter ? then.street : CRD_RIVER;
    return crd_scenario_narrowed(&then);
}

static CrdPrecision precision_in_passing(const CrdEquityQuestion *question, CrdPrecision asked)
{
    /* With no memo, so that the choice depends on the question alone. */
    const CrdCounting exact = {.precision = {CRD_METHOD_EXACT, asked.seed, asked.margin}};
    const double limit =
        question->scenario->n_seats == CRD_MIN_SEATS ? CRD_AUTO_SECONDS : longest_exact_round;
    if (asked.method != CRD_METHOD_ESTIMATE && crd_table_equity_seconds(question, &exact) <= limit)
        return exact.precision;
    return (CrdPrecision){CRD_METHOD_ESTIMATE, asked.seed, MAX(asked.margin, round_margin)};
}

/* NULL if a hurried job cannot afford it from the seconds in `spare`. A `patient` one takes the
 * method as it was asked for. */
static CrdTableEquity *count_round(const CrdScenario *scenario, int round, CrdCounting counting,
                                   bool patient, double *spare)
{
    static const char *const names[CRD_N_ROUNDS] = {"equity before the flop", "equity on the flop",
                                                    "equity on the turn"};
    g_auto(CrdScenario) then = earlier(scenario, round);
    const CrdEquityQuestion question = {&then, live_or_first(&then, CRD_YOU), false,
                                        CRD_ROWS_SEATS};
    counting.name = names[round];
    if (!patient)
        counting.precision = precision_in_passing(&question, counting.precision);
    if (counting.job && counting.job->hurried) {
        const double seconds = crd_table_equity_seconds(&question, &counting);
        if (seconds > *spare) {
            counting.job->provisional = true;
            return NULL;
        }
        *spare -= seconds;
    }
    return crd_count_table_equity(&question, &counting);
}

static void count_rounds(const CrdReport *report, CrdEquityPageCounts *counts, CrdCounting counting)
{
    const int n_known = known_cards(report);
    counts->n_rounds = MAX(1, n_known - CRD_FLOP + 2);
    const CrdJobPhase whole = crd_job_phase(counting.job);
    const bool patient = crd_report_shows_alone(report, CRD_CHART_STREETS);
    double spare = hurried_rounds;
    /* The later streets are the cheaper. */
    for (int round = counts->n_rounds - 1; round >= 0 && crd_job_enter(counting.job, whole, 1, 1);
         round--)
        counts->rounds[round] =
            crd_round_cards(round) == n_known
                ? g_atomic_rc_box_acquire(counts->table)
                : count_round(&report->scenario, round, counting, patient, &spare);
    crd_job_leave(counting.job, whole);
}

static bool draws_rounds(const CrdReport *report)
{
    const bool is_covered = crd_report_shows_alone(report, CRD_CHART_HEAT) ||
                            crd_report_shows_alone(report, CRD_CHART_NEXT_CARD) ||
                            crd_report_shows_alone(report, CRD_CHART_SEATS) ||
                            crd_report_shows_alone(report, CRD_CHART_SHOWDOWN) ||
                            crd_report_shows_alone(report, CRD_CHART_GRID) ||
                            crd_report_shows_alone(report, CRD_CHART_WORKING);
    return crd_equity_has_streets(report) && is_drawn(report, CRD_CHART_STREETS) &&
           (!is_covered || crd_report_asks_for(report, CRD_CHART_STREETS));
}

static bool is_estimate(const CrdTableEquity *table)
{
    return table && table->provenance.kind == CRD_COUNT_ESTIMATE;
}

void crd_equity_count(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    const CrdReport *present = report->present ? report->present : report;
    CrdEquityPageCounts *counts = report->counts = g_new0(CrdEquityPageCounts, 1);
    counts->lead = lead_of(present);
    counts->mapped = mapped_of(present);
    const CrdCounting counting = crd_report_counting(report, NULL, memo, job);
    const bool by_board = crd_equity_view_shown(&report->view) != CRD_EQUITY_BY_HAND;
    const bool by_card = draws_cards(report, counts) && crd_next_card_narrows(&report->scenario);
    const double middle = by_board || by_card ? 0.3 : 1;
    const CrdJobPhase whole = crd_job_phase(job);
    crd_job_enter(job, whole, 0, middle);
    count_table(report, counts, counting);
    const bool goes_on = has_deals(&report->scenario, counts->table);
    crd_job_enter(job, whole, middle, 1);
    if (goes_on && by_board && crd_seat_is_live(&report->scenario, counts->lead))
        counts->by_board =
            crd_equity_by_board_new(report, counts->lead, &counts->table->provenance, counting);
    if (goes_on && by_card) {
        counts->cards = crd_count_next_cards(report, counts->lead, counting);
        counts->awaits_cards = !counts->cards;
    }
    crd_job_leave(job, whole);
    if (goes_on && draws_rounds(report))
        count_rounds(report, counts, counting);
    for (int round = 0; round < counts->n_rounds; round++)
        report->has_other_estimates |= is_estimate(counts->rounds[round]);
    report->has_other_estimates |= is_estimate(counts->holdings) || is_estimate(counts->cards);
}

void crd_equity_free_counts(void *counts)
{
    CrdEquityPageCounts *own = counts;
    g_clear_pointer(&own->table, crd_table_equity_unref);
    g_clear_pointer(&own->cards, crd_table_equity_unref);
    g_clear_pointer(&own->by_board, crd_equity_by_board_free);
    g_clear_pointer(&own->holdings, crd_table_equity_unref);
    for (int round = 0; round < CRD_N_ROUNDS; round++)
        g_clear_pointer(&own->rounds[round], crd_table_equity_unref);
    g_free(own);
}

CrdStanding crd_heads_up_standing(CrdShowdown own)
{
    return (CrdStanding){crd_count(own.wins), crd_count(own.ties),
                         crd_count(MAX(0, own.deals - own.wins - own.ties)),
                         crd_count(crd_showdown_points(own)), crd_count(own.deals)};
}

CrdStanding crd_holding_standing(const CrdTableEquity *table, CrdSeat seat,
                                 const CrdHolding *holding)
{
    const bool is_type = holding->grouping == CRD_BY_TYPE;
    if (table->seat == seat)
        return is_type ? table->by_type[holding->index] : table->by_combo[holding->index];
    if (!table->heads_up || (int)seat >= CRD_MIN_SEATS)
        return (CrdStanding){0};
    if (!is_type)
        return crd_heads_up_standing(table->heads_up->by_combo[seat][holding->index]);
    const CrdTypeCombos combos = crd_type_combos(holding->index);
    CrdShowdown sum = {0};
    for (int i = 0; i < combos.length; i++)
        crd_showdown_add(&sum, table->heads_up->by_combo[seat][combos.combos[i]]);
    return crd_heads_up_standing(sum);
}
