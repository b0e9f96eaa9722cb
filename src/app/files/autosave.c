#include "app/files/autosave.h"

#include "app/model/window-file.h"

#include <glib/gi18n.h>
#include <stdatomic.h>

/* GTK ends the process on the spot when the display goes away, so a change is written at once. Only
 * Deal's can wait, since its seed deals the same again. */
enum { TICK_MS = 4, DEALING_DELAY_MS = 400 };

#define NOT_DUE G_MAXINT64

/* A writer works on copies, and has the state to itself. */
typedef struct {
    CrdLastState *state;
    GArray *windows;
    GError *notice;
    GError *error;
    atomic_bool done;
    GThread *thread;
} Writer;

typedef struct {
    GtkApplication *application;
    CrdLastState *state;
    GPtrArray *files; /* of CrdWindowFile: the open windows', and those that closed last */
    guint n_open;
    Writer *writer;
    guint timer;
    gint64 due;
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
    crd_last_state_write(writer->state, writer->windows, &writer->notice, &writer->error);
    atomic_store(&writer->done, true);
    return NULL;
}

static void start_writer(Autosave *self)
{
    Writer *writer = g_new0(Writer, 1);
    writer->state = self->state;
    writer->windows = crd_kept_windows_new();
    for (guint i = 0; i < self->files->len; i++)
        crd_window_file_keep(self->files->pdata[i], writer->windows);
    writer->thread = g_thread_new("autosave", write_state, writer);
    self->writer = writer;
    self->due = NOT_DUE;
}

static void writer_free(Writer *writer)
{
    g_clear_error(&writer->notice);
    g_clear_error(&writer->error);
    g_array_unref(writer->windows);
    g_free(writer);
}

static void tell(Autosave *self, const char *message)
{
    g_autofree char *printable = crd_printable(message);
    g_printerr("cardinality: %s\n", printable);
    for (GList *link = gtk_application_get_windows(self->application); link; link = link->next) {
        if (CRD_IS_WINDOW(link->data))
            crd_window_tell(link->data, message);
    }
}

static void finish_writer(Autosave *self)
{
    Writer *writer = g_steal_pointer(&self->writer);
    if (!writer)
        return;
    g_thread_join(writer->thread);
    if (writer->error && !self->failed) {
        g_autofree char *message = g_strdup_printf(
            _("This window will not return at the next start. %s"), writer->error->message);
        tell(self, message);
    }
    if (writer->notice)
        tell(self, writer->notice->message);
    self->failed = writer->error != NULL;
    writer_free(writer);
}

static gboolean on_timer(void *data)
{
    Autosave *self = data;
    if (self->writer && !atomic_load(&self->writer->done))
        return G_SOURCE_CONTINUE;
    finish_writer(self);
    if (self->due == NOT_DUE)
        self->timer = 0;
    else if (self->due <= g_get_monotonic_time())
        start_writer(self);
    return self->timer != 0;
}

/* The first tick comes before the frame that shows the change. */
static void schedule(GtkApplication *application, gboolean dealing)
{
    Autosave *self = autosave_of(application);
    const gint64 delay = dealing ? DEALING_DELAY_MS * G_TIME_SPAN_MILLISECOND : 0;
    self->due = MIN(self->due, g_get_monotonic_time() + delay);
    if (self->timer)
        return;
    self->timer = g_timeout_add(TICK_MS, on_timer, self);
    g_source_set_ready_time(g_main_context_find_source_by_id(NULL, self->timer), 0);
}

/* Even with no change, since another run may have written meanwhile. */
static void flush(Autosave *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    finish_writer(self);
    if (self->files->len > 0)
        start_writer(self);
    finish_writer(self);
}

static void on_window_removed(GtkApplication *application, GtkWindow *window)
{
    Autosave *self = autosave_of(application);
    CrdWindowFile *file = g_object_get_data(G_OBJECT(window), "crd-autosaved");
    /* Closing the last window is quitting, so that one stays. */
    if (file && --self->n_open > 0 && !self->quitting) {
        g_ptr_array_remove(self->files, file);
        schedule(application, FALSE);
    }
}

static void autosave_free(Autosave *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->writer) {
        g_thread_join(self->writer->thread);
        writer_free(self->writer);
    }
    crd_last_state_free(self->state);
    g_ptr_array_unref(self->files);
    g_free(self);
}

void crd_autosave_start(GtkApplication *application, CrdLastState *state)
{
    Autosave *self = g_new(Autosave, 1);
    *self = (Autosave){.application = application,
                       .state = state,
                       .files = g_ptr_array_new_with_free_func(g_object_unref),
                       .due = NOT_DUE};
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
    /* A window may open while the program, with none left, waits for an errand. */
    for (guint i = self->n_open == 0 ? self->files->len : 0; i-- > 0;) {
        if (!crd_window_file_has_work(self->files->pdata[i]))
            g_ptr_array_remove_index(self->files, i);
    }
    self->quitting = false;
    self->n_open++;
    CrdWindowFile *file = crd_window_get_file(window);
    g_object_set_data(G_OBJECT(window), "crd-autosaved", file);
    g_ptr_array_add(self->files, g_object_ref(file));
    g_signal_connect_object(file, "changed", G_CALLBACK(schedule), self->application,
                            G_CONNECT_SWAPPED);
    schedule(self->application, FALSE);
}

bool crd_autosave_flush(GtkApplication *application)
{
    Autosave *self = autosave_of(application);
    if (self)
        flush(self);
    return self && !self->failed;
}

void crd_autosave_keep_all(GtkApplication *application)
{
    autosave_of(application)->quitting = true;
}
