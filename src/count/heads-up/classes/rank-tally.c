#include "count/heads-up/classes/rank-tally.h"

#include <string.h>

enum { LANES = CRD_FLUSH_LANES };

static inline void group_sets(const uint16_t *sets, int n_sets, CrdHole own, CrdHole other,
                              uint16_t *restrict groups)
{
    const CrdHoleRanks ours = crd_hole_ranks(own);
    const CrdHoleRanks theirs = crd_hole_ranks(other);
    const uint16_t ranks[] = {1U << ours.high, 1U << ours.low, 1U << theirs.high, 1U << theirs.low};
    for (int set = 0; set < CRD_ROUND_UP(n_sets, LANES); set++) {
        uint16_t group = 0;
#pragma GCC unroll 4
        for (int card = 0; card < 2 * CRD_HOLE_CARDS; card++)
            group |= sets[set] & ranks[card] ? 1U << card : 0;
        groups[set] = group;
    }
}

static inline void add_vector(int16_t *restrict wins, int16_t *restrict losses,
                              const CrdPackedStrength *ours, const CrdPackedStrength *theirs)
{
    for (int lane = 0; lane < LANES; lane++) {
        wins[lane] = (int16_t)(wins[lane] + (ours[lane] > theirs[lane]));
        losses[lane] = (int16_t)(losses[lane] + (ours[lane] < theirs[lane]));
    }
}

static inline void add_counts(int16_t *restrict sum, const int16_t *restrict part, int width)
{
    for (int first = 0; first < width; first += LANES) {
        for (int lane = 0; lane < LANES; lane++)
            sum[first + lane] = (int16_t)(sum[first + lane] + part[first + lane]);
    }
}

static inline void tally_tier(const CrdFlushBoards *boards, const CrdFlushTier *tier,
                              CrdRankSet gone, CrdHole own, CrdHole other, CrdRankTally *tally)
{
    const int n_sets = tier->n_sets;
    const int width = tier->width;
    const uint16_t *sets = &boards->sets[tier->first_set];
    const CrdPackedStrength *ours = &boards->strengths[own][tier->first_board];
    const CrdPackedStrength *theirs = &boards->strengths[other][tier->first_board];
    uint16_t groups[CRD_MOST_SUIT_SETS] = {0};
    group_sets(sets, n_sets, own, other, groups);

    memset(tally, 0, sizeof *tally);
    for (int set = 0; set < n_sets; set++, ours += width, theirs += width) {
        if (sets[set] & gone)
            continue;
        CrdBagDuels *sum = &tally->groups[groups[set]];
        for (int bag = 0; bag < width; bag += LANES)
            add_vector(&sum->wins[bag], &sum->losses[bag], &ours[bag], &theirs[bag]);
    }
    /* So far a group has only the sets with exactly its cards' ranks. Adding in, for each card, the
     * group without it makes that the sets with any of those ranks or none. */
    for (int card = 1; card < CRD_TALLY_GROUPS; card *= 2) {
        for (int group = card; group < CRD_TALLY_GROUPS; group = (group + 1) | card) {
            add_counts(tally->groups[group].wins, tally->groups[group ^ card].wins, width);
            add_counts(tally->groups[group].losses, tally->groups[group ^ card].losses, width);
        }
    }
}

CRD_EXPORT_KERNEL(crd_rank_tally, tally_tier,
                  (const CrdFlushBoards *boards, const CrdFlushTier *tier, CrdRankSet gone,
                   CrdHole own, CrdHole other, CrdRankTally *tally),
                  (boards, tier, gone, own, other, tally))
