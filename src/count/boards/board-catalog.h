/* Every board of one deck and street, grouped by ranks and labelled by texture. It holds no count:
 * it says which suitings of each group have which texture. */
#pragma once

#include "core/dimension.h"
#include "core/strength.h"
#include "count/boards/suitings.h"

/* The boards of one group that share a texture. */
typedef struct {
    const CrdSuitings *suitings; /* may hold suitings that the group's own set leaves out */
    int texture;
} CrdBoardPiece;

/* A shape has a bit for each slot whose rank is that of the next. */
enum { CRD_N_GROUP_SHAPES = 1 << (CRD_BOARD_CARDS - 1) };

/* The boards with the same ranks. */
typedef struct {
    uint8_t ranks[CRD_BOARD_CARDS]; /* by slot, highest first */
    uint8_t n_pieces;
    uint8_t shape;
    CrdRankSet rank_set;
    int first_piece;             /* other groups may have the same pieces */
    const CrdSuitings *suitings; /* each board once: equal ranks take their suits in order */
} CrdBoardGroup;

typedef struct {
    CrdStreet street;
    int n_groups;
    int n_pieces;
    int n_textures;
    const CrdBoardGroup *groups;
    const CrdBoardPiece *pieces;
    const CrdTexture *textures;
    CrdSuitings of_shape[CRD_N_GROUP_SHAPES];
    CrdSuitings with_suit[CRD_BOARD_CARDS][CRD_N_SUITS];           /* by slot */
    CrdSuitings with_suit_count[CRD_N_SUITS][CRD_BOARD_CARDS + 1]; /* by number of cards */
} CrdBoardCatalog;

/* Made at first use, on any thread, and kept. */
const CrdBoardCatalog *crd_board_catalog_get(CrdDeck deck, CrdStreet street);

/* The same groups with no pieces and no textures, which are most of the time to make one. */
const CrdBoardCatalog *crd_board_catalog_get_bare(CrdDeck deck, CrdStreet street);

/* The values that some board of the catalog has. */
CrdValueSet crd_board_catalog_values(const CrdBoardCatalog *catalog, CrdDimension dimension);

/* Numbers the bags of equally many ranks without gaps. `ranks` runs from high to low, and `slots`
 * has a bit for each one to take. */
static inline int crd_bag_number(const uint8_t *ranks, unsigned slots)
{
    int number = 0;
    for (int n = 1; slots; n++) {
        const int slot = crd_highest_bit(slots);
        int lower_bags = 1;
        for (int i = 0; i < n; i++)
            lower_bags = lower_bags * (ranks[slot] + i) / (i + 1);
        number += lower_bags;
        slots ^= 1U << slot;
    }
    return number;
}

static inline int crd_count_bags(int n_ranks)
{
    static const int bags[CRD_BOARD_CARDS + 1] = {1, 13, 91, 455, 1820, 6188};
    return bags[n_ranks];
}

static inline CrdCard crd_board_group_card(const CrdBoardGroup *group, CrdSuiting suiting, int slot)
{
    return crd_card(group->ranks[slot], crd_suiting_suit(suiting, slot));
}

static inline CrdCardSet crd_board_group_cards(const CrdBoardGroup *group, CrdStreet street,
                                               CrdSuiting suiting)
{
    CrdCardSet cards = 0;
    for (int slot = 0; slot < (int)street; slot++)
        cards |= crd_card_bit(crd_board_group_card(group, suiting, slot));
    return cards;
}

static inline CrdRankCounts crd_board_group_ranks(const CrdBoardGroup *group, CrdStreet street)
{
    CrdRankCounts counts = {0};
    for (int slot = 0; slot < (int)street; slot++)
        counts = crd_rank_counts_with(counts, 1U << group->ranks[slot]);
    return counts;
}

/* The suitings that put the card on a board of the group. */
static inline CrdSuitings crd_board_group_with_card(const CrdBoardGroup *group,
                                                    const CrdBoardCatalog *catalog, CrdCard card)
{
    CrdSuitings suitings = {0};
    for (int slot = 0; slot < (int)catalog->street; slot++) {
        if (group->ranks[slot] == crd_card_rank(card))
            crd_suitings_unite(&suitings, &catalog->with_suit[slot][crd_card_suit(card)]);
    }
    return suitings;
}

/* The suitings that give a board of the group one of the values. */
static inline CrdSuitings crd_board_group_with_values(const CrdBoardGroup *group,
                                                      const CrdBoardCatalog *catalog,
                                                      CrdDimension dimension, CrdValueSet values)
{
    CrdSuitings suitings = {0};
    for (int i = 0; i < group->n_pieces; i++) {
        const CrdBoardPiece *piece = &catalog->pieces[group->first_piece + i];
        if (values >> catalog->textures[piece->texture].values[dimension] & 1)
            crd_suitings_unite(&suitings, piece->suitings);
    }
    return suitings;
}
