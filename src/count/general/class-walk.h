/* Sorts a group's boards into classes that a lineup cannot tell apart. A card's suit matters only
 * if some seat may hold a card of its rank, or if the board has enough of that suit for a hand to
 * use. And suits that the question treats alike may be swapped. */
#pragma once

#include "count/boards/runout-walk.h"
#include "count/general/lineup.h"

/* A key gives each slot its suit, or says that it does not matter. */
enum { CRD_N_CLASS_KEYS = 5 * 5 * 5 * 5 * 5 + 1 };

typedef struct {
    CrdCardSet cards; /* of one of them */
    int ways;         /* to reach any of them */
    uint16_t key;
} CrdLikeBoards;

typedef struct {
    /* After crd_class_walk_visit: */
    CrdRunoutWalk *runouts;
    int n_classes;
    CrdLikeBoards classes[CRD_N_SUITINGS];

    const CrdLineup *lineup;
    GArray *groups; /* of int: those that have the known board's ranks, in the catalog's order */
    CrdRankSet held_ranks;
    int fewest_of_suit[CRD_N_SUITS]; /* on the board, for the suit to matter */
    /* By a group's shape, its slots with a held rank, and suiting. 0 until it is needed. */
    uint16_t (*all_keys)[CRD_N_SLOT_SETS][CRD_N_SUITINGS];
    const uint16_t *keys;
    uint16_t places[CRD_N_CLASS_KEYS]; /* in `classes`; a stale one has another key there */
} CrdClassWalk;

/* For a question that deals a board. It is for one thread. */
CrdClassWalk *crd_class_walk_new(const CrdLineup *lineup);
void crd_class_walk_free(CrdClassWalk *walk);

/* Takes a place in `groups`. False if that group has no board. */
bool crd_class_walk_visit(CrdClassWalk *walk, int place);

/* The place in `classes` of one of the group's runouts. */
static inline int crd_class_of(const CrdClassWalk *walk, CrdSuiting suiting)
{
    return walk->places[walk->keys[suiting]];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdClassWalk, crd_class_walk_free)
