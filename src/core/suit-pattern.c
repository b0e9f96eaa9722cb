#include "core/suit-pattern.h"

#include <pthread.h>

static CrdSuitPatternList lists[CRD_N_CARDS + 1];

CrdSuitPattern crd_suit_pattern_of_lengths(const uint8_t lengths[static CRD_N_SUITS])
{
    unsigned pattern = 0;
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        int n_after = 0;
        for (int other = 0; other < CRD_N_SUITS; other++)
            n_after += lengths[other] < lengths[suit] + (other > suit);
        pattern |= (unsigned)lengths[suit] << 4 * n_after;
    }
    return (CrdSuitPattern)pattern;
}

CrdSuitPattern crd_suit_pattern_of(CrdCardSet cards)
{
    uint8_t lengths[CRD_N_SUITS];
    for (int suit = 0; suit < CRD_N_SUITS; suit++)
        lengths[suit] = (uint8_t)crd_count_bits(crd_cards_in_suit(cards, suit));
    return crd_suit_pattern_of_lengths(lengths);
}

int crd_suit_pattern_size(CrdSuitPattern pattern)
{
    int size = 0;
    for (int place = 0; place < CRD_N_SUITS; place++)
        size += crd_suit_pattern_length(pattern, place);
    return size;
}

CrdSuitPatternName crd_suit_pattern_name(CrdSuitPattern pattern)
{
    CrdSuitPatternName name = {0};
    for (int place = 0, end = 0; place < CRD_N_SUITS && crd_suit_pattern_length(pattern, place);
         place++)
        end += g_snprintf(name.text + end, sizeof name.text - end, place > 0 ? "-%d" : "%d",
                          crd_suit_pattern_length(pattern, place));
    return name;
}

static void list_patterns_from(unsigned start, int place, int longest)
{
    for (int length = 0; place < CRD_N_SUITS && length <= longest; length++)
        list_patterns_from(start << 4 | length, place + 1, length);
    if (place == CRD_N_SUITS) {
        CrdSuitPatternList *list = &lists[crd_suit_pattern_size(start)];
        g_assert(list->length < CRD_MOST_SUIT_PATTERNS);
        list->patterns[list->length++] = (CrdSuitPattern)start;
    }
}

static void list_patterns(void)
{
    list_patterns_from(0, 0, CRD_N_RANKS);
}

const CrdSuitPatternList *crd_suit_patterns(int n_cards)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, list_patterns);
    return &lists[n_cards];
}

int crd_suit_pattern_index(CrdSuitPattern pattern)
{
    const CrdSuitPatternList *list = crd_suit_patterns(crd_suit_pattern_size(pattern));
    int index = 0;
    while (list->patterns[index] != pattern)
        index++;
    return index;
}
