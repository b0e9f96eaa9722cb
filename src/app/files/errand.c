#include "app/files/errand.h"

typedef struct {
    CrdErrand errand;
    GWeakRef window;
    GApplication *application; /* held; may be NULL */
} Run;

static void work(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Run *run = data;
    GError *error = NULL;
    if (run->errand.work(run->errand.data, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void finish(GObject *source, GAsyncResult *result, void *data)
{
    g_autofree Run *run = data;
    g_autoptr(CrdWindow) window = g_weak_ref_get(&run->window);
    const bool still_open = window && gtk_widget_get_realized(GTK_WIDGET(window));
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(G_TASK(result), &error);
    if (error && still_open) {
        crd_window_tell_error(window, error);
    } else if (error) {
        g_autofree char *message = crd_printable(error->message);
        g_printerr("cardinality: %s\n", message);
    } else if (still_open) {
        run->errand.done(window, run->errand.data);
    }
    run->errand.free_data(run->errand.data);
    g_weak_ref_clear(&run->window);
    if (run->application)
        g_application_release(run->application);
}

void crd_window_run_errand(CrdWindow *window, const CrdErrand *errand)
{
    Run *run = g_new0(Run, 1);
    run->errand = *errand;
    g_weak_ref_init(&run->window, window);
    run->application = G_APPLICATION(gtk_window_get_application(GTK_WINDOW(window)));
    if (run->application)
        g_application_hold(run->application);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, run);
    g_task_set_task_data(task, run, NULL);
    g_task_run_in_thread(task, work);
}
