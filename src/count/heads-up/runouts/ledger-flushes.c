/* Moves the flushes of one board from the places of their ranks to their own. */
#include "count/heads-up/runouts/ledger-parts.h"

/* One suit's lane in an array of vectors. */
#define AT(lane, index) ((lane)[(size_t)(index)*CRD_N_SUITS])

/* The flushes with only this card in the suit. Returns their weight. */
static inline uint64_t take_one_suited(CrdTurnLedger *ledger, CrdRank rank, CrdSuit suit,
                                       uint64_t if_plain)
{
    Margins *margins = &ledger->margins;
    const BySuit *weights = ledger->weights[crd_card(rank, suit)];
    uint64_t taken = 0;
    FOR_EACH_RANK (other) {
        const BySuit dealt = weights[other] & ledger->off_suit[other];
        const uint64_t sum = SUM_OF_SUITS(dealt);
        margins->with[other][rank] -= dealt;
        margins->with[other][CRD_FLUSHES] += dealt & if_plain;
        margins->with[rank][other] -= only_suit[suit] & sum;
        margins->of_pair[pair_of(rank, other)] -= sum;
        taken += sum;
    }
    return taken;
}

/* Takes some flushes from their ranks. The plain ones are entered as one more rank. */
static inline void set_apart(CrdTurnLedger *ledger, const CrdRankPair *next, const CrdRankPair *end,
                             bool are_plain)
{
    enum { ROW = CRD_N_RANKS + 1 };
    const CrdSuit suit = ledger->order.flushes->suit;
    const uint64_t *weights = (const uint64_t *)ledger->weights[crd_card(CRD_TWO, suit)] + suit;
    uint64_t *with = (uint64_t *)ledger->margins.with + suit;
    uint64_t all = 0;
    for (; next < end; next++) {
        const size_t high = next->high;
        const size_t low = next->low;
        uint64_t taken = 0;
        if (G_UNLIKELY(low == CRD_ANY_OFF_SUIT)) {
            taken = take_one_suited(ledger, high, suit, are_plain ? UINT64_MAX : 0);
        } else {
            taken = AT(weights, high * CRD_N_RANKS + low);
            AT(with, high * ROW + low) -= taken;
            AT(with, low * ROW + high) -= taken;
            AT(with, low * ROW + CRD_FLUSHES) += are_plain ? taken : 0;
            ledger->margins.of_pair[crd_rank_pair(high, low)] -= taken;
        }
        AT(with, high * ROW + CRD_FLUSHES) += are_plain ? taken : 0;
        all += taken;
    }
    ledger->margins.of_pair[CRD_N_RANK_PAIRS] += are_plain ? all : 0;
}

static inline void set_all_apart(CrdTurnLedger *ledger)
{
    const CrdFlushOrder *order = ledger->order.flushes;
    for (int rank = 0; !order->needs_two && rank < CRD_N_RANKS; rank++)
        ledger->off_suit[rank] = ledger->open[rank] & ~only_suit[order->suit];
    set_apart(ledger, order->holdings, &order->holdings[order->n_plain], true);
    set_apart(ledger, &order->holdings[order->n_plain], &order->holdings[order->length], false);
}

CRD_DEFINE_KERNEL(run_set_apart, set_all_apart, (CrdTurnLedger * ledger), (ledger))

void crd_ledger_set_flushes_apart(CrdTurnLedger *ledger)
{
    run_set_apart(ledger);
}

/* These two are for the flushes with one card in the suit. */
static inline void credit_one_suited(CrdTurnLedger *restrict ledger, int bound, CrdRank rank,
                                     CrdSuit suit, const Passed *restrict passed)
{
    BySuit *amendments = ledger->accounts.amendments[crd_card(rank, suit)][bound];
    const uint64_t without_card = passed->all - passed->with[rank][suit];
    refund_card(ledger, bound, rank, suit, ledger->off_suit);
    FOR_EACH_RANK (other) {
        amendments[other] += (without_card - passed->with[other]) & ledger->off_suit[other];
    }
}

static inline void pass_one_suited(const CrdTurnLedger *restrict ledger, CrdRank rank, CrdSuit suit,
                                   Passed *restrict passed)
{
    const BySuit *weights = ledger->weights[crd_card(rank, suit)];
    BySuit sum = {0};
    FOR_EACH_RANK (other) {
        passed->with[other] += weights[other] & ledger->off_suit[other];
        sum += weights[other] & ledger->off_suit[other];
    }
    passed->with[rank][suit] += SUM_OF_SUITS(sum);
    passed->all += SUM_OF_SUITS(sum);
}

/* The flushes with two cards in the suit need only its lane of each array. */
typedef struct {
    const CrdRankOrder *order;
    const uint64_t *all_by_ranks;
    const uint64_t *with_by_ranks;
    const uint64_t *weights;
    uint64_t *amendments;
    uint64_t *passed;
} Lane;

static inline void credit_two_suited(Lane lane, size_t bound, CrdRankPair own, uint64_t beaten)
{
    const size_t high = own.high;
    const size_t low = own.low;
    const uint8_t(*bounds)[CRD_N_RANKS] = lane.order->partner_bounds[bound];
    AT(lane.amendments, (high * N_FIGURES + bound) * CRD_N_RANKS + low) +=
        beaten - lane.all_by_ranks[lane.order->pair_bounds[bound][high][low]] +
        AT(lane.with_by_ranks, high * CLIMB_STEPS + bounds[high][low]) +
        AT(lane.with_by_ranks, low * CLIMB_STEPS + bounds[low][high]);
}

static inline uint64_t clashing(Lane lane, CrdRankPair own)
{
    return AT(lane.passed, own.high) + AT(lane.passed, own.low);
}

/* Returns its weight. */
static inline uint64_t pass_two_suited(Lane lane, CrdRankPair own)
{
    const uint64_t weight = AT(lane.weights, (size_t)own.high * CRD_N_RANKS + own.low);
    AT(lane.passed, own.high) += weight;
    AT(lane.passed, own.low) += weight;
    return weight;
}

/* Of those that tie, only the first can have one card in the suit. */
static inline void pass_ties(CrdTurnLedger *ledger, Lane lane, const CrdRankPair *first,
                             const CrdRankPair *end, Passed *passed)
{
    const CrdSuit suit = ledger->order.flushes->suit;
    const bool has_one_suited = first->low == CRD_ANY_OFF_SUIT;
    for (int bound = 0; bound < CRD_N_BOUNDS; bound++) {
        if (has_one_suited)
            credit_one_suited(ledger, bound, first->high, suit, passed);
        for (const CrdRankPair *own = first + has_one_suited; own < end; own++)
            credit_two_suited(lane, bound, *own, passed->all - clashing(lane, *own));
        if (bound == CRD_AFTER_TIES)
            break;
        if (has_one_suited)
            pass_one_suited(ledger, first->high, suit, passed);
        for (const CrdRankPair *own = first + has_one_suited; own < end; own++)
            passed->all += pass_two_suited(lane, *own);
    }
}

static inline void climb_flushes(CrdTurnLedger *ledger, int start, int end, Passed *passed)
{
    const CrdFlushOrder *order = ledger->order.flushes;
    const CrdCard two = crd_card(CRD_TWO, order->suit);
    const Lane lane = {
        .order = ledger->order.by_ranks,
        .all_by_ranks = ledger->climb.all,
        .with_by_ranks = (const uint64_t *)ledger->climb.with + order->suit,
        .weights = (const uint64_t *)ledger->weights[two] + order->suit,
        .amendments = (uint64_t *)ledger->accounts.amendments[two] + order->suit,
        .passed = (uint64_t *)passed->with + order->suit,
    };
    if (order->needs_two) {
        /* All five cards play, so none tie. */
        uint64_t all = passed->all;
        for (const CrdRankPair *next = &order->holdings[start]; next < &order->holdings[end];
             next++) {
            const CrdRankPair own = *next;
            const uint64_t beaten = all - clashing(lane, own);
            const uint64_t weight = pass_two_suited(lane, own);
            credit_two_suited(lane, CRD_BEFORE_TIES, own, beaten);
            credit_two_suited(lane, CRD_AFTER_TIES, own, beaten - weight);
            all += weight;
        }
        passed->all = all;
        return;
    }
    for (; start < end; start = order->ties_end[start])
        pass_ties(ledger, lane, &order->holdings[start], &order->holdings[order->ties_end[start]],
                  passed);
}

CRD_DEFINE_KERNEL(run_climb, climb_flushes,
                  (CrdTurnLedger * ledger, int start, int end, Passed *passed),
                  (ledger, start, end, passed))

void crd_ledger_climb_flushes(CrdTurnLedger *ledger, int start, int end, Passed *passed)
{
    if (start < end)
        run_climb(ledger, start, end, passed);
}
