#include "core/combo.h"

#include <math.h>

/* The card with the higher number comes first. */
static CrdHand numbered_cards(CrdCombo combo)
{
    const CrdCard high = (CrdCard)((1 + sqrtf((float)(1 + 8 * combo))) / 2);
    return (CrdHand){high, (CrdCard)(combo - high * (high - 1) / 2)};
}

CrdHand crd_combo_hand(CrdCombo combo)
{
    const CrdHand hand = numbered_cards(combo);
    return crd_card_rank(hand.first) > crd_card_rank(hand.second)
               ? hand
               : (CrdHand){hand.second, hand.first};
}

CrdCardSet crd_combo_cards(CrdCombo combo)
{
    const CrdHand hand = numbered_cards(combo);
    return crd_card_bit(hand.first) | crd_card_bit(hand.second);
}

CrdType crd_combo_type(CrdCombo combo)
{
    const CrdHand hand = crd_combo_hand(combo);
    const bool suited = crd_card_suit(hand.first) == crd_card_suit(hand.second);
    return crd_type(crd_card_rank(hand.first), crd_card_rank(hand.second),
                    suited ? CRD_KIND_SUITED : CRD_KIND_OFFSUIT);
}

CrdName crd_combo_name(CrdCombo combo)
{
    const CrdHand hand = crd_combo_hand(combo);
    CrdName name = crd_card_name(hand.first);
    g_strlcat(name.text, crd_card_name(hand.second).text, sizeof name.text);
    return name;
}

CrdRank crd_type_high(CrdType type)
{
    return CRD_ACE - MIN(type / CRD_N_RANKS, type % CRD_N_RANKS);
}

CrdRank crd_type_low(CrdType type)
{
    return CRD_ACE - MAX(type / CRD_N_RANKS, type % CRD_N_RANKS);
}

CrdKind crd_type_kind(CrdType type)
{
    const int row = type / CRD_N_RANKS;
    const int column = type % CRD_N_RANKS;
    if (row == column)
        return CRD_KIND_PAIR;
    return row < column ? CRD_KIND_SUITED : CRD_KIND_OFFSUIT;
}

bool crd_type_in_deck(CrdType type, CrdDeck deck)
{
    return crd_type_low(type) >= crd_deck_lowest_rank(deck);
}

static bool suits_fit(CrdKind kind, CrdSuit first, CrdSuit second)
{
    if (kind == CRD_KIND_PAIR)
        return first < second;
    return (first == second) == (kind == CRD_KIND_SUITED);
}

CrdTypeCombos crd_type_combos(CrdType type)
{
    const CrdKind kind = crd_type_kind(type);
    const CrdRank high = crd_type_high(type);
    const CrdRank low = crd_type_low(type);
    CrdTypeCombos list = {0};
    for (int first = 0; first < CRD_N_SUITS; first++) {
        for (int second = 0; second < CRD_N_SUITS; second++) {
            if (suits_fit(kind, first, second))
                list.combos[list.length++] =
                    crd_combo(crd_card(high, first), crd_card(low, second));
        }
    }
    return list;
}

CrdName crd_type_name(CrdType type)
{
    static const char suffixes[CRD_N_KINDS] = {'\0', 's', 'o'};
    return (CrdName){{crd_rank_letter(crd_type_high(type)), crd_rank_letter(crd_type_low(type)),
                      suffixes[crd_type_kind(type)]}};
}

const char *crd_kind_name(CrdKind kind)
{
    static const char *const names[CRD_N_KINDS] = {"pair", "suited", "offsuit"};
    return names[kind];
}
