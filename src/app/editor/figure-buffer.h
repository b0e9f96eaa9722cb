/* A lesson's text for editing. Each placeholder shows as its figure, and goes or stays whole.
 *
 * Signal: "edited" when the user has changed it. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define CRD_TYPE_FIGURE_BUFFER (crd_figure_buffer_get_type())
G_DECLARE_FINAL_TYPE(CrdFigureBuffer, crd_figure_buffer, CRD, FIGURE_BUFFER, GtkTextBuffer)

/* Figures can be pasted between buffers that share their tags. */
CrdFigureBuffer *crd_figure_buffer_new(GtkTextTagTable *tags);

/* With its placeholders. */
char *crd_figure_buffer_dup_text(CrdFigureBuffer *self);
/* Returns whether it is another than before. */
bool crd_figure_buffer_set_text(CrdFigureBuffer *self, const char *text);
/* At the cursor, in place of any selection. */
void crd_figure_buffer_insert(CrdFigureBuffer *self, const char *placeholder);

/* `figures` leads from a placeholder to its figure, or to NULL if it has a fault. One that it lacks
 * is still being counted. */
void crd_figure_buffer_show_figures(CrdFigureBuffer *self, GHashTable *figures);
