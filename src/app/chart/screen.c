#include "app/chart/screen.h"

#include "app/preferences/preferences.h"

#include <adwaita.h>

enum { USUAL_DPI = 96 * 1024 };

/* One typesetter serves every widget, until the desktop names another font. */
static CrdTypesetter *typesetter;

static void drop_typesetter(GtkSettings *settings)
{
    g_signal_handlers_disconnect_by_func(settings, drop_typesetter, NULL);
    g_clear_pointer(&typesetter, crd_typesetter_free);
}

static CrdTypesetter *typesetter_for(GtkSettings *settings)
{
    if (typesetter)
        return typesetter;
    g_autofree char *name = NULL;
    g_object_get(settings, "gtk-font-name", &name, NULL);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(name);
    const char *family = pango_font_description_get_family(font);
    typesetter = crd_typesetter_new(family ? family : "Sans", true);
    g_signal_connect(settings, "notify::gtk-font-name", G_CALLBACK(drop_typesetter), NULL);
    return typesetter;
}

CrdCanvas crd_screen_canvas(GtkWidget *widget, double zoom)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    return (CrdCanvas){
        .typesetter = typesetter_for(gtk_widget_get_settings(widget)),
        .theme = crd_theme(adw_style_manager_get_dark(style),
                           adw_style_manager_get_high_contrast(style)),
        .scale = zoom * gtk_widget_get_scale_factor(widget),
    };
}

double crd_screen_text_zoom(GtkWidget *widget)
{
    int dpi = 0;
    g_object_get(gtk_widget_get_settings(widget), "gtk-xft-dpi", &dpi, NULL);
    return MAX(1, (double)dpi / USUAL_DPI);
}

void crd_screen_watch(GtkWidget *widget, void (*changed)(GtkWidget *widget))
{
    const struct {
        void *source;
        const char *signal;
    } causes[] = {
        {adw_style_manager_get_default(), "notify::dark"},
        {adw_style_manager_get_default(), "notify::high-contrast"},
        {gtk_widget_get_settings(widget), "notify::gtk-font-name"},
        {gtk_widget_get_settings(widget), "notify::gtk-xft-dpi"},
        {crd_preferences_load(), "changed::deck"},
        {widget, "notify::scale-factor"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++) {
        if (causes[i].source)
            g_signal_connect_object(causes[i].source, causes[i].signal, G_CALLBACK(changed), widget,
                                    G_CONNECT_SWAPPED);
    }
}

void crd_screen_begin(GtkWidget *widget, CrdCanvas *canvas)
{
    const int scale = gtk_widget_get_scale_factor(widget);
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, MAX(1, gtk_widget_get_width(widget) * scale),
        MAX(1, gtk_widget_get_height(widget) * scale));
    canvas->cr = cairo_create(surface);
    cairo_surface_destroy(surface);
}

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

GskRenderNode *crd_screen_end(GtkWidget *widget, CrdCanvas *canvas)
{
    cairo_surface_t *surface = cairo_get_target(canvas->cr);
    cairo_surface_flush(surface);
    const graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(0, 0, (float)MAX(1, gtk_widget_get_width(widget)),
                           (float)MAX(1, gtk_widget_get_height(widget)));
    /* GTK's Cairo renderer converts a whole texture, through floats, in every frame that touches
     * it. That takes longer than counting and drawing together. */
    GtkNative *window = gtk_widget_get_native(widget);
    GskRenderNode *node =
        window && GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(window))
            ? cairo_node_new(surface, &bounds, gtk_widget_get_scale_factor(widget))
            : texture_node_new(surface, &bounds);
    g_clear_pointer(&canvas->cr, cairo_destroy);
    return node;
}

bool crd_screen_picture_fits(GtkWidget *widget, GskRenderNode *picture)
{
    if (!picture)
        return false;
    graphene_rect_t bounds;
    gsk_render_node_get_bounds(picture, &bounds);
    return (int)bounds.size.width == gtk_widget_get_width(widget) &&
           (int)bounds.size.height == gtk_widget_get_height(widget);
}
