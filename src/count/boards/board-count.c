#include "count/boards/board-count.h"

#include "count/boards/board-walk.h"
#include "count/vector.h"

static size_t size_of_counts(const CrdBoardCatalog *catalog)
{
    return sizeof(CrdBoardCounts) + catalog->n_textures * sizeof(CrdTally);
}

CrdBoardCounts *crd_board_counts_new(const CrdBoardCatalog *catalog)
{
    CrdBoardCounts *counts = g_atomic_rc_box_alloc0(size_of_counts(catalog));
    counts->catalog = catalog;
    return counts;
}

CrdBoardCounts *crd_board_counts_copy(const CrdBoardCounts *counts)
{
    return (CrdBoardCounts *)g_atomic_rc_box_dup(size_of_counts(counts->catalog), counts);
}

void crd_board_counts_add_up(CrdBoardCounts *counts)
{
    counts->total = (CrdTally){0};
    for (int i = 0; i < counts->catalog->n_textures; i++)
        crd_tally_add(&counts->total, counts->by_texture[i]);
}

_Static_assert(CRD_N_SUITINGS <= UINT16_MAX, "a piece's boards fit `when_whole`");

static void tally_boards_body(CrdBoardWalk *walk, CrdTally *by_texture)
{
    /* Groups share their pieces, so one that the known cards leave whole is counted once. */
    g_autofree uint16_t *when_whole = g_new0(uint16_t, walk->catalog->n_pieces);
    while (crd_board_walk_next(walk)) {
        const CrdBoardGroup *group = walk->group;
        const bool is_whole = crd_suitings_equal(&walk->possible, group->suitings);
        const bool all_match = crd_suitings_equal(&walk->matching, &walk->possible);
        for (int i = 0; i < group->n_pieces; i++) {
            const CrdBoardPiece *piece = crd_board_walk_piece(walk, i);
            int all = is_whole ? when_whole[group->first_piece + i] : 0;
            if (all == 0)
                all = crd_suitings_count_common(piece->suitings, &walk->possible);
            if (is_whole)
                when_whole[group->first_piece + i] = (uint16_t)all;
            const int matching =
                all_match ? all : crd_suitings_count_common(piece->suitings, &walk->matching);
            crd_tally_add(&by_texture[piece->texture], (CrdTally){all, matching});
        }
    }
}

CRD_DEFINE_KERNEL(tally_boards, tally_boards_body, (CrdBoardWalk * walk, CrdTally *by_texture),
                  (walk, by_texture))

CrdBoardCounts *crd_count_boards(const CrdScenario *scenario, CrdJob *job)
{
    g_auto(CrdBoardWalk) walk = crd_board_walk_start(scenario, job);
    g_autoptr(CrdBoardCounts) counts = crd_board_counts_new(walk.catalog);
    tally_boards(&walk, counts->by_texture);
    crd_board_counts_add_up(counts);
    return crd_job_stopped(job) ? NULL : g_steal_pointer(&counts);
}

CrdTally crd_board_counts_in(const CrdBoardCounts *counts, const CrdCell *cell)
{
    CrdTally sum = {0};
    const CrdBoardCatalog *catalog = counts->catalog;
    g_autofree int *selected = g_new(int, catalog->n_textures);
    const int length = crd_cell_select(cell, catalog->textures, catalog->n_textures, selected);
    for (int i = 0; i < length; i++)
        crd_tally_add(&sum, counts->by_texture[selected[i]]);
    return sum;
}
