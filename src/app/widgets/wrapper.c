#include "app/widgets/wrapper.h"

#include "app/widgets/widget.h"

enum { LEAST_WIDTH = 120 };

struct _CrdWrapper {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(CrdWrapper, crd_wrapper, GTK_TYPE_WIDGET)

static int height_at(GtkLabel *label, int width)
{
    PangoLayout *layout = gtk_label_get_layout(label);
    const int set_width = pango_layout_get_width(layout);
    int height = 0;
    PangoRectangle extents;
    if (set_width <= 0)
        pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_get_pixel_extents(layout, NULL, &extents);
    if (set_width <= 0 || set_width == width * PANGO_SCALE ||
        (pango_layout_get_line_count(layout) == 1 && extents.width <= width))
        return extents.height;

    g_autoptr(PangoLayout) trial = pango_layout_copy(layout);
    pango_layout_set_width(trial, width * PANGO_SCALE);
    pango_layout_get_pixel_size(trial, NULL, &height);
    return height;
}

/* 0 if there is none, or it is hidden. */
static int height_below(GtkWidget *label, int width)
{
    GtkWidget *below = gtk_widget_get_next_sibling(label);
    int height = 0;
    if (below && gtk_widget_should_layout(below))
        gtk_widget_measure(below, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
    return height;
}

static void crd_wrapper_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *minimum, int *natural, int *minimum_baseline,
                                int *natural_baseline)
{
    GtkWidget *label = gtk_widget_get_first_child(widget);
    const int width = for_size > 0 ? for_size : G_MAXINT16;
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = LEAST_WIDTH;
    else
        *minimum = height_at(GTK_LABEL(label), width) + height_below(label, width);
    *natural = *minimum;
}

static void crd_wrapper_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *label = gtk_widget_get_first_child(widget);
    const int below = height_below(label, width);
    /* GTK allocates only what has been measured, and this is the measure that costs least. */
    gtk_widget_measure(label, GTK_ORIENTATION_VERTICAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_allocate(label, width, MAX(0, height - below), -1, NULL);
    if (below > 0)
        gtk_widget_size_allocate(gtk_widget_get_next_sibling(label),
                                 &(GtkAllocation){0, height - below, width, below}, -1);
}

static void crd_wrapper_class_init(CrdWrapperClass *class)
{
    G_OBJECT_CLASS(class)->dispose = crd_widget_dispose;
    GTK_WIDGET_CLASS(class)->get_request_mode = crd_widget_height_for_width;
    GTK_WIDGET_CLASS(class)->measure = crd_wrapper_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = crd_wrapper_size_allocate;
}

static void crd_wrapper_init(CrdWrapper *self)
{
}
