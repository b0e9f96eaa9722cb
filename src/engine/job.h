/* What another thread may do with a running count: watch it and stop it. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    atomic_bool stop;
    _Atomic double progress; /* from 0 to 1 */
} CrdJob;

/* Reports progress, and says whether to go on. A count without a job always goes on. */
static inline bool crd_job_continue(CrdJob *job, double progress)
{
    if (!job)
        return true;
    atomic_store_explicit(&job->progress, progress, memory_order_relaxed);
    return !atomic_load_explicit(&job->stop, memory_order_relaxed);
}

static inline bool crd_job_stopped(const CrdJob *job)
{
    return job && atomic_load_explicit(&job->stop, memory_order_relaxed);
}
