#include "screen.h"

#include <adwaita.h>

enum { USUAL_DPI = 96 * 1024 };

/* One typesetter serves every widget, and lives on the settings that name its font. */
static CrdTypesetter *typesetter_for(GtkSettings *settings)
{
    g_autofree char *name = NULL;
    g_object_get(settings, "gtk-font-name", &name, NULL);
    if (g_strcmp0(name, g_object_get_data(G_OBJECT(settings), "crd-font-name")) != 0) {
        g_autoptr(PangoFontDescription) font = pango_font_description_from_string(name);
        const char *family = pango_font_description_get_family(font);
        g_object_set_data_full(G_OBJECT(settings), "crd-typesetter",
                               crd_typesetter_new(family ? family : "Sans", true),
                               (GDestroyNotify)crd_typesetter_free);
        g_object_set_data_full(G_OBJECT(settings), "crd-font-name", g_steal_pointer(&name), g_free);
    }
    return g_object_get_data(G_OBJECT(settings), "crd-typesetter");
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
        {widget, "notify::scale-factor"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        g_signal_connect_object(causes[i].source, causes[i].signal, G_CALLBACK(changed), widget,
                                G_CONNECT_SWAPPED);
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

GdkTexture *crd_screen_end(CrdCanvas *canvas)
{
    cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(canvas->cr));
    g_clear_pointer(&canvas->cr, cairo_destroy);
    cairo_surface_flush(surface);

    const int height = cairo_image_surface_get_height(surface);
    const size_t stride = cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), height * stride,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height,
                                  GDK_MEMORY_DEFAULT, pixels, stride);
}

void crd_widget_drop_children(GtkWidget *widget)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(widget));)
        gtk_widget_unparent(child);
}

void crd_widget_set_css_class(GtkWidget *widget, const char *name, bool present)
{
    if (present)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}
