/* Stands in for everything outside the program: the file chooser, the print dialog and other
 * programs. The linker sends the program's calls here. */
#include "app/files/file-dialog.h"
#include "keeper.h"

void choose_file(GtkWindow *window,
                 const CrdFileQuestion *question) __asm__("__wrap_crd_ask_for_file");
GtkPrintOperationResult cancel_printing(GtkPrintOperation *operation,
                                        GtkPrintOperationAction action, GtkWindow *parent,
                                        GError **error) __asm__("__wrap_gtk_print_operation_run");

/* Whatever was saved before, of the right kind or not. */
static char *pick_file(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    g_autofree char *picked = g_strdup("missing");
    int n_seen = 1;
    for (const char *name; (name = g_dir_read_name(files));) {
        if (g_random_int_range(0, ++n_seen) == 0) {
            g_free(picked);
            picked = g_strdup(name);
        }
    }
    return g_build_filename(folder, picked, NULL);
}

typedef struct {
    GWeakRef window;
    CrdFileQuestion question;
    char *path; /* NULL cancels */
} Answer;

static void give_answer(void *data)
{
    g_autofree Answer *answer = data;
    g_autofree char *path = answer->path;
    g_autoptr(GtkWindow) window = g_weak_ref_get(&answer->window);
    if (path && window && gtk_widget_get_visible(GTK_WIDGET(window)))
        answer->question.chosen(window, path, answer->question.data);
    if (answer->question.free_data)
        answer->question.free_data(answer->question.data);
    g_weak_ref_clear(&answer->window);
}

void choose_file(GtkWindow *window, const CrdFileQuestion *question)
{
    g_autofree char *folder = g_build_filename(g_get_home_dir(), "documents", NULL);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    Answer *answer = g_new0(Answer, 1);
    g_weak_ref_init(&answer->window, window);
    answer->question = *question;
    if (g_random_int_range(0, 4) > 0) {
        g_autofree char *name =
            question->save_name ? g_path_get_basename(question->save_name) : NULL;
        answer->path = name ? g_build_filename(folder, name, NULL) : pick_file(folder);
    }
    journal_add("(file chooser: %s)", answer->path ? answer->path : "cancelled");
    g_idle_add_once(give_answer, answer);
}

GtkPrintOperationResult cancel_printing(GtkPrintOperation *operation,
                                        GtkPrintOperationAction action, GtkWindow *parent,
                                        GError **error)
{
    journal_add("(print dialog)");
    g_signal_emit_by_name(operation, "done", GTK_PRINT_OPERATION_RESULT_CANCEL);
    return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

/* GTK follows a link with this, and finds the program's own before GIO's. */
void g_app_info_launch_default_for_uri_async(const char *uri, GAppLaunchContext *context,
                                             GCancellable *cancellable,
                                             GAsyncReadyCallback callback, void *user_data)
{
    journal_add("(link to %s)", uri);
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
    g_task_return_boolean(task, TRUE);
}
