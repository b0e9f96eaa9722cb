/* One folder or range in the library's list. Its buttons activate "library.rename" and
 * "library.delete" with the path and whether it is a folder's. */
#pragma once

#include "app/library/library-item.h"
#include "core/card.h"

#include <adwaita.h>

#define CRD_TYPE_LIBRARY_ROW (crd_library_row_get_type())
G_DECLARE_FINAL_TYPE(CrdLibraryRow, crd_library_row, CRD, LIBRARY_ROW, GtkBox)

/* Makes rows for CrdLibraryItems, with their combos counted on `deck`. */
GtkListItemFactory *crd_library_row_factory_new(CrdDeck deck);
