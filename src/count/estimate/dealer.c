#include "count/estimate/dealer.h"

#include "core/binomial.h"
#include "count/vector.h"

#include <math.h>
#include <string.h>

static void make_columns(CrdDrawnSeat *drawn, const CrdLineup *lineup, const CrdLineupSeat *seat)
{
    double total = 0;
    drawn->n_hands = seat->n_hands;
    drawn->is_even = true;
    for (int i = 0; i < seat->n_hands; i++) {
        drawn->cards[i] = lineup->hands[seat->hands[i]].cards;
        drawn->is_even &= seat->units[seat->hands[i]] == seat->units[seat->hands[0]];
        total += seat->units[seat->hands[i]];
    }

    /* Each hand with less than a column's worth is topped up from one with more. */
    double heights[CRD_N_COMBOS];
    int order[CRD_N_COMBOS] = {0};
    int n_short = 0;
    for (int i = 0, first_tall = seat->n_hands; i < seat->n_hands; i++) {
        heights[i] = seat->units[seat->hands[i]] / total * seat->n_hands;
        order[heights[i] < 1 ? n_short++ : --first_tall] = i;
        drawn->columns[i] = (CrdAliasColumn){{drawn->cards[i], drawn->cards[i]}, 0};
    }
    for (int i = 0; i < n_short && n_short < seat->n_hands; i++) {
        const int tall = order[n_short];
        drawn->columns[order[i]].own = (uint64_t)ldexp(MAX(heights[order[i]], 0), 64);
        drawn->columns[order[i]].cards[1] = drawn->cards[tall];
        heights[tall] -= 1 - heights[order[i]];
        n_short += heights[tall] < 1;
    }
}

static void list_boards(CrdDealer *dealer, const CrdJob *job)
{
    const CrdLineup *lineup = dealer->lineup;
    CrdScenario scenario = lineup->boards;
    scenario.filter = lineup->question.scenario->filter;
    g_auto(CrdBoardWalk) walk = crd_board_walk_start(&scenario, NULL);
    dealer->catalog = walk.catalog;
    dealer->has_every_board = lineup->question.breakdown == CRD_BREAKDOWN_TEXTURE;
    dealer->tickets =
        g_new(CrdTicket, crd_binomial(crd_count_bits(dealer->unseen), dealer->n_to_street));
    dealer->n_to_street = 0;
    while (!crd_job_stopped(job) && crd_board_walk_next(&walk))
        dealer->n_tickets +=
            crd_list_tickets(&walk, dealer->has_every_board ? &walk.possible : &walk.matching,
                             &dealer->tickets[dealer->n_tickets]);
}

CrdDealer *crd_dealer_new(const CrdLineup *lineup, const CrdJob *job)
{
    g_assert(!lineup->has_no_deal);
    const CrdDealQuestion *question = &lineup->question;
    g_autoptr(CrdDealer) dealer = g_new0(CrdDealer, 1);
    dealer->lineup = lineup;
    dealer->in_view = -1;
    for (int any_two = 0; any_two <= 1; any_two++) {
        for (const CrdLineupSeat *seat = lineup->seats; seat < lineup->seats + lineup->n_seats;
             seat++) {
            if (seat->holds_any_two != any_two)
                continue;
            if (seat->bit == question->in_view)
                dealer->in_view = dealer->n_seats;
            dealer->seats[dealer->n_seats++] = seat;
            if (!any_two)
                make_columns(&dealer->drawn[dealer->n_drawn++], lineup, seat);
        }
    }

    dealer->known = lineup->boards.board.cards;
    dealer->unseen = crd_scenario_unseen(&lineup->boards);
    dealer->n_past_street = MAX(0, question->to - (int)lineup->boards.street);
    dealer->n_to_street = crd_lineup_cards_to_come(lineup) - dealer->n_past_street;
    if (lineup->boards.filter || question->breakdown == CRD_BREAKDOWN_TEXTURE)
        list_boards(dealer, job);
    dealer->n_wanted = dealer->n_to_street + dealer->n_past_street +
                       CRD_HOLE_CARDS * (dealer->n_seats - dealer->n_drawn);
    return crd_job_stopped(job) ? NULL : g_steal_pointer(&dealer);
}

void crd_dealer_free(CrdDealer *dealer)
{
    g_free(dealer->tickets);
    g_free(dealer);
}

/* Whether a try comes through cannot be foreseen, so it is no branch: each is written to the next
 * free place, which moves on if it did. */
CRD_SPECIALISED void add_seat(const CrdDrawnSeat *seat, int index, bool is_even, CrdRandom *random,
                              CrdSeatings *seatings)
{
    enum { DRAWS_IN_NUMBER = 2 };
    CrdRandom own = *random;
    const int n_tries = seatings->length;
    const int n_hands = seat->n_hands;
    int length = 0;
    uint64_t bits = 0;
#pragma GCC unroll 2
    for (int i = 0; i < n_tries; i++) {
        if (!is_even || i % DRAWS_IN_NUMBER == 0)
            bits = crd_random_next(&own);
        const int column = (int)crd_choose_below(&bits, n_hands);
        const CrdCardSet cards =
            is_even ? seat->cards[column]
                    : seat->columns[column].cards[bits >= seat->columns[column].own];
        const CrdCardSet taken = seatings->taken[i];
        seatings->taken[length] = taken | cards;
        seatings->hands[index][length] = cards;
        seatings->from[index][length] = i;
        length += !(taken & cards);
    }
    seatings->work += n_tries;
    seatings->length = length;
    *random = own;
}

static void try_seatings(const CrdDealer *dealer, CrdRandom *random, CrdSeatings *seatings)
{
    _Static_assert(CRD_TRIES_IN_BATCH <= UINT8_MAX + 1, "a place fits `from`");
    seatings->length = CRD_TRIES_IN_BATCH;
    seatings->work = 0;
    memset(seatings->taken, 0, sizeof seatings->taken);
    for (int i = 0; i < dealer->n_drawn; i++) {
        if (dealer->drawn[i].is_even)
            add_seat(&dealer->drawn[i], i, true, random, seatings);
        else
            add_seat(&dealer->drawn[i], i, false, random, seatings);
    }
}

CRD_EXPORT_KERNEL(crd_dealer_try_seatings, try_seatings,
                  (const CrdDealer *dealer, CrdRandom *random, CrdSeatings *seatings),
                  (dealer, random, seatings))
