/* A group's boards fall into classes by their ranks in a flush suit. The classes share the order of
 * the pairs of ranks, which is descended with one class in each lane of a vector. */
#include "count/heads-up/ranking/beaten-by.h"

#include "core/binomial.h"
#include "count/vector.h"

/* The first lane is for the boards with no flush suit, then come at most C(5, 3) + C(5, 4). */
enum { LANES = 16 };
_Static_assert(16 * 1081 <= INT16_MAX && CRD_N_SUITINGS <= INT16_MAX,
               "a lane holds the deals of two ranks on one board, or the boards of a group");

/* Some opposing hands: all, and those with one given card of each rank. */
typedef struct {
    CrdI16x16 all;
    CrdI16x16 with_off[CRD_N_RANKS];
    CrdI16x16 with_suited[CRD_N_RANKS];
} Hands;

typedef struct {
    CrdI16x16 boards;
    CrdI16x16 flush_boards;       /* the same without the first lane */
    CrdI16x16 has_four;           /* a mask: four are suited, so that one more makes a flush */
    CrdI16x16 n_off[CRD_N_RANKS]; /* cards left */
    CrdI16x16 n_suited[CRD_N_RANKS];
    Hands passed;
    Hands flushes;
    Hands straight_flushes;
    int n_lanes;
    const CrdStraightFlushes *straight[LANES];
    int n_boards; /* in the group */
    CrdRankSet ranks;
    CrdBeaten *beaten;
} Classes;

static inline void note_straight_flushes(Classes *classes, int lane, int n_off)
{
    Hands *hands = &classes->straight_flushes;
    for (int i = 0; i < classes->straight[lane]->length; i++) {
        const CrdRankPair holding = classes->straight[lane]->holdings[i];
        const int16_t combos = (int16_t)(holding.low == CRD_ANY_OFF_SUIT ? n_off : 1);
        hands->all[lane] = (int16_t)(hands->all[lane] + combos);
        hands->with_suited[holding.high][lane] =
            (int16_t)(hands->with_suited[holding.high][lane] + combos);
        if (holding.low != CRD_ANY_OFF_SUIT)
            hands->with_suited[holding.low][lane]++;
        for (int rank = 0; holding.low == CRD_ANY_OFF_SUIT && rank < CRD_N_RANKS; rank++)
            hands->with_off[rank][lane]++;
    }
}

static inline int count_ways(const int *on_board, CrdRankSet ranks, int n_suits, CrdRankSet in_suit)
{
    int ways = 1;
    for (; ranks; ranks &= ranks - 1) {
        const int rank = crd_lowest_bit(ranks);
        ways *= (int)crd_binomial(n_suits, on_board[rank] - (int)(in_suit >> rank & 1));
    }
    return ways;
}

static inline void sort_boards(Classes *classes, CrdDeck deck, const CrdBoardGroup *group,
                               const CrdStraightFlushes *straight)
{
    int on_board[CRD_N_RANKS] = {0};
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++)
        on_board[group->ranks[slot]]++;
    const int n_ranks = crd_count_bits(crd_deck_ranks(deck));
    classes->n_boards = count_ways(on_board, group->rank_set, CRD_N_SUITS, 0);
    classes->n_lanes = 1;
    int n_plain = classes->n_boards;
    CrdI16x16 in_suit = {0};
    for (CrdRankSet set = group->rank_set; set; set = (set - 1) & group->rank_set) {
        const int length = crd_count_bits(set);
        if (length < CRD_FEWEST_SUITED)
            continue;
        const int boards = CRD_N_SUITS * count_ways(on_board, group->rank_set, CRD_OFF_SUITS, set);
        n_plain -= boards;
        if (length == CRD_BOARD_CARDS)
            continue;
        const int lane = classes->n_lanes++;
        classes->flush_boards[lane] = (int16_t)boards;
        classes->has_four[lane] = length > CRD_FEWEST_SUITED ? -1 : 0;
        classes->straight[lane] = &straight[set];
        in_suit[lane] = (int16_t)set;
        note_straight_flushes(classes, lane, CRD_OFF_SUITS * n_ranks - 1);
    }
    classes->boards = classes->flush_boards;
    classes->boards[0] = (int16_t)n_plain;

    const CrdI16x16 has_suit = classes->flush_boards > 0;
    const CrdI16x16 n_suited =
        ((int16_t)(n_ranks - CRD_FEWEST_SUITED) + classes->has_four) & has_suit;
    const CrdI16x16 n_off_to_flush = (int16_t)(CRD_OFF_SUITS * n_ranks - 1) & classes->has_four;
    classes->flushes.all = n_suited * (n_suited - 1) / 2 + n_suited * n_off_to_flush;
    for (int rank = crd_deck_lowest_rank(deck); rank < CRD_N_RANKS; rank++) {
        classes->n_suited[rank] = ~(in_suit >> rank) & 1 & has_suit;
        classes->n_off[rank] = (int16_t)(CRD_N_SUITS - on_board[rank]) - classes->n_suited[rank];
        classes->flushes.with_off[rank] = n_suited & classes->has_four;
        classes->flushes.with_suited[rank] = n_suited - 1 + n_off_to_flush;
    }
}

/* The hands of two ranks that have no flush. */
typedef struct {
    CrdI16x16 both_off;
    CrdI16x16 high_suited;
    CrdI16x16 low_suited;
} Plain;

static inline void count_plain(const Classes *classes, CrdRankPair own, Plain *plain)
{
    const CrdI16x16 high = classes->n_off[own.high];
    const CrdI16x16 low = classes->n_off[own.low];
    plain->both_off = own.high == own.low ? high * (high - 1) >> 1 : high * low;
    plain->high_suited = classes->n_suited[own.high] * low & ~classes->has_four;
    plain->low_suited = own.high == own.low
                            ? (CrdI16x16){0}
                            : classes->n_suited[own.low] * high & ~classes->has_four;
}

/* The deals of a board with no flush suit and the two ranks in one suit: those of any board, less
 * those with a flush suit. Two off cards are in one suit a third of the time. */
static inline int count_suited_on_plain_boards(const Classes *classes, CrdRankPair own,
                                               const Plain *plain)
{
    const CrdI16x16 in_thirds = plain->both_off + CRD_OFF_SUITS * (classes->n_suited[own.high] &
                                                                   classes->n_suited[own.low]);
    int deals = classes->n_boards * plain->both_off[0] / CRD_N_SUITS -
                crd_dot(&classes->flush_boards, &in_thirds) / CRD_OFF_SUITS;
    if (classes->n_lanes == LANES && plain->both_off[0] > 0) /* five can be suited */
        deals -=
            CRD_N_SUITS * (CRD_OFF_SUITS + !(classes->ranks & (1U << own.high | 1U << own.low)));
    return deals;
}

static inline void credit(Classes *classes, int bound, CrdRankPair own, const Plain *plain,
                          int suited_on_plain)
{
    const Hands *passed = &classes->passed;
    /* After its ties a hand has passed itself, and been taken out for both its cards. */
    const CrdI16x16 all = passed->all + (int16_t)bound;
    const CrdI16x16 by_off = all - passed->with_off[own.high] - passed->with_off[own.low];
    const CrdI16x16 both_off = plain->both_off * by_off;
    const CrdI16x16 deals =
        both_off +
        plain->high_suited * (all - passed->with_suited[own.high] - passed->with_off[own.low]) +
        plain->low_suited * (all - passed->with_off[own.high] - passed->with_suited[own.low]);
    classes->beaten->all[bound][own.high][own.low] += crd_dot(&classes->boards, &deals);
    classes->beaten->suited[bound][own.high][own.low] +=
        crd_dot(&classes->flush_boards, &both_off) / CRD_OFF_SUITS + suited_on_plain * by_off[0];
}

static inline void pass(Classes *classes, CrdRankPair own, const Plain *plain)
{
    Hands *passed = &classes->passed;
    passed->all += plain->both_off + plain->high_suited + plain->low_suited;
    passed->with_suited[own.high] += plain->high_suited;
    passed->with_suited[own.low] += plain->low_suited;
    passed->with_off[own.high] +=
        classes->n_off[own.low] + (classes->n_suited[own.low] & ~classes->has_four);
    if (own.high == own.low)
        passed->with_off[own.low] -= 1;
    else
        passed->with_off[own.low] +=
            classes->n_off[own.high] + (classes->n_suited[own.high] & ~classes->has_four);
}

static inline void credit_both_bounds(CrdBeaten *beaten, int a, int b, int deals, bool is_suited)
{
    for (int bound = 0; bound < CRD_N_BOUNDS; bound++) {
        beaten->all[bound][MAX(a, b)][MIN(a, b)] += deals;
        beaten->suited[bound][MAX(a, b)][MIN(a, b)] += is_suited ? deals : 0;
    }
}

/* The `full` hands are those whose ranks beat a plain flush. */
static inline void credit_flushes(Classes *classes, const Hands *full)
{
    for (int rank = 0; rank < CRD_N_RANKS; rank++) {
        const CrdI16x16 boards = classes->flush_boards * classes->n_suited[rank];
        const CrdI16x16 without = full->all - full->with_suited[rank];
        for (int other = 0; other < CRD_N_RANKS; other++) {
            const CrdI16x16 with_off =
                classes->n_off[other] * (without - full->with_off[other]) & classes->has_four;
            credit_both_bounds(classes->beaten, rank, other, crd_dot(&boards, &with_off), false);
        }
        for (int low = 0; low < rank; low++) {
            const CrdI16x16 with_suited =
                classes->n_suited[low] * (without - full->with_suited[low]);
            credit_both_bounds(classes->beaten, rank, low, crd_dot(&boards, &with_suited), true);
        }
    }
}

static inline void refund_straight_flushes(Classes *classes, const Hands *full, int lane)
{
    const int boards = classes->boards[lane];
    for (int i = 0; i < classes->straight[lane]->length; i++) {
        const CrdRankPair own = classes->straight[lane]->holdings[i];
        const int without = full->all[lane] - full->with_suited[own.high][lane];
        if (own.low != CRD_ANY_OFF_SUIT)
            credit_both_bounds(classes->beaten, own.high, own.low,
                               -boards * (without - full->with_suited[own.low][lane]), true);
        for (int other = 0; own.low == CRD_ANY_OFF_SUIT && other < CRD_N_RANKS; other++)
            credit_both_bounds(classes->beaten, own.high, other,
                               -boards * classes->n_off[other][lane] *
                                   (without - full->with_off[other][lane]),
                               false);
    }
}

static inline void pass_flushes(Classes *classes)
{
    Hands *passed = &classes->passed;
    passed->all -= classes->straight_flushes.all;
    for (int rank = 0; rank < CRD_N_RANKS; rank++) {
        passed->with_off[rank] -= classes->straight_flushes.with_off[rank];
        passed->with_suited[rank] -= classes->straight_flushes.with_suited[rank];
    }
    if (crd_dot(&classes->flush_boards, &passed->all) > 0) {
        credit_flushes(classes, passed);
        for (int lane = 1; lane < classes->n_lanes; lane++)
            refund_straight_flushes(classes, passed, lane);
    }
    passed->all += classes->flushes.all;
    for (int rank = 0; rank < CRD_N_RANKS; rank++) {
        passed->with_off[rank] += classes->flushes.with_off[rank];
        passed->with_suited[rank] += classes->flushes.with_suited[rank];
    }
}

static inline void pass_ties(Classes *classes, const CrdRatedPair *entries, int length)
{
    Plain plain[CRD_N_RANK_PAIRS];
    int suited_on_plain[CRD_N_RANK_PAIRS];
    for (int i = 0; i < length; i++) {
        count_plain(classes, entries[i].ranks, &plain[i]);
        suited_on_plain[i] = count_suited_on_plain_boards(classes, entries[i].ranks, &plain[i]);
        credit(classes, CRD_BEFORE_TIES, entries[i].ranks, &plain[i], suited_on_plain[i]);
    }
    for (int i = 0; i < length; i++)
        pass(classes, entries[i].ranks, &plain[i]);
    for (int i = 0; i < length; i++)
        credit(classes, CRD_AFTER_TIES, entries[i].ranks, &plain[i], suited_on_plain[i]);
}

static void count_group_body(CrdBeaten *beaten, CrdDeck deck, const CrdBoardGroup *group,
                             const CrdStraightFlushes *straight)
{
    Classes classes = {.beaten = beaten, .ranks = group->rank_set};
    sort_boards(&classes, deck, group, straight);
    classes.passed = classes.straight_flushes;
    const CrdRankCounts board = crd_board_group_ranks(group, CRD_RIVER);
    CrdStrengthList list;
    crd_strength_list_by_ranks(&list, &board, deck);
    for (int end = list.length, start = 0; end > 0; end = start) {
        start = crd_strength_list_ties_start(&list, end - 1);
        if (list.entries[start].ranks.high == CRD_FLUSHES)
            pass_flushes(&classes);
        else
            pass_ties(&classes, &list.entries[start], end - start);
    }
}

CRD_EXPORT_KERNEL(crd_count_beaten_in_group, count_group_body,
                  (CrdBeaten * beaten, CrdDeck deck, const CrdBoardGroup *group,
                   const CrdStraightFlushes *straight),
                  (beaten, deck, group, straight))
