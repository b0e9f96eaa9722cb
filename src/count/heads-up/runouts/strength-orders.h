/* How the holdings rank on the boards that complete a flop: by their ranks, and among flushes. */
#pragma once

#include "count/heads-up/strength-list.h"

/* Weakest first. A bound is a number of entries. */
typedef struct {
    uint8_t pairs[CRD_N_RANK_PAIRS + 1]; /* as crd_rank_pair numbers them; the flushes last */
    uint8_t pair_bounds[CRD_N_BOUNDS][CRD_N_RANKS][CRD_N_RANKS];
    uint8_t pairs_under_flushes;

    /* The same for only the pairs with one rank, each given by its other rank. */
    uint8_t partners[CRD_N_RANKS][CRD_N_RANKS + 1];
    uint8_t partner_bounds[CRD_N_BOUNDS][CRD_N_RANKS][CRD_N_RANKS];
    uint8_t partners_under_flushes[CRD_N_RANKS];
} CrdRankOrder;

enum { CRD_MOST_FLUSHES = 45 /* C(10, 2) */ };

/* The holdings with a flush better than the board's own, weakest first. */
typedef struct {
    CrdSuit suit;
    bool needs_two; /* the board has only three of the suit */
    int n_plain;    /* the rest are straight flushes */
    int length;
    CrdRankPair holdings[CRD_MOST_FLUSHES]; /* in the suit; `low` may be CRD_ANY_OFF_SUIT */
    uint8_t ties_end[CRD_MOST_FLUSHES];     /* the index after the last that ties with each */
} CrdFlushOrder;

typedef struct {
    const CrdRankOrder *by_ranks;
    const CrdFlushOrder *flushes; /* NULL when no suit has three cards */
} CrdBoardOrder;

/* For the boards that add two cards to the flop. */
typedef struct CrdStrengthOrders CrdStrengthOrders;
CrdStrengthOrders *crd_strength_orders_new(CrdCardSet flop, CrdDeck deck);
/* Makes the orders of one board, unless an earlier board had the same. */
void crd_strength_orders_add(CrdStrengthOrders *orders, CrdCard turn, CrdCard river);
CrdBoardOrder crd_strength_orders_get(const CrdStrengthOrders *orders, CrdCard turn, CrdCard river);
void crd_strength_orders_free(CrdStrengthOrders *orders);
