/* The scenarios that undo and redo move through, each with what was last asked of it. */
#pragma once

#include "core/scenario.h"
#include "question/view.h"

typedef struct CrdHistory CrdHistory;

CrdHistory *crd_history_new(const CrdScenario *first);
void crd_history_free(CrdHistory *history);

const CrdScenario *crd_history_present(const CrdHistory *history);
CrdQuestion *crd_history_question(CrdHistory *history);

/* Edits in a row by the same `author` make one step, as typing does. NULL always starts a step. */
void crd_history_add(CrdHistory *history, const CrdScenario *scenario, const void *author);
/* A new step with the same scenario, for another question. */
void crd_history_repeat(CrdHistory *history);
/* Changes the present step without making a new one. */
void crd_history_amend(CrdHistory *history, const CrdScenario *scenario);
void crd_history_end_step(CrdHistory *history);

/* `direction` is −1 for undo and +1 for redo. */
bool crd_history_can_move(const CrdHistory *history, int direction);
void crd_history_move(CrdHistory *history, int direction);
