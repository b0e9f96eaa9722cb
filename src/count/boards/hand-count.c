#include "count/boards/hand-count.h"

static void add_tally(CrdHandTally *sum, const CrdHandTally *tally)
{
    sum->combos += tally->combos;
    sum->fresh_range += tally->fresh_range;
    sum->live += tally->live;
    sum->in_range += tally->in_range;
    sum->live_deals += tally->live_deals;
    sum->range_deals += tally->range_deals;
}

CrdHandCounts *crd_tally_hands(const CrdScenario *scenario, CrdSeat seat,
                               const CrdBoardsMissing *missing)
{
    g_assert(crd_scenario_can_be_counted(scenario));
    CrdRange holdings;
    crd_scenario_holdings(scenario, seat, &holdings);
    CrdScenario fresh = CRD_SCENARIO_OF(scenario->deck, CRD_RIVER);
    fresh.players[seat] = scenario->players[seat];
    CrdRange fresh_holdings;
    crd_scenario_holdings(&fresh, seat, &fresh_holdings);
    const CrdCardSet open = crd_scenario_open_to(scenario, seat);

    CrdHandCounts *counts = g_atomic_rc_box_new0(CrdHandCounts);
    counts->knows_boards = true;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdCardSet cards = crd_combo_cards(combo);
        const CrdType type = crd_combo_type(combo);
        CrdHandTally *tally = &counts->by_combo[combo];
        tally->combos = (cards & ~crd_deck_cards(scenario->deck)) == 0;
        tally->fresh_range = fresh_holdings.weights[combo];
        tally->live = (cards & ~open) == 0;
        tally->in_range = holdings.weights[combo];
        tally->live_deals = tally->live * missing->by_combo[combo];
        tally->range_deals = tally->in_range * missing->by_combo[combo];
        add_tally(&counts->by_type[type], tally);
        add_tally(&counts->by_kind[crd_type_kind(type)], tally);
        add_tally(&counts->total, tally);
    }
    return counts;
}

CrdHandCounts *crd_count_live_hands(const CrdScenario *scenario, CrdSeat seat)
{
    CrdHandCounts *counts = crd_tally_hands(scenario, seat, &(CrdBoardsMissing){0});
    counts->knows_boards = false;
    return counts;
}
