/* Starting hands: the 1,326 combos, their 169 types and the three kinds. */
#pragma once

#include "core/card.h"

enum { CRD_N_COMBOS = 1326, CRD_N_TYPES = 169, CRD_MOST_COMBOS_IN_TYPE = 12 };

typedef enum { CRD_KIND_PAIR, CRD_KIND_SUITED, CRD_KIND_OFFSUIT } CrdKind;
enum { CRD_N_KINDS = 3 };

typedef uint16_t CrdCombo;

/* A place in the 13×13 grid, in reading order: aces first, suited above the diagonal. */
typedef uint8_t CrdType;

typedef struct {
    CrdCard first; /* the higher rank, or the earlier suit of a pair */
    CrdCard second;
} CrdHand;

typedef struct {
    int length;
    CrdCombo combos[CRD_MOST_COMBOS_IN_TYPE];
} CrdTypeCombos;

/* The two cards differ, and may come in either order. */
static inline CrdCombo crd_combo(CrdCard a, CrdCard b)
{
    const int high = MAX(a, b);
    return (CrdCombo)(high * (high - 1) / 2 + MIN(a, b));
}

/* Of exactly two cards. */
static inline CrdCombo crd_combo_of(CrdCardSet cards)
{
    return crd_combo(crd_lowest_bit(cards), crd_highest_bit(cards));
}

enum { CRD_N_RANK_PAIRS = CRD_N_RANKS * (CRD_N_RANKS + 1) / 2 };

/* Numbers a hand's two ranks, which may be equal, without gaps. */
static inline int crd_rank_pair(CrdRank high, CrdRank low)
{
    return (int)(high * (high + 1) / 2 + low);
}

static inline int crd_rank_pair_of(int a, int b)
{
    return crd_rank_pair(MAX(a, b), MIN(a, b));
}

CrdHand crd_combo_hand(CrdCombo combo);
CrdCardSet crd_combo_cards(CrdCombo combo);
CrdType crd_combo_type(CrdCombo combo);
CrdName crd_combo_name(CrdCombo combo); /* AsKh */

/* The ranks may come in either order; equal ranks are a pair whatever the kind. */
static inline CrdType crd_type(CrdRank a, CrdRank b, CrdKind kind)
{
    const int near = CRD_ACE - (int)MAX(a, b);
    const int far = CRD_ACE - (int)MIN(a, b);
    return (CrdType)(kind == CRD_KIND_SUITED ? near * CRD_N_RANKS + far : far * CRD_N_RANKS + near);
}

CrdRank crd_type_high(CrdType type);
CrdRank crd_type_low(CrdType type);
CrdKind crd_type_kind(CrdType type);
bool crd_type_in_deck(CrdType type, CrdDeck deck);
CrdTypeCombos crd_type_combos(CrdType type);
CrdName crd_type_name(CrdType type); /* AA, AKs, AKo */

const char *crd_kind_name(CrdKind kind);
