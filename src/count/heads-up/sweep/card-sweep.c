/* Your equity by next card, from a sweep of every board that is left. */
#include "count/heads-up/sweep/sweep.h"

typedef CrdShowdown ByCard[CRD_N_CARDS];

static void add_to_cards(const CrdSweptBoard *board, void *by_piece)
{
    crd_runout_add_to_next_cards(board->walk, board->runout, board->showdown,
                                 ((ByCard *)by_piece)[board->piece]);
}

/* A board stood for all its renamings, so each card gets the mean over its own. */
static void add_means(const CrdSuitSymmetry *symmetry, const ByCard swept, ByCard by_card)
{
    const int n = symmetry->n_renamings;
    for (int card = 0; card < CRD_N_CARDS; card++) {
        CrdShowdown sum = {0};
        for (int i = 0; i < n; i++)
            crd_showdown_add(&sum, swept[crd_card_renamed(card, symmetry->renamings[i])]);
        crd_showdown_add(&by_card[card], (CrdShowdown){sum.wins / n, sum.ties / n, sum.deals / n});
    }
}

bool crd_sweep_next_cards(const CrdScenario *scenario, CrdEquityCounts *counts, CrdJob *job)
{
    CrdHeadsUp pair;
    crd_heads_up_init(&pair, scenario);
    const CrdSuitSymmetry symmetry = crd_suit_symmetry_find(scenario, pair.holdings, CRD_N_SIDES);
    /* The pieces are added up in order, so that rounding does not depend on the threads. */
    const int n_pieces = crd_sweep_n_pieces(scenario->deck);
    g_autofree ByCard *by_piece = g_new0(ByCard, n_pieces);
    const bool finished =
        crd_sweep(&(CrdSweep){&pair, &symmetry, add_to_cards, NULL, by_piece}, job);
    for (int piece = 1; piece < n_pieces; piece++) {
        for (int card = 0; card < CRD_N_CARDS; card++)
            crd_showdown_add(&by_piece[0][card], by_piece[piece][card]);
    }
    add_means(&symmetry, by_piece[0], counts->by_card);
    return finished;
}
