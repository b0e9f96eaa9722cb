#include "app/compat/picture-node.h"

#include "app/compat/compat.h"

static GskRenderNode *texture_node_new(cairo_surface_t *surface, const graphene_rect_t *bounds)
{
    const int height = cairo_image_surface_get_height(surface);
    const size_t stride = cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
        cairo_image_surface_get_data(surface), height * stride,
        (GDestroyNotify)cairo_surface_destroy, cairo_surface_reference(surface));
    g_autoptr(GdkTexture) texture = gdk_memory_texture_new(
        cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT, pixels, stride);
    return gsk_texture_node_new(texture, bounds);
}

static void release_surface(void *surface)
{
    cairo_surface_destroy(surface);
}

static GskRenderNode *cairo_node_new(cairo_surface_t *surface, const graphene_rect_t *bounds,
                                     int scale)
{
    GskRenderNode *node = gsk_cairo_node_new(bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_scale(cr, 1.0 / scale, 1.0 / scale);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    /* The node copies the pixels when their surface goes, which can wait until after the frame. */
    g_idle_add_once(release_surface, cairo_surface_reference(surface));
    return node;
}

GskRenderNode *crd_compat_picture_node_new(GtkWidget *widget, cairo_surface_t *surface,
                                           const graphene_rect_t *bounds)
{
    /* The Cairo renderer converts a whole texture, through floats, in every frame that touches it.
     * That takes longer than counting and drawing together. */
    GtkNative *window = gtk_widget_get_native(widget);
    if (crd_gtk_before(12) && window && GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(window)))
        return cairo_node_new(surface, bounds, gtk_widget_get_scale_factor(widget));
    return texture_node_new(surface, bounds);
}
