#include "app/files/file-watch.h"

/* One change to a file comes as several events. */
enum { DELAY_MS = 50 };

struct CrdFileWatch {
    GFileMonitor *monitor; /* NULL where the system has none to give */
    guint timer;
    void (*changed)(void *owner);
    void *owner;
};

static void on_quiet(void *data)
{
    CrdFileWatch *watch = data;
    watch->timer = 0;
    watch->changed(watch->owner);
}

/* Waits for the last event, so that a file that an editor is writing is not taken for damaged. */
static void on_event(CrdFileWatch *watch, GFile *file, GFile *other, GFileMonitorEvent event)
{
    g_clear_handle_id(&watch->timer, g_source_remove);
    if (event != G_FILE_MONITOR_EVENT_CHANGED)
        watch->timer = g_timeout_add_once(DELAY_MS, on_quiet, watch);
}

CrdFileWatch *crd_file_watch_new(const char *path, void (*changed)(void *owner), void *owner)
{
    /* A folder that does not exist would only be polled. If it cannot be made, saving says so. */
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    CrdFileWatch *watch = g_new(CrdFileWatch, 1);
    *watch = (CrdFileWatch){.monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL),
                            .changed = changed,
                            .owner = owner};
    if (watch->monitor)
        g_signal_connect_swapped(watch->monitor, "changed", G_CALLBACK(on_event), watch);
    return watch;
}

void crd_file_watch_free(CrdFileWatch *watch)
{
    g_clear_handle_id(&watch->timer, g_source_remove);
    if (watch->monitor) {
        g_signal_handlers_disconnect_by_data(watch->monitor, watch);
        g_file_monitor_cancel(watch->monitor);
        g_object_unref(watch->monitor);
    }
    g_free(watch);
}
