/* One passing message at a time, over the foot of its content. Unlike libadwaita's, it wraps, and
 * shows a fault's excerpt in a fixed pitch. */
#pragma once

#include <gtk/gtk.h>

#define CRD_TYPE_TOAST_OVERLAY (crd_toast_overlay_get_type())
G_DECLARE_FINAL_TYPE(CrdToastOverlay, crd_toast_overlay, CRD, TOAST_OVERLAY, GtkWidget)

/* These use the overlay of the window that `widget` is, or is in. A message replaces the one on
 * show. It is plain text, and wraps when it is long. */
void crd_tell(void *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Both do nothing if there is nothing to tell. The array is null-terminated. */
void crd_tell_error(void *widget, const GError *error);
void crd_tell_notices(void *widget, const GPtrArray *notices);
/* Gives what has just been told a button. */
void crd_toast_offer(void *widget, const char *label, const char *action);
void crd_toast_withdraw(CrdToastOverlay *self);
