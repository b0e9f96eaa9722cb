/* Workarounds of GTK's faults. Each acts only on the versions that need it: up to the first one
 * that was seen to do without, and on all where the newest still has the fault. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Whether the library in use, whatever the program was built with, is older than 4.`minor`. */
static inline bool crd_gtk_before(guint minor)
{
    return gtk_get_minor_version() < minor;
}

void crd_compat_mend_window(GtkWindow *window);
void crd_compat_mend_drag_source(GtkDragSource *source);

/* In place of gtk_window_set_transient_for, for a window that is to go with its parent. */
void crd_compat_attach_window(GtkWindow *window, GtkWindow *parent);
/* In place of gtk_popover_popdown for one that may go next, and of gtk_widget_unparent. */
void crd_compat_popdown(GtkPopover *popover);
void crd_compat_unparent(GtkWidget *child);
/* In place of gtk_widget_get_allocation, for a child that has no margin in the style sheet. */
GtkAllocation crd_compat_allocation(GtkWidget *child);
