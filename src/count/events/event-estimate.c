#include "count/events/event-estimate.h"

#include <math.h>

typedef struct {
    const CrdFacts *facts;
    const CrdDealer *dealer;
    double margin;
    int64_t *drawn[CRD_MOST_THREADS]; /* by cell */
    CrdSum *cells;
} Estimate;

typedef bool (*VisitCell)(const CrdDeal *deal, int cell, void *data);

static bool draw_piece(const CrdFacts *facts, const CrdDealer *dealer, CrdRandom random,
                       VisitCell visit, void *data)
{
    const CrdScenario *scenario = &facts->scenario;
    const int deal_work = 15 + 25 * facts->keys.length + crd_event_work(scenario->event, scenario) +
                          crd_event_work(scenario->given, scenario);
    CrdDealing dealing = {.random = random};
    while (crd_draw_seatings(&dealing, dealer, CRD_WORK_IN_PIECE)) {
        crd_deal_the_rest(&dealing, dealer);
        for (unsigned rest = dealing.dealt; rest; rest &= rest - 1, dealing.work += deal_work) {
            CrdDeal deal = {0};
            crd_dealing_get(&dealing, dealer, crd_lowest_bit(rest), &deal);
            if (!visit(&deal, crd_cell_of_deal(facts, &deal), data))
                return false;
        }
    }
    return true;
}

static bool add_deal(const CrdDeal *deal, int cell, void *drawn)
{
    ((int64_t *)drawn)[cell]++;
    return true;
}

static void draw(void *data, int thread, CrdRandom random)
{
    Estimate *estimate = data;
    if (!estimate->drawn[thread])
        estimate->drawn[thread] = g_new0(int64_t, estimate->facts->n_cells);
    draw_piece(estimate->facts, estimate->dealer, random, add_deal, estimate->drawn[thread]);
}

/* With keys, rows may be joined to any share. Without, only the event's own matters. */
static CrdEstimateState review(void *data, int n_pieces)
{
    const Estimate *estimate = data;
    double by_column[CRD_CELLS_IN_ROW] = {0};
    for (int cell = 0; cell < estimate->facts->n_cells; cell++) {
        int64_t drawn = 0;
        for (int thread = 0; thread < CRD_MOST_THREADS; thread++)
            drawn += estimate->drawn[thread] ? estimate->drawn[thread][cell] : 0;
        estimate->cells[cell] = drawn;
        by_column[cell % CRD_CELLS_IN_ROW] += (double)drawn;
    }
    const double both = by_column[CRD_CELL_GIVEN | CRD_CELL_EVENT];
    const double given = by_column[CRD_CELL_GIVEN] + both;
    const double all = given + by_column[0] + by_column[CRD_CELL_EVENT];
    /* A condition that has not come up in so many deals is as good as impossible. */
    if (given == 0)
        return (CrdEstimateState){all, 1 / (estimate->margin * estimate->margin) / MAX(all, 1)};
    const CrdShare share = crd_sum_share(estimate->facts->keys.length > 0 ? given / 2 : both, given,
                                         CRD_COUNT_ESTIMATE, NULL);
    return (CrdEstimateState){all, pow(share.part.margin / estimate->margin, 2)};
}

bool crd_estimate_cells(const CrdFacts *facts, const CrdDealer *dealer, CrdEstimateRun *run,
                        CrdSum *cells)
{
    Estimate estimate = {facts, dealer, run->precision.margin, .cells = cells};
    const bool done = crd_run_estimate(&(CrdEstimator){draw, review, &estimate}, run);
    for (int cell = 0; run->provenance.verdict != CRD_VERDICT_ANSWERED && cell < facts->n_cells;
         cell++)
        cells[cell] = 0;
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++)
        g_free(estimate.drawn[thread]);
    return done;
}

typedef struct {
    const bool *wanted;
    CrdStreetSet streets;
    CrdVisitDeal visit;
    void *data;
} Search;

static bool visit_if_wanted(const CrdDeal *deal, int cell, void *data)
{
    const Search *search = data;
    if (!search->wanted[cell])
        return true;
    CrdDeal named = *deal;
    for (int street = CRD_FLOP; street <= CRD_RIVER; street++)
        named.boards[street] = search->streets >> street & 1 ? deal->boards[street] : 0;
    return search->visit(&named, search->data);
}

void crd_draw_from_cells(const CrdFacts *facts, const bool *wanted, int n_pieces,
                         CrdVisitDeal visit, void *data, const CrdJob *job)
{
    const CrdDealQuestion question = crd_facts_deal_question(facts);
    g_autofree CrdLineup *lineup = crd_lineup_new(&question);
    g_autoptr(CrdDealer) dealer = lineup->has_no_deal ? NULL : crd_dealer_new(lineup, job);
    bool goes_on = dealer && !(dealer->tickets && dealer->n_tickets == 0);
    Search search = {wanted, facts->scope.streets, visit, data};
    for (int piece = 0; goes_on && piece < n_pieces && !crd_job_stopped(job); piece++)
        goes_on = draw_piece(facts, dealer, crd_piece_random(0, piece), visit_if_wanted, &search);
}
