/* Where the keyboard's focus may rest. */
#pragma once

#include <gtk/gtk.h>

/* Scrolls the viewport around `content` to the focus. The viewport's own "scroll-to-focus" also
 * follows it into menus, and so moves the page from under them. Any scrolling closes an open menu.
 */
void crd_focus_keep_in_sight(GtkWindow *window, GtkWidget *content);

/* A key that acts on the focus first scrolls it back into sight, so that no menu opens off screen.
 */
void crd_focus_show_before_acting(GtkWindow *window);

/* Before a widget moves or leaves the screen, so that no menu points at nothing. */
void crd_focus_close_popover_in(GtkWidget *ancestor);

/* In place of gtk_popover_popup, over something that scrolls. GTK cannot place a menu off the
 * screen, so it stays open only while what it points at is in sight. */
void crd_focus_pop_up_in_sight(GtkPopover *popover);
