#include "notation/json-screen.h"

#include "notation/text.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    ESCAPE_LENGTH = 6,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_MASK = 0xfc00
};

typedef struct {
    char *text;
    char *cursor;
    int most_members;
    int depth;
    size_t n_values;
    int n_members[CRD_DEEPEST_JSON + 1];
} Screen;

/* Word processors curl the quotes, and web pages indent with no-break spaces. Both are hard to see,
 * and at the start of a line JSON-GLib blames the line before. */
bool crd_json_fail_on_line(const char *json, int line, GError **error)
{
    bool quoted = false;
    for (int here = 1; *json && here <= line + 1; json++) {
        const bool is_suspect = here >= line && !quoted;
        if (is_suspect && (crd_text_take(&json, "“") || crd_text_take(&json, "„")))
            return crd_fail(error, _("line %d has a curly quote, where JSON needs a straight one"),
                            here);
        if (is_suspect && crd_text_take(&json, "\u00a0"))
            return crd_fail(error, _("line %d has a no-break space, where JSON needs a plain one"),
                            here);
        here += *json == '\n';
        quoted = *json != '\n' && quoted != (*json == '"');
        json += json[0] == '\\' && json[1];
    }
    return crd_fail(error, _("its JSON breaks on line %d"), line);
}

static bool fail_here(const Screen *screen, GError **error)
{
    int line = 1;
    for (const char *at = screen->text; at < screen->cursor; at++)
        line += *at == '\n';
    return crd_json_fail_on_line(screen->text, line, error);
}

/* The value of a \uXXXX, or 0. */
static int code_unit_at(const char *escape)
{
    if (strncmp(escape, "\\u", 2) != 0)
        return 0;
    int unit = 0;
    for (int i = 2; i < ESCAPE_LENGTH; i++) {
        if (!g_ascii_isxdigit(escape[i]))
            return 0;
        unit = unit * 16 + g_ascii_xdigit_value(escape[i]);
    }
    return unit;
}

/* 0 for an escape that gives no character. JSON-GLib would read a digit as octal. */
static int escape_length(const char *escape)
{
    if (escape[1] != 'u')
        return escape[1] && !g_ascii_isdigit(escape[1]) ? 2 : 0;
    const int unit = code_unit_at(escape);
    if (unit == 0 || (unit & SURROGATE_MASK) == LOW_SURROGATE)
        return 0;
    if ((unit & SURROGATE_MASK) != HIGH_SURROGATE)
        return ESCAPE_LENGTH;
    const bool paired = (code_unit_at(escape + ESCAPE_LENGTH) & SURROGATE_MASK) == LOW_SURROGATE;
    return paired ? 2 * ESCAPE_LENGTH : 0;
}

/* JSON-GLib takes single quotes too, with no escapes. It is left to report an open string. */
static bool skip_string(Screen *screen, GError **error)
{
    const char quote = *screen->cursor++;
    while (*screen->cursor && *screen->cursor != quote) {
        const int step =
            quote == '"' && *screen->cursor == '\\' ? escape_length(screen->cursor) : 1;
        if (step == 0)
            return fail_here(screen, error);
        screen->cursor += step;
    }
    screen->cursor += *screen->cursor == quote;
    return true;
}

static bool blank_comment(Screen *screen, GError **error)
{
    const char *start = screen->cursor;
    const char *close = start[1] == '*' ? strstr(start + 2, "*/") : NULL;
    if (!close && start[1] != '/')
        return fail_here(screen, error);
    const char *end = close ? close + 2 : start + strcspn(start, "\n");
    for (; screen->cursor < end; screen->cursor++)
        *screen->cursor = *screen->cursor == '\n' ? '\n' : ' ';
    return true;
}

static bool count_mark(Screen *screen, char mark, GError **error)
{
    if (mark == '[' || mark == '{') {
        if (screen->depth == CRD_DEEPEST_JSON)
            return crd_fail(error, _("it nests more than %d levels deep"), CRD_DEEPEST_JSON);
        screen->n_members[++screen->depth] = 0;
    } else if (mark == ']' || mark == '}') {
        screen->depth--;
    } else if (mark == ':' && ++screen->n_members[screen->depth] > screen->most_members) {
        return crd_fail(error, _("an object in it is over the limit of %d members"),
                        screen->most_members);
    }
    screen->n_values += mark == '[' || mark == '{' || mark == ',';
    return true;
}

static bool step(Screen *screen, GError **error)
{
    const char mark = *screen->cursor;
    if (mark == '/')
        return blank_comment(screen, error);
    if (screen->depth == 0 && !g_ascii_isspace(mark)) {
        if (screen->n_values > 0)
            /* TRANSLATORS: “it” is a file or a member of one, named before a colon. */
            return crd_fail(error, _("it goes on after the end of its JSON"));
        if (mark != '[' && mark != '{')
            return fail_here(screen, error);
    }
    if (mark == '"' || mark == '\'')
        return skip_string(screen, error);
    screen->cursor++;
    return count_mark(screen, mark, error);
}

char *crd_json_screen(const char *json, size_t length, size_t most_values, int most_members,
                      GError **error)
{
    if (!g_utf8_validate_len(json, length, NULL)) {
        crd_fail(error, _("it is not JSON text"));
        return NULL;
    }
    g_autofree char *text = g_strndup(json, length);
    for (Screen screen = {.text = text, .cursor = text, .most_members = most_members};
         *screen.cursor;) {
        if (!step(&screen, error))
            return NULL;
        if (screen.n_values > most_values) {
            crd_fail(error, _("it is over the limit of %zu values"), most_values);
            return NULL;
        }
    }
    return g_steal_pointer(&text);
}
