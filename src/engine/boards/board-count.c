#include "board-count.h"

#include "board-walk.h"
#include "cpu.h"

static void tally_boards_body(CrdBoardWalk *walk, CrdTally *by_texture)
{
    while (crd_board_walk_next(walk)) {
        for (int i = 0; i < walk->group->n_pieces; i++) {
            const CrdBoardPiece *piece = crd_board_walk_piece(walk, i);
            crd_tally_add(&by_texture[piece->texture],
                          (CrdTally){crd_suitings_count_common(piece->suitings, &walk->possible),
                                     crd_suitings_count_common(piece->suitings, &walk->matching)});
        }
    }
}

CRD_DEFINE_KERNEL(tally_boards, tally_boards_body, (CrdBoardWalk * walk, CrdTally *by_texture),
                  (walk, by_texture))

CrdBoardCounts *crd_count_boards(const CrdScenario *scenario, CrdJob *job)
{
    g_auto(CrdBoardWalk) walk = crd_board_walk_start(scenario, job);
    const int n_textures = walk.catalog->n_textures;
    g_autoptr(CrdBoardCounts) counts =
        g_atomic_rc_box_alloc0(sizeof *counts + n_textures * sizeof(CrdTally));
    counts->catalog = walk.catalog;

    tally_boards(&walk, counts->by_texture);
    for (int i = 0; i < n_textures; i++)
        crd_tally_add(&counts->total, counts->by_texture[i]);
    return crd_job_stopped(job) ? NULL : g_steal_pointer(&counts);
}

CrdBoardCounts *crd_board_counts_unfiltered(const CrdBoardCounts *counts)
{
    const int n_textures = counts->catalog->n_textures;
    CrdBoardCounts *copy = g_atomic_rc_box_alloc(sizeof *counts + n_textures * sizeof(CrdTally));
    copy->catalog = counts->catalog;
    copy->total = (CrdTally){counts->total.all, counts->total.all};
    for (int i = 0; i < n_textures; i++)
        copy->by_texture[i] = (CrdTally){counts->by_texture[i].all, counts->by_texture[i].all};
    return copy;
}

CrdTally crd_board_counts_in(const CrdBoardCounts *counts, const CrdCell *cell)
{
    CrdTally sum = {0};
    for (int i = 0; i < counts->catalog->n_textures; i++) {
        if (crd_cell_contains(cell, &counts->catalog->textures[i]))
            crd_tally_add(&sum, counts->by_texture[i]);
    }
    return sum;
}
