#include "notation/lines.h"

#include <string.h>

CrdSpan crd_span_trim(const char *text, CrdSpan span)
{
    while (span.start < span.end && crd_is_blank(text + span.start))
        span.start = g_utf8_next_char(text + span.start) - text;
    while (span.start < span.end && crd_is_blank(g_utf8_prev_char(text + span.end)))
        span.end = g_utf8_prev_char(text + span.end) - text;
    return span;
}

bool crd_starts_comment(const char *cursor)
{
    static const char *const errors[] = {"#DIV/0!", "#N/A",  "#NAME?", "#NULL!",
                                         "#NUM!",   "#REF!", "#VALUE!"};
    if (*cursor != '#')
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(errors); i++) {
        if (strncmp(cursor, errors[i], strlen(errors[i])) == 0)
            return false;
    }
    return true;
}

CrdLines crd_lines(const char *text)
{
    return (CrdLines){.text = text, .next = text};
}

bool crd_lines_next(CrdLines *lines)
{
    while (lines->next) {
        const char *start = lines->next;
        const char *end = start + strcspn(start, "\r\n");
        lines->next = *end ? end + 1 + (end[0] == '\r' && end[1] == '\n') : NULL;
        lines->number++;
        lines->whole = (CrdSpan){start - lines->text, end - lines->text};
        lines->content = crd_span_trim(lines->text, lines->whole);
        if (end > start && !crd_starts_comment(lines->text + lines->content.start))
            return true;
    }
    return false;
}

bool crd_lines_next_filled(CrdLines *lines)
{
    while (crd_lines_next(lines)) {
        if (!crd_span_is_empty(lines->content))
            return true;
    }
    return false;
}
