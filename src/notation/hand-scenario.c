#include "notation/hand-scenario.h"

#include "notation/event-text.h"
#include "notation/range-reader.h"
#include "notation/rules-json.h"

#include <glib/gi18n.h>

void crd_hand_notes_set(CrdHandNotes *notes, int player, const CrdPlayer *seated)
{
    crd_written_range_unref(notes->ranges[player]);
    crd_rules_unref(notes->rules[player]);
    notes->ranges[player] = crd_written_range_ref(seated->range);
    notes->rules[player] = crd_rules_ref(seated->rules);
}

void crd_hand_notes_take(CrdHandNotes *notes, const CrdPlayedHand *hand,
                         const CrdScenario *scenario)
{
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        const int player = crd_hand_find_player(hand, scenario->players[seat].name);
        if (player != CRD_NOBODY)
            crd_hand_notes_set(notes, player, &scenario->players[seat]);
    }
}

void crd_hand_notes_clear(CrdHandNotes *notes)
{
    for (int player = 0; player < CRD_MAX_SEATS; player++)
        crd_hand_notes_set(notes, player, &(CrdPlayer){0});
}

static void seat_players(const CrdPlayedHand *hand, CrdHandMoment moment, const CrdHandNotes *notes,
                         CrdScenario *scenario)
{
    const CrdCardSet left_out = moment.without_shown_cards ? crd_hand_shown_cards(hand) : 0;
    for (int player = 0; player < hand->n_players; player++)
        scenario->dead |= hand->players[player].cards & ~left_out;
    const CrdHandTable table = crd_hand_table(hand, moment.round);
    scenario->n_seats = table.length;
    for (int seat = 0; seat < table.length; seat++) {
        const int player = table.players[seat];
        CrdPlayer *seated = &scenario->players[seat];
        *seated = (CrdPlayer){.cards = hand->players[player].cards & ~left_out,
                              .range = crd_written_range_ref(notes->ranges[player]),
                              .rules = crd_rules_ref(notes->rules[player])};
        g_strlcpy(seated->name, hand->players[player].name, sizeof seated->name);
        scenario->dead &= ~seated->cards;
    }
}

void crd_hand_lay_out(const CrdPlayedHand *hand, CrdHandMoment moment, const CrdHandNotes *notes,
                      CrdScenario *scenario)
{
    CrdScenario laid = CRD_SCENARIO_OF(hand->deck, (CrdStreet)MAX(moment.round, CRD_FLOP));
    seat_players(hand, moment, notes, &laid);
    /* Nothing can set a flop aside. */
    for (int slot = 0; moment.round != CRD_PREFLOP && slot < hand->last_round; slot++)
        crd_scenario_set_board_slot(&laid, slot, hand->board[slot]);
    const CrdPrice price = crd_hand_price(hand, moment.round, moment.at_decision);
    for (int seat = 0; seat < laid.n_seats; seat++)
        laid.players[seat].folded = crd_seats_have(price.folded, seat);
    laid.pot = price.pot;
    laid.bet = price.bet;
    laid.betting = price.betting;
    laid.event = crd_filter_ref(scenario->event);
    laid.given = crd_filter_ref(scenario->given);
    if (crd_filter_check(scenario->filter, laid.street, NULL))
        laid.filter = crd_filter_ref(scenario->filter);
    if (laid.deck != scenario->deck || scenario->draw) {
        crd_reread_ranges(&laid);
        crd_reread_rules(&laid);
        crd_reread_events(&laid);
    }
    crd_scenario_clear(scenario);
    *scenario = laid;
}

char *crd_hand_doubt_notice(const CrdPlayedHand *hand)
{
    if (!hand->doubtful_line)
        return NULL;
    return g_strdup_printf(
        _("The amounts do not add up on line %d, so the pot and the bet are left out."),
        hand->doubtful_line);
}
