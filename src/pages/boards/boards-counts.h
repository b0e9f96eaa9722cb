#pragma once

#include "count/boards/board-count.h"
#include "count/estimate/sampler.h"
#include "count/whole-deals.h"
#include "pages/boards/boards-options.h"
#include "report/deal-report.h"

/* Where the ranges are accounted for, it has one of the two counts of deals. */
typedef struct {
    CrdBoardCounts *boards;
    CrdBoardCounts *heads_up; /* of two live seats, in doubles, which are quicker to add up */
    CrdDealsByTexture *table;
    CrdDealTally total; /* of the deals, or else of the boards */
    CrdSample *sample;  /* NULL outside Deal, which never has a table's deals */
    GArray *repeats;    /* of int: the followed count of each repeated sample; or NULL */
} CrdBoardsPageCounts;

static inline const CrdBoardsPageCounts *crd_boards_counts(const CrdReport *report)
{
    g_assert(report->view.question.page == CRD_PAGE_BOARDS);
    return report->counts;
}

static inline bool crd_boards_counts_deals(const CrdReport *report)
{
    return crd_boards_counts(report)->heads_up || crd_boards_counts(report)->table;
}

/* The counts that a sample is drawn from and compared with. */
static inline const CrdBoardCounts *crd_boards_population(const CrdReport *report)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    return counts->heads_up ? counts->heads_up : counts->boards;
}

/* A folded range always counts. */
bool crd_boards_ask_for_deals(const CrdScenario *scenario, const CrdView *view);
/* Whether Deal draws boards as often as the ranges let them come, which it can for two live seats.
 */
bool crd_sample_follows_ranges(const CrdScenario *scenario, const CrdView *view);

/* All of the page's counts but a sample, and its `free_counts`. */
void crd_boards_count(CrdReport *report, CrdMemo *memo, CrdJob *job);
void crd_boards_counts_free(void *data);

/* Of the deals, or else of the boards. */
CrdDealTally crd_boards_tally_in(const CrdReport *report, const CrdCell *cell);
CrdShare crd_boards_share(const CrdReport *report, CrdSum part, CrdSum whole, GStringChunk *store);
/* Only for a table's deals. */
CrdDealsCounted crd_boards_deals_counted(const CrdReport *report);
