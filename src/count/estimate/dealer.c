#include "count/estimate/dealer.h"

#include "core/binomial.h"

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

static int test_work(const CrdTest *test, const CrdScenario *scenario)
{
    int work = test->kind == CRD_TEST_DIMENSION ? 10 : 3;
    if (test->kind == CRD_TEST_MAKES || test->kind == CRD_TEST_RESULT)
        work = 15 * crd_count_bits(crd_test_scope(test, scenario).seats);
    for (const CrdTest *part = test->parts; part; part = part->next)
        work += test_work(part, scenario);
    return work;
}

int crd_event_work(const CrdFilter *event, const CrdScenario *scenario)
{
    return event ? 10 + test_work(event->root, scenario) : 0;
}

static void list_boards(CrdDealer *dealer, const CrdJob *job)
{
    const CrdLineup *lineup = dealer->lineup;
    CrdScenario scenario = lineup->boards;
    scenario.filter = dealer->tests_filter ? NULL : lineup->question.scenario->filter;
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
    dealer->filter_work = crd_event_work(question->scenario->filter, question->scenario);
    dealer->next_street = crd_scenario_next_street(question->scenario);
    dealer->tests_filter = crd_filter_names_earlier_street(question->scenario);
    if ((lineup->boards.filter && !dealer->tests_filter) ||
        question->breakdown == CRD_BREAKDOWN_TEXTURE)
        list_boards(dealer, job);
    return crd_job_stopped(job) ? NULL : g_steal_pointer(&dealer);
}

void crd_dealer_free(CrdDealer *dealer)
{
    g_free(dealer->tickets);
    g_free(dealer);
}

CRD_SPECIALISED void try_seat(CrdDealing *dealing, const CrdDrawnSeat *seat, CrdCardSet *tried,
                              bool is_even)
{
    CrdRandom random = dealing->random;
    const int n_hands = seat->n_hands;
    for (int word = 0; word < CRD_TRIES_IN_BATCH / 64; word++) {
        uint64_t clashes = 0;
        dealing->work += crd_count_bits(dealing->waiting[word]);
        for (uint64_t rest = dealing->waiting[word]; rest; rest &= rest - 1) {
            const int i = 64 * word + crd_lowest_bit(rest);
            uint64_t bits = crd_random_next(&random);
            const uint32_t column = crd_choose_below(&bits, n_hands);
            tried[i] = is_even ? seat->cards[column]
                               : seat->columns[column].cards[bits >= seat->columns[column].own];
            clashes |= (uint64_t)((dealing->taken[i] & tried[i]) != 0) << i % 64;
            dealing->taken[i] |= tried[i];
        }
        dealing->waiting[word] ^= clashes;
    }
    dealing->random = random;
}

/* Seat by seat for a whole batch, so that whether a try comes through is no branch. */
static void try_batch(CrdDealing *dealing, const CrdDealer *dealer)
{
    memset(dealing->waiting, 0xff, sizeof dealing->waiting);
    memset(dealing->taken, 0, sizeof dealing->taken);
    for (int i = 0; i < dealer->n_drawn; i++) {
        if (dealer->drawn[i].is_even)
            try_seat(dealing, &dealer->drawn[i], dealing->tried[i], true);
        else
            try_seat(dealing, &dealer->drawn[i], dealing->tried[i], false);
    }
    dealing->n_tries += CRD_TRIES_IN_BATCH;
    for (int word = 0; word < CRD_TRIES_IN_BATCH / 64; word++)
        dealing->n_seatings += crd_count_bits(dealing->waiting[word]);
}

static int fill_lanes(CrdDealing *dealing, const CrdDealer *dealer, int lane)
{
    for (int word = 0; word < CRD_TRIES_IN_BATCH / 64; word++) {
        for (; dealing->waiting[word] && lane < CRD_N_SETS; lane++) {
            const int i = 64 * word + crd_cards_pop(&dealing->waiting[word]);
            crd_eight_sets_put(&dealing->left, lane, dealer->unseen & ~dealing->taken[i]);
            for (int seat = 0; seat < dealer->n_drawn; seat++)
                crd_eight_sets_put(&dealing->hands[seat], lane, dealing->tried[seat][i]);
        }
    }
    return lane;
}

static void seat_lanes_body(CrdDealing *dealing, const CrdDealer *dealer, int most_work)
{
    crd_eight_sets_fill(&dealing->left, dealer->unseen);
    int n_lanes = fill_lanes(dealing, dealer, 0);
    while (n_lanes < CRD_N_SETS && dealing->work < most_work) {
        try_batch(dealing, dealer);
        n_lanes = fill_lanes(dealing, dealer, n_lanes);
    }
    dealing->seated = (1U << n_lanes) - 1;
    dealing->work += n_lanes * (1 + dealer->n_drawn);
}

CRD_DEFINE_KERNEL(seat_lanes, seat_lanes_body,
                  (CrdDealing * dealing, const CrdDealer *dealer, int most_work),
                  (dealing, dealer, most_work))

bool crd_draw_seatings(CrdDealing *dealing, const CrdDealer *dealer, int most_work)
{
    if (dealing->work >= most_work)
        return false;
    seat_lanes(dealing, dealer, most_work);
    return dealing->seated != 0;
}

/* A matching board that clashes with its seating is no deal: to draw it again would favour the
 * seatings that few matching boards fit. */
static void draw_tickets(CrdDealing *dealing, const CrdDealer *dealer)
{
    enum { TICKET_WORK = 20 };
    unsigned clashing = (1U << CRD_N_SETS) - 1;
    do {
        for (unsigned rest = clashing; rest; rest &= rest - 1)
            dealing->tickets[crd_lowest_bit(rest)] =
                dealer->tickets[crd_random_below(&dealing->random, dealer->n_tickets)];
        dealing->work += TICKET_WORK * crd_count_bits(clashing);
        for (unsigned rest = clashing; rest; rest &= rest - 1) {
            const int lane = crd_lowest_bit(rest);
            const CrdCardSet cards = crd_ticket_cards(dealing->tickets[lane], dealer->catalog);
            crd_eight_sets_put(&dealing->street, lane, cards);
            clashing ^=
                (unsigned)!(cards & ~dealer->known & ~crd_eight_sets_get(&dealing->left, lane))
                << lane;
        }
    } while (clashing && dealer->has_every_board);
    dealing->dealt &= ~clashing;
}

void crd_dealing_get(const CrdDealing *dealing, const CrdDealer *dealer, int lane, CrdDeal *deal)
{
    const CrdScenario *scenario = &dealer->lineup->boards;
    for (int i = 0; i < dealer->n_seats; i++)
        deal->hands[crd_lowest_bit(dealer->seats[i]->bit)] =
            crd_eight_sets_get(&dealing->hands[i], lane);
    CrdCardSet board = crd_eight_sets_get(&dealing->board, lane);
    uint64_t bits = crd_scramble(dealing->orders + lane);
    for (int street = dealer->lineup->question.to; street >= CRD_FLOP; street--) {
        deal->boards[street] = board;
        /* The card that this street brought is the known one, or else any that can have come last.
         */
        CrdCardSet last =
            board & ~(street > (int)scenario->street ? crd_eight_sets_get(&dealing->street, lane)
                                                     : dealer->known);
        if (crd_board_slot_is_filled(&scenario->board, street - 1))
            last = crd_card_bit(scenario->board.order[street - 1]);
        board ^= crd_choose_bit(&bits, last);
    }
}

static void test_filter(CrdDealing *dealing, const CrdDealer *dealer)
{
    const CrdScenario *scenario = dealer->lineup->question.scenario;
    for (unsigned rest = dealing->dealt; rest; rest &= rest - 1) {
        const int lane = crd_lowest_bit(rest);
        CrdDeal deal = {0};
        crd_dealing_get(dealing, dealer, lane, &deal);
        dealing->tickets[lane].matches = crd_test_holds(scenario->filter->root, scenario, &deal);
        if (dealer->lineup->question.breakdown == CRD_BREAKDOWN_NEXT_CARD)
            crd_eight_sets_put(&dealing->street, lane, deal.boards[dealer->next_street]);
        if (!dealer->has_every_board && !dealing->tickets[lane].matches)
            dealing->dealt ^= 1U << lane;
        dealing->work += dealer->filter_work;
    }
}

static void deal_the_rest(CrdDealing *dealing, const CrdDealer *dealer)
{
    enum { CARD_WORK = 8 };
    dealing->dealt = dealing->seated;
    if (dealer->tickets)
        draw_tickets(dealing, dealer);
    else
        crd_eight_sets_fill(&dealing->street, dealer->known);
    CrdRandom random = dealing->random;
    CrdEightCardSets decks = dealing->left;
    for (int half = 0; half < 2; half++)
        decks.halves[half] &= ~dealing->street.halves[half];
    crd_deal_to_eight_sets(&dealing->street, &decks, dealer->n_to_street, &random);
    dealing->board = dealing->street;
    crd_deal_to_eight_sets(&dealing->board, &decks, dealer->n_past_street, &random);
    for (int seat = dealer->n_drawn; seat < dealer->n_seats; seat++) {
        dealing->hands[seat] = (CrdEightCardSets){0};
        crd_deal_to_eight_sets(&dealing->hands[seat], &decks, CRD_HOLE_CARDS, &random);
    }
    dealing->orders = crd_random_next(&random);
    dealing->random = random;
    if (dealer->tests_filter)
        test_filter(dealing, dealer);
    dealing->work += CARD_WORK * (dealer->n_to_street + dealer->n_past_street +
                                  CRD_HOLE_CARDS * (dealer->n_seats - dealer->n_drawn));
}

CRD_EXPORT_KERNEL(crd_deal_the_rest, deal_the_rest, (CrdDealing * dealing, const CrdDealer *dealer),
                  (dealing, dealer))
