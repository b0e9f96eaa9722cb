/* Another program to drag onto: saves what is dropped, as the type that it is told to ask for. */
#include <gtk/gtk.h>

typedef struct {
    const char *type;
    const char *path;
    GdkDrop *drop;
    int status; /* negative until the drop has been read */
} Receiver;

static void on_saved(GObject *file, GAsyncResult *result, void *data)
{
    Receiver *receiver = data;
    receiver->status = g_output_stream_splice_finish(G_OUTPUT_STREAM(file), result, NULL) <= 0;
    gdk_drop_finish(receiver->drop, GDK_ACTION_COPY);
    gdk_display_sync(gdk_drop_get_display(receiver->drop));
    g_object_unref(receiver->drop);
}

static void on_opened(GObject *drop, GAsyncResult *result, void *data)
{
    Receiver *receiver = data;
    g_autoptr(GInputStream) input = gdk_drop_read_finish(GDK_DROP(drop), result, NULL, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(receiver->path);
    g_autoptr(GFileOutputStream) output = g_file_create(file, G_FILE_CREATE_NONE, NULL, NULL);
    if (input && output)
        g_output_stream_splice_async(G_OUTPUT_STREAM(output), input,
                                     G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, G_PRIORITY_DEFAULT, NULL,
                                     on_saved, receiver);
    else
        receiver->status = 1;
}

static gboolean on_drop(GtkDropTargetAsync *target, GdkDrop *drop, double x, double y,
                        Receiver *receiver)
{
    receiver->drop = g_object_ref(drop);
    gdk_drop_read_async(drop, (const char *[]){receiver->type, NULL}, G_PRIORITY_DEFAULT, NULL,
                        on_opened, receiver);
    return TRUE;
}

static GdkDragAction on_enter(GtkDropTargetAsync *target, GdkDrop *drop, double x, double y,
                              GtkWindow *window)
{
    gtk_window_set_title(window, "Ready for the drop");
    return GDK_ACTION_COPY;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    gtk_init();
    Receiver receiver = {argv[1], argv[2], NULL, -1};
    GtkWindow *window =
        g_object_new(GTK_TYPE_WINDOW, "default-width", 200, "default-height", 200, NULL);
    GtkDropTargetAsync *target =
        gtk_drop_target_async_new(gdk_content_formats_new(&receiver.type, 1), GDK_ACTION_COPY);
    g_signal_connect(target, "drag-enter", G_CALLBACK(on_enter), window);
    g_signal_connect(target, "drop", G_CALLBACK(on_drop), &receiver);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
    gtk_window_present(window);
    while (receiver.status < 0)
        g_main_context_iteration(NULL, TRUE);
    gtk_window_destroy(window);
    return receiver.status;
}
