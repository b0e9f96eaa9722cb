/* What every reader of people's text needs. */
#pragma once

#include "platform/fault.h"

/* The limits of a filter and of the calculator. */
enum { CRD_LONGEST_EXPRESSION = 4096, CRD_DEEPEST_NESTING = 64 };

/* Every reader starts with this; the rest of this file takes only valid text. */
bool crd_text_check_encoding(const char *text, GError **error);

/* White space, or one of the invisible marks that come with pasted text. */
bool crd_is_unseen_character(gunichar character);
/* Skips those. */
const char *crd_text_skip_space(const char *text);

/* Moves `*cursor` past `prefix` if the text starts with it, in any letter case. */
static inline bool crd_text_take(const char **cursor, const char *prefix)
{
    const char *at = *cursor;
    for (; *prefix; prefix++, at++) {
        /* Not g_ascii_tolower, whose call would cost more than the rest of most terms. */
        const bool other_case = g_ascii_isalpha(*prefix) && (*at ^ *prefix) == ('a' ^ 'A');
        if (*at != *prefix && !other_case)
            return false;
    }
    *cursor = at;
    return true;
}

/* The Latin letter, in lower case, that a Cyrillic, Greek or wide one looks like. 0 if there is
 * none. */
char crd_look_alike(gunichar character);

/* Moves `*cursor` past a lower-case letter, its capital, or a letter that looks like either. */
static inline bool crd_text_take_letter(const char **cursor, char letter)
{
    const guchar first = **cursor;
    if (first > SCHAR_MAX ? crd_look_alike(g_utf8_get_char(*cursor)) != letter
                          : (first | ('a' ^ 'A')) != letter)
        return false;
    *cursor = g_utf8_next_char(*cursor);
    return true;
}

/* Whether the text has one of the lower-case words, which spaces separate, as a whole word. */
bool crd_text_has_word(const char *text, CrdSpan span, const char *words);

/* The span of a text for a message: shortened when long, with control characters made visible. */
char *crd_text_excerpt(const char *text, CrdSpan span);
char *crd_text_excerpt_all(const char *text);

/* The word of the NULL-terminated list that `word` most resembles, or NULL if none is close. */
const char *crd_text_nearest(const char *word, const char *const *known);

/* Finds `word` in a NULL-terminated list in any letter case, or fails with the choices. */
bool crd_text_choose(const char *word, const char *const *choices, int *index, GError **error);

/* Puts `source` (a flag or a file) before the message. Where the fault has a place in `text`, it
 * gives that too, and adds the text with a pointer under it. */
void crd_error_locate(GError **error, const char *source, const char *text);
