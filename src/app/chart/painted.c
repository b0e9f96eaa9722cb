#include "app/chart/painted.h"

#include "app/chart/screen.h"
#include "app/widgets/widget.h"

typedef struct {
    GskRenderNode *picture; /* NULL when it must be drawn again */
} CrdPaintedPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(CrdPainted, crd_painted, GTK_TYPE_WIDGET)

static GskRenderNode **picture_of(void *widget)
{
    CrdPaintedPrivate *private = crd_painted_get_instance_private(widget);
    return &private->picture;
}

void crd_painted_discard(GtkWidget *widget)
{
    g_clear_pointer(picture_of(widget), gsk_render_node_unref);
    gtk_widget_queue_draw(widget);
}

void crd_painted_draw_ahead(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget) || gtk_widget_get_width(widget) == 0 ||
        crd_screen_picture_fits(widget, *picture_of(widget)))
        return;
    g_clear_pointer(picture_of(widget), gsk_render_node_unref);
    CrdCanvas canvas = crd_screen_canvas(widget, 1);
    crd_screen_begin(widget, &canvas);
    CRD_PAINTED_GET_CLASS(widget)->draw(widget, &canvas);
    *picture_of(widget) = crd_screen_end(widget, &canvas);
}

static void crd_painted_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    crd_painted_draw_ahead(widget);
    if (*picture_of(widget))
        gtk_snapshot_append_node(snapshot, *picture_of(widget));
    GTK_WIDGET_CLASS(crd_painted_parent_class)->snapshot(widget, snapshot);
}

static void crd_painted_dispose(GObject *object)
{
    g_clear_pointer(picture_of(object), gsk_render_node_unref);
    crd_widget_dispose(object);
}

static void crd_painted_class_init(CrdPaintedClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = crd_painted_dispose;
    widget_class->get_request_mode = crd_widget_height_for_width;
    widget_class->snapshot = crd_painted_snapshot;
    gtk_widget_class_set_css_name(widget_class, "painted");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void restyle(GtkWidget *widget)
{
    crd_painted_discard(widget);
    gtk_widget_queue_resize(widget);
}

static void crd_painted_init(CrdPainted *self)
{
    crd_screen_watch(GTK_WIDGET(self), restyle);
}

GtkWidget *crd_painted_add_button(GtkWidget *parent, GCallback clicked)
{
    GtkWidget *button = gtk_button_new();
    g_signal_connect_swapped(button, "clicked", clicked, parent);
    gtk_widget_set_parent(button, parent);
    return button;
}

void crd_painted_place_button(GtkWidget *button, CrdRect place)
{
    gtk_widget_set_child_visible(button, place.width > 0);
    if (place.width > 0)
        crd_widget_place(button, &(GtkAllocation){(int)place.x, (int)place.y, (int)place.width,
                                                  (int)place.height});
}
