#include "count/boards/board-list.h"

#include "count/boards/board-count.h"
#include "count/boards/board-walk.h"

static CrdSuitings matching_in_cell(const CrdBoardWalk *walk, const CrdCell *cell)
{
    CrdSuitings suitings = walk->matching;
    for (int i = 0; i < walk->group->n_pieces; i++) {
        const CrdBoardPiece *piece = crd_board_walk_piece(walk, i);
        if (!crd_cell_contains(cell, &walk->catalog->textures[piece->texture]))
            crd_suitings_subtract(&suitings, piece->suitings);
    }
    return suitings;
}

static CrdStagedCards board_of(const CrdBoardWalk *walk, CrdSuiting suiting)
{
    CrdDeal deal = {0};
    crd_deal_order_apply(walk->order, walk->orders.streets, walk->group, suiting,
                         crd_board_group_cards(walk->group, walk->catalog->street, suiting), &deal);
    return crd_deal_stages(&deal, walk->orders.streets);
}

int crd_list_boards(const CrdScenario *scenario, const CrdCell *cell, int first,
                    CrdStagedCards *boards, int room)
{
    g_auto(CrdBoardWalk) walk = crd_board_walk_start(scenario, NULL);
    int to_skip = first;
    int length = 0;
    while (length < room && crd_board_walk_next(&walk)) {
        if (crd_suitings_are_empty(&walk.matching))
            continue;
        const CrdSuitings suitings = matching_in_cell(&walk, cell);
        const int count = crd_suitings_count(&suitings);
        if (count <= to_skip) {
            to_skip -= count;
            continue;
        }
        for (int i = crd_suitings_next(&suitings, 0); i < CRD_N_SUITINGS && length < room;
             i = crd_suitings_next(&suitings, i + 1)) {
            if (to_skip > 0)
                to_skip--;
            else
                boards[length++] = board_of(&walk, i);
        }
    }
    return length;
}

CrdStagedCards crd_random_board(const CrdScenario *scenario)
{
    g_autoptr(CrdBoardCounts) counts = crd_count_boards(scenario, NULL);
    CrdStagedCards board = {0};
    if (counts->total.matching > 0)
        crd_list_boards(scenario, &(CrdCell){0}, g_random_int_range(0, (int)counts->total.matching),
                        &board, 1);
    return board;
}
