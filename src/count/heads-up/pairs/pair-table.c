#include "count/heads-up/pairs/pair-table.h"

#include "count/heads-up/pairs/flush-margins.h"
#include "count/heads-up/pairs/rank-margins.h"
#include "count/parallel.h"
#include "platform/cpu.h"

#include <string.h>

enum { LANES = CRD_VECTOR_BYTES / sizeof(double), N_VECTORS = (CRD_N_COMBOS + LANES - 1) / LANES };
typedef int32_t Boards __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef double Weights __attribute__((vector_size(CRD_VECTOR_BYTES)));

/* One combo against four. Two that share a card have no boards. */
typedef struct {
    Boards wins;
    Boards ties;
    Boards losses;
} Block;

/* A combo's row has those with lower numbers. */
struct CrdPairTable {
    Block *rows[CRD_N_COMBOS];
};

typedef struct {
    CrdPairTable *table;
    CrdRankMargins *by_ranks;
    CrdFlushMargins *flushes;
    bool held[CRD_MAX_SEATS][CRD_N_HOLES];
} Count;

static int blocks_in_row(int combo)
{
    return (combo + LANES - 1) / LANES;
}

static CrdPairTable *table_alloc(void)
{
    CrdPairTable *table = g_new(CrdPairTable, 1);
    size_t n_blocks = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        n_blocks += blocks_in_row(combo);
    table->rows[0] = g_new(Block, n_blocks);
    for (int combo = 1; combo < CRD_N_COMBOS; combo++)
        table->rows[combo] = table->rows[combo - 1] + blocks_in_row(combo - 1);
    return table;
}

void crd_pair_table_free(CrdPairTable *table)
{
    if (table)
        g_free(table->rows[0]);
    g_free(table);
}

static bool clear_table(CrdPairTable *table, const CrdJob *job)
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
    count->by_ranks = crd_rank_margins_new(scenario->deck);
    count->flushes = crd_flush_margins_new(scenario);
    while (crd_runout_walk_next(walk))
        crd_flush_margins_add(count->flushes, walk, crd_rank_margins_add(count->by_ranks, walk));
    return !crd_job_stopped(job);
}

static void rate_shape(int shape, int thread, void *data)
{
    crd_flush_margins_rate_shape(((Count *)data)->flushes, shape);
}

static void rate_hole(int hole, int thread, void *data)
{
    Count *count = data;
    if (count->held[CRD_YOU][hole] || count->held[CRD_OPPONENT][hole])
        crd_flush_margins_rate(count->flushes, hole, crd_rank_margins_rate(count->by_ranks, hole));
}

static void enter(CrdPairTable *table, CrdCombo own, CrdCombo other, CrdRecord record)
{
    const int column = MIN(own, other);
    Block *block = &table->rows[MAX(own, other)][column / LANES];
    /* Lanes are written as numbers, since other threads write the ones beside them. */
    ((int32_t *)&block->wins)[column % LANES] = own > other ? record.wins : record.losses;
    ((int32_t *)&block->ties)[column % LANES] = record.ties;
    ((int32_t *)&block->losses)[column % LANES] = own > other ? record.losses : record.wins;
}

enum { N_MEETINGS = CRD_N_HOLES * (CRD_N_HOLES + 1) / 2 };

static CrdMeeting meeting_numbered(int number)
{
    int own = 0;
    while (number > own)
        number -= ++own;
    const CrdHoleRanks first = crd_hole_ranks((CrdHole)own);
    const CrdHoleRanks second = crd_hole_ranks((CrdHole)number);
    return (CrdMeeting){
        (CrdHole)own, (CrdHole)number, {first.high, first.low, second.high, second.low}};
}

static void count_meeting(int piece, int thread, void *data)
{
    Count *count = data;
    const CrdMeeting meeting = meeting_numbered(piece);
    if (!(count->held[CRD_YOU][meeting.own] && count->held[CRD_OPPONENT][meeting.other]) &&
        !(count->held[CRD_YOU][meeting.other] && count->held[CRD_OPPONENT][meeting.own]))
        return;
    CrdRecord records[CRD_MEETING_SUITINGS];
    crd_rank_margins_duel(count->by_ranks, &meeting, records);
    crd_flush_margins_correct(count->flushes, &meeting, records);
    for (int suiting = 0; suiting < CRD_MEETING_SUITINGS; suiting++) {
        CrdCard cards[CRD_MEETING_SLOTS];
        CrdCardSet seen = 0;
        CrdCardSet twice = 0;
        for (int slot = 0; slot < CRD_MEETING_SLOTS; slot++) {
            cards[slot] = crd_meeting_card(&meeting, suiting, slot);
            twice |= seen & crd_card_bit(cards[slot]);
            seen |= crd_card_bit(cards[slot]);
        }
        if (!twice)
            enter(count->table, crd_combo(cards[0], cards[1]), crd_combo(cards[2], cards[3]),
                  records[suiting]);
    }
}

CrdPairTable *crd_pair_table_new(const CrdScenario *scenario,
                                 const CrdRange ranges[static CRD_MAX_SEATS], CrdJob *job)
{
    g_autoptr(CrdPairTable) table = table_alloc();
    Count count = {.table = table};
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        for (int seat = 0; seat < CRD_MAX_SEATS; seat++)
            count.held[seat][crd_hole(crd_combo_hand(combo))] |= ranges[seat].weights[combo] > 0;
    }
    const CrdJobPhase whole = crd_job_phase(job);
    const bool done = clear_table(table, job) && crd_job_enter(job, whole, 0, 0.2) &&
                      take_in_boards(&count, scenario, job) &&
                      crd_job_enter(job, whole, 0.2, 0.21) &&
                      crd_parallel_run(CRD_N_FLUSH_SHAPES, rate_shape, &count, job) &&
                      crd_job_enter(job, whole, 0.21, 0.25) &&
                      crd_parallel_run(CRD_N_HOLES, rate_hole, &count, job) &&
                      crd_job_enter(job, whole, 0.25, 1) &&
                      crd_parallel_run(N_MEETINGS, count_meeting, &count, job);
    crd_job_leave(job, whole);
    g_clear_pointer(&count.by_ranks, crd_rank_margins_free);
    g_clear_pointer(&count.flushes, crd_flush_margins_free);
    return done ? g_steal_pointer(&table) : NULL;
}

/* Against the opposing weights, but without the combo's own. */
typedef struct {
    Weights wins;
    Weights ties;
    Weights losses;
} Sums;

typedef struct {
    Weights weights[N_VECTORS];
    Sums sums[N_VECTORS];
} Weighing;

/* Credits both sides of every pair in the row. */
static inline void weigh_row(const Block *restrict row, int combo, Weighing *restrict weighing)
{
    const double weight = weighing->weights[combo / LANES][combo % LANES];
    Sums sums = {0};
    for (int v = 0; v < blocks_in_row(combo); v++) {
        const Weights wins = __builtin_convertvector(row[v].wins, Weights);
        const Weights ties = __builtin_convertvector(row[v].ties, Weights);
        const Weights losses = __builtin_convertvector(row[v].losses, Weights);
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

static void weigh_body(const CrdPairTable *table, Weighing *weighing)
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        weigh_row(table->rows[combo], combo, weighing);
}

CRD_DEFINE_KERNEL(weigh, weigh_body, (const CrdPairTable *table, Weighing *weighing),
                  (table, weighing))

void crd_pair_table_face(const CrdPairTable *table, const CrdRange *opposing, CrdFacing *facing)
{
    Weighing *weighing = g_aligned_alloc0(1, sizeof(Weighing), CRD_VECTOR_BYTES);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        weighing->weights[combo / LANES][combo % LANES] = opposing->weights[combo];
    weigh(table, weighing);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const Sums *sums = &weighing->sums[combo / LANES];
        const double wins = sums->wins[combo % LANES];
        const double ties = sums->ties[combo % LANES];
        facing->by_combo[combo] =
            (CrdShowdown){wins, ties, wins + ties + sums->losses[combo % LANES]};
    }
    g_aligned_free(weighing);
}
