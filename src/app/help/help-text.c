#include "app/help/help-text.h"

#include "app/widgets/widget.h"

enum { BLOCK_SPACING = 12, MARK_SPACING = 8 };

CrdHelpText crd_help_text_load(void)
{
    g_autoptr(GBytes) bytes =
        g_resources_lookup_data(CRD_RESOURCES "help.json", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    CrdHelpText help = {.source = json_from_string(g_bytes_get_data(bytes, NULL), NULL)};
    JsonArray *list = json_node_get_array(help.source);
    help.n_sections = json_array_get_length(list);
    help.sections = g_new(CrdHelpSection, help.n_sections);
    for (guint i = 0; i < help.n_sections; i++) {
        JsonObject *section = json_array_get_object_element(list, i);
        help.sections[i] = (CrdHelpSection){
            .id = json_object_get_string_member(section, "id"),
            .title = json_object_get_string_member(section, "title"),
            .depth = (int)json_object_get_int_member(section, "depth"),
            .text = json_object_get_string_member(section, "text"),
            .blocks = json_object_get_array_member(section, "blocks"),
        };
    }
    return help;
}

void crd_help_text_clear(CrdHelpText *help)
{
    g_free(help->sections);
    json_node_unref(help->source);
    *help = (CrdHelpText){0};
}

GStrv crd_help_words_of(const char *query)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_auto(GStrv) parts = g_strsplit_set(query, " \t", -1);
    for (GStrv part = parts; *part; part++)
        if (**part)
            g_strv_builder_add(words, *part);
    return g_strv_builder_end(words);
}

/* The manual is in English, so folding ASCII is enough, and it keeps every byte in its place. */
static const char *find_word(const char *text, const char *word)
{
    for (const size_t length = strlen(word); *text; text++)
        if (g_ascii_strncasecmp(text, word, length) == 0)
            return text;
    return NULL;
}

bool crd_help_title_has(const CrdHelpSection *section, GStrv words)
{
    while (*words && find_word(section->title, *words))
        words++;
    return !*words;
}

bool crd_help_section_has(const CrdHelpSection *section, GStrv words)
{
    while (*words && (find_word(section->title, *words) || find_word(section->text, *words)))
        words++;
    return !*words;
}

static void add_attribute(PangoAttrList *list, PangoAttribute *attribute, size_t start,
                          size_t length)
{
    attribute->start_index = (guint)start;
    attribute->end_index = (guint)(start + length);
    pango_attr_list_change(list, attribute);
}

static void highlight(GtkLabel *label, GStrv words)
{
    g_autoptr(PangoAttrList) list = pango_attr_list_new();
    const char *text = gtk_label_get_text(label);
    for (; *words; words++) {
        const size_t length = strlen(*words);
        /* A single letter would speckle the whole page. */
        if (length == 1 && g_ascii_isalpha(**words))
            continue;
        for (const char *at = text; (at = find_word(at, *words)); at += length) {
            const size_t start = (size_t)(at - text);
            add_attribute(list, pango_attr_background_new(0xf9f9, 0xf0f0, 0x6b6b), start, length);
            add_attribute(list, pango_attr_background_alpha_new(G_MAXUINT16), start, length);
            add_attribute(list, pango_attr_foreground_new(0, 0, 0), start, length);
        }
    }
    gtk_label_set_attributes(label, list);
}

static gboolean follow_link(GtkWidget *label, const char *id)
{
    return gtk_widget_activate_action(label, "help.go", "s", id);
}

static GtkWidget *label_new(const char *markup, GStrv words)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "wrap",
                                    TRUE, "xalign", 0.0, "yalign", 0.0, NULL);
    highlight(GTK_LABEL(label), words);
    g_signal_connect(label, "activate-link", G_CALLBACK(follow_link), NULL);
    return label;
}

static GtkWidget *table_new(JsonArray *rows, GStrv words)
{
    GtkWidget *grid = gtk_grid_new();
    gtk_widget_add_css_class(grid, "help-table");
    for (guint row = 0; row < json_array_get_length(rows); row++) {
        JsonArray *cells = json_array_get_array_element(rows, row);
        const guint n_cells = json_array_get_length(cells);
        for (guint column = 0; column < n_cells; column++) {
            GtkWidget *cell = label_new(json_array_get_string_element(cells, column), words);
            gtk_widget_set_hexpand(cell, column == n_cells - 1);
            if (row == 0)
                gtk_widget_add_css_class(cell, "heading");
            gtk_grid_attach(GTK_GRID(grid), cell, (int)column, (int)row, 1, 1);
        }
    }
    return grid;
}

static GtkWidget *block_new(JsonObject *block, GStrv words)
{
    const char *kind = json_object_get_string_member(block, "kind");
    if (g_str_equal(kind, "table"))
        return table_new(json_object_get_array_member(block, "rows"), words);

    GtkWidget *label = label_new(json_object_get_string_member(block, "markup"), words);
    if (g_str_equal(kind, "code")) {
        gtk_label_set_selectable(GTK_LABEL(label), TRUE);
        gtk_widget_add_css_class(label, "help-code");
    }
    if (!g_str_equal(kind, "item"))
        return label;
    GtkWidget *item = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, MARK_SPACING);
    gtk_box_append(GTK_BOX(item), label_new(json_object_get_string_member(block, "mark"), words));
    gtk_box_append(GTK_BOX(item), label);
    return item;
}

GtkWidget *crd_help_section_view_new(const CrdHelpSection *section, GStrv words)
{
    GtkWidget *view = gtk_box_new(GTK_ORIENTATION_VERTICAL, BLOCK_SPACING);
    gtk_widget_add_css_class(view, "help-section");
    g_autofree char *title = g_markup_escape_text(section->title, -1);
    GtkWidget *heading = label_new(title, words);
    gtk_widget_add_css_class(heading, "title-1");
    gtk_box_append(GTK_BOX(view), heading);
    for (guint i = 0; i < json_array_get_length(section->blocks); i++)
        gtk_box_append(GTK_BOX(view),
                       block_new(json_array_get_object_element(section->blocks, i), words));
    return view;
}
