/* What a seat's rules leave of its range. A rule waits until the cards of its street are in play.
 * Nothing here depends on picked or dead cards, so a combo that one blocks is judged all the same.
 */
#pragma once

#include "core/scenario.h"

/* The round that the cards in play have reached: CRD_PREFLOP, or the last street that is all known.
 */
int crd_scenario_round(const CrdScenario *scenario);

/* The scenario that counts are made of: in play, and with each range as it stands in that round.
 * The rules stay with it, so it can be given another board and be narrowed afresh. The caller
 * clears it. */
CrdScenario crd_scenario_narrowed(const CrdScenario *scenario);

/* A seat's range in a round that has been reached, and how the groups of that round share it out.
 * Combos that have a card of that round's board weigh 0. */
typedef struct {
    CrdRange range; /* all of it, even if a group stands alone */
    CrdGroupRun run;
    CrdRange groups[CRD_MOST_GROUPS]; /* the weight that each takes */
    CrdRange ungrouped;
    CrdRange going_on;
} CrdRoundRange;

/* Free it with g_free(). */
CrdRoundRange *crd_range_in_round(const CrdScenario *scenario, CrdSeat seat, int round);

/* The window narrows between an edit and its frame, so the work has a bound. */
enum { CRD_MOST_RULE_TESTS = 1000 };
bool crd_rules_check_size(const CrdRules *rules, GError **error);
