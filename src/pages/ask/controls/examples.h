/* Questions that people ask, each with its cards, seats and ranges. */
#pragma once

#include "core/event.h"

typedef struct {
    const char *name;
    const char *group; /* to translate, like the title; those of a group are neighbours */
    const char *title;
    const char *event;
    /* What is left out is not set. */
    const char *given;
    const char *hero;
    const char *board;
    const char *range; /* the opponent's */
    int n_seats;
    int draw;
    CrdStreet street;
    CrdKeyList keys;
    bool invites; /* it is one of the few on the empty page */
} CrdExample;

extern const CrdExample crd_examples[];
extern const int crd_n_examples;

/* NULL if there is none of that name. */
const CrdExample *crd_example_find(const char *name);
/* On the full deck. The caller clears it. */
CrdScenario crd_example_scenario(const CrdExample *example);
