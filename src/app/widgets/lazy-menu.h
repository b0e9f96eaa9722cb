/* A button's menu is built when it is first opened, which keeps it out of the start-up time. */
#pragma once

#include <gtk/gtk.h>

typedef GMenuModel *(*CrdMenuMaker)(const char *subject);

void crd_menu_button_offer(GtkMenuButton *button, GMenuModel *menu);
/* The model is put off too. `make` gets a copy of `subject`, which may be NULL. */
void crd_menu_button_offer_made(GtkMenuButton *button, CrdMenuMaker make, const char *subject);
