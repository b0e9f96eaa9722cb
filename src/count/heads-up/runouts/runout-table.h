/* The boards that complete a known flop or turn, ready to be counted against any range. */
#pragma once

#include "count/heads-up/facing.h"

typedef struct CrdRunoutTable CrdRunoutTable;

/* The scenario has three or four board cards. Its ranges are not looked at. */
CrdRunoutTable *crd_runout_table_new(const CrdScenario *scenario);
void crd_runout_table_free(CrdRunoutTable *table);

typedef struct {
    const CrdRange *opposing;
    CrdFacing *facing;
    CrdFacing *by_card; /* NULL, or gets the same for the deals in which each card comes next */
    bool on_all_cores;
} CrdRunoutCount;

/* False when the job is stopped. */
bool crd_runout_table_face(CrdRunoutTable *table, const CrdRunoutCount *count, CrdJob *job);
