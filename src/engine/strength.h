/* The strength of the best five among five to seven cards. */
#pragma once

#include "card.h"

typedef enum {
    CRD_CATEGORY_HIGH_CARD,
    CRD_CATEGORY_ONE_PAIR,
    CRD_CATEGORY_TWO_PAIR,
    CRD_CATEGORY_TRIPS,
    CRD_CATEGORY_STRAIGHT,
    CRD_CATEGORY_FLUSH,
    CRD_CATEGORY_FULL_HOUSE,
    CRD_CATEGORY_QUADS,
    CRD_CATEGORY_STRAIGHT_FLUSH,
    CRD_N_CATEGORIES,
} CrdCategory;

/* Within one deck, a higher strength wins and equal ones tie. On the short deck a flush beats a
 * full house. */
typedef uint32_t CrdStrength;

CrdStrength crd_strength(CrdCardSet cards, CrdDeck deck);
CrdCategory crd_strength_category(CrdStrength strength, CrdDeck deck);
