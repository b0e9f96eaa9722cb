/* The library's ranges as a list: one folder at a time, or what a search finds.
 *
 * Signals: "chosen", with the CrdLibraryItem of a range, and "stop-search" for Escape. */
#pragma once

#include "app/library/library-item.h"
#include "core/card.h"

#include <adwaita.h>

#define CRD_TYPE_LIBRARY_BROWSER (crd_library_browser_get_type())
G_DECLARE_FINAL_TYPE(CrdLibraryBrowser, crd_library_browser, CRD, LIBRARY_BROWSER, AdwBin)

/* Of CrdLibraryEntry. There are none at first. */
void crd_library_browser_set_entries(CrdLibraryBrowser *self, GPtrArray *entries);
const GPtrArray *crd_library_browser_get_entries(CrdLibraryBrowser *self);
/* The deck that the rows count on. There are no rows until it is set. */
void crd_library_browser_set_deck(CrdLibraryBrowser *self, CrdDeck deck);

CrdLibraryPath crd_library_browser_get_folder(CrdLibraryBrowser *self);
/* Shows the folder of the path's first `length` parts. */
void crd_library_browser_open(CrdLibraryBrowser *self, CrdLibraryPath path, size_t length);
void crd_library_browser_go_up(CrdLibraryBrowser *self);

void crd_library_browser_focus_search(CrdLibraryBrowser *self);
/* False if there is none. */
bool crd_library_browser_end_search(CrdLibraryBrowser *self);
