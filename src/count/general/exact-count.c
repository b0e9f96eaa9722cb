#include "count/general/exact-count.h"

#include "count/general/group-deals.h"
#include "count/parallel.h"

typedef struct {
    const CrdLineup *lineup;
    CrdJob *job;
    CrdPieces pieces;
    CrdGroupCounter *counters[CRD_MOST_THREADS];
} Count;

static void count_piece(int number, int thread, void *data)
{
    Count *count = data;
    if (!count->counters[thread])
        count->counters[thread] = crd_group_counter_new(count->lineup, count->job);
    CrdGroupCounter *counter = count->counters[thread];
    const CrdPiece piece = crd_piece(&count->pieces, number);
    for (int place = piece.first_group; place < piece.end_group; place++)
        crd_group_counter_add(counter, place, piece.slice);
    /* Doubles round, so only wide sums may depend on which thread took which piece. */
    if (count->lineup->kind != CRD_COUNT_WHOLE)
        crd_board_counter_spill(&counter->counter);
}

/* One board stood for all that differ from it by a swap of suits. So the figures of combos that
 * differ in that way are right only together, and they are equal. */
static void even_out(const CrdLineup *lineup, CrdDealSums *sums)
{
    const CrdSuitSymmetry *symmetry = &lineup->symmetry;
    bool done[CRD_N_COMBOS] = {false};
    for (const CrdLineupHand *hand = lineup->hands; hand < lineup->hands + lineup->n_hands;
         hand++) {
        CrdCombo alike[CRD_N_SUIT_ORDERS];
        int n_alike = 0;
        for (int i = 0; i < symmetry->n_renamings; i++) {
            const CrdCombo combo = crd_hand_renamed(hand->hand, symmetry->renamings[i]);
            if (!done[combo])
                alike[n_alike++] = combo;
            done[combo] = true;
        }
        for (int lane = 0; n_alike > 1 && lane < CRD_N_LANES; lane++) {
            CrdSum total = 0;
            for (int i = 0; i < n_alike; i++)
                total += sums->by_combo[alike[i]].lanes[lane];
            total /= n_alike;
            for (int i = 0; i < n_alike; i++)
                sums->by_combo[alike[i]].lanes[lane] = total;
        }
        for (int outcome = 0; n_alike > 1 && sums->by_outcome && outcome < sums->by_outcome->length;
             outcome++) {
            double *by_combo = sums->by_outcome->by_combo[outcome];
            double total = 0;
            for (int i = 0; i < n_alike; i++)
                total += by_combo[alike[i]];
            for (int i = 0; i < n_alike; i++)
                by_combo[alike[i]] = total / n_alike;
        }
    }
}

CrdDealSums *crd_count_exactly(const CrdLineup *lineup, CrdJob *job)
{
    if (lineup->has_no_deal)
        return crd_deal_sums_new(&lineup->question);
    Count count = {lineup, job, .counters = {crd_group_counter_new(lineup, job)}};
    const CrdGroupCounter *first = count.counters[0];
    count.pieces =
        crd_cut_into_pieces(first->walk ? (int)first->walk->groups->len : 1, &first->counter.plan);
    const bool done = crd_parallel_run(count.pieces.n_pieces, count_piece, &count, job);

    CrdDealSums *sums = NULL;
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++) {
        CrdGroupCounter *counter = count.counters[thread];
        if (counter && done) {
            crd_board_counter_spill(&counter->counter);
            if (sums)
                crd_deal_sums_add(sums, counter->sums);
            else
                sums = g_steal_pointer(&counter->sums);
        }
        g_clear_pointer(&counter, crd_group_counter_free);
    }
    if (sums)
        even_out(lineup, sums);
    return sums;
}
