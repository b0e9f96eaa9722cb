/* Shares a long count among the processor's cores. */
#pragma once

#include "count/job.h"

enum { CRD_MOST_THREADS = 16 };

/* `thread` is below crd_parallel_threads(), for scratch space. To make a result the same with any
 * number of threads, keep it by `piece` or add it up in whole numbers. */
typedef void (*CrdPieceOfWork)(int piece, int thread, void *data);

/* The cores, or CARDINALITY_THREADS from the environment. */
int crd_parallel_threads(void);

/* Does each piece once, reporting progress and looking for a stop between pieces. False if stopped.
 */
bool crd_parallel_run(int n_pieces, CrdPieceOfWork work, void *data, CrdJob *job);
