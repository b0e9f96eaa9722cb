/* What a pot and a bet ask of the players, if the betting ends with that bet. */
#pragma once

#include "core/scenario.h"

/* Chips come in whole hundredths. */
enum { CRD_PARTS_OF_A_CHIP = 100 };

typedef struct {
    double pot; /* before the bet */
    double bet;
    int n_players; /* who put the bet in: the one who makes it, and all who call */
} CrdStakes;

static inline bool crd_scenario_has_stakes(const CrdScenario *scenario)
{
    return scenario->pot > 0 && scenario->bet > 0;
}

double crd_chips_rounded(double chips);

/* A call needs the bet ÷ this in equity. Between two players, that is also the share of bluffs at
 * which a hand that beats only those breaks even. */
double crd_pot_after_calls(CrdStakes stakes);
/* A bluff breaks even when the pot ÷ this of the other range defends. */
double crd_pot_after_bet(CrdStakes stakes);
/* What a call gains over a fold, on average. */
double crd_call_value(CrdStakes stakes, double equity);
