#include "file-dialog.h"

#include <glib/gi18n.h>

static void on_response(GtkNativeDialog *dialog, int response, CrdFileQuestion *question)
{
    GtkWindow *window = gtk_native_dialog_get_transient_for(dialog);
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog))
                                : NULL;
    if (file && window && g_file_peek_path(file))
        question->chosen(CRD_WINDOW(window), g_file_peek_path(file), question->data);
    else if (file && window)
        crd_window_tell(CRD_WINDOW(window), _("Choose a place on this computer"));
    if (question->free_data)
        question->free_data(question->data);
    g_free(question);
    g_object_unref(dialog);
}

void crd_ask_for_file(CrdWindow *window, const CrdFileQuestion *question)
{
    const GtkFileChooserAction action =
        question->save_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
    GtkFileChooserNative *dialog =
        gtk_file_chooser_native_new(question->title, GTK_WINDOW(window), action, NULL, NULL);
    if (question->beside) {
        g_autofree char *path = g_path_get_dirname(question->beside);
        g_autoptr(GFile) folder = g_file_new_for_path(path);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
    }
    if (question->save_name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), question->save_name);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response),
                     g_memdup2(question, sizeof *question));
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}
