#include "toolkit-faults.h"

#include <gtk/gtk.h>

/* GDK on X11 looks for the monitor under a popover's anchor, and fails to check that there is one.
 * A menu that opens just before a new layout can find its button off the screen. */
static const char no_monitor[] = "gdk_monitor_get_geometry: assertion 'GDK_IS_MONITOR (monitor)'";
/* GTK's own count of the presses on a widget, which only styles it. */
static const char lost_press[] = "Broken accounting of active state";
/* GTK finds an entry's cursor blinking beside a selection, and stops it. */
static const char stray_blink[] = "GtkText - unexpected blinking selection";

static gboolean is_fatal(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    return !g_str_has_prefix(message, no_monitor);
}

static void on_gdk_critical(const char *domain, GLogLevelFlags level, const char *message,
                            void *data)
{
    if (is_fatal(domain, level, message, NULL))
        g_log_default_handler(domain, level, message, NULL);
    else
        g_test_message("excused: %s", message);
}

static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields,
                                  void *data)
{
    for (gsize i = 0; i < n_fields; i++) {
        if (g_str_equal(fields[i].key, "MESSAGE") &&
            (g_str_has_prefix(fields[i].value, lost_press) ||
             g_str_has_prefix(fields[i].value, stray_blink))) {
            g_test_message("excused: %s", (const char *)fields[i].value);
            return G_LOG_WRITER_HANDLED;
        }
    }
    return g_log_writer_default(level, fields, n_fields, data);
}

void excuse_toolkit_faults(void)
{
    g_test_log_set_fatal_handler(is_fatal, NULL);
    g_log_set_handler("Gdk", G_LOG_LEVEL_CRITICAL | G_LOG_FLAG_FATAL, on_gdk_critical, NULL);
    g_log_set_writer_func(write_log, NULL, NULL);
}

void keep_text_on_clipboard(void)
{
    GdkClipboard *clipboard = gdk_display_get_clipboard(gdk_display_get_default());
    if (!gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), G_TYPE_STRING))
        gdk_clipboard_set_text(clipboard, "AA");
}
