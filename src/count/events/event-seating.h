/* Counts the seatings on one board by their facts. */
#pragma once

#include "count/boards/deal-order.h"
#include "count/events/cell-sums.h"
#include "count/events/event-plan.h"
#include "count/general/pieces.h"
#include "count/job.h"

/* One board, in the orders of dealing it that no seat's facts tell apart. */
typedef struct {
    CrdDeal deal; /* with no hands; in the first of those orders */
    int length;
    CrdFactSet facts[CRD_MOST_DEAL_ORDERS]; /* the board's, all different */
    int ways[CRD_MOST_DEAL_ORDERS];
} CrdDealtBoard;

typedef struct CrdEventSeater CrdEventSeater;

/* For one thread. It adds to `sums`, and gives up once the job is stopped. */
CrdEventSeater *crd_event_seater_new(const CrdEventPlan *plan, CrdCellSums *sums,
                                     const CrdJob *job);
void crd_event_seater_free(CrdEventSeater *seater);

void crd_event_seater_count(CrdEventSeater *seater, const CrdDealtBoard *board,
                            CrdBoardSlice slice);

/* Returns whether to go on. */
typedef bool (*CrdVisitDeal)(const CrdDeal *deal, void *data);

/* Visits each deal in the cells that the sums want, for a board in one order and a plan with no
 * crowd. Returns whether to go on. */
bool crd_event_seater_search(CrdEventSeater *seater, const CrdDealtBoard *board, CrdVisitDeal visit,
                             void *data);
