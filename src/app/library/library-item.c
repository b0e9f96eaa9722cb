#include "app/library/library-item.h"

#include <string.h>

G_DEFINE_FINAL_TYPE(CrdLibraryItem, crd_library_item, G_TYPE_OBJECT)

static void free_contents(CrdLibraryItem *self)
{
    g_strfreev(self->path);
    g_free(self->title);
    g_free(self->text);
    g_free(self->sort_key);
}

static void crd_library_item_finalize(GObject *object)
{
    free_contents(CRD_LIBRARY_ITEM(object));
    G_OBJECT_CLASS(crd_library_item_parent_class)->finalize(object);
}

static void crd_library_item_class_init(CrdLibraryItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = crd_library_item_finalize;
    g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void crd_library_item_init(CrdLibraryItem *self)
{
}

/* The entry's first `length` parts: itself or one of its folders, titled from part `first` on. */
static CrdLibraryItem *add_item(GPtrArray *items, const CrdLibraryEntry *entry, size_t first,
                                size_t length)
{
    CrdLibraryItem *item = g_object_new(CRD_TYPE_LIBRARY_ITEM, NULL);
    item->path = crd_library_path_new((CrdLibraryPath)entry->path, length, NULL);
    item->title = crd_library_path_describe((CrdLibraryPath)item->path + first);
    item->text = entry->path[length] ? NULL : g_strdup(entry->text);
    /* This key puts "9 bb" before "10 bb". */
    item->sort_key = g_utf8_collate_key_for_filename(item->title, -1);
    g_ptr_array_add(items, item);
    return item;
}

static int compare_items(const void *a, const void *b)
{
    const CrdLibraryItem *first = *(CrdLibraryItem *const *)a;
    const CrdLibraryItem *second = *(CrdLibraryItem *const *)b;
    const int folders_first = (first->text != NULL) - (second->text != NULL);
    return folders_first ? folders_first : strcmp(first->sort_key, second->sort_key);
}

static void add_contents(GPtrArray *items, const GPtrArray *entries, CrdLibraryPath folder)
{
    const size_t depth = crd_library_path_length(folder);
    g_autoptr(GHashTable) folders = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < entries->len; i++) {
        const CrdLibraryEntry *entry = entries->pdata[i];
        if (!crd_library_entry_is_at(entry, (CrdLibraryPlace){folder, true}))
            continue;
        if (!entry->path[depth + 1]) {
            add_item(items, entry, depth, depth + 1);
            continue;
        }
        CrdLibraryItem *inner = g_hash_table_lookup(folders, entry->path[depth]);
        if (!inner) {
            inner = add_item(items, entry, depth, depth + 1);
            g_hash_table_insert(folders, entry->path[depth], inner);
        }
        inner->n_ranges++;
    }
}

static char *fold(const char *text)
{
    return g_str_is_ascii(text) ? g_ascii_strdown(text, -1) : g_utf8_casefold(text, -1);
}

static void add_matches(GPtrArray *items, const GPtrArray *entries, const char *search)
{
    g_autofree char *folded = fold(search);
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    for (guint i = 0; i < entries->len; i++) {
        const CrdLibraryEntry *entry = entries->pdata[i];
        g_autofree char *joined = g_strjoinv(" ", entry->path);
        g_autofree char *names = fold(joined);
        g_autofree char *text = fold(entry->text);
        char **word = words;
        while (*word && (strstr(names, *word) || strstr(text, *word)))
            word++;
        if (!*word)
            add_item(items, entry, 0, g_strv_length(entry->path));
    }
}

static void take_contents(CrdLibraryItem *self, CrdLibraryItem *source)
{
    const bool looks_the_same = g_str_equal(self->title, source->title) &&
                                g_strcmp0(self->text, source->text) == 0 &&
                                self->n_ranges == source->n_ranges;
    free_contents(self);
    self->path = g_steal_pointer(&source->path);
    self->title = g_steal_pointer(&source->title);
    self->text = g_steal_pointer(&source->text);
    self->sort_key = g_steal_pointer(&source->sort_key);
    self->n_ranges = source->n_ranges;
    if (!looks_the_same)
        g_signal_emit_by_name(self, "changed");
}

void crd_library_items_update(GListStore *store, const GPtrArray *entries, CrdLibraryPath folder,
                              const char *search)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_object_unref);
    if (*search)
        add_matches(items, entries, search);
    else
        add_contents(items, entries, folder);
    g_ptr_array_sort(items, compare_items);

    const guint n_old = g_list_model_get_n_items(G_LIST_MODEL(store));
    const guint n_kept = MIN(n_old, items->len);
    for (guint i = 0; i < n_kept; i++) {
        g_autoptr(CrdLibraryItem) old = g_list_model_get_item(G_LIST_MODEL(store), i);
        take_contents(old, items->pdata[i]);
    }
    g_list_store_splice(store, n_kept, n_old - n_kept,
                        n_kept < items->len ? items->pdata + n_kept : NULL, items->len - n_kept);
}

GPtrArray *crd_library_list_folders(const GPtrArray *entries)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const CrdLibraryEntry *entry = entries->pdata[i];
        for (size_t length = 1; entry->path[length]; length++) {
            g_auto(GStrv) path = crd_library_path_new((CrdLibraryPath)entry->path, length, NULL);
            if (g_hash_table_add(seen, crd_library_path_key((CrdLibraryPath)path)))
                add_item(items, entry, 0, length);
        }
    }
    g_ptr_array_sort(items, compare_items);

    GPtrArray *folders = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_ptr_array_add(folders, g_new0(char *, 1));
    for (guint i = 0; i < items->len; i++)
        g_ptr_array_add(folders, g_strdupv(CRD_LIBRARY_ITEM(items->pdata[i])->path));
    return folders;
}
