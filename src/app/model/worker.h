/* The counting thread. It has a mailbox of one: a new request stops and replaces the last. */
#pragma once

#include "report/report.h"

typedef struct CrdWorker CrdWorker;

typedef enum {
    CRD_ANSWER_OVERTAKEN,   /* another request has come since */
    CRD_ANSWER_PROVISIONAL, /* a hurried one; the count goes on */
    CRD_ANSWER_FINAL,
} CrdAnswerKind;

/* Called on the thread that made the worker. */
typedef void (*CrdReportReady)(CrdReport *report, CrdAnswerKind kind, void *owner);

CrdWorker *crd_worker_new(CrdReportReady ready, void *owner);
/* One that does not go on after a provisional answer. */
CrdWorker *crd_worker_new_hurried(CrdReportReady ready, void *owner);
/* Stops the count and joins the thread. */
void crd_worker_free(CrdWorker *worker);

/* Copies all three. `pinned` is the scenario to compare with, or NULL. */
void crd_worker_request(CrdWorker *worker, const CrdScenario *scenario, const CrdScenario *pinned,
                        const CrdView *view);
void crd_worker_stop(CrdWorker *worker);
bool crd_worker_is_stopped(const CrdWorker *worker);

/* Of the newest request, from 0 to 1. */
double crd_worker_progress(const CrdWorker *worker);

/* Blocks until a report is made or the time is up, and delivers the report before it returns. */
void crd_worker_await(CrdWorker *worker, int most_ms);
