#include "count/general/board-deals.h"

#include <math.h>

enum { NO_HAND = -1 };

typedef struct {
    CrdStrength weakest;
    CrdStrength strongest;
} StrengthSpan;

void crd_board_counter_spill(CrdBoardCounter *counter)
{
    if (counter->load > 0)
        counter->spill(counter);
    counter->load = 0;
}

static void make_plan(CrdBoardCounter *counter, CrdSeatSet left_out)
{
    counter->left_out = left_out;
    counter->plan = crd_plan_seating(counter->lineup, left_out);
    counter->tally.scale = counter->lineup->scales[crd_count_bits(left_out)];
    counter->most_wide_seatings = 1;
    for (int i = 0; i < counter->plan.n_wide; i++) {
        counter->most_wide_seatings *= counter->plan.wide[i]->n_hands;
        for (int set = 0; set < 1 << i; set++)
            counter->wide_seats[set | 1 << i] =
                counter->wide_seats[set] | counter->plan.wide[i]->bit;
    }
}

void crd_board_counter_init(CrdBoardCounter *counter, const CrdLineup *lineup, const CrdJob *job)
{
    counter->lineup = lineup;
    counter->job = job;
    counter->most_load =
        lineup->kind == CRD_COUNT_WHOLE ? 0x1p53 / CRD_PARTS_IN_POT : (double)INFINITY;
    /* Up to three seats are quick in any case. */
    for (int i = 0; lineup->n_seats > CRD_MOST_WIDE_SEATS && i < lineup->n_seats; i++) {
        if (lineup->seats[i].holds_any_two)
            counter->may_be_left_out |= lineup->seats[i].bit & ~lineup->question.in_view;
    }
    make_plan(counter, 0);
    crd_board_ranking_init(&counter->ranking, lineup);
    counter->room = crd_wide_room_new();
}

void crd_board_counter_clear(CrdBoardCounter *counter)
{
    g_aligned_free(counter->room);
}

void crd_board_counter_start_group(CrdBoardCounter *counter, const CrdBoardGroup *group)
{
    if (counter->lineup->question.showdown)
        crd_board_ranking_start_group(&counter->ranking, crd_board_group_ranks(group, CRD_RIVER));
}

static inline CrdPartialDeal contest(CrdPartialDeal deal, CrdSeatSet seat, CrdStrength strength)
{
    const bool keeps_winners = strength <= deal.best;
    const bool wins = strength >= deal.best;
    deal.winners = (deal.winners & -keeps_winners) | (seat & -wins);
    deal.n_winners = (int16_t)((deal.n_winners & -keeps_winners) + wins);
    deal.best = MAX(deal.best, strength);
    return deal;
}

static StrengthSpan span_of(const CrdBoardCounter *counter, const CrdLineupSeat *seat,
                            CrdCardSet board)
{
    StrengthSpan span = {UINT32_MAX, 0};
    for (int i = 0; i < seat->n_hands; i++) {
        const int place = seat->hands[i];
        if (!(counter->lineup->hands[place].cards & board)) {
            span.weakest = MIN(span.weakest, counter->ranking.ranked.strengths[place]);
            span.strongest = MAX(span.strongest, counter->ranking.ranked.strengths[place]);
        }
    }
    return span;
}

/* A seat with any two cards is a plain factor if its cards cannot matter: when its best hand loses
 * to another seat's worst, or all its hands tie. Such seats all have the same hands. */
CrdPartialDeal crd_board_counter_plan(CrdBoardCounter *counter, CrdCardSet board)
{
    const CrdLineup *lineup = counter->lineup;
    if (lineup->question.showdown)
        crd_board_ranking_rate(&counter->ranking, board);
    CrdPartialDeal deal = {.taken = board};
    if (!counter->may_be_left_out)
        return deal;

    StrengthSpan any_two = {0};
    CrdStrength floor = 0;
    for (const CrdLineupSeat *seat = lineup->seats; seat < lineup->seats + lineup->n_seats;
         seat++) {
        if (!seat->contends || (seat->holds_any_two && any_two.strongest))
            continue;
        const StrengthSpan span = span_of(counter, seat, board);
        floor = MAX(floor, span.weakest);
        any_two = seat->holds_any_two ? span : any_two;
    }
    const bool idle = any_two.strongest < floor || any_two.strongest == any_two.weakest;
    const CrdSeatSet left_out = idle ? counter->may_be_left_out : 0;
    if (left_out != counter->left_out) {
        crd_board_counter_spill(counter);
        make_plan(counter, left_out);
    }
    for (unsigned rest = left_out; rest; rest &= rest - 1)
        deal = contest(deal, rest & -rest, any_two.strongest);
    return deal;
}

static inline void credit(CrdBoardCounter *counter, CrdSeatSet winners, int n_winners, double deals,
                          int hand_in_view)
{
    counter->tally.by_winners[winners] += deals;
    if (hand_in_view != NO_HAND)
        counter->tally.by_hand[hand_in_view] +=
            deals *
            crd_pot_shares[n_winners & -((winners & counter->lineup->question.in_view) != 0)];
}

static inline void make_room_for(CrdBoardCounter *counter, double deals)
{
    if (G_UNLIKELY(counter->load + deals > counter->most_load))
        crd_board_counter_spill(counter);
    counter->load += deals;
}

static void seat_wide(CrdBoardCounter *counter, const CrdPartialDeal *deal, int hand_in_view)
{
    const CrdSeatingPlan *plan = &counter->plan;
    make_room_for(counter, deal->weight * counter->most_wide_seatings);
    const bool in_view = plan->wide[0]->bit == counter->lineup->question.in_view;
    CrdWideCount count = {counter->lineup, plan, &counter->ranking.ranked, *deal,
                          .by_hand = in_view ? counter->tally.by_hand : NULL};
    crd_count_wide_seats(&count, counter->room);
    for (int set = 0; set < 1 << plan->n_wide; set++) {
        const CrdSeatSet winners = counter->wide_seats[set];
        const int n_winners = (set & 1) + (set >> 1 & 1) + (set >> 2);
        credit(counter, winners, n_winners, deal->weight * count.seatings.beating[set],
               hand_in_view);
        credit(counter, winners | deal->winners, n_winners + deal->n_winners,
               deal->weight * count.seatings.tying[set], hand_in_view);
    }
}

static inline void finish(CrdBoardCounter *counter, const CrdPartialDeal *deal, int hand_in_view)
{
    if (counter->plan.n_wide > 0) {
        seat_wide(counter, deal, hand_in_view);
    } else {
        make_room_for(counter, deal->weight);
        credit(counter, deal->winners, deal->n_winners, deal->weight, hand_in_view);
    }
}

/* Gives this narrow seat and the later ones each hand that has none of the cards taken. */
static void seat_from(CrdBoardCounter *counter, int level, const CrdPartialDeal *before,
                      int hand_in_view)
{
    const CrdLineup *lineup = counter->lineup;
    const CrdLineupSeat *seat = counter->plan.narrow[level];
    const bool is_last = level + 1 == counter->plan.n_narrow;
    const CrdBoardSlice slice = is_last ? counter->slice : (CrdBoardSlice){0, 1};
    for (int i = slice.index; i < seat->n_hands && !crd_job_stopped(counter->job);
         i += slice.n_slices) {
        const int place = seat->hands[i];
        if (lineup->hands[place].cards & before->taken)
            continue;
        CrdPartialDeal deal =
            seat->contends ? contest(*before, seat->bit, counter->ranking.ranked.strengths[place])
                           : *before;
        deal.taken |= lineup->hands[place].cards;
        deal.weight *= seat->units[place];
        if (seat->bit == lineup->question.in_view)
            hand_in_view = place;
        if (is_last)
            finish(counter, &deal, hand_in_view);
        else
            seat_from(counter, level + 1, &deal, hand_in_view);
    }
}

void crd_board_counter_add(CrdBoardCounter *counter, CrdCardSet board, int ways,
                           CrdBoardSlice slice)
{
    CrdPartialDeal deal = crd_board_counter_plan(counter, board);
    deal.weight = ways;
    const CrdSeatingPlan *plan = &counter->plan;
    if (plan->n_narrow == 0 && slice.index > 0)
        return;
    if (plan->n_wide > 0)
        crd_board_ranking_list(&counter->ranking, board,
                               counter->wide_seats[(1 << plan->n_wide) - 1]);
    counter->slice = slice;
    if (plan->n_narrow > 0)
        seat_from(counter, 0, &deal, NO_HAND);
    else
        finish(counter, &deal, NO_HAND);
}
