#include "count/heads-up/sweep/row-sweep.h"

#include "count/heads-up/sweep/sweep.h"
#include "count/parallel.h"

typedef struct {
    CrdRowFinder *finder;
    const CrdBoardGroup *group; /* that the finder is at */
    /* Doubles round, so only the wide sums may depend on which thread took which piece. */
    CrdShowdown *in_piece;
    CrdSeatSums *sums;
} Worker;

typedef struct {
    const CrdBoardRows *rows;
    Worker workers[CRD_MOST_THREADS];
} Count;

static void add_to_rows(const CrdSweptBoard *board, void *data)
{
    Count *count = data;
    Worker *worker = &count->workers[board->thread];
    if (!worker->finder)
        *worker = (Worker){crd_row_finder_new(count->rows), NULL,
                           g_new0(CrdShowdown, count->rows->rows->len),
                           g_new0(CrdSeatSums, count->rows->rows->len)};
    if (worker->group != board->walk->group)
        crd_row_finder_visit(worker->finder,
                             (int)(board->walk->group - board->walk->boards.catalog->groups));
    worker->group = board->walk->group;
    int rows[CRD_MOST_DEAL_ORDERS];
    for (int i = crd_row_finder_list(worker->finder, board->runout.suiting, rows); i-- > 0;)
        crd_showdown_add(&worker->in_piece[rows[i]], board->showdown);
}

static void end_piece(int thread, void *data)
{
    Count *count = data;
    const Worker *worker = &count->workers[thread];
    for (guint row = 0; worker->finder && row < count->rows->rows->len; row++) {
        const CrdShowdown showdown = worker->in_piece[row];
        if (showdown.deals == 0)
            continue;
        CrdSum *lanes = worker->sums[row].lanes;
        lanes[CRD_LANE_WINS] += showdown.wins;
        lanes[CRD_LANE_TIES] += showdown.ties;
        lanes[CRD_LANE_DEALS] += showdown.deals;
        worker->in_piece[row] = (CrdShowdown){0};
    }
}

bool crd_sweep_board_rows(const CrdScenario *scenario, const CrdBoardRows *rows, CrdSum times,
                          CrdSeatSums *by_row, CrdJob *job)
{
    CrdHeadsUp pair;
    crd_heads_up_init(&pair, scenario);
    Count count = {.rows = rows};
    const bool finished =
        crd_sweep(&(CrdSweep){&pair, &rows->symmetry, add_to_rows, end_piece, &count}, job);
    for (Worker *worker = count.workers; worker < count.workers + CRD_MOST_THREADS; worker++) {
        for (guint row = 0; worker->finder && row < rows->rows->len; row++) {
            CrdSum *lanes = worker->sums[row].lanes;
            lanes[CRD_LANE_PARTS] =
                lanes[CRD_LANE_TIES] * crd_pot_shares[CRD_N_SIDES][CRD_LANE_PARTS];
            crd_seat_sums_add(&by_row[row], &worker->sums[row], times);
        }
        g_clear_pointer(&worker->finder, crd_row_finder_free);
        g_free(worker->in_piece);
        g_free(worker->sums);
    }
    return finished;
}
