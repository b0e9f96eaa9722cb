/* Small pieces that the panel's widgets share. */
#pragma once

#include "app/widgets/widget.h"

static inline GtkBox *crd_row_new(int spacing)
{
    return GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, spacing));
}

static inline GtkBox *crd_column_new(int spacing)
{
    return GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, spacing));
}

/* Returns the child. */
static inline void *crd_box_add(GtkBox *box, void *child)
{
    gtk_box_append(box, child);
    return child;
}

/* `css_class` may be NULL. */
static inline GtkLabel *crd_wrapping_label_new(const char *css_class)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, "css-classes",
                        (const char *[]){css_class, NULL}, NULL);
}

static inline GtkWidget *crd_icon_button_new(GType type, const char *icon, const char *name)
{
    GtkWidget *button = g_object_new(type, "icon-name", icon, "has-frame", FALSE, "valign",
                                     GTK_ALIGN_CENTER, "tooltip-text", name, NULL);
    gtk_widget_add_css_class(button, "small-tool");
    crd_widget_set_name(button, name);
    return button;
}

/* Among its siblings. */
static inline int crd_widget_index(GtkWidget *widget)
{
    int index = 0;
    while ((widget = gtk_widget_get_prev_sibling(widget)))
        index++;
    return index;
}
