#include "count/heads-up/runouts/strength-orders.h"

struct CrdStrengthOrders {
    CrdCardSet flop;
    CrdDeck deck;
    GPtrArray *made; /* owns the orders below */
    CrdBoardOrder of_board[CRD_N_COMBOS];
    CrdRankOrder *by_ranks[CRD_N_RANK_PAIRS];
    CrdRankOrder *all_tied; /* for a flush on the board, which no ranks improve */
    /* By what the turn and the river add to the suit, each a rank or CRD_ANY_OFF_SUIT. */
    CrdFlushOrder *flushes[CRD_N_SUITS][CRD_N_RANKS + 1][CRD_N_RANKS + 1];
};

static void note_bound(CrdRankOrder *order, int bound, CrdRankPair pair, int n_pairs,
                       const uint8_t *n_partners)
{
    order->pair_bounds[bound][pair.high][pair.low] = (uint8_t)n_pairs;
    order->pair_bounds[bound][pair.low][pair.high] = (uint8_t)n_pairs;
    order->partner_bounds[bound][pair.high][pair.low] = n_partners[pair.high];
    order->partner_bounds[bound][pair.low][pair.high] = n_partners[pair.low];
}

static void place_ties(CrdRankOrder *order, const CrdRatedPair *entries, int start, int end,
                       uint8_t *n_partners)
{
    for (int i = start; i < end; i++)
        note_bound(order, CRD_BEFORE_TIES, entries[i].ranks, start, n_partners);
    for (int i = start; i < end; i++) {
        const CrdRankPair pair = entries[i].ranks;
        order->pairs[i] = (uint8_t)crd_rank_pair(pair.high, pair.low);
        order->partners[pair.high][n_partners[pair.high]++] = pair.low;
        if (pair.low != pair.high)
            order->partners[pair.low][n_partners[pair.low]++] = pair.high;
    }
    for (int i = start; i < end; i++)
        note_bound(order, CRD_AFTER_TIES, entries[i].ranks, end, n_partners);
}

static void place_flushes(CrdRankOrder *order, int place, uint8_t *n_partners)
{
    order->pairs[place] = CRD_N_RANK_PAIRS;
    order->pairs_under_flushes = (uint8_t)place;
    for (int rank = 0; rank < CRD_N_RANKS; rank++) {
        order->partners_under_flushes[rank] = n_partners[rank];
        order->partners[rank][n_partners[rank]++] = CRD_FLUSHES;
    }
}

/* Without a `board`, all the ranks tie. */
static CrdRankOrder *rank_order_new(const CrdRankCounts *board, CrdDeck deck)
{
    CrdStrengthList list;
    crd_strength_list_by_ranks(&list, board, deck);
    CrdRankOrder *order = g_new0(CrdRankOrder, 1);
    uint8_t n_partners[CRD_N_RANKS] = {0};
    for (int start = 0, end = 0; start < list.length; start = end) {
        end = crd_strength_list_ties_end(&list, start);
        if (list.entries[start].ranks.high == CRD_FLUSHES)
            place_flushes(order, start, n_partners);
        else
            place_ties(order, list.entries, start, end, n_partners);
    }
    return order;
}

static CrdFlushOrder *flush_order_new(CrdSuit suit, CrdRankSet board, CrdDeck deck)
{
    CrdStrengthList list;
    crd_strength_list_flushes(&list, board, deck);
    CrdFlushOrder *order = g_new(CrdFlushOrder, 1);
    *order = (CrdFlushOrder){.suit = suit,
                             .needs_two = crd_count_bits(board) == CRD_HAND_CARDS - CRD_HOLE_CARDS,
                             .length = list.length};
    for (int i = 0; i < list.length; i++) {
        order->holdings[i] = list.entries[i].ranks;
        order->ties_end[i] = (uint8_t)crd_strength_list_ties_end(&list, i);
        order->n_plain +=
            crd_strength_category(list.entries[i].strength, deck) == CRD_CATEGORY_FLUSH;
    }
    return order;
}

CrdStrengthOrders *crd_strength_orders_new(CrdCardSet flop, CrdDeck deck)
{
    CrdStrengthOrders *orders = g_new0(CrdStrengthOrders, 1);
    orders->flop = flop;
    orders->deck = deck;
    orders->made = g_ptr_array_new_with_free_func(g_free);
    return orders;
}

static int rank_in_suit(CrdCard card, CrdSuit suit)
{
    return crd_card_suit(card) == suit ? (int)crd_card_rank(card) : CRD_ANY_OFF_SUIT;
}

void crd_strength_orders_add(CrdStrengthOrders *orders, CrdCard turn, CrdCard river)
{
    const CrdCardSet board = orders->flop | crd_card_bit(turn) | crd_card_bit(river);
    const CrdRank a = crd_card_rank(turn);
    const CrdRank b = crd_card_rank(river);
    CrdRankOrder **by_ranks = &orders->by_ranks[crd_rank_pair_of(a, b)];
    CrdFlushOrder **flushes = NULL;
    for (CrdSuit suit = CRD_SPADES; suit <= CRD_CLUBS; suit++) {
        const CrdRankSet suited = crd_cards_in_suit(board, suit);
        const int n_suited = crd_count_bits(suited);
        if (n_suited < CRD_HAND_CARDS - CRD_HOLE_CARDS)
            continue;
        const int first = rank_in_suit(turn, suit);
        const int second = rank_in_suit(river, suit);
        flushes = &orders->flushes[suit][MAX(first, second)][MIN(first, second)];
        if (!*flushes) {
            *flushes = flush_order_new(suit, suited, orders->deck);
            g_ptr_array_add(orders->made, *flushes);
        }
        if (n_suited == CRD_HAND_CARDS)
            by_ranks = &orders->all_tied;
    }
    if (!*by_ranks) {
        const CrdRankCounts counts = crd_rank_counts_of(board);
        *by_ranks = rank_order_new(by_ranks == &orders->all_tied ? NULL : &counts, orders->deck);
        g_ptr_array_add(orders->made, *by_ranks);
    }
    orders->of_board[crd_combo(turn, river)] =
        (CrdBoardOrder){*by_ranks, flushes ? *flushes : NULL};
}

CrdBoardOrder crd_strength_orders_get(const CrdStrengthOrders *orders, CrdCard turn, CrdCard river)
{
    return orders->of_board[crd_combo(turn, river)];
}

void crd_strength_orders_free(CrdStrengthOrders *orders)
{
    g_ptr_array_unref(orders->made);
    g_free(orders);
}
