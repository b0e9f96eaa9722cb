/* Making questions. A topic has a list of posers, one for each kind of question, the easiest first.
 * A poser counts nothing, so it must choose its cards so that the answer is neither none nor all.
 */
#pragma once

#include "count/random.h"
#include "teach/exercises/exercise.h"

/* Fills in the scenario, the view, the texts and what is asked. It may also give a formula, or the
 * whole working. */
typedef void (*CrdPoser)(CrdExercise *exercise, CrdRandom *random);

/* Each list ends in NULL. */
extern const CrdPoser crd_choosing_posers[];
extern const CrdPoser crd_kinds_posers[];
extern const CrdPoser crd_at_least_posers[];
extern const CrdPoser crd_or_posers[];
extern const CrdPoser crd_given_posers[];
extern const CrdPoser crd_five_cards_posers[];
extern const CrdPoser crd_streets_posers[];
extern const CrdPoser crd_combos_posers[];
extern const CrdPoser crd_outs_posers[];
extern const CrdPoser crd_equity_posers[];

/* From `least` to `most`, both included. */
int crd_pick_number(CrdRandom *random, int least, int most);
/* `among` has at least so many. */
CrdCardSet crd_pick_cards(CrdRandom *random, CrdCardSet among, int n_cards);

/* `given` may be NULL. */
void crd_pose_event(CrdExercise *exercise, const char *event, const char *given);
