#include "count/estimate/strength-table.h"

#include "count/boards/board-catalog.h"
#include "count/parallel.h"

#include <pthread.h>
#include <string.h>

typedef struct {
    CrdDeck deck;
    CrdStrengthTable *table;
    CrdRankCounts rivers[CRD_N_RIVER_BAGS];
} Making;

enum { BAGS_IN_PIECE = 91 };
_Static_assert(CRD_N_RIVER_BAGS % BAGS_IN_PIECE == 0, "the pieces are whole");

static CrdStrengthTable tables[CRD_N_DECKS];

/* The small bags are numbered one size after another, and the rivers' from 0. */
static int place_of(const uint8_t *ranks, int length)
{
    int place = crd_bag_number(ranks, (1U << length) - 1);
    for (int smaller = 0; length < CRD_BOARD_CARDS && smaller < length; smaller++)
        place += crd_count_bags(smaller);
    return place;
}

/* Visits each bag that has these ranks, from high to low, and no other above the last. */
static void link_bags(Making *making, uint8_t ranks[static CRD_BOARD_CARDS], int length,
                      CrdRankCounts counts)
{
    const int place = place_of(ranks, length);
    if (length == CRD_BOARD_CARDS) {
        making->rivers[place] = counts;
        return;
    }
    for (int rank = 0; rank < CRD_N_RANKS; rank++) {
        uint8_t more[CRD_BOARD_CARDS];
        int at = length;
        for (; at > 0 && ranks[at - 1] < rank; at--)
            more[at] = ranks[at - 1];
        more[at] = rank;
        memcpy(more, ranks, at);
        making->table->with_card[place][rank] = place_of(more, length + 1);
        if (at == length)
            link_bags(making, more, length + 1, crd_rank_counts_with(counts, 1U << rank));
    }
}

static void rate_bags(int piece, int thread, void *data)
{
    const Making *making = data;
    for (int bag = piece * BAGS_IN_PIECE; bag < (piece + 1) * BAGS_IN_PIECE; bag++) {
        CrdStrength strengths[CRD_N_RANK_PAIRS];
        for (CrdRank high = 0; high <= CRD_ACE; high++) {
            for (CrdRank low = 0; low <= high; low++)
                strengths[crd_rank_pair(high, low)] =
                    crd_hole_strength(making->rivers[bag], high, low, making->deck);
        }
        crd_strengths_pack(strengths, CRD_N_RANK_PAIRS, making->table->by_ranks[bag]);
    }
}

static void make(CrdDeck deck)
{
    g_autofree Making *making = g_new0(Making, 1);
    making->deck = deck;
    making->table = &tables[deck];
    link_bags(making, (uint8_t[CRD_BOARD_CARDS]){0}, 0, (CrdRankCounts){0});
    crd_parallel_run(CRD_N_RIVER_BAGS / BAGS_IN_PIECE, rate_bags, making, NULL);
    for (CrdRankSet ranks = 0; ranks <= CRD_ALL_RANKS; ranks++) {
        const CrdStrength flush = crd_flush_strength_if_any(ranks, deck);
        crd_strengths_pack(&flush, 1, &tables[deck].flushes[ranks]);
    }
}

static void make_full(void)
{
    make(CRD_DECK_FULL);
}

static void make_short(void)
{
    make(CRD_DECK_SHORT);
}

const CrdStrengthTable *crd_strength_table(CrdDeck deck)
{
    static pthread_once_t once[CRD_N_DECKS] = {PTHREAD_ONCE_INIT, PTHREAD_ONCE_INIT};
    pthread_once(&once[deck], deck == CRD_DECK_FULL ? make_full : make_short);
    return &tables[deck];
}
