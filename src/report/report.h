/* Everything that one page says about one scenario. Immutable once built, so threads can share it.
 */
#pragma once

#include "count/boards/hand-count.h"
#include "count/precision.h"
#include "explain/working.h"
#include "report/page.h"

/* What lies behind the selected mark, or behind the headline when no mark is selected. */
typedef struct {
    const char *invitation; /* "Show boards" */
    CrdStagedCards example; /* may have no cards */
    int total;
    int page_size;
    int first; /* of those on show */
} CrdListing;

struct CrdReport {
    CrdScenario scenario; /* narrowed: no card is set aside, and the rules have been applied */
    const CrdView view;

    CrdCaption caption;       /* has no measure on a page that is not compared */
    CrdProvenance provenance; /* of the headline; all zero for a plain exact count */
    bool has_other_estimates; /* some figure on show is one, whatever the headline is */
    const char *fault;        /* why the question has no answer; NULL when it has one */
    const char *notice;       /* why its answer is empty, for a command to tell; may be NULL */
    CrdChart *example;        /* a deal to draw beside the headline; may be NULL */
    GPtrArray *charts;        /* of CrdChart: those that the view shows */
    CrdChart *grid;           /* the range grid, which stands beside every page */
    const char *grid_note;    /* what is lit in it; may be NULL */
    const char *selection;    /* the selected marks in words, which a picture names; may be NULL */
    CrdListing listing;
    CrdWorking *working; /* of the selected mark or the headline; NULL unless the view shows it */
    bool offers_working; /* it has no panel for its working, but can fill the page with it */
    const char *by;      /* the keys of the page's own table */

    CrdReport *pinned;        /* the other side of a comparison, or NULL */
    const CrdReport *present; /* of a pinned report: the one that owns it */

    CrdHandCounts *hands; /* the grid's; only the Hands page's look at the boards */
    void *counts;         /* the page's own, whose type only it knows */

    gint64 duration; /* of its making, in microseconds */
    GStringChunk *strings;
};

/* With no charts and no words yet. */
CrdReport *crd_report_new_blank(const CrdScenario *scenario, const CrdView *view);
CrdReport *crd_report_ref(CrdReport *report);
void crd_report_unref(CrdReport *report);

/* NULL if the report does not show it. */
const CrdChart *crd_report_find_chart(const CrdReport *report, const char *id);

/* What the named mark stands for, which is nothing if the page has no such mark. */
CrdSubject crd_report_subject(const CrdReport *report, const CrdMarkId *id);

/* The chart's own, or else the page's. `chart` may be NULL. */
CrdCaption crd_report_caption(const CrdReport *report, const CrdChart *chart);

/* The chart that fills the page, or NULL. */
const CrdChart *crd_report_solo(const CrdReport *report);

/* For the pages, while they compose. */
const char *crd_report_print(CrdReport *report, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Its figure is the share's part, or an equity. It still needs a headline. */
CrdCaption crd_caption_new(CrdReport *report, const char *question, CrdMeasure measure,
                           CrdShare share);
void crd_report_add_chart(CrdReport *report, CrdChart *chart, CrdPlace place);
bool crd_report_shows_alone(const CrdReport *report, const char *chart);
bool crd_report_lists_cards(const CrdReport *report);

static inline CrdChart *crd_report_chart(const CrdReport *report, guint index)
{
    return report->charts->pdata[index];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdReport, crd_report_unref)
