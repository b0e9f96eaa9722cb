#include "count/deals/deal-count.h"

#include "count/boards/board-walk.h"
#include "count/deals/deal-weigher.h"
#include "count/vector.h"

/* Pieces recur from group to group, so the processor foresees a loop over their boards. What a
 * filter passes it cannot foresee, so that enters as a factor and not as a branch. */
static CrdTally sum_piece(const double *weights, const CrdBoardWalk *walk, const CrdSuitings *piece,
                          bool mixed)
{
    static const double factor[2] = {0, 1};
    CrdTally sum = {0};
#pragma GCC unroll 16
    for (int word = 0; word < CRD_SUITING_WORDS; word++, weights += 64) {
        /* A sum for each word lets the processor add in several words at once. */
        CrdTally of_word = {0};
        for (uint64_t rest = piece->words[word] & walk->possible.words[word]; rest;
             rest &= rest - 1) {
            const int bit = crd_lowest_bit(rest);
            of_word.all += weights[bit];
            if (mixed)
                of_word.matching += weights[bit] * factor[walk->matching.words[word] >> bit & 1];
        }
        crd_tally_add(&sum, of_word);
    }
    return sum;
}

static void tally_deals_body(CrdBoardWalk *walk, CrdWeigher *weigher, CrdTally *by_texture)
{
    _Alignas(CRD_VECTOR_BYTES) double weights[CRD_N_SUITINGS];
    while (crd_board_walk_next(walk)) {
        crd_weigh_group(weigher, walk->group, &walk->possible, weights);
        for (int i = 0; i < walk->group->n_pieces; i++) {
            const CrdBoardPiece *piece = crd_board_walk_piece(walk, i);
            const int n_matching = crd_suitings_count_common(piece->suitings, &walk->matching);
            const bool mixed = n_matching > 0 && n_matching < crd_suitings_count_common(
                                                                  piece->suitings, &walk->possible);
            /* Two calls, so that each is compiled without the test in its loop. */
            CrdTally sum = mixed ? sum_piece(weights, walk, piece->suitings, true)
                                 : sum_piece(weights, walk, piece->suitings, false);
            if (!mixed && n_matching > 0)
                sum.matching = sum.all;
            crd_tally_add(&by_texture[piece->texture], sum);
        }
    }
}

CRD_DEFINE_KERNEL(tally_deals, tally_deals_body,
                  (CrdBoardWalk * walk, CrdWeigher *weigher, CrdTally *by_texture),
                  (walk, weigher, by_texture))

CrdBoardCounts *crd_count_deals(const CrdScenario *scenario, CrdJob *job)
{
    g_auto(CrdBoardWalk) walk = crd_board_walk_start(scenario, job);
    g_autoptr(CrdWeigher) weigher = crd_weigher_new(scenario);
    g_autoptr(CrdBoardCounts) counts = crd_board_counts_new(walk.catalog);
    tally_deals(&walk, weigher, counts->by_texture);
    crd_board_counts_add_up(counts);
    return crd_job_stopped(job) ? NULL : g_steal_pointer(&counts);
}
