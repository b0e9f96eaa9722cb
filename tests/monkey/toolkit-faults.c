#define _GNU_SOURCE /* dladdr */

#include "toolkit-faults.h"

#include "app/compat/compat.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <gtk/gtk.h>
#include <stdbool.h>
#include <string.h>

static const char *field_of(const GLogField *fields, gsize n_fields, const char *key)
{
    for (gsize i = 0; i < n_fields; i++) {
        if (g_str_equal(fields[i].key, key))
            return fields[i].value;
    }
    return "";
}

/* Under input this fast GTK warns of its own state, and mends it. */
static bool is_excused(const char *message)
{
    /* A release went to another window. */
    if (g_str_has_prefix(message, "Broken accounting of active state"))
        return crd_gtk_before(22);
    /* Too rare to tell which versions have them. In the second, a text view moved its scroll bar
     * while painting. In the third, the wheel turned before a table's new rows were laid out. */
    return g_str_has_prefix(message, "GtkText - unexpected blinking selection") ||
           g_str_has_prefix(message, "Trying to snapshot GtkGizmo") ||
           g_str_has_prefix(message, "GtkColumnListView failed to scroll");
}

static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields,
                                  void *data)
{
    const char *message = field_of(fields, n_fields, "MESSAGE");
    if (!is_excused(message))
        return g_log_writer_default(level, fields, n_fields, data);
    g_test_message("excused: %s", message);
    return G_LOG_WRITER_HANDLED;
}

static bool is_in_library(const void *code, const char *name)
{
    Dl_info info;
    return dladdr(code, &info) && strstr(info.dli_fname, name);
}

/* Whether the last `depth` calls on the way into GLib were all made by GTK. */
static bool is_called_by_gtk(int depth)
{
    void *frames[20];
    const int n_frames = backtrace(frames, G_N_ELEMENTS(frames));
    int i = 0;
    while (i < n_frames && !is_in_library(frames[i], "libglib-2"))
        i++;
    while (i < n_frames && is_in_library(frames[i], "libglib-2"))
        i++;
    for (; depth > 0 && i < n_frames && is_in_library(frames[i], "libgtk-4"); i++)
        depth--;
    return depth == 0;
}

static gboolean is_fatal(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    /* Enter in a popover where nothing has the focus. GTK goes on as it should. */
    if (g_str_equal(message, "gtk_widget_is_ancestor: assertion 'GTK_IS_WIDGET (widget)' failed"))
        return !is_called_by_gtk(2);
    /* A tooltip's timer can outlast the surface of its menu. GTK fails two preconditions, and shows
     * no tooltip. */
    return !g_str_has_suffix(message, "assertion 'GDK_IS_SURFACE (surface)' failed") ||
           !(g_str_has_prefix(message, "gdk_surface_get_device_position:") ||
             g_str_has_prefix(message, "_gtk_widget_find_at_coords:"));
}

static GLogFunc handle_for_tests;

/* A failed precondition does not reach the writer before it ends the test. */
static void handle_log(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    if (is_fatal(domain, level, message, data))
        handle_for_tests(domain, level, message, data);
    else
        g_test_message("excused: %s", message);
}

void excuse_toolkit_faults(void)
{
    g_log_set_writer_func(write_log, NULL, NULL);
    handle_for_tests = g_log_set_default_handler(handle_log, NULL);
    g_test_log_set_fatal_handler(is_fatal, NULL);
}

void keep_old_recent_files(void)
{
    if (crd_gtk_before(22))
        g_object_set(gtk_settings_get_default(), "gtk-recent-files-max-age", -1, NULL);
}

void keep_text_on_clipboard(void)
{
    GdkClipboard *clipboard = gdk_display_get_clipboard(gdk_display_get_default());
    if (crd_gtk_before(22) &&
        !gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), G_TYPE_STRING))
        gdk_clipboard_set_text(clipboard, "AA");
}

/* GLib's first table of quarks comes before any other of its size, and is given up unfreed when it
 * fills, so a pointer to it is kept. */
static void keep_first_quark_table(const void *block, size_t size)
{
    static const void *volatile table;
    if (!table && size == 2048 * sizeof(char *))
        table = block;
}

/* Null without a sanitizer. */
void ignore_leak(const void *block) __asm__("__lsan_ignore_object") __attribute__((weak));

/* GTK now and then keeps a reference too many to a text view's layout of a line, a type that no
 * program can reach. A suppression cannot name it, since a leak's stack ends at GLib. So it is
 * known by its size in GTK 4.8, and by GTK itself asking GLib for it. */
static void excuse_line_display(const void *block, size_t size)
{
    enum { LINE_DISPLAY_BYTES = 176 };
    if (size == LINE_DISPLAY_BYTES && ignore_leak && is_called_by_gtk(1))
        ignore_leak(block);
}

/* A sanitizer calls this for every block. */
void note_block(const void *block, size_t size) __asm__("__sanitizer_malloc_hook");

void note_block(const void *block, size_t size)
{
    keep_first_quark_table(block, size);
    excuse_line_display(block, size);
}
