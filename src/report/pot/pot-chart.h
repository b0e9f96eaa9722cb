/* Pot odds: what the scenario's pot and bet ask for, against a page's figures. */
#pragma once

#include "report/report.h"

#define CRD_CHART_POT "pot"

/* Each adds the chart at the head of that column, if the scenario has a pot and a bet. The report
 * must have its caption. */

/* The equity that a call needs, against the seat's, and the value of that call. */
void crd_report_add_call_odds(CrdReport *report, CrdSeat seat, CrdShare equity, CrdPlace place);

/* The share that must defend, against what the seat in view takes to the next street, or else
 * against the headline, which counts `hands`. Then the share of bluffs, against the groups. */
void crd_report_add_defence_odds(CrdReport *report, const char *hands, CrdPlace place);

/* For a page's `explain`, which has nothing more to do if this returns true. */
bool crd_pot_explain(CrdReport *report, const CrdSubject *selected);
