#include "deal-count.h"

#include "board-walk.h"
#include "cpu.h"
#include "deal-weigher.h"

/* A sum for each word lets the processor add in several words at once. */
static double sum_common(const double *weights, const CrdSuitings *a, const CrdSuitings *b)
{
    double sum = 0;
#pragma GCC unroll 16
    for (int word = 0; word < CRD_SUITING_WORDS; word++, weights += 64) {
        double of_word = 0;
        for (uint64_t rest = a->words[word] & b->words[word]; rest; rest &= rest - 1)
            of_word += weights[crd_lowest_bit(rest)];
        sum += of_word;
    }
    return sum;
}

static void tally_deals_body(CrdBoardWalk *walk, CrdWeigher *weigher, CrdTally *by_texture)
{
    _Alignas(CRD_VECTOR_BYTES) double weights[CRD_N_SUITINGS];
    while (crd_board_walk_next(walk)) {
        crd_weigh_group(weigher, walk->group, &walk->possible, weights);
        CrdSuitings failing = walk->possible;
        crd_suitings_subtract(&failing, &walk->matching);
        const bool some_match = !crd_suitings_are_empty(&walk->matching);
        const bool some_fail = !crd_suitings_are_empty(&failing);

        for (int i = 0; i < walk->group->n_pieces; i++) {
            const CrdBoardPiece *piece = crd_board_walk_piece(walk, i);
            const double matching =
                some_match ? sum_common(weights, piece->suitings, &walk->matching) : 0;
            const double others = some_fail ? sum_common(weights, piece->suitings, &failing) : 0;
            crd_tally_add(&by_texture[piece->texture], (CrdTally){matching + others, matching});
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
    const int n_textures = walk.catalog->n_textures;
    g_autoptr(CrdBoardCounts) counts =
        g_atomic_rc_box_alloc0(sizeof *counts + n_textures * sizeof(CrdTally));
    counts->catalog = walk.catalog;

    tally_deals(&walk, weigher, counts->by_texture);
    for (int i = 0; i < n_textures; i++)
        crd_tally_add(&counts->total, counts->by_texture[i]);
    return crd_job_stopped(job) ? NULL : g_steal_pointer(&counts);
}
