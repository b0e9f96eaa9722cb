/* Guess, then reveal: hides a report's figures as its view asks. */
#pragma once

#include "report/report.h"

void crd_report_conceal(CrdReport *report);

bool crd_mark_is_concealed(const CrdConcealment *concealment, const CrdMarkId *mark);
void crd_reveal_mark(CrdConcealment *concealment, const CrdMarkId *mark);
/* Answers a lesson's step. `selected` may name no mark. A result that is too long is left out. */
void crd_reveal_result(CrdConcealment *concealment, const CrdMarkId *selected, const char *result);
