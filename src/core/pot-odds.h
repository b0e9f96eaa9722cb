/* What a pot and a bet ask of the players, if the betting ends with that bet. */
#pragma once

#include "core/scenario.h"

/* Chips come in whole hundredths. */
enum { CRD_PARTS_OF_A_CHIP = 100 };

typedef struct {
    double pot; /* before the bet */
    double bet;
    int n_players; /* who put the bet in: the one who makes it, and all who call */
    double raise;  /* what the bettor puts in. It is the bet, unless either had chips in before */
    double others; /* what all but the bettor and one caller add */
} CrdStakes;

/* If so many of the scenario's seats go to the showdown. */
CrdStakes crd_stakes_of(const CrdScenario *scenario, int n_players);
/* Whether each of the players adds the same bet. */
bool crd_stakes_are_even(CrdStakes stakes);
/* Whatever a hand history said of the betting goes with the old figures. */
void crd_scenario_set_stakes(CrdScenario *scenario, double pot, double bet);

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
