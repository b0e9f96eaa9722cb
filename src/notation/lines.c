#include "notation/lines.h"

char *crd_slice_dup(CrdSlice slice)
{
    return g_strndup(slice.start, crd_slice_length(slice));
}

CrdSlice crd_slice_trim(CrdSlice slice)
{
    while (slice.start < slice.end && crd_is_blank(slice.start))
        slice.start = g_utf8_next_char(slice.start);
    while (slice.start < slice.end && !g_ascii_isgraph(slice.end[-1]) &&
           crd_is_blank(g_utf8_prev_char(slice.end)))
        slice.end = g_utf8_prev_char(slice.end);
    return slice;
}

bool crd_slice_has_word(CrdSlice slice, const char *words)
{
    for (const char *start = slice.start, *end = start; start < slice.end; start = ++end) {
        while (end < slice.end && (g_ascii_isalpha(*end) || (guchar)*end > SCHAR_MAX))
            end++;
        for (size_t at = 0, n = 0; end > start && words[at]; at += n + (words[at + n] == ' ')) {
            n = strcspn(words + at, " ");
            if (n == (size_t)(end - start) && g_ascii_strncasecmp(start, words + at, n) == 0)
                return true;
        }
    }
    return false;
}

bool crd_is_one_line(const char *text)
{
    return !*crd_text_skip_space(text + strcspn(text, "\r\n"));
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
    return (CrdLines){.next = text, .ends = "\r\n"};
}

bool crd_lines_next(CrdLines *lines)
{
    while (lines->next) {
        const char *start = lines->next;
        const char *end = start + strcspn(start, lines->ends);
        lines->next = *end ? end + 1 + (end[0] == '\r' && end[1] == '\n') : NULL;
        lines->number++;
        lines->whole = (CrdSlice){start, end};
        lines->content = crd_slice_trim(lines->whole);
        if (end > start && !crd_starts_comment(lines->content.start))
            return true;
    }
    return false;
}

bool crd_lines_next_filled(CrdLines *lines)
{
    while (crd_lines_next(lines)) {
        if (!crd_slice_is_empty(lines->content))
            return true;
    }
    return false;
}
