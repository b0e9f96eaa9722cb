#include "count/heads-up/strength-list.h"

#include "count/vector.h"

enum { LANES = CRD_VECTOR_BYTES / sizeof(int32_t), ROOM = (CRD_N_RANK_PAIRS / LANES + 1) * LANES };

typedef struct {
    int length;
    int32_t strengths[ROOM];
    CrdRankPair ranks[ROOM];
} Unsorted;

static void append(Unsorted *list, CrdStrength strength, int high, int low)
{
    list->strengths[list->length] = (int32_t)strength;
    list->ranks[list->length++] = (CrdRankPair){(uint8_t)high, (uint8_t)low};
}

/* An entry's place is the number that are weaker, which vectors count without a branch. */
static void sort_body(Unsorted *restrict from, CrdStrengthList *restrict to)
{
    for (int i = from->length; i < ROOM; i++)
        from->strengths[i] = INT32_MAX;
    uint8_t n_tied[ROOM] = {0};
    for (int i = 0; i < from->length; i++) {
        int place = 0;
        for (int other = 0; other < ROOM; other++)
            place += from->strengths[other] < from->strengths[i];
        to->entries[place + n_tied[place]++] =
            (CrdRatedPair){(CrdStrength)from->strengths[i], from->ranks[i]};
    }
    to->length = from->length;
}

CRD_DEFINE_KERNEL(sort, sort_body, (Unsorted * from, CrdStrengthList *to), (from, to))

void crd_strength_list_by_ranks(CrdStrengthList *list, const CrdRankCounts *board, CrdDeck deck)
{
    Unsorted found = {0};
    for (int high = 0; high < CRD_N_RANKS; high++) {
        const CrdRankCounts six =
            crd_rank_counts_with(board ? *board : (CrdRankCounts){0}, 1U << high);
        for (int low = 0; low <= high; low++)
            append(&found,
                   board ? crd_rank_strength(crd_rank_counts_with(six, 1U << low), deck) : 0, high,
                   low);
    }
    /* What beats one flush by its ranks beats them all, and loses to every straight flush. */
    append(&found, crd_flush_strength(0, deck), CRD_FLUSHES, CRD_FLUSHES);
    sort(&found, list);
}

void crd_strength_list_flushes(CrdStrengthList *list, CrdRankSet board, CrdDeck deck)
{
    const CrdStrength to_beat = crd_flush_strength_if_any(board, deck);
    const CrdRankSet left = crd_deck_ranks(deck) & ~board;
    Unsorted found = {0};
    for (CrdRankSet highs = left; highs; highs &= highs - 1) {
        const int high = crd_lowest_bit(highs);
        const CrdStrength alone = crd_flush_strength_if_any(board | 1U << high, deck);
        if (alone > to_beat)
            append(&found, alone, high, CRD_ANY_OFF_SUIT);
        for (CrdRankSet lows = left & ~highs; lows; lows &= lows - 1) {
            const int low = crd_lowest_bit(lows);
            const CrdStrength both = crd_flush_strength(board | 1U << high | 1U << low, deck);
            if (both > to_beat)
                append(&found, both, high, low);
        }
    }
    sort(&found, list);
}
