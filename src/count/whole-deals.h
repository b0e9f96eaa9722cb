/* Boards, hands and hits counted as whole deals, in which every seat that takes part removes its
 * cards. Each is exact, or an estimate whose sums are numbers of deals drawn: give them to
 * crd_sum_share(). The answers are immutable, in atomic boxes, and NULL when the job is stopped. */
#pragma once

#include "core/outcome.h"
#include "count/boards/board-catalog.h"
#include "count/counting.h"
#include "count/sum.h"

typedef struct {
    CrdProvenance provenance;
    const CrdBoardCatalog *catalog;
    CrdDealTally by_texture[];
} CrdDealsByTexture;

/* The seats with a range and the folded ones are dealt in. Of any other, only its picked cards are
 * out of the deck. */
CrdDealsByTexture *crd_count_deals_by_texture(const CrdScenario *scenario,
                                              const CrdCounting *counting);

typedef struct {
    CrdProvenance provenance;
    CrdSum by_combo[CRD_N_COMBOS];
} CrdDealsByCombo;

/* The deals on the matching boards of the street. With no filter, no board is dealt. */
CrdDealsByCombo *crd_count_deals_by_combo(const CrdScenario *scenario, CrdSeat seat,
                                          const CrdCounting *counting);

typedef struct {
    CrdProvenance provenance;
    int n_outcomes; /* distinct, and each has deals */
    CrdOutcome outcomes[CRD_MOST_OUTCOMES];
    CrdSum by_outcome[CRD_MOST_OUTCOMES];
    double by_combo[]; /* n_outcomes for each of the CRD_N_COMBOS combos; for proportions only */
} CrdDealsByOutcome;

/* The filter applies on the scenario's street. `to` is that street or a later one, up to which the
 * rest is dealt as a set. */
CrdDealsByOutcome *crd_count_deals_by_outcome(const CrdScenario *scenario, CrdSeat seat,
                                              CrdStreet to, const CrdCounting *counting);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdDealsByTexture, g_atomic_rc_box_release)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdDealsByCombo, g_atomic_rc_box_release)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdDealsByOutcome, g_atomic_rc_box_release)
