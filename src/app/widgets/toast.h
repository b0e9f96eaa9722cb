/* One passing message at a time, over the foot of its content. libadwaita 1.2's own overlay uses
 * freed memory when a toast is dismissed while it is still sliding in. */
#pragma once

#include <gtk/gtk.h>

#define CRD_TYPE_TOAST_OVERLAY (crd_toast_overlay_get_type())
G_DECLARE_FINAL_TYPE(CrdToastOverlay, crd_toast_overlay, CRD, TOAST_OVERLAY, GtkWidget)

/* Replaces the message on show. It is plain text, and wraps when it is long. */
void crd_toast_show(CrdToastOverlay *self, const char *message);
/* Gives the message on show a button. */
void crd_toast_offer(CrdToastOverlay *self, const char *label, const char *action);
void crd_toast_withdraw(CrdToastOverlay *self);
