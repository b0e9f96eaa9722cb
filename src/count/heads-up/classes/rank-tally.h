/* What two holes win and lose by ranks alone on a tier of flush boards, which a flush takes back.
 * One pass serves every way for the four cards to be in the suit or out of it. */
#pragma once

#include "count/heads-up/classes/flush-boards.h"
#include "count/vector.h"

/* For each bag of off-suit cards, numbers of sets. */
typedef struct {
    _Alignas(CRD_VECTOR_BYTES) int16_t wins[CRD_MOST_OFF_BAGS];
    int16_t losses[CRD_MOST_OFF_BAGS];
} CrdBagDuels;

/* A group has a bit for each hole card. It takes in the sets with no hole rank but those. */
enum { CRD_TALLY_GROUPS = CRD_SUITED_HOLES_IN_HOLE * CRD_SUITED_HOLES_IN_HOLE };

typedef struct {
    CrdBagDuels groups[CRD_TALLY_GROUPS];
} CrdRankTally;

/* The tier has off-suit cards. Sets with a rank that is `gone` are left out. */
void crd_rank_tally(const CrdFlushBoards *boards, const CrdFlushTier *tier, CrdRankSet gone,
                    CrdHole own, CrdHole other, CrdRankTally *tally);

/* On the sets that are left when the hands hold these cards in the suit. */
static inline const CrdBagDuels *crd_rank_tally_for(const CrdRankTally *tally, int own_in_suit,
                                                    int other_in_suit)
{
    const int held = own_in_suit + other_in_suit * CRD_SUITED_HOLES_IN_HOLE;
    return &tally->groups[CRD_TALLY_GROUPS - 1 - held];
}
