/* Lays out three children: a row's lead, its chips in a scrolled window, and its tools. They stand
 * side by side, or in a narrow window the chips go under the other two. Past a few lines the chips
 * scroll. */
#pragma once

#include <gtk/gtk.h>

#define CRD_TYPE_ROW_LAYOUT (crd_row_layout_get_type())
G_DECLARE_FINAL_TYPE(CrdRowLayout, crd_row_layout, CRD, ROW_LAYOUT, GtkLayoutManager)
