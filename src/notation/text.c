#include "notation/text.h"

#include <glib/gi18n.h>
#include <string.h>

enum { LONGEST_EXCERPT = 40, CONTEXT_CHARACTERS = 36, LONGEST_WORD = 32 };

bool crd_text_check_encoding(const char *text, GError **error)
{
    const char *end = NULL;
    if (g_utf8_validate(text, -1, &end))
        return true;
    const size_t offset = end - text;
    return crd_fail_at(error, (CrdSpan){offset, offset + 1}, _("The text is not valid UTF-8"));
}

bool crd_is_unseen_character(gunichar character)
{
    const bool variation_selector = character == 0xfe0e || character == 0xfe0f;
    return g_unichar_isspace(character) || variation_selector ||
           g_unichar_type(character) == G_UNICODE_FORMAT;
}

char crd_look_alike(const char *character)
{
    static const gunichar others[] = U"аαкκтτјѕһԁсϲоοхχу";
    static const char latin[] = "aakkttjshdccooxxy";
    const gunichar lower = g_unichar_tolower(g_utf8_get_char(character));
    if (lower >= U'ａ' && lower <= U'ｚ')
        return (char)(lower - U'ａ' + 'a');
    size_t i = 0;
    while (others[i] && others[i] != lower)
        i++;
    return latin[i];
}

static void append_visible(GString *out, const char *text, glong n_characters)
{
    for (; n_characters > 0 && *text; n_characters--, text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        if (g_unichar_isspace(character))
            g_string_append_c(out, ' ');
        else
            g_string_append_unichar(out, g_unichar_iscntrl(character) ? 0xfffd : character);
    }
}

char *crd_text_excerpt(const char *text, CrdSpan span)
{
    g_autofree char *valid = g_utf8_make_valid(text + span.start, (gssize)(span.end - span.start));
    GString *excerpt = g_string_new(NULL);
    append_visible(excerpt, valid, LONGEST_EXCERPT);
    if (g_utf8_strlen(valid, -1) > LONGEST_EXCERPT)
        g_string_append(excerpt, "…");
    return g_string_free(excerpt, FALSE);
}

char *crd_text_excerpt_all(const char *text)
{
    return crd_text_excerpt(text, (CrdSpan){0, strlen(text)});
}

/* Insertions, deletions, changes and swaps of neighbours. */
static int edit_distance(const char *a, const char *b)
{
    const int n = (int)MIN(strlen(a), LONGEST_WORD);
    const int m = (int)MIN(strlen(b), LONGEST_WORD);
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const int changed = cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]);
            cost[i][j] = MIN(changed, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[n][m];
}

const char *crd_text_nearest(const char *word, const char *const *known)
{
    g_autofree char *lower = g_ascii_strdown(word, -1);
    const int length = (int)strlen(lower);
    const char *nearest = NULL;
    int least = (length + 1) / 2 + 1;
    for (; *known; known++) {
        /* A half-typed word is nearer to its completion than to any misspelling. */
        const bool begins = length >= 2 && g_str_has_prefix(*known, lower);
        const int distance = begins ? 0 : edit_distance(lower, *known);
        if (distance < least && distance < length) {
            least = distance;
            nearest = *known;
        }
    }
    return nearest;
}

bool crd_text_choose(const char *word, const char *const *choices, unsigned *index, GError **error)
{
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(word, choices[i]) == 0) {
            *index = i;
            return true;
        }
    }
    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    g_autofree char *excerpt = crd_text_excerpt_all(word);
    return crd_fail(error, _("“%s” is not one of: %s"), excerpt, list);
}

static void append_pointer(GString *message, const char *line, glong column, glong width)
{
    const glong hidden = MAX(0, column - CONTEXT_CHARACTERS);
    const glong length = g_utf8_strlen(line, -1);
    const glong shown = MIN(length - hidden, column - hidden + CONTEXT_CHARACTERS);
    g_string_append(message, hidden ? "\n …" : "\n  ");
    append_visible(message, g_utf8_offset_to_pointer(line, hidden), shown);
    g_string_append_printf(message, "%s\n  %*s^", hidden + shown < length ? "…" : "",
                           (int)(column - hidden), "");
    for (glong i = 1; i < MIN(width, shown - (column - hidden)); i++)
        g_string_append_c(message, '~');
}

void crd_error_locate(GError **error, const char *source, const char *text)
{
    CrdSpan span;
    if (!error || !text || !crd_error_get_span(*error, &span)) {
        g_prefix_error(error, "%s: ", source);
        return;
    }

    int line_number = 1;
    size_t line_start = 0;
    for (size_t i = 0; i < span.start; i++) {
        if (text[i] == '\n') {
            line_number++;
            line_start = i + 1;
        }
    }
    g_autofree char *line =
        g_utf8_make_valid(text + line_start, (gssize)strcspn(text + line_start, "\n"));
    const glong column = g_utf8_strlen(text + line_start, (gssize)(span.start - line_start));

    g_autoptr(GString) message = g_string_new(NULL);
    if (strchr(text, '\n'))
        g_string_printf(message, _("%s, line %d, character %ld: %s"), source, line_number,
                        column + 1, (*error)->message);
    else
        g_string_printf(message, _("%s, character %ld: %s"), source, column + 1, (*error)->message);
    append_pointer(message, line, column,
                   g_utf8_strlen(text + span.start, (gssize)(span.end - span.start)));
    g_clear_error(error);
    crd_fail(error, "%s", message->str);
}

bool crd_read_whole_number(const char *text, guint64 least, guint64 most, guint64 *number,
                           GError **error)
{
    if (!crd_text_check_encoding(text, error))
        return false;
    g_autofree char *digits = g_strstrip(g_strdup(text));
    if (g_ascii_string_to_unsigned(digits, 10, least, most, number, NULL))
        return true;
    g_autofree char *excerpt = crd_text_excerpt_all(text);
    return crd_fail(error, _("“%s” is not a whole number from %.0f to %.0f"), excerpt,
                    (double)least, (double)most);
}
