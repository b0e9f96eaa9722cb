/* A figure is a run of text under a tag, whose name is the placeholder. */
#include "app/editor/figure-buffer.h"

#include "teach/text-pieces.h"

#define COUNTING "…"
#define FAULTY "?"

static const GdkRGBA figure_ground = {0.21F, 0.52F, 0.89F, 0.25F};
static const GdkRGBA fault_ground = {0.88F, 0.11F, 0.14F, 0.35F};

struct _CrdFigureBuffer {
    GtkTextBuffer parent_instance;
    bool quiet; /* the change is not the user's */
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE(CrdFigureBuffer, crd_figure_buffer, GTK_TYPE_TEXT_BUFFER)

/* Of the character after `place`; or NULL. */
static GtkTextTag *tag_at(const GtkTextIter *place)
{
    g_autoptr(GSList) tags = gtk_text_iter_get_tags(place);
    return tags ? tags->data : NULL;
}

static bool is_inside_figure(const GtkTextIter *place)
{
    return tag_at(place) && !gtk_text_iter_starts_tag(place, tag_at(place));
}

static void insert_text(GtkTextBuffer *buffer, GtkTextIter *place, const char *text, int length)
{
    if (!CRD_FIGURE_BUFFER(buffer)->quiet && is_inside_figure(place)) {
        gtk_text_iter_forward_to_tag_toggle(place, tag_at(place));
        gtk_text_buffer_place_cursor(buffer, place);
    }
    GTK_TEXT_BUFFER_CLASS(crd_figure_buffer_parent_class)->insert_text(buffer, place, text, length);
}

static void delete_range(GtkTextBuffer *buffer, GtkTextIter *start, GtkTextIter *end)
{
    if (!CRD_FIGURE_BUFFER(buffer)->quiet && is_inside_figure(start))
        gtk_text_iter_backward_to_tag_toggle(start, tag_at(start));
    if (!CRD_FIGURE_BUFFER(buffer)->quiet && is_inside_figure(end))
        gtk_text_iter_forward_to_tag_toggle(end, tag_at(end));
    GTK_TEXT_BUFFER_CLASS(crd_figure_buffer_parent_class)->delete_range(buffer, start, end);
}

static void announce(CrdFigureBuffer *self)
{
    if (!self->quiet)
        g_signal_emit(self, edited_signal, 0);
}

static void crd_figure_buffer_class_init(CrdFigureBufferClass *class)
{
    class->parent_class.insert_text = insert_text;
    class->parent_class.delete_range = delete_range;
    edited_signal = g_signal_new("edited", CRD_TYPE_FIGURE_BUFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void crd_figure_buffer_init(CrdFigureBuffer *self)
{
    g_signal_connect_after(self, "changed", G_CALLBACK(announce), NULL);
    /* A pasted figure gets its tag after its text. */
    g_signal_connect_after(self, "apply-tag", G_CALLBACK(announce), NULL);
}

CrdFigureBuffer *crd_figure_buffer_new(GtkTextTagTable *tags)
{
    /* The lesson has one history, for its texts and its steps. */
    return g_object_new(CRD_TYPE_FIGURE_BUFFER, "tag-table", tags, "enable-undo", FALSE, NULL);
}

/* Moves `end` past the words or the figure at `start`. Returns the placeholder, or NULL. */
static char *pass_piece(const GtkTextIter *start, GtkTextIter *end)
{
    char *placeholder = NULL;
    *end = *start;
    gtk_text_iter_forward_to_tag_toggle(end, tag_at(start));
    if (tag_at(start))
        g_object_get(tag_at(start), "name", &placeholder, NULL);
    return placeholder;
}

char *crd_figure_buffer_dup_text(CrdFigureBuffer *self)
{
    GString *text = g_string_new(NULL);
    GtkTextIter start;
    GtkTextIter end;
    for (gtk_text_buffer_get_start_iter(GTK_TEXT_BUFFER(self), &start);
         !gtk_text_iter_is_end(&start); start = end) {
        g_autofree char *placeholder = pass_piece(&start, &end);
        g_autofree char *words = gtk_text_iter_get_text(&start, &end);
        if (placeholder)
            g_string_append(text, placeholder);
        else
            crd_append_words(text, words);
    }
    return g_string_free(text, FALSE);
}

static void insert_figure(CrdFigureBuffer *self, GtkTextIter *place, const char *placeholder)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self);
    GtkTextTag *tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), placeholder);
    if (!tag)
        tag = gtk_text_buffer_create_tag(buffer, placeholder, "weight", PANGO_WEIGHT_BOLD,
                                         "background-rgba", &figure_ground, NULL);
    /* Two alike would merge into one. */
    if (gtk_text_iter_ends_tag(place, tag))
        gtk_text_buffer_insert(buffer, place, " ", -1);
    gtk_text_buffer_insert_with_tags(buffer, place, COUNTING, -1, tag, NULL);
}

bool crd_figure_buffer_set_text(CrdFigureBuffer *self, const char *text)
{
    g_autofree char *present = crd_figure_buffer_dup_text(self);
    if (g_str_equal(present, text))
        return false;
    g_auto(GStrv) pieces = crd_text_pieces(text);
    GtkTextIter end;
    self->quiet = true;
    gtk_text_buffer_set_text(GTK_TEXT_BUFFER(self), "", 0);
    gtk_text_buffer_get_end_iter(GTK_TEXT_BUFFER(self), &end);
    for (int i = 0; pieces[i]; i++) {
        if (i % 2)
            insert_figure(self, &end, pieces[i]);
        else
            gtk_text_buffer_insert(GTK_TEXT_BUFFER(self), &end, pieces[i], -1);
    }
    self->quiet = false;
    return true;
}

void crd_figure_buffer_insert(CrdFigureBuffer *self, const char *placeholder)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self);
    GtkTextIter place;
    gtk_text_buffer_delete_selection(buffer, TRUE, TRUE);
    gtk_text_buffer_get_iter_at_mark(buffer, &place, gtk_text_buffer_get_insert(buffer));
    if (is_inside_figure(&place))
        gtk_text_iter_forward_to_tag_toggle(&place, tag_at(&place));
    self->quiet = true;
    insert_figure(self, &place, placeholder);
    gtk_text_buffer_place_cursor(buffer, &place);
    self->quiet = false;
    announce(self);
}

/* The new text goes in first, so that a cursor at either end stays there. Leaves `end` after it. */
static void reword(GtkTextBuffer *buffer, GtkTextIter *start, GtkTextIter *end, const char *figure)
{
    const int first = gtk_text_iter_get_offset(start);
    const int last = gtk_text_iter_get_offset(end);
    gtk_text_buffer_insert_with_tags(buffer, end, figure, -1, tag_at(start), NULL);
    gtk_text_buffer_get_iter_at_offset(buffer, start, first);
    gtk_text_buffer_get_iter_at_offset(buffer, end, last);
    gtk_text_buffer_delete(buffer, start, end);
    gtk_text_iter_forward_chars(end, (int)g_utf8_strlen(figure, -1));
}

void crd_figure_buffer_show_figures(CrdFigureBuffer *self, GHashTable *figures)
{
    GtkTextIter start;
    GtkTextIter end;
    self->quiet = true;
    for (gtk_text_buffer_get_start_iter(GTK_TEXT_BUFFER(self), &start);
         !gtk_text_iter_is_end(&start); start = end) {
        g_autofree char *placeholder = pass_piece(&start, &end);
        if (!placeholder)
            continue;
        g_autofree char *shown = gtk_text_iter_get_text(&start, &end);
        const char *figure = g_hash_table_contains(figures, placeholder)
                                 ? g_hash_table_lookup(figures, placeholder)
                                 : COUNTING;
        if (g_str_equal(shown, figure ? figure : FAULTY))
            continue;
        g_object_set(tag_at(&start), "background-rgba", figure ? &figure_ground : &fault_ground,
                     NULL);
        reword(GTK_TEXT_BUFFER(self), &start, &end, figure ? figure : FAULTY);
    }
    self->quiet = false;
}
