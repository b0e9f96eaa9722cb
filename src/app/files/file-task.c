#include "app/files/file-task.h"

#include "platform/fault.h"

typedef struct {
    CrdFileTask task;
    GtkWindow *window; /* only to compare */
    GCancellable *closed;
    GApplication *application; /* held; may be NULL */
} Run;

/* Those under way and those that wait, oldest first. */
static GSList *runs;

static Run *first_run(const GtkWindow *window, CrdFileWork work)
{
    for (const GSList *link = runs; link; link = link->next) {
        Run *run = link->data;
        if (run->window == window && run->task.work == work)
            return run;
    }
    return NULL;
}

static void in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Run *run = data;
    GError *error = NULL;
    if (run->task.work(run->task.data, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void finish(GObject *source, GAsyncResult *result, void *data);

static void start(Run *run)
{
    if (run->task.start && !g_cancellable_is_cancelled(run->closed))
        run->task.start(run->task.data);
    /* The task is not cancelled with the window, since what was to be written still must be. */
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, run);
    g_task_set_task_data(task, run, NULL);
    g_task_run_in_thread(task, in_thread);
}

static void finish(GObject *source, GAsyncResult *result, void *data)
{
    g_autofree Run *run = data;
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(G_TASK(result), &error);
    runs = g_slist_remove(runs, run);
    /* Found first, because a task that `done` adds starts by itself unless it has to wait. */
    Run *next = first_run(run->window, run->task.work);
    if (!g_cancellable_is_cancelled(run->closed)) {
        run->task.done(run->task.data, error);
    } else if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        g_autofree char *message = crd_printable(error->message);
        g_printerr("cardinality: %s\n", message);
    }
    run->task.free_data(run->task.data);
    g_object_unref(run->closed);
    if (next)
        start(next);
    if (run->application)
        g_application_release(run->application);
}

void crd_file_task_run(GtkWindow *window, const CrdFileTask *task)
{
    Run *run = g_new(Run, 1);
    *run = (Run){*task, window, g_cancellable_new(), g_application_get_default()};
    if (window)
        g_signal_connect_object(window, "unrealize", G_CALLBACK(g_cancellable_cancel), run->closed,
                                G_CONNECT_SWAPPED);
    if (run->application)
        g_application_hold(run->application);
    runs = g_slist_append(runs, run);
    if (first_run(window, task->work) == run)
        start(run);
}

bool crd_file_task_is_under_way(GtkWindow *window, CrdFileWork work)
{
    return work ? first_run(window, work) != NULL : runs != NULL;
}
