/* What each page provides. The window and the command line have no code for any one page's charts.
 */
#pragma once

#include "count/job.h"
#include "count/memo.h"
#include "notation/scenario-flags.h"
#include "question/view.h"
#include "report/chart.h"

typedef struct {
    const char *name;  /* its command, and its value of --page */
    const char *title; /* to translate */
    bool has_player;
    bool has_working;
    bool answers_pointing;
    bool street_follows_board; /* with no --street, the known board's street and not the river */
    /* False when the job is stopped. */
    bool (*count)(CrdReport *report, CrdMemo *memo, CrdJob *job);
    void (*compose)(CrdReport *report);
    /* Takes away the rows that neither side of a comparison needs. May be NULL. */
    void (*fold)(CrdReport *report);
    /* Checks the keys of --by, and turns the view to the charts that show them. */
    bool (*show_by)(CrdView *view, const char *by, GError **error);
    /* What a press on a mark does to the view, if not to select it. May be NULL; false leaves the
     * mark to be selected. */
    bool (*press)(CrdView *view, CrdDeck deck, const CrdMarkId *mark);
    /* `by` has passed show_by. */
    CrdTable *(*tabulate)(const CrdReport *report, const char *by);
} CrdPageInfo;

const CrdPageInfo *crd_page_info(CrdPage page);
bool crd_read_page(const char *text, CrdPage *page, GError **error);

/* The street to count when none is named. */
CrdStreet crd_page_usual_street(CrdPage page, CrdCardSet board);

/* The scenario that the flags ask for, with the page's own default street. */
bool crd_page_read_scenario(CrdPage page, CrdScenarioFlags *flags, CrdScenario *scenario,
                            GError **error);
