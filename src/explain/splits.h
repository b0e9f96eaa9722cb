/* Deals as numbers of cards of some kinds. */
#pragma once

#include "core/event.h"

enum { CRD_MOST_KINDS = 16, CRD_MOST_STAGES = 3 };

/* Cards that are dealt together: a seat's, or those that complete a street. */
typedef struct {
    int n_cards;
    int seat;   /* unless it has a street */
    int street; /* 0 for a seat's */
} CrdStage;

/* How many cards of each kind every stage takes. */
typedef struct {
    uint8_t taken[CRD_MOST_STAGES][CRD_MOST_KINDS];
    bool passes;
} CrdSplit;

typedef struct {
    int n_stages;
    CrdStage stages[CRD_MOST_STAGES];
    int n_kinds;
    CrdCardSet kinds[CRD_MOST_KINDS]; /* from the smallest; together they are the unseen cards */
    GArray *splits;                   /* of CrdSplit: every one that can be dealt */
} CrdKinds;

/* Some deals of a scenario, in which the seats and the streets of `scope` take part. */
typedef struct {
    const CrdScenario *scenario; /* its filter and its events are not looked at */
    CrdEventScope scope;
    const CrdTest *test; /* NULL for all of them */
} CrdDealsWith;
