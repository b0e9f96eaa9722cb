#include "equilab.h"

#include "lines.h"
#include "text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each entry has its own copy of its folders' names, so these bound the memory. */
enum { MOST_ENTRIES = 20000, DEEPEST_PATH = 64, LONGEST_PATH = 1024 };
enum { MOST_LISTED = 40 };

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

/* Lines that are copied out of a library come without its heading. */
bool crd_is_equilab_library(const char *text)
{
    /* No range has a brace, or the heading's U. */
    if (!strpbrk(text, "}Uu") || !g_utf8_validate(text, -1, NULL))
        return false;
    for (CrdLines lines = crd_lines(text); crd_lines_next_filled(&lines);) {
        if (is_heading(&lines) || (text[lines.content.end - 1] == '}' && last_brace(&lines)))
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

typedef enum { MATCH_NONE, MATCH_LOOSE_TAIL, MATCH_TAIL, MATCH_WHOLE } Match;

/* Letter case, the spelling of accents and the kind of space do not count. */
static char *loose_key(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
}

static bool has_tail(const char *path, const char *tail)
{
    const size_t rest = strlen(path) - strlen(tail);
    return g_str_has_suffix(path, tail) && (rest == 0 || path[rest - 1] == '/');
}

static Match match(const CrdEquilabEntry *entry, const char *name, const char *key)
{
    g_autofree char *path = g_strjoinv("/", entry->path);
    if (has_tail(path, name))
        return g_str_equal(path, name) ? MATCH_WHOLE : MATCH_TAIL;
    g_autofree char *path_key = loose_key(path);
    return has_tail(path_key, key) ? MATCH_LOOSE_TAIL : MATCH_NONE;
}

static char *list_entries(const GPtrArray *entries)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < MIN(entries->len, MOST_LISTED); i++) {
        const CrdEquilabEntry *entry = entries->pdata[i];
        for (GStrv name = entry->path; *name; name++) {
            g_autofree char *visible = crd_text_excerpt_all(*name);
            g_string_append_printf(list, "%s%s", name == entry->path ? "\n  " : "/", visible);
        }
    }
    if (entries->len > MOST_LISTED)
        g_string_append_printf(
            list, ngettext("\n  and %u more", "\n  and %u more", entries->len - MOST_LISTED),
            entries->len - MOST_LISTED);
    return g_string_free(list, FALSE);
}

const CrdEquilabEntry *crd_equilab_find(const GArray *entries, const char *name, GError **error)
{
    g_autofree char *key = name ? loose_key(name) : NULL;
    g_autoptr(GPtrArray) best = g_ptr_array_new();
    Match best_match = MATCH_NONE;
    for (guint i = 0; i < entries->len; i++) {
        CrdEquilabEntry *entry = &g_array_index(entries, CrdEquilabEntry, i);
        const Match found = name ? match(entry, name, key) : MATCH_NONE;
        if (found > best_match)
            g_ptr_array_set_size(best, 0);
        best_match = MAX(best_match, found);
        if (found == best_match)
            g_ptr_array_add(best, entry);
    }
    if (best->len == 1 && (!name || best_match != MATCH_NONE))
        return best->pdata[0];

    g_autofree char *list = list_entries(best);
    g_autofree char *excerpt = name ? crd_text_excerpt_all(name) : NULL;
    if (!name)
        crd_fail(error, _("This is a library of ranges. Pick one, as in @FILE#Folder/Name:%s"),
                 list);
    else if (best_match == MATCH_NONE)
        crd_fail(error, _("The library has no range “%s”. It has:%s"), excerpt, list);
    else
        crd_fail(error, _("“%s” names several ranges:%s"), excerpt, list);
    return NULL;
}
