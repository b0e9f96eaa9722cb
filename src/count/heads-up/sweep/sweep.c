#include "count/heads-up/sweep/sweep.h"

#include "count/heads-up/sweep/order-scan.h"
#include "count/parallel.h"

enum { GROUPS_IN_PIECE = 64 };

typedef struct {
    CrdScan scan;
    CrdRunoutWalk *walk;
    CrdBoardClasses classes;
    CrdShapeOrder by_ranks;
    CrdBoardBatch batch;
    const CrdClassedBoard *boards[CRD_BATCH_BOARDS]; /* of the batch */
    CrdSweptBoard swept;
} Worker;

typedef struct {
    const CrdSweep *sweep;
    CrdJob *job;
    CrdPairHands *pair_hands;
    GArray *opposing;
    Worker *workers[CRD_MOST_THREADS];
} Count;

static void count_batch(const Count *count, Worker *worker)
{
    crd_hand_order_build(&worker->scan.order, count->pair_hands, &worker->by_ranks, &worker->batch);
    CrdShowdown by_board[CRD_BATCH_BOARDS] = {0};
    crd_scan_boards(&worker->scan, worker->batch.n_boards, by_board);
    for (int i = 0; i < worker->batch.n_boards; i++) {
        worker->swept.runout = worker->boards[i]->runout;
        worker->swept.showdown = crd_showdown_times(by_board[i], worker->boards[i]->copies);
        count->sweep->take(&worker->swept, count->sweep->data);
    }
    worker->batch.n_boards = 0;
}

static void count_group(const Count *count, Worker *worker)
{
    CrdBoardClasses *classes = &worker->classes;
    crd_classify_boards(worker->walk, count->sweep->symmetry, classes);
    crd_pair_hands_order_ranks(count->pair_hands, classes->ranks, &worker->by_ranks);
    worker->batch.n_boards = 0;
    for (int i = 0; i < classes->n_classes && !crd_job_stopped(count->job); i++) {
        for (const CrdClassedBoard *board = classes->classes[i].first; board; board = board->next) {
            const int lane = worker->batch.n_boards++;
            worker->boards[lane] = board;
            worker->batch.boards[lane] = board->cards;
            worker->batch.suited[lane] = classes->classes[i].suited;
            if (worker->batch.n_boards == CRD_BATCH_BOARDS)
                count_batch(count, worker);
        }
    }
    if (worker->batch.n_boards > 0)
        count_batch(count, worker);
}

static void count_piece(int piece, int thread, void *data)
{
    Count *count = data;
    Worker *worker = count->workers[thread];
    if (!worker) {
        worker = count->workers[thread] = g_aligned_alloc(1, sizeof(Worker), _Alignof(Worker));
        worker->walk = crd_runout_walk_new(count->sweep->pair->scenario, CRD_RIVER, count->job);
        worker->scan.own = &count->sweep->pair->holdings[CRD_YOU];
        worker->scan.opposing = count->opposing;
    }
    worker->swept = (CrdSweptBoard){piece, thread, .walk = worker->walk};
    crd_board_walk_confine(&worker->walk->boards, piece * GROUPS_IN_PIECE, GROUPS_IN_PIECE);
    while (!crd_job_stopped(count->job) && crd_runout_walk_next(worker->walk))
        count_group(count, worker);
    if (count->sweep->end_piece)
        count->sweep->end_piece(thread, count->sweep->data);
}

int crd_sweep_n_pieces(CrdDeck deck)
{
    return (crd_board_catalog_get_bare(deck, CRD_RIVER)->n_groups + GROUPS_IN_PIECE - 1) /
           GROUPS_IN_PIECE;
}

bool crd_sweep(const CrdSweep *sweep, CrdJob *job)
{
    const CrdRange *holdings = sweep->pair->holdings;
    if (crd_range_is_empty(&holdings[CRD_YOU]) || crd_range_is_empty(&holdings[CRD_OPPONENT]))
        return !crd_job_stopped(job);
    Count count = {sweep, job, crd_pair_hands_new(sweep->pair),
                   .opposing = crd_weight_tiers(&holdings[CRD_OPPONENT], CRD_SCAN_WEIGHT_BITS)};
    const bool finished =
        crd_parallel_run(crd_sweep_n_pieces(sweep->pair->scenario->deck), count_piece, &count, job);
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++) {
        if (count.workers[thread])
            crd_runout_walk_free(count.workers[thread]->walk);
        g_aligned_free(count.workers[thread]);
    }
    g_array_unref(count.opposing);
    g_free(count.pair_hands);
    return finished;
}
