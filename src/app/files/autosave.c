#include "autosave.h"

#include "model/window-file.h"

#include <glib/gi18n.h>
#include <stdatomic.h>

enum { DELAY_MS = 400 };

/* A writer works on copies alone. */
typedef struct {
    const char *path;
    GArray *windows;
    GStrv own_ids;
    GError *error;
    atomic_bool done;
    GThread *thread;
} Writer;

typedef struct {
    GtkApplication *application;
    char *path;
    GPtrArray *files;   /* of CrdWindowFile: the open windows', or the one that closed last */
    GPtrArray *own_ids; /* of every window that this run has had */
    Writer *writer;
    guint timer;
    bool due;
    bool all_closed;
    bool quitting;
    bool failed; /* the last write did */
} Autosave;

static Autosave *autosave_of(GtkApplication *application)
{
    return application ? g_object_get_data(G_OBJECT(application), "crd-autosave") : NULL;
}

static void *write_state(void *data)
{
    Writer *writer = data;
    crd_last_state_write(writer->path, writer->windows, (const char *const *)writer->own_ids,
                         &writer->error);
    atomic_store(&writer->done, true);
    return NULL;
}

static void start_writer(Autosave *self)
{
    Writer *writer = g_new0(Writer, 1);
    writer->path = self->path;
    writer->windows = crd_kept_windows_new();
    for (guint i = 0; i < self->files->len; i++)
        crd_window_file_keep(self->files->pdata[i], writer->windows);
    writer->own_ids = g_strdupv((char **)self->own_ids->pdata);
    writer->thread = g_thread_new("autosave", write_state, writer);
    self->writer = writer;
    self->due = false;
}

static void finish_writer(Autosave *self)
{
    g_autofree Writer *writer = g_steal_pointer(&self->writer);
    if (!writer)
        return;
    g_thread_join(writer->thread);
    GtkWindow *window = gtk_application_get_active_window(self->application);
    if (writer->error && !self->failed && CRD_IS_WINDOW(window)) {
        g_autofree char *message = g_strdup_printf(
            _("This window will not return at the next start. %s"), writer->error->message);
        crd_window_tell(CRD_WINDOW(window), message);
    }
    self->failed = writer->error != NULL;
    g_clear_error(&writer->error);
    g_array_unref(writer->windows);
    g_strfreev(writer->own_ids);
}

static gboolean on_timer(void *data)
{
    Autosave *self = data;
    if (self->writer && !atomic_load(&self->writer->done))
        return G_SOURCE_CONTINUE;
    finish_writer(self);
    if (self->due)
        start_writer(self);
    else
        self->timer = 0;
    return self->timer != 0;
}

/* Later changes do not put the write off, so a long run of edits is kept as it goes. */
static void schedule(GtkApplication *application)
{
    Autosave *self = autosave_of(application);
    self->due = true;
    if (!self->timer)
        self->timer = g_timeout_add_full(G_PRIORITY_LOW, DELAY_MS, on_timer, self, NULL);
}

static void flush(Autosave *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    finish_writer(self);
    if (self->due || self->failed)
        start_writer(self);
    finish_writer(self);
}

static void on_window_removed(GtkApplication *application, GtkWindow *window)
{
    Autosave *self = autosave_of(application);
    CrdWindowFile *file = g_object_get_data(G_OBJECT(window), "crd-autosaved");
    if (!file || self->quitting)
        return;
    /* Closing the last window is quitting, so that one stays. */
    self->all_closed = self->files->len == 1;
    if (!self->all_closed) {
        g_ptr_array_remove(self->files, file);
        schedule(application);
    }
}

static void autosave_free(Autosave *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_free(self->path);
    g_ptr_array_unref(self->files);
    g_ptr_array_unref(self->own_ids);
    g_free(self);
}

void crd_autosave_start(GtkApplication *application, const char *path)
{
    Autosave *self = g_new(Autosave, 1);
    *self = (Autosave){.application = application,
                       .path = g_strdup(path),
                       .files = g_ptr_array_new_with_free_func(g_object_unref),
                       .own_ids = g_ptr_array_new_null_terminated(1, g_free, TRUE)};
    g_object_set_data_full(G_OBJECT(application), "crd-autosave", self,
                           (GDestroyNotify)autosave_free);
    g_signal_connect(application, "window-removed", G_CALLBACK(on_window_removed), NULL);
    g_signal_connect_swapped(application, "shutdown", G_CALLBACK(flush), self);
}

void crd_autosave_watch(CrdWindow *window)
{
    Autosave *self = autosave_of(gtk_window_get_application(GTK_WINDOW(window)));
    if (!self)
        return;
    CrdWindowFile *file = crd_window_get_file(window);
    g_object_set_data(G_OBJECT(window), "crd-autosaved", file);
    if (self->all_closed)
        g_ptr_array_set_size(self->files, 0);
    self->all_closed = false;
    g_ptr_array_add(self->files, g_object_ref(file));
    g_ptr_array_add(self->own_ids, g_strdup(crd_window_file_get_id(file)));
    g_signal_connect_object(file, "changed", G_CALLBACK(schedule), self->application,
                            G_CONNECT_SWAPPED);
    schedule(self->application);
}

bool crd_autosave_flush(GtkApplication *application)
{
    Autosave *self = autosave_of(application);
    if (self)
        flush(self);
    return self && !self->failed;
}

bool crd_autosave_prepare_to_quit(GtkApplication *application)
{
    const bool kept = crd_autosave_flush(application);
    if (kept)
        autosave_of(application)->quitting = true;
    return kept;
}
