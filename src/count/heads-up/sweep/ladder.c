#include "count/heads-up/sweep/ladder.h"

#include <string.h>

enum { SHAPE_BITS = 8, NO_RANK = -1 };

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
    uint16_t starts[CRD_MAX_SEATS][CRD_N_SHAPES + 1];
    CrdLadderHolding holdings[CRD_MAX_SEATS][CRD_N_COMBOS];
} Roster;

struct CrdLineup {
    CrdDeck deck;
    Roster of_ranks;
    Roster in_suit[CRD_N_SUITS];
};

static uint8_t shape_of(int a, int b)
{
    const int high = MAX(a, b) + 1;
    return (uint8_t)(high * (high + 1) / 2 + MIN(a, b) + 1);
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
static void fill_roster(Roster *roster, const CrdRange holdings[static CRD_MAX_SEATS],
                        const int ranks[static CRD_N_CARDS])
{
    bool held[CRD_N_SHAPES] = {false};
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++) {
        CrdLadderHolding found[CRD_N_COMBOS];
        uint8_t shapes[CRD_N_COMBOS];
        int n_found = 0;
        uint16_t *starts = roster->starts[seat];
        for (int high = 1, combo = 0; high < CRD_N_CARDS; high++) {
            for (int low = 0; low < high; low++, combo++) {
                if (holdings[seat].weights[combo] == 0)
                    continue;
                found[n_found] = (CrdLadderHolding){{(CrdCard)high, (CrdCard)low}, (CrdCombo)combo};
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

CrdLineup *crd_lineup_new(const CrdRange holdings[static CRD_MAX_SEATS], CrdDeck deck)
{
    CrdLineup *lineup = g_new0(CrdLineup, 1);
    lineup->deck = deck;
    int ranks[CRD_N_CARDS];
    for (int card = 0; card < CRD_N_CARDS; card++)
        ranks[card] = (int)crd_card_rank(card);
    fill_roster(&lineup->of_ranks, holdings, ranks);
    for (CrdSuit suit = CRD_SPADES; suit <= CRD_CLUBS; suit++) {
        for (int card = 0; card < CRD_N_CARDS; card++)
            ranks[card] = crd_card_suit(card) == suit ? (int)crd_card_rank(card) : NO_RANK;
        fill_roster(&lineup->in_suit[suit], holdings, ranks);
    }
    return lineup;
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

void crd_lineup_order_ranks(const CrdLineup *lineup, CrdRankCounts board, CrdShapeOrder *order)
{
    const ShapeList *list = &lineup->of_ranks.shapes;
    order->length = 0;
    for (int i = 0; i < list->length; i++) {
        const CrdRankCounts counts = crd_rank_counts_with(
            crd_rank_counts_with(board, list->items[i].high), list->items[i].low);
        insert(order, crd_rank_strength(counts, lineup->deck), list->items[i].shape);
    }
    order->keys[order->length] = UINT64_MAX;
}

static void order_flushes(const CrdLineup *lineup, CrdSuit suit, CrdRankSet board,
                          CrdShapeOrder *order)
{
    const ShapeList *list = &lineup->in_suit[suit].shapes;
    const int n_needed = CRD_HAND_CARDS - crd_count_bits(board);
    order->length = 0;
    for (int i = 0; i < list->length; i++) {
        const CrdRankSet own = list->items[i].high | list->items[i].low;
        if (!(own & board) && (list->items[i].high > 0) + (list->items[i].low > 0) >= n_needed)
            insert(order, crd_flush_strength(board | own, lineup->deck), list->items[i].shape);
    }
    order->keys[order->length] = UINT64_MAX;
}

/* Some of a batch's boards, and how the holdings of one roster stand on them. */
typedef struct {
    const Roster *roster;
    const uint64_t *next; /* the first key that has no rung yet */
    CrdLaneSet lanes;
    int vector;
    const CrdLaneSet *barred_by_one; /* by card: where a holding with it does not stand */
    const CrdLaneSet *barred_by_two; /* the same, if its other card has the bit too */
} Flight;

/* Adds the rungs for the keys below the limit. */
static inline void add_rungs(CrdLadder *restrict ladder, Flight *flight, uint64_t limit)
{
    const Roster *roster = flight->roster;
    const CrdLaneSet *by_one = flight->barred_by_one;
    const CrdLaneSet *by_two = flight->barred_by_two;
    const uint32_t lanes = flight->lanes;
    CrdRung rung = ladder->rungs[ladder->n_rungs - 1];
    rung.vector = flight->vector;
    const uint64_t *key = flight->next;
    for (; *key < limit; key++) {
        const uint8_t shape = (uint8_t)*key;
#pragma GCC unroll 2
        for (int seat = 0; seat < CRD_MAX_SEATS; seat++) {
            const CrdLadderHolding *holding = &roster->holdings[seat][roster->starts[seat][shape]];
            const CrdLadderHolding *end = &roster->holdings[seat][roster->starts[seat][shape + 1]];
            for (; holding < end; holding++) {
                const CrdCard a = holding->cards[0];
                const CrdCard b = holding->cards[1];
                const uint32_t left = lanes & ~(by_one[a] | by_one[b] | (by_two[a] & by_two[b]));
                ladder->standings[seat][rung.ends[seat]] = (CrdStanding){*holding, left};
                rung.ends[seat] += left != 0;
            }
        }
        ladder->rungs[ladder->n_rungs] = rung;
        ladder->n_rungs += key[0] >> SHAPE_BITS != key[1] >> SHAPE_BITS;
    }
    flight->next = key;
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

/* One flight for the boards of each vector that have the same suited cards. Returns how many. */
static int find_flushes(const CrdLadder *ladder, const CrdLineup *lineup,
                        const CrdBoardBatch *batch, CrdShapeOrder *orders, Flight *flights)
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
            order_flushes(lineup, suit, crd_cards_in_suit(suited, suit), &orders[n]);
        if (!goes_on || i % CRD_LANES == 0) {
            flights[n] = (Flight){
                .roster = &lineup->in_suit[suit],
                .next = goes_on ? flights[n - 1].next : orders[n].keys,
                .vector = i / CRD_LANES,
                .barred_by_one = ladder->with_card,
                .barred_by_two = nowhere,
            };
            n++;
        }
        flights[n - 1].lanes |= 1U << i;
    }
    return n;
}

static void build_body(CrdLadder *ladder, const CrdLineup *lineup, const CrdShapeOrder *by_ranks,
                       const CrdBoardBatch *batch)
{
    CrdLaneSet by_one[CRD_N_CARDS] = {0};
    CrdLaneSet by_two[CRD_N_CARDS];
    for (int i = 0; i < batch->n_boards; i++) {
        for (CrdCardSet rest = batch->boards[i]; rest;)
            by_one[crd_cards_pop(&rest)] |= 1U << i;
    }
    memcpy(ladder->with_card, by_one, sizeof by_one);
    bar_flushes(batch, by_one, by_two);
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++) {
        ladder->holdings[seat] = lineup->of_ranks.holdings[seat];
        ladder->n_holdings[seat] = lineup->of_ranks.starts[seat][CRD_N_SHAPES];
    }
    ladder->rungs[0] = (CrdRung){0};
    ladder->n_rungs = 1;

    Flight plain = {&lineup->of_ranks, by_ranks->keys, (CrdLaneSet)((1U << batch->n_boards) - 1),
                    CRD_EVERY_VECTOR,  by_one,         by_two};
    CrdShapeOrder orders[CRD_BATCH_BOARDS];
    Flight flushes[CRD_BATCH_BOARDS];
    const int n_flushes = find_flushes(ladder, lineup, batch, orders, flushes);

    /* What beats one flush by its ranks beats them all, and loses to every straight flush. */
    add_rungs(ladder, &plain, (uint64_t)crd_flush_strength(0, lineup->deck) << SHAPE_BITS);
    for (int i = 0; i < n_flushes; i++)
        add_rungs(ladder, &flushes[i], *plain.next);
    add_rungs(ladder, &plain, UINT64_MAX);
    for (int i = 0; i < n_flushes; i++)
        add_rungs(ladder, &flushes[i], UINT64_MAX);
}

CRD_DEFINE_KERNEL(build, build_body,
                  (CrdLadder * ladder, const CrdLineup *lineup, const CrdShapeOrder *by_ranks,
                   const CrdBoardBatch *batch),
                  (ladder, lineup, by_ranks, batch))

void crd_ladder_build(CrdLadder *ladder, const CrdLineup *lineup, const CrdShapeOrder *by_ranks,
                      const CrdBoardBatch *batch)
{
    build(ladder, lineup, by_ranks, batch);
}
