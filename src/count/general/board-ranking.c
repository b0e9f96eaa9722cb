#include "count/general/board-ranking.h"

#include <string.h>

typedef struct {
    const CrdLineup *lineup;
    CrdSuit suit;
} SuitOrder;

static int by_ranks_in_suit(const void *a, const void *b, void *data)
{
    const SuitOrder *order = data;
    const CrdLineupHand *hands = order->lineup->hands;
    return (int)crd_cards_in_suit(hands[*(const uint16_t *)a].cards, order->suit) -
           (int)crd_cards_in_suit(hands[*(const uint16_t *)b].cards, order->suit);
}

void crd_board_ranking_init(CrdBoardRanking *ranking, const CrdLineup *lineup)
{
    ranking->lineup = lineup;
    ranking->flush_suit = -1;
    for (int place = 0; place < lineup->n_hands; place++) {
        const uint8_t hole = lineup->hands[place].hole;
        if (place == 0 || hole != lineup->hands[place - 1].hole)
            ranking->holes[ranking->n_holes++] = (CrdRatedHole){hole, place, place, 0};
        ranking->holes[ranking->n_holes - 1].end++;
    }
    if (!lineup->question.showdown)
        return;
    for (CrdRankSet ranks = 0; ranks <= CRD_ALL_RANKS; ranks++)
        ranking->flushes[ranks] = crd_flush_strength_if_any(ranks, lineup->boards.deck);
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        for (int place = 0; place < lineup->n_hands; place++)
            ranking->by_suit[suit][place] = place;
        g_qsort_with_data(ranking->by_suit[suit], lineup->n_hands, sizeof(uint16_t),
                          by_ranks_in_suit, &(SuitOrder){lineup, suit});
    }
}

void crd_board_ranking_start_group(CrdBoardRanking *ranking, CrdRankCounts ranks)
{
    const CrdLineup *lineup = ranking->lineup;
    /* Neighbouring groups order the holes much alike, so sorting by insertion is quick. */
    for (int i = 0; i < ranking->n_holes; i++) {
        CrdRatedHole hole = ranking->holes[i];
        const CrdHand hand = lineup->hands[hole.first].hand;
        hole.strength = crd_hole_strength(ranks, crd_card_rank(hand.first),
                                          crd_card_rank(hand.second), lineup->boards.deck);
        for (int place = hole.first; place < hole.end; place++)
            ranking->by_ranks[place] = hole.strength;
        int at = i;
        for (; at > 0 && (ranking->holes[at - 1].strength > hole.strength ||
                          (ranking->holes[at - 1].strength == hole.strength &&
                           ranking->holes[at - 1].hole > hole.hole));
             at--)
            ranking->holes[at] = ranking->holes[at - 1];
        ranking->holes[at] = hole;
    }
}

void crd_board_ranking_rate(CrdBoardRanking *ranking, CrdCardSet board)
{
    int flush_suit = -1;
    CRD_FOR_EACH_SUIT (suit) {
        CrdRankSet ranks = crd_cards_in_suit(board, suit);
        ranks &= ranks - 1;
        flush_suit = ranks & (ranks - 1) ? suit : flush_suit;
    }
    ranking->flush_suit = flush_suit;
    /* With no three of a suit, any suit gives no flush. */
    const CrdSuit suit = MAX(flush_suit, 0);
    const CrdLineup *lineup = ranking->lineup;
    for (int place = 0; place < lineup->n_hands; place++) {
        const CrdStrength flush =
            ranking->flushes[crd_cards_in_suit(board | lineup->hands[place].cards, suit)];
        ranking->ranked.strengths[place] = MAX(flush, ranking->by_ranks[place]);
    }
}

/* A higher card of the suit makes no lower flush, so only straight flushes are out of order. */
static int list_flushes(const CrdBoardRanking *ranking, CrdCardSet board, CrdSeatSet seats,
                        uint16_t *flushes)
{
    const CrdLineup *lineup = ranking->lineup;
    const CrdStrength *strengths = ranking->ranked.strengths;
    int length = 0;
    for (int i = 0; i < lineup->n_hands; i++) {
        const uint16_t place = ranking->by_suit[ranking->flush_suit][i];
        const CrdLineupHand *hand = &lineup->hands[place];
        flushes[length] = place;
        length += (strengths[place] != ranking->by_ranks[place]) & !(hand->cards & board) &
                  ((hand->seats & seats) != 0);
    }
    for (int i = 1; i < length; i++) {
        const uint16_t place = flushes[i];
        int at = i;
        for (; at > 0 && strengths[flushes[at - 1]] > strengths[place]; at--)
            flushes[at] = flushes[at - 1];
        flushes[at] = place;
    }
    return length;
}

void crd_board_ranking_list(CrdBoardRanking *ranking, CrdCardSet board, CrdSeatSet seats)
{
    const CrdLineup *lineup = ranking->lineup;
    CrdRankedHands *ranked = &ranking->ranked;
    uint16_t *flushes = ranking->with_flush;
    const int n_flushes =
        ranking->flush_suit < 0 ? 0 : list_flushes(ranking, board, seats, flushes);
    int length = 0;
    int next_flush = 0;
    for (const CrdRatedHole *hole = ranking->holes; hole < ranking->holes + ranking->n_holes;
         hole++) {
        while (next_flush < n_flushes && ranked->strengths[flushes[next_flush]] < hole->strength)
            ranked->hands[length++] = flushes[next_flush++];
        for (int place = hole->first; place < hole->end; place++) {
            const CrdLineupHand *hand = &lineup->hands[place];
            ranked->hands[length] = place;
            length += (ranked->strengths[place] == hole->strength) & !(hand->cards & board) &
                      ((hand->seats & seats) != 0);
        }
    }
    memcpy(&ranked->hands[length], &flushes[next_flush],
           (n_flushes - next_flush) * sizeof *flushes);
    ranked->length = length + n_flushes - next_flush;
}
