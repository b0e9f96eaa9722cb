#include "app/page/page-split.h"

#include "app/chart/screen.h"
#include "app/widgets/widget.h"

enum { GAP = 14, NARROWEST_PANEL = 260, WIDEST_PANEL = 400 };
static const double share_beside = 0.37;
static const double share_under = 0.45;

struct _CrdPageSplit {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(CrdPageSplit, crd_page_split, GTK_TYPE_WIDGET)

static void crd_page_split_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline)
{
    gtk_widget_measure(gtk_widget_get_first_child(widget), orientation, for_size, minimum, natural,
                       NULL, NULL);
}

static void crd_page_split_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *charts = gtk_widget_get_first_child(widget);
    GtkWidget *panel = gtk_widget_get_next_sibling(charts);
    GtkAllocation rest = {0, 0, width, height};
    if (panel)
        gtk_widget_set_child_visible(panel, !crd_screen_is_presenting(widget));
    if (panel && gtk_widget_get_visible(panel) && gtk_widget_get_child_visible(panel)) {
        const int wanted = CLAMP((int)(width * share_beside), NARROWEST_PANEL, WIDEST_PANEL);
        const int beside = MAX(crd_widget_least_width(panel), wanted);
        const int under = (int)(height * share_under);
        if (width - beside - GAP >= crd_widget_least_width(charts)) {
            rest.width -= beside + GAP;
            crd_widget_place(panel, &(GtkAllocation){width - beside, 0, beside, height});
        } else {
            rest.height -= under + GAP / 2;
            crd_widget_place(panel, &(GtkAllocation){0, height - under, width, under});
        }
    }
    crd_widget_place(charts, &rest);
}

static void crd_page_split_class_init(CrdPageSplitClass *class)
{
    G_OBJECT_CLASS(class)->dispose = crd_widget_dispose;
    GTK_WIDGET_CLASS(class)->measure = crd_page_split_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = crd_page_split_size_allocate;
}

static void crd_page_split_init(CrdPageSplit *self)
{
}
