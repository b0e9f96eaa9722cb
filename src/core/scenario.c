#include "core/scenario.h"

#include <glib/gi18n.h>
#include <string.h>

CrdScenario crd_scenario_copy(const CrdScenario *scenario)
{
    CrdScenario copy = *scenario;
    crd_filter_ref(copy.filter);
    for (int seat = 0; seat < scenario->n_seats; seat++)
        crd_written_range_ref(copy.players[seat].range);
    return copy;
}

void crd_scenario_clear(CrdScenario *scenario)
{
    crd_scenario_take_filter(scenario, NULL);
    for (int seat = 0; seat < scenario->n_seats; seat++)
        crd_scenario_take_range(scenario, seat, NULL);
}

bool crd_scenario_counts_alike(const CrdScenario *a, const CrdScenario *b)
{
    if (a->n_seats != b->n_seats)
        return false;
    for (int seat = 0; seat < a->n_seats; seat++) {
        if (a->players[seat].cards != b->players[seat].cards ||
            a->players[seat].folded != b->players[seat].folded ||
            !g_str_equal(crd_written_range_text(a->players[seat].range),
                         crd_written_range_text(b->players[seat].range)))
            return false;
    }
    return a->deck == b->deck && a->street == b->street && a->board.cards == b->board.cards &&
           a->dead == b->dead &&
           g_str_equal(crd_filter_text(a->filter), crd_filter_text(b->filter));
}

bool crd_scenario_equal(const CrdScenario *a, const CrdScenario *b)
{
    for (int seat = 0; seat < a->n_seats; seat++) {
        if (!g_str_equal(a->players[seat].name, b->players[seat].name))
            return false;
    }
    return memcmp(a->board.order, b->board.order, sizeof a->board.order) == 0 &&
           crd_scenario_counts_alike(a, b);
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
    for (int seat = 0; seat < scenario->n_seats; seat++)
        plain.players[seat].range = NULL;
    return plain;
}

static CrdName first_name(CrdCardSet cards)
{
    return crd_card_name(crd_cards_pop(&cards));
}

bool crd_scenario_check_roles(const CrdScenario *scenario, GError **error)
{
    const CrdCardSet hero = scenario->players[CRD_YOU].cards;
    const CrdCardSet absent =
        (hero | scenario->board.cards | scenario->dead) & ~crd_deck_cards(scenario->deck);
    if (absent)
        return crd_fail(error, _("%s is not in the short deck, which runs from six to ace"),
                        first_name(absent).text);
    if (hero & scenario->board.cards)
        return crd_fail(error, _("%s is both one of your cards and on the board"),
                        first_name(hero & scenario->board.cards).text);
    if (hero & scenario->dead)
        return crd_fail(error, _("%s is both one of your cards and dead"),
                        first_name(hero & scenario->dead).text);
    if (scenario->board.cards & scenario->dead)
        return crd_fail(error, _("%s is both on the board and dead"),
                        first_name(scenario->board.cards & scenario->dead).text);
    if (crd_count_bits(hero) > CRD_HOLE_CARDS)
        return crd_fail(error, _("You can hold only two cards"));
    if (crd_count_bits(scenario->board.cards) > CRD_BOARD_CARDS)
        return crd_fail(error, _("The board has room for only five cards"));
    int n_live = 0;
    for (int seat = 0; seat < scenario->n_seats; seat++)
        n_live += !scenario->players[seat].folded;
    if (n_live < CRD_MIN_SEATS)
        return crd_fail(error, _("At least two players must not have folded"));
    return true;
}

static void assert_well_formed(const CrdScenario *scenario)
{
    g_assert(scenario->street >= CRD_FLOP && scenario->street <= CRD_RIVER);
    CrdCardSet seen = 0;
    for (int i = 0; i < crd_count_bits(scenario->board.cards); i++)
        seen |= crd_card_bit(scenario->board.order[i]);
    g_assert(seen == scenario->board.cards);
    seen |= scenario->dead;
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        const CrdCardSet cards = scenario->players[seat].cards;
        g_assert(crd_count_bits(cards) <= CRD_HOLE_CARDS && !(cards & seen));
        seen |= cards;
    }
    g_assert(!(seen & ~crd_deck_cards(scenario->deck)));
}

bool crd_scenario_check(const CrdScenario *scenario, GError **error)
{
    g_assert(scenario->n_seats >= CRD_MIN_SEATS && scenario->n_seats <= CRD_MAX_SEATS);
    if (!crd_scenario_check_roles(scenario, error))
        return false;
    assert_well_formed(scenario);

    const int known = crd_count_bits(scenario->board.cards);
    const int wanted = (int)scenario->street - known;
    const int left = crd_count_bits(crd_scenario_unseen(scenario));
    if (wanted < 0)
        return crd_fail(error,
                        scenario->street == CRD_FLOP
                            ? ngettext("The board has %d card, but a flop has only three",
                                       "The board has %d cards, but a flop has only three", known)
                            : ngettext("The board has %d card, but a turn has only four",
                                       "The board has %d cards, but a turn has only four", known),
                        known);
    if (left < wanted)
        return crd_fail(
            error,
            _("Too few cards are left to deal: the board needs %d more, and the deck has %d"),
            wanted, left);
    return true;
}

void crd_scenario_take_filter(CrdScenario *scenario, CrdFilter *filter)
{
    crd_filter_unref(scenario->filter);
    scenario->filter = filter;
}

void crd_scenario_take_range(CrdScenario *scenario, CrdSeat seat, CrdWrittenRange *range)
{
    crd_written_range_unref(scenario->players[seat].range);
    scenario->players[seat].range = range;
}

bool crd_scenario_has_ranges(const CrdScenario *scenario)
{
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        if (scenario->players[seat].range)
            return true;
    }
    return false;
}

CrdCardSet crd_scenario_cards(const CrdScenario *scenario, CrdRole role)
{
    switch (role) {
    case CRD_ROLE_HERO:
        return scenario->players[CRD_YOU].cards;
    case CRD_ROLE_BOARD:
        return scenario->board.cards;
    case CRD_ROLE_DEAD:
        return scenario->dead;
    case CRD_ROLE_NONE:
        break;
    }
    return crd_scenario_unseen(scenario);
}

/* A sixth card gets no place in the order. It is in the set, where the check finds it. */
static CrdKnownBoard board_with(const CrdKnownBoard *old, CrdCardSet cards)
{
    CrdKnownBoard board = {.cards = cards};
    int length = 0;
    for (int i = 0; i < MIN(crd_count_bits(old->cards), CRD_BOARD_CARDS); i++) {
        if (crd_cards_have(cards, old->order[i]))
            board.order[length++] = old->order[i];
    }
    CrdCard added[CRD_N_CARDS];
    const int n_added = crd_cards_list(cards & ~old->cards, added);
    for (int i = 0; i < n_added && length < CRD_BOARD_CARDS; i++)
        board.order[length++] = added[i];
    return board;
}

void crd_scenario_set_cards(CrdScenario *scenario, CrdRole role, CrdCardSet cards)
{
    if (role == CRD_ROLE_HERO)
        scenario->players[CRD_YOU].cards = cards;
    else if (role == CRD_ROLE_BOARD)
        scenario->board = board_with(&scenario->board, cards);
    else if (role == CRD_ROLE_DEAD)
        scenario->dead = cards;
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
    for (CrdRole other = 0; other < CRD_ROLE_NONE; other++) {
        const CrdCardSet held = crd_scenario_cards(scenario, other);
        crd_scenario_set_cards(scenario, other, other == role ? held | cards : held & ~cards);
    }
    scenario->street =
        CLAMP(crd_count_bits(scenario->board.cards), (int)scenario->street, CRD_RIVER);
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
