#include "count/heads-up/pairs/rank-margins.h"

#include "platform/cpu.h"

#include <string.h>

enum { MOST_GROUPS = 6175, MOST_BAGS = 1820, ALL_SLOTS = (1 << CRD_BOARD_CARDS) - 1 };
enum { WINS, TIES, LOSSES, N_RESULTS };

/* Four suitings at a time. */
typedef uint16_t Ways __attribute__((vector_size(CRD_N_SUITS * sizeof(uint16_t))));
typedef int32_t Sums __attribute__((vector_size(CRD_N_SUITS * sizeof(int32_t))));

/* The groups that have a bag of up to four ranks. For each group and each suiting of the bag, the
 * ways of the boards with those cards. As on a board, equal ranks take their suits in order. */
typedef struct {
    int length;
    uint16_t *groups;
    Ways *ways;
} Holders;

struct CrdRankMargins {
    CrdDeck deck;
    int n_groups;
    CrdRankCounts ranks[MOST_GROUPS];
    CrdPackedStrength strengths[CRD_N_HOLES][MOST_GROUPS];
    Holders holders[CRD_MEETING_SLOTS + 1][MOST_BAGS]; /* by the size of the bag */
    uint16_t places[ALL_SLOTS + 1][CRD_N_SUITINGS];    /* crd_margin_place */
};

static int count_suitings(int n_slots)
{
    return 1 << 2 * n_slots;
}

static int count_vectors(int n_slots)
{
    return MAX(1, count_suitings(n_slots) / CRD_N_SUITS);
}

CrdRankMargins *crd_rank_margins_new(CrdDeck deck)
{
    CrdRankMargins *margins = g_new0(CrdRankMargins, 1);
    margins->deck = deck;
    for (unsigned slots = 0; slots <= ALL_SLOTS; slots++) {
        for (int suiting = 0; suiting < count_suitings(crd_count_bits(slots)); suiting++)
            margins->places[slots][suiting] = (uint16_t)crd_margin_place(slots, suiting);
    }
    /* The first bag of each size owns the memory of them all. */
    for (int size = 0; size <= CRD_MEETING_SLOTS; size++) {
        const size_t n_bags = crd_count_bags(size);
        const size_t room = crd_count_bags(CRD_BOARD_CARDS - size);
        uint16_t *groups = g_new(uint16_t, n_bags * room);
        Ways *ways = g_new(Ways, n_bags * room * count_vectors(size));
        for (size_t bag = 0; bag < n_bags; bag++)
            margins->holders[size][bag] =
                (Holders){0, &groups[bag * room], &ways[bag * room * count_vectors(size)]};
    }
    return margins;
}

void crd_rank_margins_free(CrdRankMargins *margins)
{
    for (int size = 0; size <= CRD_MEETING_SLOTS; size++) {
        g_free(margins->holders[size][0].groups);
        g_free(margins->holders[size][0].ways);
    }
    g_free(margins);
}

static void sum_open_slots(uint16_t table[static CRD_BOARD_MARGINS])
{
#pragma GCC unroll 5
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++) {
        const int step = crd_margin_stride(slot);
        for (int start = 0; start < CRD_BOARD_MARGINS; start += CRD_MARGIN_BASE * step) {
            for (int i = start; i < start + step; i++)
                table[i] = table[i + step] + table[i + 2 * step] + table[i + 3 * step] +
                           table[i + 4 * step];
        }
    }
}

int crd_rank_margins_add(CrdRankMargins *margins, const CrdRunoutWalk *walk)
{
    const int group = margins->n_groups++;
    margins->ranks[group] = crd_board_group_ranks(walk->group, CRD_RIVER);

    uint16_t table[CRD_BOARD_MARGINS] = {0};
    for (int i = 0; i < walk->n_runouts; i++)
        table[margins->places[ALL_SLOTS][walk->runouts[i].suiting]] = walk->runouts[i].ways;
    sum_open_slots(table);

    for (unsigned slots = 0; slots < ALL_SLOTS; slots++) {
        const int size = crd_count_bits(slots);
        Holders *holders = &margins->holders[size][crd_bag_number(walk->group->ranks, slots)];
        const bool is_new = holders->length == 0 || holders->groups[holders->length - 1] != group;
        if (is_new)
            holders->groups[holders->length++] = (uint16_t)group;
        Ways *ways = &holders->ways[(size_t)(holders->length - 1) * count_vectors(size)];
        /* Clearing all 19 MB at the start would keep a stop waiting. */
        if (is_new)
            memset(ways, 0, count_vectors(size) * sizeof *ways);
        const uint16_t *place = margins->places[slots];
        for (int i = 0; i < count_vectors(size); i++, place += CRD_N_SUITS)
            ways[i] += (Ways){table[place[0]], table[place[1]], table[place[2]], table[place[3]]};
    }
    return group;
}

const CrdPackedStrength *crd_rank_margins_rate(CrdRankMargins *margins, CrdHole hole)
{
    const CrdHoleRanks own = crd_hole_ranks(hole);
    CrdStrength strengths[MOST_GROUPS];
    for (int group = 0; group < margins->n_groups; group++) {
        const CrdRankCounts six = crd_rank_counts_with(margins->ranks[group], 1U << own.high);
        strengths[group] =
            crd_rank_strength(crd_rank_counts_with(six, 1U << own.low), margins->deck);
    }
    crd_strengths_pack(strengths, margins->n_groups, margins->strengths[hole]);
    return margins->strengths[hole];
}

/* Gives each suiting of the bag its lanes of results. */
static void sum_holders(const CrdRankMargins *margins, const CrdMeeting *meeting,
                        const Holders *holders, unsigned slots, Sums *table)
{
    const CrdPackedStrength *own = margins->strengths[meeting->own];
    const CrdPackedStrength *other = margins->strengths[meeting->other];
    const int size = crd_count_bits(slots);
    const int width = count_vectors(size);
    Sums sums[N_RESULTS][CRD_MEETING_SUITINGS / CRD_N_SUITS];
    for (int result = 0; result < N_RESULTS; result++)
        memset(sums[result], 0, width * sizeof(Sums));

    const Ways *ways = holders->ways;
    for (int i = 0; i < holders->length; i++) {
        const int lead = own[holders->groups[i]] - other[holders->groups[i]];
        Sums *sum = sums[(lead <= 0) + (lead < 0)];
        for (int v = 0; v < width; v++)
            sum[v] += __builtin_convertvector(*ways++, Sums);
    }
    for (int suiting = 0; suiting < count_suitings(size); suiting++) {
        const int v = suiting / CRD_N_SUITS;
        const int lane = suiting % CRD_N_SUITS;
        table[margins->places[slots][suiting]] =
            (Sums){sums[WINS][v][lane], sums[TIES][v][lane], sums[LOSSES][v][lane]};
    }
}

static inline void put_in_order(unsigned *a, unsigned *b)
{
    const unsigned first = MIN(*a, *b);
    *b = MAX(*a, *b);
    *a = first;
}

/* The four cards in a board's order, each as the ranks above it and then two bits of suit. */
static inline void sort_cards(const CrdMeeting *meeting, CrdSuiting suiting,
                              unsigned keys[static CRD_MEETING_SLOTS])
{
#pragma GCC unroll 4
    for (int slot = 0; slot < CRD_MEETING_SLOTS; slot++)
        keys[slot] = (CRD_ACE - meeting->ranks[slot]) << 2 | crd_suiting_suit(suiting, slot);
    put_in_order(&keys[0], &keys[1]);
    put_in_order(&keys[2], &keys[3]);
    put_in_order(&keys[0], &keys[2]);
    put_in_order(&keys[1], &keys[3]);
    put_in_order(&keys[1], &keys[2]);
}

static void duel_body(const CrdRankMargins *margins, const CrdMeeting *meeting, CrdRecord *records)
{
    enum { ALL_FOUR = (1 << CRD_MEETING_SLOTS) - 1 };
    unsigned keys[CRD_MEETING_SLOTS];
    uint8_t ranks[CRD_MEETING_SLOTS];
    sort_cards(meeting, 0, keys);
    for (int slot = 0; slot < CRD_MEETING_SLOTS; slot++)
        ranks[slot] = (uint8_t)(CRD_ACE - (keys[slot] >> 2));

    Sums table[CRD_MEETING_MARGINS];
    for (unsigned slots = 0; slots <= ALL_FOUR; slots++)
        sum_holders(margins, meeting,
                    &margins->holders[crd_count_bits(slots)][crd_bag_number(ranks, slots)], slots,
                    table);
    CRD_MARGINS_TURN_TO_MISSES(table, 0);

    for (int suiting = 0; suiting < CRD_MEETING_SUITINGS; suiting++) {
        sort_cards(meeting, suiting, keys);
        const unsigned sorted =
            (keys[0] & 3) | (keys[1] & 3) << 2 | (keys[2] & 3) << 4 | (keys[3] & 3) << 6;
        const Sums sums = table[margins->places[ALL_FOUR][sorted]];
        records[suiting] = (CrdRecord){sums[WINS], sums[TIES], sums[LOSSES]};
    }
}

CRD_DEFINE_KERNEL(duel, duel_body,
                  (const CrdRankMargins *margins, const CrdMeeting *meeting, CrdRecord *records),
                  (margins, meeting, records))

void crd_rank_margins_duel(const CrdRankMargins *margins, const CrdMeeting *meeting,
                           CrdRecord records[static CRD_MEETING_SUITINGS])
{
    duel(margins, meeting, records);
}
