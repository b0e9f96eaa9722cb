#include "core/scenario.h"

#include <glib/gi18n.h>
#include <string.h>

CrdScenario crd_scenario_copy(const CrdScenario *scenario)
{
    CrdScenario copy = *scenario;
    crd_filter_ref(copy.filter);
    crd_filter_ref(copy.event);
    crd_filter_ref(copy.given);
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        crd_written_range_ref(copy.players[seat].range);
        crd_rules_ref(copy.players[seat].rules);
    }
    return copy;
}

void crd_scenario_clear(CrdScenario *scenario)
{
    crd_scenario_take_filter(scenario, NULL);
    crd_scenario_take_event(scenario, NULL);
    crd_scenario_take_given(scenario, NULL);
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        crd_scenario_take_range(scenario, seat, NULL);
        crd_scenario_take_rules(scenario, seat, NULL);
    }
}

static bool alike_but_for_ranges(const CrdScenario *a, const CrdScenario *b)
{
    if (a->n_seats != b->n_seats)
        return false;
    for (int seat = 0; seat < a->n_seats; seat++) {
        if (a->players[seat].cards != b->players[seat].cards ||
            a->players[seat].folded != b->players[seat].folded)
            return false;
    }
    /* Only events can tell the streets of the known board apart. */
    if ((a->filter || a->event || a->given) &&
        memcmp(a->board.order, b->board.order, sizeof a->board.order) != 0)
        return false;
    return a->deck == b->deck && a->street == b->street && a->board.cards == b->board.cards &&
           a->dead == b->dead && a->draw == b->draw &&
           g_str_equal(crd_filter_text(a->filter), crd_filter_text(b->filter)) &&
           g_str_equal(crd_filter_text(a->event), crd_filter_text(b->event)) &&
           g_str_equal(crd_filter_text(a->given), crd_filter_text(b->given));
}

bool crd_scenario_counts_alike(const CrdScenario *a, const CrdScenario *b)
{
    bool alike = alike_but_for_ranges(a, b);
    for (int seat = 0; alike && seat < a->n_seats; seat++)
        alike = crd_written_ranges_count_alike(a->players[seat].range, b->players[seat].range);
    return alike;
}

bool crd_scenario_equal(const CrdScenario *a, const CrdScenario *b)
{
    bool equal = a->board.filled == b->board.filled &&
                 memcmp(a->board.order, b->board.order, sizeof a->board.order) == 0 &&
                 a->pot == b->pot && a->bet == b->bet &&
                 crd_betting_equal(a->betting, b->betting) && alike_but_for_ranges(a, b);
    for (int seat = 0; equal && seat < a->n_seats; seat++)
        equal = g_str_equal(a->players[seat].name, b->players[seat].name) &&
                crd_ranges_written_alike(a->players[seat].range, b->players[seat].range) &&
                crd_rules_equal(a->players[seat].rules, b->players[seat].rules);
    return equal;
}

CrdScenario *crd_scenario_dup(const CrdScenario *scenario)
{
    if (!scenario)
        return NULL;
    const CrdScenario copy = crd_scenario_copy(scenario);
    return g_memdup2(&copy, sizeof copy);
}

void crd_scenario_free(CrdScenario *scenario)
{
    if (scenario)
        crd_scenario_clear(scenario);
    g_free(scenario);
}

bool crd_scenario_equal_or_absent(const CrdScenario *a, const CrdScenario *b)
{
    return a && b ? crd_scenario_equal(a, b) : a == b;
}

CrdScenario crd_scenario_without_ranges(const CrdScenario *scenario)
{
    CrdScenario plain = *scenario;
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        plain.players[seat].range = NULL;
        plain.players[seat].rules = NULL;
    }
    return plain;
}

static CrdName first_name(CrdCardSet cards)
{
    return crd_card_name(crd_cards_pop(&cards));
}

static bool fail_in_two_roles(CrdRole first, CrdRole second, CrdCardSet cards, GError **error)
{
    const CrdName card = first_name(cards);
    const int seat = (int)first + 1;
    if (first == CRD_ROLE_BOARD)
        return crd_fail(error, _("%s is both on the board and dead"), card.text);
    if (second < CRD_ROLE_BOARD)
        return crd_fail(error, _("%s is a card of both seat %d and seat %d"), card.text, seat,
                        (int)second + 1);
    if (first == CRD_ROLE_HERO)
        return crd_fail(error,
                        second == CRD_ROLE_BOARD
                            ? _("%s is both one of your cards and on the board")
                            : _("%s is both one of your cards and dead"),
                        card.text);
    return crd_fail(error,
                    second == CRD_ROLE_BOARD ? _("%s is both a card of seat %d and on the board")
                                             : _("%s is both a card of seat %d and dead"),
                    card.text, seat);
}

bool crd_scenario_check_roles(const CrdScenario *scenario, GError **error)
{
    CrdCardSet seen = 0;
    for (CrdRole role = 0; role < CRD_ROLE_NONE; role++) {
        const CrdCardSet cards = crd_scenario_cards(scenario, role);
        const CrdCardSet absent = cards & ~crd_deck_cards(scenario->deck);
        if (absent)
            return crd_fail(error, _("%s is not in the short deck, which runs from six to ace"),
                            first_name(absent).text);
        if (cards & seen) {
            const CrdCard card = crd_lowest_bit(cards & seen);
            return fail_in_two_roles(crd_scenario_role_of(scenario, card), role, crd_card_bit(card),
                                     error);
        }
        if (role < CRD_ROLE_BOARD && crd_count_bits(cards) > CRD_HOLE_CARDS)
            return role == CRD_ROLE_HERO
                       ? crd_fail(error, _("You can hold only two cards"))
                       : crd_fail(error, _("Seat %d can hold only two cards"), (int)role + 1);
        seen |= cards;
    }
    if (crd_count_bits(scenario->board.cards) > CRD_BOARD_CARDS)
        return crd_fail(error, _("The board has room for only five cards"));
    if (crd_count_bits(crd_scenario_live_seats(scenario)) < CRD_MIN_SEATS)
        return crd_fail(error, _("At least two players must not have folded"));
    return true;
}

/* The cards in the slots before `end`. */
static CrdCardSet cards_in_slots(const CrdKnownBoard *board, int end)
{
    CrdCardSet cards = 0;
    for (int slot = 0; slot < end; slot++) {
        if (crd_board_slot_is_filled(board, slot))
            cards |= crd_card_bit(board->order[slot]);
    }
    return cards;
}

CrdCardSet crd_scenario_set_aside(const CrdScenario *scenario)
{
    const int first_empty = crd_lowest_bit(~(unsigned)scenario->board.filled);
    return scenario->board.cards &
           ~cards_in_slots(&scenario->board, CLAMP(first_empty, CRD_FLOP, (int)scenario->street));
}

CrdScenario crd_scenario_in_play(const CrdScenario *scenario)
{
    const CrdCardSet kept = scenario->board.cards & ~crd_scenario_set_aside(scenario);
    CrdScenario in_play = *scenario;
    in_play.board = (CrdKnownBoard){0};
    for (int slot = 0, length = 0; slot < CRD_BOARD_CARDS; slot++) {
        const CrdCard card = scenario->board.order[slot];
        if (crd_board_slot_is_filled(&scenario->board, slot) && crd_cards_have(kept, card))
            crd_scenario_set_board_slot(&in_play, length++, card);
    }
    return in_play;
}

CrdScenario crd_scenario_as_draw(const CrdScenario *scenario)
{
    CrdScenario draw = CRD_SCENARIO_OF(scenario->deck, CLAMP(scenario->draw, CRD_FLOP, CRD_RIVER));
    draw.n_seats = scenario->n_seats;
    draw.dead = scenario->dead;
    draw.event = scenario->event;
    draw.given = scenario->given;
    draw.draw = scenario->draw;
    return draw;
}

bool crd_scenario_can_be_counted(const CrdScenario *scenario)
{
    return crd_scenario_check(scenario, NULL) && !crd_scenario_set_aside(scenario);
}

bool crd_scenario_check(const CrdScenario *scenario, GError **error)
{
    g_assert(scenario->n_seats >= CRD_MIN_SEATS && scenario->n_seats <= CRD_MAX_SEATS);
    g_assert(scenario->street >= CRD_FLOP && scenario->street <= CRD_RIVER);
    if (!crd_scenario_check_roles(scenario, error))
        return false;
    g_assert(cards_in_slots(&scenario->board, CRD_BOARD_CARDS) == scenario->board.cards);

    const CrdScenario in_play = crd_scenario_in_play(scenario);
    const int wanted = (int)scenario->street - crd_count_bits(in_play.board.cards);
    const int left = crd_count_bits(crd_scenario_unseen(&in_play));
    if (left < wanted)
        return crd_fail(
            error,
            _("Too few cards are left to deal: the board needs %d more, and the deck has %d"),
            wanted, left);
    return crd_filter_check(scenario->filter, scenario->street, error);
}

void crd_scenario_take_filter(CrdScenario *scenario, CrdFilter *filter)
{
    crd_filter_unref(scenario->filter);
    scenario->filter = filter;
}

void crd_scenario_take_event(CrdScenario *scenario, CrdFilter *event)
{
    crd_filter_unref(scenario->event);
    scenario->event = event;
}

void crd_scenario_take_given(CrdScenario *scenario, CrdFilter *given)
{
    crd_filter_unref(scenario->given);
    scenario->given = given;
}

void crd_scenario_take_range(CrdScenario *scenario, CrdSeat seat, CrdWrittenRange *range)
{
    crd_written_range_unref(scenario->players[seat].range);
    scenario->players[seat].range = range;
}

void crd_scenario_take_rules(CrdScenario *scenario, CrdSeat seat, CrdRules *rules)
{
    crd_rules_unref(scenario->players[seat].rules);
    if (rules && rules->n_keeps == 0 && rules->n_groups == 0)
        g_clear_pointer(&rules, crd_rules_unref);
    scenario->players[seat].rules = rules;
}

bool crd_scenario_has_ranges(const CrdScenario *scenario)
{
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        if (scenario->players[seat].range)
            return true;
    }
    return false;
}

void crd_scenario_remove_seat(CrdScenario *scenario, CrdSeat seat)
{
    g_assert((int)seat < scenario->n_seats);
    crd_scenario_take_range(scenario, seat, NULL);
    crd_scenario_take_rules(scenario, seat, NULL);
    scenario->n_seats--;
    memmove(&scenario->players[seat], &scenario->players[seat + 1],
            (scenario->n_seats - seat) * sizeof(CrdPlayer));
    scenario->players[scenario->n_seats] = (CrdPlayer){0};
}

CrdSeatSet crd_scenario_folded_seats(const CrdScenario *scenario)
{
    CrdSeatSet seats = 0;
    for (int seat = 0; seat < scenario->n_seats; seat++)
        seats |= scenario->players[seat].folded << seat;
    return seats;
}

CrdSeatSet crd_scenario_live_seats(const CrdScenario *scenario)
{
    return ((1U << scenario->n_seats) - 1) & ~crd_scenario_folded_seats(scenario);
}

CrdSeatSet crd_scenario_seats_taking_part(const CrdScenario *scenario)
{
    CrdSeatSet seats = crd_scenario_folded_seats(scenario);
    for (int seat = 0; seat < scenario->n_seats; seat++)
        seats |= (scenario->players[seat].cards || scenario->players[seat].range) << seat;
    return seats;
}

CrdCardSet crd_scenario_cards(const CrdScenario *scenario, CrdRole role)
{
    if (role < CRD_ROLE_BOARD)
        return scenario->players[role].cards;
    if (role == CRD_ROLE_BOARD)
        return scenario->board.cards;
    return role == CRD_ROLE_DEAD ? scenario->dead : crd_scenario_unseen(scenario);
}

void crd_scenario_set_board_slot(CrdScenario *scenario, int slot, CrdCard card)
{
    CrdKnownBoard *board = &scenario->board;
    g_assert(slot >= 0 && slot < CRD_BOARD_CARDS && !crd_cards_have(board->cards, card));
    if (crd_board_slot_is_filled(board, slot))
        board->cards &= ~crd_card_bit(board->order[slot]);
    board->cards |= crd_card_bit(card);
    board->order[slot] = card;
    board->filled |= 1U << slot;
}

/* A sixth card gets no slot. It is in the set, where the check finds it. */
static void set_board(CrdScenario *scenario, CrdCardSet cards)
{
    const CrdKnownBoard old = scenario->board;
    scenario->board = (CrdKnownBoard){0};
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++) {
        if (crd_board_slot_is_filled(&old, slot) && crd_cards_have(cards, old.order[slot]))
            crd_scenario_set_board_slot(scenario, slot, old.order[slot]);
    }
    CrdCard added[CRD_N_CARDS];
    const int n_added = crd_cards_list(cards & ~scenario->board.cards, added);
    for (int slot = 0, i = 0; slot < CRD_BOARD_CARDS && i < n_added; slot++) {
        if (!crd_board_slot_is_filled(&scenario->board, slot))
            crd_scenario_set_board_slot(scenario, slot, added[i++]);
    }
    scenario->board.cards = cards;
}

void crd_scenario_set_cards(CrdScenario *scenario, CrdRole role, CrdCardSet cards)
{
    if (role < CRD_ROLE_BOARD) {
        g_assert((int)role < scenario->n_seats || !cards);
        scenario->players[role].cards = cards;
    } else if (role == CRD_ROLE_BOARD) {
        set_board(scenario, cards);
    } else if (role == CRD_ROLE_DEAD) {
        scenario->dead = cards;
    }
}

CrdRole crd_scenario_role_of(const CrdScenario *scenario, CrdCard card)
{
    for (int role = 0; role < CRD_N_ROLES; role++) {
        if (crd_cards_have(crd_scenario_cards(scenario, role), card))
            return role;
    }
    return CRD_ROLE_NONE;
}

void crd_scenario_move_cards(CrdScenario *scenario, CrdCardSet cards, CrdRole role)
{
    const unsigned filled = scenario->board.filled;
    for (CrdRole other = 0; other < CRD_ROLE_NONE; other++) {
        const CrdCardSet held = crd_scenario_cards(scenario, other);
        crd_scenario_set_cards(scenario, other, other == role ? held | cards : held & ~cards);
    }
    const unsigned dealt = scenario->board.filled & ~filled;
    if (dealt)
        scenario->street = MAX(crd_highest_bit(dealt) + 1, (int)scenario->street);
}

void crd_scenario_deal_to_slot(CrdScenario *scenario, int slot, CrdCard card)
{
    crd_scenario_move_cards(scenario, crd_card_bit(card), CRD_ROLE_NONE);
    crd_scenario_set_board_slot(scenario, slot, card);
    scenario->street = MAX(slot + 1, (int)scenario->street);
}

CrdCardSet crd_scenario_unseen(const CrdScenario *scenario)
{
    CrdCardSet unseen = crd_deck_cards(scenario->deck) & ~scenario->board.cards & ~scenario->dead;
    for (int seat = 0; seat < scenario->n_seats; seat++)
        unseen &= ~scenario->players[seat].cards;
    return unseen;
}

CrdCardSet crd_scenario_open_to(const CrdScenario *scenario, CrdSeat seat)
{
    return crd_scenario_unseen(scenario) | scenario->players[seat].cards;
}

void crd_scenario_holdings(const CrdScenario *scenario, CrdSeat seat, CrdRange *holdings)
{
    const CrdPlayer *player = &scenario->players[seat];
    if (player->range && !crd_player_has_both_cards(player))
        *holdings = player->range->range;
    else
        crd_range_fill(holdings);
    crd_range_keep_holding(holdings, player->cards);
    crd_range_keep_within(holdings, crd_scenario_open_to(scenario, seat));
}
