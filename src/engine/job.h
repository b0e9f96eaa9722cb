/* What another thread may do with a running count: watch it and stop it. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    atomic_bool stop;
    _Atomic double progress; /* from 0 to 1 */
    /* The counting thread's own: the shares of the work before and after the phase in hand. */
    double before;
    double after;
} CrdJob;

/* Reports progress, and says whether to go on. A count without a job always goes on. */
static inline bool crd_job_continue(CrdJob *job, double progress)
{
    if (!job)
        return true;
    const double overall = job->before + progress * (1 - job->before - job->after);
    atomic_store_explicit(&job->progress, overall, memory_order_relaxed);
    return !atomic_load_explicit(&job->stop, memory_order_relaxed);
}

/* What is reported from now on moves the progress from `start` to `end`. Says whether to go on. */
static inline bool crd_job_begin_phase(CrdJob *job, double start, double end)
{
    if (job) {
        job->before = start;
        job->after = 1 - end;
    }
    return crd_job_continue(job, 0);
}

static inline void crd_job_end_phases(CrdJob *job)
{
    if (job)
        job->before = job->after = 0;
}

static inline bool crd_job_stopped(const CrdJob *job)
{
    return job && atomic_load_explicit(&job->stop, memory_order_relaxed);
}
