/* A lesson's step or an exercise, on the page in place of the user's own scenario. */
#pragma once

#include "app/widgets/part.h"

/* Sets the user's scenario aside, unless it is already, and ends any comparison. */
void crd_stand_in_begin(CrdPart *part, const CrdScenario *scenario);
/* Brings the user's scenario back. */
void crd_stand_in_end(CrdModel *model);

void crd_stand_in_show(CrdModel *model, const CrdScenario *scenario, const CrdView *view);
/* For each change of the model. Returns whether the user has left what was shown. */
bool crd_stand_in_follow(CrdModel *model, const CrdScenario *scenario, const CrdView *view);
