/* The header bar's page switcher and menus. Its widgets are part of the window's template. */
#pragma once

#include "app/window.h"

typedef struct {
    GtkWidget *header_bar;
    AdwWindowTitle *file_heading;
    GtkBox *page_switcher;
    GtkMenuButton *page_button; /* in its place, where the header is too narrow for it */
    GtkMenuButton *deck_button;
    GtkMenuButton *lessons_button;
    GtkMenuButton *export_button;
    GtkMenuButton *main_button;
} CrdHeaderBar;

/* `offset` is the place of the CrdHeaderBar in the window's structure. */
void crd_header_bar_bind_children(GtkWidgetClass *window_class, gssize offset);
void crd_header_bar_set_up(CrdHeaderBar *self, CrdWindow *window);
