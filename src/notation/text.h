/* What every reader of people's text needs. */
#pragma once

#include "platform/fault.h"

#include <string.h>

/* The limits of a filter and of the calculator. */
enum { CRD_LONGEST_EXPRESSION = 4096, CRD_DEEPEST_NESTING = 64 };

/* Every reader starts with this; the rest of this file takes only valid text. */
bool crd_text_check_encoding(const char *text, GError **error);

/* White space, or one of the invisible marks that come with pasted text. */
bool crd_is_unseen_character(gunichar character);

/* Skips those. */
static inline const char *crd_text_skip_space(const char *text)
{
    while (!g_ascii_isgraph(*text) &&
           (g_ascii_isspace(*text) || crd_is_unseen_character(g_utf8_get_char(text))))
        text = g_utf8_next_char(text);
    return text;
}

/* Moves `*cursor` past `prefix` if the text starts with it, in any letter case. */
static inline bool crd_text_take(const char **cursor, const char *prefix)
{
    const char *at = *cursor;
#pragma GCC unroll 4
    for (size_t left = strlen(prefix); left > 0; left--, prefix++, at++) {
        /* With no call to g_ascii_tolower, a literal prefix compiles to a few comparisons. */
        const int lower = *prefix | ('a' ^ 'A');
        if (lower >= 'a' && lower <= 'z' ? (*at | ('a' ^ 'A')) != lower : *at != *prefix)
            return false;
    }
    *cursor = at;
    return true;
}

/* The Latin letter, in lower case, that a Cyrillic, Greek or wide one looks like. 0 if there is
 * none. */
G_GNUC_PURE char crd_look_alike(const char *character);

/* The next character if it is ASCII, or else its look-alike. */
static inline guchar crd_text_peek(const char *cursor)
{
    return (guchar)*cursor > SCHAR_MAX ? crd_look_alike(cursor) : *cursor;
}

/* Moves `*cursor` past a lower-case letter, its capital, or a letter that looks like either. */
static inline bool crd_text_take_letter(const char **cursor, char letter)
{
    if ((crd_text_peek(*cursor) | ('a' ^ 'A')) != letter)
        return false;
    *cursor = g_utf8_next_char(*cursor);
    return true;
}

/* The span of a text for a message: shortened when long, with control characters made visible. */
char *crd_text_excerpt(const char *text, CrdSpan span);
char *crd_text_excerpt_all(const char *text);

/* The word of the NULL-terminated list that `word` most resembles, or NULL if none is close. */
const char *crd_text_nearest(const char *word, const char *const *known);

/* Finds `word` in a NULL-terminated list in any letter case, or fails with the choices. `index` may
 * point to an enum that follows the list. */
bool crd_text_choose(const char *word, const char *const *choices, unsigned *index, GError **error);

/* Digits alone, with any space round them. */
bool crd_read_whole_number(const char *text, guint64 least, guint64 most, guint64 *number,
                           GError **error);

/* Puts `source` (a flag or a file) before the message. Where the fault has a place in `text`, it
 * gives that too, and adds the text with a pointer under it. */
void crd_error_locate(GError **error, const char *source, const char *text);
