#include "app/widgets/columns.h"

#include "app/widgets/focus.h"
#include "app/widgets/widget.h"

enum { LEAST_HEIGHT = 540 };
static const double side_share = 0.3375;

struct _CrdColumns {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(CrdColumns, crd_columns, GTK_TYPE_WIDGET)

static int least_width(GtkWidget *child)
{
    int minimum = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
    return minimum;
}

static int side_width(GtkWidget *widget, int width)
{
    GtkWidget *side = gtk_widget_get_first_child(widget);
    if (!gtk_widget_should_layout(side))
        return 0;
    const int room = width - least_width(gtk_widget_get_last_child(widget));
    const int needed = least_width(side);
    return MAX(needed, MIN((int)(width * side_share), room));
}

static void crd_columns_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *minimum, int *natural, int *minimum_baseline,
                                int *natural_baseline)
{
    /* The height is fixed, because measuring it would shape every wrapped label again after each
     * click. */
    *minimum = LEAST_HEIGHT;
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = least_width(gtk_widget_get_first_child(widget)) +
                   least_width(gtk_widget_get_last_child(widget));
    *natural = *minimum;
}

static void crd_columns_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    const int side = side_width(widget, width);
    if (side > 0)
        gtk_widget_size_allocate(gtk_widget_get_first_child(widget),
                                 &(GtkAllocation){0, 0, side, height}, -1);
    GtkWidget *page = gtk_widget_get_last_child(widget);
    GtkAllocation old;
    gtk_widget_get_allocation(page, &old);
    if (side > old.x)
        crd_focus_close_popover_in(page);
    gtk_widget_size_allocate(page, &(GtkAllocation){side, 0, width - side, height}, -1);
}

static void crd_columns_class_init(CrdColumnsClass *class)
{
    G_OBJECT_CLASS(class)->dispose = crd_widget_dispose;
    GTK_WIDGET_CLASS(class)->measure = crd_columns_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = crd_columns_size_allocate;
}

static void crd_columns_init(CrdColumns *self)
{
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
