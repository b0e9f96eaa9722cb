#include "typesetter.h"

#include "stamps.h"

#include <math.h>
#include <string.h>

/* About two pages of text. When the recent texts fill this, the older ones are dropped. */
enum { TEXTS_IN_GENERATION = 1200 };
/* In bytes. The labels and figures of grids, which recur, are no longer. */
enum { LONGEST_STAMPED_TEXT = 4 };

typedef struct {
    const char *text;
    int size; /* in quarters of a pixel */
    int wrap_width;
    bool bold;
    CrdSetText set;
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

static void add_mask(CrdSetText *set)
{
    enum { MARGIN = 2 }; /* hinting can move a glyph's edge past its extents */
    PangoRectangle ink;
    pango_layout_get_pixel_extents(set->layout, &ink, NULL);
    set->ink = (PangoRectangle){ink.x - MARGIN, ink.y - MARGIN, ink.width + 2 * MARGIN,
                                ink.height + 2 * MARGIN};
    set->mask = cairo_image_surface_create(CAIRO_FORMAT_A8, set->ink.width, set->ink.height);
    cairo_t *cr = cairo_create(set->mask);
    cairo_move_to(cr, -set->ink.x, -set->ink.y);
    pango_cairo_show_layout(cr, set->layout);
    cairo_destroy(cr);
    cairo_surface_flush(set->mask);
}

void crd_set_text_show(const CrdSetText *set, cairo_t *cr, double x, double y)
{
    if (set->mask && x == floor(x) && y == floor(y) && crd_can_stamp(cr)) {
        crd_stamp_mask(cr, set->mask, (int)x + set->ink.x, (int)y + set->ink.y);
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
    pango_layout_set_attributes(layout, typesetter->tabular_digits);
    pango_layout_set_text(layout, key->text, -1);
    if (key->wrap_width > 0) {
        pango_layout_set_width(layout, key->wrap_width * PANGO_SCALE);
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    }

    PangoRectangle extents;
    pango_layout_get_extents(layout, NULL, &extents);
    Entry *entry = g_memdup2(key, sizeof *key);
    entry->text = pango_layout_get_text(layout);
    entry->set = (CrdSetText){.layout = layout,
                              .width = pango_units_to_double(extents.width),
                              .height = pango_units_to_double(extents.height),
                              .baseline = pango_units_to_double(pango_layout_get_baseline(layout))};
    /* Text beyond ASCII may have coloured glyphs, which a mask would lose. */
    if (typesetter->for_pixels && strlen(entry->text) <= LONGEST_STAMPED_TEXT &&
        g_str_is_ascii(entry->text))
        add_mask(&entry->set);
    return entry;
}

const CrdSetText *crd_typesetter_set(CrdTypesetter *typesetter, const char *text, CrdTypeface face)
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
