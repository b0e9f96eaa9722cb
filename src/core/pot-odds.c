#include "core/pot-odds.h"

#include <math.h>

double crd_chips_rounded(double chips)
{
    return round(chips * CRD_PARTS_OF_A_CHIP) / CRD_PARTS_OF_A_CHIP;
}

double crd_pot_after_calls(CrdStakes stakes)
{
    return crd_chips_rounded(stakes.pot + stakes.n_players * stakes.bet);
}

double crd_pot_after_bet(CrdStakes stakes)
{
    return crd_chips_rounded(stakes.pot + stakes.bet);
}

double crd_call_value(CrdStakes stakes, double equity)
{
    const double value = equity * crd_pot_after_calls(stakes) - stakes.bet;
    /* A call that just breaks even must not show the last bits of a quotient. */
    return fabs(value) < 1e-12 * stakes.bet ? 0 : value;
}
