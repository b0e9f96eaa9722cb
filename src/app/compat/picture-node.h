/* A picture that is drawn for the screen's own pixels, and shown on them unblurred. */
#pragma once

#include <gtk/gtk.h>

/* The screen's pixels to one of the widget's. From GTK 4.12 it need not be whole. */
double crd_compat_scale(GtkWidget *widget);
/* Has the widget notify "scale-factor" also when only the fraction of its scale changes. */
void crd_compat_watch_scale(GtkWidget *widget);

/* Shows an image surface, which must not change afterwards, at `scale` of its pixels to a unit.
 * The renderer may be NULL. */
GskRenderNode *crd_compat_picture_node_new(GskRenderer *renderer, cairo_surface_t *surface,
                                           double scale);
