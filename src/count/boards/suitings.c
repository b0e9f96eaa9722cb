#include "count/boards/suitings.h"

int crd_suitings_next(const CrdSuitings *set, int start)
{
    for (int word = start / 64; word < CRD_SUITING_WORDS; word++) {
        const int skipped = MAX(0, start - word * 64);
        const uint64_t rest = set->words[word] >> skipped << skipped;
        if (rest)
            return word * 64 + crd_lowest_bit(rest);
    }
    return CRD_N_SUITINGS;
}

int crd_suiting_count_suit(CrdSuiting suiting, int n_slots, CrdSuit suit)
{
    int count = 0;
    for (int slot = 0; slot < n_slots; slot++)
        count += crd_suiting_suit(suiting, slot) == suit;
    return count;
}
