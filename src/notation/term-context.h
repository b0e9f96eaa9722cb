/* What only the rest of a list can settle about a number in it: whether its comma is a decimal one,
 * whether it is the weight of the hand before it, and whether it is the range's label. */
#pragma once

#include "notation/weight-text.h"

/* Starts zeroed, and is filled in when first needed. */
typedef struct {
    bool known;
    bool has_separators;  /* any comma or semicolon between terms */
    bool has_tight_comma; /* one of them with no space after it */
    bool has_decimal_point;
    int n_loose_percentages; /* as in “AJs 25%” */
} CrdPunctuation;

/* Extends the weight over a comma and more digits, where they belong to it. */
bool crd_settle_comma(CrdRangeReading *reading, CrdPunctuation *punctuation, CrdScale scale,
                      CrdNumber *weight);

/* Moves `*cursor` from the end of the hands to their weight, if one follows without a colon. */
bool crd_find_loose_weight(CrdRangeReading *reading, CrdPunctuation *punctuation,
                           const CrdHands *hands, CrdSlice name, const char **cursor);

/* Fails on “AA,75,KK,65”, where every other hand could be a percentage. */
bool crd_check_alternation(const CrdRangeReading *reading);

/* Fails on “50% AA”, where the best hands would make the hand after them pointless. */
bool crd_check_share(CrdRangeReading *reading, const CrdNumber *share);

/* Reads the text with `read`, without a percentage at either end that gives the range's size. */
bool crd_read_labelled(CrdRangeReading *reading, CrdLayoutReader read);
