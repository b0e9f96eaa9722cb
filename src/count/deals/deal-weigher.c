#include "count/deals/deal-weigher.h"

#include "count/deals/deal-terms.h"
#include "count/heads-up/heads-up.h"
#include "count/vector.h"

#include <string.h>

/* The suits of the first three slots, the head, vary inside a word of suitings. The other two
 * slots, the tail, choose the word. */
enum { HEAD_SLOTS = CRD_SLOTS_IN_WORD, N_HEADS = 64 };

/* Sums of terms, by the head's suiting. */
typedef struct {
    _Alignas(CRD_VECTOR_BYTES) int64_t of_range[CRD_N_SIDES][N_HEADS];
    CrdWide clashes[N_HEADS];
} Sums;

/* Weighs the deals of one band of each range. */
typedef struct {
    CrdStreet street;
    int n_ranges;
    double unit;
    CrdRangeTerms ranges[CRD_N_SIDES];
    CrdClashTerms clashes;

    /* Neighbouring groups have the same ranks in the head, and so share these. */
    uint8_t head_ranks[HEAD_SLOTS];
    CrdCard head_cards[N_HEADS][HEAD_SLOTS];
    Sums head;
    Sums added[CRD_N_TERM_CARDS]; /* what one card of the tail adds to the head */
    CrdRankSet ranks_added;       /* the ranks for which that is worked out */
} Part;

/* Nearly every range has one band, and so the weigher one part. */
struct CrdWeigher {
    GPtrArray *parts;
};

/* `second` is NULL when only one range is dealt. */
static Part *part_new(CrdStreet street, const CrdWeightBand *first, const CrdWeightBand *second)
{
    Part *part = g_aligned_alloc0(1, sizeof *part, _Alignof(Part));
    part->street = street;
    crd_range_terms_init(&part->ranges[part->n_ranges++], first);
    part->unit = first->unit;
    memset(part->head_ranks, CRD_N_RANKS, sizeof part->head_ranks);
    if (second) {
        crd_range_terms_init(&part->ranges[part->n_ranges++], second);
        part->unit *= second->unit;
        crd_clash_terms_init(&part->clashes, &part->ranges[0], &part->ranges[1]);
    }
    return part;
}

CrdWeigher *crd_weigher_new(const CrdScenario *scenario)
{
    CRD_ASSUME_TWO_SEATS();
    CrdHeadsUp pair;
    crd_heads_up_init(&pair, scenario);
    const CrdPlayer *you = &scenario->players[CRD_YOU];
    g_autoptr(GArray) yours = you->range && !crd_player_has_both_cards(you)
                                  ? crd_weight_bands(&pair.holdings[CRD_YOU], CRD_TERM_WEIGHT_BITS)
                                  : NULL;
    g_autoptr(GArray) theirs = crd_weight_bands(&pair.holdings[CRD_OPPONENT], CRD_TERM_WEIGHT_BITS);
    CrdWeigher *weigher = g_new(CrdWeigher, 1);
    weigher->parts = g_ptr_array_new_with_free_func(g_aligned_free);
    for (guint i = 0; i < theirs->len; i++) {
        for (guint k = 0; k < (yours ? yours->len : 1); k++)
            g_ptr_array_add(weigher->parts,
                            part_new(scenario->street, &g_array_index(theirs, CrdWeightBand, i),
                                     yours ? &g_array_index(yours, CrdWeightBand, k) : NULL));
    }
    return weigher;
}

void crd_weigher_free(CrdWeigher *weigher)
{
    g_ptr_array_unref(weigher->parts);
    g_free(weigher);
}

static CrdWide triple(const Part *part, CrdCard a, CrdCard b, CrdCard c)
{
    return crd_clash_triple(&part->ranges[0], &part->ranges[1], a, b, c);
}

/* The terms that `card` adds to those of the cards before it. */
static int64_t range_step(const CrdRangeTerms *terms, const CrdCard *before, int n_before,
                          CrdCard card)
{
    int64_t sum = terms->single[card];
    for (int i = 0; i < n_before; i++)
        sum += terms->pair[card][before[i]];
    return sum;
}

static CrdWide clash_step(const Part *part, const CrdCard *before, int n_before, CrdCard card)
{
    CrdWide sum = part->clashes.single[card];
    for (int i = 0; i < n_before; i++) {
        sum += part->clashes.pair[card][before[i]];
        for (int k = 0; k < i; k++)
            sum += triple(part, card, before[i], before[k]);
    }
    return sum;
}

static int64_t range_sum(const CrdRangeTerms *terms, const CrdCard *cards, int length)
{
    int64_t sum = terms->constant;
    for (int i = 0; i < length; i++)
        sum += range_step(terms, cards, i, cards[i]);
    return sum;
}

static CrdWide clash_sum(const Part *part, const CrdCard *cards, int length)
{
    CrdWide sum = part->clashes.constant;
    for (int i = 0; i < length; i++)
        sum += clash_step(part, cards, i, cards[i]);
    return sum;
}

/* In two signed halves, which the processor converts by itself. `units` is not negative. */
static double wide_to_double(CrdWide units)
{
    return (double)(int64_t)(units >> 63) * 0x1p63 + (double)(int64_t)(units & INT64_MAX);
}

static double weigh_board(const Part *part, CrdCardSet board)
{
    CrdCard cards[CRD_BOARD_CARDS] = {0};
    int length = 0;
    while (board)
        cards[length++] = crd_cards_pop(&board);

    const int64_t first = range_sum(&part->ranges[0], cards, length);
    if (part->n_ranges == 1)
        return (double)first * part->unit;
    const CrdWide pairs = (CrdWide)first * range_sum(&part->ranges[1], cards, length);
    return wide_to_double(pairs - clash_sum(part, cards, length)) * part->unit;
}

static void start_head(Part *part, const CrdBoardGroup *group)
{
    memcpy(part->head_ranks, group->ranks, HEAD_SLOTS);
    part->ranks_added = 0;
    for (int head = 0; head < N_HEADS; head++) {
        CrdCard *cards = part->head_cards[head];
        for (int slot = 0; slot < HEAD_SLOTS; slot++)
            cards[slot] = crd_board_group_card(group, head, slot);
        for (int i = 0; i < part->n_ranges; i++)
            part->head.of_range[i][head] = range_sum(&part->ranges[i], cards, HEAD_SLOTS);
        if (part->n_ranges > 1)
            part->head.clashes[head] = clash_sum(part, cards, HEAD_SLOTS);
    }
}

/* range_step from every head, with the sums carried from slot to slot. */
static void range_steps(const CrdRangeTerms *terms, const uint8_t ranks[static HEAD_SLOTS],
                        CrdCard card, int64_t *restrict steps)
{
    int64_t pairs[HEAD_SLOTS][CRD_N_SUITS];
    for (int slot = 0; slot < HEAD_SLOTS; slot++) {
        for (int suit = 0; suit < CRD_N_SUITS; suit++)
            pairs[slot][suit] = terms->pair[card][crd_card(ranks[slot], suit)];
    }
    for (int third = 0; third < CRD_N_SUITS; third++) {
#pragma GCC unroll 4
        for (int second = 0; second < CRD_N_SUITS; second++, steps += CRD_N_SUITS) {
            const int64_t sum = terms->single[card] + pairs[2][third] + pairs[1][second];
            for (int first = 0; first < CRD_N_SUITS; first++)
                steps[first] = sum + pairs[0][first];
        }
    }
}

static void add_rank(Part *part, CrdRank rank)
{
    part->ranks_added |= 1U << rank;
    for (CrdCardSet rest = crd_cards_of_rank(rank); rest;) {
        const CrdCard card = crd_cards_pop(&rest);
        Sums *added = &part->added[card];
        for (int i = 0; i < part->n_ranges; i++)
            range_steps(&part->ranges[i], part->head_ranks, card, added->of_range[i]);
        for (int head = 0; head < N_HEADS && part->n_ranges > 1; head++)
            added->clashes[head] = clash_step(part, part->head_cards[head], HEAD_SLOTS, card);
    }
}

static int64_t range_left(const Part *part, int range, int head, CrdCard turn, CrdCard river)
{
    return part->head.of_range[range][head] + part->added[turn].of_range[range][head] +
           part->added[river].of_range[range][head] + part->ranges[range].pair[turn][river];
}

/* Weighing the whole word in vectors is quicker than picking out the boards that are wanted. */
static void weigh_word_one_range(const Part *restrict part, CrdCard turn, CrdCard river,
                                 double *restrict weights)
{
#pragma GCC unroll 16
    for (int head = 0; head < N_HEADS; head++)
        weights[head] = crd_lane_to_double(range_left(part, 0, head, turn, river)) * part->unit;
}

static void weigh_word_two_ranges(const Part *part, uint64_t heads, CrdCard turn, CrdCard river,
                                  double *restrict weights)
{
    CrdWide with_tail[HEAD_SLOTS][CRD_N_SUITS];
    for (int slot = 0; slot < HEAD_SLOTS; slot++) {
        for (int suit = 0; suit < CRD_N_SUITS; suit++)
            with_tail[slot][suit] =
                triple(part, turn, river, crd_card(part->head_ranks[slot], suit));
    }
    for (; heads; heads &= heads - 1) {
        const int head = crd_lowest_bit(heads);
        CrdWide clashes = part->head.clashes[head] + part->added[turn].clashes[head] +
                          part->added[river].clashes[head] + part->clashes.pair[turn][river];
#pragma GCC unroll 3
        for (int slot = 0; slot < HEAD_SLOTS; slot++)
            clashes += with_tail[slot][crd_suiting_suit(head, slot)];
        const CrdWide pairs = (CrdWide)range_left(part, 0, head, turn, river) *
                              range_left(part, 1, head, turn, river);
        weights[head] = wide_to_double(pairs - clashes) * part->unit;
    }
}

static CrdCard tail_card(const Part *part, const CrdBoardGroup *group, int word, int slot)
{
    return slot < (int)part->street ? crd_board_group_card(group, word * N_HEADS, slot)
                                    : CRD_NO_CARD;
}

static void weigh_group_body(Part *part, const CrdBoardGroup *group, const CrdSuitings *suitings,
                             double *weights)
{
    if (memcmp(part->head_ranks, group->ranks, HEAD_SLOTS) != 0)
        start_head(part, group);
    for (int slot = HEAD_SLOTS; slot < (int)part->street; slot++) {
        if (!(part->ranks_added >> group->ranks[slot] & 1))
            add_rank(part, group->ranks[slot]);
    }

    for (int word = 0; word < CRD_SUITING_WORDS; word++, weights += N_HEADS) {
        const uint64_t heads = suitings->words[word];
        if (!heads)
            continue;
        const CrdCard turn = tail_card(part, group, word, HEAD_SLOTS);
        const CrdCard river = tail_card(part, group, word, HEAD_SLOTS + 1);
        if (part->n_ranges == 1)
            weigh_word_one_range(part, turn, river, weights);
        else
            weigh_word_two_ranges(part, heads, turn, river, weights);
    }
}

CRD_DEFINE_KERNEL(weigh_group, weigh_group_body,
                  (Part * part, const CrdBoardGroup *group, const CrdSuitings *suitings,
                   double *weights),
                  (part, group, suitings, weights))

void crd_weigh_group(CrdWeigher *weigher, const CrdBoardGroup *group, const CrdSuitings *suitings,
                     double weights[static CRD_N_SUITINGS])
{
    weigh_group(weigher->parts->pdata[0], group, suitings, weights);
    for (guint part = 1; part < weigher->parts->len; part++) {
        _Alignas(CRD_VECTOR_BYTES) double more[CRD_N_SUITINGS] = {0};
        weigh_group(weigher->parts->pdata[part], group, suitings, more);
        for (int i = crd_suitings_next(suitings, 0); i < CRD_N_SUITINGS;
             i = crd_suitings_next(suitings, i + 1))
            weights[i] += more[i];
    }
}

double crd_weigh_board(const CrdWeigher *weigher, CrdCardSet board)
{
    double weight = 0;
    for (guint part = 0; part < weigher->parts->len; part++)
        weight += weigh_board(weigher->parts->pdata[part], board);
    return weight;
}
