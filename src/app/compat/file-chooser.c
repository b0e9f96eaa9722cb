#include "app/compat/file-chooser.h"

#include <stdbool.h>

#if GTK_CHECK_VERSION(4, 10, 0)

typedef struct {
    CrdChooser chooser;
    GtkWindow *window;
    GCancellable *window_closed;
    GFile *(*finish)(GtkFileDialog *dialog, GAsyncResult *result, GError **error);
} Choice;

static void on_finished(GObject *dialog, GAsyncResult *result, void *data)
{
    g_autofree Choice *choice = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = choice->finish(GTK_FILE_DIALOG(dialog), result, &error);
    const bool cancelled = g_cancellable_is_cancelled(choice->window_closed) ||
                           g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) ||
                           g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED);
    if (!cancelled)
        choice->chooser.answered(choice->window, file, error, choice->chooser.data);
    choice->chooser.free_data(choice->chooser.data);
    g_object_unref(choice->window_closed);
}

void crd_compat_choose_file(GtkWindow *window, const CrdChooser *chooser)
{
    g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
    gtk_file_dialog_set_title(dialog, chooser->title);
    if (chooser->folder)
        gtk_file_dialog_set_initial_folder(dialog, chooser->folder);
    Choice *choice = g_new(Choice, 1);
    *choice =
        (Choice){*chooser, window, g_cancellable_new(),
                 chooser->save_name ? gtk_file_dialog_save_finish : gtk_file_dialog_open_finish};
    g_signal_connect_object(window, "unrealize", G_CALLBACK(g_cancellable_cancel),
                            choice->window_closed, G_CONNECT_SWAPPED);
    if (chooser->save_name) {
        gtk_file_dialog_set_initial_name(dialog, chooser->save_name);
        gtk_file_dialog_save(dialog, window, choice->window_closed, on_finished, choice);
    } else {
        gtk_file_dialog_open(dialog, window, choice->window_closed, on_finished, choice);
    }
}

#else

static void chooser_free(void *data, GClosure *closure)
{
    g_autofree CrdChooser *chooser = data;
    chooser->free_data(chooser->data);
}

static void withdraw(GtkNativeDialog *dialog, GtkWindow *window)
{
    g_signal_handlers_disconnect_by_func(window, withdraw, dialog);
    gtk_native_dialog_hide(dialog);
    g_object_unref(dialog);
}

static void on_response(GtkNativeDialog *dialog, int response, CrdChooser *chooser)
{
    GtkWindow *window = gtk_native_dialog_get_transient_for(dialog);
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog))
                                : NULL;
    /* The signal's emission holds the dialog, and with it the chooser. */
    withdraw(dialog, window);
    if (file)
        chooser->answered(window, file, NULL, chooser->data);
}

void crd_compat_choose_file(GtkWindow *window, const CrdChooser *chooser)
{
    const GtkFileChooserAction action =
        chooser->save_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
    GtkFileChooserNative *dialog =
        gtk_file_chooser_native_new(chooser->title, window, action, NULL, NULL);
    if (chooser->folder)
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), chooser->folder, NULL);
    if (chooser->save_name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), chooser->save_name);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    g_signal_connect_data(dialog, "response", G_CALLBACK(on_response),
                          g_memdup2(chooser, sizeof *chooser), chooser_free, 0);
    g_signal_connect_swapped(window, "unrealize", G_CALLBACK(withdraw), dialog);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

#endif
