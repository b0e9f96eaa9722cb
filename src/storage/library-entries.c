#include "storage/library-entries.h"

#include "notation/text.h"

#include <glib/gi18n.h>

size_t crd_library_path_length(CrdLibraryPath path)
{
    return g_strv_length((char **)path);
}

GStrv crd_library_path_new(CrdLibraryPath path, size_t length, const char *name)
{
    GStrv parts = g_new0(char *, length + 2);
    for (size_t i = 0; i < length; i++)
        parts[i] = g_strdup(path[i]);
    parts[length] = g_strdup(name);
    return parts;
}

char *crd_library_path_describe(CrdLibraryPath path)
{
    return g_strjoinv(" › ", (char **)path);
}

char *crd_library_path_key(CrdLibraryPath path)
{
    /* No UTF-8 text has this byte. */
    return g_strjoinv("\xff", (char **)path);
}

bool crd_library_path_check(CrdLibraryPath path, GError **error)
{
    if (!*path)
        return crd_fail(error, _("A name cannot be blank"));
    for (; *path; path++) {
        if (!crd_text_check_encoding(*path, error))
            return false;
        if (!*crd_text_skip_space(*path))
            return crd_fail(error, _("A name cannot be blank"));
    }
    return true;
}

bool crd_library_entry_is_at(const CrdLibraryEntry *entry, CrdLibraryPlace place)
{
    size_t depth = 0;
    for (; place.path[depth]; depth++)
        if (g_strcmp0(entry->path[depth], place.path[depth]) != 0)
            return false;
    return place.is_folder == (entry->path[depth] != NULL);
}

static void free_entry(void *data)
{
    CrdLibraryEntry *entry = data;
    g_strfreev(entry->path);
    g_free(entry->text);
    g_free(entry);
}

GPtrArray *crd_library_entries_new(void)
{
    return g_ptr_array_new_with_free_func(free_entry);
}

void crd_library_entries_add(GPtrArray *entries, CrdLibraryPath path, const char *text)
{
    const CrdLibraryEntry entry = {g_strdupv((char **)path), g_strdup(text)};
    g_ptr_array_add(entries, g_memdup2(&entry, sizeof entry));
}

/* The ranges that answer to "Name", "Name (2)" and so on, as far as they have been looked at.
 * Remembering them keeps a merge linear, however many ranges share a name. */
typedef struct {
    guint n_seen;
    GHashTable *texts;
} Namesakes;

static void free_namesakes(void *data)
{
    Namesakes *namesakes = data;
    g_hash_table_unref(namesakes->texts);
    g_free(namesakes);
}

static Namesakes *namesakes_of(GHashTable *table, CrdLibraryPath path)
{
    g_autofree char *key = crd_library_path_key(path);
    Namesakes *namesakes = g_hash_table_lookup(table, key);
    if (!namesakes) {
        namesakes = g_new0(Namesakes, 1);
        namesakes->texts = g_hash_table_new(g_str_hash, g_str_equal);
        g_hash_table_insert(table, g_steal_pointer(&key), namesakes);
    }
    return namesakes;
}

static GStrv numbered(CrdLibraryPath path, guint number)
{
    const size_t last = crd_library_path_length(path) - 1;
    g_autofree char *name =
        number == 1 ? g_strdup(path[last]) : g_strdup_printf("%s (%u)", path[last], number);
    return crd_library_path_new(path, last, name);
}

/* Takes the first free name for the entry. NULL if one of its namesakes is the same range. */
static GStrv claim_path(GHashTable *taken, Namesakes *namesakes, const CrdLibraryEntry *entry)
{
    while (!g_hash_table_contains(namesakes->texts, entry->text)) {
        g_auto(GStrv) path = numbered((CrdLibraryPath)entry->path, ++namesakes->n_seen);
        g_autofree char *key = crd_library_path_key((CrdLibraryPath)path);
        char *text = g_hash_table_lookup(taken, key);
        g_hash_table_add(namesakes->texts, text ? text : entry->text);
        if (!text) {
            g_hash_table_insert(taken, g_steal_pointer(&key), entry->text);
            return g_steal_pointer(&path);
        }
    }
    return NULL;
}

CrdLibraryMerge crd_library_entries_merge(GPtrArray *entries, const GPtrArray *incoming,
                                          GPtrArray *notices)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) names =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_namesakes);
    for (guint i = 0; i < entries->len; i++) {
        const CrdLibraryEntry *entry = entries->pdata[i];
        g_hash_table_insert(taken, crd_library_path_key((CrdLibraryPath)entry->path), entry->text);
    }

    CrdLibraryMerge merge = {0};
    for (guint i = 0; i < incoming->len; i++) {
        const CrdLibraryEntry *entry = incoming->pdata[i];
        Namesakes *namesakes = namesakes_of(names, (CrdLibraryPath)entry->path);
        g_auto(GStrv) path = claim_path(taken, namesakes, entry);
        if (!path) {
            merge.known++;
            continue;
        }
        merge.added++;
        crd_library_entries_add(entries, (CrdLibraryPath)path, entry->text);
        if (notices && namesakes->n_seen > 1) {
            g_autofree char *wanted = crd_library_path_describe((CrdLibraryPath)entry->path);
            g_ptr_array_add(notices,
                            g_strdup_printf(_("Another range is named “%s”, so this one is “%s”."),
                                            wanted, path[g_strv_length(path) - 1]));
        }
    }
    return merge;
}
