/* The working for a count of whole deals, or the account of how an estimate was drawn. */
#pragma once

#include "core/event.h"
#include "count/whole-deals.h"
#include "explain/working.h"

/* Some of the deals of a table. */
typedef struct {
    const char *subject;
    const CrdScenario *scenario;
    CrdSeatSet seats;     /* those dealt in */
    CrdStreetSet streets; /* those dealt */
    CrdProvenance provenance;
    uint32_t seed;
    CrdSum total;
} CrdDealsQuestion;

/* `by_combo` has the deals that count, by the combo that one seat holds in them. */
CrdWorking *crd_deals_by_combo_working(const CrdDealsQuestion *question,
                                       const CrdSum by_combo[static CRD_N_COMBOS]);
/* Where only their number is known. */
CrdWorking *crd_deals_total_working(const CrdDealsQuestion *question, CrdSum deals);
/* The deals on the matching boards in the cell. */
CrdWorking *crd_deals_by_texture_working(const CrdDealsQuestion *question,
                                         const CrdDealsByTexture *deals, const CrdCell *cell);
