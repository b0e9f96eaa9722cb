#include "pages/equity/clash.h"

#include "count/boards/board-count.h"
#include "notation/card-text.h"

#include <glib/gi18n.h>

static CrdCardSet cards_of(const CrdRange *range)
{
    CrdCardSet cards = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (range->weights[combo] > 0)
            cards |= crd_combo_cards(combo);
    }
    return cards;
}

static char *explain_empty(const CrdScenario *scenario, CrdSeat seat)
{
    const CrdPlayer *player = &scenario->players[seat];
    CrdScenario fresh = CRD_SCENARIO_OF(scenario->deck, CRD_RIVER);
    fresh.players[seat] = *player;
    CrdRange unblocked;
    crd_scenario_holdings(&fresh, seat, &unblocked);
    if (crd_range_is_empty(&unblocked) && player->cards) {
        g_autofree char *card = crd_write_cards(player->cards);
        return g_strdup_printf(_("No combo of your range holds your card, %s"), card);
    }
    if (crd_range_is_empty(&unblocked))
        return g_strdup(seat == CRD_YOU ? _("Your range is empty")
                                        : _("The opponent’s range is empty"));

    g_autofree char *blockers =
        crd_write_cards(cards_of(&unblocked) & ~crd_scenario_open_to(scenario, seat));
    return g_strdup_printf(seat == CRD_YOU
                               ? _("The known cards %s block every combo of your range")
                               : _("The known cards %s block every combo of the opponent’s range"),
                           blockers);
}

static bool can_sit_together(const CrdRange holdings[static CRD_MIN_SEATS])
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (holdings[CRD_YOU].weights[combo] <= 0)
            continue;
        CrdRange left = holdings[CRD_OPPONENT];
        crd_range_keep_within(&left, ~crd_combo_cards(combo));
        if (!crd_range_is_empty(&left))
            return true;
    }
    return false;
}

char *crd_explain_clash(const CrdScenario *scenario)
{
    const int needed = CRD_BOARD_CARDS - crd_count_bits(scenario->board.cards) +
                       scenario->n_seats * CRD_HOLE_CARDS -
                       crd_count_bits(scenario->players[CRD_YOU].cards);
    const int left = crd_count_bits(crd_scenario_unseen(scenario));
    if (left < needed)
        return g_strdup_printf(
            _("Too few cards are left: two hands and the board need %d more, and the deck has %d"),
            needed, left);

    CrdRange holdings[CRD_MIN_SEATS] = {0};
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        crd_scenario_holdings(scenario, seat, &holdings[seat]);
        if (crd_range_is_empty(&holdings[seat]))
            return explain_empty(scenario, seat);
    }
    if (!can_sit_together(holdings)) {
        g_autofree char *shared =
            crd_write_cards(cards_of(&holdings[CRD_YOU]) & cards_of(&holdings[CRD_OPPONENT]));
        return g_strdup_printf(
            _("Your range and the opponent’s clash: every two combos share one of %s"), shared);
    }
    g_autoptr(CrdBoardCounts) boards = crd_count_boards(scenario, NULL);
    return boards->total.matching > 0
               ? g_strdup(
                     _("Every board that matches the filter takes a card that the two ranges need"))
               : NULL;
}
