#include "count/boards/runout-walk.h"

#include "core/binomial.h"

#include <string.h>

/* A turn's suitings fit in the first four words. */
enum { EARLIER_WORDS = 4, N_RANK_KEYS = 1820 /* multisets of four ranks */ };

struct CrdEarlierBoards {
    CrdStreet street;
    uint64_t matching[N_RANK_KEYS][EARLIER_WORDS];
};

/* This is too short to report its progress. */
static CrdEarlierBoards *find_earlier(const CrdScenario *scenario, const CrdJob *job)
{
    CrdEarlierBoards *earlier = g_new0(CrdEarlierBoards, 1);
    earlier->street = scenario->street;
    g_auto(CrdBoardWalk) walk = crd_board_walk_start_bare(scenario, NULL);
    while (!crd_job_stopped(job) && crd_board_walk_next(&walk)) {
        const int key = crd_bag_number(walk.group->ranks, (1U << scenario->street) - 1);
        memcpy(earlier->matching[key], walk.matching.words, sizeof earlier->matching[key]);
    }
    return earlier;
}

CrdRunoutWalk *crd_runout_walk_new(const CrdScenario *scenario, CrdStreet to, CrdJob *job)
{
    CrdRunoutWalk *walk = g_new0(CrdRunoutWalk, 1);
    CrdScenario later = *scenario;
    later.street = to;
    if (to > scenario->street && scenario->filter) {
        walk->earlier = find_earlier(scenario, job);
        later.filter = NULL;
    }
    const int n_known = crd_count_bits(scenario->board.cards);
    walk->ways = (int)crd_binomial((int)to - n_known, (int)scenario->street - n_known);
    const int n_next = (int)scenario->street - n_known;
    walk->ways_with_card = n_next > 0 ? (int)crd_binomial((int)to - n_known - 1, n_next - 1) : 1;
    walk->boards = crd_board_walk_start_bare(&later, job);
    return walk;
}

static void list_boards(CrdRunoutWalk *walk, uint16_t ways)
{
    int n = 0;
    for (int word = 0; word < CRD_SUITING_WORDS; word++) {
        for (uint64_t rest = walk->boards.matching.words[word]; rest; rest &= rest - 1)
            walk->runouts[n++] = (CrdRunout){word * 64 + crd_lowest_bit(rest), ways};
    }
    walk->n_runouts = n;
}

/* The suiting of the other slots, which close up. */
static unsigned without_slot(unsigned suiting, int slot)
{
    const unsigned below = (1U << (2 * slot)) - 1;
    return (suiting & below) | (suiting >> 2 & ~below);
}

static inline int split_matches(CrdRunoutSplit split, CrdSuiting later_suiting)
{
    const unsigned later = split.later;
    const int second = later & (later - 1) ? crd_highest_bit(later) : CRD_BOARD_CARDS;
    const unsigned suiting =
        without_slot(without_slot(later_suiting, second), crd_lowest_bit(later));
    return (int)(split.matching[suiting / 64] >> (suiting % 64) & 1);
}

/* Adds a way to each board whose earlier board matches, when the one or two `later` slots are dealt
 * last. Equal ranks keep their suits in order, so what is left is a suiting of the earlier group.
 */
static void add_ways(CrdRunoutWalk *walk, unsigned later)
{
    const unsigned slots = (1U << walk->boards.catalog->street) - 1;
    const uint64_t *matching =
        walk->earlier->matching[crd_bag_number(walk->group->ranks, slots ^ later)];
    if (!(matching[0] | matching[1] | matching[2] | matching[3]))
        return;
    const CrdRunoutSplit split = {later, matching};
    walk->splits[walk->n_splits++] = split;
    for (int i = 0; i < walk->n_runouts; i++)
        walk->runouts[i].ways += split_matches(split, walk->runouts[i].suiting);
}

static void weigh_boards(CrdRunoutWalk *walk)
{
    const CrdStreet street = walk->boards.catalog->street;
    walk->n_splits = 0;
    for (unsigned later = 1; later < 1U << street; later++) {
        if (crd_count_bits(later) == (int)(street - walk->earlier->street))
            add_ways(walk, later);
    }
    int n_reached = 0;
    for (int i = 0; i < walk->n_runouts; i++) {
        const CrdRunout runout = walk->runouts[i];
        walk->runouts[n_reached] = runout;
        n_reached += runout.ways > 0;
    }
    walk->n_runouts = n_reached;
}

bool crd_runout_walk_next(CrdRunoutWalk *walk)
{
    while (crd_board_walk_next(&walk->boards)) {
        walk->group = walk->boards.group;
        list_boards(walk, walk->earlier ? 0 : walk->ways);
        if (walk->earlier)
            weigh_boards(walk);
        if (walk->n_runouts > 0)
            return true;
    }
    return false;
}

void crd_runout_ways_by_slot(const CrdRunoutWalk *walk, CrdRunout runout,
                             int ways[static CRD_BOARD_CARDS])
{
    const bool varies =
        walk->earlier && crd_count_bits(walk->boards.required) < (int)walk->earlier->street;
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++)
        ways[slot] = varies ? runout.ways : walk->ways_with_card;
    for (int i = 0; varies && i < walk->n_splits; i++) {
        const int matches = split_matches(walk->splits[i], runout.suiting);
        for (unsigned rest = walk->splits[i].later; rest; rest &= rest - 1)
            ways[crd_lowest_bit(rest)] -= matches;
    }
}

void crd_runout_add_to_next_cards(const CrdRunoutWalk *walk, CrdRunout runout, CrdShowdown showdown,
                                  CrdShowdown by_card[static CRD_N_CARDS])
{
    int ways[CRD_BOARD_CARDS];
    crd_runout_ways_by_slot(walk, runout, ways);
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++) {
        const CrdCard card = crd_board_group_card(walk->group, runout.suiting, slot);
        if (!crd_cards_have(walk->boards.required, card))
            crd_showdown_add(&by_card[card], crd_showdown_times(showdown, ways[slot]));
    }
}

void crd_runout_walk_free(CrdRunoutWalk *walk)
{
    crd_board_walk_clear(&walk->boards);
    g_free(walk->earlier);
    g_free(walk);
}
