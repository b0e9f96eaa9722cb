/* A combo beats all the opposing weight below it, less the part that holds one of its two cards.
 * That is a sum of two *terms*, one for each card: half of all the weight below, less the card's
 * own part. Without flushes a term depends only on the card and the other card's rank, so a vector
 * holds those of four suits. Flushes, and the combos that the turn and river block, are then
 * corrected one by one.
 *
 * Sums may wrap round on the way; they end within 64 bits. */
#include "count/heads-up/runouts/turn-sums.h"

#include "count/heads-up/runouts/turn-parts.h"

#include <string.h>

CrdTurnSums *crd_turn_sums_new(void)
{
    return g_aligned_alloc0(1, sizeof(CrdTurnSums), CRD_VECTOR_BYTES);
}

void crd_turn_sums_open(CrdTurnSums *sums, const CrdWeightTier *tier)
{
    memset(&sums->totals, 0, sizeof sums->totals);
    memset(&sums->on_flop, 0, sizeof sums->on_flop);
    for (int card = 0; card < CRD_N_CARDS; card++) {
        for (int other = 0; other < CRD_N_CARDS; other++) {
            const uint64_t weight =
                card == other ? 0 : 2 * (uint64_t)(int64_t)tier->units[crd_combo(card, other)];
            sums->weights[card][crd_card_rank(other)][crd_card_suit(other)] = weight;
            sums->on_flop.with[crd_card_rank(other)][crd_card_rank(card)][crd_card_suit(other)] +=
                weight;
            if (other < card)
                sums->on_flop
                    .of_pair[crd_rank_pair_of(crd_card_rank(card), crd_card_rank(other))] += weight;
        }
    }
}

/* Takes the combos with the card out of the marginals. */
static inline void deal_card(CrdTurnSums *sums, CrdCard card, Marginals *marginals)
{
    const CrdRank rank = crd_card_rank(card);
    const CrdSuit suit = crd_card_suit(card);
    CRD_FOR_EACH_RANK (other)
        marginals->of_pair[crd_rank_pair_of(rank, other)] -= marginals->with[rank][other][suit];
    CRD_FOR_EACH_RANK (other)
        marginals->with[other][rank] -= sums->weights[card][other] & sums->open[other];
    CRD_FOR_EACH_RANK (other)
        marginals->with[rank][other] &= ~only_suit[suit];
    sums->open[rank] &= ~only_suit[suit];
}

static inline void take_river_back(CrdTurnSums *sums, CrdCard river)
{
    const CrdRank rank = crd_card_rank(river);
    sums->open[rank] |= only_suit[crd_card_suit(river)];
    if (sums->order.flushes) {
        memcpy(&sums->marginals, &sums->on_turn, sizeof(Marginals));
        return;
    }
    memcpy(sums->marginals.of_pair, sums->on_turn.of_pair, sizeof sums->marginals.of_pair);
    CRD_FOR_EACH_RANK (other) {
        sums->marginals.with[other][rank] = sums->on_turn.with[other][rank];
        sums->marginals.with[rank][other] = sums->on_turn.with[rank][other];
    }
}

static inline void sum_up_ranks(CrdTurnSums *restrict sums, const CrdRankOrder *restrict order)
{
    for (int rank = 0; rank < CRD_N_RANKS; rank++) {
        BySuit sum = {0};
#pragma GCC unroll 14
        for (int i = 0; i <= CRD_N_RANKS; i++) {
            sum += sums->marginals.with[rank][order->partners[rank][i]];
            sums->running.with[rank][i + 1] = sum;
            sums->pending.with[rank][i + 1] += sum;
        }
    }
    uint64_t all = 0;
#pragma GCC unroll 23
    for (int i = 0; i <= CRD_N_RANK_PAIRS; i++) {
        all += sums->marginals.of_pair[order->pairs[i]];
        sums->running.all[i + 1] = all;
    }
    for (int i = 1; i <= CRD_N_RANK_PAIRS + 1; i++)
        sums->pending.all[i] += sums->running.all[i];
}

/* Boards with the same ranks put the hands in the same order, and a term is linear in the running
 * sums. So those are first added up over such boards, and are turned into terms only once. */
static inline void add_terms(CrdTurnSums *restrict sums, const CrdRankOrder *restrict order)
{
    for (int i = 1; i <= CRD_N_RANK_PAIRS + 1; i++)
        sums->pending.all[i] /= 2;
    for (int bound = 0; bound < CRD_N_BOUNDS; bound++) {
        for (int rank = 0; rank < CRD_N_RANKS; rank++) {
            CRD_FOR_EACH_RANK (other)
                sums->totals.terms[bound][rank][other] +=
                    ALL_BY_RANKS(sums->pending, order, bound, rank, other) -
                    WITH_BY_RANKS(sums->pending, order, bound, rank, other);
        }
    }
    memset(&sums->pending, 0, sizeof sums->pending);
}

static inline void count_river(CrdTurnSums *sums, CrdCard river)
{
    const CrdRankOrder *by_ranks = sums->order.by_ranks;
    const CrdFlushOrder *flushes = sums->order.flushes;
    const CrdRank river_rank = crd_card_rank(river);
    const CrdSuit river_suit = crd_card_suit(river);
    deal_card(sums, river, &sums->marginals);
    if (flushes)
        crd_turn_sums_set_flushes_apart(sums);
    sum_up_ranks(sums, by_ranks);

    Passed passed;
    if (flushes) {
        passed.all = sums->running.all[by_ranks->pairs_under_flushes];
        CRD_FOR_EACH_RANK (rank)
            passed.with[rank] = sums->running.with[rank][by_ranks->partners_under_flushes[rank]];
        crd_turn_sums_add_flushes(sums, 0, flushes->n_plain, &passed);
    }
    passed.all = sums->running.all[CRD_N_RANK_PAIRS + 1];
    CRD_FOR_EACH_RANK (rank)
        passed.with[rank] = sums->running.with[rank][CRD_N_RANKS + 1];
    if (flushes)
        crd_turn_sums_add_flushes(sums, flushes->n_plain, flushes->length, &passed);

    for (int bound = 0; bound < CRD_N_BOUNDS; bound++)
        refund_card(sums, bound, river_rank, river_suit, sums->open);
    CRD_FOR_EACH_RANK (rank) {
        sums->totals.deal_terms[rank] += passed.all / 2 - passed.with[rank];
        sums->totals.corrections[river][ALL_BEATEN][rank] += passed.with[rank] - passed.all;
    }
    take_river_back(sums, river);
}

typedef struct {
    CrdRank rank;
    CrdSuit suit;
} Spot;

static inline uint64_t figure_of(const Totals *totals, int figure, Spot a, Spot b)
{
    const uint64_t terms = figure == ALL_BEATEN ? totals->deal_terms[a.rank][a.suit] +
                                                      totals->deal_terms[b.rank][b.suit]
                                                : totals->terms[figure][a.rank][b.rank][a.suit] +
                                                      totals->terms[figure][b.rank][a.rank][b.suit];
    return terms + totals->corrections[crd_card(a.rank, a.suit)][figure][b.rank][b.suit] +
           totals->corrections[crd_card(b.rank, b.suit)][figure][a.rank][a.suit];
}

/* Exchanges the figures of the combos with the card for those in `figures`. Done before a turn and
 * again after it, this undoes whatever its rivers gave to the combos that it blocks. */
static inline void swap_figures(Totals *totals, CrdCard card, ByCard figures[static N_FIGURES])
{
    const Spot own = {crd_card_rank(card), crd_card_suit(card)};
    for (int figure = 0; figure < N_FIGURES; figure++) {
        for (CrdRank rank = CRD_TWO; rank <= CRD_ACE; rank++) {
            for (CrdSuit suit = CRD_SPADES; suit <= CRD_CLUBS; suit++) {
                const uint64_t held = figure_of(totals, figure, own, (Spot){rank, suit});
                totals->corrections[card][figure][rank][suit] += figures[figure][rank][suit] - held;
                figures[figure][rank][suit] = held;
            }
        }
    }
}

static inline void note_board(Totals *totals, CrdCard turn, CrdCard river)
{
    totals->n_boards++;
    totals->n_with_card[turn]++;
    totals->n_with_card[river]++;
    totals->n_with_both[crd_combo(turn, river)]++;
}

static void add_turn_body(CrdTurnSums *sums, const CrdStrengthOrders *orders, CrdCard turn,
                          CrdCardSet rivers)
{
    ByCard blocked[N_FIGURES] = {0}; /* the combos with the turn sit it out */
    swap_figures(&sums->totals, turn, blocked);
    memset(sums->open, UINT8_MAX, sizeof sums->open);
    sums->on_turn = sums->on_flop;
    deal_card(sums, turn, &sums->on_turn);
    sums->marginals = sums->on_turn;
    const CrdRankOrder *pending = NULL;
    for (CrdRank rank = CRD_TWO; rank <= CRD_ACE; rank++) {
        for (CrdCardSet rest = rivers & crd_cards_of_rank(rank); rest;) {
            const CrdCard river = crd_cards_pop(&rest);
            sums->order = crd_strength_orders_get(orders, turn, river);
            if (pending && pending != sums->order.by_ranks)
                add_terms(sums, pending);
            pending = sums->order.by_ranks;
            count_river(sums, river);
            note_board(&sums->totals, turn, river);
        }
    }
    if (pending)
        add_terms(sums, pending);
    swap_figures(&sums->totals, turn, blocked);
}

CRD_EXPORT_KERNEL(crd_turn_sums_add, add_turn_body,
                  (CrdTurnSums * sums, const CrdStrengthOrders *orders, CrdCard turn,
                   CrdCardSet rivers),
                  (sums, orders, turn, rivers))

/* The opponent's same combo was taken out for both its cards, so it is put back once a board. */
static inline void read_combo(const CrdTurnSums *sums, Spot high, Spot low, size_t combo,
                              CrdU64x4 *by_combo)
{
    const Totals *totals = &sums->totals;
    const CrdCard card = crd_card(high.rank, high.suit);
    const int n_boards = totals->n_boards - totals->n_with_card[card] -
                         totals->n_with_card[crd_card(low.rank, low.suit)] +
                         totals->n_with_both[combo];
    const uint64_t same = sums->weights[card][low.rank][low.suit] * n_boards;
    const uint64_t wins = figure_of(totals, CRD_BEFORE_TIES, high, low);
    by_combo[combo] = (CrdU64x4){wins, figure_of(totals, CRD_AFTER_TIES, high, low) - wins + same,
                                 figure_of(totals, ALL_BEATEN, high, low) + same};
}

static void read_body(const CrdTurnSums *restrict sums, CrdCardSet cards,
                      CrdU64x4 by_combo[restrict static CRD_N_COMBOS])
{
    while (cards) {
        const CrdCard card = crd_highest_bit(cards);
        cards ^= crd_card_bit(card);
        const Spot high = {crd_card_rank(card), crd_card_suit(card)};
        for (CrdSuit suit = CRD_SPADES; suit <= high.suit; suit++) {
            const size_t first = (size_t)card * (card - 1) / 2 + crd_card(CRD_TWO, suit);
            const CrdRankSet ranks = crd_cards_in_suit(cards, suit);
            CRD_FOR_EACH_RANK (rank) {
                if (ranks >> rank & 1)
                    read_combo(sums, high, (Spot){rank, suit}, first + rank, by_combo);
            }
        }
    }
}

CRD_EXPORT_KERNEL(crd_turn_sums_read, read_body,
                  (const CrdTurnSums *sums, CrdCardSet cards,
                   CrdU64x4 by_combo[static CRD_N_COMBOS]),
                  (sums, cards, by_combo))
