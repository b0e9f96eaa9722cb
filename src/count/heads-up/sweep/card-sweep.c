/* Your equity by next card, from a sweep of every board that is left, on all cores. */
#include "count/heads-up/heads-up.h"
#include "count/heads-up/sweep/board-classes.h"
#include "count/heads-up/sweep/order-scan.h"
#include "count/parallel.h"

enum { GROUPS_IN_PIECE = 64 };

typedef CrdShowdown ByCard[CRD_N_CARDS];

typedef struct {
    CrdScan scan;
    CrdRunoutWalk *walk;
    CrdBoardClasses classes;
    CrdShapeOrder by_ranks;
    CrdBoardBatch batch;
    const CrdClassedBoard *boards[CRD_BATCH_BOARDS]; /* of the batch */
} Worker;

typedef struct {
    CrdHeadsUp pair;
    CrdJob *job;
    CrdSuitSymmetry symmetry;
    CrdPairHands *pair_hands;
    GArray *opposing;
    ByCard *by_piece; /* added up in order, so that rounding does not depend on the threads */
    Worker *workers[CRD_MOST_THREADS];
} Count;

static void count_batch(const Count *count, Worker *worker, ByCard by_card)
{
    crd_hand_order_build(&worker->scan.order, count->pair_hands, &worker->by_ranks, &worker->batch);
    CrdShowdown by_board[CRD_BATCH_BOARDS] = {0};
    crd_scan_boards(&worker->scan, worker->batch.n_boards, by_board);
    for (int i = 0; i < worker->batch.n_boards; i++)
        crd_runout_add_to_next_cards(worker->walk, worker->boards[i]->runout,
                                     crd_showdown_times(by_board[i], worker->boards[i]->copies),
                                     by_card);
    worker->batch.n_boards = 0;
}

static void count_group(const Count *count, Worker *worker, ByCard by_card)
{
    CrdBoardClasses *classes = &worker->classes;
    crd_classify_boards(worker->walk, &count->symmetry, classes);
    crd_pair_hands_order_ranks(count->pair_hands, classes->ranks, &worker->by_ranks);
    worker->batch.n_boards = 0;
    for (int i = 0; i < classes->n_classes && !crd_job_stopped(count->job); i++) {
        for (const CrdClassedBoard *board = classes->classes[i].first; board; board = board->next) {
            const int lane = worker->batch.n_boards++;
            worker->boards[lane] = board;
            worker->batch.boards[lane] = board->cards;
            worker->batch.suited[lane] = classes->classes[i].suited;
            if (worker->batch.n_boards == CRD_BATCH_BOARDS)
                count_batch(count, worker, by_card);
        }
    }
    if (worker->batch.n_boards > 0)
        count_batch(count, worker, by_card);
}

static void count_piece(int piece, int thread, void *data)
{
    Count *count = data;
    Worker *worker = count->workers[thread];
    if (!worker) {
        worker = count->workers[thread] = g_aligned_alloc(1, sizeof(Worker), _Alignof(Worker));
        worker->walk = crd_runout_walk_new(count->pair.scenario, CRD_RIVER, count->job);
        worker->scan.own = &count->pair.holdings[CRD_YOU];
        worker->scan.opposing = count->opposing;
    }
    crd_board_walk_confine(&worker->walk->boards, piece * GROUPS_IN_PIECE, GROUPS_IN_PIECE);
    while (!crd_job_stopped(count->job) && crd_runout_walk_next(worker->walk))
        count_group(count, worker, count->by_piece[piece]);
}

/* A board stood for all its renamings, so each card gets the mean over its own. */
static void add_means(const CrdSuitSymmetry *symmetry, const ByCard swept, ByCard by_card)
{
    const int n = symmetry->n_renamings;
    for (int card = 0; card < CRD_N_CARDS; card++) {
        CrdShowdown sum = {0};
        for (int i = 0; i < n; i++)
            crd_showdown_add(&sum, swept[crd_card_renamed(card, symmetry->renamings[i])]);
        crd_showdown_add(&by_card[card], (CrdShowdown){sum.wins / n, sum.ties / n, sum.deals / n});
    }
}

bool crd_sweep_next_cards(const CrdScenario *scenario, CrdEquityCounts *counts, CrdJob *job)
{
    Count count = {.job = job};
    crd_heads_up_init(&count.pair, scenario);
    const CrdRange *holdings = count.pair.holdings;
    if (crd_range_is_empty(&holdings[CRD_YOU]) || crd_range_is_empty(&holdings[CRD_OPPONENT]))
        return !crd_job_stopped(job);

    const int n_groups = crd_board_catalog_get_bare(scenario->deck, CRD_RIVER)->n_groups;
    const int n_pieces = (n_groups + GROUPS_IN_PIECE - 1) / GROUPS_IN_PIECE;
    count.symmetry = crd_suit_symmetry_find(scenario, count.pair.holdings, CRD_N_SIDES);
    count.pair_hands = crd_pair_hands_new(&count.pair);
    count.opposing = crd_weight_tiers(&holdings[CRD_OPPONENT], CRD_SCAN_WEIGHT_BITS);
    count.by_piece = g_new0(ByCard, n_pieces);
    const bool finished = crd_parallel_run(n_pieces, count_piece, &count, job);

    for (int piece = 1; piece < n_pieces; piece++) {
        for (int card = 0; card < CRD_N_CARDS; card++)
            crd_showdown_add(&count.by_piece[0][card], count.by_piece[piece][card]);
    }
    add_means(&count.symmetry, count.by_piece[0], counts->by_card);

    for (int thread = 0; thread < CRD_MOST_THREADS; thread++) {
        if (count.workers[thread])
            crd_runout_walk_free(count.workers[thread]->walk);
        g_aligned_free(count.workers[thread]);
    }
    g_free(count.by_piece);
    g_array_unref(count.opposing);
    g_free(count.pair_hands);
    return finished;
}
