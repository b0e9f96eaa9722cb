#include "count/heads-up/sweep/hand-order.h"

#include <string.h>

enum { SHAPE_BITS = 8, NO_RANK = -1 };
_Static_assert(CRD_N_SHAPES <= 1 << SHAPE_BITS, "a shape fits under its strength in a key");

/* The ranks of each shape that some holding has, as sets of one rank or none. */
typedef struct {
    int length;
    struct {
        uint16_t high;
        uint16_t low;
        uint8_t shape;
    } items[CRD_N_SHAPES];
} ShapeList;

/* Both seats' holdings, sorted by one kind of shape. */
typedef struct {
    ShapeList shapes;
    uint16_t starts[CRD_N_SIDES][CRD_N_SHAPES + 1];
    CrdHolding holdings[CRD_N_SIDES][CRD_N_COMBOS];
} Roster;

struct CrdPairHands {
    CrdDeck deck;
    Roster of_ranks;
    Roster in_suit[CRD_N_SUITS];
};

static uint8_t shape_of(int a, int b)
{
    return (uint8_t)crd_rank_pair_of(a + 1, b + 1);
}

static void list_shapes(ShapeList *list, const bool held[static CRD_N_SHAPES])
{
    for (int high = NO_RANK; high < CRD_N_RANKS; high++) {
        for (int low = NO_RANK; low <= high; low++) {
            if (!held[shape_of(high, low)])
                continue;
            list->items[list->length].high = 1U << (high + 1) >> 1;
            list->items[list->length].low = 1U << (low + 1) >> 1;
            list->items[list->length++].shape = shape_of(high, low);
        }
    }
}

/* A counting sort. `ranks` has what each card adds to a shape. */
static void fill_roster(Roster *roster, const CrdRange holdings[static CRD_N_SIDES],
                        const int ranks[static CRD_N_CARDS])
{
    bool held[CRD_N_SHAPES] = {false};
    for (int seat = 0; seat < CRD_N_SIDES; seat++) {
        CrdHolding found[CRD_N_COMBOS];
        uint8_t shapes[CRD_N_COMBOS];
        int n_found = 0;
        uint16_t *starts = roster->starts[seat];
        for (int high = 1, combo = 0; high < CRD_N_CARDS; high++) {
            for (int low = 0; low < high; low++, combo++) {
                if (holdings[seat].weights[combo] == 0)
                    continue;
                found[n_found] = (CrdHolding){{(CrdCard)high, (CrdCard)low}, (CrdCombo)combo};
                shapes[n_found] = shape_of(ranks[high], ranks[low]);
                held[shapes[n_found]] = true;
                starts[shapes[n_found++]]++;
            }
        }
        for (int shape = 1; shape <= CRD_N_SHAPES; shape++)
            starts[shape] += starts[shape - 1];
        for (int i = 0; i < n_found; i++)
            roster->holdings[seat][--starts[shapes[i]]] = found[i];
    }
    list_shapes(&roster->shapes, held);
}

CrdPairHands *crd_pair_hands_new(const CrdHeadsUp *pair)
{
    CrdPairHands *pair_hands = g_new0(CrdPairHands, 1);
    pair_hands->deck = pair->scenario->deck;
    int ranks[CRD_N_CARDS];
    for (int card = 0; card < CRD_N_CARDS; card++)
        ranks[card] = (int)crd_card_rank(card);
    fill_roster(&pair_hands->of_ranks, pair->holdings, ranks);
    for (CrdSuit suit = CRD_SPADES; suit <= CRD_CLUBS; suit++) {
        for (int card = 0; card < CRD_N_CARDS; card++)
            ranks[card] = crd_card_suit(card) == suit ? (int)crd_card_rank(card) : NO_RANK;
        fill_roster(&pair_hands->in_suit[suit], pair->holdings, ranks);
    }
    return pair_hands;
}

/* Shapes come from the low ranks up, which is nearly their order. */
static void insert(CrdShapeOrder *order, CrdStrength strength, uint8_t shape)
{
    const uint64_t key = (uint64_t)strength << SHAPE_BITS | shape;
    int place = order->length++;
    for (; place > 0 && order->keys[place - 1] > key; place--)
        order->keys[place] = order->keys[place - 1];
    order->keys[place] = key;
}

void crd_pair_hands_order_ranks(const CrdPairHands *pair_hands, CrdRankCounts board,
                                CrdShapeOrder *order)
{
    const ShapeList *list = &pair_hands->of_ranks.shapes;
    order->length = 0;
    for (int i = 0; i < list->length; i++) {
        const CrdRankCounts counts = crd_rank_counts_with(
            crd_rank_counts_with(board, list->items[i].high), list->items[i].low);
        insert(order, crd_rank_strength(counts, pair_hands->deck), list->items[i].shape);
    }
    order->keys[order->length] = UINT64_MAX;
}

static void order_flushes(const CrdPairHands *pair_hands, CrdSuit suit, CrdRankSet board,
                          CrdShapeOrder *order)
{
    const ShapeList *list = &pair_hands->in_suit[suit].shapes;
    const int n_needed = CRD_HAND_CARDS - crd_count_bits(board);
    order->length = 0;
    for (int i = 0; i < list->length; i++) {
        const CrdRankSet own = list->items[i].high | list->items[i].low;
        if (!(own & board) && (list->items[i].high > 0) + (list->items[i].low > 0) >= n_needed)
            insert(order, crd_flush_strength(board | own, pair_hands->deck), list->items[i].shape);
    }
    order->keys[order->length] = UINT64_MAX;
}

/* Some of a batch's boards, and how the holdings of one roster stand on them. */
typedef struct {
    const Roster *roster;
    const uint64_t *next; /* the first key that has no level yet */
    CrdLaneSet lanes;
    int vector;
    const CrdLaneSet *barred_by_one; /* by card: where a holding with it does not stand */
    const CrdLaneSet *barred_by_two; /* the same, if its other card has the bit too */
} Run;

/* Adds the levels for the keys below the limit. */
static inline void add_levels(CrdHandOrder *restrict order, Run *run, uint64_t limit)
{
    const Roster *roster = run->roster;
    const CrdLaneSet *by_one = run->barred_by_one;
    const CrdLaneSet *by_two = run->barred_by_two;
    const uint32_t lanes = run->lanes;
    CrdLevel level = order->levels[order->n_levels - 1];
    level.vector = run->vector;
    const uint64_t *key = run->next;
    for (; *key < limit; key++) {
        const uint8_t shape = (uint8_t)*key;
#pragma GCC unroll 2
        for (int seat = 0; seat < CRD_N_SIDES; seat++) {
            const CrdHolding *holding = &roster->holdings[seat][roster->starts[seat][shape]];
            const CrdHolding *end = &roster->holdings[seat][roster->starts[seat][shape + 1]];
            for (; holding < end; holding++) {
                const CrdCard a = holding->cards[0];
                const CrdCard b = holding->cards[1];
                const uint32_t left = lanes & ~(by_one[a] | by_one[b] | (by_two[a] & by_two[b]));
                order->standings[seat][level.ends[seat]] = (CrdStanding){*holding, left};
                level.ends[seat] += left != 0;
            }
        }
        order->levels[order->n_levels] = level;
        order->n_levels += key[0] >> SHAPE_BITS != key[1] >> SHAPE_BITS;
    }
    run->next = key;
}

/* The boards that a holding's cards make a flush on, alone and in twos. */
static void bar_flushes(const CrdBoardBatch *batch, CrdLaneSet *by_one, CrdLaneSet *by_two)
{
    CrdLaneSet with[CRD_N_SUITS][CRD_BOARD_CARDS + 1] = {{0}};
    CrdLaneSet made = 0;
    for (int i = 0; i < batch->n_boards; i++) {
        if (batch->suited[i])
            with[crd_card_suit(crd_lowest_bit(batch->suited[i]))]
                [crd_count_bits(batch->suited[i])] |= 1U << i;
    }
    for (int suit = 0; suit < CRD_N_SUITS; suit++)
        made |= with[suit][CRD_HAND_CARDS];
    for (int card = 0; card < CRD_N_CARDS; card++) {
        by_one[card] |= made | with[crd_card_suit(card)][CRD_HAND_CARDS - 1];
        by_two[card] = with[crd_card_suit(card)][CRD_HAND_CARDS - 2];
    }
}

/* One run for the boards of each vector that have the same suited cards. Returns how many. */
static int find_flushes(const CrdHandOrder *order, const CrdPairHands *pair_hands,
                        const CrdBoardBatch *batch, CrdShapeOrder *orders, Run *runs)
{
    static const CrdLaneSet nowhere[CRD_N_CARDS] = {0};
    int n = 0;
    for (int i = 0; i < batch->n_boards; i++) {
        const CrdCardSet suited = batch->suited[i];
        if (!suited)
            continue;
        const CrdSuit suit = crd_card_suit(crd_lowest_bit(suited));
        const bool goes_on = n > 0 && suited == batch->suited[i - 1];
        if (!goes_on)
            order_flushes(pair_hands, suit, crd_cards_in_suit(suited, suit), &orders[n]);
        if (!goes_on || i % CRD_LANES == 0) {
            runs[n] = (Run){
                .roster = &pair_hands->in_suit[suit],
                .next = goes_on ? runs[n - 1].next : orders[n].keys,
                .vector = i / CRD_LANES,
                .barred_by_one = order->with_card,
                .barred_by_two = nowhere,
            };
            n++;
        }
        runs[n - 1].lanes |= 1U << i;
    }
    return n;
}

static void build_body(CrdHandOrder *order, const CrdPairHands *pair_hands,
                       const CrdShapeOrder *by_ranks, const CrdBoardBatch *batch)
{
    CrdLaneSet by_one[CRD_N_CARDS] = {0};
    CrdLaneSet by_two[CRD_N_CARDS];
    for (int i = 0; i < batch->n_boards; i++) {
        for (CrdCardSet rest = batch->boards[i]; rest;)
            by_one[crd_cards_pop(&rest)] |= 1U << i;
    }
    memcpy(order->with_card, by_one, sizeof by_one);
    bar_flushes(batch, by_one, by_two);
    order->holdings = pair_hands->of_ranks.holdings[CRD_YOU];
    order->n_holdings = pair_hands->of_ranks.starts[CRD_YOU][CRD_N_SHAPES];
    order->levels[0] = (CrdLevel){0};
    order->n_levels = 1;

    Run plain = {&pair_hands->of_ranks, by_ranks->keys, (CrdLaneSet)((1U << batch->n_boards) - 1),
                 CRD_EVERY_VECTOR,      by_one,         by_two};
    CrdShapeOrder orders[CRD_BATCH_BOARDS];
    Run flushes[CRD_BATCH_BOARDS];
    const int n_flushes = find_flushes(order, pair_hands, batch, orders, flushes);

    /* What beats one flush by its ranks beats them all, and loses to every straight flush. */
    add_levels(order, &plain, (uint64_t)crd_flush_strength(0, pair_hands->deck) << SHAPE_BITS);
    for (int i = 0; i < n_flushes; i++)
        add_levels(order, &flushes[i], *plain.next);
    add_levels(order, &plain, UINT64_MAX);
    for (int i = 0; i < n_flushes; i++)
        add_levels(order, &flushes[i], UINT64_MAX);
}

CRD_EXPORT_KERNEL(crd_hand_order_build, build_body,
                  (CrdHandOrder * order, const CrdPairHands *pair_hands,
                   const CrdShapeOrder *by_ranks, const CrdBoardBatch *batch),
                  (order, pair_hands, by_ranks, batch))
