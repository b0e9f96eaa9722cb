/* Sorts the boards of one street into rows: classes of flops, or textures. A deal's river board
 * counts under the row of its board on that street. */
#pragma once

#include "count/boards/board-walk.h"
#include "count/boards/suit-symmetry.h"

typedef struct {
    CrdTexture texture;
    /* Of a class of flops that the scenario cannot tell apart by suit; otherwise 0. */
    CrdCardSet flop;
    int n_flops;
} CrdBoardRow;

/* Immutable. It borrows the scenario. */
typedef struct {
    const CrdScenario *scenario;
    CrdStreet street;
    CrdSuitSymmetry symmetry; /* boards that it makes alike have the same rows */
    GArray *rows;             /* of CrdBoardRow; flops run from the highest */
    uint16_t *by_flop;        /* on the flop, by a flop's number */
    GHashTable *by_texture;   /* otherwise, the set of the rows' textures */
} CrdBoardRows;

CrdBoardRows *crd_board_rows_new(const CrdScenario *scenario, CrdStreet street);
void crd_board_rows_free(CrdBoardRows *rows);
int crd_board_row_of(const CrdBoardRows *rows, CrdCardSet board);

/* One thread's place among the groups of river boards. */
typedef struct {
    const CrdBoardRows *rows;
    CrdBoardWalk walk;
    int n_orders;
    struct {
        unsigned later; /* the slots dealt after the rows' street */
        CrdSuitings matching;
    } orders[CRD_MOST_DEAL_ORDERS];
} CrdRowFinder;

CrdRowFinder *crd_row_finder_new(const CrdBoardRows *rows);
void crd_row_finder_free(CrdRowFinder *finder);
/* Takes a group's number in the catalog of river boards. */
void crd_row_finder_visit(CrdRowFinder *finder, int group);
/* For a board of that group: the row of each way to deal it that passes the filter. Returns how
 * many. */
int crd_row_finder_list(const CrdRowFinder *finder, CrdSuiting suiting,
                        int found[static CRD_MOST_DEAL_ORDERS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdBoardRows, crd_board_rows_free)
