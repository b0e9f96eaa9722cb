/* For each group of boards, every pair of hole ranks first gets the outcome of the ranks alone. The
 * deals in which a suit changes it are then moved, a class of boards at a time. */
#include "count/hits/hit-count.h"

#include "count/hits/group-tally.h"
#include "count/vector.h"

enum { OUTCOME_BITS = 12, OUTCOME_BUCKETS = 1 << OUTCOME_BITS };
_Static_assert(40 * 56 < OUTCOME_BUCKETS,
               "there is room for 40 made hands, with grade and category, times 56 sets of draws");
_Static_assert(CRD_MOST_WAYS_IN_ALL <= INT32_MAX, "a lane holds the ways of all boards");

/* Whole numbers of boards by outcome and combo. The range's weights come in only at the end, so
 * that taking boards out of an outcome again is exact. */
typedef struct {
    CrdBySuits by_ranks[CRD_N_RANK_PAIRS];
    CrdOutcome outcome;
} OutcomeRow;

/* An open hash table, because it is asked millions of times. */
typedef struct {
    uint32_t keys[OUTCOME_BUCKETS];
    OutcomeRow *rows[OUTCOME_BUCKETS];
} OutcomeTable;

static inline uint32_t key_of(CrdOutcome outcome)
{
    return outcome.made | outcome.grade << 4 | outcome.category << 8 |
           (uint32_t)outcome.draws << 16;
}

static inline OutcomeRow *row_of(OutcomeTable *table, CrdOutcome outcome)
{
    const uint32_t golden_ratio = 0x9e3779b9;
    const uint32_t key = key_of(outcome);
    uint32_t bucket = key * golden_ratio >> (32 - OUTCOME_BITS);
    while (G_UNLIKELY(table->keys[bucket] != key) && table->rows[bucket])
        bucket = (bucket + 1) % OUTCOME_BUCKETS;
    if (G_UNLIKELY(!table->rows[bucket])) {
        table->keys[bucket] = key;
        table->rows[bucket] = g_aligned_alloc0(1, sizeof(OutcomeRow), _Alignof(OutcomeRow));
        table->rows[bucket]->outcome = outcome;
    }
    return table->rows[bucket];
}

/* Two hole ranks. */
typedef struct {
    CrdRank high;
    CrdRank low;
    int index;
    /* On the present group: */
    CrdOutcome of_ranks;
    CrdBySuits *unchanged; /* the boards that leave it so */
} Holding;

/* A set of holdings, a bit for each index. */
typedef unsigned __int128 Holdings;

typedef struct {
    CrdGroupTally tally;
    Holdings suited; /* those of which the range has a suited combo */
    Holdings offsuit;
    Holdings with_rank[CRD_N_RANKS];
    Holding holdings[CRD_N_RANK_PAIRS];
    OutcomeTable *table;
    CrdBoardRanks board;
    CrdDeck deck;
    CrdStreet street;
} Counter;

static void list_holdings(Counter *counter, const CrdRange *range)
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (range->weights[combo] > 0) {
            const CrdHand hand = crd_combo_hand(combo);
            const CrdRank high = crd_card_rank(hand.first);
            const CrdRank low = crd_card_rank(hand.second);
            const bool suited = crd_card_suit(hand.first) == crd_card_suit(hand.second);
            const int index = crd_rank_pair(high, low);
            const Holdings member = (Holdings)1 << index;
            counter->holdings[index] = (Holding){.high = high, .low = low, .index = index};
            *(suited ? &counter->suited : &counter->offsuit) |= member;
            counter->with_rank[high] |= member;
            counter->with_rank[low] |= member;
        }
    }
}

static Holding *pop_holding(Counter *counter, Holdings *set)
{
    const uint64_t first_half = (uint64_t)*set;
    const int index =
        first_half ? crd_lowest_bit(first_half) : 64 + crd_lowest_bit((uint64_t)(*set >> 64));
    *set &= *set - 1;
    return &counter->holdings[index];
}

static Holdings without_ranks(const Counter *counter, Holdings set, CrdRankSet ranks)
{
    for (CrdRankSet rest = ranks; rest; rest &= rest - 1)
        set &= ~counter->with_rank[crd_lowest_bit(rest)];
    return set;
}

static inline void add_boards(CrdBySuits *restrict sum, const CrdBySuits *restrict boards, int sign)
{
#pragma GCC unroll 2
    for (int suits = 0; suits < CRD_N_SUIT_PAIRS; suits++)
        sum->counts[suits] += sign * boards->counts[suits];
}

static CrdBySuits *cell_of(Counter *counter, const Holding *holding, CrdOutcome outcome)
{
    return &row_of(counter->table, outcome)->by_ranks[holding->index];
}

static void count_by_ranks(Counter *counter, Holding *holding)
{
    const uint8_t *places = counter->tally.places;
    holding->of_ranks = crd_outcome_of_ranks(&counter->board, holding->high, holding->low);
    holding->unchanged = cell_of(counter, holding, holding->of_ranks);
    add_boards(holding->unchanged,
               &counter->tally.missing[places[holding->high]][places[holding->low]], 1);
}

/* What a suit does to any outcome of ranks: it replaces it with a flush, or adds draws. */
typedef struct {
    OutcomeRow *flush;
    unsigned draws;
} Change;

static Change find_change(Counter *counter, CrdSuited suited)
{
    if (suited.n_cards < CRD_HAND_CARDS)
        return (Change){.draws = crd_suit_draws(suited, counter->street)};
    return (Change){.flush = row_of(counter->table, crd_flush_outcome(suited, counter->deck))};
}

static void move_boards(Counter *counter, const Holding *holding, Change change,
                        const CrdBySuits *boards)
{
    add_boards(holding->unchanged, boards, -1);
    add_boards(change.flush ? &change.flush->by_ranks[holding->index]
                            : cell_of(counter, holding,
                                      crd_outcome_with_draws(holding->of_ranks, change.draws)),
               boards, 1);
}

static void move_both_in_suit(Counter *counter, const CrdSuitClass *class)
{
    for (Holdings rest = without_ranks(counter, counter->suited, class->ranks); rest;) {
        const Holding *holding = pop_holding(counter, &rest);
        const CrdSuited suited = {class->ranks, 1U << holding->high | 1U << holding->low,
                                  class->n_ranks + 2};
        move_boards(counter, holding, find_change(counter, suited), &class->both_in_suit);
    }
}

static void move_one_in_suit(Counter *counter, const CrdSuitClass *class, CrdRank rank)
{
    Holdings rest = counter->offsuit & counter->with_rank[rank];
    if (!rest)
        return;
    const Change change =
        find_change(counter, (CrdSuited){class->ranks, 1U << rank, class->n_ranks + 1});
    const uint8_t *places = counter->tally.places;
    while (rest) {
        const Holding *holding = pop_holding(counter, &rest);
        if (holding->high == rank)
            move_boards(counter, holding, change, &class->high_in_suit[places[holding->low]]);
        if (holding->low == rank)
            move_boards(counter, holding, change, &class->low_in_suit[places[holding->high]]);
    }
}

static void move_neither_in_suit(Counter *counter, const CrdSuitClass *class)
{
    const Change change = find_change(counter, (CrdSuited){class->ranks, 0, class->n_ranks});
    for (Holdings rest = counter->suited | counter->offsuit; rest;)
        move_boards(counter, pop_holding(counter, &rest), change, &class->neither_in_suit);
}

static void correct_for_suit(Counter *counter, const CrdSuitClass *class)
{
    move_both_in_suit(counter, class);
    if (class->n_ranks + 1 >= crd_fewest_suited(counter->street)) {
        for (CrdRankSet rest = CRD_ALL_RANKS & ~class->ranks; rest; rest &= rest - 1)
            move_one_in_suit(counter, class, crd_lowest_bit(rest));
    }
    if (class->n_ranks == CRD_HAND_CARDS)
        move_neither_in_suit(counter, class);
}

static void count_group_body(Counter *counter, const CrdRunoutWalk *walk)
{
    const CrdRankCounts counts = crd_board_group_ranks(walk->group, counter->street);
    counter->board = crd_board_ranks(counts, counter->street, counter->deck);
    crd_tally_group(walk, crd_fewest_suited(counter->street) - CRD_HOLE_CARDS, &counter->tally);

    for (Holdings rest = counter->suited | counter->offsuit; rest;)
        count_by_ranks(counter, pop_holding(counter, &rest));
    for (int i = 0; i < counter->tally.n_classes; i++)
        correct_for_suit(counter, &counter->tally.classes[i]);
}

CRD_DEFINE_KERNEL(count_group, count_group_body, (Counter * counter, const CrdRunoutWalk *walk),
                  (counter, walk))

/* Where a row keeps a combo of the range. */
typedef struct {
    CrdCombo combo;
    uint8_t ranks;
    uint8_t suits;
} Entry;

typedef struct {
    int length;
    Entry entries[CRD_N_COMBOS];
} Entries;

static void list_entries(const CrdRange *holdings, Entries *list)
{
    list->length = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (holdings->weights[combo] > 0) {
            const CrdHand hand = crd_combo_hand(combo);
            list->entries[list->length++] =
                (Entry){combo, crd_rank_pair(crd_card_rank(hand.first), crd_card_rank(hand.second)),
                        crd_card_suit(hand.first) * CRD_N_SUITS + crd_card_suit(hand.second)};
        }
    }
}

static int32_t boards_of(const OutcomeRow *row, Entry entry)
{
    return row->by_ranks[entry.ranks].counts[entry.suits];
}

static bool has_deals(const OutcomeRow *row, const Entries *list)
{
    for (int i = 0; i < list->length; i++) {
        if (boards_of(row, list->entries[i]))
            return true;
    }
    return false;
}

static int compare_rows(const void *a, const void *b)
{
    return crd_outcome_key((*(OutcomeRow *const *)a)->outcome) -
           crd_outcome_key((*(OutcomeRow *const *)b)->outcome);
}

/* The outcomes that the holdings have, in the order of their keys. */
static CrdHitCounts *weigh(const OutcomeTable *table, const CrdRange *holdings)
{
    Entries list;
    list_entries(holdings, &list);
    const OutcomeRow *rows[OUTCOME_BUCKETS];
    int n = 0;
    for (int bucket = 0; bucket < OUTCOME_BUCKETS; bucket++) {
        if (table->rows[bucket] && has_deals(table->rows[bucket], &list))
            rows[n++] = table->rows[bucket];
    }
    qsort(rows, n, sizeof rows[0], compare_rows);

    /* Never NULL, so that a combo's row can be taken even when nothing matches. */
    const size_t room = MAX(n, 1);
    CrdHitCounts *counts = g_atomic_rc_box_new0(CrdHitCounts);
    counts->n_outcomes = n;
    counts->outcomes = g_new0(CrdOutcome, room);
    counts->by_outcome = g_new0(double, room);
    counts->by_combo = g_new0(double, room *CRD_N_COMBOS);
    for (int i = 0; i < list.length; i++) {
        const Entry entry = list.entries[i];
        double *deals = &counts->by_combo[(size_t)entry.combo * n];
        for (int outcome = 0; outcome < n; outcome++) {
            deals[outcome] = holdings->weights[entry.combo] * boards_of(rows[outcome], entry);
            counts->by_outcome[outcome] += deals[outcome];
        }
    }
    for (int outcome = 0; outcome < n; outcome++) {
        counts->outcomes[outcome] = rows[outcome]->outcome;
        counts->total += counts->by_outcome[outcome];
    }
    return counts;
}

CrdHitCounts *crd_count_hits(const CrdScenario *scenario, CrdSeat seat, CrdStreet to, CrdJob *job)
{
    g_assert(crd_scenario_can_be_counted(scenario) && to >= scenario->street && to <= CRD_RIVER);

    CrdRange range;
    crd_scenario_holdings(scenario, seat, &range);
    g_autofree OutcomeTable *table = g_new0(OutcomeTable, 1);
    Counter counter = {.deck = scenario->deck, .street = to, .table = table};
    list_holdings(&counter, &range);

    g_autoptr(CrdRunoutWalk) walk = crd_runout_walk_new(scenario, to, job);
    while ((counter.suited | counter.offsuit) && crd_runout_walk_next(walk))
        count_group(&counter, walk);
    CrdHitCounts *counts = crd_job_stopped(job) ? NULL : weigh(table, &range);
    for (int bucket = 0; bucket < OUTCOME_BUCKETS; bucket++)
        g_aligned_free(table->rows[bucket]);
    return counts;
}

static void clear_counts(void *data)
{
    CrdHitCounts *counts = data;
    g_free(counts->outcomes);
    g_free(counts->by_outcome);
    g_free(counts->by_combo);
}

void crd_hit_counts_unref(CrdHitCounts *counts)
{
    g_atomic_rc_box_release_full(counts, clear_counts);
}
