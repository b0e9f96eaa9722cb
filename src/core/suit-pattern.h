/* How the cards of a plain draw fall among the suits, the longest first: 4-4-3-2. */
#pragma once

#include "core/card.h"

/* A hexadecimal digit for each suit's length, so that 4-4-3-2 is 0x4432 and 13 is 0xd000. */
typedef uint16_t CrdSuitPattern;

/* Half a deck has the most. */
enum { CRD_MOST_SUIT_PATTERNS = 104 };

typedef struct {
    char text[16];
} CrdSuitPatternName;

/* The lengths may come in any order. */
CrdSuitPattern crd_suit_pattern_of_lengths(const uint8_t lengths[static CRD_N_SUITS]);
CrdSuitPattern crd_suit_pattern_of(CrdCardSet cards);

static inline int crd_suit_pattern_length(CrdSuitPattern pattern, int place)
{
    return pattern >> 4 * (CRD_N_SUITS - 1 - place) & 0xf;
}

int crd_suit_pattern_size(CrdSuitPattern pattern);
CrdSuitPatternName crd_suit_pattern_name(CrdSuitPattern pattern);

typedef struct {
    int length;
    CrdSuitPattern patterns[CRD_MOST_SUIT_PATTERNS];
} CrdSuitPatternList;

/* Those of so many cards of the full deck, from the most even. */
const CrdSuitPatternList *crd_suit_patterns(int n_cards);
/* Its place in that list. */
int crd_suit_pattern_index(CrdSuitPattern pattern);
