#include "count/general/every-deal.h"

#include "count/boards/runout-walk.h"

typedef struct {
    CrdCardSet cards;
    CrdCombo combo;
    double weight;
    CrdStrength strength; /* on the board in hand; 0, below every hand, for a folded seat */
    CrdShowdown on_board;
} Hand;

typedef struct {
    int n_hands;
    Hand hands[CRD_N_COMBOS];
    Hand *dealt;
} Seat;

typedef struct {
    Seat *seats;
    Seat *end;
    const CrdJob *job;
} Table;

static void show_down(const Table *table, double weight)
{
    CrdStrength best = 0;
    int n_best = 0;
    for (const Seat *seat = table->seats; seat < table->end; seat++) {
        const CrdStrength strength = seat->dealt->strength;
        n_best = strength > best ? 1 : n_best + (strength == best);
        best = MAX(best, strength);
    }
    for (const Seat *seat = table->seats; seat < table->end; seat++) {
        const double shared = seat->dealt->strength == best ? weight : 0;
        crd_showdown_add(&seat->dealt->on_board,
                         (CrdShowdown){n_best == 1 ? shared : 0, n_best > 1 ? shared : 0, weight});
    }
}

/* Gives this seat and the later ones each hand that has none of the cards taken. */
static void deal_from(const Table *table, Seat *seat, CrdCardSet taken, double weight)
{
    if (crd_job_stopped(table->job))
        return;
    for (Hand *hand = seat->hands; hand < seat->hands + seat->n_hands; hand++) {
        if (hand->cards & taken)
            continue;
        seat->dealt = hand;
        if (seat + 1 == table->end)
            show_down(table, weight * hand->weight);
        else
            deal_from(table, seat + 1, taken | hand->cards, weight * hand->weight);
    }
}

static void count_board(const Table *table, const CrdContender *contenders, CrdCardSet board,
                        CrdDeck deck)
{
    for (Seat *seat = table->seats; seat < table->end; seat++, contenders++) {
        for (Hand *hand = seat->hands; hand < seat->hands + seat->n_hands; hand++) {
            const bool plays = !contenders->folded && !(hand->cards & board);
            hand->strength = plays ? crd_strength(hand->cards | board, deck) : 0;
            hand->on_board = (CrdShowdown){0};
        }
    }
    deal_from(table, table->seats, board, 1);
}

/* Returns the seat's figures on the board, without the ways to deal it. */
static CrdShowdown add_up(const Seat *seat, int ways, CrdShowdown *by_combo)
{
    CrdShowdown sum = {0};
    for (const Hand *hand = seat->hands; hand < seat->hands + seat->n_hands; hand++) {
        crd_showdown_add(&by_combo[hand->combo], crd_showdown_times(hand->on_board, ways));
        crd_showdown_add(&sum, hand->on_board);
    }
    return sum;
}

bool crd_count_contenders(const CrdScenario *scenario, const CrdContender *seats, int n_seats,
                          CrdShowdown by_card[static CRD_N_CARDS], CrdJob *job)
{
    g_autofree Seat *listed = g_new0(Seat, n_seats);
    const Table table = {listed, listed + n_seats, job};
    for (int i = 0; i < n_seats; i++) {
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            const double weight = seats[i].holdings.weights[combo];
            if (weight > 0)
                listed[i].hands[listed[i].n_hands++] =
                    (Hand){crd_combo_cards(combo), combo, .weight = weight};
        }
    }
    g_autoptr(CrdRunoutWalk) walk = crd_runout_walk_new(scenario, CRD_RIVER, job);
    while (crd_runout_walk_next(walk)) {
        for (const CrdRunout *runout = walk->runouts; runout < walk->runouts + walk->n_runouts;
             runout++) {
            count_board(&table, seats,
                        crd_board_group_cards(walk->group, CRD_RIVER, runout->suiting),
                        scenario->deck);
            for (int i = 0; i < n_seats; i++) {
                if (seats[i].folded)
                    continue;
                const CrdShowdown sum = add_up(&listed[i], runout->ways, seats[i].by_combo);
                if (i == 0)
                    crd_runout_add_to_next_cards(walk, *runout, sum, by_card);
            }
        }
    }
    return !crd_job_stopped(job);
}

bool crd_count_every_deal(const CrdScenario *scenario, CrdEquityCounts *counts, CrdJob *job)
{
    g_autofree CrdContender *seats = g_new(CrdContender, scenario->n_seats);
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        crd_scenario_holdings(scenario, seat, &seats[seat].holdings);
        seats[seat].folded = scenario->players[seat].folded;
        seats[seat].by_combo = counts->by_combo[seat];
    }
    return crd_count_contenders(scenario, seats, scenario->n_seats, counts->by_card, job);
}
