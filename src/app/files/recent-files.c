#include "app/files/recent-files.h"

#include "platform/fault.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#define MIME_TYPE "application/x-cardinality-scenario"

enum { MOST_LISTED = 10, LONGEST_LABEL = 48 };

static GtkRecentManager *manager(void)
{
    /* GTK does not make the folder for its own list. */
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    return gtk_recent_manager_get_default();
}

void crd_recent_files_add(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    const GtkRecentData data = {.mime_type = (char *)MIME_TYPE,
                                .app_name = (char *)"Cardinality",
                                .app_exec = (char *)"cardinality %f"};
    gtk_recent_manager_add_full(manager(), uri, &data);
}

static int newest_first(const void *a, const void *b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

/* The folder tells files of one name apart, but the document portal's are only numbers. */
char *crd_recent_file_label(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *folder_path = g_path_get_dirname(path);
    g_autofree char *folder = g_filename_display_basename(folder_path);
    g_autofree char *portal =
        g_build_filename(g_get_user_runtime_dir(), "doc", G_DIR_SEPARATOR_S, NULL);
    g_autofree char *both =
        g_str_has_prefix(path, portal) ? g_strdup(name) : g_strdup_printf("%s — %s", name, folder);
    g_autofree char *line = crd_printable_line(both);
    GString *label = g_string_new(line);
    if (g_utf8_strlen(label->str, -1) > LONGEST_LABEL) {
        g_string_truncate(label, g_utf8_offset_to_pointer(label->str, LONGEST_LABEL) - label->str);
        g_string_append(label, "…");
    }
    return g_string_free(label, FALSE);
}

GStrv crd_recent_files_list(int most)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    GList *items = g_list_sort(gtk_recent_manager_get_items(manager()), newest_first);
    for (const GList *link = items; link && most > 0; link = link->next) {
        g_autofree char *path =
            g_filename_from_uri(gtk_recent_info_get_uri(link->data), NULL, NULL);
        if (path && g_strcmp0(gtk_recent_info_get_mime_type(link->data), MIME_TYPE) == 0 &&
            g_file_test(path, G_FILE_TEST_EXISTS)) {
            g_strv_builder_add(paths, path);
            most--;
        }
    }
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
    return g_strv_builder_end(paths);
}

void crd_recent_files_fill(GMenu *menu)
{
    g_menu_remove_all(menu);
    g_auto(GStrv) paths = crd_recent_files_list(MOST_LISTED);
    for (char **path = paths; *path; path++) {
        g_autofree char *text = crd_recent_file_label(*path);
        g_autofree char *uri = g_filename_to_uri(*path, NULL, NULL);
        g_autoptr(GString) label = g_string_new(text);
        /* One underscore would mark a mnemonic. */
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "win.open-file", "s", uri);
        g_menu_append_item(menu, item);
    }
    /* No such action exists, which greys the item out. */
    if (!paths[0])
        g_menu_append(menu, _("No Recent Files"), "win.none");
}
