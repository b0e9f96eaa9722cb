#include "ladder.h"

enum { SHAPE_BITS = 8, NO_RANK = -1 };

typedef struct {
    CrdCardSet cards;
    CrdHolding holding;
    uint8_t in_suit[CRD_N_SUITS];
    uint8_t of_ranks;
} Entrant;

/* The ranks of each shape that some holding has, as sets of one rank or none. */
typedef struct {
    int length;
    struct {
        uint16_t high;
        uint16_t low;
        uint8_t shape;
    } items[CRD_N_SHAPES];
} ShapeList;

struct CrdLineup {
    CrdDeck deck;
    ShapeList of_ranks;
    ShapeList in_suit[CRD_N_SUITS];
    int n_entrants[CRD_N_SEATS];
    Entrant entrants[CRD_N_SEATS][CRD_N_COMBOS];
};

/* The rung of each shape. Rung 0 stays empty, and stands for no flush. */
typedef struct {
    uint8_t of_ranks[CRD_N_SHAPES];
    uint8_t in_suit[CRD_N_SHAPES];
} Rungs;

static uint8_t shape_of(int a, int b)
{
    const int high = MAX(a, b) + 1;
    return (uint8_t)(high * (high + 1) / 2 + MIN(a, b) + 1);
}

static int rank_in_suit(CrdCard card, CrdSuit suit)
{
    return crd_card_suit(card) == suit ? (int)crd_card_rank(card) : NO_RANK;
}

static Entrant entrant_of(CrdCard a, CrdCard b)
{
    Entrant entrant = {
        .cards = crd_card_bit(a) | crd_card_bit(b),
        .holding = {{a, b}, crd_combo(a, b)},
        .of_ranks = shape_of((int)crd_card_rank(a), (int)crd_card_rank(b)),
    };
    for (int suit = 0; suit < CRD_N_SUITS; suit++)
        entrant.in_suit[suit] = shape_of(rank_in_suit(a, suit), rank_in_suit(b, suit));
    return entrant;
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

CrdLineup *crd_lineup_new(const CrdRange holdings[static CRD_N_SEATS], CrdDeck deck)
{
    CrdLineup *lineup = g_new0(CrdLineup, 1);
    lineup->deck = deck;
    bool of_ranks[CRD_N_SHAPES] = {false};
    bool in_suit[CRD_N_SUITS][CRD_N_SHAPES] = {{false}};
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdHand hand = crd_combo_hand(combo);
        const Entrant entrant = entrant_of(hand.first, hand.second);
        for (int seat = 0; seat < CRD_N_SEATS; seat++) {
            if (holdings[seat].weights[combo] == 0)
                continue;
            lineup->entrants[seat][lineup->n_entrants[seat]++] = entrant;
            of_ranks[entrant.of_ranks] = true;
            for (int suit = 0; suit < CRD_N_SUITS; suit++)
                in_suit[suit][entrant.in_suit[suit]] = true;
        }
    }
    list_shapes(&lineup->of_ranks, of_ranks);
    for (int suit = 0; suit < CRD_N_SUITS; suit++)
        list_shapes(&lineup->in_suit[suit], in_suit[suit]);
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
    const ShapeList *list = &lineup->of_ranks;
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
    const ShapeList *list = &lineup->in_suit[suit];
    const int n_needed = CRD_HAND_CARDS - crd_count_bits(board);
    order->length = 0;
    for (int i = 0; board && i < list->length; i++) {
        const CrdRankSet own = list->items[i].high | list->items[i].low;
        if (!(own & board) && (list->items[i].high > 0) + (list->items[i].low > 0) >= n_needed)
            insert(order, crd_flush_strength(board | own, lineup->deck), list->items[i].shape);
    }
    order->keys[order->length] = UINT64_MAX;
}

/* Merges the two orders. Returns the number of rungs. */
static int number_rungs(const CrdShapeOrder *by_ranks, const CrdShapeOrder *flushes, Rungs *rungs)
{
    const uint64_t *plain = by_ranks->keys;
    const uint64_t *flush = flushes->keys;
    uint64_t strength = UINT64_MAX;
    int rung = 0;
    for (int left = by_ranks->length + flushes->length; left > 0; left--) {
        const bool is_flush = *flush < *plain;
        const uint64_t key = is_flush ? *flush++ : *plain++;
        rung += key >> SHAPE_BITS != strength;
        strength = key >> SHAPE_BITS;
        (is_flush ? rungs->in_suit : rungs->of_ranks)[(uint8_t)key] = (uint8_t)rung;
    }
    return rung + 1;
}

/* A counting sort. */
static void fill_side(CrdLadderSide *side, const Entrant *entrants, int n_entrants,
                      const uint8_t *rung_of, int n_rungs)
{
    uint32_t places[CRD_MOST_RUNGS] = {0};
    for (int i = 0; i < n_entrants; i++)
        places[rung_of[i]]++;
    uint32_t end = 0;
    side->rung_ends[0] = 0;
    for (int rung = 1; rung < n_rungs; rung++) {
        const uint32_t start = end;
        end += places[rung];
        places[rung] = start;
        side->rung_ends[rung] = (uint16_t)end;
    }
    places[0] = end; /* those left out go above the top */
    for (int i = 0; i < n_entrants; i++)
        side->holdings[places[rung_of[i]]++] = entrants[i].holding;
}

void crd_ladder_build(CrdLadder *ladder, const CrdLineup *lineup, const CrdShapeOrder *by_ranks,
                      CrdCardSet suited, CrdCardSet taken)
{
    const CrdSuit suit = suited ? crd_card_suit(crd_lowest_bit(suited)) : CRD_SPADES;
    CrdShapeOrder flushes;
    order_flushes(lineup, suit, crd_cards_in_suit(suited, suit), &flushes);
    Rungs rungs = {0};
    ladder->n_rungs = number_rungs(by_ranks, &flushes, &rungs);

    for (int seat = 0; seat < CRD_N_SEATS; seat++) {
        const Entrant *entrants = lineup->entrants[seat];
        const int n_entrants = lineup->n_entrants[seat];
        uint8_t rung_of[CRD_N_COMBOS];
        for (int i = 0; i < n_entrants; i++) {
            const unsigned plain = rungs.of_ranks[entrants[i].of_ranks];
            const unsigned flush = rungs.in_suit[entrants[i].in_suit[suit]];
            rung_of[i] = (uint8_t)(MAX(plain, flush) * !(entrants[i].cards & taken));
        }
        fill_side(&ladder->sides[seat], entrants, n_entrants, rung_of, ladder->n_rungs);
    }
}
