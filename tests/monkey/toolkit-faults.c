#include "toolkit-faults.h"

#include <gtk/gtk.h>

static const char *field_of(const GLogField *fields, gsize n_fields, const char *key)
{
    for (gsize i = 0; i < n_fields; i++) {
        if (g_str_equal(fields[i].key, key))
            return fields[i].value;
    }
    return "";
}

/* Under input this fast GTK warns of a lost release or a stray blink, and mends its own state. */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields,
                                  void *data)
{
    const char *message = field_of(fields, n_fields, "MESSAGE");
    if (!g_str_has_prefix(message, "Broken accounting of active state") &&
        !g_str_has_prefix(message, "GtkText - unexpected blinking selection"))
        return g_log_writer_default(level, fields, n_fields, data);
    g_test_message("excused: %s", message);
    return G_LOG_WRITER_HANDLED;
}

void excuse_toolkit_faults(void)
{
    g_log_set_writer_func(write_log, NULL, NULL);
}

void keep_old_recent_files(void)
{
    g_object_set(gtk_settings_get_default(), "gtk-recent-files-max-age", -1, NULL);
}

void keep_text_on_clipboard(void)
{
    GdkClipboard *clipboard = gdk_display_get_clipboard(gdk_display_get_default());
    if (!gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), G_TYPE_STRING))
        gdk_clipboard_set_text(clipboard, "AA");
}
