/* The working as a chart: in brief beside other charts, and in full when it fills the page. */
#pragma once

#include "report/report.h"

#define CRD_CHART_WORKING "working"

typedef enum {
    CRD_WORKING_WIDE,   /* the main route, factor by factor */
    CRD_WORKING_NARROW, /* a line for each route */
} CrdWorkingShape;

/* Whether the chart that fills the page is about the selected mark, or else about the headline. */
bool crd_solo_explains(const CrdView *view);

/* Whether the view shows the working in any form, so that it is worth deriving. */
bool crd_report_wants_working(const CrdReport *report);

/* Takes the working. */
void crd_report_add_working(CrdReport *report, CrdWorking *working, CrdWorkingShape shape,
                            CrdPlace place);

/* For a picture: the panel's working with every part. It borrows from the report, and hides no
 * figure. */
CrdChart *crd_unabridged_working_new(const CrdReport *report, const CrdChart *abridged);
