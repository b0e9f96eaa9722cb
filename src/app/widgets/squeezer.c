/* The breakpoints that succeed AdwSqueezer need a fixed width, and these children's widths depend
 * on the language and the font. */
#include "app/widgets/squeezer.h"

#include "app/widgets/widget.h"

struct _CrdSqueezer {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(CrdSqueezer, crd_squeezer, GTK_TYPE_WIDGET)

static void crd_squeezer_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                 int *minimum, int *natural, int *minimum_baseline,
                                 int *natural_baseline)
{
    *minimum = 0;
    *natural = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        int least = 0;
        int wanted = 0;
        gtk_widget_measure(child, orientation, -1, &least, &wanted, NULL, NULL);
        *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? least : MAX(*minimum, least);
        *natural = MAX(*natural, wanted);
    }
}

static GtkWidget *first_that_fits(GtkWidget *widget, int width)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);
    for (; child != gtk_widget_get_last_child(widget); child = gtk_widget_get_next_sibling(child)) {
        int least = 0;
        gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
        if (least <= width)
            break;
    }
    return child;
}

static void crd_squeezer_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *shown = first_that_fits(widget, width);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        gtk_widget_set_child_visible(child, child == shown);
    crd_widget_place(shown, &(GtkAllocation){0, 0, width, height});
}

static void crd_squeezer_class_init(CrdSqueezerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = crd_widget_dispose;
    GTK_WIDGET_CLASS(class)->measure = crd_squeezer_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = crd_squeezer_size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void crd_squeezer_init(CrdSqueezer *self)
{
}
