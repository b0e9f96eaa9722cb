/* Area, Venn or Tree, beside the title of the one that is on show. */
#pragma once

#include <gtk/gtk.h>

/* NULL for a chart that is none of them. */
GtkWidget *crd_diagram_switch_new(const char *chart);
