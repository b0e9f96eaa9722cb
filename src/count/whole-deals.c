#include "count/whole-deals.h"

#include "count/method.h"

#include <string.h>

static CrdProvenance *by_texture(const CrdInquiry *inquiry, const CrdDealSums *sums,
                                 CrdCountKind kind)
{
    const CrdScenario *scenario = inquiry->question.scenario;
    const CrdBoardCatalog *catalog = crd_board_catalog_get(scenario->deck, scenario->street);
    const size_t size = catalog->n_textures * sizeof(CrdDealTally);
    CrdDealsByTexture *deals = g_atomic_rc_box_alloc0(sizeof *deals + size);
    deals->provenance.kind = kind;
    deals->catalog = catalog;
    if (sums)
        memcpy(deals->by_texture, sums->by_texture, size);
    return &deals->provenance;
}

CrdDealsByTexture *crd_count_deals_by_texture(const CrdScenario *scenario,
                                              const CrdCounting *counting)
{
    static const CrdInquiryKind kind = {.from_sums = by_texture, .unref = g_atomic_rc_box_release};
    CrdDealQuestion question = {scenario, crd_scenario_folded_seats(scenario),
                                .to = (int)scenario->street, .breakdown = CRD_BREAKDOWN_TEXTURE};
    for (int seat = 0; seat < scenario->n_seats; seat++)
        question.seats |= (scenario->players[seat].range != NULL) << seat;
    return (void *)crd_inquiry_answer(&(CrdInquiry){&kind, question, .counting = counting});
}

static CrdDealQuestion about_seat(const CrdScenario *scenario, CrdSeat seat, int to,
                                  CrdBreakdown breakdown)
{
    g_assert((int)seat < scenario->n_seats);
    return (CrdDealQuestion){scenario, crd_scenario_seats_taking_part(scenario) | 1U << seat,
                             1U << seat, to, .breakdown = breakdown};
}

static CrdProvenance *by_combo(const CrdInquiry *inquiry, const CrdDealSums *sums,
                               CrdCountKind kind)
{
    CrdDealsByCombo *deals = g_atomic_rc_box_new0(CrdDealsByCombo);
    deals->provenance.kind = kind;
    for (int combo = 0; sums && combo < CRD_N_COMBOS; combo++)
        deals->by_combo[combo] = sums->by_combo[combo].lanes[CRD_LANE_DEALS];
    return &deals->provenance;
}

CrdDealsByCombo *crd_count_deals_by_combo(const CrdScenario *scenario, CrdSeat seat,
                                          const CrdCounting *counting)
{
    static const CrdInquiryKind kind = {.from_sums = by_combo, .unref = g_atomic_rc_box_release};
    const CrdDealQuestion question = about_seat(
        scenario, seat, scenario->filter ? (int)scenario->street : 0, CRD_BREAKDOWN_NONE);
    return (void *)crd_inquiry_answer(&(CrdInquiry){&kind, question, .counting = counting});
}

static CrdProvenance *by_outcome(const CrdInquiry *inquiry, const CrdDealSums *sums,
                                 CrdCountKind kind)
{
    const CrdOutcomeSums *found = sums ? sums->by_outcome : NULL;
    const size_t length = found ? found->length : 0;
    CrdDealsByOutcome *deals =
        g_atomic_rc_box_alloc0(sizeof *deals + length * sizeof(double[CRD_N_COMBOS]));
    deals->provenance.kind = kind;
    /* In the order of their fields, not that in which the threads met them. */
    for (size_t key = 0; found && key < G_N_ELEMENTS(found->places); key++) {
        const int place = found->places[key] - 1;
        if (place < 0)
            continue;
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            deals->by_combo[combo * length + deals->n_outcomes] = found->by_combo[place][combo];
        deals->outcomes[deals->n_outcomes] = found->outcomes[place];
        deals->by_outcome[deals->n_outcomes++] = found->deals[place];
    }
    return &deals->provenance;
}

CrdDealsByOutcome *crd_count_deals_by_outcome(const CrdScenario *scenario, CrdSeat seat,
                                              CrdStreet to, const CrdCounting *counting)
{
    static const CrdInquiryKind kind = {.from_sums = by_outcome, .unref = g_atomic_rc_box_release};
    g_assert(to >= scenario->street && to <= CRD_RIVER);
    const CrdDealQuestion question = about_seat(scenario, seat, (int)to, CRD_BREAKDOWN_OUTCOME);
    return (void *)crd_inquiry_answer(&(CrdInquiry){&kind, question, .counting = counting});
}
