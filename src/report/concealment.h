/* Guess, then reveal: hides a report's figures as its view asks, and whatever would betray them. */
#pragma once

#include "report/report.h"

void crd_report_conceal(CrdReport *report);

bool crd_mark_is_concealed(const CrdConcealment *concealment, const CrdMarkId *mark);
void crd_reveal_mark(CrdConcealment *concealment, const CrdMarkId *mark);
/* Answers a lesson's step. `selected` may name no mark. A result that is too long is left out. */
void crd_reveal_result(CrdConcealment *concealment, const CrdMarkId *selected, const char *result);

/* Whether the figure that the working and the list of cards explain is hidden, and they with it. */
bool crd_view_conceals_explanation(const CrdView *view);
/* Fails while figures are hidden, since a table has them all. */
bool crd_check_may_tabulate(const CrdView *view, GError **error);
