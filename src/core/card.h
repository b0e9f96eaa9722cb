/* Cards, sets of cards, decks and streets. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    CRD_N_RANKS = 13,
    CRD_N_SUITS = 4,
    CRD_N_CARDS = 52,
    CRD_HOLE_CARDS = 2,
    CRD_BOARD_CARDS = 5
};

typedef enum {
    CRD_TWO,
    CRD_THREE,
    CRD_FOUR,
    CRD_FIVE,
    CRD_SIX,
    CRD_SEVEN,
    CRD_EIGHT,
    CRD_NINE,
    CRD_TEN,
    CRD_JACK,
    CRD_QUEEN,
    CRD_KING,
    CRD_ACE,
} CrdRank;

typedef enum { CRD_SPADES, CRD_HEARTS, CRD_DIAMONDS, CRD_CLUBS } CrdSuit;

typedef enum { CRD_DECK_FULL, CRD_DECK_SHORT } CrdDeck;
enum { CRD_N_DECKS = 2 };

/* A street's value is the number of cards on its board. */
typedef enum { CRD_FLOP = 3, CRD_TURN = 4, CRD_RIVER = 5 } CrdStreet;

/* 13 × suit + rank, so that a set of cards is four sets of ranks side by side. */
typedef uint8_t CrdCard;
typedef uint64_t CrdCardSet;
typedef uint32_t CrdRankSet;

#define CRD_ALL_RANKS ((CrdRankSet)0x1fff)
#define CRD_ALL_TWOS                                                                               \
    ((CrdCardSet)1 | (CrdCardSet)1 << 13 | (CrdCardSet)1 << 26 | (CrdCardSet)1 << 39)

/* A short name, returned by value so that it needs no freeing. */
typedef struct {
    char text[8];
} CrdName;

static inline CrdCard crd_card(CrdRank rank, CrdSuit suit)
{
    return (CrdCard)(suit * CRD_N_RANKS + rank);
}

static inline CrdRank crd_card_rank(CrdCard card)
{
    return (CrdRank)(card % CRD_N_RANKS);
}

static inline CrdSuit crd_card_suit(CrdCard card)
{
    return (CrdSuit)(card / CRD_N_RANKS);
}

static inline CrdCardSet crd_card_bit(CrdCard card)
{
    return (CrdCardSet)1 << card;
}

static inline bool crd_cards_have(CrdCardSet cards, CrdCard card)
{
    return (cards >> card & 1) != 0;
}

static inline int crd_count_bits(uint64_t bits)
{
    return __builtin_popcountll(bits);
}

/* These three need at least one bit. */
static inline int crd_lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

static inline int crd_highest_bit(uint64_t bits)
{
    return 63 - __builtin_clzll(bits);
}

static inline CrdCard crd_cards_pop(CrdCardSet *cards)
{
    const CrdCard card = (CrdCard)crd_lowest_bit(*cards);
    *cards &= *cards - 1;
    return card;
}

static inline CrdRankSet crd_cards_in_suit(CrdCardSet cards, CrdSuit suit)
{
    return (CrdRankSet)(cards >> (suit * CRD_N_RANKS)) & CRD_ALL_RANKS;
}

static inline CrdRankSet crd_cards_ranks(CrdCardSet cards)
{
    return (CrdRankSet)(cards | cards >> 13 | cards >> 26 | cards >> 39) & CRD_ALL_RANKS;
}

static inline CrdCardSet crd_cards_of_rank(CrdRank rank)
{
    return CRD_ALL_TWOS << rank;
}

static inline CrdCardSet crd_cards_of_suit(CrdSuit suit)
{
    return (CrdCardSet)CRD_ALL_RANKS << (suit * CRD_N_RANKS);
}

static inline CrdRank crd_deck_lowest_rank(CrdDeck deck)
{
    return deck == CRD_DECK_SHORT ? CRD_SIX : CRD_TWO;
}

static inline CrdRankSet crd_deck_ranks(CrdDeck deck)
{
    return CRD_ALL_RANKS & CRD_ALL_RANKS << crd_deck_lowest_rank(deck);
}

static inline CrdCardSet crd_deck_cards(CrdDeck deck)
{
    return crd_deck_ranks(deck) * CRD_ALL_TWOS;
}

/* Writes the cards as people list them, high ranks first and then ♠ ♥ ♦ ♣. Returns how many. */
int crd_cards_list(CrdCardSet cards, CrdCard list[static CRD_N_CARDS]);

/* Cards in up to three groups, which are shown one after another. Those of a board came with the
 * flop, the turn and the river; a street that is not told apart leaves its cards to the next. */
enum { CRD_N_STAGES = CRD_RIVER - CRD_FLOP + 1 };
typedef struct {
    CrdCardSet stages[CRD_N_STAGES];
} CrdStagedCards;

static inline CrdCardSet crd_staged_cards(const CrdStagedCards *staged)
{
    return staged->stages[0] | staged->stages[1] | staged->stages[2];
}

char crd_rank_letter(CrdRank rank);
char crd_suit_letter(CrdSuit suit);
const char *crd_suit_symbol(CrdSuit suit);
CrdName crd_card_name(CrdCard card);   /* As */
CrdName crd_card_symbol(CrdCard card); /* A♠ */
