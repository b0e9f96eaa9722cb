/* The boards that complete a known flop, turn or river, ready to be counted against any range. */
#include "count/boards/runout-walk.h"
#include "count/heads-up/heads-up.h"
#include "count/heads-up/runouts/turn-sums.h"
#include "count/parallel.h"

#include <string.h>

/* Boards as two cards beside the flop. A known turn is the second card of them all, and a known
 * river is the first of the only one. */
typedef struct {
    CrdCardSet seconds[CRD_N_CARDS]; /* by the first */
    double ways;                     /* for each one listed */
} BoardList;

typedef struct {
    CrdTurnSums *sums;
    bool is_open;
    CrdU64x4 before[CRD_N_COMBOS]; /* its latest card */
    CrdU64x4 after[CRD_N_COMBOS];
} Worker;

typedef struct {
    CrdCardSet holdable;
    BoardList by_next_card; /* under each card that can come next, so most are there twice */
    BoardList shortest;
    CrdStrengthOrders *orders;
    Worker *workers[CRD_MOST_THREADS];
} Table;

typedef struct {
    Table *table;
    const BoardList *boards;
    CrdVersus *by_card;
    bool is_first;
    const CrdWeightTier *opposing;
} Pass;

static CrdCardSet list_boards(const CrdScenario *scenario, BoardList *list)
{
    /* A showdown sees no order in the board, so any three known cards serve as the flop. */
    CrdCardSet flop = scenario->board.cards;
    const int n_known = crd_count_bits(flop);
    const CrdCardSet known_river = n_known == CRD_RIVER ? crd_card_bit(crd_lowest_bit(flop)) : 0;
    while (crd_count_bits(flop) > CRD_FLOP)
        crd_cards_pop(&flop);
    const CrdCardSet firsts = ~scenario->board.cards | known_river;
    /* Where the turn and the river are dealt as a set, each of its two listings counts half. */
    list->ways = n_known > CRD_FLOP || scenario->street == CRD_TURN ? 1 : 0.5;
    g_autoptr(CrdRunoutWalk) walk = crd_runout_walk_new(scenario, CRD_RIVER, NULL);
    while (crd_runout_walk_next(walk)) {
        for (int i = 0; i < walk->n_runouts; i++) {
            const CrdSuiting suiting = walk->runouts[i].suiting;
            const CrdCardSet later = crd_board_group_cards(walk->group, CRD_RIVER, suiting) & ~flop;
            int ways[CRD_BOARD_CARDS];
            crd_runout_ways_by_slot(walk, walk->runouts[i], ways);
            for (int slot = 0; slot < CRD_BOARD_CARDS; slot++) {
                const CrdCard card = crd_board_group_card(walk->group, suiting, slot);
                if (ways[slot] > 0 && crd_cards_have(firsts, card))
                    list->seconds[card] |= later & ~crd_card_bit(card);
            }
        }
    }
    return flop;
}

/* By rank and then by suit, since the rivers of one rank have work in common. */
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

static void *table_new(const CrdHeadsUp *pair, CrdJob *job)
{
    const CrdScenario *scenario = pair->scenario;
    Table *table = g_new0(Table, 1);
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

static void table_free(void *data)
{
    Table *table = data;
    crd_strength_orders_free(table->orders);
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++) {
        if (table->workers[thread])
            g_aligned_free(table->workers[thread]->sums);
        g_aligned_free(table->workers[thread]);
    }
    g_free(table);
}

/* One card's showdowns are a 47th of a total, so they can convert as signed numbers: faster. */
static void credit_card_body(const Pass *pass, Worker *restrict worker, CrdVersus *restrict versus)
{
    const double unit = pass->opposing->unit / 2;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdU64x4 added = worker->after[combo] - worker->before[combo];
        crd_showdown_add(&versus->by_combo[combo],
                         (CrdShowdown){(double)(int64_t)added[CRD_WINS] * unit,
                                       (double)(int64_t)added[CRD_TIES] * unit,
                                       (double)(int64_t)added[CRD_DEALS] * unit});
        worker->before[combo] = worker->after[combo];
    }
}

CRD_DEFINE_KERNEL(credit_card, credit_card_body,
                  (const Pass *pass, Worker *worker, CrdVersus *versus), (pass, worker, versus))

static void count_card(int card, int thread, void *data)
{
    const Pass *pass = data;
    Table *table = pass->table;
    if (pass->by_card && pass->is_first)
        memset(&pass->by_card[card], 0, sizeof(CrdVersus));
    if (!pass->boards->seconds[card])
        return;
    if (!table->workers[thread]) {
        table->workers[thread] = g_aligned_alloc0(1, sizeof(Worker), _Alignof(Worker));
        table->workers[thread]->sums = crd_turn_sums_new();
    }
    Worker *worker = table->workers[thread];
    if (!worker->is_open) {
        crd_turn_sums_open(worker->sums, pass->opposing);
        memset(worker->before, 0, sizeof worker->before);
        worker->is_open = true;
    }
    crd_turn_sums_add(worker->sums, table->orders, card, pass->boards->seconds[card]);
    if (pass->by_card) {
        crd_turn_sums_read(worker->sums, table->holdable, worker->after);
        credit_card(pass, worker, &pass->by_card[card]);
    }
}

/* In whole numbers, so that it does not matter which thread had which card. */
static void add_up_workers(const Pass *pass, CrdVersus *versus)
{
    CrdU64x4 total[CRD_N_COMBOS] = {0};
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++) {
        Worker *worker = pass->table->workers[thread];
        if (!worker || !worker->is_open)
            continue;
        worker->is_open = false;
        crd_turn_sums_read(worker->sums, pass->table->holdable, worker->after);
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            total[combo] += worker->after[combo];
    }
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdShowdown own = {(double)total[combo][CRD_WINS], (double)total[combo][CRD_TIES],
                                 (double)total[combo][CRD_DEALS]};
        crd_showdown_add(&versus->by_combo[combo],
                         crd_showdown_times(own, pass->opposing->unit / 2 * pass->boards->ways));
    }
}

static void weigh(void *data, const CrdWeighing *weighing, CrdJob *job)
{
    Table *table = data;
    g_autoptr(GArray) tiers = crd_weight_tiers(weighing->opposing, CRD_TURN_WEIGHT_BITS);
    for (guint i = 0; i < tiers->len && !crd_job_stopped(job); i++) {
        Pass pass = {
            .table = table,
            .boards = weighing->by_card ? &table->by_next_card : &table->shortest,
            .by_card = weighing->by_card,
            .is_first = i == 0,
            .opposing = &g_array_index(tiers, CrdWeightTier, i),
        };
        if (weighing->on_all_cores)
            crd_parallel_run(CRD_N_CARDS, count_card, &pass, job);
        for (int card = 0; !weighing->on_all_cores && card < CRD_N_CARDS && !crd_job_stopped(job);
             card++)
            count_card(card, 0, &pass);
        add_up_workers(&pass, weighing->versus);
    }
}

const CrdTableKind crd_runout_table = {table_new, weigh, table_free, .making = 0.1};
