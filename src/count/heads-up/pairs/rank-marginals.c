#include "count/heads-up/pairs/rank-marginals.h"

#include <string.h>

enum { MOST_GROUPS = 6175, MOST_BAGS = 1820, ALL_SLOTS = (1 << CRD_BOARD_CARDS) - 1 };
enum { WINS, TIES, LOSSES, N_RESULTS };

/* The groups that have a bag of up to four ranks. For each group and each suiting of the bag, the
 * ways of the boards with those cards. As on a board, equal ranks take their suits in order. */
typedef struct {
    int length;
    uint16_t *groups;
    CrdU16x4 *ways; /* four suitings at a time */
} Holders;

struct CrdRankMarginals {
    CrdDeck deck;
    int n_groups;
    CrdRankCounts ranks[MOST_GROUPS];
    CrdPackedStrength strengths[CRD_N_HOLES][MOST_GROUPS];
    Holders holders[CRD_MATCHUP_SLOTS + 1][MOST_BAGS]; /* by the size of the bag */
    uint16_t places[ALL_SLOTS + 1][CRD_N_SUITINGS];    /* crd_marginal_place */
};

static int count_suitings(int n_slots)
{
    return 1 << 2 * n_slots;
}

static int count_vectors(int n_slots)
{
    return MAX(1, count_suitings(n_slots) / CRD_N_SUITS);
}

CrdRankMarginals *crd_rank_marginals_new(CrdDeck deck)
{
    CrdRankMarginals *marginals = g_new0(CrdRankMarginals, 1);
    marginals->deck = deck;
    for (unsigned slots = 0; slots <= ALL_SLOTS; slots++) {
        for (int suiting = 0; suiting < count_suitings(crd_count_bits(slots)); suiting++)
            marginals->places[slots][suiting] = (uint16_t)crd_marginal_place(slots, suiting);
    }
    /* The first bag of each size owns the memory of them all. */
    for (int size = 0; size <= CRD_MATCHUP_SLOTS; size++) {
        const size_t n_bags = crd_count_bags(size);
        const size_t room = crd_count_bags(CRD_BOARD_CARDS - size);
        uint16_t *groups = g_new(uint16_t, n_bags * room);
        CrdU16x4 *ways = g_new(CrdU16x4, n_bags * room * count_vectors(size));
        for (size_t bag = 0; bag < n_bags; bag++)
            marginals->holders[size][bag] =
                (Holders){0, &groups[bag * room], &ways[bag * room * count_vectors(size)]};
    }
    return marginals;
}

void crd_rank_marginals_free(CrdRankMarginals *marginals)
{
    for (int size = 0; size <= CRD_MATCHUP_SLOTS; size++) {
        g_free(marginals->holders[size][0].groups);
        g_free(marginals->holders[size][0].ways);
    }
    g_free(marginals);
}

static void sum_open_slots(uint16_t table[static CRD_BOARD_MARGINALS])
{
#pragma GCC unroll 5
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++) {
        const int step = crd_marginal_stride(slot);
        for (int start = 0; start < CRD_BOARD_MARGINALS; start += CRD_MARGINAL_BASE * step) {
            for (int i = start; i < start + step; i++)
                table[i] = table[i + step] + table[i + 2 * step] + table[i + 3 * step] +
                           table[i + 4 * step];
        }
    }
}

int crd_rank_marginals_add(CrdRankMarginals *marginals, const CrdRunoutWalk *walk)
{
    const int group = marginals->n_groups++;
    marginals->ranks[group] = crd_board_group_ranks(walk->group, CRD_RIVER);

    uint16_t table[CRD_BOARD_MARGINALS] = {0};
    for (int i = 0; i < walk->n_runouts; i++)
        table[marginals->places[ALL_SLOTS][walk->runouts[i].suiting]] = walk->runouts[i].ways;
    sum_open_slots(table);

    for (unsigned slots = 0; slots < ALL_SLOTS; slots++) {
        const int size = crd_count_bits(slots);
        Holders *holders = &marginals->holders[size][crd_bag_number(walk->group->ranks, slots)];
        const bool is_new = holders->length == 0 || holders->groups[holders->length - 1] != group;
        if (is_new)
            holders->groups[holders->length++] = (uint16_t)group;
        CrdU16x4 *ways = &holders->ways[(size_t)(holders->length - 1) * count_vectors(size)];
        /* Clearing all 19 MB at the start would keep a stop waiting. */
        if (is_new)
            memset(ways, 0, count_vectors(size) * sizeof *ways);
        const uint16_t *place = marginals->places[slots];
        for (int i = 0; i < count_vectors(size); i++, place += CRD_N_SUITS)
            ways[i] +=
                (CrdU16x4){table[place[0]], table[place[1]], table[place[2]], table[place[3]]};
    }
    return group;
}

const CrdPackedStrength *crd_rank_marginals_rate(CrdRankMarginals *marginals, CrdHole hole)
{
    const CrdHoleRanks own = crd_hole_ranks(hole);
    CrdStrength strengths[MOST_GROUPS];
    for (int group = 0; group < marginals->n_groups; group++)
        strengths[group] =
            crd_hole_strength(marginals->ranks[group], own.high, own.low, marginals->deck);
    crd_strengths_pack(strengths, marginals->n_groups, marginals->strengths[hole]);
    return marginals->strengths[hole];
}

/* Gives each suiting of the bag its lanes of results. */
static void sum_holders(const CrdRankMarginals *marginals, const CrdMatchup *matchup,
                        const Holders *holders, unsigned slots, CrdI32x4 *table)
{
    const CrdPackedStrength *own = marginals->strengths[matchup->own];
    const CrdPackedStrength *other = marginals->strengths[matchup->other];
    const int size = crd_count_bits(slots);
    const int width = count_vectors(size);
    CrdI32x4 sums[N_RESULTS][CRD_MATCHUP_SUITINGS / CRD_N_SUITS];
    for (int result = 0; result < N_RESULTS; result++)
        memset(sums[result], 0, width * sizeof(CrdI32x4));

    const CrdU16x4 *ways = holders->ways;
    for (int i = 0; i < holders->length; i++) {
        const int lead = own[holders->groups[i]] - other[holders->groups[i]];
        CrdI32x4 *sum = sums[(lead <= 0) + (lead < 0)];
        for (int v = 0; v < width; v++)
            sum[v] += __builtin_convertvector(*ways++, CrdI32x4);
    }
    for (int suiting = 0; suiting < count_suitings(size); suiting++) {
        const int v = suiting / CRD_N_SUITS;
        const int lane = suiting % CRD_N_SUITS;
        const int32_t wins = sums[WINS][v][lane];
        const int32_t ties = sums[TIES][v][lane];
        table[marginals->places[slots][suiting]] =
            (CrdI32x4){wins, ties, wins + ties + sums[LOSSES][v][lane]};
    }
}

static inline void put_in_order(unsigned *a, unsigned *b)
{
    const unsigned first = MIN(*a, *b);
    *b = MAX(*a, *b);
    *a = first;
}

/* The four cards in a board's order, each as the ranks above it and then two bits of suit. */
static inline void sort_cards(const CrdMatchup *matchup, CrdSuiting suiting,
                              unsigned keys[static CRD_MATCHUP_SLOTS])
{
#pragma GCC unroll 4
    for (int slot = 0; slot < CRD_MATCHUP_SLOTS; slot++)
        keys[slot] = (CRD_ACE - matchup->ranks[slot]) << 2 | crd_suiting_suit(suiting, slot);
    put_in_order(&keys[0], &keys[1]);
    put_in_order(&keys[2], &keys[3]);
    put_in_order(&keys[0], &keys[2]);
    put_in_order(&keys[1], &keys[3]);
    put_in_order(&keys[1], &keys[2]);
}

static void duel_body(const CrdRankMarginals *marginals, const CrdMatchup *matchup,
                      CrdI32x4 *showdowns)
{
    enum { ALL_FOUR = (1 << CRD_MATCHUP_SLOTS) - 1 };
    unsigned keys[CRD_MATCHUP_SLOTS];
    uint8_t ranks[CRD_MATCHUP_SLOTS];
    sort_cards(matchup, 0, keys);
    for (int slot = 0; slot < CRD_MATCHUP_SLOTS; slot++)
        ranks[slot] = (uint8_t)(CRD_ACE - (keys[slot] >> 2));

    CrdI32x4 table[CRD_MATCHUP_MARGINALS];
    for (unsigned slots = 0; slots <= ALL_FOUR; slots++)
        sum_holders(marginals, matchup,
                    &marginals->holders[crd_count_bits(slots)][crd_bag_number(ranks, slots)], slots,
                    table);
    CRD_MARGINALS_TURN_TO_MISSES(table, 0);

    for (int suiting = 0; suiting < CRD_MATCHUP_SUITINGS; suiting++) {
        sort_cards(matchup, suiting, keys);
        const unsigned sorted =
            (keys[0] & 3) | (keys[1] & 3) << 2 | (keys[2] & 3) << 4 | (keys[3] & 3) << 6;
        showdowns[suiting] = table[marginals->places[ALL_FOUR][sorted]];
    }
}

CRD_EXPORT_KERNEL(crd_rank_marginals_duel, duel_body,
                  (const CrdRankMarginals *marginals, const CrdMatchup *matchup,
                   CrdI32x4 *showdowns),
                  (marginals, matchup, showdowns))
