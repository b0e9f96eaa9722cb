/* Small things that many widgets do. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define CRD_RESOURCES "/org/cardinality/Cardinality/"

/* Allocates a child whose own size is of no account. */
void crd_widget_place(GtkWidget *child, const GtkAllocation *place);
int crd_widget_least_width(GtkWidget *widget);
/* The dispose of a direct subclass of GtkWidget that parents its own children. */
void crd_widget_dispose(GObject *widget);
/* The get_request_mode of one whose height depends on its width. */
GtkSizeRequestMode crd_widget_height_for_width(GtkWidget *widget);

void crd_widget_set_css_class(GtkWidget *widget, const char *name, bool present);
/* The first of the type that is `widget` or lies under it; or NULL. */
void *crd_widget_find(GtkWidget *widget, GType type);
/* What a screen reader calls it. */
void crd_widget_set_name(void *widget, const char *name);
void crd_widget_set_description(void *widget, const char *description);
/* GTK's own call asks where the pointer is, even if the text is the same. It may be NULL. */
void crd_widget_set_tooltip(void *widget, const char *text);
void crd_widget_set_pressed(void *widget, bool pressed);
/* Hides the label if the text is NULL or empty. */
void crd_label_show(GtkLabel *label, const char *text);

/* For a slider or a spin button, whose value a stray notch would change. The page scrolls instead.
 */
void crd_widget_ignore_wheel(GtkWidget *widget);
