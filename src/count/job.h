/* What another thread may do with a running count: watch it and stop it. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

/* A part of a count, as the shares of the work that come before and after it. */
typedef struct {
    double before;
    double after;
} CrdJobPhase;

typedef struct {
    atomic_bool stop;
    _Atomic double progress; /* from 0 to 1 */
    CrdJobPhase phase;       /* set by the counting thread, while it has no helpers */
    /* A hurried job takes a quick estimate in place of any slow count. Whoever gives it one, or
     * leaves a figure out, sets `provisional`: the same job, unhurried, would then do better. */
    bool hurried;
    bool provisional;
} CrdJob;

/* Reports progress, and says whether to go on. A count without a job always goes on. */
static inline bool crd_job_continue(CrdJob *job, double progress)
{
    if (!job)
        return true;
    const double overall =
        job->phase.before + progress * (1 - job->phase.before - job->phase.after);
    atomic_store_explicit(&job->progress, overall, memory_order_relaxed);
    return !atomic_load_explicit(&job->stop, memory_order_relaxed);
}

static inline CrdJobPhase crd_job_phase(const CrdJob *job)
{
    return job ? job->phase : (CrdJobPhase){0};
}

/* Progress reported from now on runs from `start` to `end` of the phase `whole`. Says whether to go
 * on. */
static inline bool crd_job_enter(CrdJob *job, CrdJobPhase whole, double start, double end)
{
    const double share = 1 - whole.before - whole.after;
    if (job)
        job->phase = (CrdJobPhase){whole.before + start * share, whole.after + (1 - end) * share};
    return crd_job_continue(job, 0);
}

static inline void crd_job_leave(CrdJob *job, CrdJobPhase whole)
{
    if (job)
        job->phase = whole;
}

static inline bool crd_job_stopped(const CrdJob *job)
{
    return job && atomic_load_explicit(&job->stop, memory_order_relaxed);
}
