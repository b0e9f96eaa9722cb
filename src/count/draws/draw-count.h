/* Counts the plain draws of any size, pile by pile, and finds any one of them by its number. */
#pragma once

#include "count/event-cells.h"
#include "count/job.h"

/* Every way that a draw's tally can grow. */
typedef struct CrdDrawPaths CrdDrawPaths;

/* The question's scenario is a draw that is no board, and the question outlives the result. NULL if
 * the job is stopped, or the tests overlap in too many ways. */
CrdDrawPaths *crd_draw_paths_new(const CrdEventQuestion *question, CrdJob *job);
void crd_draw_paths_free(CrdDrawPaths *paths);

/* Adds each draw to its cell. */
void crd_draw_paths_count(const CrdDrawPaths *paths, CrdEventCounts *counts);

/* Numbers the draws of a cell from 0, and returns how many there are. */
uint64_t crd_draw_paths_choose(CrdDrawPaths *paths, CrdEventCell cell);
CrdCardSet crd_draw_paths_find(const CrdDrawPaths *paths, uint64_t number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdDrawPaths, crd_draw_paths_free)
