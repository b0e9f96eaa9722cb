/* The button that leads to the library, which bears the name of a range that came from there. */
#pragma once

#include "core/range.h"

#include <gtk/gtk.h>

/* `range` may be NULL. */
void crd_library_button_show(GtkMenuButton *button, const CrdWrittenRange *range);
