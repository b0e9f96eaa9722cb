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
    if (question->breakdown == CRD_BREAKDOWN_BOARD_ROW) {
        sums->n_rows = (int)question->rows->rows->len;
        sums->by_row = g_new0(CrdSeatSums, sums->n_rows);
    }
    return sums;
}

void crd_deal_sums_free(CrdDealSums *sums)
{
    g_free(sums->by_texture);
    g_free(sums->by_outcome);
    g_free(sums->by_row);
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
    for (int row = 0; row < sums->n_rows; row++)
        crd_seat_sums_add(&sums->by_row[row], &more->by_row[row], 1);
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

CrdStanding crd_seat_sums_standing(const CrdSeatSums *sums, CrdCountKind kind, GStringChunk *store)
{
    const CrdSum wins = sums->lanes[CRD_LANE_WINS];
    const CrdSum ties = sums->lanes[CRD_LANE_TIES];
    const CrdSum deals = sums->lanes[CRD_LANE_DEALS];
    if (deals == 0)
        return (CrdStanding){0};
    const CrdSum losses = deals - wins - ties;
    const bool has_losses = kind == CRD_COUNT_WHOLE || losses > deals * CRD_LEAST_LOSSES;
    const CrdSum pots = wins + sums->lanes[CRD_LANE_PARTS] / CRD_PARTS_IN_POT;
    /* A share of a pot scatters no more than a win or a loss does, so the same margin serves. */
    if (kind == CRD_COUNT_ESTIMATE)
        return (CrdStanding){crd_sum_share(wins, deals, kind, store).part,
                             crd_sum_share(ties, deals, kind, store).part,
                             crd_sum_share(losses, deals, kind, store).part,
                             crd_sum_share(pots, deals, kind, store).part, crd_count(1)};
    return (CrdStanding){
        crd_sum_count(wins, kind, store),
        crd_sum_count(ties, kind, store),
        crd_sum_count(has_losses ? losses : 0, kind, store),
        crd_sum_count(pots, pots == wins ? kind : CRD_COUNT_WEIGHTED, store),
        crd_sum_count(deals, kind, store),
    };
}
