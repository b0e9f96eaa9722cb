#include "teach/exercises/table-cards.h"

#include "notation/card-text.h"
#include "notation/range-reader.h"

#include <glib/gi18n.h>

/* A pair, two high cards, or two of one suit that have an ace or lie close together. */
static bool is_playable(CrdCardSet cards)
{
    enum { WIDEST_GAP = 2 };
    const CrdRankSet ranks = crd_cards_ranks(cards);
    const int high = crd_highest_bit(ranks);
    const int low = crd_lowest_bit(ranks);
    const bool suited =
        !(cards & ~crd_cards_of_suit(crd_card_suit((CrdCard)crd_lowest_bit(cards))));
    return high == low || low >= CRD_TEN ||
           (suited && (high == CRD_ACE || high - low <= WIDEST_GAP));
}

void crd_deal_playable(CrdScenario *scenario, CrdSeat seat, CrdRandom *random)
{
    CrdCardSet cards = 0;
    do
        cards = crd_pick_cards(random, crd_scenario_unseen(scenario), CRD_HOLE_CARDS);
    while (!is_playable(cards));
    crd_scenario_set_cards(scenario, crd_seat_role(seat), cards);
}

void crd_deal_board(CrdScenario *scenario, CrdCardSet among, int n_cards, CrdRandom *random)
{
    const CrdCardSet cards = crd_pick_cards(random, among & crd_scenario_unseen(scenario), n_cards);
    crd_scenario_set_cards(scenario, CRD_ROLE_BOARD, scenario->board.cards | cards);
}

void crd_give_opponent(CrdScenario *scenario, const char *range)
{
    g_autoptr(GError) error = NULL;
    if (!crd_read_player_range(range, CRD_OPPONENT, scenario, NULL, &error))
        g_error("%s: %s", range, error->message);
}

char *crd_tell_table(const CrdScenario *scenario, const char *more)
{
    g_autofree char *yours = crd_write_card_symbols(scenario->players[CRD_YOU].cards);
    g_autofree char *theirs = crd_write_card_symbols(scenario->players[CRD_OPPONENT].cards);
    g_autofree char *board = crd_write_board_symbols(&scenario->board);
    GString *text = g_string_new(NULL);
    if (*theirs)
        g_string_printf(text, _("You hold %s, and your opponent %s."), yours, theirs);
    else
        g_string_printf(text, _("You hold %s."), yours);
    if (scenario->board.cards) {
        const bool is_flop = crd_count_bits(scenario->board.cards) == CRD_FLOP;
        g_string_append_printf(g_string_append_c(text, ' '),
                               is_flop ? _("The flop is %s.") : _("The board is %s."), board);
    }
    if (more)
        g_string_append_printf(text, " %s", more);
    return g_string_free(text, FALSE);
}
