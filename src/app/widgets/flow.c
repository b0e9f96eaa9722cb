#include "app/widgets/flow.h"

#include "app/widgets/widget.h"

enum { COLUMN_GAP = 6, ROW_GAP = 4 };

struct _CrdFlow {
    GtkWidget parent_instance;
};

typedef struct {
    GtkWidget *first;
    GtkWidget *end; /* the first of the next line */
    int room;
    int spare; /* for each child that expands */
} Line;

G_DEFINE_FINAL_TYPE(CrdFlow, crd_flow, GTK_TYPE_WIDGET)

static GtkWidget *shown_from(GtkWidget *child)
{
    while (child && !gtk_widget_should_layout(child))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static GtkWidget *after(GtkWidget *child)
{
    return shown_from(gtk_widget_get_next_sibling(child));
}

static int wanted_width(GtkWidget *child, int room)
{
    int minimum = 0;
    int natural = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
    return gtk_widget_get_hexpand(child) ? minimum : MAX(minimum, MIN(natural, room));
}

static Line line_from(GtkWidget *first, int room)
{
    Line line = {first, first, room, 0};
    int left = room + COLUMN_GAP;
    int n_expanding = 0;
    for (; line.end; line.end = after(line.end)) {
        const int step = wanted_width(line.end, room) + COLUMN_GAP;
        if (step > left && line.end != first)
            break;
        left -= step;
        n_expanding += gtk_widget_get_hexpand(line.end);
    }
    line.spare = n_expanding ? MAX(0, left) / n_expanding : 0;
    return line;
}

static int width_in(const Line *line, GtkWidget *child)
{
    return wanted_width(child, line->room) + (gtk_widget_get_hexpand(child) ? line->spare : 0);
}

static int height_of(const Line *line)
{
    int height = 0;
    for (GtkWidget *child = line->first; child != line->end; child = after(child)) {
        int minimum = 0;
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width_in(line, child), &minimum, NULL,
                           NULL, NULL);
        height = MAX(height, minimum);
    }
    return height;
}

static void crd_flow_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
    GtkWidget *child = shown_from(gtk_widget_get_first_child(widget));
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        for (; child; child = after(child)) {
            *minimum = MAX(*minimum, wanted_width(child, 0));
            *natural += wanted_width(child, G_MAXINT) + (after(child) ? COLUMN_GAP : 0);
        }
        return;
    }
    while (child) {
        const Line line = line_from(child, for_size < 0 ? G_MAXINT16 : for_size);
        *minimum += height_of(&line) + (line.end ? ROW_GAP : 0);
        child = line.end;
    }
    *natural = *minimum;
}

static void crd_flow_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    const bool mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    int y = 0;
    for (GtkWidget *child = shown_from(gtk_widget_get_first_child(widget)); child;) {
        const Line line = line_from(child, width);
        const int line_height = height_of(&line);
        for (int x = 0; child != line.end; child = after(child)) {
            const int own = width_in(&line, child);
            gtk_widget_size_allocate(
                child, &(GtkAllocation){mirrored ? width - x - own : x, y, own, line_height}, -1);
            x += own + COLUMN_GAP;
        }
        y += line_height + ROW_GAP;
    }
}

static void crd_flow_class_init(CrdFlowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = crd_widget_dispose;
    GTK_WIDGET_CLASS(class)->get_request_mode = crd_widget_height_for_width;
    GTK_WIDGET_CLASS(class)->measure = crd_flow_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = crd_flow_size_allocate;
}

static void crd_flow_init(CrdFlow *self)
{
}
