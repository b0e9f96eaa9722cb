#include "count/estimate/deals-estimate.h"

#include <math.h>

typedef struct {
    int64_t all;
    int64_t matching;
} Drawn;

/* Whole numbers, until the end. */
typedef struct {
    int64_t deals;
    int64_t by_combo[CRD_N_COMBOS];
    Drawn *by_texture;
    CrdDealSums *sums;
} Tally;

typedef struct {
    const CrdDealer *dealer;
    double margin;
    const CrdRowMargin *held; /* NULL without rows */
    Tally *tallies[CRD_MOST_THREADS];
} Estimate;

static void add_to_row(const CrdDealer *dealer, const CrdDealing *dealing, int lane,
                       CrdDealSums *sums)
{
    const CrdDealQuestion *question = &dealer->lineup->question;
    CrdDeal deal;
    crd_dealing_get(dealing, dealer, lane, &deal);
    const CrdSeatSet winners = crd_deal_winners(&deal, CRD_RIVER, question->scenario);
    const int row = crd_board_row_of(question->rows, deal.boards[question->rows->street]);
    crd_seat_sums_add_lanes(
        &sums->by_row[row],
        &crd_pot_shares[winners & question->in_view ? crd_count_bits(winners) : 0], 1);
}

static void add_deal(const CrdDealer *dealer, const CrdDealing *dealing, int lane, Tally *tally)
{
    tally->deals++;
    if (tally->sums->by_row)
        add_to_row(dealer, dealing, lane, tally->sums);
    if (tally->by_texture) {
        Drawn *drawn =
            &tally->by_texture[crd_ticket_texture(dealing->tickets[lane], dealer->catalog)];
        drawn->all++;
        drawn->matching += dealing->tickets[lane].matches;
    }
    if (dealer->in_view < 0)
        return;
    const CrdCardSet hole = crd_eight_sets_get(&dealing->hands[dealer->in_view], lane);
    const CrdCombo combo = crd_combo_of(hole);
    tally->by_combo[combo]++;
    CrdOutcomeSums *outcomes = tally->sums->by_outcome;
    if (outcomes)
        outcomes->by_combo[crd_outcome_sums_place(
            outcomes, crd_outcome_of(hole, crd_eight_sets_get(&dealing->board, lane),
                                     dealer->lineup->boards.deck))][combo]++;
}

static void draw(void *data, int thread, CrdRandom random)
{
    Estimate *estimate = data;
    const CrdDealer *dealer = estimate->dealer;
    Tally *tally = estimate->tallies[thread];
    if (!tally) {
        tally = estimate->tallies[thread] = g_new0(Tally, 1);
        tally->sums = crd_deal_sums_new(&dealer->lineup->question);
        tally->by_texture = g_new0(Drawn, tally->sums->n_textures);
    }
    const int deal_work = tally->sums->by_row ? 150 : tally->sums->by_outcome ? 50 : 5;
    CrdDealing dealing = {.random = random};
    while (crd_draw_seatings(&dealing, dealer, CRD_WORK_IN_PIECE)) {
        crd_deal_the_rest(&dealing, dealer);
        for (unsigned rest = dealing.dealt; rest; rest &= rest - 1, dealing.work += deal_work)
            add_deal(dealer, &dealing, crd_lowest_bit(rest), tally);
    }
}

static double shortfall_of_rows(const Estimate *estimate)
{
    g_autoptr(CrdDealSums) sums = crd_deal_sums_new(&estimate->dealer->lineup->question);
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++) {
        if (estimate->tallies[thread])
            crd_deal_sums_add(sums, estimate->tallies[thread]->sums);
    }
    return pow(estimate->held->widest(sums->by_row, estimate->held->data) / estimate->margin, 2);
}

/* A share of one half has the widest margin, and any union of rows may come to that. */
static CrdEstimateState review(void *data, int n_pieces)
{
    const Estimate *estimate = data;
    double deals = 0;
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++)
        deals += estimate->tallies[thread] ? (double)estimate->tallies[thread]->deals : 0;
    const double needed = pow(CRD_Z_95 / 2 / estimate->margin, 2) + CRD_Z_95 * CRD_Z_95;
    const double of_rows = estimate->held ? shortfall_of_rows(estimate) : 0;
    return (CrdEstimateState){deals, MAX(needed / MAX(deals, 1), of_rows)};
}

static void finish(Tally *tally)
{
    CrdDealSums *sums = tally->sums;
    sums->by_winners[0] = tally->deals;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        sums->by_combo[combo].lanes[CRD_LANE_DEALS] = tally->by_combo[combo];
    for (int i = 0; i < sums->n_textures; i++)
        sums->by_texture[i] =
            (CrdDealTally){tally->by_texture[i].all, tally->by_texture[i].matching};
    for (int i = 0; sums->by_outcome && i < sums->by_outcome->length; i++) {
        double deals = 0;
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            deals += sums->by_outcome->by_combo[i][combo];
        sums->by_outcome->deals[i] = deals;
    }
}

CrdDealSums *crd_estimate_deals(const CrdDealer *dealer, CrdEstimateRun *run)
{
    return crd_estimate_rows(dealer, NULL, run);
}

CrdDealSums *crd_estimate_rows(const CrdDealer *dealer, const CrdRowMargin *held,
                               CrdEstimateRun *run)
{
    Estimate estimate = {dealer, run->precision.margin, held, {0}};
    const bool done = crd_run_estimate(&(CrdEstimator){draw, review, &estimate}, run);
    CrdDealSums *sums = done ? crd_deal_sums_new(&dealer->lineup->question) : NULL;
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++) {
        g_autofree Tally *tally = estimate.tallies[thread];
        if (!tally)
            continue;
        if (done && run->provenance.verdict == CRD_VERDICT_ANSWERED) {
            finish(tally);
            crd_deal_sums_add(sums, tally->sums);
        }
        crd_deal_sums_free(tally->sums);
        g_free(tally->by_texture);
    }
    return sums;
}
