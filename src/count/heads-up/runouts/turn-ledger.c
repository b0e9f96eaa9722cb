/* A combo beats the opposing weight below it, less the part with each of its two cards. So each
 * card has a *share*: half of all the weight below, less its own part. Without flushes a share
 * depends only on the card and the other card's rank, and a vector holds those of four suits.
 * Flushes, and the combos that the turn and river block, are then amended one by one.
 *
 * Sums may wrap round on the way; they end within 64 bits. */
#include "count/heads-up/runouts/ledger-parts.h"

#include <string.h>

CrdTurnLedger *crd_turn_ledger_new(void)
{
    return g_aligned_alloc0(1, sizeof(CrdTurnLedger), CRD_VECTOR_BYTES);
}

void crd_turn_ledger_free(CrdTurnLedger *ledger)
{
    g_aligned_free(ledger);
}

void crd_turn_ledger_open(CrdTurnLedger *ledger, const CrdWholeRange *range)
{
    memset(&ledger->accounts, 0, sizeof ledger->accounts);
    memset(&ledger->on_flop, 0, sizeof ledger->on_flop);
    for (int card = 0; card < CRD_N_CARDS; card++) {
        for (int other = 0; other < CRD_N_CARDS; other++) {
            const uint64_t weight = card == other ? 0 : range->weights[crd_combo(card, other)];
            ledger->weights[card][crd_card_rank(other)][crd_card_suit(other)] = weight;
            ledger->on_flop.with[crd_card_rank(other)][crd_card_rank(card)][crd_card_suit(other)] +=
                weight;
            if (other < card)
                ledger->on_flop.of_pair[pair_of(crd_card_rank(card), crd_card_rank(other))] +=
                    weight;
        }
    }
}

/* Takes the combos with the card out of the margins. */
static inline void deal_card(CrdTurnLedger *ledger, CrdCard card, Margins *margins)
{
    const CrdRank rank = crd_card_rank(card);
    const CrdSuit suit = crd_card_suit(card);
    FOR_EACH_RANK (other) {
        margins->of_pair[pair_of(rank, other)] -= margins->with[rank][other][suit];
    }
    FOR_EACH_RANK (other) {
        margins->with[other][rank] -= ledger->weights[card][other] & ledger->open[other];
    }
    FOR_EACH_RANK (other) {
        margins->with[rank][other] &= ~only_suit[suit];
    }
    ledger->open[rank] &= ~only_suit[suit];
}

static inline void take_river_back(CrdTurnLedger *ledger, CrdCard river)
{
    const CrdRank rank = crd_card_rank(river);
    ledger->open[rank] |= only_suit[crd_card_suit(river)];
    if (ledger->order.flushes) {
        memcpy(&ledger->margins, &ledger->on_turn, sizeof(Margins));
        return;
    }
    memcpy(ledger->margins.of_pair, ledger->on_turn.of_pair, sizeof ledger->margins.of_pair);
    FOR_EACH_RANK (other) {
        ledger->margins.with[other][rank] = ledger->on_turn.with[other][rank];
        ledger->margins.with[rank][other] = ledger->on_turn.with[rank][other];
    }
}

static inline void climb_ranks(CrdTurnLedger *restrict ledger, const CrdRankOrder *restrict order)
{
    for (int rank = 0; rank < CRD_N_RANKS; rank++) {
        BySuit sum = {0};
#pragma GCC unroll 14
        for (int i = 0; i <= CRD_N_RANKS; i++) {
            sum += ledger->margins.with[rank][order->partners[rank][i]];
            ledger->climb.with[rank][i + 1] = sum;
            ledger->uncredited.with[rank][i + 1] += sum;
        }
    }
    uint64_t all = 0;
#pragma GCC unroll 23
    for (int i = 0; i <= CRD_N_RANK_PAIRS; i++) {
        all += ledger->margins.of_pair[order->pairs[i]];
        ledger->climb.all[i + 1] = all;
    }
    for (int i = 1; i <= CRD_N_RANK_PAIRS + 1; i++)
        ledger->uncredited.all[i] += ledger->climb.all[i];
}

static inline void credit_ranks(CrdTurnLedger *restrict ledger, const CrdRankOrder *restrict order)
{
    for (int i = 1; i <= CRD_N_RANK_PAIRS + 1; i++)
        ledger->uncredited.all[i] /= 2;
    for (int bound = 0; bound < CRD_N_BOUNDS; bound++) {
        for (int rank = 0; rank < CRD_N_RANKS; rank++) {
            FOR_EACH_RANK (other) {
                ledger->accounts.shares[bound][rank][other] +=
                    ALL_BY_RANKS(ledger->uncredited, order, bound, rank, other) -
                    WITH_BY_RANKS(ledger->uncredited, order, bound, rank, other);
            }
        }
    }
    memset(&ledger->uncredited, 0, sizeof ledger->uncredited);
}

static inline void count_river(CrdTurnLedger *ledger, CrdCard river)
{
    const CrdRankOrder *by_ranks = ledger->order.by_ranks;
    const CrdFlushOrder *flushes = ledger->order.flushes;
    const CrdRank river_rank = crd_card_rank(river);
    const CrdSuit river_suit = crd_card_suit(river);
    deal_card(ledger, river, &ledger->margins);
    if (flushes)
        crd_ledger_set_flushes_apart(ledger);
    climb_ranks(ledger, by_ranks);

    Passed passed;
    if (flushes) {
        passed.all = ledger->climb.all[by_ranks->pairs_under_flushes];
        FOR_EACH_RANK (rank) {
            passed.with[rank] = ledger->climb.with[rank][by_ranks->partners_under_flushes[rank]];
        }
        crd_ledger_climb_flushes(ledger, 0, flushes->n_plain, &passed);
    }
    passed.all = ledger->climb.all[CRD_N_RANK_PAIRS + 1];
    FOR_EACH_RANK (rank) {
        passed.with[rank] = ledger->climb.with[rank][CRD_N_RANKS + 1];
    }
    if (flushes)
        crd_ledger_climb_flushes(ledger, flushes->n_plain, flushes->length, &passed);

    for (int bound = 0; bound < CRD_N_BOUNDS; bound++)
        refund_card(ledger, bound, river_rank, river_suit, ledger->open);
    FOR_EACH_RANK (rank) {
        ledger->accounts.deal_shares[rank] += passed.all / 2 - passed.with[rank];
        ledger->accounts.amendments[river][ALL_BEATEN][rank] += passed.with[rank] - passed.all;
    }
    take_river_back(ledger, river);
}

typedef struct {
    CrdRank rank;
    CrdSuit suit;
} Spot;

static inline uint64_t figure_of(const Accounts *accounts, int figure, Spot a, Spot b)
{
    const uint64_t shares =
        figure == ALL_BEATEN
            ? accounts->deal_shares[a.rank][a.suit] + accounts->deal_shares[b.rank][b.suit]
            : accounts->shares[figure][a.rank][b.rank][a.suit] +
                  accounts->shares[figure][b.rank][a.rank][b.suit];
    return shares + accounts->amendments[crd_card(a.rank, a.suit)][figure][b.rank][b.suit] +
           accounts->amendments[crd_card(b.rank, b.suit)][figure][a.rank][a.suit];
}

/* Exchanges the figures of the combos with the card for those in `figures`. */
static inline void swap_figures(Accounts *accounts, CrdCard card, ByCard figures[static N_FIGURES])
{
    const Spot own = {crd_card_rank(card), crd_card_suit(card)};
    for (int figure = 0; figure < N_FIGURES; figure++) {
        for (CrdRank rank = CRD_TWO; rank <= CRD_ACE; rank++) {
            for (CrdSuit suit = CRD_SPADES; suit <= CRD_CLUBS; suit++) {
                const uint64_t held = figure_of(accounts, figure, own, (Spot){rank, suit});
                accounts->amendments[card][figure][rank][suit] +=
                    figures[figure][rank][suit] - held;
                figures[figure][rank][suit] = held;
            }
        }
    }
}

static inline void note_board(Accounts *accounts, CrdCard turn, CrdCard river)
{
    accounts->n_boards++;
    accounts->n_with_card[turn]++;
    accounts->n_with_card[river]++;
    accounts->n_with_both[crd_combo(turn, river)]++;
}

static void add_turn_body(CrdTurnLedger *ledger, const CrdStrengthOrders *orders, CrdCard turn,
                          CrdCardSet rivers)
{
    ByCard blocked[N_FIGURES] = {0}; /* the combos with the turn sit it out */
    swap_figures(&ledger->accounts, turn, blocked);
    memset(ledger->open, UINT8_MAX, sizeof ledger->open);
    ledger->on_turn = ledger->on_flop;
    deal_card(ledger, turn, &ledger->on_turn);
    ledger->margins = ledger->on_turn;
    const CrdRankOrder *pending = NULL;
    for (CrdRank rank = CRD_TWO; rank <= CRD_ACE; rank++) {
        for (CrdCardSet rest = rivers & crd_cards_of_rank(rank); rest;) {
            const CrdCard river = crd_cards_pop(&rest);
            ledger->order = crd_strength_orders_get(orders, turn, river);
            if (pending && pending != ledger->order.by_ranks)
                credit_ranks(ledger, pending);
            pending = ledger->order.by_ranks;
            count_river(ledger, river);
            note_board(&ledger->accounts, turn, river);
        }
    }
    if (pending)
        credit_ranks(ledger, pending);
    swap_figures(&ledger->accounts, turn, blocked);
}

CRD_DEFINE_KERNEL(add_turn, add_turn_body,
                  (CrdTurnLedger * ledger, const CrdStrengthOrders *orders, CrdCard turn,
                   CrdCardSet rivers),
                  (ledger, orders, turn, rivers))

void crd_turn_ledger_add(CrdTurnLedger *ledger, const CrdStrengthOrders *orders, CrdCard turn,
                         CrdCardSet rivers)
{
    add_turn(ledger, orders, turn, rivers);
}

/* The opponent's same combo was taken out for both its cards, so it is put back once a board. */
static inline CrdWholeShowdown read_combo(const CrdTurnLedger *ledger, Spot high, Spot low,
                                          size_t combo)
{
    const Accounts *accounts = &ledger->accounts;
    const CrdCard card = crd_card(high.rank, high.suit);
    const int n_boards = accounts->n_boards - accounts->n_with_card[card] -
                         accounts->n_with_card[crd_card(low.rank, low.suit)] +
                         accounts->n_with_both[combo];
    const uint64_t same = ledger->weights[card][low.rank][low.suit] * n_boards;
    const uint64_t wins = figure_of(accounts, CRD_BEFORE_TIES, high, low);
    return (CrdWholeShowdown){wins, figure_of(accounts, CRD_AFTER_TIES, high, low) - wins + same,
                              figure_of(accounts, ALL_BEATEN, high, low) + same};
}

void crd_turn_ledger_read(const CrdTurnLedger *restrict ledger, CrdCardSet cards,
                          CrdWholeShowdown by_combo[restrict static CRD_N_COMBOS])
{
    while (cards) {
        const CrdCard card = crd_highest_bit(cards);
        cards ^= crd_card_bit(card);
        const Spot high = {crd_card_rank(card), crd_card_suit(card)};
        for (CrdSuit suit = CRD_SPADES; suit <= high.suit; suit++) {
            const size_t first = (size_t)card * (card - 1) / 2 + crd_card(CRD_TWO, suit);
            const CrdRankSet ranks = crd_cards_in_suit(cards, suit);
            FOR_EACH_RANK (rank) {
                if (ranks >> rank & 1)
                    by_combo[first + rank] =
                        read_combo(ledger, high, (Spot){rank, suit}, first + rank);
            }
        }
    }
}
