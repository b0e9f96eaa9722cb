/* The record of each combo against each other, on the boards that a filter lets through. Any two
 * ranges are then a weighted sum. */
#pragma once

#include "count/heads-up/facing.h"

typedef struct CrdPairTable CrdPairTable;

/* For the pairs that the two ranges hold; the scenario's own are not looked at. NULL when the job
 * is stopped. */
CrdPairTable *crd_pair_table_new(const CrdScenario *scenario,
                                 const CrdRange ranges[static CRD_MAX_SEATS], CrdJob *job);
void crd_pair_table_free(CrdPairTable *table);

/* `opposing` is within one of the table's ranges, and the figures hold for the combos of the other.
 */
void crd_pair_table_face(const CrdPairTable *table, const CrdRange *opposing, CrdFacing *facing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdPairTable, crd_pair_table_free)
