/* What the library's list shows: one folder's contents, or the ranges that a search finds. */
#pragma once

#include "storage/library-entries.h"

#include <gio/gio.h>

#define CRD_TYPE_LIBRARY_ITEM (crd_library_item_get_type())
G_DECLARE_FINAL_TYPE(CrdLibraryItem, crd_library_item, CRD, LIBRARY_ITEM, GObject)

/* Signal: "changed", when it has come to stand for something else. */
struct _CrdLibraryItem {
    GObject parent_instance;
    GStrv path;
    char *title;
    char *text;     /* NULL for a folder */
    guint n_ranges; /* in a folder, at any depth */
    char *sort_key;
};

/* Lists the folder or, if `search` has words, every range whose path or text has them all. The
 * items already in the store are reused, because GTK builds a row anew for each new item. */
void crd_library_items_update(GListStore *store, const GPtrArray *entries, CrdLibraryPath folder,
                              const char *search);

/* The path of every folder, in order, after the empty path of the top level. */
GPtrArray *crd_library_list_folders(const GPtrArray *entries);
