#include "app/widgets/columns.h"

#include "app/compat/compat.h"
#include "app/widgets/focus.h"
#include "app/widgets/widget.h"

enum { LEAST_HEIGHT = 540, EDITOR_WIDTH = 330, ROOMY_PAGE = 600 };
static const double side_share = 0.3375;

struct _CrdColumns {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(CrdColumns, crd_columns, GTK_TYPE_WIDGET)

static GtkWidget *side_of(GtkWidget *widget)
{
    return gtk_widget_get_prev_sibling(gtk_widget_get_last_child(widget));
}

/* NULL unless one is on show. */
static GtkWidget *editor_of(GtkWidget *widget)
{
    GtkWidget *editor = gtk_widget_get_prev_sibling(side_of(widget));
    return editor && gtk_widget_should_layout(editor) ? editor : NULL;
}

/* `wanted`, as far as the column's contents and the page allow. */
static int column_width(GtkWidget *widget, GtkWidget *column, int wanted, int width)
{
    if (!column || !gtk_widget_get_visible(column))
        return 0;
    const int room = width - crd_widget_least_width(gtk_widget_get_last_child(widget));
    return MAX(crd_widget_least_width(column), MIN(wanted, room));
}

static int side_width(GtkWidget *widget, int width)
{
    return column_width(widget, side_of(widget), (int)(width * side_share), width);
}

static void crd_columns_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *minimum, int *natural, int *minimum_baseline,
                                int *natural_baseline)
{
    /* The height is fixed, because measuring it would shape every wrapped label again after each
     * click. */
    *minimum = LEAST_HEIGHT;
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = MAX(crd_widget_least_width(side_of(widget)),
                       editor_of(widget) ? crd_widget_least_width(editor_of(widget)) : 0) +
                   crd_widget_least_width(gtk_widget_get_last_child(widget));
    *natural = *minimum;
}

bool crd_columns_have_room_for_both(CrdColumns *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const int width = gtk_widget_get_width(widget);
    const int rest = width - column_width(widget, editor_of(widget), EDITOR_WIDTH, width);
    return rest - MAX(side_width(widget, rest), (int)(rest * side_share)) >= ROOMY_PAGE;
}

/* An editor that does not expand is folded, and lies over the side column. An open one stands
 * beside that, or in its place where the page would be cramped. Returns the width of both. */
static int allocate_left(GtkWidget *widget, int width, int height)
{
    GtkWidget *editor = editor_of(widget);
    GtkAllocation first = {0, 0, column_width(widget, editor, EDITOR_WIDTH, width), height};
    GtkAllocation side = {first.width, 0, side_width(widget, width - first.width), height};
    const bool folded = editor && !gtk_widget_compute_expand(editor, GTK_ORIENTATION_VERTICAL);
    if (folded && side.width > 0) {
        first.width = MAX(crd_widget_least_width(editor), side_width(widget, width));
        gtk_widget_measure(editor, GTK_ORIENTATION_VERTICAL, first.width, &first.height, NULL, NULL,
                           NULL);
        side = (GtkAllocation){0, first.height, first.width, height - first.height};
    } else if (editor && width - first.width - side.width < ROOMY_PAGE) {
        side.width = 0;
    }
    gtk_widget_set_child_visible(side_of(widget), side.width > 0 || !editor);
    if (editor)
        gtk_widget_size_allocate(editor, &first, -1);
    if (side.width > 0)
        gtk_widget_size_allocate(side_of(widget), &side, -1);
    return side.x + side.width;
}

static void crd_columns_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    const int side = allocate_left(widget, width, height);
    GtkWidget *page = gtk_widget_get_last_child(widget);
    const GtkAllocation old = crd_compat_allocation(page);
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
