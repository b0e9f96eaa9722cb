#include "app/compat/picture-node.h"

#include "app/compat/compat.h"

#include <math.h>

/* At a fractional scale a widget may start between two pixels, and moves without being drawn again.
 * Each pixel of the screen then takes the picture's nearest. This much of a pixel breaks ties. */
#define NUDGE (1.0F / 16)

static bool is_fractional(double scale)
{
    return scale != floor(scale);
}

double crd_compat_scale(GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
    GtkNative *window = gtk_widget_get_native(widget);
    GdkSurface *surface = window ? gtk_native_get_surface(window) : NULL;
    if (surface)
        return MAX(1, gdk_surface_get_scale(surface));
#endif
    return gtk_widget_get_scale_factor(widget);
}

static void notify_scale(GObject *widget)
{
    g_object_notify(widget, "scale-factor");
}

static void watch_surface(GtkWidget *widget)
{
    GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(widget));
    g_signal_handlers_disconnect_by_func(surface, notify_scale, widget);
    g_signal_connect_object(surface, "notify::scale", G_CALLBACK(notify_scale), widget,
                            G_CONNECT_SWAPPED);
}

void crd_compat_watch_scale(GtkWidget *widget)
{
    if (!crd_gtk_before(12))
        g_signal_connect(widget, "realize", G_CALLBACK(watch_surface), NULL);
}

static graphene_rect_t bounds_of(cairo_surface_t *surface, double scale)
{
    return GRAPHENE_RECT_INIT(0, 0, (float)(cairo_image_surface_get_width(surface) / scale),
                              (float)(cairo_image_surface_get_height(surface) / scale));
}

static GskRenderNode *texture_node_new(cairo_surface_t *surface, double scale)
{
    const int width = cairo_image_surface_get_width(surface);
    const int height = cairo_image_surface_get_height(surface);
    const size_t stride = cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
        cairo_image_surface_get_data(surface), height * stride,
        (GDestroyNotify)cairo_surface_destroy, cairo_surface_reference(surface));
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, pixels, stride);
#if GTK_CHECK_VERSION(4, 12, 0)
    if (is_fractional(scale)) {
        /* The filter applies only where the scales cancel out. */
        g_autoptr(GskRenderNode) unscaled = gsk_texture_scale_node_new(
            texture, &GRAPHENE_RECT_INIT(NUDGE, NUDGE, (float)width, (float)height),
            GSK_SCALING_FILTER_NEAREST);
        g_autoptr(GskTransform) shrink =
            gsk_transform_scale(NULL, (float)(1 / scale), (float)(1 / scale));
        return gsk_transform_node_new(unscaled, shrink);
    }
#endif
    const graphene_rect_t bounds = bounds_of(surface, scale);
    return gsk_texture_node_new(texture, &bounds);
}

static void release_surface(void *surface)
{
    cairo_surface_destroy(surface);
}

static GskRenderNode *cairo_node_new(cairo_surface_t *surface, double scale)
{
    const graphene_rect_t bounds = bounds_of(surface, scale);
    GskRenderNode *node = gsk_cairo_node_new(&bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_scale(cr, 1 / scale, 1 / scale);
    const double start = is_fractional(scale) ? (double)NUDGE : 0;
    cairo_set_source_surface(cr, surface, start, start);
    if (is_fractional(scale))
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_destroy(cr);
    /* The node copies the pixels when their surface goes, which can wait until after the frame. */
    g_idle_add_once(release_surface, cairo_surface_reference(surface));
    return node;
}

GskRenderNode *crd_compat_picture_node_new(GskRenderer *renderer, cairo_surface_t *surface,
                                           double scale)
{
    /* The Cairo renderer converts a whole texture, through floats, in every frame that touches it.
     * That takes longer than counting and drawing together. It also blurs one between pixels. */
    if (GSK_IS_CAIRO_RENDERER(renderer) && (crd_gtk_before(12) || is_fractional(scale)))
        return cairo_node_new(surface, scale);
    return texture_node_new(surface, scale);
}
