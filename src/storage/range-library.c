#include "storage/range-library.h"

#include "notation/text.h"
#include "platform/files.h"
#include "platform/shared-file.h"
#include "storage/library-json.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* What a deletion or a replacement took away. */
typedef struct {
    GPtrArray *entries;
    char *replacement; /* the text that took the place of the one entry, or NULL */
} Loss;

struct CrdRangeLibrary {
    char *file;
    char *display_name;
    GPtrArray *entries;
    GPtrArray *notices;
    GArray *losses; /* the latest last */
};

static void loss_clear(Loss *loss)
{
    g_ptr_array_unref(loss->entries);
    g_free(loss->replacement);
}

char *crd_range_library_default_file(void)
{
    return g_build_filename(g_get_user_data_dir(), "cardinality", "ranges.json", NULL);
}

CrdRangeLibrary *crd_range_library_new(const char *file)
{
    CrdRangeLibrary *library = g_new0(CrdRangeLibrary, 1);
    library->file = g_strdup(file);
    library->display_name = g_filename_display_name(file);
    library->entries = crd_library_entries_new();
    library->notices = g_ptr_array_new_with_free_func(g_free);
    library->losses = g_array_new(FALSE, FALSE, sizeof(Loss));
    g_array_set_clear_func(library->losses, (GDestroyNotify)loss_clear);
    return library;
}

void crd_range_library_free(CrdRangeLibrary *library)
{
    g_free(library->file);
    g_free(library->display_name);
    g_ptr_array_unref(library->entries);
    g_ptr_array_unref(library->notices);
    g_array_unref(library->losses);
    g_free(library);
}

const GPtrArray *crd_range_library_entries(const CrdRangeLibrary *library)
{
    return library->entries;
}

char *crd_range_library_take_notices(CrdRangeLibrary *library)
{
    if (library->notices->len == 0)
        return NULL;
    g_ptr_array_add(library->notices, NULL);
    char *joined = g_strjoinv("\n", (char **)library->notices->pdata);
    g_ptr_array_set_size(library->notices, 0);
    return joined;
}

/* The file ------------------------------------------------------------------------------------ */

static GPtrArray *built_in_entries(void)
{
    static const struct {
        const char *name;
        const char *text;
    } ranges[] = {
        {N_("Pairs"), "22+"},
        {N_("Suited aces"), "A2s+"},
        {N_("Broadways"), "AT+,KT+,QT+,JT"},
        {N_("Suited connectors"), "AKs-32s"},
    };
    GPtrArray *entries = crd_library_entries_new();
    for (size_t i = 0; i < G_N_ELEMENTS(ranges); i++)
        crd_library_entries_add(entries, (const char *[]){_(ranges[i].name), NULL}, ranges[i].text);
    return entries;
}

static bool fail_as_too_large(const CrdRangeLibrary *library, GError **error)
{
    return crd_fail(error, _("The library “%s” cannot be larger than %d MiB"),
                    library->display_name, CRD_LARGEST_LIBRARY_MIB);
}

/* NULL sets either `damage`, to what is wrong with the contents, or `error`. */
static GPtrArray *read_entries(const CrdRangeLibrary *library, GError **damage, GError **error)
{
    GStatBuf status = {0};
    if (g_stat(library->file, &status) != 0 && errno == ENOENT)
        return built_in_entries();
    if (status.st_size > CRD_LARGEST_LIBRARY) {
        fail_as_too_large(library, error);
        return NULL;
    }
    g_autofree char *json = NULL;
    gsize length = 0;
    if (!g_file_get_contents(library->file, &json, &length, error))
        return NULL;

    bool is_newer = false;
    GPtrArray *entries = crd_library_from_json(json, length, &is_newer, damage);
    if (is_newer) {
        crd_fail(error, _("The library “%s” cannot be used, and is left as it is: %s."),
                 library->display_name, (*damage)->message);
        g_clear_error(damage);
    }
    return entries;
}

/* Only under the lock. */
static GPtrArray *read_or_start_anew(CrdRangeLibrary *library, GError **error)
{
    g_autoptr(GError) damage = NULL;
    GPtrArray *entries = read_entries(library, &damage, error);
    if (!damage)
        return entries;
    g_autofree char *name = crd_file_set_aside(library->file, error);
    if (!name)
        return NULL;
    g_ptr_array_add(library->notices,
                    g_strdup_printf(_("The library’s file was damaged: %s. It is kept as “%s”, and "
                                      "a new library has been started."),
                                    damage->message, name));
    return built_in_entries();
}

static void take_entries(CrdRangeLibrary *library, GPtrArray *entries)
{
    g_ptr_array_unref(library->entries);
    library->entries = entries;
}

/* Takes no lock unless it must, so that a read-only library can still be used. */
bool crd_range_library_refresh(CrdRangeLibrary *library, GError **error)
{
    g_autoptr(GError) damage = NULL;
    GPtrArray *entries = read_entries(library, &damage, error);
    if (damage) {
        g_auto(CrdFileLock) lock = crd_file_lock(library->file, error);
        entries = lock < 0 ? NULL : read_or_start_anew(library, error);
    }
    if (entries)
        take_entries(library, entries);
    return entries != NULL;
}

/* Changes ------------------------------------------------------------------------------------- */

/* Holds the lock until it is cleared. */
typedef struct {
    CrdFileLock lock;
    GPtrArray *entries; /* NULL if the change could not begin */
    GBytes *before;     /* what would have been written of them */
} Change;

static void change_clear(Change *change)
{
    g_clear_pointer(&change->entries, g_ptr_array_unref);
    g_clear_pointer(&change->before, g_bytes_unref);
    crd_file_unlock(change->lock);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Change, change_clear)

/* A file edited by hand may hold comments or members that a change would not write back. */
static bool copy_if_edited(CrdRangeLibrary *library, const Change *change, GError **error)
{
    char *json = NULL;
    gsize length = 0;
    if (!g_file_get_contents(library->file, &json, &length, NULL))
        return true;
    g_autoptr(GBytes) found = g_bytes_new_take(json, length);
    if (g_bytes_equal(found, change->before))
        return true;
    g_autofree char *name = crd_file_keep_copy(library->file, error);
    if (name)
        g_ptr_array_add(library->notices,
                        g_strdup_printf(_("The library’s file was edited outside Cardinality. A "
                                          "copy of it is kept as “%s”."),
                                        name));
    return name != NULL;
}

static Change begin_change(CrdRangeLibrary *library, GError **error)
{
    const CrdFileLock lock = crd_file_lock(library->file, error);
    GPtrArray *entries = lock < 0 ? NULL : read_or_start_anew(library, error);
    return (Change){lock, entries, entries ? crd_library_to_json(entries) : NULL};
}

static bool commit(CrdRangeLibrary *library, Change *change, GError **error)
{
    g_autoptr(GBytes) json = crd_library_to_json(change->entries);
    if (g_bytes_get_size(json) > CRD_LARGEST_LIBRARY)
        return fail_as_too_large(library, error);
    if (!copy_if_edited(library, change, error) || !crd_file_replace(library->file, json, error))
        return false;
    take_entries(library, g_steal_pointer(&change->entries));
    return true;
}

static bool fail_as_taken(CrdLibraryPath path, GError **error)
{
    g_autofree char *name = crd_library_path_describe(path);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST, _("There is already a range named “%s”"),
                name);
    return false;
}

/* Takes out the entries at the place. It is an error if there are none. */
static GPtrArray *extract(GPtrArray *entries, CrdLibraryPlace place, GError **error)
{
    g_autoptr(GPtrArray) found = crd_library_entries_new();
    gsize n_entries = 0;
    g_autofree CrdLibraryEntry **all = (CrdLibraryEntry **)g_ptr_array_steal(entries, &n_entries);
    for (gsize i = 0; i < n_entries; i++)
        g_ptr_array_add(crd_library_entry_is_at(all[i], place) ? found : entries, all[i]);
    if (found->len > 0)
        return g_steal_pointer(&found);
    g_autofree char *name = crd_library_path_describe(place.path);
    crd_fail(error, _("“%s” is no longer in the library"), name);
    return NULL;
}

static void keep_loss(CrdRangeLibrary *library, GPtrArray *entries, const char *replacement)
{
    const Loss loss = {g_ptr_array_ref(entries), g_strdup(replacement)};
    g_array_append_val(library->losses, loss);
}

bool crd_range_library_save(CrdRangeLibrary *library, CrdLibraryPath path, const char *text,
                            CrdLibraryClash clash, GError **error)
{
    if (!crd_library_path_check(path, error) || !crd_text_check_encoding(text, error))
        return false;
    g_auto(Change) change = begin_change(library, error);
    if (!change.entries)
        return false;
    g_autoptr(GPtrArray) old = extract(change.entries, (CrdLibraryPlace){.path = path}, NULL);
    if (old && clash == CRD_LIBRARY_KEEP_OLD)
        return fail_as_taken(path, error);
    crd_library_entries_add(change.entries, path, text);
    if (!commit(library, &change, error))
        return false;
    if (old)
        keep_loss(library, old, text);
    return true;
}

bool crd_range_library_move(CrdRangeLibrary *library, CrdLibraryPlace from, CrdLibraryPath to,
                            GError **error)
{
    if (!crd_library_path_check(to, error))
        return false;
    if (from.is_folder && crd_library_entry_is_at(&(CrdLibraryEntry){.path = (GStrv)to}, from))
        return crd_fail(error, _("A folder cannot be moved into itself"));
    g_auto(Change) change = begin_change(library, error);
    g_autoptr(GPtrArray) moved = change.entries ? extract(change.entries, from, error) : NULL;
    if (!moved)
        return false;

    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < change.entries->len; i++) {
        const CrdLibraryEntry *entry = change.entries->pdata[i];
        g_hash_table_add(taken, crd_library_path_key((CrdLibraryPath)entry->path));
    }
    for (guint i = 0; i < moved->len; i++) {
        const CrdLibraryEntry *entry = moved->pdata[i];
        g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
        g_strv_builder_addv(builder, (const char **)to);
        g_strv_builder_addv(builder,
                            (const char **)entry->path + crd_library_path_length(from.path));
        g_auto(GStrv) path = g_strv_builder_end(builder);
        if (!g_hash_table_add(taken, crd_library_path_key((CrdLibraryPath)path)))
            return fail_as_taken((CrdLibraryPath)path, error);
        crd_library_entries_add(change.entries, (CrdLibraryPath)path, entry->text);
    }
    return commit(library, &change, error);
}

bool crd_range_library_delete(CrdRangeLibrary *library, CrdLibraryPlace place, GError **error)
{
    g_auto(Change) change = begin_change(library, error);
    g_autoptr(GPtrArray) deleted = change.entries ? extract(change.entries, place, error) : NULL;
    if (!deleted || !commit(library, &change, error))
        return false;
    keep_loss(library, deleted, NULL);
    return true;
}

static bool commit_with(CrdRangeLibrary *library, Change *change, const GPtrArray *entries,
                        CrdLibraryMerge *merge, GError **error)
{
    const guint n_notices = library->notices->len;
    *merge = crd_library_entries_merge(change->entries, entries, library->notices);
    if (commit(library, change, error))
        return true;
    g_ptr_array_set_size(library->notices, (int)n_notices);
    return false;
}

static void withdraw_replacement(GPtrArray *entries, const Loss *loss)
{
    const CrdLibraryEntry *old = loss->entries->pdata[0];
    for (guint i = 0; i < entries->len; i++) {
        const CrdLibraryEntry *entry = entries->pdata[i];
        if (g_strv_equal((CrdLibraryPath)entry->path, (CrdLibraryPath)old->path) &&
            g_str_equal(entry->text, loss->replacement)) {
            g_ptr_array_remove_index(entries, i);
            return;
        }
    }
}

guint crd_range_library_n_undoable(const CrdRangeLibrary *library)
{
    return library->losses->len;
}

bool crd_range_library_undo(CrdRangeLibrary *library, GError **error)
{
    /* A repeated key can ask again before the last answer has arrived. */
    if (library->losses->len == 0)
        return true;
    const guint latest = library->losses->len - 1;
    const Loss *loss = &g_array_index(library->losses, Loss, latest);
    g_auto(Change) change = begin_change(library, error);
    if (!change.entries)
        return false;
    if (loss->replacement)
        withdraw_replacement(change.entries, loss);
    if (!commit_with(library, &change, loss->entries, &(CrdLibraryMerge){0}, error))
        return false;
    g_array_remove_index(library->losses, latest);
    return true;
}

bool crd_range_library_import(CrdRangeLibrary *library, const CrdTextFile *ini,
                              CrdLibraryImport *outcome, GError **error)
{
    g_autoptr(GPtrArray) entries =
        crd_library_read_import(ini, &outcome->unread, library->notices, error);
    if (!entries)
        return false;
    g_auto(Change) change = begin_change(library, error);
    return change.entries && commit_with(library, &change, entries, &outcome->merge, error);
}
