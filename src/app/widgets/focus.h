/* Where the keyboard's focus may rest, in the cases that GTK gets wrong. */
#pragma once

#include <gtk/gtk.h>

/* Takes the focus from a widget as soon as it is hidden, and later gives it to one nearby. GTK 4.8
 * waits for a frame, in which a hidden entry takes keys, and hiding a second widget leaks the
 * first.
 */
void crd_focus_leave_hidden_widgets(GtkWindow *window);

/* Scrolls the viewport around `content` to the focus. The viewport's own "scroll-to-focus" also
 * follows it into menus, and so moves the page from under them. Any scrolling closes an open menu.
 */
void crd_focus_keep_in_sight(GtkWindow *window, GtkWidget *content);

/* A key that acts on the focus first scrolls it back into sight, so that no menu opens off screen.
 */
void crd_focus_show_before_acting(GtkWindow *window);

/* Before a widget moves or leaves the screen. GDK 4.8 fails if a menu follows its anchor off the
 * screen, and GTK 4.8 never frees a popover that goes while it has the focus. */
void crd_focus_close_popover_in(GtkWidget *ancestor);
