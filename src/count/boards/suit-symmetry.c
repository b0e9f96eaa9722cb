#include "count/boards/suit-symmetry.h"

#include <string.h>

static bool range_allows_swap(const CrdRange *range, CrdSuit a, CrdSuit b)
{
    uint8_t suits[CRD_N_SUITS] = {CRD_SPADES, CRD_HEARTS, CRD_DIAMONDS, CRD_CLUBS};
    suits[a] = b;
    suits[b] = a;
    for (int high = 1; high < CRD_N_CARDS; high++) {
        for (int low = 0; low < high; low++) {
            const CrdCombo swapped = crd_hand_renamed((CrdHand){high, low}, suits);
            if (range->weights[swapped] != range->weights[crd_combo(high, low)])
                return false;
        }
    }
    return true;
}

static bool combos_allow_swap(const CrdComboSet *combos, CrdSuit a, CrdSuit b)
{
    CrdRange range;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        range.weights[combo] = combos->has[combo];
    return range_allows_swap(&range, a, b);
}

/* Of the test and those that follow it. */
static bool tests_allow_swap(const CrdTest *test, CrdSuit a, CrdSuit b)
{
    for (; test; test = test->next) {
        const bool names_suit =
            test->kind == CRD_TEST_SUIT_COUNT || test->kind == CRD_TEST_HAS_CARD;
        if ((names_suit && (test->suit == a || test->suit == b)) ||
            crd_cards_in_suit(test->cards, a) != crd_cards_in_suit(test->cards, b) ||
            (test->combos && !combos_allow_swap(test->combos, a, b)) ||
            !tests_allow_swap(test->parts, a, b))
            return false;
    }
    return true;
}

static bool can_swap(const CrdScenario *scenario, const CrdRange *holdings, int n_seats, CrdSuit a,
                     CrdSuit b)
{
    const CrdCardSet unseen = crd_scenario_unseen(scenario);
    bool alike = (!scenario->filter || tests_allow_swap(scenario->filter->root, a, b)) &&
                 crd_cards_in_suit(scenario->board.cards, a) ==
                     crd_cards_in_suit(scenario->board.cards, b) &&
                 crd_cards_in_suit(unseen, a) == crd_cards_in_suit(unseen, b);
    /* An event can tell the turn and the river from the flop. */
    for (int slot = CRD_FLOP; slot < crd_count_bits(scenario->board.cards); slot++)
        alike &= crd_card_suit(scenario->board.order[slot]) != a &&
                 crd_card_suit(scenario->board.order[slot]) != b;
    for (int seat = 0; alike && seat < n_seats; seat++)
        alike = range_allows_swap(&holdings[seat], a, b);
    return alike;
}

static void list_renamings(CrdSuitSymmetry *symmetry)
{
    int family[CRD_N_SUITS] = {0};
    for (int suit = 0; suit < CRD_N_SUITS; suit++)
        family[suit] = symmetry->twin[suit] < 0 ? suit : family[symmetry->twin[suit]];

    /* Two bits name each suit's new name. */
    symmetry->n_renamings = 0;
    for (int code = 0; code < 1 << 2 * CRD_N_SUITS; code++) {
        uint8_t suits[CRD_N_SUITS];
        unsigned taken = 0;
        for (int suit = 0; suit < CRD_N_SUITS; suit++) {
            suits[suit] = code >> 2 * suit & 3;
            taken |= (unsigned)(family[suits[suit]] == family[suit]) << suits[suit];
        }
        if (crd_count_bits(taken) == CRD_N_SUITS)
            memcpy(symmetry->renamings[symmetry->n_renamings++], suits, sizeof suits);
    }
}

CrdSuitSymmetry crd_suit_symmetry_find(const CrdScenario *scenario, const CrdRange *holdings,
                                       int n_seats)
{
    CrdSuitSymmetry symmetry = {0};
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        int twin = suit - 1;
        while (twin >= 0 && !can_swap(scenario, holdings, n_seats, twin, suit))
            twin--;
        symmetry.twin[suit] = twin;
    }
    list_renamings(&symmetry);
    return symmetry;
}

void crd_suit_symmetry_narrow(CrdSuitSymmetry *symmetry, const CrdTest *test)
{
    for (int suit = CRD_N_SUITS - 1; suit > 0; suit--) {
        int *twin = &symmetry->twin[suit];
        while (*twin >= 0 && !tests_allow_swap(test, *twin, suit))
            *twin = symmetry->twin[*twin];
    }
    list_renamings(symmetry);
}
