/* The figures of a count of equity. */
#pragma once

#include "core/scenario.h"

/* Deals, each weighing the product of its combos' weights. */
typedef struct {
    double wins; /* alone */
    double ties; /* sharing the pot */
    double deals;
} CrdShowdown;

/* Kernels that need whole numbers keep the same three in the lanes of a vector. */
enum { CRD_WINS, CRD_TIES, CRD_DEALS };

typedef struct {
    CrdShowdown total[CRD_MIN_SEATS];
    CrdShowdown by_combo[CRD_MIN_SEATS][CRD_N_COMBOS]; /* each seat's own, with each combo */
    /* Yours, in the deals where the card is among the next ones dealt: those that complete the
     * street, or the later ones when the street is complete. Only if it was asked for. */
    CrdShowdown by_card[CRD_N_CARDS];
} CrdEquityCounts;

/* Between two players, for whom a tie is half the pot. */
static inline double crd_showdown_points(CrdShowdown showdown)
{
    return showdown.wins + showdown.ties / 2;
}

static inline void crd_showdown_add(CrdShowdown *sum, CrdShowdown part)
{
    sum->wins += part.wins;
    sum->ties += part.ties;
    sum->deals += part.deals;
}

static inline CrdShowdown crd_showdown_times(CrdShowdown showdown, double times)
{
    return (CrdShowdown){showdown.wins * times, showdown.ties * times, showdown.deals * times};
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdEquityCounts, g_atomic_rc_box_release)
