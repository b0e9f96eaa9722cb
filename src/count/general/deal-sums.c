#include "count/general/deal-sums.h"

#include "count/boards/board-catalog.h"

CrdDealSums *crd_deal_sums_new(const CrdDealQuestion *question)
{
    CrdDealSums *sums = g_new0(CrdDealSums, 1);
    if (question->breakdown == CRD_BREAKDOWN_TEXTURE) {
        sums->n_textures =
            crd_board_catalog_get(question->scenario->deck, question->to)->n_textures;
        sums->by_texture = g_new0(CrdDealTally, sums->n_textures);
    }
    if (question->breakdown == CRD_BREAKDOWN_OUTCOME)
        sums->by_outcome = g_new0(CrdOutcomeSums, 1);
    return sums;
}

void crd_deal_sums_free(CrdDealSums *sums)
{
    g_free(sums->by_texture);
    g_free(sums->by_outcome);
    g_free(sums);
}

int crd_outcome_sums_place(CrdOutcomeSums *sums, CrdOutcome outcome)
{
    uint16_t *place = &sums->places[crd_outcome_key(outcome)];
    if (!*place) {
        g_assert(sums->length < CRD_MOST_OUTCOMES);
        sums->outcomes[sums->length] = outcome;
        *place = ++sums->length;
    }
    return *place - 1;
}

void crd_deal_sums_add(CrdDealSums *sums, const CrdDealSums *more)
{
    for (int winners = 0; winners < CRD_N_SEAT_SETS; winners++)
        sums->by_winners[winners] += more->by_winners[winners];
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        crd_seat_sums_add(&sums->by_combo[combo], &more->by_combo[combo], 1);
    for (int card = 0; card < CRD_N_CARDS; card++)
        crd_seat_sums_add(&sums->by_card[card], &more->by_card[card], 1);
    for (int i = 0; i < sums->n_textures; i++) {
        sums->by_texture[i].all += more->by_texture[i].all;
        sums->by_texture[i].matching += more->by_texture[i].matching;
    }
    for (int i = 0; more->by_outcome && i < more->by_outcome->length; i++) {
        const int place = crd_outcome_sums_place(sums->by_outcome, more->by_outcome->outcomes[i]);
        sums->by_outcome->deals[place] += more->by_outcome->deals[i];
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            sums->by_outcome->by_combo[place][combo] += more->by_outcome->by_combo[i][combo];
    }
}
