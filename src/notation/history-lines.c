#include "notation/history-lines.h"

CrdHistoryLines crd_history_lines(CrdSlice text, int first_number)
{
    return (CrdHistoryLines){.rest = text, .next_number = first_number};
}

bool crd_history_lines_next(CrdHistoryLines *lines)
{
    while (!crd_slice_is_empty(lines->rest)) {
        const char *start = lines->rest.start;
        const char *end = start;
        while (end < lines->rest.end && *end != '\n' && *end != '\r')
            end++;
        const int number = lines->next_number++;
        lines->rest.start = end;
        crd_slice_take(&lines->rest, "\r");
        crd_slice_take(&lines->rest, "\n");
        const CrdSlice line = crd_slice_trim((CrdSlice){start, end});
        if (!crd_slice_is_empty(line)) {
            lines->line = line;
            lines->number = number;
            return true;
        }
    }
    return false;
}

const char *crd_slice_find(CrdSlice slice, const char *part)
{
    while ((slice.start = memchr(slice.start, *part, crd_slice_length(slice)))) {
        if (crd_slice_starts(slice, part))
            return slice.start;
        slice.start++;
    }
    return NULL;
}

const char *crd_slice_find_last(CrdSlice slice, const char *part)
{
    for (const char *at = slice.end; at > slice.start;) {
        if (crd_slice_starts((CrdSlice){--at, slice.end}, part))
            return at;
    }
    return NULL;
}

bool crd_slice_skip_past(CrdSlice *slice, const char *part)
{
    const char *found = crd_slice_find(*slice, part);
    if (found)
        slice->start = found + strlen(part);
    return found != NULL;
}

void crd_slice_copy_printable(CrdSlice slice, char *buffer, size_t size)
{
    const char *end = NULL;
    g_utf8_validate_len(slice.start, MIN(crd_slice_length(slice), size - 1), &end);
    g_autofree char *text = crd_slice_dup((CrdSlice){slice.start, end});
    g_autofree char *printable = crd_printable_line(text);
    g_strlcpy(buffer, g_strstrip(printable), size);
}

static int count_digits(CrdSlice slice)
{
    int length = 0;
    while (slice.start + length < slice.end && g_ascii_isdigit(slice.start[length]))
        length++;
    return length;
}

/* The digits after a mark: three of them are a group of thousands, and fewer are decimals. */
static int digits_after(CrdSlice slice, const char *mark)
{
    return crd_slice_take(&slice, mark) ? count_digits(slice) : 0;
}

bool crd_take_amount(CrdSlice *slice, CrdAmount *amount, CrdSlice *currency)
{
    /* Ten such stacks stay within CRD_MOST_CHIPS. */
    enum { MOST_DIGITS = 11, LONGEST_SIGN = 4, GROUP = 3 };
    CrdSlice rest = *slice;
    while (rest.start < rest.end && (*rest.start == '$' || (guchar)*rest.start > SCHAR_MAX))
        rest.start++;
    *currency = (CrdSlice){slice->start, rest.start};
    if (crd_slice_length(*currency) > LONGEST_SIGN || count_digits(rest) == 0)
        return false;

    CrdAmount whole = 0;
    for (int length = 0; rest.start < rest.end && g_ascii_isdigit(*rest.start); length++) {
        if (length == MOST_DIGITS)
            return false;
        whole = 10 * whole + (*rest.start++ - '0');
        rest.start += digits_after(rest, ",") == GROUP;
    }
    const int decimals = digits_after(rest, ".") + digits_after(rest, ",");
    if (decimals >= GROUP)
        return false;
    *amount = whole * CRD_AMOUNT_UNIT + (decimals > 0 ? 10 * (rest.start[1] - '0') : 0) +
              (decimals > 1 ? rest.start[2] - '0' : 0);
    slice->start = rest.start + (decimals > 0 ? decimals + 1 : 0);
    return true;
}
