#include "charts/typesetter.h"

#include "charts/digit-groups.h"
#include "charts/stamps.h"
#include "charts/suits.h"

#include <math.h>
#include <string.h>

/* About two pages of text. When the recent texts fill this, the older ones are dropped. */
enum { TEXTS_IN_GENERATION = 1200 };
/* In bytes. The labels and figures of grids, which recur, are no longer. */
enum { LONGEST_STAMPED_TEXT = 4 };
/* Hinting can move a glyph's edge past its extents. */
enum { MASK_MARGIN = 2 };

typedef struct {
    PangoLayout *layout;
    CrdTextSize size;
    PangoRectangle ink;
    cairo_surface_t *mask; /* its coverage, for a short text set for pixels; otherwise NULL */
} SetText;

typedef struct {
    const char *text;
    int size; /* in quarters of a pixel */
    int wrap_width;
    bool bold;
    SetText set;
} Entry;

struct CrdTypesetter {
    PangoContext *context;
    PangoFontDescription *font;
    PangoAttrList *tabular_digits;
    bool for_pixels;
    GHashTable *recent;
    GHashTable *older;
};

static guint entry_hash(const Entry *entry)
{
    return g_str_hash(entry->text) * 31 + entry->size * 2 + entry->bold;
}

static gboolean entry_equal(const Entry *a, const Entry *b)
{
    return a->size == b->size && a->bold == b->bold && a->wrap_width == b->wrap_width &&
           g_str_equal(a->text, b->text);
}

static void entry_free(Entry *entry)
{
    g_object_unref(entry->set.layout);
    g_clear_pointer(&entry->set.mask, cairo_surface_destroy);
    g_free(entry);
}

static GHashTable *generation_new(void)
{
    return g_hash_table_new_full((GHashFunc)entry_hash, (GEqualFunc)entry_equal,
                                 (GDestroyNotify)entry_free, NULL);
}

CrdTypesetter *crd_typesetter_new(const char *family, bool for_pixels)
{
    CrdTypesetter *typesetter = g_new(CrdTypesetter, 1);
    typesetter->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options,
                                      for_pixels ? CAIRO_HINT_STYLE_SLIGHT : CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, for_pixels ? CAIRO_HINT_METRICS_ON
                                                            : CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(typesetter->context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(typesetter->context, for_pixels);
    crd_context_draw_suits(typesetter->context);

    typesetter->for_pixels = for_pixels;
    typesetter->font = pango_font_description_new();
    pango_font_description_set_family(typesetter->font, family);
    typesetter->tabular_digits = pango_attr_list_new();
    /* Without ligatures, text copied from a PDF has its letters. */
    pango_attr_list_insert(typesetter->tabular_digits, pango_attr_font_features_new("tnum,-liga"));
    typesetter->recent = generation_new();
    typesetter->older = generation_new();
    return typesetter;
}

void crd_typesetter_free(CrdTypesetter *typesetter)
{
    g_hash_table_unref(typesetter->recent);
    g_hash_table_unref(typesetter->older);
    pango_attr_list_unref(typesetter->tabular_digits);
    pango_font_description_free(typesetter->font);
    g_object_unref(typesetter->context);
    g_free(typesetter);
}

static void add_mask(SetText *set)
{
    set->mask = cairo_image_surface_create(CAIRO_FORMAT_A8, set->ink.width + 2 * MASK_MARGIN,
                                           set->ink.height + 2 * MASK_MARGIN);
    cairo_t *cr = cairo_create(set->mask);
    cairo_move_to(cr, MASK_MARGIN - set->ink.x, MASK_MARGIN - set->ink.y);
    pango_cairo_show_layout(cr, set->layout);
    cairo_destroy(cr);
    cairo_surface_flush(set->mask);
}

static void show(const SetText *set, cairo_t *cr, double x, double y)
{
    if (set->mask && x == floor(x) && y == floor(y) && crd_can_stamp(cr)) {
        crd_stamp_mask(cr, set->mask, (int)x + set->ink.x - MASK_MARGIN,
                       (int)y + set->ink.y - MASK_MARGIN);
        return;
    }
    cairo_move_to(cr, x, y);
    pango_cairo_show_layout(cr, set->layout);
    cairo_new_path(cr);
}

static Entry *entry_new(CrdTypesetter *typesetter, const Entry *key)
{
    PangoLayout *layout = pango_layout_new(typesetter->context);
    pango_font_description_set_absolute_size(typesetter->font, key->size * (PANGO_SCALE / 4.0));
    pango_font_description_set_weight(typesetter->font,
                                      key->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, typesetter->font);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_copy(typesetter->tabular_digits);
    crd_shape_suit_signs(attributes, key->text, key->size / 4.0);
    if (key->wrap_width > 0)
        crd_keep_digit_groups(attributes, key->text);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_text(layout, key->text, -1);
    if (key->wrap_width > 0) {
        pango_layout_set_width(layout, key->wrap_width * PANGO_SCALE);
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    }

    PangoRectangle ink;
    PangoRectangle extents;
    pango_layout_get_extents(layout, &ink, &extents);
    pango_extents_to_pixels(&ink, NULL);
    Entry *entry = g_memdup2(key, sizeof *key);
    entry->text = pango_layout_get_text(layout);
    entry->set =
        (SetText){layout,
                  {pango_units_to_double(extents.width), pango_units_to_double(extents.height),
                   pango_units_to_double(pango_layout_get_baseline(layout))},
                  ink,
                  NULL};
    /* Text beyond ASCII may have coloured glyphs, which a mask would lose. */
    if (typesetter->for_pixels && strlen(entry->text) <= LONGEST_STAMPED_TEXT &&
        g_str_is_ascii(entry->text))
        add_mask(&entry->set);
    return entry;
}

/* The result lasts until the next call. */
static const SetText *set_text(CrdTypesetter *typesetter, const char *text, CrdTypeface face)
{
    const Entry key = {.text = text,
                       .size = MAX(4, (int)round(face.size * 4)),
                       .wrap_width = (int)face.wrap_width,
                       .bold = face.bold};
    Entry *entry = g_hash_table_lookup(typesetter->recent, &key);
    if (entry)
        return &entry->set;

    entry = g_hash_table_lookup(typesetter->older, &key);
    if (entry)
        g_hash_table_steal(typesetter->older, entry);
    else
        entry = entry_new(typesetter, &key);
    if (g_hash_table_size(typesetter->recent) >= TEXTS_IN_GENERATION) {
        g_hash_table_unref(typesetter->older);
        typesetter->older = typesetter->recent;
        typesetter->recent = generation_new();
    }
    g_hash_table_add(typesetter->recent, entry);
    return &entry->set;
}

/* Figures are new after every click, and shaping them would take most of a frame. On pixels, a
 * figure that ends a line is therefore put together from single digits, which are tabular anyway.
 * Returns how many bytes come before it. */
static size_t head_length(const CrdTypesetter *typesetter, const char *text, CrdTypeface face)
{
    const char *space = strrchr(text, ' ');
    const char *tail = space ? space + 1 : text;
    const size_t length = strlen(text);
    const bool is_figure = g_ascii_isdigit(*tail) && !tail[strspn(tail, "0123456789,.%")];
    return typesetter->for_pixels && face.wrap_width <= 0 && is_figure &&
                   length > LONGEST_STAMPED_TEXT
               ? (size_t)(tail - text)
               : length;
}

/* Takes the next piece off `*rest`: the head if there is one, then a character at a time. */
static const SetText *take_piece(CrdTypesetter *typesetter, const char **rest, size_t *head,
                                 CrdTypeface face)
{
    const char *start = *rest;
    const size_t length = *head;
    *head = 0;
    *rest += length > 0 || !*start ? length : 1;
    if (!**rest)
        return set_text(typesetter, start, face);
    if (length == 0)
        return set_text(typesetter, (char[]){*start, '\0'}, face);
    g_autofree char *piece = g_strndup(start, length);
    return set_text(typesetter, piece, face);
}

CrdTextSize crd_typesetter_measure(CrdTypesetter *typesetter, const char *text, CrdTypeface face)
{
    size_t head = head_length(typesetter, text, face);
    CrdTextSize size = take_piece(typesetter, &text, &head, face)->size;
    while (*text)
        size.width += take_piece(typesetter, &text, &head, face)->size.width;
    return size;
}

PangoRectangle crd_typesetter_draw(CrdTypesetter *typesetter, cairo_t *cr, const char *text,
                                   CrdTypeface face, double x, double y)
{
    size_t head = head_length(typesetter, text, face);
    const SetText *piece = take_piece(typesetter, &text, &head, face);
    const double baseline = y + piece->size.baseline;
    PangoRectangle ink = {(int)x + piece->ink.x, (int)y + piece->ink.y, piece->ink.width,
                          piece->ink.height};
    show(piece, cr, x, y);
    while (*text) {
        x += piece->size.width;
        piece = take_piece(typesetter, &text, &head, face);
        show(piece, cr, x, baseline - piece->size.baseline);
        ink.width = (int)x + piece->ink.x + piece->ink.width - ink.x;
    }
    return ink;
}
