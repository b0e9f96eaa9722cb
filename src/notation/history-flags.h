/* --history and --hand. */
#pragma once

#include "notation/hand-history.h"

typedef struct {
    GStrv file;
    GStrv hand;
    /* Once they are applied: what was read, and the hand that was chosen. */
    CrdHandHistory *read;
    guint index;
} CrdHistoryFlags;

void crd_history_flags_add_to(CrdHistoryFlags *flags, GOptionContext *context);
void crd_history_flags_clear(CrdHistoryFlags *flags);

/* Lays the hand out over the scenario, if there is a --history. `street` is the value of --street,
 * or NULL. */
bool crd_history_flags_apply(CrdHistoryFlags *flags, const char *street, CrdScenario *scenario,
                             GPtrArray *notices, GError **error);
