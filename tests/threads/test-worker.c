/* The counting thread, with no window. */
#include "app/model/worker.h"
#include "pages/boards/boards-counts.h"
#include "scenarios.h"
#include "words/numbers.h"

typedef struct {
    int n_newest;
    double boards; /* in the last report that was the newest */
} Inbox;

static void receive(CrdReport *report, CrdAnswerKind kind, void *owner)
{
    Inbox *inbox = owner;
    if (kind == CRD_ANSWER_FINAL) {
        inbox->n_newest++;
        inbox->boards = crd_boards_counts(report)->boards->total.all;
    }
}

static void request(CrdWorker *worker, CrdStreet street)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = street, .filter = "has Ks or flushy");
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    crd_worker_request(worker, &scenario, NULL, &view);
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

typedef struct {
    int n_answers;
    CrdAnswerKind kind;
    CrdProvenance provenance;
} LastAnswer;

static void note_answer(CrdReport *report, CrdAnswerKind kind, void *owner)
{
    LastAnswer *last = owner;
    *last = (LastAnswer){last->n_answers + 1, kind, report->provenance};
}

static void request_table(CrdWorker *worker, CrdMethod method, double margin)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.ranges = {"22+,A2s+,ATo+", "22+,K2s+,KTo+", "22+,Q2s+,AsQd,Th9c"});
    CrdView view = crd_view_default(CRD_PAGE_EQUITY);
    view.question.precision.method = method;
    view.question.precision.margin = margin;
    crd_worker_request(worker, &scenario, NULL, &view);
}

/* The exact count takes seconds, and is stopped. */
static void test_estimate_comes_first(void)
{
    LastAnswer last = {0};
    CrdWorker *worker = crd_worker_new(note_answer, &last);
    request_table(worker, CRD_METHOD_EXACT, CRD_DEFAULT_PRECISION.margin);
    while (last.n_answers == 0)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpint(last.kind, ==, CRD_ANSWER_PROVISIONAL);
    g_assert_cmpint(last.provenance.kind, ==, CRD_COUNT_ESTIMATE);
    crd_worker_free(worker);
}

/* The margin is finer than a hurried estimate reaches. */
static void test_second_pass_follows(void)
{
    LastAnswer last = {0};
    CrdWorker *worker = crd_worker_new(note_answer, &last);
    request_table(worker, CRD_METHOD_ESTIMATE, 0.001);
    while (last.n_answers == 0 || last.kind != CRD_ANSWER_FINAL)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpint(last.provenance.kind, ==, CRD_COUNT_ESTIMATE);
    g_assert_false(last.provenance.provisional);
    crd_worker_free(worker);
}

typedef struct {
    CrdWorker *worker;
    CrdReport *report; /* the last one, kept as a window keeps it */
    bool current;
} Window;

static void show(CrdReport *report, CrdAnswerKind kind, void *owner)
{
    Window *window = owner;
    g_clear_pointer(&window->report, crd_report_unref);
    window->report = crd_report_ref(report);
    window->current = kind == CRD_ANSWER_FINAL;
}

/* Filters, ranges and counts are shared with the workers, and any thread may be the last to let go.
 */
static void test_two_workers_share_scenarios(void)
{
    static const char *const filters[] = {"two-tone", "has A or paired", "high >= Q"};
    Window windows[2] = {0};
    for (int i = 0; i < 2; i++)
        windows[i].worker = crd_worker_new(show, &windows[i]);
    for (int step = 0; step < 12 * CRD_N_PAGES; step++) {
        g_auto(CrdScenario) scenario =
            SCENARIO(CRD_DECK_SHORT, CRD_TURN, .board = "Qh8h7c", .filter = filters[step / 2 % 3],
                     .ranges = {"TT+,AK", "88+,KTs+:0.5"});
        const CrdView view = crd_view_default(step % CRD_N_PAGES);
        for (int i = 0; i < 2; i++) {
            windows[i].current = false;
            crd_worker_request(windows[i].worker, &scenario, NULL, &view);
        }
        /* As a preference may change at any moment. */
        crd_format_odds_first(step % 2);
        /* The other requests are overtaken, early or late. */
        if (step % 3) {
            g_usleep((gulong)step * 100);
            drain();
            continue;
        }
        while (!windows[0].current || !windows[1].current)
            g_main_context_iteration(NULL, TRUE);
        g_assert_true(crd_scenario_equal(&windows[0].report->scenario, &scenario));
        g_assert_cmpint(windows[0].report->view.question.page, ==, view.question.page);
        g_assert_cmpstr(windows[0].report->caption.figure, ==, windows[1].report->caption.figure);
    }
    for (int i = 0; i < 2; i++) {
        crd_report_unref(windows[i].report);
        crd_worker_free(windows[i].worker);
    }
    crd_format_odds_first(false);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/worker/newest-wins", test_newest_wins);
    g_test_add_func("/worker/overtaken-answer-is-not-newest", test_overtaken_answer_is_not_newest);
    g_test_add_func("/worker/stop", test_stop);
    g_test_add_func("/worker/nothing-arrives-after-free", test_nothing_arrives_after_free);
    g_test_add_func("/worker/estimate-comes-first", test_estimate_comes_first);
    g_test_add_func("/worker/second-pass-follows", test_second_pass_follows);
    g_test_add_func("/worker/two-workers-share-scenarios", test_two_workers_share_scenarios);
    return g_test_run();
}
