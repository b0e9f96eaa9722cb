#include "core/pot-odds.h"

#include <math.h>

double crd_chips_rounded(double chips)
{
    return round(chips * CRD_PARTS_OF_A_CHIP) / CRD_PARTS_OF_A_CHIP;
}

CrdStakes crd_stakes_of(const CrdScenario *scenario, int n_players)
{
    const CrdBetting *betting = &scenario->betting;
    const double others = betting->n_live == n_players
                              ? betting->others
                              : crd_chips_rounded((n_players - CRD_MIN_SEATS) * scenario->bet);
    return (CrdStakes){scenario->pot, scenario->bet, n_players,
                       betting->raise > 0 ? betting->raise : scenario->bet, others};
}

bool crd_stakes_are_even(CrdStakes stakes)
{
    return stakes.raise == stakes.bet &&
           stakes.others == crd_chips_rounded((stakes.n_players - CRD_MIN_SEATS) * stakes.bet);
}

void crd_scenario_set_stakes(CrdScenario *scenario, double pot, double bet)
{
    if (pot != scenario->pot || bet != scenario->bet)
        scenario->betting = (CrdBetting){0};
    scenario->pot = pot;
    scenario->bet = bet;
}

double crd_pot_after_calls(CrdStakes stakes)
{
    return crd_chips_rounded(stakes.pot + stakes.raise + stakes.bet + stakes.others);
}

double crd_pot_after_bet(CrdStakes stakes)
{
    return crd_chips_rounded(stakes.pot + stakes.raise);
}

double crd_call_value(CrdStakes stakes, double equity)
{
    const double value = equity * crd_pot_after_calls(stakes) - stakes.bet;
    /* A call that just breaks even must not show the last bits of a quotient. */
    return fabs(value) < 1e-12 * stakes.bet ? 0 : value;
}
