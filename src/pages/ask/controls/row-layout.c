#include "pages/ask/controls/row-layout.h"

#include <stdbool.h>

enum { GAP = 6, LINE_GAP = 4, NARROW = 600 };

struct _CrdRowLayout {
    GtkLayoutManager parent_instance;
};

enum { LEAD, CHIPS, TOOLS, N_CHILDREN };

typedef struct {
    GtkWidget *children[N_CHILDREN];
    GtkAllocation places[N_CHILDREN];
    int least_width;
} Plan;

G_DEFINE_FINAL_TYPE(CrdRowLayout, crd_row_layout, GTK_TYPE_LAYOUT_MANAGER)

static Plan plan_for(GtkWidget *row, int width)
{
    Plan plan = {0};
    GtkRequisition sizes[N_CHILDREN];
    GtkWidget *child = gtk_widget_get_first_child(row);
    for (int i = 0; i < N_CHILDREN; i++, child = gtk_widget_get_next_sibling(child)) {
        plan.children[i] = child;
        gtk_widget_get_preferred_size(child, &sizes[i], NULL);
    }
    const int sides = sizes[LEAD].width + GAP + sizes[TOOLS].width;
    const int line = MAX(sizes[LEAD].height, sizes[TOOLS].height);
    plan.least_width = MAX(sides, sizes[CHIPS].width);
    width = MAX(width, plan.least_width);
    plan.places[LEAD] = (GtkAllocation){0, 0, sizes[LEAD].width, line};
    plan.places[TOOLS] = (GtkAllocation){width - sizes[TOOLS].width, 0, sizes[TOOLS].width, line};

    GtkWidget *flow = gtk_widget_get_first_child(
        gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(plan.children[CHIPS])));
    int one_line = 0;
    gtk_widget_measure(flow, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &one_line, NULL, NULL);
    const int between = width - sides - GAP;
    const bool stacked = between < sizes[CHIPS].width || (width < NARROW && between < one_line);
    GtkAllocation *chips = &plan.places[CHIPS];
    *chips = stacked ? (GtkAllocation){0, line + LINE_GAP, width, 0}
                     : (GtkAllocation){sizes[LEAD].width + GAP, 0, between, 0};
    gtk_widget_measure(flow, GTK_ORIENTATION_VERTICAL, chips->width, &chips->height, NULL, NULL,
                       NULL);
    /* Half a line shows that there is more. */
    const int most = (stacked ? 2 : 3) * (line + LINE_GAP);
    if (chips->height > most)
        chips->height = most + line / 2;
    chips->height = MAX(chips->height, sizes[CHIPS].height);
    return plan;
}

static GtkSizeRequestMode get_request_mode(GtkLayoutManager *layout, GtkWidget *row)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkLayoutManager *layout, GtkWidget *row, GtkOrientation orientation,
                    int for_size, int *minimum, int *natural, int *minimum_baseline,
                    int *natural_baseline)
{
    const bool across = orientation == GTK_ORIENTATION_HORIZONTAL;
    const Plan plan = plan_for(row, across || for_size < 0 ? G_MAXINT16 : for_size);
    const int height =
        MAX(plan.places[LEAD].height, plan.places[CHIPS].y + plan.places[CHIPS].height);
    *minimum = *natural = across ? plan.least_width : height;
}

static void allocate(GtkLayoutManager *layout, GtkWidget *row, int width, int height, int baseline)
{
    const Plan plan = plan_for(row, width);
    for (int i = 0; i < N_CHILDREN; i++) {
        GtkAllocation place = plan.places[i];
        if (gtk_widget_get_direction(row) == GTK_TEXT_DIR_RTL)
            place.x = width - place.x - place.width;
        gtk_widget_size_allocate(plan.children[i], &place, -1);
    }
}

static void crd_row_layout_class_init(CrdRowLayoutClass *class)
{
    GTK_LAYOUT_MANAGER_CLASS(class)->get_request_mode = get_request_mode;
    GTK_LAYOUT_MANAGER_CLASS(class)->measure = measure;
    GTK_LAYOUT_MANAGER_CLASS(class)->allocate = allocate;
}

static void crd_row_layout_init(CrdRowLayout *self)
{
}
