#pragma once

#include <gtk/gtk.h>

/* A node that shows the image, of the kind that the widget's renderer draws quickly. */
GskRenderNode *crd_compat_picture_node_new(GtkWidget *widget, cairo_surface_t *surface,
                                           const graphene_rect_t *bounds);
