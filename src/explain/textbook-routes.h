/* The routes that a textbook would take to a count of cards of some kinds: a sum of products of
 * binomials, a complement, or inclusion and exclusion. */
#pragma once

#include "count/boards/board-count.h"
#include "explain/card-kinds.h"
#include "explain/working.h"

/* Adds them, the shortest first, or returns false. `counted` is the engine's. */
bool crd_add_textbook_routes(CrdWorking *working, const CrdDealsWith *deals, CrdTally counted);

typedef struct {
    const CrdTest *test;
    const char *words;
} CrdNamedTest;

/* Adds "one + other − both" for the deals that do either, if each part has such a route. */
void crd_add_union_route(CrdWorking *working, const CrdDealsWith *deals,
                         const CrdNamedTest either[static 2], CrdTally counted);
