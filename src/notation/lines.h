/* Pieces of a text, and its lines, whatever their ends. */
#pragma once

#include "notation/text.h"

/* A piece of a text that someone else owns. */
typedef struct {
    const char *start;
    const char *end;
} CrdSlice;

static inline CrdSlice crd_slice_of(const char *text)
{
    return (CrdSlice){text, text + strlen(text)};
}

static inline size_t crd_slice_length(CrdSlice slice)
{
    return slice.end - slice.start;
}

static inline bool crd_slice_is_empty(CrdSlice slice)
{
    return slice.start == slice.end;
}

char *crd_slice_dup(CrdSlice slice);
CrdSlice crd_slice_trim(CrdSlice slice);
/* Whether it has one of the lower-case words, which spaces separate, as a whole word. */
bool crd_slice_has_word(CrdSlice slice, const char *words);

typedef struct {
    const char *next; /* NULL after the last line */
    char ends[4];     /* the characters that end a line */
    int number;       /* of the current line, from 1 */
    CrdSlice whole;   /* without its line end */
    CrdSlice content; /* without the space around it */
} CrdLines;

CrdLines crd_lines(const char *text);

/* Moves to the next line that is neither empty nor a # comment. A line of spaces has no content. */
bool crd_lines_next(CrdLines *lines);
/* Moves to the next line that has content. */
bool crd_lines_next_filled(CrdLines *lines);

/* Whether only space follows the first line end. */
bool crd_is_one_line(const char *text);

/* A # starts one, unless it is a spreadsheet's error value such as #REF!. */
bool crd_starts_comment(const char *cursor);

static inline bool crd_is_blank(const char *cursor)
{
    if ((guchar)*cursor > SCHAR_MAX)
        return crd_is_unseen_character(g_utf8_get_char(cursor));
    return *cursor == ' ' || *cursor == '\t' || *cursor == '\f';
}

/* Like crd_text_skip_space, but stops at a line end. */
static inline const char *crd_skip_blanks(const char *cursor)
{
    while (crd_is_blank(cursor))
        cursor = g_utf8_next_char(cursor);
    return cursor;
}
