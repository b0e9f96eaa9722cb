/* What the pages that count whole deals have in common: when they do, and how they say so. */
#pragma once

#include "count/counting.h"
#include "count/sum.h"
#include "report/report.h"

/* For a page about one seat. False too where no other seat has a card still to be dealt, since the
 * page's own count is then that of the whole deals. */
bool crd_report_needs_whole_deals(const CrdReport *report);
/* The seats that such a page deals in. */
CrdSeatSet crd_report_seats_dealt(const CrdReport *report);

CrdCounting crd_report_counting(const CrdReport *report, const char *name, CrdMemo *memo,
                                CrdJob *job);

/* A count of whole deals, as far as a headline needs it. */
typedef struct {
    CrdProvenance provenance;
    CrdSum total;
    CrdSeatSet seats;
    int board_size;
} CrdDealsCounted;

/* Gives the report its provenance. If there is no answer, it also gives it its fault and a chart
 * that says why, and returns false: the page then has nothing more to compose. */
bool crd_report_take_deals(CrdReport *report, const char *question, CrdDealsCounted counted);

/* `subject`, every seat, and for an estimate how it was drawn. */
char *crd_deals_question(const CrdReport *report, const char *subject, CrdDealsCounted counted);

/* The pieces of “[12] of 47 deals … · 25% · 1 in 4”. The chance leads where the count is too long
 * to take in, or is not known. */
typedef struct {
    CrdFigure figure;
    CrdFigure whole;
    CrdFigure chance;
    gulong form; /* of the plural */
} CrdDealWords;

CrdDealWords crd_deal_words(CrdShare share);
