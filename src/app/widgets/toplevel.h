/* What every window and dialog needs, to make up for GTK. */
#pragma once

#include <gtk/gtk.h>

void crd_toplevel_set_up(GtkWindow *window);
