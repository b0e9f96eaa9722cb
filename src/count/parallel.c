#include "count/parallel.h"

#include "platform/system.h"

typedef struct {
    int n_pieces;
    CrdPieceOfWork work;
    void *data;
    CrdJob *job;
    atomic_int next_piece;
    atomic_int next_thread;
} Run;

/* Every core already has a piece, so a run inside one needs no helpers. */
static _Thread_local bool is_in_piece;

int crd_parallel_threads(void)
{
    const char *asked = g_getenv("CARDINALITY_THREADS");
    const gint64 n_threads = asked ? g_ascii_strtoll(asked, NULL, 10) : g_get_num_processors();
    return (int)CLAMP(n_threads, 1, CRD_MOST_THREADS);
}

static void *take_pieces(void *data)
{
    Run *run = data;
    const bool is_nested = is_in_piece;
    is_in_piece = true;
    const int thread = atomic_fetch_add(&run->next_thread, 1);
    for (int piece; (piece = atomic_fetch_add(&run->next_piece, 1)) < run->n_pieces;) {
        /* One thread reports, so that the progress never steps back. */
        if (thread == 0)
            crd_job_continue(run->job, (double)piece / run->n_pieces);
        if (crd_job_stopped(run->job))
            break;
        run->work(piece, thread, run->data);
    }
    is_in_piece = is_nested;
    return NULL;
}

static void *help(void *run)
{
    crd_system_lower_thread();
    return take_pieces(run);
}

bool crd_parallel_run(int n_pieces, CrdPieceOfWork work, void *data, CrdJob *job)
{
    Run run = {.n_pieces = n_pieces, .work = work, .data = data, .job = job};
    GThread *helpers[CRD_MOST_THREADS] = {NULL};
    const int n_threads = is_in_piece ? 1 : crd_parallel_threads();
    /* A thread that cannot be had only leaves more for the others. */
    for (int i = 1; i < MIN(n_threads, n_pieces); i++)
        helpers[i] = g_thread_try_new("counting", help, &run, NULL);
    take_pieces(&run);
    for (int i = 1; i < CRD_MOST_THREADS; i++)
        g_clear_pointer(&helpers[i], g_thread_join);
    return !crd_job_stopped(job);
}
