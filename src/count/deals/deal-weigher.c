/* Inclusion and exclusion over a board's cards. The weight of the holdings that avoid a board is a
 * constant, plus a term for each of its cards, plus a term for each two of them. The terms are in
 * fixed point, so that they cancel exactly. */
#include "count/deals/deal-weigher.h"

#include "count/heads-up/heads-up.h"
#include "count/vector.h"
#include "count/weight-tiers.h"

#include <string.h>

enum { TERM_WEIGHT_BITS = 52 };

/* Fills the slots past the street. All its terms are 0. */
enum { NO_CARD = CRD_N_CARDS, N_TERM_CARDS };

/* Holds the product of two ranges' weights. */
__extension__ typedef __int128 Wide;

typedef struct {
    int64_t constant;
    int64_t single[N_TERM_CARDS];
    int64_t pair[N_TERM_CARDS][N_TERM_CARDS];
} RangeTerms;

/* The same for the pairs of holdings, one from each of two ranges, that share a card. These also
 * have a term for each three cards, which is cheaper to work out than to keep. */
typedef struct {
    Wide constant;
    Wide single[N_TERM_CARDS];
    Wide pair[N_TERM_CARDS][N_TERM_CARDS];
} ClashTerms;

_Static_assert(CRD_N_COMBOS <= INT64_MAX >> TERM_WEIGHT_BITS,
               "a range's weight fits 63 bits, and so a product of two fits a Wide");

static void range_terms_init(RangeTerms *terms, const CrdWeightTier *tier)
{
    *terms = (RangeTerms){0};
    for (int a = 0; a < CRD_N_CARDS; a++) {
        for (int b = 0; b < a; b++) {
            const int64_t units = (int64_t)tier->units[crd_combo(a, b)];
            terms->constant += units;
            terms->single[a] -= units;
            terms->single[b] -= units;
            terms->pair[a][b] = terms->pair[b][a] = units;
        }
    }
}

/* The clashes are a sum, over each card c off the board, of the weight that u has left with c times
 * the weight that v has left with c. That counts equal holdings twice, so they come off once. These
 * are the terms of that sum, multiplied out. */
static void clash_terms_init(ClashTerms *terms, const RangeTerms *u, const RangeTerms *v)
{
    *terms = (ClashTerms){0};
    for (int a = 0; a < CRD_N_CARDS; a++) {
        const Wide both_hold = (Wide)u->single[a] * v->single[a];
        terms->constant += both_hold;
        terms->single[a] -= both_hold;
        for (int b = 0; b < a; b++) {
            const Wide equal = (Wide)u->pair[a][b] * v->pair[a][b];
            const Wide at_a =
                (Wide)u->single[a] * v->pair[a][b] + (Wide)v->single[a] * u->pair[a][b];
            const Wide at_b =
                (Wide)u->single[b] * v->pair[a][b] + (Wide)v->single[b] * u->pair[a][b];
            Wide elsewhere = 0;
            for (int c = 0; c < CRD_N_CARDS; c++)
                elsewhere +=
                    (Wide)u->pair[a][c] * v->pair[b][c] + (Wide)u->pair[b][c] * v->pair[a][c];
            terms->constant -= equal;
            terms->single[a] += at_b + 2 * equal;
            terms->single[b] += at_a + 2 * equal;
            terms->pair[a][b] = terms->pair[b][a] = elsewhere - at_a - at_b - 3 * equal;
        }
    }
}

/* The suits of the first three slots, the head, vary inside a word of suitings. The other two
 * slots, the tail, choose the word. */
enum { HEAD_SLOTS = CRD_SLOTS_IN_WORD, N_HEADS = 64 };

/* Sums of terms, by the head's suiting. */
typedef struct {
    _Alignas(CRD_VECTOR_BYTES) int64_t of_range[CRD_N_SIDES][N_HEADS];
    Wide clashes[N_HEADS];
} Sums;

/* Weighs the deals of one tier of each range. */
typedef struct {
    CrdStreet street;
    int n_ranges;
    double unit;
    RangeTerms ranges[CRD_N_SIDES];
    ClashTerms clashes;

    /* Neighbouring groups have the same ranks in the head, and so share these. */
    uint8_t head_ranks[HEAD_SLOTS];
    CrdCard head_cards[N_HEADS][HEAD_SLOTS];
    Sums head;
    Sums added[N_TERM_CARDS]; /* what one card of the tail adds to the head */
    CrdRankSet ranks_added;   /* the ranks for which that is worked out */
} Part;

/* `second` is NULL when only one range is dealt. */
static Part *part_new(CrdStreet street, const CrdWeightTier *first, const CrdWeightTier *second)
{
    Part *part = g_aligned_alloc0(1, sizeof *part, _Alignof(Part));
    part->street = street;
    range_terms_init(&part->ranges[part->n_ranges++], first);
    part->unit = first->unit;
    memset(part->head_ranks, CRD_N_RANKS, sizeof part->head_ranks);
    if (second) {
        range_terms_init(&part->ranges[part->n_ranges++], second);
        part->unit *= second->unit;
        clash_terms_init(&part->clashes, &part->ranges[0], &part->ranges[1]);
    }
    return part;
}

CrdWeigher *crd_weigher_new(const CrdScenario *scenario)
{
    CrdHeadsUp pair;
    crd_heads_up_init(&pair, scenario);
    const CrdPlayer *you = &scenario->players[CRD_YOU];
    g_autoptr(GArray) yours = you->range && !crd_player_has_both_cards(you)
                                  ? crd_weight_tiers(&pair.holdings[CRD_YOU], TERM_WEIGHT_BITS)
                                  : NULL;
    g_autoptr(GArray) theirs = crd_weight_tiers(&pair.holdings[CRD_OPPONENT], TERM_WEIGHT_BITS);
    CrdWeigher *weigher = g_ptr_array_new_with_free_func(g_aligned_free);
    for (guint i = 0; i < theirs->len; i++) {
        for (guint k = 0; k < (yours ? yours->len : 1); k++)
            g_ptr_array_add(weigher,
                            part_new(scenario->street, &g_array_index(theirs, CrdWeightTier, i),
                                     yours ? &g_array_index(yours, CrdWeightTier, k) : NULL));
    }
    return weigher;
}

static inline Wide triple(const Part *part, CrdCard a, CrdCard b, CrdCard c)
{
    const RangeTerms *u = &part->ranges[0];
    const RangeTerms *v = &part->ranges[1];
    return -((Wide)u->pair[a][b] * (v->pair[a][c] + v->pair[b][c]) +
             (Wide)u->pair[a][c] * (v->pair[a][b] + v->pair[b][c]) +
             (Wide)u->pair[b][c] * (v->pair[a][b] + v->pair[a][c]));
}

/* The terms that `card` adds to those of the cards before it. */
static int64_t range_step(const RangeTerms *terms, const CrdCard *before, int n_before,
                          CrdCard card)
{
    int64_t sum = terms->single[card];
    for (int i = 0; i < n_before; i++)
        sum += terms->pair[card][before[i]];
    return sum;
}

static Wide clash_step(const Part *part, const CrdCard *before, int n_before, CrdCard card)
{
    Wide sum = part->clashes.single[card];
    for (int i = 0; i < n_before; i++) {
        sum += part->clashes.pair[card][before[i]];
        for (int k = 0; k < i; k++)
            sum += triple(part, card, before[i], before[k]);
    }
    return sum;
}

static int64_t range_sum(const RangeTerms *terms, const CrdCard cards[static HEAD_SLOTS])
{
    int64_t sum = terms->constant;
    for (int i = 0; i < HEAD_SLOTS; i++)
        sum += range_step(terms, cards, i, cards[i]);
    return sum;
}

static Wide clash_sum(const Part *part, const CrdCard cards[static HEAD_SLOTS])
{
    Wide sum = part->clashes.constant;
    for (int i = 0; i < HEAD_SLOTS; i++)
        sum += clash_step(part, cards, i, cards[i]);
    return sum;
}

/* In two signed halves, which the processor converts by itself. `units` is not negative. */
static double wide_to_double(Wide units)
{
    return (double)(int64_t)(units >> 63) * 0x1p63 + (double)(int64_t)(units & INT64_MAX);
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
            part->head.of_range[i][head] = range_sum(&part->ranges[i], cards);
        if (part->n_ranges > 1)
            part->head.clashes[head] = clash_sum(part, cards);
    }
}

/* range_step from every head, with the sums carried from slot to slot. */
static void range_steps(const RangeTerms *terms, const uint8_t ranks[static HEAD_SLOTS],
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
    Wide with_tail[HEAD_SLOTS][CRD_N_SUITS];
    for (int slot = 0; slot < HEAD_SLOTS; slot++) {
        for (int suit = 0; suit < CRD_N_SUITS; suit++)
            with_tail[slot][suit] =
                triple(part, turn, river, crd_card(part->head_ranks[slot], suit));
    }
    for (; heads; heads &= heads - 1) {
        const int head = crd_lowest_bit(heads);
        Wide clashes = part->head.clashes[head] + part->added[turn].clashes[head] +
                       part->added[river].clashes[head] + part->clashes.pair[turn][river];
#pragma GCC unroll 3
        for (int slot = 0; slot < HEAD_SLOTS; slot++)
            clashes += with_tail[slot][crd_suiting_suit(head, slot)];
        const Wide pairs =
            (Wide)range_left(part, 0, head, turn, river) * range_left(part, 1, head, turn, river);
        weights[head] = wide_to_double(pairs - clashes) * part->unit;
    }
}

static CrdCard tail_card(const Part *part, const CrdBoardGroup *group, int word, int slot)
{
    return slot < (int)part->street ? crd_board_group_card(group, word * N_HEADS, slot) : NO_CARD;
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
    weigh_group(weigher->pdata[0], group, suitings, weights);
    for (guint part = 1; part < weigher->len; part++) {
        _Alignas(CRD_VECTOR_BYTES) double more[CRD_N_SUITINGS] = {0};
        weigh_group(weigher->pdata[part], group, suitings, more);
        for (int i = crd_suitings_next(suitings, 0); i < CRD_N_SUITINGS;
             i = crd_suitings_next(suitings, i + 1))
            weights[i] += more[i];
    }
}
