#include "count/heads-up/runouts/runout-table.h"

#include "count/boards/runout-walk.h"
#include "count/heads-up/runouts/turn-ledger.h"
#include "count/parallel.h"

#include <math.h>
#include <string.h>

/* The ledger subtracts, so it takes whole numbers. A range is counted in bands of weights within
 * a factor of 2^10 of each other, of which nearly every range has one. */
enum { BAND_BITS = 10 };

/* Boards as two cards beside the flop. A known turn is the second card of them all. */
typedef struct {
    CrdCardSet seconds[CRD_N_CARDS]; /* by the first */
    double ways;                     /* for each one listed */
} BoardList;

typedef struct {
    CrdTurnLedger *ledger;
    bool is_open;
    CrdWholeShowdown before[CRD_N_COMBOS]; /* its latest card */
    CrdWholeShowdown after[CRD_N_COMBOS];
} Worker;

struct CrdRunoutTable {
    CrdCardSet holdable;
    BoardList by_next_card; /* under each card that can come next, so most are there twice */
    BoardList shortest;
    CrdStrengthOrders *orders;
    Worker *workers[CRD_MOST_THREADS];
};

typedef struct {
    CrdRunoutTable *table;
    const BoardList *boards;
    CrdFacing *by_card;
    bool is_first;
    double unit;
    CrdWholeRange opposing;
} Band;

static CrdCardSet list_boards(const CrdScenario *scenario, BoardList *list)
{
    const bool turn_is_known = crd_count_bits(scenario->board.cards) == CRD_TURN;
    const CrdCardSet flop =
        turn_is_known ? scenario->board.cards & (scenario->board.cards - 1) : scenario->board.cards;
    list->ways = turn_is_known || scenario->street == CRD_TURN ? 1 : 0.5;
    g_autoptr(CrdRunoutWalk) walk = crd_runout_walk_new(scenario, CRD_RIVER, NULL);
    while (crd_runout_walk_next(walk)) {
        for (int i = 0; i < walk->n_runouts; i++) {
            const CrdSuiting suiting = walk->runouts[i].suiting;
            const CrdCardSet later = crd_board_group_cards(walk->group, CRD_RIVER, suiting) & ~flop;
            int ways[CRD_BOARD_CARDS];
            crd_runout_ways_by_slot(walk, walk->runouts[i], ways);
            for (int slot = 0; slot < CRD_BOARD_CARDS; slot++) {
                const CrdCard card = crd_board_group_card(walk->group, suiting, slot);
                if (ways[slot] > 0 && !crd_cards_have(scenario->board.cards, card))
                    list->seconds[card] |= later & ~crd_card_bit(card);
            }
        }
    }
    return flop;
}

/* By rank and then by suit, since the ledger shares work among rivers of one rank. */
static CrdCardSet cards_under(CrdCard card)
{
    const CrdRank rank = crd_card_rank(card);
    return ((1U << rank) - 1) * CRD_ALL_TWOS | (crd_cards_of_rank(rank) & (crd_card_bit(card) - 1));
}

/* Lists each board once, if all are there twice. */
static BoardList shorten(const BoardList *list)
{
    BoardList shorter = {.ways = 2 * list->ways};
    for (int first = 0; first < CRD_N_CARDS; first++) {
        for (CrdCardSet rest = list->seconds[first]; rest;) {
            if (!crd_cards_have(list->seconds[crd_cards_pop(&rest)], first))
                return *list;
        }
        shorter.seconds[first] = list->seconds[first] & cards_under(first);
    }
    return shorter;
}

CrdRunoutTable *crd_runout_table_new(const CrdScenario *scenario)
{
    CrdRunoutTable *table = g_new0(CrdRunoutTable, 1);
    const CrdCardSet flop = list_boards(scenario, &table->by_next_card);
    table->shortest = shorten(&table->by_next_card);
    table->orders = crd_strength_orders_new(flop, scenario->deck);
    for (int first = 0; first < CRD_N_CARDS; first++) {
        for (CrdCardSet rest = table->shortest.seconds[first]; rest;)
            crd_strength_orders_add(table->orders, first, crd_cards_pop(&rest));
    }
    table->holdable =
        crd_scenario_open_to(scenario, CRD_YOU) | crd_scenario_open_to(scenario, CRD_OPPONENT);
    return table;
}

void crd_runout_table_free(CrdRunoutTable *table)
{
    crd_strength_orders_free(table->orders);
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++) {
        if (table->workers[thread])
            crd_turn_ledger_free(table->workers[thread]->ledger);
        g_free(table->workers[thread]);
    }
    g_free(table);
}

/* Moves the greatest weights to the band, each rounded to at least 31 bits. Returns its unit. */
static double take_band(CrdRange *range, CrdWholeRange *band)
{
    double most = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        most = MAX(most, range->weights[combo]);
    int exponent = 0;
    if (frexp(most, &exponent) == 0.5)
        exponent--;
    const double least = ldexp(1, exponent - BAND_BITS);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        double *weight = &range->weights[combo];
        band->weights[combo] = 0;
        if (*weight >= least) {
            band->weights[combo] =
                2 * (uint64_t)llround(ldexp(*weight, CRD_WHOLE_WEIGHT_BITS - 1 - exponent));
            *weight = 0;
        }
    }
    return ldexp(1, exponent - CRD_WHOLE_WEIGHT_BITS);
}

/* One card's figures are far below 2^63, and signed numbers convert faster. */
static void credit_card(const Band *band, Worker *restrict worker, CrdFacing *restrict facing)
{
    const double unit = band->unit;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdWholeShowdown before = worker->before[combo];
        const CrdWholeShowdown after = worker->after[combo];
        crd_showdown_add(&facing->by_combo[combo],
                         (CrdShowdown){(double)(int64_t)(after.wins - before.wins) * unit,
                                       (double)(int64_t)(after.ties - before.ties) * unit,
                                       (double)(int64_t)(after.deals - before.deals) * unit});
        worker->before[combo] = after;
    }
}

static void count_card(int card, int thread, void *data)
{
    const Band *band = data;
    CrdRunoutTable *table = band->table;
    if (band->by_card && band->is_first)
        memset(&band->by_card[card], 0, sizeof(CrdFacing));
    if (!band->boards->seconds[card])
        return;
    if (!table->workers[thread]) {
        table->workers[thread] = g_new0(Worker, 1);
        table->workers[thread]->ledger = crd_turn_ledger_new();
    }
    Worker *worker = table->workers[thread];
    if (!worker->is_open) {
        crd_turn_ledger_open(worker->ledger, &band->opposing);
        memset(worker->before, 0, sizeof worker->before);
        worker->is_open = true;
    }
    crd_turn_ledger_add(worker->ledger, table->orders, card, band->boards->seconds[card]);
    if (band->by_card) {
        crd_turn_ledger_read(worker->ledger, table->holdable, worker->after);
        credit_card(band, worker, &band->by_card[card]);
    }
}

/* In whole numbers, so that it does not matter which thread had which card. */
static void close_ledgers(const Band *band, CrdFacing *facing)
{
    CrdWholeShowdown total[CRD_N_COMBOS] = {0};
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++) {
        Worker *worker = band->table->workers[thread];
        if (!worker || !worker->is_open)
            continue;
        worker->is_open = false;
        crd_turn_ledger_read(worker->ledger, band->table->holdable, worker->after);
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            total[combo].wins += worker->after[combo].wins;
            total[combo].ties += worker->after[combo].ties;
            total[combo].deals += worker->after[combo].deals;
        }
    }
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdShowdown own = {(double)total[combo].wins, (double)total[combo].ties,
                                 (double)total[combo].deals};
        crd_showdown_add(&facing->by_combo[combo],
                         crd_showdown_times(own, band->unit * band->boards->ways));
    }
}

bool crd_runout_table_face(CrdRunoutTable *table, const CrdRunoutCount *count, CrdJob *job)
{
    memset(count->facing, 0, sizeof(CrdFacing));
    CrdRange rest = *count->opposing;
    Band band = {
        .table = table,
        .boards = count->by_card ? &table->by_next_card : &table->shortest,
        .by_card = count->by_card,
        .is_first = true,
    };
    do {
        band.unit = take_band(&rest, &band.opposing);
        if (count->on_all_cores)
            crd_parallel_run(CRD_N_CARDS, count_card, &band, job);
        for (int card = 0; !count->on_all_cores && card < CRD_N_CARDS && !crd_job_stopped(job);
             card++)
            count_card(card, 0, &band);
        close_ledgers(&band, count->facing);
        band.is_first = false;
    } while (!crd_range_is_empty(&rest) && !crd_job_stopped(job));
    return !crd_job_stopped(job);
}
