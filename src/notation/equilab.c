#include "notation/equilab.h"

#include "notation/lines.h"
#include "notation/range-layouts.h"
#include "notation/text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each entry has its own copy of its folders' names, so these bound the memory. */
enum { MOST_ENTRIES = 20000, DEEPEST_PATH = 64, LONGEST_PATH = 1024 };

typedef struct {
    size_t dots;
    CrdSpan name;
} Level;

typedef struct {
    CrdLines lines;
    Level levels[DEEPEST_PATH];
    int depth;
    bool expects_root;
    GArray *entries;
} Library;

static bool is_heading(const CrdLines *lines)
{
    const char *cursor = lines->text + lines->content.start;
    return crd_text_take(&cursor, "[Userdefined]");
}

/* A name may have braces of its own, so the range starts at the last. */
static const char *last_brace(const CrdLines *lines)
{
    return g_strrstr_len(lines->text + lines->content.start,
                         (gssize)(lines->content.end - lines->content.start), "{");
}

/* Without a name before them, or after a comma, braces just wrap a range. */
static bool is_named_range(const CrdLines *lines)
{
    const char *start = lines->text + lines->content.start;
    const char *brace = last_brace(lines);
    if (!brace || *start == '{' || lines->text[lines->content.end - 1] != '}')
        return false;
    const CrdSpan name =
        crd_span_trim(lines->text, (CrdSpan){lines->content.start, brace - lines->text});
    return lines->text[name.end - 1] != ',';
}

/* Lines that are copied out of a library come without its heading. */
bool crd_is_equilab_library(const char *text)
{
    /* Most ranges have neither a brace nor the heading's U. */
    if (!strpbrk(text, "}Uu") || !g_utf8_validate(text, -1, NULL) || crd_is_json_range(text))
        return false;
    for (CrdLines lines = crd_lines(text); crd_lines_next_filled(&lines);) {
        if (is_heading(&lines) || is_named_range(&lines))
            return true;
    }
    return false;
}

static void entry_clear(void *data)
{
    CrdEquilabEntry *entry = data;
    g_strfreev(entry->path);
    g_free(entry->text);
}

static char *copy_span(const char *text, CrdSpan span)
{
    return g_strndup(text + span.start, span.end - span.start);
}

static bool enter(Library *library, Level level, GError **error)
{
    while (library->depth > 0 && library->levels[library->depth - 1].dots >= level.dots)
        library->depth--;
    size_t length = level.name.end - level.name.start;
    for (int i = 0; i < library->depth; i++)
        length += library->levels[i].name.end - library->levels[i].name.start;
    if (library->depth == DEEPEST_PATH || length > LONGEST_PATH)
        return crd_fail_at(error, level.name,
                           _("A range’s name with its folders has at most %d levels and %d bytes"),
                           DEEPEST_PATH, LONGEST_PATH);
    library->levels[library->depth++] = level;
    return true;
}

static bool add_entry(Library *library, CrdSpan range, GError **error)
{
    const CrdLines *lines = &library->lines;
    if (library->entries->len == MOST_ENTRIES)
        return crd_fail_at(error, lines->content, _("A library has at most %d ranges"),
                           MOST_ENTRIES);
    const CrdEquilabEntry entry = {g_new0(char *, library->depth + 1),
                                   copy_span(lines->text, range), lines->number, range.start};
    for (int i = 0; i < library->depth; i++)
        entry.path[i] = copy_span(lines->text, library->levels[i].name);
    g_array_append_val(library->entries, entry);
    return true;
}

static bool read_line(Library *library, GError **error)
{
    const char *text = library->lines.text;
    const CrdSpan line = library->lines.content;
    const char *brace = last_brace(&library->lines);
    const bool closed = text[line.end - 1] == '}';
    if (closed != (brace != NULL))
        return crd_fail_at(error, line, _("A range in a library is “name {hands}”, on one line"));

    const size_t dots = strspn(text + line.start, ".");
    const size_t name_end = brace ? (size_t)(brace - text) : line.end;
    const Level level = {dots, crd_span_trim(text, (CrdSpan){line.start + dots, name_end})};
    /* The root holds everything, so its name says nothing. */
    const bool is_root = library->expects_root && dots == 0 && !brace;
    library->expects_root = false;
    if (is_root)
        return true;
    if (crd_span_is_empty(level.name))
        return crd_fail_at(error, line, _("This line of the library lacks a name"));
    return enter(library, level, error) &&
           (!brace ||
            add_entry(library, crd_span_trim(text, (CrdSpan){name_end + 1, line.end - 1}), error));
}

GArray *crd_read_equilab_library(const char *text, GError **error)
{
    if (!crd_text_check_encoding(text, error))
        return NULL;
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(CrdEquilabEntry));
    g_array_set_clear_func(entries, entry_clear);
    Library library = {.lines = crd_lines(text), .entries = entries};
    while (crd_lines_next_filled(&library.lines)) {
        if (is_heading(&library.lines)) {
            library.depth = 0;
            library.expects_root = true;
        } else if (text[library.lines.content.start] != ';' && !read_line(&library, error)) {
            return NULL;
        }
    }
    if (entries->len == 0) {
        crd_fail(error, _("The library has no ranges"));
        return NULL;
    }
    return g_steal_pointer(&entries);
}

bool crd_read_equilab_range(CrdRangeReading *reading, GError **error)
{
    g_autoptr(GArray) entries = crd_read_equilab_library(reading->text, error);
    if (!entries)
        return false;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < entries->len; i++)
        g_ptr_array_add(names, g_strjoinv("/", g_array_index(entries, CrdEquilabEntry, i).path));
    guint index = 0;
    if (!crd_range_choose(reading->choice, names, &index, error))
        return false;
    const CrdEquilabEntry *entry = &g_array_index(entries, CrdEquilabEntry, index);
    reading->terms = (CrdSpan){entry->offset, entry->offset + strlen(entry->text)};
    return crd_reading_read_part(reading, reading->terms, crd_read_terms, error);
}
