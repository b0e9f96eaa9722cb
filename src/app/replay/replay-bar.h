/* The bar of an open hand history: which hand, which street, and what was done on it. */
#pragma once

#include "app/widgets/part.h"
#include "notation/hand-history.h"

#define CRD_TYPE_REPLAY_BAR (crd_replay_bar_get_type())
G_DECLARE_FINAL_TYPE(CrdReplayBar, crd_replay_bar, CRD, REPLAY_BAR, CrdPart)

/* Replaces the scenario by one of the history's hands, and lists them if there are several. */
void crd_replay_bar_open(CrdReplayBar *self, CrdHandHistory *history);
/* For a scenario that has been made from that hand already. */
void crd_replay_bar_resume(CrdReplayBar *self, CrdHandHistory *history, guint index);
/* Whether the scenario is a hand of a history, with nothing added by the user. */
bool crd_replay_bar_is_untouched(CrdReplayBar *self);
