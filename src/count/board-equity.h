/* One seat's figures at the showdown, by flop or by the texture of the board. */
#pragma once

#include "count/counting.h"
#include "count/general/deal-sums.h"
#include "count/standing.h"

typedef struct {
    const CrdScenario *scenario;
    CrdSeat seat; /* a live one */
    /* By flop, the flop takes part in a deal besides the scenario's street. A row by texture is of
     * the board of that street; on the flop the rows are by flop in either case. */
    bool by_flop;
    /* Unless it is by flop, an estimate brings each value of these dimensions within its margin, or
     * if they are crossed, each combination of their values. */
    CrdDimensionSet shown;
    bool crossed;
} CrdBoardEquityQuestion;

/* Immutable, in an atomic box. */
typedef struct {
    CrdProvenance provenance;
    int n_rows;
    CrdBoardRow *rows; /* some may have no deals */
    CrdSeatSums *sums; /* by row */
} CrdBoardEquity;

/* NULL when the job is stopped. */
CrdBoardEquity *crd_count_board_equity(const CrdBoardEquityQuestion *question,
                                       const CrdCounting *counting);
void crd_board_equity_unref(CrdBoardEquity *equity);

/* Of the rows whose texture is in the cell. */
CrdSeatSums crd_board_equity_in(const CrdBoardEquity *equity, const CrdCell *cell);
/* The figures of a row's sums, or of several rows'. `store` keeps the digits of large counts. */
CrdStanding crd_board_equity_standing(const CrdBoardEquity *equity, const CrdSeatSums *sums,
                                      GStringChunk *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdBoardEquity, crd_board_equity_unref)
