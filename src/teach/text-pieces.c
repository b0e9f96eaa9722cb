#include "teach/text-pieces.h"

#include <string.h>

GStrv crd_text_pieces(const char *text)
{
    g_autoptr(GStrvBuilder) pieces = g_strv_builder_new();
    g_autoptr(GString) words = g_string_new(NULL);
    while (*text) {
        const gboolean doubled = (*text == '{' || *text == '}') && text[1] == *text;
        const size_t inside = *text == '{' && !doubled ? strcspn(text + 1, "{}") : 0;
        if (inside == 0 || text[inside + 1] != '}') {
            g_string_append_c(words, *text);
            text += doubled ? 2 : 1;
            continue;
        }
        g_autofree char *placeholder = g_strndup(text, inside + 2);
        g_strv_builder_add_many(pieces, words->str, placeholder, NULL);
        g_string_truncate(words, 0);
        text += inside + 2;
    }
    g_strv_builder_add(pieces, words->str);
    return g_strv_builder_end(pieces);
}

void crd_append_words(GString *text, const char *words)
{
    for (; *words; words++) {
        g_string_append_c(text, *words);
        if (*words == '{' || *words == '}')
            g_string_append_c(text, *words);
    }
}
