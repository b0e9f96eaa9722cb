#pragma once

#include "count/boards/board-count.h"
#include "count/estimate/sampler.h"
#include "pages/boards/boards-options.h"
#include "report/report.h"

typedef struct {
    CrdBoardCounts *boards;
    CrdBoardCounts *deals; /* NULL unless ranges are accounted for */
    CrdSample *sample;     /* NULL outside Deal */
} CrdBoardsPageCounts;

static inline const CrdBoardsPageCounts *crd_boards_counts(const CrdReport *report)
{
    g_assert(report->view.question.page == CRD_PAGE_BOARDS);
    return report->counts;
}

/* The counts that the page's shares are of, and that a sample is drawn from. */
static inline const CrdBoardCounts *crd_boards_population(const CrdReport *report)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    return counts->deals ? counts->deals : counts->boards;
}
