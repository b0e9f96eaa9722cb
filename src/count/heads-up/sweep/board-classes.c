#include "count/heads-up/sweep/board-classes.h"

#include "count/vector.h"

static CrdCardSet suited_cards(CrdCardSet board)
{
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        if (crd_count_bits(board & crd_cards_of_suit(suit)) >= CRD_HAND_CARDS - CRD_HOLE_CARDS)
            return board & crd_cards_of_suit(suit);
    }
    return 0;
}

/* The suit, and the slots that have its ranks. */
static unsigned key_of(const CrdBoardGroup *group, CrdCardSet suited)
{
    if (!suited)
        return 0;
    const CrdRankSet ranks = crd_cards_ranks(suited);
    unsigned key = crd_card_suit(crd_lowest_bit(suited));
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++)
        key = key << 1 | (ranks >> group->ranks[slot] & 1);
    return key;
}

static void classify_body(const CrdRunoutWalk *walk, const CrdSuitSymmetry *symmetry,
                          CrdBoardClasses *classes)
{
    CrdBoardClass *by_key[CRD_MOST_BOARD_CLASSES] = {NULL};
    classes->ranks = crd_board_group_ranks(walk->group, CRD_RIVER);
    classes->n_classes = 0;
    for (int i = 0; i < walk->n_runouts; i++) {
        const CrdRunout runout = walk->runouts[i];
        const CrdCardSet cards = crd_board_group_cards(walk->group, CRD_RIVER, runout.suiting);
        const int copies = symmetry ? crd_suit_symmetry_copies(symmetry, cards) : 1;
        if (copies == 0)
            continue;
        const CrdCardSet suited = suited_cards(cards);
        const unsigned key = key_of(walk->group, suited);
        if (!by_key[key]) {
            by_key[key] = &classes->classes[classes->n_classes++];
            *by_key[key] = (CrdBoardClass){suited, NULL};
        }
        classes->boards[i] = (CrdClassedBoard){cards, runout, copies, by_key[key]->first};
        by_key[key]->first = &classes->boards[i];
    }
}

CRD_EXPORT_KERNEL(crd_classify_boards, classify_body,
                  (const CrdRunoutWalk *walk, const CrdSuitSymmetry *symmetry,
                   CrdBoardClasses *classes),
                  (walk, symmetry, classes))
