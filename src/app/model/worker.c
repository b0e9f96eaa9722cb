#include "app/model/worker.h"

#include "report/compose.h"

typedef struct {
    atomic_int references;
    CrdScenario scenario;
    CrdScenario *pinned; /* NULL unless comparing */
    CrdView view;
    CrdJob job;
} Request;

typedef struct {
    Request *request;
    CrdReport *report;
    CrdAnswerKind kind;
} Answer;

/* Requests and answers cross between the threads only through the two atomic pointers. */
struct CrdWorker {
    GThread *thread;
    GMutex lock;
    GCond request_made;
    GCond report_made;
    atomic_bool closing;
    bool only_hurries;
    _Atomic(Request *) waiting;
    _Atomic(Answer *) finished;
    GSource *delivery;

    Request *newest;
    CrdReportReady ready;
    void *owner;
};

static void request_unref(Request *request)
{
    if (!request || atomic_fetch_sub(&request->references, 1) > 1)
        return;
    crd_scenario_clear(&request->scenario);
    crd_scenario_free(request->pinned);
    g_free(request);
}

static void answer_free(Answer *answer)
{
    if (!answer)
        return;
    request_unref(answer->request);
    crd_report_unref(answer->report);
    g_free(answer);
}

/* NULL once the worker is closing. */
static Request *wait_for_request(CrdWorker *worker)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&worker->lock);
    while (!atomic_load(&worker->closing)) {
        Request *request = atomic_exchange(&worker->waiting, NULL);
        if (request)
            return request;
        g_cond_wait(&worker->request_made, &worker->lock);
    }
    return NULL;
}

static void wake(CrdWorker *worker, GCond *condition)
{
    g_mutex_lock(&worker->lock);
    g_cond_signal(condition);
    g_mutex_unlock(&worker->lock);
}

/* Returns whether a second pass would do better. */
static bool make_pass(CrdWorker *worker, Request *request, CrdMemo *memo, CrdMemo *pinned_memo)
{
    CrdReport *report = crd_report_new_compared((CrdSide){&request->scenario, memo},
                                                (CrdSide){request->pinned, pinned_memo},
                                                &request->view, &request->job);
    if (!report)
        return false;
    const bool provisional = request->job.hurried && request->job.provisional;
    if (provisional)
        atomic_store(&request->job.progress, 0);
    const Answer answer = {request, report,
                           provisional ? CRD_ANSWER_PROVISIONAL : CRD_ANSWER_FINAL};
    atomic_fetch_add(&request->references, 1);
    answer_free(atomic_exchange(&worker->finished, g_memdup2(&answer, sizeof answer)));
    g_source_set_ready_time(worker->delivery, 0);
    wake(worker, &worker->report_made);
    return provisional;
}

static void *serve(void *data)
{
    CrdWorker *worker = data;
    g_autoptr(CrdMemo) memo = crd_memo_new_lasting();
    g_autoptr(CrdMemo) pinned_memo = crd_memo_new();
    for (Request *request; (request = wait_for_request(worker));) {
        request->job.hurried = true;
        if (make_pass(worker, request, memo, pinned_memo) && !worker->only_hurries) {
            request->job.hurried = false;
            request->job.provisional = false;
            make_pass(worker, request, memo, pinned_memo);
        }
        request_unref(request);
    }
    return NULL;
}

static gboolean deliver(void *data)
{
    CrdWorker *worker = data;
    g_source_set_ready_time(worker->delivery, -1);
    Answer *answer = atomic_exchange(&worker->finished, NULL);
    if (answer)
        worker->ready(answer->report,
                      answer->request == worker->newest ? answer->kind : CRD_ANSWER_OVERTAKEN,
                      worker->owner);
    answer_free(answer);
    return G_SOURCE_CONTINUE;
}

static gboolean dispatch(GSource *source, GSourceFunc callback, void *data)
{
    return callback(data);
}

CrdWorker *crd_worker_new(CrdReportReady ready, void *owner)
{
    static GSourceFuncs on_demand = {.dispatch = dispatch};
    CrdWorker *worker = g_new0(CrdWorker, 1);
    g_mutex_init(&worker->lock);
    g_cond_init(&worker->request_made);
    g_cond_init(&worker->report_made);
    worker->ready = ready;
    worker->owner = owner;
    worker->delivery = g_source_new(&on_demand, sizeof(GSource));
    g_source_set_callback(worker->delivery, deliver, worker, NULL);
    g_source_attach(worker->delivery, g_main_context_get_thread_default());
    worker->thread = g_thread_new("counting", serve, worker);
    return worker;
}

/* The thread reads the flag only after a request has woken it. */
CrdWorker *crd_worker_new_hurried(CrdReportReady ready, void *owner)
{
    CrdWorker *worker = crd_worker_new(ready, owner);
    worker->only_hurries = true;
    return worker;
}

void crd_worker_free(CrdWorker *worker)
{
    atomic_store(&worker->closing, true);
    crd_worker_stop(worker);
    wake(worker, &worker->request_made);
    g_thread_join(worker->thread);

    g_source_destroy(worker->delivery);
    g_source_unref(worker->delivery);
    request_unref(atomic_load(&worker->waiting));
    answer_free(atomic_load(&worker->finished));
    request_unref(worker->newest);
    g_mutex_clear(&worker->lock);
    g_cond_clear(&worker->request_made);
    g_cond_clear(&worker->report_made);
    g_free(worker);
}

void crd_worker_request(CrdWorker *worker, const CrdScenario *scenario, const CrdScenario *pinned,
                        const CrdView *view)
{
    crd_worker_stop(worker);
    request_unref(worker->newest);

    worker->newest = g_new0(Request, 1);
    worker->newest->references = 2;
    worker->newest->scenario = crd_scenario_copy(scenario);
    worker->newest->pinned = crd_scenario_dup(pinned);
    worker->newest->view = *view;
    request_unref(atomic_exchange(&worker->waiting, worker->newest));
    wake(worker, &worker->request_made);
}

void crd_worker_await(CrdWorker *worker, int most_ms)
{
    /* Reports are delivered only from within the context that asked for them. */
    if (!g_main_context_is_owner(g_source_get_context(worker->delivery)))
        return;
    const gint64 deadline = g_get_monotonic_time() + most_ms * G_TIME_SPAN_MILLISECOND;
    g_mutex_lock(&worker->lock);
    for (bool in_time = true; in_time && !atomic_load(&worker->finished);)
        in_time = g_cond_wait_until(&worker->report_made, &worker->lock, deadline);
    g_mutex_unlock(&worker->lock);
    deliver(worker);
}

void crd_worker_stop(CrdWorker *worker)
{
    if (worker->newest)
        atomic_store(&worker->newest->job.stop, true);
}

bool crd_worker_is_stopped(const CrdWorker *worker)
{
    return worker->newest && crd_job_stopped(&worker->newest->job);
}

double crd_worker_progress(const CrdWorker *worker)
{
    return worker->newest ? atomic_load(&worker->newest->job.progress) : 0;
}
