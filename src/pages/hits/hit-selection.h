/* The selected bars of the Hits page, and the range that they leave. */
#pragma once

#include "count/boards/board-count.h"
#include "count/hits/board-hits.h"
#include "count/whole-deals.h"
#include "pages/hits/hits-options.h"
#include "report/report.h"

typedef struct {
    CrdHitsOptions options; /* as they apply to the report's street */
    CrdBoardCounts *boards;
    CrdHitCounts *now; /* like all the CrdHitCounts, it leaves the other seats' ranges out */
    /* These are NULL where the page needs none. */
    CrdHitCounts *later;
    CrdHitCounts *unblocked; /* on the known board, with your cards back in the deck */
    CrdHitCounts *written;   /* of the range as written, with only the board's cards known */
    /* The first two again as whole deals. The bars, headlines, tables and workings are then of
     * these, and whatever is in combos says that it is not. */
    CrdDealsByOutcome *whole_now;
    CrdDealsByOutcome *whole_later;
    /* Of the headline's street. NULL where the chart is not shown, or awaits an unhurried count. */
    CrdBoardHits *by_board;
    bool shows_by_board;
    /* The counts of the seat that stands beside the one in view, as a report about that seat which
     * has no charts; or NULL. */
    CrdReport *beside;
} CrdHitsPageCounts;

static inline const CrdHitsPageCounts *crd_hits_counts(const CrdReport *report)
{
    g_assert(report->view.question.page == CRD_PAGE_HITS);
    return report->counts;
}

typedef struct {
    const CrdHitCounts *counts;
    CrdHitBars bars;
} CrdHitSet;

/* Of the later street if asked for and counted, and otherwise of the scenario's. */
const CrdHitCounts *crd_report_hits(const CrdReport *report, bool later);

/* The report about the seat whose bar it is. */
const CrdReport *crd_hits_owner(const CrdReport *report, const CrdSubject *bar);
/* The same hands on the same street, for the seat beside. There must be one. */
CrdHitSet crd_hits_beside(const CrdReport *report, CrdHitSet set);
/* Whether the headline counts the later street. */
bool crd_hits_lead_later(const CrdReport *report);

CrdHitSet crd_hits_selected(const CrdReport *report);
/* No bars unless the subject is one. */
CrdHitSet crd_hits_of_subject(const CrdReport *report, const CrdSubject *subject);

double crd_hit_set_deals(CrdHitSet set);
/* All the deals of a type's combos. */
double crd_hits_type_deals(const CrdHitCounts *counts, CrdType type);

bool crd_has_one_board(const CrdScenario *scenario);

/* The combos that so many of the counts' deals come to on the average matching board. On a later
 * street each combo counts by the share of its runouts. */
double crd_hits_combos(const CrdReport *report, const CrdHitCounts *counts, double deals);

/* The written range, each weight times the share of the combo's deals that are in the selected
 * bars. A combo that a picked or dead card blocks is judged as if that card were in the deck, so
 * that the range stays right when the card is returned. False if no live combo is left. */
bool crd_hits_narrow(const CrdReport *report, CrdRange *range);

/* Selects the bar, or drops it. False for a mark that is no bar. */
bool crd_hits_press(CrdView *view, const CrdScenario *scenario, const CrdMarkId *mark,
                    const CrdSubject *subject);
/* Selects it and the better ones. */
void crd_hits_select_and_better(CrdView *view, CrdDeck deck, const CrdSubject *bar);
