#include "notation/equilab.h"

#include "notation/range-layouts.h"

#include <glib/gi18n.h>

/* Each entry has its own copy of its folders' names, so these bound the memory. */
enum { MOST_ENTRIES = 20000, DEEPEST_PATH = 64, LONGEST_PATH = 1024 };

typedef struct {
    size_t dots;
    CrdSlice name;
} Level;

typedef struct {
    const CrdRangeReading *reading; /* for faults */
    CrdLines lines;
    Level levels[DEEPEST_PATH];
    int depth;
    bool expects_root;
    GArray *entries;
} Library;

static bool is_heading(CrdSlice line)
{
    return crd_text_take(&line.start, "[Userdefined]");
}

/* A name may have braces of its own, so the range starts at the last. */
static const char *last_brace(CrdSlice line)
{
    return g_strrstr_len(line.start, (gssize)crd_slice_length(line), "{");
}

/* Without a name before them, or after a comma, braces just wrap a range. */
static bool is_named_range(CrdSlice line)
{
    const char *brace = *line.start != '{' && line.end[-1] == '}' ? last_brace(line) : NULL;
    return brace && crd_slice_trim((CrdSlice){line.start, brace}).end[-1] != ',';
}

/* Lines that are copied out of a library come without its heading. */
bool crd_is_equilab_library(const char *text)
{
    /* Most ranges have neither a brace nor the heading's U. */
    if (!strpbrk(text, "}Uu") || crd_is_json_range(text))
        return false;
    for (CrdLines lines = crd_lines(text); crd_lines_next_filled(&lines);) {
        if (is_heading(lines.content) || is_named_range(lines.content))
            return true;
    }
    return false;
}

static void entry_clear(void *data)
{
    g_strfreev(((CrdEquilabEntry *)data)->path);
}

static bool enter(Library *library, Level level)
{
    while (library->depth > 0 && library->levels[library->depth - 1].dots >= level.dots)
        library->depth--;
    size_t length = crd_slice_length(level.name);
    for (int i = 0; i < library->depth; i++)
        length += crd_slice_length(library->levels[i].name);
    if (library->depth == DEEPEST_PATH || length > LONGEST_PATH)
        return crd_reading_fail_at(
            library->reading, level.name,
            _("A range’s name with its folders has at most %d levels and %d bytes"), DEEPEST_PATH,
            LONGEST_PATH);
    library->levels[library->depth++] = level;
    return true;
}

static bool add_entry(Library *library, CrdSlice range)
{
    if (library->entries->len == MOST_ENTRIES)
        return crd_reading_fail_at(library->reading, library->lines.content,
                                   _("A library has at most %d ranges"), MOST_ENTRIES);
    const CrdEquilabEntry entry = {g_new0(char *, library->depth + 1), range,
                                   library->lines.number};
    for (int i = 0; i < library->depth; i++)
        entry.path[i] = crd_slice_dup(library->levels[i].name);
    g_array_append_val(library->entries, entry);
    return true;
}

static bool read_line(Library *library, CrdSlice line)
{
    const char *brace = last_brace(line);
    if ((line.end[-1] == '}') != (brace != NULL))
        return crd_reading_fail_at(library->reading, line,
                                   _("A range in a library is “name {hands}”, on one line"));

    const size_t dots = strspn(line.start, ".");
    const Level level = {dots,
                         crd_slice_trim((CrdSlice){line.start + dots, brace ? brace : line.end})};
    /* The root holds everything, so its name says nothing. */
    const bool is_root = library->expects_root && dots == 0 && !brace;
    library->expects_root = false;
    if (is_root)
        return true;
    if (crd_slice_is_empty(level.name))
        return crd_reading_fail_at(library->reading, line,
                                   _("This line of the library lacks a name"));
    return enter(library, level) &&
           (!brace || add_entry(library, crd_slice_trim((CrdSlice){brace + 1, line.end - 1})));
}

GArray *crd_read_equilab_library(const char *text, GError **error)
{
    g_autoptr(CrdRangeReading) reading = crd_reading_new(text, CRD_DECK_FULL, error);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(CrdEquilabEntry));
    g_array_set_clear_func(entries, entry_clear);
    Library library = {reading, crd_lines(text), .entries = entries};
    while (crd_lines_next_filled(&library.lines)) {
        const CrdSlice line = library.lines.content;
        if (is_heading(line)) {
            library.depth = 0;
            library.expects_root = true;
        } else if (*line.start != ';' && !read_line(&library, line)) {
            return NULL;
        }
    }
    if (entries->len > 0)
        return g_steal_pointer(&entries);
    crd_fail(error, _("The library has no ranges"));
    return NULL;
}

bool crd_read_equilab_range(CrdRangeReading *reading)
{
    g_autoptr(GArray) entries = crd_read_equilab_library(reading->text, reading->error);
    if (!entries)
        return false;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < entries->len; i++)
        g_ptr_array_add(names, g_strjoinv("/", g_array_index(entries, CrdEquilabEntry, i).path));
    guint index = 0;
    if (!crd_reading_choose(reading, names, &index))
        return false;
    const CrdEquilabEntry *entry = &g_array_index(entries, CrdEquilabEntry, index);
    /* Its folders are no part of its name, which may have a slash of its own. */
    const char *own = entry->path[g_strv_length(entry->path) - 1];
    reading->choice.title += strlen(reading->choice.title) - strlen(own);
    reading->terms = entry->range;
    return crd_reading_read_part(reading, reading->terms, crd_read_terms);
}
