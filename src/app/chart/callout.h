/* Holds the window's content, and shows a mark's figures beside the mark. Unlike a tooltip it
 * appears at once, and for keyboard focus too. */
#pragma once

#include <gtk/gtk.h>

#define CRD_TYPE_CALLOUT (crd_callout_get_type())
G_DECLARE_FINAL_TYPE(CrdCallout, crd_callout, CRD, CALLOUT, GtkWidget)

/* Both find the callout among the widget's ancestors. The text starts with the heading. The
 * explanation may be NULL. */
void crd_callout_show(GtkWidget *anchor, const char *text, const char *heading,
                      const char *explanation);
/* Does nothing unless the callout points at something inside `owner`. */
void crd_callout_hide(GtkWidget *owner);
