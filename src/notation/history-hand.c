#include "notation/history-hand.h"

#include "notation/card-text.h"
#include "notation/history-betting.h"
#include "notation/history-heading.h"

#include <glib/gi18n.h>

typedef struct {
    int length;
    CrdCard cards[CRD_BOARD_CARDS];
} CardList;

static bool take_card(CrdSlice *rest, CrdCard *card)
{
    CrdRank rank = CRD_TWO;
    CrdSuit suit = CRD_SPADES;
    const char *at = rest->start;
    if (!crd_take_rank(&at, &rank) || !crd_take_suit(&at, &suit) || at > rest->end)
        return false;
    *card = crd_card(rank, suit);
    rest->start = at;
    return true;
}

/* “[Th 7h 2c] [Ks]”, from the first bracket of `rest`. */
static bool read_cards(CrdHandReading *reading, CrdSlice rest, CardList *list)
{
    bool is_open = crd_slice_skip_past(&rest, "[");
    while (is_open) {
        rest = crd_slice_trim(rest);
        /* A tracker's sign for a card that was not shown. */
        if (crd_slice_take(&rest, "XX"))
            continue;
        if (crd_slice_take(&rest, "]"))
            is_open = crd_slice_take(&rest, " [") || crd_slice_take(&rest, "[");
        else if (list->length == CRD_BOARD_CARDS || !take_card(&rest, &list->cards[list->length++]))
            return crd_fail(reading->error, _("The cards cannot be read"));
    }
    return true;
}

static bool deal(CrdHandReading *reading, CrdCard card)
{
    if (crd_cards_have(reading->seen, card))
        return crd_fail(reading->error, _("%s is dealt twice"), crd_card_name(card).text);
    if (!crd_cards_have(crd_deck_cards(reading->hand->deck), card))
        return crd_fail(reading->error,
                        _("%s is not in the short deck, which runs from six to ace"),
                        crd_card_name(card).text);
    reading->seen |= crd_card_bit(card);
    return true;
}

/* A player's cards may be given several times, and one at a time. */
static bool read_hole_cards(CrdHandReading *reading, int index, CrdSlice rest)
{
    CrdHandPlayer *player = &reading->hand->players[index];
    CardList list = {0};
    if (!read_cards(reading, rest, &list))
        return false;
    CrdCardSet earlier = player->cards;
    for (int i = 0; i < list.length; i++) {
        if (!crd_cards_have(earlier, list.cards[i]) && !deal(reading, list.cards[i]))
            return false;
        earlier &= ~crd_card_bit(list.cards[i]);
        player->cards |= crd_card_bit(list.cards[i]);
    }
    player->dealt_in = true;
    return crd_count_bits(player->cards) <= CRD_HOLE_CARDS ||
           crd_fail(reading->error, _("%s has more than two cards"), player->name);
}

/* The longest name that fits, since one name may be the start of another. */
static int take_player(const CrdHandReading *reading, CrdSlice *line, const char *mark)
{
    int found = CRD_NOBODY;
    CrdSlice after = *line;
    for (int player = 0; player < reading->hand->n_players; player++) {
        const CrdSlice name = reading->seats[player].name;
        const size_t length = crd_slice_length(name);
        if (length > crd_slice_length(*line) || memcmp(line->start, name.start, length) != 0)
            continue;
        CrdSlice rest = crd_slice_trim((CrdSlice){line->start + length, line->end});
        const bool ends = crd_slice_is_empty(rest) || crd_slice_starts(rest, mark);
        if (ends &&
            (found == CRD_NOBODY || length > crd_slice_length(reading->seats[found].name))) {
            found = player;
            after = rest;
        }
    }
    *line = after;
    return found;
}

static bool fail_for_stranger(CrdHandReading *reading)
{
    return crd_fail(reading->error, _("This player has no seat at the table"));
}

/* “Seat 3: ” */
static bool take_seat_number(CrdSlice *line, CrdAmount *number)
{
    CrdSlice rest = *line;
    CrdSlice sign;
    if (!crd_slice_take(&rest, "Seat ") || !crd_take_amount(&rest, number, &sign) ||
        !crd_slice_take(&rest, ": "))
        return false;
    *line = crd_slice_trim(rest);
    return true;
}

/* “Big: blind ($100 in chips, $5 bounty) is sitting out” */
static bool read_seat(CrdHandReading *reading, CrdAmount number, CrdSlice rest)
{
    CrdPlayedHand *hand = reading->hand;
    const char *chips = crd_slice_find_last(rest, " in chips");
    const char *bracket =
        crd_slice_find_last((CrdSlice){rest.start, chips ? chips : rest.end}, " (");
    if (!bracket)
        return crd_fail(reading->error, _("A seat needs a name and a stack"));
    if (hand->n_players == CRD_MAX_SEATS)
        return crd_fail(reading->error, _("A table has at most %d seats"), CRD_MAX_SEATS);
    const CrdSlice name = crd_slice_trim((CrdSlice){rest.start, bracket});
    CrdHandPlayer *player = &hand->players[hand->n_players];
    crd_slice_copy_printable(name, player->name, sizeof player->name);
    if (g_utf8_strlen(player->name, -1) > CRD_LONGEST_PLAYER_NAME)
        *g_utf8_offset_to_pointer(player->name, CRD_LONGEST_PLAYER_NAME) = '\0';
    if (crd_hand_find_player(hand, g_strchomp(player->name)) != CRD_NOBODY)
        return crd_fail(reading->error, _("%s has two seats"), player->name);
    reading->seats[hand->n_players++] = (CrdSeatReading){.name = name, .number = number};
    rest.start = bracket + strlen(" (");
    return crd_reading_take_amount(reading, &rest, &player->stack);
}

/* GGPoker may give the earlier cards again in another order. */
static bool agrees_with_board(const CrdPlayedHand *hand, const CardList *list)
{
    CrdCardSet dealt = 0;
    CrdCardSet listed = 0;
    for (int slot = 0; slot < hand->last_round; slot++) {
        dealt |= crd_card_bit(hand->board[slot]);
        listed |= crd_card_bit(list->cards[slot]);
    }
    return listed == dealt;
}

static bool read_street(CrdHandReading *reading, CrdStreet street, CrdSlice rest)
{
    CrdPlayedHand *hand = reading->hand;
    CardList list = {0};
    if (!read_cards(reading, rest, &list))
        return false;
    if ((int)street != crd_round_beside(hand->last_round, +1))
        return crd_fail(reading->error, _("The streets are out of order"));
    if (list.length != (int)street)
        return crd_fail(reading->error, _("The board should have %d cards here"), (int)street);
    if (!agrees_with_board(hand, &list))
        return crd_fail(reading->error, _("The board is not the one that was dealt"));
    if (!crd_end_betting(reading))
        return false;
    for (; hand->last_round < (int)street; hand->last_round++) {
        hand->board[hand->last_round] = list.cards[hand->last_round];
        if (!deal(reading, hand->board[hand->last_round]))
            return false;
    }
    return true;
}

/* What follows “*** ”. Of a hand that was run twice, only the first board is read. */
static bool read_marker(CrdHandReading *reading, CrdSlice rest)
{
    static const char *const streets[] = {"FLOP ***", "TURN ***", "RIVER ***"};
    reading->in_summary = crd_slice_starts(rest, "SUMMARY");
    if (reading->in_summary)
        return crd_end_betting(reading);
    crd_slice_take(&rest, "FIRST ");
    for (size_t i = 0; i < G_N_ELEMENTS(streets); i++) {
        if (crd_slice_take(&rest, streets[i]))
            return read_street(reading, (CrdStreet)(CRD_FLOP + i), rest);
    }
    return true;
}

static bool read_dealt(CrdHandReading *reading, CrdSlice rest)
{
    CrdPlayedHand *hand = reading->hand;
    const int player = take_player(reading, &rest, "[");
    if (player == CRD_NOBODY)
        return fail_for_stranger(reading);
    if (!read_hole_cards(reading, player, rest))
        return false;
    /* Where several are dealt face up, GGPoker's name for the user tells. */
    if (hand->players[player].cards &&
        (hand->hero == CRD_NOBODY || g_str_equal(hand->players[player].name, "Hero")))
        hand->hero = player;
    return true;
}

static bool read_player_line(CrdHandReading *reading, int player, CrdSlice rest)
{
    crd_slice_take(&rest, ":");
    rest = crd_slice_trim(rest);
    const bool shows = crd_slice_starts(rest, "shows [") || crd_slice_starts(rest, "folds [") ||
                       crd_slice_starts(rest, "mucks [");
    return (!shows || read_hole_cards(reading, player, rest)) &&
           crd_read_betting(reading, player, rest);
}

static bool read_returned(CrdHandReading *reading, CrdSlice amount)
{
    CrdSlice name = amount;
    const int player = crd_slice_skip_past(&name, ") returned to ")
                           ? take_player(reading, &name, "\n")
                           : CRD_NOBODY;
    return player == CRD_NOBODY ? fail_for_stranger(reading)
                                : crd_read_uncalled_bet(reading, player, amount);
}

/* Chat and comings and goings are passed over, but no bet is. */
static bool read_other_line(CrdHandReading *reading, CrdSlice line)
{
    if (crd_slice_starts(line, "Hand cancelled"))
        return crd_fail(reading->error, _("This hand was cancelled"));
    if (crd_slice_take(&line, "Cash Drop to Pot : total ") || crd_slice_take(&line, "STP added: "))
        return crd_reading_take_amount(reading, &line, &reading->hand->gift);
    const char *colon = crd_slice_find_last(line, ": ");
    if (colon && !crd_slice_find(line, " said, \"") &&
        crd_is_betting((CrdSlice){colon + strlen(": "), line.end}))
        return fail_for_stranger(reading);
    return true;
}

static bool read_play(CrdHandReading *reading, CrdSlice line)
{
    CrdAmount number = 0;
    CrdSlice rest = line;
    const int player = take_player(reading, &rest, ":");
    if (player != CRD_NOBODY)
        return read_player_line(reading, player, rest);
    if (reading->hand->n_actions == 0 && take_seat_number(&line, &number))
        return read_seat(reading, number, line);
    if (crd_slice_take(&line, "*** "))
        return read_marker(reading, line);
    if (crd_slice_take(&line, "Dealt to "))
        return read_dealt(reading, line);
    if (crd_slice_take(&line, "Uncalled bet ("))
        return read_returned(reading, line);
    return read_other_line(reading, line);
}

/* “Button (button) mucked [Ah 9h]” */
static bool read_outcome(CrdHandReading *reading, CrdAmount number, CrdSlice rest)
{
    for (int player = 0; player < reading->hand->n_players; player++) {
        const CrdSeatReading *seat = &reading->seats[player];
        if (seat->number != number || crd_slice_length(seat->name) > crd_slice_length(rest))
            continue;
        rest.start += crd_slice_length(seat->name);
        const char *cards = crd_slice_find(rest, "showed [");
        cards = cards ? cards : crd_slice_find(rest, "mucked [");
        return !cards || read_hole_cards(reading, player, (CrdSlice){cards, rest.end});
    }
    return true;
}

static bool read_summary(CrdHandReading *reading, CrdSlice line)
{
    CrdAmount number = 0;
    CardList list = {0};
    if (crd_slice_take(&line, "Total pot "))
        return crd_read_total_pot(reading, line);
    if (take_seat_number(&line, &number))
        return read_outcome(reading, number, line);
    if (!crd_slice_starts(line, "Board [") || reading->has_board)
        return true;
    reading->has_board = true;
    if (!read_cards(reading, line, &list))
        return false;
    return (list.length == reading->hand->last_round && agrees_with_board(reading->hand, &list)) ||
           crd_fail(reading->error, _("The board is not the one that was dealt"));
}

static bool read_lines(CrdHandReading *reading)
{
    const CrdPlayedHand *hand = reading->hand;
    while (crd_history_lines_next(&reading->lines)) {
        const CrdSlice line = reading->lines.line;
        if (!(reading->in_summary ? read_summary(reading, line) : read_play(reading, line)))
            return false;
    }
    if (!reading->has_total)
        return crd_fail(reading->error,
                        _("The hand breaks off here, before its summary’s total pot"));
    return (crd_hand_table(hand, CRD_PREFLOP).length >= CRD_MIN_SEATS &&
            crd_hand_table(hand, hand->last_round).length >= CRD_MIN_SEATS) ||
           crd_fail(reading->error, _("Cards are dealt with fewer than two players in the hand"));
}

bool crd_read_played_hand(CrdSlice text, int first_line, CrdPlayedHand *hand, GError **error)
{
    *hand = (CrdPlayedHand){.hero = CRD_NOBODY};
    CrdHandReading reading = {hand, crd_history_lines(text, first_line), .error = error};
    crd_history_lines_next(&reading.lines);
    if (crd_read_hand_heading(text, hand, error) && read_lines(&reading))
        return true;
    g_prefix_error(error, _("line %d: "), reading.lines.number);
    return false;
}
