#include "app/files/autosave.h"

#include "app/widgets/toast.h"
#include "app/window.h"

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
    Writer *writer; /* NULL unless one is at work */
    guint timer;
    gint64 due;
    bool quitting;
    bool failed; /* the last write did */
} Autosave;

/* A process has one last state. NULL while it keeps none. */
static Autosave *running;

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
            crd_tell(link->data, "%s", message);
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
    Autosave *self = running;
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

static void on_window_added(GtkApplication *application, GtkWindow *window, Autosave *self)
{
    if (!CRD_IS_WINDOW(window))
        return;
    /* A window may open while the program, with none left, waits for a file. */
    for (guint i = self->n_open == 0 ? self->files->len : 0; i-- > 0;) {
        if (!crd_window_file_has_work(self->files->pdata[i]))
            g_ptr_array_remove_index(self->files, i);
    }
    self->quitting = false;
    self->n_open++;
    CrdWindowFile *file = crd_window_get_file(CRD_WINDOW(window));
    g_ptr_array_add(self->files, g_object_ref(file));
    g_signal_connect_object(file, "changed", G_CALLBACK(schedule), self->application,
                            G_CONNECT_SWAPPED);
    schedule(self->application, FALSE);
}

static void on_window_removed(GtkApplication *application, GtkWindow *window, Autosave *self)
{
    /* Closing the last window is quitting, so that one stays. */
    if (CRD_IS_WINDOW(window) && --self->n_open > 0 && !self->quitting) {
        g_ptr_array_remove(self->files, crd_window_get_file(CRD_WINDOW(window)));
        schedule(application, FALSE);
    }
}

static void autosave_free(void *data, GObject *application)
{
    Autosave *self = data;
    running = NULL;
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
    g_return_if_fail(!running);
    Autosave *self = g_new(Autosave, 1);
    *self = (Autosave){.application = application,
                       .state = state,
                       .files = g_ptr_array_new_with_free_func(g_object_unref),
                       .due = NOT_DUE};
    running = self;
    g_object_weak_ref(G_OBJECT(application), autosave_free, self);
    g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), self);
    g_signal_connect(application, "window-removed", G_CALLBACK(on_window_removed), self);
    g_signal_connect_swapped(application, "shutdown", G_CALLBACK(flush), self);
}

bool crd_autosave_flush(void)
{
    if (running)
        flush(running);
    return running && !running->failed;
}

void crd_autosave_keep_all(void)
{
    running->quitting = true;
}
