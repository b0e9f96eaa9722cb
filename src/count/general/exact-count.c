#include "count/general/exact-count.h"

#include "count/general/group-deals.h"
#include "count/parallel.h"

/* So many keep all cores busy and the progress moving. */
enum { ENOUGH_PIECES = 256 };

typedef struct {
    const CrdLineup *lineup;
    CrdJob *job;
    int n_groups;
    int groups_in_piece;
    int n_slices;
    CrdGroupCounter *counters[CRD_MOST_THREADS];
} Count;

static void count_piece(int piece, int thread, void *data)
{
    Count *count = data;
    if (!count->counters[thread])
        count->counters[thread] = crd_group_counter_new(count->lineup, count->job);
    CrdGroupCounter *counter = count->counters[thread];
    const CrdBoardSlice slice = {piece % count->n_slices, count->n_slices};
    const int first = piece / count->n_slices * count->groups_in_piece;
    for (int place = first; place < MIN(first + count->groups_in_piece, count->n_groups); place++)
        crd_group_counter_add(counter, place, slice);
    /* Doubles round, so only wide sums may depend on which thread took which piece. */
    if (count->lineup->kind != CRD_COUNT_WHOLE)
        crd_board_counter_spill(&counter->counter);
}

static void cut_into_pieces(Count *count)
{
    const CrdGroupCounter *counter = count->counters[0];
    const CrdSeatingPlan *plan = &counter->counter.plan;
    count->n_groups = counter->walk ? (int)counter->walk->groups->len : 1;
    count->groups_in_piece = MAX(1, count->n_groups / ENOUGH_PIECES);
    /* Each slice ranks the board again, so a quick board is not worth cutting. */
    const double least_nanoseconds = 2e5;
    const double most_slices = plan->n_narrow == 0
                                   ? 1
                                   : MIN(plan->narrow[plan->n_narrow - 1]->n_hands,
                                         crd_plan_most_nanoseconds(plan) / least_nanoseconds);
    count->n_slices = MAX(1, (int)MIN(most_slices, (double)ENOUGH_PIECES / count->n_groups));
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
    cut_into_pieces(&count);
    const int n_runs = (count.n_groups + count.groups_in_piece - 1) / count.groups_in_piece;
    const bool done = crd_parallel_run(n_runs * count.n_slices, count_piece, &count, job);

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
