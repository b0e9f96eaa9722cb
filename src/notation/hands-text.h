/* The hands that one term of a range names: AKs, AsKs, TT+, A5s-A2s, Kxs, Ahxh, 15%, any. */
#pragma once

#include "notation/range-reading.h"

/* Moves `*cursor` past the hands, which must be followed by the end of a word. */
bool crd_read_hands(CrdRangeReading *reading, const char **cursor, CrdHands *hands);
/* For a place where a hand should be. Returns false. */
bool crd_fail_as_no_hand(const CrdRangeReading *reading, CrdSlice place);

/* Whole types from the best down, for as long as they fit in that share of the deck's combos. */
CrdTypeSet crd_best_hands(CrdRangeReading *reading, double share);

/* Whether the first word names hands by their ranks, as AKs and Ahxh do, and 15% and “any” do not.
 * The second also gives them, and moves `*cursor` past them. */
bool crd_starts_with_hands(const char *cursor);
bool crd_take_hands(const char **cursor, CrdHands *hands);

bool crd_starts_with_two_ranks(const char *cursor);
/* AAKK, AsKsQhJh or (AK)(QJ). */
bool crd_starts_with_omaha_hand(const char *cursor);

/* A word ends at space, or at the punctuation of a list or a weight. */
static inline bool crd_at_word_end(const char *cursor)
{
    static const bool marks[UCHAR_MAX + 1] = {
        ['\0'] = true, [','] = true, [';'] = true, [':'] = true,  ['@'] = true,
        ['!'] = true,  ['('] = true, [')'] = true, ['['] = true,  [']'] = true,
        ['"'] = true,  ['{'] = true, ['}'] = true, ['\r'] = true, ['\n'] = true};
    return marks[(guchar)*cursor] || crd_is_blank(cursor);
}
/* The word that starts here, for a message. It has at least one character, unless the text ends. */
CrdSlice crd_word_at(const char *start);
