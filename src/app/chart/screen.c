#include "app/chart/screen.h"

#include "app/compat/picture-node.h"
#include "app/preferences/preferences.h"

#include <adwaita.h>
#include <math.h>

enum { USUAL_DPI = 96 * 1024 };
/* The smallest type, in units. */
enum { LEAST_TEXT = 11 };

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
    const double scale = zoom * crd_compat_scale(widget);
    return (CrdCanvas){
        .typesetter = typesetter_for(gtk_widget_get_settings(widget)),
        .theme = crd_theme(adw_style_manager_get_dark(style),
                           adw_style_manager_get_high_contrast(style)),
        .scale = scale,
        .least_text = LEAST_TEXT * scale,
    };
}

double crd_screen_text_zoom(GtkWidget *widget)
{
    int dpi = 0;
    g_object_get(gtk_widget_get_settings(widget), "gtk-xft-dpi", &dpi, NULL);
    return MAX(1, (double)dpi / USUAL_DPI);
}

bool crd_screen_is_presenting(GtkWidget *widget)
{
    GtkRoot *window = gtk_widget_get_root(widget);
    return window && gtk_widget_has_css_class(GTK_WIDGET(window), "presenting");
}

double crd_screen_stage_zoom(GtkWidget *widget)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
    const double size =
        MIN(gtk_widget_get_width(window) / 1024.0, gtk_widget_get_height(window) / 768.0);
    return MAX(crd_screen_text_zoom(widget), round(1.5 * size * 8) / 8);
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
    crd_compat_watch_scale(widget);
}

void crd_screen_begin(GtkWidget *widget, CrdCanvas *canvas)
{
    const double scale = crd_compat_scale(widget);
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, MAX(1, (int)ceil(gtk_widget_get_width(widget) * scale)),
        MAX(1, (int)ceil(gtk_widget_get_height(widget) * scale)));
    canvas->cr = cairo_create(surface);
    cairo_surface_destroy(surface);
}

GskRenderNode *crd_screen_end(GtkWidget *widget, CrdCanvas *canvas)
{
    cairo_surface_t *surface = cairo_get_target(canvas->cr);
    cairo_surface_flush(surface);
    GtkNative *window = gtk_widget_get_native(widget);
    GskRenderNode *node = crd_compat_picture_node_new(
        window ? gtk_native_get_renderer(window) : NULL, surface, crd_compat_scale(widget));
    g_clear_pointer(&canvas->cr, cairo_destroy);
    return node;
}

bool crd_screen_picture_fits(GtkWidget *widget, GskRenderNode *picture)
{
    if (!picture)
        return false;
    graphene_rect_t bounds;
    gsk_render_node_get_bounds(picture, &bounds);
    /* It has whole pixels of the screen, so it may be larger by less than one of the widget's. */
    const float rounding = 0.01F;
    return (int)(bounds.size.width + rounding) == gtk_widget_get_width(widget) &&
           (int)(bounds.size.height + rounding) == gtk_widget_get_height(widget);
}
