#include "storage/library-import.h"

#include "notation/equilab.h"
#include "notation/range-reader.h"
#include "notation/text.h"

#include <glib/gi18n.h>
#include <string.h>

char *crd_range_library_import_folder(const char *ini_file)
{
    char *name = g_filename_display_basename(ini_file);
    char *dot = strrchr(name, '.');
    if (dot)
        *dot = '\0';
    if (*crd_text_skip_space(name))
        return name;
    g_free(name);
    return g_strdup("Equilab");
}

/* Adds the entry to `readable`, or says in `notices` why not. */
static void read_import(const CrdEquilabEntry *entry, const char *folder, GPtrArray *readable,
                        GPtrArray *notices)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, folder);
    for (char **part = entry->path; *part; part++)
        g_strv_builder_add(builder, *crd_text_skip_space(*part) ? *part : _("Unnamed"));
    g_auto(GStrv) path = g_strv_builder_end(builder);
    g_autofree char *name = crd_library_path_describe((CrdLibraryPath)path + 1);

    g_autoptr(GPtrArray) doubts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = crd_slice_dup(entry->range);
    g_autoptr(CrdWrittenRange) range = crd_read_range(text, CRD_DECK_FULL, doubts, &error);
    if (!range) {
        g_ptr_array_add(notices, g_strdup_printf(_("Line %d, “%s”, was left out: %s"), entry->line,
                                                 name, error->message));
        return;
    }
    crd_library_entries_add(readable, (CrdLibraryPath)path, range->text);
    for (guint i = 0; i < doubts->len; i++)
        g_ptr_array_add(notices, g_strdup_printf(_("Line %d, “%s”: %s"), entry->line, name,
                                                 (const char *)doubts->pdata[i]));
}

GPtrArray *crd_library_read_import(const CrdTextFile *ini, guint *n_unread, GPtrArray *notices,
                                   GError **error)
{
    if (!crd_is_equilab_library(ini->text)) {
        crd_fail(error, _("“%s” is not an Equilab library: no line is “name {hands}”"), ini->name);
        return NULL;
    }
    g_autoptr(GArray) listed = crd_read_equilab_library(ini->text, error);
    if (!listed) {
        crd_error_locate(error, ini->name, ini->text);
        return NULL;
    }
    g_autofree char *folder = crd_range_library_import_folder(ini->path);
    GPtrArray *readable = crd_library_entries_new();
    for (guint i = 0; i < listed->len; i++)
        read_import(&g_array_index(listed, CrdEquilabEntry, i), folder, readable, notices);
    *n_unread = listed->len - readable->len;
    return readable;
}
