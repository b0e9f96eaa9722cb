/* Products of binomials as the terms of a route, with each factor in words. */
#pragma once

#include "explain/kind-sums.h"
#include "explain/working-builder.h"

/* A product, and the others of its sum that have the same numbers. */
typedef struct {
    const CrdProduct *first;
    int times;
    int n_cases;
    int n_factors;
    double value;    /* of one */
    uint64_t digest; /* of its numbers */
} CrdLikeProducts;

/* Of CrdLikeProducts, which point into the array of products. */
GArray *crd_collect_products(const CrdKinds *kinds, const GArray *products);

void crd_route_add_products(CrdDerivation *route, const CrdScenario *scenario,
                            const CrdKinds *kinds, const CrdLikeProducts *like);

/* Of some unseen cards, in the fewest words: "the spades" with two of them known. */
char *crd_unseen_cards_in_words(CrdCardSet cards, CrdCardSet unseen);
/* The set that those words name. */
CrdCardSet crd_cards_with_known(CrdCardSet cards, CrdCardSet unseen);
