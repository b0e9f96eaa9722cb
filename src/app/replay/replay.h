/* A hand history in a window: the hand and the round that its model is at. No widgets.
 *
 * Only the scenario is in the undo history, so where the replay stands is read back from that. */
#pragma once

#include "app/model/model.h"
#include "notation/hand-history.h"
#include "notation/hand-scenario.h"

typedef struct CrdReplay CrdReplay;

/* At a hand that can be read. It leaves the model as it is. */
CrdReplay *crd_replay_new(CrdModel *model, CrdHandHistory *history, guint index);
void crd_replay_free(CrdReplay *replay);

CrdHandHistory *crd_replay_history(const CrdReplay *replay);
guint crd_replay_index(const CrdReplay *replay);
const CrdPlayedHand *crd_replay_hand(const CrdReplay *replay);
CrdHandMoment crd_replay_moment(const CrdReplay *replay);
/* False once the seats or the street have been changed by other means. */
bool crd_replay_is_at_moment(const CrdReplay *replay);
/* Whether anything but the replay has ever changed the scenario. */
bool crd_replay_has_work(const CrdReplay *replay);
/* For a scenario that flags have made, and may have added to. */
void crd_replay_count_as_work(CrdReplay *replay);

/* To be called at each change of the model. */
void crd_replay_follow(CrdReplay *replay);

/* Each is one undo step. A hand, which must be readable, starts on its flop. */
void crd_replay_step(CrdReplay *replay, CrdHandMoment moment);
void crd_replay_choose(CrdReplay *replay, guint index);
