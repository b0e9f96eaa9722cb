/* The ways to describe a board. The table in dimension.c is the one place that defines them. */
#pragma once

#include "core/strength.h"

typedef enum {
    CRD_DIM_PAIRING,
    CRD_DIM_SUIT,
    CRD_DIM_STRAIGHT,
    CRD_DIM_SUIT_PATTERN,
    CRD_DIM_HIGH,
    CRD_DIM_NUTS,
    CRD_DIM_LOW,
    CRD_DIM_HAND,
    CRD_N_DIMENSIONS,
} CrdDimension;

/* A bit for each dimension. */
typedef uint32_t CrdDimensionSet;

typedef enum {
    CRD_NO_PAIR,
    CRD_ONE_PAIR,
    CRD_TWO_PAIR,
    CRD_TRIPS,
    CRD_FULL_HOUSE,
    CRD_QUADS
} CrdPairing;

typedef enum {
    CRD_NUTS_TRIPS,
    CRD_NUTS_STRAIGHT,
    CRD_NUTS_FLUSH,
    CRD_NUTS_QUADS,
    CRD_NUTS_STRAIGHT_FLUSH
} CrdNuts;

/* The values of `hand` are the CrdCategory's, and then this one. */
enum { CRD_ROYAL_FLUSH = CRD_N_CATEGORIES };

/* A value is an index into its dimension's list; a set of values has one bit for each. */
typedef uint32_t CrdValueSet;
enum { CRD_MOST_VALUES = 16 };

typedef struct {
    const char *name;  /* in filters, CSV and JSON */
    const char *label; /* to translate: beside a bar. NULL where the name serves */
    const char *words; /* to translate: inside a sentence. NULL where the name serves */
} CrdValueInfo;

typedef struct {
    CrdDeck deck;
    CrdCardSet cards;
    CrdRankSet ranks;
    uint8_t in_suit[CRD_N_SUITS]; /* cards of each suit */
} CrdBoard;

/* What a dimension's value depends on. The first is always right; the others save time, since the
 * catalog then measures one board for all with the same ranks, the same suit pattern, or the same
 * values in the other dimensions. */
typedef enum {
    CRD_BASIS_BOARD,
    CRD_BASIS_RANKS,
    CRD_BASIS_SUIT_PATTERN,
    CRD_BASIS_TEXTURE
} CrdBasis;

typedef struct {
    const char *name;
    const char *title;  /* to translate */
    const char *phrase; /* to translate: has %s for the values. NULL where they say it all */
    bool ordered;
    const CrdValueInfo *values;
    int n_values;
    /* May look at the ranks, at how many cards each suit has, and at the ranks of a suit that has
     * three or more; not at which suit is which. The catalog measures one board for all that agree
     * in these. */
    int (*measure)(const CrdBoard *board);
    /* NULL where every value belongs to every deck and street. */
    bool (*applies)(int value, CrdDeck deck, CrdStreet street);
    CrdBasis basis;
} CrdDimensionInfo;

/* A board's value in every dimension. */
typedef struct {
    uint8_t values[CRD_N_DIMENSIONS];
} CrdTexture;

/* A texture as one number. The codes of different dimensions join with `|`. */
typedef uint64_t CrdTextureCode;

/* The textures behind a bar or a table cell. An empty set leaves its dimension free. */
typedef struct {
    CrdValueSet values[CRD_N_DIMENSIONS];
} CrdCell;

const CrdDimensionInfo *crd_dimension_info(CrdDimension dimension);
CrdValueSet crd_dimension_all_values(CrdDimension dimension);
CrdValueSet crd_dimension_values_on(CrdDimension dimension, CrdDeck deck, CrdStreet street);

/* Both ignore letter case. */
bool crd_dimension_find(const char *name, CrdDimension *dimension);
bool crd_dimension_find_value(CrdDimension dimension, const char *name, int *value);

CrdBoard crd_board_of(CrdCardSet cards, CrdDeck deck);
/* Measures only the dimensions with this basis. */
CrdTextureCode crd_texture_code(const CrdBoard *board, CrdBasis basis);
/* The code needs no dimension whose basis is the texture. */
CrdTexture crd_texture_from_code(CrdTextureCode code);
/* Works those dimensions out from the others. */
void crd_texture_complete(CrdTexture *texture);

CrdTexture crd_texture_of(CrdCardSet board, CrdDeck deck);
bool crd_cell_contains(const CrdCell *cell, const CrdTexture *texture);
/* Lists those that it contains in `selected`, which has room for all. Returns how many. */
int crd_cell_select(const CrdCell *cell, const CrdTexture *textures, int n_textures, int *selected);
