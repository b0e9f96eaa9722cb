/* The counting thread, with no window. */
#include "model/worker.h"
#include "scenarios.h"

typedef struct {
    int n_newest;
    double boards; /* in the last report that was the newest */
} Inbox;

static void receive(CrdReport *report, bool newest, void *owner)
{
    Inbox *inbox = owner;
    if (newest) {
        inbox->n_newest++;
        inbox->boards = report->boards->total.all;
    }
}

static void request(CrdWorker *worker, CrdStreet street)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = street, .filter = "has Ks or flushy");
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    crd_worker_request(worker, &scenario, &view);
}

static void drain(void)
{
    while (g_main_context_pending(NULL))
        g_main_context_iteration(NULL, FALSE);
}

static void test_newest_wins(void)
{
    Inbox inbox = {0};
    CrdWorker *worker = crd_worker_new(receive, &inbox);
    for (int i = 0; i < 100; i++)
        request(worker, CRD_RIVER);
    request(worker, CRD_FLOP);
    while (inbox.n_newest == 0)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpfloat(inbox.boards, ==, 22100);
    crd_worker_free(worker);
}

static void test_overtaken_answer_is_not_newest(void)
{
    Inbox inbox = {0};
    CrdWorker *worker = crd_worker_new(receive, &inbox);
    request(worker, CRD_FLOP);
    while (!g_main_context_pending(NULL))
        g_usleep(G_TIME_SPAN_MILLISECOND);
    request(worker, CRD_RIVER);
    while (inbox.n_newest == 0)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpfloat(inbox.boards, ==, 2598960);
    crd_worker_free(worker);
}

/* A count can finish before the stop reaches it, so one stop that works is proof enough. */
static void test_stop(void)
{
    Inbox inbox = {.n_newest = 1};
    CrdWorker *worker = crd_worker_new(receive, &inbox);
    for (int tries = 0; tries < 50 && inbox.n_newest > 0; tries++) {
        inbox.n_newest = 0;
        request(worker, CRD_RIVER);
        crd_worker_stop(worker);
        g_usleep(300 * G_TIME_SPAN_MILLISECOND);
        drain();
    }
    g_assert_cmpint(inbox.n_newest, ==, 0);

    request(worker, CRD_TURN);
    while (inbox.boards != 270725)
        g_main_context_iteration(NULL, TRUE);
    crd_worker_free(worker);
}

static void test_nothing_arrives_after_free(void)
{
    Inbox inbox = {0};
    CrdWorker *worker = crd_worker_new(receive, &inbox);
    request(worker, CRD_FLOP);
    while (!g_main_context_pending(NULL))
        g_usleep(G_TIME_SPAN_MILLISECOND);
    crd_worker_free(worker);
    drain();
    g_assert_cmpint(inbox.n_newest, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/worker/newest-wins", test_newest_wins);
    g_test_add_func("/worker/overtaken-answer-is-not-newest", test_overtaken_answer_is_not_newest);
    g_test_add_func("/worker/stop", test_stop);
    g_test_add_func("/worker/nothing-arrives-after-free", test_nothing_arrives_after_free);
    return g_test_run();
}
