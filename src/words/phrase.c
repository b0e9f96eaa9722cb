#include "words/phrase.h"

#include <string.h>

static const char *nth_part(const char *const *parts, int index)
{
    while (*parts && index-- > 0)
        parts++;
    return *parts ? *parts : "";
}

size_t crd_phrase_fill(char *buffer, size_t size, const char *format, const char *const *parts)
{
    size_t length = 0;
    int next = 0;
    while (*format) {
        const char *piece = format;
        size_t piece_length = 1;
        if (*format != '%' || !format[1]) {
            format++;
        } else if (format[1] == '%') {
            format += 2;
        } else {
            const gboolean numbered = g_ascii_isdigit(format[1]) && format[2] == '$' && format[3];
            piece = nth_part(parts, numbered ? format[1] - '1' : next++);
            piece_length = strlen(piece);
            format += numbered ? 4 : 2;
        }
        if (length + piece_length >= size) {
            /* What does not fit is left out, down to a whole character. */
            const char *end = NULL;
            g_utf8_validate_len(buffer, length, &end);
            length = end - buffer;
            break;
        }
        if (piece_length == 1)
            buffer[length] = *piece;
        else
            memcpy(buffer + length, piece, piece_length);
        length += piece_length;
    }
    buffer[length] = '\0';
    return length;
}
