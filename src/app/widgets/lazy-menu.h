/* A menu is built when it is first opened, which keeps it out of the start-up time. All windows
 * then share its model. */
#pragma once

#include <gtk/gtk.h>

typedef GMenuModel *(*CrdMenuMaker)(const char *subject);

/* The maker of the menus in menus.ui, whose subject is their id. */
GMenuModel *crd_menu_from_ui(const char *id);

/* Lasts as long as the program. */
GMenuModel *crd_menu_shared(CrdMenuMaker make, const char *subject);

void crd_menu_button_offer(GtkMenuButton *button, CrdMenuMaker make, const char *subject);
