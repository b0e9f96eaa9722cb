#include "core/dimension.h"

#include "core/straights.h"

#include <glib/gi18n.h>

enum { CODE_BITS = 4 };
G_STATIC_ASSERT(CRD_MOST_VALUES <= 1 << CODE_BITS);
G_STATIC_ASSERT(CRD_N_DIMENSIONS <= 64 / CODE_BITS);

static const CrdValueInfo pairings[] = {
    /* TRANSLATORS: each hand has a label, and a form for lists such as “Flops with %s”. */
    {"no-pair", N_("No pair"), N_("no pair")},
    {"one-pair", N_("One pair"), N_("one pair")},
    {"two-pair", N_("Two pair"), N_("two pair")},
    {"trips", N_("Trips"), N_("trips")},
    {"full-house", N_("Full house"), N_("a full house")},
    {"quads", N_("Quads"), N_("quads")},
};

static const CrdValueInfo one_to_five[] = {
    {.name = "1"}, {.name = "2"}, {.name = "3"}, {.name = "4"}, {.name = "5"}};

static const CrdValueInfo suit_patterns[] = {
    {.name = "1-1-1"}, {.name = "2-1"}, {.name = "3"},   {.name = "1-1-1-1"}, {.name = "2-1-1"},
    {.name = "2-2"},   {.name = "3-1"}, {.name = "4"},   {.name = "2-1-1-1"}, {.name = "2-2-1"},
    {.name = "3-1-1"}, {.name = "3-2"}, {.name = "4-1"}, {.name = "5"},
};

static const CrdValueInfo rank_values[] = {
    {.name = "2"}, {.name = "3"}, {.name = "4"}, {.name = "5"}, {.name = "6"},
    {.name = "7"}, {.name = "8"}, {.name = "9"}, {.name = "T"}, {.name = "J"},
    {.name = "Q"}, {.name = "K"}, {.name = "A"},
};

static const CrdValueInfo nuts[] = {
    {"trips", N_("Trips"), N_("trips")},
    {"straight", N_("Straight"), N_("a straight")},
    {"flush", N_("Flush"), N_("a flush")},
    {"quads", N_("Quads"), N_("quads")},
    {"straight-flush", N_("Straight flush"), N_("a straight flush")},
};

static const CrdValueInfo hands[] = {
    {"high-card", N_("High card"), N_("a high card")},
    {"one-pair", N_("One pair"), N_("one pair")},
    {"two-pair", N_("Two pair"), N_("two pair")},
    {"trips", N_("Trips"), N_("trips")},
    {"straight", N_("Straight"), N_("a straight")},
    {"flush", N_("Flush"), N_("a flush")},
    {"full-house", N_("Full house"), N_("a full house")},
    {"quads", N_("Quads"), N_("quads")},
    {"straight-flush", N_("Straight flush"), N_("a straight flush")},
    {"royal-flush", N_("Royal flush"), N_("a royal flush")},
};

static int measure_pairing(const CrdBoard *board)
{
    const CrdRankCounts counts = crd_rank_counts_of(board->cards);
    const bool two_repeat = (counts.twice & (counts.twice - 1)) != 0;
    if (counts.four_times)
        return CRD_QUADS;
    if (counts.thrice)
        return two_repeat ? CRD_FULL_HOUSE : CRD_TRIPS;
    if (counts.twice)
        return two_repeat ? CRD_TWO_PAIR : CRD_ONE_PAIR;
    return CRD_NO_PAIR;
}

static CrdSuit longest_suit(const CrdBoard *board)
{
    CrdSuit longest = CRD_SPADES;
    for (int suit = 1; suit < CRD_N_SUITS; suit++) {
        if (board->in_suit[suit] > board->in_suit[longest])
            longest = suit;
    }
    return longest;
}

static int measure_suit(const CrdBoard *board)
{
    return board->in_suit[longest_suit(board)] - 1;
}

static int measure_straight(const CrdBoard *board)
{
    return crd_ranks_in_straight(board->ranks, board->deck) - 1;
}

static int measure_suit_pattern(const CrdBoard *board)
{
    /* Within a street the patterns are listed by the sum of their squares, which tells them apart.
     */
    static const uint8_t by_squares[CRD_RIVER + 1][CRD_RIVER * CRD_RIVER + 1] = {
        [CRD_FLOP] = {[3] = 0, [5] = 1, [9] = 2},
        [CRD_TURN] = {[4] = 3, [6] = 4, [8] = 5, [10] = 6, [16] = 7},
        [CRD_RIVER] = {[7] = 8, [9] = 9, [11] = 10, [13] = 11, [17] = 12, [25] = 13},
    };
    int cards = 0;
    int squares = 0;
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        cards += board->in_suit[suit];
        squares += board->in_suit[suit] * board->in_suit[suit];
    }
    return by_squares[cards][squares];
}

static bool suit_pattern_applies(int value, CrdDeck deck, CrdStreet street)
{
    int cards = 0;
    for (const char *digit = suit_patterns[value].name; *digit; digit++)
        cards += MAX(0, g_ascii_digit_value(*digit));
    return cards == (int)street;
}

static int measure_high(const CrdBoard *board)
{
    return crd_highest_bit(board->ranks);
}

static bool rank_applies(int value, CrdDeck deck, CrdStreet street)
{
    return value >= (int)crd_deck_lowest_rank(deck);
}

static int measure_nuts(const CrdBoard *board)
{
    CrdRankSet suited = 0;
    CrdRankSet sum = 0; /* exceeds the union of the suits when a rank repeats */
#pragma GCC unroll 4
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        const CrdRankSet ranks = crd_cards_in_suit(board->cards, suit);
        sum += ranks;
        if (board->in_suit[suit] >= 3)
            suited = ranks;
    }
    const int without_straight_flush = sum != board->ranks ? CRD_NUTS_QUADS
                                       : suited            ? CRD_NUTS_FLUSH
                                       : crd_straight_is_possible(board->ranks, board->deck)
                                           ? CRD_NUTS_STRAIGHT
                                           : CRD_NUTS_TRIPS;
    /* Without a branch, which the catalog's run through all ranks would often mispredict. */
    const int straight_flush =
        crd_straight_is_possible(suited, board->deck) * CRD_NUTS_STRAIGHT_FLUSH;
    return MAX(without_straight_flush, straight_flush);
}

static int measure_low(const CrdBoard *board)
{
    return crd_lowest_bit(board->ranks);
}

static int hand_of(const CrdTexture *texture)
{
    enum { FIVE = 4 }; /* as a value of `suit` and of `straight`, which start at one */
    static const CrdCategory by_pairing[] = {CRD_CATEGORY_HIGH_CARD,  CRD_CATEGORY_ONE_PAIR,
                                             CRD_CATEGORY_TWO_PAIR,   CRD_CATEGORY_TRIPS,
                                             CRD_CATEGORY_FULL_HOUSE, CRD_CATEGORY_QUADS};
    const bool straight = texture->values[CRD_DIM_STRAIGHT] == FIVE;
    if (texture->values[CRD_DIM_SUIT] != FIVE)
        return (int)(straight ? CRD_CATEGORY_STRAIGHT
                              : by_pairing[texture->values[CRD_DIM_PAIRING]]);
    if (!straight)
        return CRD_CATEGORY_FLUSH;
    return texture->values[CRD_DIM_LOW] == CRD_TEN ? CRD_ROYAL_FLUSH : CRD_CATEGORY_STRAIGHT_FLUSH;
}

static int measure_hand(const CrdBoard *board)
{
    return hand_of(&(CrdTexture){{[CRD_DIM_PAIRING] = (uint8_t)measure_pairing(board),
                                  [CRD_DIM_SUIT] = (uint8_t)measure_suit(board),
                                  [CRD_DIM_STRAIGHT] = (uint8_t)measure_straight(board),
                                  [CRD_DIM_LOW] = (uint8_t)measure_low(board)}});
}

static bool hand_applies(int value, CrdDeck deck, CrdStreet street)
{
    if (value == CRD_CATEGORY_TWO_PAIR || value == CRD_CATEGORY_QUADS)
        return street >= CRD_TURN;
    return value <= CRD_CATEGORY_TRIPS || street == CRD_RIVER;
}

/* A list of more than CRD_MOST_VALUES does not compile. */
#define VALUES(list)                                                                               \
    list, G_N_ELEMENTS(list) + 0 * sizeof(char[G_N_ELEMENTS(list) <= CRD_MOST_VALUES ? 1 : -1])

static const CrdDimensionInfo dimensions[CRD_N_DIMENSIONS] = {
    [CRD_DIM_PAIRING] = {"pairing", N_("Pairing"), NULL, true, VALUES(pairings), measure_pairing,
                         NULL, CRD_BASIS_RANKS},
    [CRD_DIM_SUIT] = {"suit", N_("Most of one suit"), N_("%s of one suit"), true,
                      VALUES(one_to_five), measure_suit, NULL, CRD_BASIS_SUIT_PATTERN},
    [CRD_DIM_STRAIGHT] = {"straight", N_("Most in a straight"), N_("%s to a straight"), true,
                          VALUES(one_to_five), measure_straight, NULL, CRD_BASIS_RANKS},
    [CRD_DIM_SUIT_PATTERN] = {"suit-pattern", N_("Suit pattern"), N_("suits split %s"), false,
                              VALUES(suit_patterns), measure_suit_pattern, suit_pattern_applies,
                              CRD_BASIS_SUIT_PATTERN},
    [CRD_DIM_HIGH] = {"high", N_("Highest card"), N_("%s as the highest card"), true,
                      VALUES(rank_values), measure_high, rank_applies, CRD_BASIS_RANKS},
    [CRD_DIM_NUTS] = {"nuts", N_("Best possible hand"), N_("%s as the best possible hand"), true,
                      VALUES(nuts), measure_nuts, NULL, CRD_BASIS_BOARD},
    [CRD_DIM_LOW] = {"low", N_("Lowest card"), N_("%s as the lowest card"), true,
                     VALUES(rank_values), measure_low, rank_applies, CRD_BASIS_RANKS},
    [CRD_DIM_HAND] = {"hand", N_("The board as a hand"), N_("%s as its own hand"), true,
                      VALUES(hands), measure_hand, hand_applies, CRD_BASIS_TEXTURE},
};

const CrdDimensionInfo *crd_dimension_info(CrdDimension dimension)
{
    return &dimensions[dimension];
}

CrdValueSet crd_dimension_all_values(CrdDimension dimension)
{
    return (1U << dimensions[dimension].n_values) - 1;
}

CrdValueSet crd_dimension_values_on(CrdDimension dimension, CrdDeck deck, CrdStreet street)
{
    const CrdDimensionInfo *info = &dimensions[dimension];
    CrdValueSet values = 0;
    for (int value = 0; value < info->n_values; value++) {
        if (!info->applies || info->applies(value, deck, street))
            values |= 1U << value;
    }
    return values;
}

bool crd_dimension_find(const char *name, CrdDimension *dimension)
{
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        if (g_ascii_strcasecmp(name, dimensions[i].name) == 0) {
            *dimension = i;
            return true;
        }
    }
    return false;
}

bool crd_dimension_find_value(CrdDimension dimension, const char *name, int *value)
{
    for (int i = 0; i < dimensions[dimension].n_values; i++) {
        if (g_ascii_strcasecmp(name, dimensions[dimension].values[i].name) == 0) {
            *value = i;
            return true;
        }
    }
    return false;
}

CrdBoard crd_board_of(CrdCardSet cards, CrdDeck deck)
{
    CrdBoard board = {.deck = deck, .cards = cards, .ranks = crd_cards_ranks(cards)};
    for (CrdCardSet rest = cards; rest;)
        board.in_suit[crd_card_suit(crd_cards_pop(&rest))]++;
    return board;
}

CrdTextureCode crd_texture_code(const CrdBoard *board, CrdBasis basis)
{
    CrdTextureCode code = 0;
#pragma GCC unroll 16
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        if (dimensions[i].basis == basis)
            code |= (CrdTextureCode)dimensions[i].measure(board) << (i * CODE_BITS);
    }
    return code;
}

CrdTexture crd_texture_from_code(CrdTextureCode code)
{
    CrdTexture texture;
    for (int i = 0; i < CRD_N_DIMENSIONS; i++)
        texture.values[i] = code >> (i * CODE_BITS) & ((1U << CODE_BITS) - 1);
    crd_texture_complete(&texture);
    return texture;
}

void crd_texture_complete(CrdTexture *texture)
{
    texture->values[CRD_DIM_HAND] = (uint8_t)hand_of(texture);
}

CrdTexture crd_texture_of(CrdCardSet board, CrdDeck deck)
{
    const CrdBoard facts = crd_board_of(board, deck);
    return crd_texture_from_code(crd_texture_code(&facts, CRD_BASIS_RANKS) |
                                 crd_texture_code(&facts, CRD_BASIS_SUIT_PATTERN) |
                                 crd_texture_code(&facts, CRD_BASIS_BOARD));
}

bool crd_cell_contains(const CrdCell *cell, const CrdTexture *texture)
{
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        if (cell->values[i] && !(cell->values[i] >> texture->values[i] & 1))
            return false;
    }
    return true;
}

/* A dimension at a time, and with no branch to mispredict, since every bar of a page asks. */
int crd_cell_select(const CrdCell *cell, const CrdTexture *textures, int n_textures, int *selected)
{
    int length = n_textures;
    for (int i = 0; i < length; i++)
        selected[i] = i;
    for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
        const CrdValueSet values = cell->values[dimension];
        if (!values)
            continue;
        int kept = 0;
        for (int i = 0; i < length; i++) {
            const int index = selected[i];
            selected[kept] = index;
            kept += (int)(values >> textures[index].values[dimension] & 1);
        }
        length = kept;
    }
    return length;
}
