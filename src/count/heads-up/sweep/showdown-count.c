#include "count/heads-up/sweep/showdown-count.h"

#include "count/heads-up/sweep/board-classes.h"
#include "count/heads-up/sweep/ladder-climb.h"
#include "count/parallel.h"

#include <string.h>

enum {
    GROUPS_IN_PIECE = 64,
    GROUPS_IN_LIGHT_PIECE = 512, /* with a known river, most groups have no board */
};

/* Kept for each piece and added up in order, so that rounding does not depend on the threads. */
typedef struct {
    CrdShowdown by_combo[CRD_MAX_SEATS][CRD_N_COMBOS];
    CrdShowdown by_card[CRD_N_CARDS];
} Sums;

typedef struct {
    CrdClimbSpace space;
    CrdComboSums by_combo[CRD_MAX_SEATS]; /* of the piece in hand */
    CrdRunoutWalk *walk;
    CrdLadder ladder;
    CrdBoardClasses classes;
} Worker;

typedef struct {
    const CrdScenario *scenario;
    const CrdRange *holdings;
    int n_seats; /* to count: with the same holdings, both have the same figures */
    CrdEquityFigures figures;
    CrdJob *job;
    CrdSuitSymmetry symmetry;
    CrdLineup *lineup;
    CrdBandedRange banded[CRD_MAX_SEATS];
    int groups_in_piece;
    Sums **sums; /* by piece; NULL where it has no board */
    Worker *workers[CRD_MOST_THREADS];
} Count;

static void add_times(CrdShowdown *sum, CrdShowdown part, double times)
{
    crd_showdown_add(sum, crd_showdown_times(part, times));
}

static void credit_cards(const Count *count, const CrdRunoutWalk *walk,
                         const CrdClassedBoard *board, CrdShowdown showdown, Sums *sums)
{
    int ways[CRD_BOARD_CARDS];
    crd_runout_ways_by_slot(walk, board->runout, ways);
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++) {
        const CrdCard card = crd_board_group_card(walk->group, board->runout.suiting, slot);
        if (!crd_cards_have(count->scenario->board.cards, card))
            add_times(&sums->by_card[card], showdown, ways[slot] * board->copies);
    }
}

typedef struct {
    CrdBoardBatch lanes;
    const CrdClassedBoard *boards[CRD_BATCH_BOARDS];
} Batch;

static void count_batch(const Count *count, Worker *worker, const CrdShapeOrder *by_ranks,
                        const Batch *batch, Sums *sums)
{
    crd_ladder_build(&worker->ladder, count->lineup, by_ranks, &batch->lanes);
    const bool by_card = count->figures & CRD_FIGURES_BY_CARD;
    CrdShowdown by_board[CRD_BATCH_BOARDS] = {0};
    for (int seat = 0; seat < count->n_seats; seat++) {
        const CrdClimb climb = {
            .ladder = &worker->ladder,
            .seat = seat,
            .opposing = &count->banded[!seat],
            .space = &worker->space,
            .sums = count->figures & CRD_FIGURES_BY_COMBO ? &worker->by_combo[seat] : NULL,
            .own = by_card && seat == CRD_YOU ? &count->holdings[seat] : NULL,
            .by_board = by_board,
        };
        crd_ladder_climb(&climb, &batch->lanes);
    }
    for (int i = 0; by_card && i < batch->lanes.n_boards; i++)
        credit_cards(count, worker->walk, batch->boards[i], by_board[i], sums);
}

static void count_group(const Count *count, Worker *worker, Sums *sums)
{
    CrdBoardClasses *classes = &worker->classes;
    crd_classify_boards(worker->walk, &count->symmetry, classes);
    CrdShapeOrder by_ranks;
    crd_lineup_order_ranks(count->lineup, classes->ranks, &by_ranks);

    Batch batch = {0};
    for (int i = 0; i < classes->n_classes; i++) {
        for (const CrdClassedBoard *board = classes->classes[i].first; board; board = board->next) {
            const int lane = batch.lanes.n_boards++;
            batch.boards[lane] = board;
            batch.lanes.boards[lane] = board->cards;
            batch.lanes.suited[lane] = classes->classes[i].suited;
            batch.lanes.ways[lane] = board->runout.ways * board->copies;
            if (batch.lanes.n_boards < CRD_BATCH_BOARDS)
                continue;
            if (crd_job_stopped(count->job))
                return;
            count_batch(count, worker, &by_ranks, &batch, sums);
            batch = (Batch){0};
        }
    }
    if (batch.lanes.n_boards > 0)
        count_batch(count, worker, &by_ranks, &batch, sums);
}

static void count_piece(int piece, int thread, void *data)
{
    Count *count = data;
    if (!count->workers[thread]) {
        count->workers[thread] = g_aligned_alloc(1, sizeof(Worker), _Alignof(Worker));
        count->workers[thread]->walk = crd_runout_walk_new(count->scenario, CRD_RIVER, count->job);
    }
    Worker *worker = count->workers[thread];
    crd_board_walk_confine(&worker->walk->boards, piece * count->groups_in_piece,
                           count->groups_in_piece);
    while (!crd_job_stopped(count->job) && crd_runout_walk_next(worker->walk)) {
        if (!count->sums[piece]) {
            count->sums[piece] = g_new0(Sums, 1);
            memset(worker->by_combo, 0, sizeof worker->by_combo);
        }
        count_group(count, worker, count->sums[piece]);
    }
    for (int seat = 0; count->sums[piece] && seat < CRD_MAX_SEATS; seat++) {
        const CrdComboSums *counted = &worker->by_combo[seat % count->n_seats];
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            count->sums[piece]->by_combo[seat][combo] = crd_combo_sums_get(counted, combo);
    }
}

static void add_sums(Sums *total, const Sums *part)
{
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++) {
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            crd_showdown_add(&total->by_combo[seat][combo], part->by_combo[seat][combo]);
    }
    for (int card = 0; card < CRD_N_CARDS; card++)
        crd_showdown_add(&total->by_card[card], part->by_card[card]);
}

static CrdShowdown divided(CrdShowdown showdown, int by)
{
    return (CrdShowdown){showdown.wins / by, showdown.ties / by, showdown.deals / by};
}

/* A board stood for its renamings, so each combo and card gets the mean over its own. */
static void share_out(const Count *count, const Sums *sums, CrdEquityCounts *counts)
{
    const CrdSuitSymmetry *symmetry = &count->symmetry;
    const int n = symmetry->n_renamings;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdHand hand = crd_combo_hand(combo);
        for (int seat = 0; seat < CRD_MAX_SEATS; seat++) {
            CrdShowdown sum = {0};
            for (int i = 0; i < n; i++) {
                const uint8_t *suits = symmetry->renamings[i];
                const CrdCombo renamed = crd_combo(crd_card_renamed(hand.first, suits),
                                                   crd_card_renamed(hand.second, suits));
                crd_showdown_add(&sum, sums->by_combo[seat][renamed]);
            }
            add_times(&counts->by_combo[seat][combo], divided(sum, n),
                      count->holdings[seat].weights[combo]);
        }
    }
    for (int card = 0; card < CRD_N_CARDS; card++) {
        CrdShowdown sum = {0};
        for (int i = 0; i < n; i++)
            crd_showdown_add(&sum, sums->by_card[crd_card_renamed(card, symmetry->renamings[i])]);
        crd_showdown_add(&counts->by_card[card], divided(sum, n));
    }
}

static void count_clear(Count *count, int n_pieces)
{
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++) {
        if (count->workers[thread])
            crd_runout_walk_free(count->workers[thread]->walk);
        g_aligned_free(count->workers[thread]);
    }
    for (int piece = 0; piece < n_pieces; piece++)
        g_free(count->sums[piece]);
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++)
        crd_banded_range_clear(&count->banded[seat]);
    g_free(count->sums);
    g_free(count->lineup);
}

bool crd_count_showdowns(const CrdScenario *scenario, const CrdRange holdings[static CRD_MAX_SEATS],
                         CrdEquityFigures figures, CrdEquityCounts *counts, CrdJob *job)
{
    if (crd_range_is_empty(&holdings[CRD_YOU]) || crd_range_is_empty(&holdings[CRD_OPPONENT]))
        return !crd_job_stopped(job);

    const int n_groups = crd_board_catalog_get_bare(scenario->deck, CRD_RIVER)->n_groups;
    const int groups_in_piece =
        crd_count_bits(scenario->board.cards) < CRD_FLOP ? GROUPS_IN_PIECE : GROUPS_IN_LIGHT_PIECE;
    const int n_pieces = (n_groups + groups_in_piece - 1) / groups_in_piece;
    Count count = {
        .scenario = scenario,
        .holdings = holdings,
        .n_seats = !(figures & CRD_FIGURES_BY_COMBO) ||
                           crd_range_equal(&holdings[CRD_YOU], &holdings[CRD_OPPONENT])
                       ? 1
                       : CRD_MAX_SEATS,
        .figures = figures,
        .job = job,
        .symmetry = crd_suit_symmetry_find(scenario, holdings),
        .lineup = crd_lineup_new(holdings, scenario->deck),
        .banded = {crd_banded_range_of(&holdings[CRD_YOU]),
                   crd_banded_range_of(&holdings[CRD_OPPONENT])},
        .groups_in_piece = groups_in_piece,
        .sums = g_new0(Sums *, n_pieces),
    };
    const bool finished = crd_parallel_run(n_pieces, count_piece, &count, job);

    Sums *total = NULL;
    for (int piece = 0; finished && piece < n_pieces; piece++) {
        if (!total)
            total = count.sums[piece];
        else if (count.sums[piece])
            add_sums(total, count.sums[piece]);
    }
    if (total)
        share_out(&count, total, counts);
    count_clear(&count, n_pieces);
    return finished;
}
