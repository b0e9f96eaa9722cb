/* Equity without a filter, by classes of boards: the duel of each of your combos with each of the
 * opponent's, from those of their classes. */
#pragma once

#include "count/heads-up/facing.h"

typedef struct CrdMatchups CrdMatchups;

/* For the combos that have a weight. The scenario has no filter and at most two board cards; its
 * street and ranges are not looked at. NULL when the job is stopped. */
CrdMatchups *crd_matchups_new(const CrdScenario *scenario,
                              const CrdRange ranges[static CRD_MAX_SEATS], CrdJob *job);
void crd_matchups_free(CrdMatchups *matchups);

/* Counts each five-card board once. `opposing` is within the other seat's range in the table. */
void crd_matchups_face(const CrdMatchups *matchups, CrdSeat seat, const CrdRange *opposing,
                       CrdFacing *facing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdMatchups, crd_matchups_free)
