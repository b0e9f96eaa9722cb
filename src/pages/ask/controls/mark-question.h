/* The question that a mark of another page stands for. */
#pragma once

#include "report/report.h"

bool crd_can_ask_about(const CrdSubject *subject);

/* Sets the event and the condition of `scenario`, which is the report's with its cards set aside.
 * The filter of Boards is part of what a mark there counts, so it moves into the question. */
bool crd_ask_about(const CrdReport *report, const CrdMarkId *mark, CrdScenario *scenario,
                   GError **error);
