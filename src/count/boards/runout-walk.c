#include "count/boards/runout-walk.h"

#include "core/binomial.h"

CrdRunoutWalk *crd_runout_walk_new(const CrdScenario *scenario, CrdStreet to, CrdJob *job)
{
    CrdRunoutWalk *walk = g_new0(CrdRunoutWalk, 1);
    const int n_known = crd_count_bits(scenario->board.cards);
    walk->street = crd_scenario_next_street(scenario);
    walk->ways = (int)crd_binomial((int)to - n_known, (int)scenario->street - n_known);
    const int n_next = (int)scenario->street - n_known;
    walk->ways_with_card = n_next > 0 ? (int)crd_binomial((int)to - n_known - 1, n_next - 1) : 1;
    walk->boards = crd_board_walk_start_on(
        scenario, 1U << to | (scenario->filter ? crd_scenario_streets(scenario) : 0), job);
    return walk;
}

static void list_boards(CrdRunoutWalk *walk)
{
    const uint16_t ways = walk->ways;
    int n = 0;
    for (int word = 0; word < CRD_SUITING_WORDS; word++) {
        for (uint64_t rest = walk->boards.matching.words[word]; rest; rest &= rest - 1)
            walk->runouts[n++] = (CrdRunout){word * 64 + crd_lowest_bit(rest), ways};
    }
    walk->n_runouts = n;
}

/* The orders are added up bit by bit, in a plane for each binary digit of the ways. */
static void weigh_boards(CrdRunoutWalk *walk)
{
    enum { N_PLANES = 5 };
    _Static_assert(CRD_MOST_DEAL_ORDERS < 1 << N_PLANES, "the planes can count all the orders");
    walk->n_splits = 0;
    do
        walk->splits[walk->n_splits++] =
            (CrdRunoutSplit){walk->boards.order->later[walk->street], walk->boards.matching};
    while (crd_board_walk_next_order(&walk->boards));

    int n = 0;
    for (int word = 0; word < CRD_SUITING_WORDS; word++) {
        uint64_t planes[N_PLANES] = {0};
        uint64_t reached = 0;
        for (int i = 0; i < walk->n_splits; i++) {
            uint64_t carry = walk->splits[i].matching.words[word];
            reached |= carry;
#pragma GCC unroll 5
            for (int plane = 0; plane < N_PLANES; plane++) {
                planes[plane] ^= carry;
                carry &= ~planes[plane];
            }
        }
        for (; reached; reached &= reached - 1) {
            unsigned ways = 0;
#pragma GCC unroll 5
            for (int plane = 0; plane < N_PLANES; plane++)
                ways |= (planes[plane] >> crd_lowest_bit(reached) & 1) << plane;
            walk->runouts[n++] = (CrdRunout){word * 64 + crd_lowest_bit(reached), ways};
        }
    }
    walk->n_runouts = n;
}

bool crd_runout_walk_next(CrdRunoutWalk *walk)
{
    while (crd_board_walk_next(&walk->boards)) {
        walk->group = walk->boards.group;
        if (walk->boards.orders.length > 1)
            weigh_boards(walk);
        else
            list_boards(walk);
        if (walk->n_runouts > 0)
            return true;
    }
    return false;
}

void crd_runout_ways_by_slot(const CrdRunoutWalk *walk, CrdRunout runout,
                             int ways[static CRD_BOARD_CARDS])
{
    const bool has_splits = walk->boards.orders.length > 1;
    const bool street_is_known = crd_count_bits(walk->boards.required) == (int)walk->street;
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++)
        ways[slot] = has_splits ? runout.ways : walk->ways_with_card;
    for (int i = 0; has_splits && !street_is_known && i < walk->n_splits; i++) {
        const int matches =
            (int)(walk->splits[i].matching.words[runout.suiting / 64] >> runout.suiting % 64 & 1);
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
    g_free(walk);
}
