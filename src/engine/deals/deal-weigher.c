#include "deal-weigher.h"

#include "cpu.h"
#include "deal-terms.h"

#include <string.h>

/* The suits of the first three slots, the head, vary inside a word of suitings. The other two
 * slots, the tail, choose the word. */
enum { HEAD_SLOTS = 3, N_HEADS = 64 };

/* Sums of terms, by the head's suiting. */
typedef struct {
    _Alignas(CRD_VECTOR_BYTES) int64_t of_range[CRD_N_SEATS][N_HEADS];
    CrdWide clashes[N_HEADS];
} Sums;

struct CrdWeigher {
    CrdStreet street;
    int n_ranges;
    double unit;
    CrdRangeTerms ranges[CRD_N_SEATS];
    CrdClashTerms clashes;

    /* Neighbouring groups have the same ranks in the head, and so share these. */
    uint8_t head_ranks[HEAD_SLOTS];
    CrdCard head_cards[N_HEADS][HEAD_SLOTS];
    Sums head;
    Sums added[CRD_N_TERM_CARDS]; /* what one card of the tail adds to the head */
    CrdRankSet ranks_added;       /* the ranks for which that is worked out */
};

CrdWeigher *crd_weigher_new(const CrdScenario *scenario)
{
    CrdWeigher *weigher = g_aligned_alloc0(1, sizeof *weigher, _Alignof(CrdWeigher));
    weigher->street = scenario->street;
    weigher->unit = 1;
    memset(weigher->head_ranks, CRD_N_RANKS, sizeof weigher->head_ranks);

    for (int seat = 0; seat < CRD_N_SEATS; seat++) {
        const CrdPlayer *player = &scenario->players[seat];
        if (seat == CRD_YOU && (!player->range || crd_player_has_both_cards(player)))
            continue;
        CrdRange holdings;
        crd_scenario_holdings(scenario, seat, &holdings);
        CrdRangeTerms *terms = &weigher->ranges[weigher->n_ranges++];
        crd_range_terms_init(terms, &holdings);
        weigher->unit *= terms->unit;
    }
    if (weigher->n_ranges == CRD_N_SEATS)
        crd_clash_terms_init(&weigher->clashes, &weigher->ranges[0], &weigher->ranges[1]);
    return weigher;
}

void crd_weigher_free(CrdWeigher *weigher)
{
    g_aligned_free(weigher);
}

static CrdWide triple(const CrdWeigher *weigher, CrdCard a, CrdCard b, CrdCard c)
{
    return crd_clash_triple(&weigher->ranges[0], &weigher->ranges[1], a, b, c);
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

static CrdWide clash_step(const CrdWeigher *weigher, const CrdCard *before, int n_before,
                          CrdCard card)
{
    CrdWide sum = weigher->clashes.single[card];
    for (int i = 0; i < n_before; i++) {
        sum += weigher->clashes.pair[card][before[i]];
        for (int k = 0; k < i; k++)
            sum += triple(weigher, card, before[i], before[k]);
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

static CrdWide clash_sum(const CrdWeigher *weigher, const CrdCard *cards, int length)
{
    CrdWide sum = weigher->clashes.constant;
    for (int i = 0; i < length; i++)
        sum += clash_step(weigher, cards, i, cards[i]);
    return sum;
}

/* In two signed halves, which the processor converts by itself. `units` is not negative. */
static double wide_to_double(CrdWide units)
{
    return (double)(int64_t)(units >> 63) * 0x1p63 + (double)(int64_t)(units & INT64_MAX);
}

double crd_weigh_board(const CrdWeigher *weigher, CrdCardSet board)
{
    CrdCard cards[CRD_BOARD_CARDS] = {0};
    int length = 0;
    while (board)
        cards[length++] = crd_cards_pop(&board);

    const int64_t first = range_sum(&weigher->ranges[0], cards, length);
    if (weigher->n_ranges == 1)
        return (double)first * weigher->unit;
    const CrdWide pairs = (CrdWide)first * range_sum(&weigher->ranges[1], cards, length);
    return wide_to_double(pairs - clash_sum(weigher, cards, length)) * weigher->unit;
}

static void start_head(CrdWeigher *weigher, const CrdBoardGroup *group)
{
    memcpy(weigher->head_ranks, group->ranks, HEAD_SLOTS);
    weigher->ranks_added = 0;
    for (int head = 0; head < N_HEADS; head++) {
        CrdCard *cards = weigher->head_cards[head];
        for (int slot = 0; slot < HEAD_SLOTS; slot++)
            cards[slot] = crd_board_group_card(group, head, slot);
        for (int i = 0; i < weigher->n_ranges; i++)
            weigher->head.of_range[i][head] = range_sum(&weigher->ranges[i], cards, HEAD_SLOTS);
        if (weigher->n_ranges > 1)
            weigher->head.clashes[head] = clash_sum(weigher, cards, HEAD_SLOTS);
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

static void add_rank(CrdWeigher *weigher, CrdRank rank)
{
    weigher->ranks_added |= 1U << rank;
    for (CrdCardSet rest = crd_cards_of_rank(rank); rest;) {
        const CrdCard card = crd_cards_pop(&rest);
        Sums *added = &weigher->added[card];
        for (int i = 0; i < weigher->n_ranges; i++)
            range_steps(&weigher->ranges[i], weigher->head_ranks, card, added->of_range[i]);
        for (int head = 0; head < N_HEADS && weigher->n_ranges > 1; head++)
            added->clashes[head] = clash_step(weigher, weigher->head_cards[head], HEAD_SLOTS, card);
    }
}

static int64_t range_left(const CrdWeigher *weigher, int range, int head, CrdCard turn,
                          CrdCard river)
{
    return weigher->head.of_range[range][head] + weigher->added[turn].of_range[range][head] +
           weigher->added[river].of_range[range][head] + weigher->ranges[range].pair[turn][river];
}

static double double_with_bits(uint64_t bits)
{
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* The same as a cast, which AVX2 cannot do on vectors. Each half of `units` becomes the fraction
 * of a power of two, and the powers are then taken away. */
static double units_to_double(uint64_t units)
{
    const double high = double_with_bits(0x4530000000000000 | units >> 32);
    const double low = double_with_bits(0x4330000000000000 | (units & UINT32_MAX));
    return high - (0x1p84 + 0x1p52) + low;
}

/* Weighing the whole word in vectors is quicker than picking out the boards that are wanted. */
static void weigh_word_one_range(const CrdWeigher *restrict weigher, CrdCard turn, CrdCard river,
                                 double *restrict weights)
{
#pragma GCC unroll 16
    for (int head = 0; head < N_HEADS; head++)
        weights[head] = units_to_double(range_left(weigher, 0, head, turn, river)) * weigher->unit;
}

static void weigh_word_two_ranges(const CrdWeigher *weigher, uint64_t heads, CrdCard turn,
                                  CrdCard river, double *restrict weights)
{
    CrdWide with_tail[HEAD_SLOTS][CRD_N_SUITS];
    for (int slot = 0; slot < HEAD_SLOTS; slot++) {
        for (int suit = 0; suit < CRD_N_SUITS; suit++)
            with_tail[slot][suit] =
                triple(weigher, turn, river, crd_card(weigher->head_ranks[slot], suit));
    }
    for (; heads; heads &= heads - 1) {
        const int head = crd_lowest_bit(heads);
        CrdWide clashes = weigher->head.clashes[head] + weigher->added[turn].clashes[head] +
                          weigher->added[river].clashes[head] + weigher->clashes.pair[turn][river];
#pragma GCC unroll 3
        for (int slot = 0; slot < HEAD_SLOTS; slot++)
            clashes += with_tail[slot][crd_suiting_suit(head, slot)];
        const CrdWide pairs = (CrdWide)range_left(weigher, 0, head, turn, river) *
                              range_left(weigher, 1, head, turn, river);
        weights[head] = wide_to_double(pairs - clashes) * weigher->unit;
    }
}

static CrdCard tail_card(const CrdWeigher *weigher, const CrdBoardGroup *group, int word, int slot)
{
    return slot < (int)weigher->street ? crd_board_group_card(group, word * N_HEADS, slot)
                                       : CRD_NO_CARD;
}

static void weigh_group_body(CrdWeigher *weigher, const CrdBoardGroup *group,
                             const CrdSuitings *suitings, double *weights)
{
    if (memcmp(weigher->head_ranks, group->ranks, HEAD_SLOTS) != 0)
        start_head(weigher, group);
    for (int slot = HEAD_SLOTS; slot < (int)weigher->street; slot++) {
        if (!(weigher->ranks_added >> group->ranks[slot] & 1))
            add_rank(weigher, group->ranks[slot]);
    }

    for (int word = 0; word < CRD_SUITING_WORDS; word++, weights += N_HEADS) {
        const uint64_t heads = suitings->words[word];
        if (!heads)
            continue;
        const CrdCard turn = tail_card(weigher, group, word, HEAD_SLOTS);
        const CrdCard river = tail_card(weigher, group, word, HEAD_SLOTS + 1);
        if (weigher->n_ranges == 1)
            weigh_word_one_range(weigher, turn, river, weights);
        else
            weigh_word_two_ranges(weigher, heads, turn, river, weights);
    }
}

CRD_DEFINE_KERNEL(weigh_group, weigh_group_body,
                  (CrdWeigher * weigher, const CrdBoardGroup *group, const CrdSuitings *suitings,
                   double *weights),
                  (weigher, group, suitings, weights))

void crd_weigh_group(CrdWeigher *weigher, const CrdBoardGroup *group, const CrdSuitings *suitings,
                     double weights[static CRD_N_SUITINGS])
{
    weigh_group(weigher, group, suitings, weights);
}
