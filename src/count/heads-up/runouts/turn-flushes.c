/* Moves the flushes of one board from the places of their ranks to their own. */
#include "count/heads-up/runouts/turn-parts.h"

/* One suit's lane in an array of vectors. */
#define AT(lane, index) ((lane)[(size_t)(index)*CRD_N_SUITS])

/* The flushes with only this card in the suit. Returns their weight. */
static inline uint64_t take_one_suited(CrdTurnSums *sums, CrdRank rank, CrdSuit suit,
                                       uint64_t if_plain)
{
    Marginals *marginals = &sums->marginals;
    const BySuit *weights = sums->weights[crd_card(rank, suit)];
    uint64_t taken = 0;
    CRD_FOR_EACH_RANK (other) {
        const BySuit dealt = weights[other] & sums->off_suit[other];
        const uint64_t sum = CRD_SUM_OF_4(dealt);
        marginals->with[other][rank] -= dealt;
        marginals->with[other][CRD_FLUSHES] += dealt & if_plain;
        marginals->with[rank][other] -= only_suit[suit] & sum;
        marginals->of_pair[crd_rank_pair_of(rank, other)] -= sum;
        taken += sum;
    }
    return taken;
}

/* Takes some flushes from their ranks. The plain ones are entered as one more rank. */
static inline void set_apart(CrdTurnSums *sums, const CrdRankPair *next, const CrdRankPair *end,
                             bool are_plain)
{
    enum { ROW = CRD_N_RANKS + 1 };
    const CrdSuit suit = sums->order.flushes->suit;
    const uint64_t *weights = (const uint64_t *)sums->weights[crd_card(CRD_TWO, suit)] + suit;
    uint64_t *with = (uint64_t *)sums->marginals.with + suit;
    uint64_t all = 0;
    for (; next < end; next++) {
        const size_t high = next->high;
        const size_t low = next->low;
        uint64_t taken = 0;
        if (G_UNLIKELY(low == CRD_ANY_OFF_SUIT)) {
            taken = take_one_suited(sums, high, suit, are_plain ? UINT64_MAX : 0);
        } else {
            taken = AT(weights, high * CRD_N_RANKS + low);
            AT(with, high * ROW + low) -= taken;
            AT(with, low * ROW + high) -= taken;
            AT(with, low * ROW + CRD_FLUSHES) += are_plain ? taken : 0;
            sums->marginals.of_pair[crd_rank_pair(high, low)] -= taken;
        }
        AT(with, high * ROW + CRD_FLUSHES) += are_plain ? taken : 0;
        all += taken;
    }
    sums->marginals.of_pair[CRD_N_RANK_PAIRS] += are_plain ? all : 0;
}

static inline void set_all_apart(CrdTurnSums *sums)
{
    const CrdFlushOrder *order = sums->order.flushes;
    for (int rank = 0; !order->needs_two && rank < CRD_N_RANKS; rank++)
        sums->off_suit[rank] = sums->open[rank] & ~only_suit[order->suit];
    set_apart(sums, order->holdings, &order->holdings[order->n_plain], true);
    set_apart(sums, &order->holdings[order->n_plain], &order->holdings[order->length], false);
}

CRD_EXPORT_KERNEL(crd_turn_sums_set_flushes_apart, set_all_apart, (CrdTurnSums * sums), (sums))

/* These two are for the flushes with one card in the suit. */
static inline void credit_one_suited(CrdTurnSums *restrict sums, int bound, CrdRank rank,
                                     CrdSuit suit, const Passed *restrict passed)
{
    BySuit *corrections = sums->totals.corrections[crd_card(rank, suit)][bound];
    const uint64_t without_card = passed->all - passed->with[rank][suit];
    refund_card(sums, bound, rank, suit, sums->off_suit);
    CRD_FOR_EACH_RANK (other)
        corrections[other] += (without_card - passed->with[other]) & sums->off_suit[other];
}

static inline void pass_one_suited(const CrdTurnSums *restrict sums, CrdRank rank, CrdSuit suit,
                                   Passed *restrict passed)
{
    const BySuit *weights = sums->weights[crd_card(rank, suit)];
    BySuit sum = {0};
    CRD_FOR_EACH_RANK (other) {
        passed->with[other] += weights[other] & sums->off_suit[other];
        sum += weights[other] & sums->off_suit[other];
    }
    passed->with[rank][suit] += CRD_SUM_OF_4(sum);
    passed->all += CRD_SUM_OF_4(sum);
}

/* The flushes with two cards in the suit need only its lane of each array. */
typedef struct {
    const CrdRankOrder *order;
    const uint64_t *all_by_ranks;
    const uint64_t *with_by_ranks;
    const uint64_t *weights;
    uint64_t *corrections;
    uint64_t *passed;
} Lane;

static inline void credit_two_suited(Lane lane, size_t bound, CrdRankPair own, uint64_t beaten)
{
    const size_t high = own.high;
    const size_t low = own.low;
    const uint8_t(*bounds)[CRD_N_RANKS] = lane.order->partner_bounds[bound];
    AT(lane.corrections, (high * N_FIGURES + bound) * CRD_N_RANKS + low) +=
        beaten - lane.all_by_ranks[lane.order->pair_bounds[bound][high][low]] +
        AT(lane.with_by_ranks, high * RUNNING_STEPS + bounds[high][low]) +
        AT(lane.with_by_ranks, low * RUNNING_STEPS + bounds[low][high]);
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
static inline void pass_ties(CrdTurnSums *sums, Lane lane, const CrdRankPair *first,
                             const CrdRankPair *end, Passed *passed)
{
    const CrdSuit suit = sums->order.flushes->suit;
    const bool has_one_suited = first->low == CRD_ANY_OFF_SUIT;
    for (int bound = 0; bound < CRD_N_BOUNDS; bound++) {
        if (has_one_suited)
            credit_one_suited(sums, bound, first->high, suit, passed);
        for (const CrdRankPair *own = first + has_one_suited; own < end; own++)
            credit_two_suited(lane, bound, *own, passed->all - clashing(lane, *own));
        if (bound == CRD_AFTER_TIES)
            break;
        if (has_one_suited)
            pass_one_suited(sums, first->high, suit, passed);
        for (const CrdRankPair *own = first + has_one_suited; own < end; own++)
            passed->all += pass_two_suited(lane, *own);
    }
}

static inline void sum_up_flushes(CrdTurnSums *sums, int start, int end, Passed *passed)
{
    const CrdFlushOrder *order = sums->order.flushes;
    const CrdCard two = crd_card(CRD_TWO, order->suit);
    const Lane lane = {
        .order = sums->order.by_ranks,
        .all_by_ranks = sums->running.all,
        .with_by_ranks = (const uint64_t *)sums->running.with + order->suit,
        .weights = (const uint64_t *)sums->weights[two] + order->suit,
        .corrections = (uint64_t *)sums->totals.corrections[two] + order->suit,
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
        pass_ties(sums, lane, &order->holdings[start], &order->holdings[order->ties_end[start]],
                  passed);
}

CRD_DEFINE_KERNEL(run_sum_up, sum_up_flushes,
                  (CrdTurnSums * sums, int start, int end, Passed *passed),
                  (sums, start, end, passed))

void crd_turn_sums_add_flushes(CrdTurnSums *sums, int start, int end, Passed *passed)
{
    if (start < end)
        run_sum_up(sums, start, end, passed);
}
