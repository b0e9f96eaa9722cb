#include "charts/suits.h"

#include <string.h>

/* Of a sign in a line of text, as shares of the type's size. */
static const double sign_height = 0.7;
static const double sign_width = 0.66;
static const double sign_advance = 0.8;

/* The suits are traced in a unit square. A spade is a heart upside down, on a stem. */
static void trace_heart(cairo_t *cr)
{
    cairo_move_to(cr, 0.5, 1);
    cairo_curve_to(cr, 0.36, 0.76, 0.03, 0.56, 0.03, 0.28);
    cairo_curve_to(cr, 0.03, -0.02, 0.42, -0.06, 0.5, 0.24);
    cairo_curve_to(cr, 0.58, -0.06, 0.97, -0.02, 0.97, 0.28);
    cairo_curve_to(cr, 0.97, 0.56, 0.64, 0.76, 0.5, 1);
    cairo_close_path(cr);
}

static void trace_stem(cairo_t *cr)
{
    cairo_move_to(cr, 0.46, 0.45);
    cairo_line_to(cr, 0.54, 0.45);
    cairo_curve_to(cr, 0.54, 0.8, 0.58, 0.9, 0.69, 1);
    cairo_line_to(cr, 0.31, 1);
    cairo_curve_to(cr, 0.42, 0.9, 0.46, 0.8, 0.46, 0.45);
    cairo_close_path(cr);
}

void crd_trace_suit(cairo_t *cr, CrdSuit suit)
{
    static const double leaves[][2] = {{0.5, 0.23}, {0.24, 0.6}, {0.76, 0.6}, {0.5, 0.48}};
    switch (suit) {
    case CRD_SPADES:
        trace_stem(cr);
        cairo_translate(cr, 1, 0.82);
        cairo_scale(cr, -1, -0.84);
        trace_heart(cr);
        break;
    case CRD_HEARTS:
        trace_heart(cr);
        break;
    case CRD_DIAMONDS:
        cairo_move_to(cr, 0.5, -0.02);
        cairo_line_to(cr, 0.92, 0.5);
        cairo_line_to(cr, 0.5, 1.02);
        cairo_line_to(cr, 0.08, 0.5);
        break;
    case CRD_CLUBS:
        trace_stem(cr);
        for (size_t i = 0; i < G_N_ELEMENTS(leaves); i++) {
            cairo_new_sub_path(cr);
            cairo_arc(cr, leaves[i][0], leaves[i][1], i < 3 ? 0.23 : 0.12, 0, 2 * G_PI);
        }
        break;
    }
}

/* CRD_N_SUITS if it is no suit's sign. */
static int suit_of(gunichar sign)
{
    int suit = 0;
    while (suit < CRD_N_SUITS && g_utf8_get_char(crd_suit_symbol(suit)) != sign)
        suit++;
    return suit;
}

static cairo_status_t render_sign(cairo_scaled_font_t *font, unsigned long glyph, cairo_t *cr,
                                  cairo_text_extents_t *extents)
{
    extents->x_advance = sign_advance;
    cairo_save(cr);
    cairo_translate(cr, (sign_advance - sign_width) / 2, -sign_height);
    cairo_scale(cr, sign_width, sign_height);
    crd_trace_suit(cr, suit_of(glyph));
    cairo_restore(cr);
    cairo_fill(cr);
    return CAIRO_STATUS_SUCCESS;
}

/* As the glyph of a font, so that a PDF still has the sign in its text. */
static void show_sign(cairo_t *cr, PangoAttrShape *shape, gboolean only_path, void *font)
{
    cairo_set_font_face(cr, font);
    cairo_set_font_size(cr, pango_units_to_double(shape->logical_rect.width) / sign_advance);
    cairo_show_text(cr, shape->data);
}

static void *sign_font_new(void *data)
{
    cairo_font_face_t *font = cairo_user_font_face_create();
    cairo_user_font_face_set_render_glyph_func(font, render_sign);
    return font;
}

/* One font serves all contexts, since Cairo keeps the glyphs of hundreds that have gone. */
void crd_context_draw_suits(PangoContext *context)
{
    static GOnce once = G_ONCE_INIT;
    pango_cairo_context_set_shape_renderer(context, show_sign, g_once(&once, sign_font_new, NULL),
                                           NULL);
}

void crd_shape_suit_signs(PangoAttrList *attributes, const char *text, double size)
{
    const int height = pango_units_from_double(sign_height * size);
    const PangoRectangle box = {0, -height, pango_units_from_double(sign_advance * size), height};
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        const char *sign = crd_suit_symbol(suit);
        for (const char *at = strstr(text, sign); at; at = strstr(at + 1, sign)) {
            PangoAttribute *shape = pango_attr_shape_new_with_data(
                &box, &box, g_strdup(sign), (PangoAttrDataCopyFunc)g_strdup, g_free);
            shape->start_index = at - text;
            shape->end_index = shape->start_index + strlen(sign);
            pango_attr_list_insert(attributes, shape);
        }
    }
}
