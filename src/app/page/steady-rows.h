/* Keeps the charts where they are under a pointer that has pressed a mark.
 *
 * A press may change the words above the charts, and a line more or less there would move every
 * row, so that the next click hit another mark. Until the pointer leaves the charts or a key is
 * pressed, each widget above them therefore keeps its height. */
#pragma once

#include <gtk/gtk.h>

/* `column` is a vertical box, and `charts` lies somewhere inside one of its children. */
void crd_keep_rows_steady(GtkWidget *column, GtkWidget *charts);
