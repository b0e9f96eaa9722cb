/* The duel of each of your combos with each of the opponent's, from those of their classes. */
#pragma once

#include "equity-classes.h"
#include "equity/duel.h"

typedef struct {
    int length;
    CrdCombo combos[CRD_N_COMBOS];
    CrdCardSet cards[CRD_N_COMBOS];
} CrdComboLineup;

struct CrdMatchups {
    CrdComboLineup lineups[CRD_N_SEATS];
    int32_t n_boards; /* in any one duel */
    CrdDuel *duels;   /* a row for each of yours; meaningless where two combos share a card */
};

/* For the combos that have a weight, all within the pool. NULL when the job is stopped. */
CrdMatchups *crd_matchups_new(const CrdDuelCards *cards, const CrdRange ranges[static CRD_N_SEATS],
                              CrdJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdMatchups, crd_matchups_free)
