/* A lesson's text as its author sees it: words, with figures between them. */
#pragma once

#include <glib.h>

/* Words and placeholders by turns, starting and ending with words, which may be empty. The words
 * are as they are shown, and a placeholder has its braces. */
GStrv crd_text_pieces(const char *text);
/* Appends words that are to be shown as they are. */
void crd_append_words(GString *text, const char *words);
