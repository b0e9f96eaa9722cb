/* Each combo against each other, on the boards that a filter lets through. Any two ranges are then
 * a weighted sum. */
#include "count/heads-up/heads-up.h"
#include "count/heads-up/pairs/flush-marginals.h"
#include "count/heads-up/pairs/rank-marginals.h"
#include "count/parallel.h"
#include "count/vector.h"

#include <string.h>

enum { LANES = CRD_VECTOR_BYTES / sizeof(double), N_VECTORS = (CRD_N_COMBOS + LANES - 1) / LANES };

/* One combo against four. Two that share a card have no boards. */
typedef struct {
    CrdI32x4 wins;
    CrdI32x4 ties;
    CrdI32x4 losses;
} Block;

/* A combo's row has those with lower numbers. */
typedef struct {
    Block *rows[CRD_N_COMBOS];
    Block blocks[];
} Table;

typedef struct {
    Table *table;
    CrdRankMarginals *by_ranks;
    CrdFlushMarginals *flushes;
    bool held[CRD_N_SIDES][CRD_N_HOLES];
} Count;

static int blocks_in_row(int combo)
{
    return (combo + LANES - 1) / LANES;
}

static Table *table_alloc(void)
{
    size_t n_blocks = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        n_blocks += blocks_in_row(combo);
    Table *table = g_malloc(sizeof *table + n_blocks * sizeof(Block));
    table->rows[0] = table->blocks;
    for (int combo = 1; combo < CRD_N_COMBOS; combo++)
        table->rows[combo] = table->rows[combo - 1] + blocks_in_row(combo - 1);
    return table;
}

static bool clear_table(Table *table, const CrdJob *job)
{
    for (int combo = 0; combo < CRD_N_COMBOS && !crd_job_stopped(job); combo++)
        memset(table->rows[combo], 0, blocks_in_row(combo) * sizeof(Block));
    return !crd_job_stopped(job);
}

static bool take_in_boards(Count *count, const CrdScenario *scenario, CrdJob *job)
{
    g_autoptr(CrdRunoutWalk) walk = crd_runout_walk_new(scenario, CRD_RIVER, job);
    if (crd_job_stopped(job))
        return false;
    count->by_ranks = crd_rank_marginals_new(scenario->deck);
    count->flushes = crd_flush_marginals_new(scenario);
    while (crd_runout_walk_next(walk))
        crd_flush_marginals_add(count->flushes, walk,
                                crd_rank_marginals_add(count->by_ranks, walk));
    return !crd_job_stopped(job);
}

static void rate_shape(int shape, int thread, void *data)
{
    crd_flush_marginals_rate_shape(((Count *)data)->flushes, shape);
}

static void rate_hole(int hole, int thread, void *data)
{
    Count *count = data;
    if (count->held[CRD_YOU][hole] || count->held[CRD_OPPONENT][hole])
        crd_flush_marginals_rate(count->flushes, hole,
                                 crd_rank_marginals_rate(count->by_ranks, hole));
}

static void enter(Table *table, CrdCombo own, CrdCombo other, CrdI32x4 showdown)
{
    const int32_t wins = showdown[CRD_WINS];
    const int32_t losses = showdown[CRD_DEALS] - wins - showdown[CRD_TIES];
    const int column = MIN(own, other);
    Block *block = &table->rows[MAX(own, other)][column / LANES];
    /* Lanes are written as numbers, since other threads write the ones beside them. */
    ((int32_t *)&block->wins)[column % LANES] = own > other ? wins : losses;
    ((int32_t *)&block->ties)[column % LANES] = showdown[CRD_TIES];
    ((int32_t *)&block->losses)[column % LANES] = own > other ? losses : wins;
}

enum { N_MATCHUPS = CRD_N_HOLES * (CRD_N_HOLES + 1) / 2 };

static CrdMatchup matchup_numbered(int number)
{
    const CrdHoleRanks holes = crd_hole_ranks(number);
    const CrdHoleRanks first = crd_hole_ranks(holes.high);
    const CrdHoleRanks second = crd_hole_ranks(holes.low);
    return (CrdMatchup){holes.high, holes.low, {first.high, first.low, second.high, second.low}};
}

static void count_matchup(int piece, int thread, void *data)
{
    Count *count = data;
    const CrdMatchup matchup = matchup_numbered(piece);
    if (!(count->held[CRD_YOU][matchup.own] && count->held[CRD_OPPONENT][matchup.other]) &&
        !(count->held[CRD_YOU][matchup.other] && count->held[CRD_OPPONENT][matchup.own]))
        return;
    CrdI32x4 showdowns[CRD_MATCHUP_SUITINGS];
    crd_rank_marginals_duel(count->by_ranks, &matchup, showdowns);
    crd_flush_marginals_correct(count->flushes, &matchup, showdowns);
    for (int suiting = 0; suiting < CRD_MATCHUP_SUITINGS; suiting++) {
        CrdCard cards[CRD_MATCHUP_SLOTS];
        CrdCardSet seen = 0;
        CrdCardSet twice = 0;
        for (int slot = 0; slot < CRD_MATCHUP_SLOTS; slot++) {
            cards[slot] = crd_matchup_card(&matchup, suiting, slot);
            twice |= seen & crd_card_bit(cards[slot]);
            seen |= crd_card_bit(cards[slot]);
        }
        if (!twice)
            enter(count->table, crd_combo(cards[0], cards[1]), crd_combo(cards[2], cards[3]),
                  showdowns[suiting]);
    }
}

static void *table_new(const CrdHeadsUp *pair, CrdJob *job)
{
    const CrdScenario *scenario = pair->scenario;
    g_autofree Table *table = table_alloc();
    Count count = {.table = table};
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        for (int seat = 0; seat < CRD_N_SIDES; seat++)
            count.held[seat][crd_hole(crd_combo_hand(combo))] |=
                pair->holdings[seat].weights[combo] > 0;
    }
    const CrdJobPhase whole = crd_job_phase(job);
    const bool done = clear_table(table, job) && crd_job_enter(job, whole, 0, 0.2) &&
                      take_in_boards(&count, scenario, job) &&
                      crd_job_enter(job, whole, 0.2, 0.21) &&
                      crd_parallel_run(CRD_N_SHAPES, rate_shape, &count, job) &&
                      crd_job_enter(job, whole, 0.21, 0.25) &&
                      crd_parallel_run(CRD_N_HOLES, rate_hole, &count, job) &&
                      crd_job_enter(job, whole, 0.25, 1) &&
                      crd_parallel_run(N_MATCHUPS, count_matchup, &count, job);
    crd_job_leave(job, whole);
    g_clear_pointer(&count.by_ranks, crd_rank_marginals_free);
    g_clear_pointer(&count.flushes, crd_flush_marginals_free);
    return done ? g_steal_pointer(&table) : NULL;
}

/* Against the opposing weights, but without the combo's own. */
typedef struct {
    CrdF64x4 wins;
    CrdF64x4 ties;
    CrdF64x4 losses;
} Sums;

typedef struct {
    CrdF64x4 weights[N_VECTORS];
    Sums sums[N_VECTORS];
} Weighing;

/* Credits both sides of every pair in the row. */
static inline void weigh_row(const Block *restrict row, int combo, Weighing *restrict weighing)
{
    const double weight = weighing->weights[combo / LANES][combo % LANES];
    Sums sums = {0};
    for (int v = 0; v < blocks_in_row(combo); v++) {
        const CrdF64x4 wins = __builtin_convertvector(row[v].wins, CrdF64x4);
        const CrdF64x4 ties = __builtin_convertvector(row[v].ties, CrdF64x4);
        const CrdF64x4 losses = __builtin_convertvector(row[v].losses, CrdF64x4);
        sums.wins += wins * weighing->weights[v];
        sums.ties += ties * weighing->weights[v];
        sums.losses += losses * weighing->weights[v];
        weighing->sums[v].wins += losses * weight;
        weighing->sums[v].ties += ties * weight;
        weighing->sums[v].losses += wins * weight;
    }
    Sums *total = &weighing->sums[combo / LANES];
    for (int lane = 0; lane < LANES; lane++) {
        total->wins[combo % LANES] += sums.wins[lane];
        total->ties[combo % LANES] += sums.ties[lane];
        total->losses[combo % LANES] += sums.losses[lane];
    }
}

static void weigh_body(const Table *table, Weighing *weighing)
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        weigh_row(table->rows[combo], combo, weighing);
}

CRD_DEFINE_KERNEL(weigh, weigh_body, (const Table *table, Weighing *weighing), (table, weighing))

static void weigh_range(void *table, const CrdWeighing *asked, CrdJob *job)
{
    Weighing *weighing = g_aligned_alloc0(1, sizeof(Weighing), CRD_VECTOR_BYTES);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        weighing->weights[combo / LANES][combo % LANES] = asked->opposing->weights[combo];
    weigh(table, weighing);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const Sums *sums = &weighing->sums[combo / LANES];
        const double wins = sums->wins[combo % LANES];
        const double ties = sums->ties[combo % LANES];
        asked->versus->by_combo[combo] =
            (CrdShowdown){wins, ties, wins + ties + sums->losses[combo % LANES]};
    }
    g_aligned_free(weighing);
}

const CrdTableKind crd_pair_table = {table_new, weigh_range, g_free, .making = 0.98};
