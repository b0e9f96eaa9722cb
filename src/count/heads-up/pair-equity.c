#include "count/heads-up/pair-equity.h"

#include "core/event.h"

#include <string.h>

bool crd_live_pair_find(CrdLivePair *pair, const CrdScenario *table, CrdSeat in_view, bool by_card)
{
    const CrdSeatSet live = crd_scenario_live_seats(table);
    if (crd_count_bits(live) != CRD_N_SIDES || crd_filter_names_earlier_street(table))
        return false;
    /* Only the first side gets figures by card. */
    const CrdSeat first = by_card ? in_view : (CrdSeat)crd_lowest_bit(live);
    *pair = (CrdLivePair){*table,
                          {first, crd_lowest_bit(live ^ 1U << first)},
                          in_view != first,
                          by_card,
                          table->n_seats == CRD_N_SIDES,
                          1};

    int n_any_two = 0;
    int n_left = crd_count_bits(crd_scenario_unseen(table)) -
                 (CRD_BOARD_CARDS - crd_count_bits(table->board.cards));
    for (int seat = 0; seat < table->n_seats; seat++) {
        const CrdPlayer *player = &table->players[seat];
        pair->scenario.players[seat] =
            seat < CRD_N_SIDES ? table->players[pair->seats[seat]] : (CrdPlayer){0};
        if (!player->folded)
            n_left -= CRD_HOLE_CARDS - crd_count_bits(player->cards);
        else if (crd_player_has_both_cards(player))
            pair->scenario.dead |= player->cards;
        else if (player->cards || player->range)
            return false;
        else
            n_any_two++;
    }
    pair->scenario.n_seats = CRD_N_SIDES;
    pair->ways = crd_ways_to_seat(n_any_two, n_left);
    return true;
}

CrdCountKind crd_live_pair_kind(const CrdLivePair *pair)
{
    for (int side = 0; side < CRD_N_SIDES; side++) {
        CrdRange holdings;
        crd_scenario_holdings(&pair->scenario, side, &holdings);
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            if (holdings.weights[combo] > 0 && holdings.weights[combo] < 1)
                return CRD_COUNT_WEIGHTED;
        }
    }
    return CRD_COUNT_WHOLE;
}

/* A repaint has no time for wide arithmetic on every combo, and two seats alone need none. */
static CrdCount at_table(const CrdLivePair *pair, const CrdTableEquity *equity, double deals)
{
    return pair->is_whole_table
               ? crd_count(deals)
               : crd_sum_count(deals * pair->ways, equity->provenance.kind, equity->digits);
}

static CrdStanding standing_of(const CrdLivePair *pair, const CrdTableEquity *equity,
                               CrdShowdown showdown)
{
    if (showdown.deals <= 0)
        return (CrdStanding){0};
    const double losses = showdown.deals - showdown.wins - showdown.ties;
    const bool has_losses =
        equity->provenance.kind == CRD_COUNT_WHOLE || losses > showdown.deals * CRD_LEAST_LOSSES;
    return (CrdStanding){at_table(pair, equity, showdown.wins),
                         at_table(pair, equity, showdown.ties),
                         at_table(pair, equity, has_losses ? losses : 0),
                         at_table(pair, equity, crd_showdown_points(showdown)),
                         at_table(pair, equity, showdown.deals)};
}

static void break_down(const CrdLivePair *pair, const CrdEquityCounts *counts,
                       CrdTableEquity *equity)
{
    const CrdShowdown *by_combo = counts->by_combo[pair->side_in_view];
    for (int type = 0; type < CRD_N_TYPES; type++) {
        const CrdTypeCombos combos = crd_type_combos(type);
        CrdShowdown of_type = {0};
        for (int i = 0; i < combos.length; i++) {
            equity->by_combo[combos.combos[i]] =
                standing_of(pair, equity, by_combo[combos.combos[i]]);
            crd_showdown_add(&of_type, by_combo[combos.combos[i]]);
        }
        equity->by_type[type] = standing_of(pair, equity, of_type);
    }
    for (int card = 0; pair->by_card && card < CRD_N_CARDS; card++)
        equity->by_card[card] = standing_of(pair, equity, counts->by_card[card]);
}

CrdTableEquity *crd_count_live_pair(const CrdLivePair *pair, CrdEquityCache *cache, CrdJob *job)
{
    g_autoptr(CrdEquityCounts) counts =
        crd_count_heads_up(&pair->scenario, pair->by_card, cache, job);
    if (!counts)
        return NULL;
    CrdTableEquity *equity =
        crd_table_equity_new(pair->seats[pair->side_in_view], crd_live_pair_kind(pair));
    break_down(pair, counts, equity);
    equity->heads_up = pair->is_whole_table ? g_atomic_rc_box_new0(CrdEquityCounts) : NULL;
    for (int side = 0; side < CRD_N_SIDES; side++) {
        const CrdSeat seat = pair->seats[side];
        equity->seats[seat] = standing_of(pair, equity, counts->total[side]);
        equity->seats[seat].losses =
            at_table(pair, equity, counts->total[crd_other_side(side)].wins);
        equity->splits[seat][CRD_N_SIDES] = equity->seats[seat].ties;
        if (equity->heads_up) {
            equity->heads_up->total[seat] = counts->total[side];
            memcpy(equity->heads_up->by_combo[seat], counts->by_combo[side],
                   sizeof counts->by_combo[side]);
        }
    }
    return equity;
}
