/* Pictures reach the screen pixel for pixel, whichever the renderer and the scale. */
#include "app/compat/picture-node.h"
#include "fixture.h"

#include <math.h>

enum { SIDE = 60, MARGIN = 2 };

static GskRenderer *renderer_of(Fixture *fixture)
{
    return gtk_native_get_renderer(GTK_NATIVE(fixture->window));
}

/* GTK falls back on Cairo without a word, and the suite for GL would then prove nothing. */
static void test_renderer_is_the_one_asked_for(Fixture *fixture)
{
    const char *asked = g_getenv("GSK_RENDERER");
    assert_contains(G_OBJECT_TYPE_NAME(renderer_of(fixture)),
                    g_strcmp0(asked, "gl") == 0 ? "GL" : "Cairo");
}

static guint32 square_at(int x, int y)
{
    return (x + y) % 2 ? 0xFFFFFFFF : 0xFF000000;
}

static cairo_surface_t *chessboard_new(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    guint32 *pixels = (void *)cairo_image_surface_get_data(surface);
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i] = square_at(i % SIDE, i / SIDE);
    cairo_surface_mark_dirty(surface);
    return surface;
}

/* As a widget at that place in a window of that scale. */
static GdkTexture *render_chessboard(GskRenderer *renderer, double scale, int place)
{
    cairo_surface_t *surface = chessboard_new();
    g_autoptr(GskRenderNode) picture = crd_compat_picture_node_new(renderer, surface, scale);
    cairo_surface_destroy(surface);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gtk_snapshot_scale(snapshot, (float)scale, (float)scale);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)place, (float)place));
    gtk_snapshot_append_node(snapshot, picture);
    g_autoptr(GskRenderNode) window = gtk_snapshot_free_to_node(snapshot);
    return gsk_renderer_render_texture(renderer, window, &GRAPHENE_RECT_INIT(0, 0, SIDE, SIDE));
}

static void assert_sharp(GskRenderer *renderer, double scale, int place)
{
    g_test_message("scale %g at %d", scale, place);
    g_autoptr(GdkTexture) screen = render_chessboard(renderer, scale, place);
    g_autofree guint32 *pixels = g_new(guint32, (gsize)SIDE * SIDE);
    gdk_texture_download(screen, (guchar *)pixels, SIDE * sizeof *pixels);
    const int start = (int)round(place * scale);
    for (int y = start + MARGIN; y < SIDE; y++) {
        for (int x = start + MARGIN; x < SIDE; x++)
            g_assert_cmphex(pixels[y * SIDE + x], ==, square_at(x - start, y - start));
    }
}

static void test_whole_scales(Fixture *fixture)
{
    assert_sharp(renderer_of(fixture), 1, 3);
    assert_sharp(renderer_of(fixture), 2, 3);
    settle(fixture);
}

static void test_fractional_scales(Fixture *fixture)
{
    if (!GTK_CHECK_VERSION(4, 12, 0)) {
        g_test_skip("This GTK has only whole scales");
        return;
    }
    for (int quarters = 5; quarters <= 7; quarters++) {
        for (int place = 0; place < 4; place++)
            assert_sharp(renderer_of(fixture), quarters / 4.0, place);
    }
    settle(fixture);
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/sharpness/renderer", test_renderer_is_the_one_asked_for);
    add_window_test("/sharpness/whole-scales", test_whole_scales);
    add_window_test("/sharpness/fractional-scales", test_fractional_scales);
    return g_test_run();
}
