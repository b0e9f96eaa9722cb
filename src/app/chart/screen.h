/* Ties the charts' canvas to a widget: its style, its font, its text size and its scale. */
#pragma once

#include "charts/canvas.h"

#include <gtk/gtk.h>

/* A canvas that only measures, with `zoom` widget pixels to a unit. */
CrdCanvas crd_screen_canvas(GtkWidget *widget, double zoom);

/* How much the desktop enlarges text. */
double crd_screen_text_zoom(GtkWidget *widget);

bool crd_screen_is_presenting(GtkWidget *widget);
/* The zoom of a presentation: 1.5 on a screen of 1024×768, and in step with any other. */
double crd_screen_stage_zoom(GtkWidget *widget);

/* Calls `changed` with the widget whenever what it draws would look different. */
void crd_screen_watch(GtkWidget *widget, void (*changed)(GtkWidget *widget));

/* Gives the canvas a clear surface the size of the widget. Ending makes it a picture, which later
 * frames reuse at no cost of drawing. */
void crd_screen_begin(GtkWidget *widget, CrdCanvas *canvas);
GskRenderNode *crd_screen_end(GtkWidget *widget, CrdCanvas *canvas);
/* Whether the picture, which may be NULL, has the widget's present size. */
bool crd_screen_picture_fits(GtkWidget *widget, GskRenderNode *picture);
