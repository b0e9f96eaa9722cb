/* For each group of boards, every pair of hole ranks first gets the outcome of the ranks alone. The
 * deals in which a suit changes it are then moved, a class of boards at a time. */
#include "hit-count.h"

#include "cpu.h"
#include "hit-ledger.h"

/* Two ranks that the range holds in some suits. */
typedef struct {
    CrdRank high;
    CrdRank low;
    int index;
    bool suited; /* some of those combos are */
    bool offsuit;
    /* On the present group: */
    CrdOutcome of_ranks;
    CrdBySuits *unchanged; /* the boards that leave it so */
} Holding;

typedef struct {
    CrdDeck deck;
    CrdStreet street;
    int n_holdings;
    Holding holdings[CRD_N_RANK_PAIRS];
    CrdHitLedger *ledger;
    CrdBoardRanks board;
    CrdGroupTally tally;
} Counter;

static void list_holdings(Counter *counter, const CrdRange *range)
{
    Holding all[CRD_N_RANK_PAIRS] = {0};
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (range->weights[combo] > 0) {
            const CrdHand hand = crd_combo_hand(combo);
            const CrdRank high = crd_card_rank(hand.first);
            const CrdRank low = crd_card_rank(hand.second);
            const bool suited = crd_card_suit(hand.first) == crd_card_suit(hand.second);
            Holding *holding = &all[crd_rank_pair(high, low)];
            *holding = (Holding){.high = high,
                                 .low = low,
                                 .index = crd_rank_pair(high, low),
                                 .suited = holding->suited || suited,
                                 .offsuit = holding->offsuit || !suited};
        }
    }
    for (int i = 0; i < CRD_N_RANK_PAIRS; i++) {
        if (all[i].suited || all[i].offsuit)
            counter->holdings[counter->n_holdings++] = all[i];
    }
}

static inline void add_boards(CrdBySuits *restrict sum, const CrdBySuits *restrict boards, int sign)
{
#pragma GCC unroll 4
    for (int suits = 0; suits < CRD_N_SUIT_PAIRS; suits++)
        sum->counts[suits] += sign * boards->counts[suits];
}

static CrdBySuits *account(Counter *counter, const Holding *holding, CrdOutcome outcome)
{
    return &crd_hit_ledger_page(counter->ledger, outcome)->by_ranks[holding->index];
}

static void count_by_ranks(Counter *counter, Holding *holding)
{
    const uint8_t *places = counter->tally.places;
    holding->of_ranks = crd_outcome_of_ranks(&counter->board, holding->high, holding->low);
    holding->unchanged = account(counter, holding, holding->of_ranks);
    add_boards(holding->unchanged,
               &counter->tally.missing[places[holding->high]][places[holding->low]], 1);
}

static void move_boards(Counter *counter, const Holding *holding, CrdSuited suited,
                        const CrdBySuits *boards)
{
    if (suited.board & suited.hole)
        return;
    const CrdOutcome outcome = crd_outcome_with_suit(&counter->board, holding->of_ranks, suited);
    add_boards(holding->unchanged, boards, -1);
    add_boards(account(counter, holding, outcome), boards, 1);
}

static void correct_for_suit(Counter *counter, const Holding *holding, const CrdSuitClass *class)
{
    const uint8_t *places = counter->tally.places;
    const CrdRankSet high = 1U << holding->high;
    const CrdRankSet low = 1U << holding->low;
    const int n = class->n_ranks;
    if (holding->suited)
        move_boards(counter, holding, (CrdSuited){class->ranks, high | low, n + 2},
                    &class->both_in_suit);
    if (holding->offsuit && n + 1 >= crd_fewest_suited(counter->street)) {
        move_boards(counter, holding, (CrdSuited){class->ranks, high, n + 1},
                    &class->high_in_suit[places[holding->low]]);
        move_boards(counter, holding, (CrdSuited){class->ranks, low, n + 1},
                    &class->low_in_suit[places[holding->high]]);
    }
    if (n == CRD_HAND_CARDS)
        move_boards(counter, holding, (CrdSuited){class->ranks, 0, n}, &class->neither_in_suit);
}

static void count_group_body(Counter *counter, const CrdRunoutWalk *walk)
{
    CrdRankCounts counts = {0};
    for (int slot = 0; slot < (int)counter->street; slot++)
        counts = crd_rank_counts_with(counts, 1U << walk->group->ranks[slot]);
    counter->board = crd_board_ranks(counts, counter->street, counter->deck);
    crd_tally_group(walk, crd_fewest_suited(counter->street) - CRD_HOLE_CARDS, &counter->tally);

    for (int i = 0; i < counter->n_holdings; i++)
        count_by_ranks(counter, &counter->holdings[i]);
    for (int class = 0; class < counter->tally.n_classes; class ++) {
        for (int i = 0; i < counter->n_holdings; i++)
            correct_for_suit(counter, &counter->holdings[i], &counter->tally.classes[class]);
    }
}

CRD_DEFINE_KERNEL(count_group, count_group_body, (Counter * counter, const CrdRunoutWalk *walk),
                  (counter, walk))

CrdHitCounts *crd_count_hits(const CrdScenario *scenario, CrdSeat seat, CrdStreet to, CrdJob *job)
{
    g_return_val_if_fail(to >= scenario->street && to <= CRD_RIVER, NULL);

    CrdRange range;
    crd_scenario_holdings(scenario, seat, &range);
    g_autoptr(CrdHitLedger) ledger = g_new0(CrdHitLedger, 1);
    Counter counter = {.deck = scenario->deck, .street = to, .ledger = ledger};
    list_holdings(&counter, &range);

    g_autoptr(CrdRunoutWalk) walk = crd_runout_walk_new(scenario, to, job);
    while (counter.n_holdings > 0 && crd_runout_walk_next(walk))
        count_group(&counter, walk);
    return crd_job_stopped(job) ? NULL : crd_hit_ledger_weigh(ledger, &range);
}

CrdHitCounts *crd_hit_counts_ref(CrdHitCounts *counts)
{
    return g_atomic_rc_box_acquire(counts);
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
