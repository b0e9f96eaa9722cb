/* What the Ask page counts. A is the scenario's event, and B its condition. */
#pragma once

#include "pages/ask/ask-options.h"
#include "report/report.h"

enum { CRD_DEALS_IN_PAGE = 24 };

typedef struct {
    CrdKeyList keys;        /* the options', as they split the scenario's deals */
    CrdEventCounts *events; /* NULL if the table cannot answer the question */
    char *refusal;          /* and why */
    CrdSum totals[3][3];    /* over all the keys' values, by `given` and `event` from CRD_EITHER */
    char *clash;            /* why no deal passes the condition; NULL if some may */
    /* Those of the selected mark or the headline: a page of them, or else one for an example. */
    CrdDeal deals[CRD_DEALS_IN_PAGE];
    CrdDealList list;
    int first_listed;
} CrdAskCounts;

static inline const CrdAskCounts *crd_ask_counts(const CrdReport *report)
{
    return report->counts;
}

static inline const CrdKeyList *crd_ask_keys(const CrdReport *report)
{
    return &crd_ask_counts(report)->keys;
}

/* Takes the reference. */
void crd_ask_counts_keep(CrdAskCounts *counts, CrdEventCounts *events);
void crd_ask_counts_free(void *counts);

/* Whether the table can answer the event, the condition and the keys. */
bool crd_ask_check(const CrdScenario *scenario, const CrdKeyList *keys, GError **error);

bool crd_ask_is_blank(const CrdReport *report);
bool crd_ask_is_estimate(const CrdReport *report);
/* Whether some deal may pass the condition, so that there are charts. */
bool crd_ask_has_answer(const CrdReport *report);
/* Whether the charts set A against B. A pinned report follows the present one. */
bool crd_ask_is_crossed(const CrdReport *report);
/* False for a pinned report that asks another kind of question, and so has no figures to set beside
 * the present ones. */
bool crd_ask_is_comparable(const CrdReport *report);

/* The deals that pass the condition. */
#define CRD_PASSING_DEALS ((CrdEventCell){{CRD_EITHER, CRD_EITHER}, true, CRD_EITHER})

/* Those in a row and a column of the diagrams, either of which may be CRD_BOTH_SIDES. With a
 * condition and no event, the rows are the condition's. */
CrdEventCell crd_ask_region(const CrdReport *report, int row, int column);
CrdDealShare crd_ask_headline_deals(const CrdReport *report);
/* Those of the mark, or of the headline if it stands for no deals. */
CrdDealShare crd_ask_deals_of(const CrdReport *report, const CrdSubject *subject);

CrdSum crd_ask_sum(const CrdReport *report, CrdEventCell cell);
CrdSum crd_ask_part(const CrdReport *report, const CrdDealShare *deals);
CrdShare crd_ask_share(const CrdReport *report, const CrdDealShare *deals, GStringChunk *store);

/* Those that the deck and the street allow, in the order of their rows. Returns how many. */
int crd_ask_key_values(const CrdKey *key, const CrdScenario *scenario,
                       int values[static CRD_N_TYPES]);

/* Makes `*test`, which may be NULL, a part of a test of that kind, and adds `part`. Takes both. */
void crd_ask_join(CrdTest **test, CrdTestKind kind, CrdTest *part);
/* Takes the test, which may be NULL. */
CrdFilter *crd_ask_event_of(CrdTest *test, CrdDeck deck);
