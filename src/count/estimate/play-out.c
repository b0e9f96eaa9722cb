#include "count/estimate/play-out.h"

#include "count/estimate/eight-hands.h"
#include "count/estimate/rounds.h"

#include <math.h>

static CrdI32x4 share_of(unsigned winners, int contender)
{
    return __builtin_convertvector(
        crd_pot_shares[winners >> contender & 1 ? crd_count_bits(winners) : 0], CrdI32x4);
}

void crd_play_out_init(CrdPlayOut *play, const CrdDealer *dealer)
{
    play->dealer = dealer;
    play->n_contenders = 0;
    int in_view = 0;
    for (int place = 0; place < dealer->n_seats; place++) {
        in_view = place == dealer->in_view ? play->n_contenders : in_view;
        if (dealer->seats[place]->contends)
            play->contenders[play->n_contenders++] = place;
    }
    for (unsigned winners = 0; winners < 1U << play->n_contenders; winners++)
        play->shares[winners] = share_of(winners, in_view);

    /* The more of the board is known, the more a seating decides by itself. */
    static const double by_cards_to_come[CRD_BOARD_CARDS + 1] = {0, 1.5, 2.5, 4, 5, 6};
    const bool deals_hands = dealer->n_drawn < dealer->n_seats;
    play->boards_for_seating =
        by_cards_to_come[deals_hands ? CRD_BOARD_CARDS : crd_lineup_cards_to_come(dealer->lineup)];
}

static void find_winners(const CrdPlayOut *play, const CrdDealing *dealing, CrdI32x8 *winners)
{
    CrdEightBoards boards;
    crd_eight_boards_init(&boards, &dealing->board);
    CrdI32x8 best = {0};
    *winners = best;
    for (int i = 0; i < play->n_contenders; i++) {
        CrdI32x8 strengths;
        crd_rate_eight_hands(&boards, &dealing->hands[play->contenders[i]],
                             play->dealer->lineup->boards.deck, &strengths);
        const CrdI32x8 is_better = strengths > best;
        *winners = (*winners & ~is_better) | ((strengths >= best) & 1 << i);
        best = CRD_CHOOSE(is_better, strengths, best);
    }
}

static void show_down(const CrdPlayOut *play, const CrdDealing *dealing, int32_t *by_winners,
                      CrdPlayedPiece *piece)
{
    const CrdDealer *dealer = play->dealer;
    CrdI32x8 winners;
    find_winners(play, dealing, &winners);
    int combos[CRD_N_SETS];
    for (unsigned rest = dealing->dealt; rest; rest &= rest - 1) {
        const CrdCardSet hand =
            crd_eight_sets_get(&dealing->hands[dealer->in_view], crd_lowest_bit(rest));
        combos[crd_lowest_bit(rest)] = crd_combo_of(hand);
    }
    for (unsigned rest = dealing->dealt; rest; rest &= rest - 1) {
        const int these = winners[crd_lowest_bit(rest)];
        const int combo = combos[crd_lowest_bit(rest)];
        by_winners[these]++;
        piece->by_combo[combo] += play->shares[these];
    }
    if (dealer->lineup->question.breakdown != CRD_BREAKDOWN_NEXT_CARD)
        return;
    const bool street_is_known =
        crd_count_bits(dealer->known) == (int)dealer->lineup->boards.street;
    for (unsigned rest = dealing->dealt; rest; rest &= rest - 1) {
        const int lane = crd_lowest_bit(rest);
        const CrdI32x4 share = play->shares[winners[lane]];
        for (CrdCardSet next =
                 crd_eight_sets_get(street_is_known ? &dealing->board : &dealing->street, lane) ^
                 dealer->known;
             next;)
            piece->by_card[crd_cards_pop(&next)] += share;
    }
}

static void play_piece(const CrdPlayOut *play, CrdRandom random, CrdPlayedPiece *piece)
{
    const CrdDealer *dealer = play->dealer;
    const int showdown_work = CRD_N_SETS * (3 + play->n_contenders);
    *piece = (CrdPlayedPiece){0};
    int32_t by_winners[CRD_N_SEAT_SETS] = {0};
    CrdDealing dealing = {.random = random};
    while (crd_draw_seatings(&dealing, dealer, CRD_WORK_IN_PIECE)) {
        /* The rarer the seatings, the more boards each is worth. Their number says nothing of what
         * they are, so this favours none. */
        const double rarity = (double)dealing.n_tries / dealing.n_seatings;
        const int n_boards = MAX(1, (int)(play->boards_for_seating * sqrt(1 + rarity / 8)));
        unsigned dealt = 0;
        for (int i = 0; i < n_boards; i++) {
            crd_deal_the_rest(&dealing, dealer);
            show_down(play, &dealing, by_winners, piece);
            dealt |= dealing.dealt;
        }
        piece->seatings += crd_count_bits(dealt);
        dealing.work += n_boards * showdown_work;
    }

    for (unsigned winners = 1; winners < 1U << play->n_contenders; winners++) {
        for (int i = 0; by_winners[winners] > 0 && i < play->n_contenders; i++)
            piece->seats[crd_lowest_bit(dealer->seats[play->contenders[i]]->bit)] +=
                by_winners[winners] * share_of(winners, i);
    }
}

CRD_EXPORT_KERNEL(crd_play_piece, play_piece,
                  (const CrdPlayOut *play, CrdRandom random, CrdPlayedPiece *piece),
                  (play, random, piece))
