/* What flushes change in the duels on any set of boards. A board with three or more of a suit is a
 * set of ranks in that suit and up to two strays. Strengths do not depend on which suit that is, or
 * on the strays' suits, so one comparison serves them all. */
#pragma once

#include "core/strength.h"
#include "count/boards/runout-walk.h"
#include "count/heads-up/pairs/margins.h"

typedef struct CrdFlushMargins CrdFlushMargins;

CrdFlushMargins *crd_flush_margins_new(const CrdScenario *scenario);
void crd_flush_margins_free(CrdFlushMargins *margins);

/* Takes in the walk's group under this number. */
void crd_flush_margins_add(CrdFlushMargins *margins, const CrdRunoutWalk *walk, int group);

/* A shape is what a hand has in the suit: no rank, one or two. All are rated before any duel. */
enum { CRD_N_FLUSH_SHAPES = (CRD_N_RANKS + 1) * (CRD_N_RANKS + 2) / 2 };
void crd_flush_margins_rate_shape(CrdFlushMargins *margins, int shape);

/* After the last group, and before a hole's duels. It takes the hole's strength on each group. */
void crd_flush_margins_rate(CrdFlushMargins *margins, CrdHole hole,
                            const CrdPackedStrength *by_group);

/* Turns the records by ranks alone into the true ones. */
void crd_flush_margins_correct(const CrdFlushMargins *margins, const CrdMeeting *meeting,
                               CrdRecord records[static CRD_MEETING_SUITINGS]);
