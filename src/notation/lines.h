/* Walks the lines of a text, whatever its line ends. */
#pragma once

#include "notation/text.h"

typedef struct {
    const char *text;
    const char *next; /* NULL after the last line */
    int number;       /* of the current line, from 1 */
    CrdSpan whole;    /* without its line end */
    CrdSpan content;  /* without the space around it */
} CrdLines;

CrdLines crd_lines(const char *text);

/* Moves to the next line that is neither empty nor a # comment. A line of spaces has no content. */
bool crd_lines_next(CrdLines *lines);
/* Moves to the next line that has content. */
bool crd_lines_next_filled(CrdLines *lines);

/* A # starts one, unless it is a spreadsheet's error value such as #REF!. */
bool crd_starts_comment(const char *cursor);

CrdSpan crd_span_trim(const char *text, CrdSpan span);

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

static inline bool crd_span_is_empty(CrdSpan span)
{
    return span.start == span.end;
}
