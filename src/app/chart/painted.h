/* A widget that draws on the charts' canvas and keeps the picture. Its children are empty buttons
 * that lie over what it has drawn. */
#pragma once

#include "charts/canvas.h"

#include <gtk/gtk.h>

#define CRD_TYPE_PAINTED (crd_painted_get_type())
G_DECLARE_DERIVABLE_TYPE(CrdPainted, crd_painted, CRD, PAINTED, GtkWidget)

struct _CrdPaintedClass {
    GtkWidgetClass parent_class;
    void (*draw)(GtkWidget *widget, const CrdCanvas *canvas);
};

/* Darker than the column, where a card is lighter. */
static inline CrdColor crd_empty_slot_color(const CrdTheme *theme)
{
    const bool dark = theme->background.green < theme->text.green;
    return dark ? theme->background : crd_color_mix(theme->panel, theme->base, 0.45);
}

/* What it draws has changed. */
void crd_painted_discard(GtkWidget *widget);
/* Draws now, while the worker counts, and not in the frame that waits for its report. */
void crd_painted_draw_ahead(GtkWidget *widget);

/* `clicked` gets the parent and the button. */
GtkWidget *crd_painted_add_button(GtkWidget *parent, GCallback clicked);
/* An empty place takes the button off the screen. */
void crd_painted_place_button(GtkWidget *button, CrdRect place);
