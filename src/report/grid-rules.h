/* What a seat's rules add to its grid: the groups' colours, and what has been taken away. */
#pragma once

#include "report/report.h"

/* Two picked cards stand in for the range, and so for its rules. */
static inline const CrdRules *crd_rules_in_force(const CrdScenario *scenario, CrdSeat seat)
{
    const CrdPlayer *player = &scenario->players[seat];
    return crd_player_has_both_cards(player) ? NULL : player->rules;
}

void crd_grid_show_rules(CrdChart *grid, const CrdReport *report);
/* The part of that which goes in the legend. */
void crd_add_rules_legend(CrdChart *chart, const CrdReport *report);
