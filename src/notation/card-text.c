#include "notation/card-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define EMPTY_SLOT "?"

bool crd_take_suit_slowly(const char **cursor, CrdSuit *suit)
{
    static const char *const outlines[CRD_N_SUITS] = {"♤", "♡", "♢", "♧"};
    for (int i = 0; i < CRD_N_SUITS; i++) {
        if (crd_text_take_letter(cursor, crd_suit_letter(i)) ||
            crd_text_take(cursor, crd_suit_symbol(i)) || crd_text_take(cursor, outlines[i])) {
            /* These choose between an emoji and a plain glyph. */
            if (!crd_text_take(cursor, "\ufe0f"))
                crd_text_take(cursor, "\ufe0e");
            *suit = i;
            return true;
        }
    }
    return false;
}

static const char *skip_separators(const char *cursor)
{
    for (cursor = crd_text_skip_space(cursor); *cursor && strchr(",;[]()|/-", *cursor);)
        cursor = crd_text_skip_space(cursor + 1);
    return cursor;
}

static bool take_card(const char *text, const char **cursor, CrdCard *card, GError **error)
{
    const size_t start = *cursor - text;
    CrdRank rank;
    CrdSuit suit;
    const bool has_rank = crd_take_rank(cursor, &rank);
    if (has_rank && crd_take_suit(cursor, &suit)) {
        *card = crd_card(rank, suit);
        return true;
    }

    const char *end =
        *cursor == skip_separators(*cursor) && **cursor ? g_utf8_next_char(*cursor) : *cursor;
    if (!has_rank)
        crd_take_suit(&end, &suit);
    const CrdSpan span = {start, end - text};
    g_autofree char *excerpt = crd_text_excerpt(text, span);
    crd_fail_at(error, span,
                has_rank
                    ? _("“%s” is not a card: after the rank comes a suit, one of s, h, d, c")
                    : _("“%s” is not a card: it starts with a rank, one of 2 to 9, T, J, Q, K, A"),
                excerpt);
    return false;
}

bool crd_read_cards(const char *text, CrdRole role, CrdScenario *scenario, GError **error)
{
    if (!crd_text_check_encoding(text, error))
        return false;

    CrdScenario trial = *scenario;
    CrdCardSet cards = 0;
    crd_scenario_set_cards(&trial, role, cards);
    int slot = 0;
    for (const char *cursor = skip_separators(text); *cursor;
         cursor = skip_separators(cursor), slot++) {
        const size_t start = cursor - text;
        if (role == CRD_ROLE_BOARD && slot < CRD_BOARD_CARDS && crd_text_take(&cursor, EMPTY_SLOT))
            continue;
        CrdCard card;
        if (!take_card(text, &cursor, &card, error))
            return false;
        const CrdSpan span = {start, cursor - text};
        if (crd_cards_have(cards, card))
            return crd_fail_at(error, span, _("%s is named twice"), crd_card_name(card).text);
        if (role == CRD_ROLE_BOARD && slot >= CRD_BOARD_CARDS)
            return crd_fail_at(error, span, _("The board has room for only five cards"));

        cards |= crd_card_bit(card);
        if (role == CRD_ROLE_BOARD)
            crd_scenario_set_board_slot(&trial, slot, card);
        else
            crd_scenario_set_cards(&trial, role, cards);
        g_autoptr(GError) clash = NULL;
        if (!crd_scenario_check_roles(&trial, &clash))
            return crd_fail_at(error, span, "%s", clash->message);
    }
    *scenario = trial;
    return true;
}

static char *join_cards(const CrdCard *list, int length, CrdName (*name)(CrdCard),
                        const char *separator)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < length; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? separator : "", name(list[i]).text);
    return g_string_free(text, FALSE);
}

char *crd_write_cards(CrdCardSet cards)
{
    CrdCard list[CRD_N_CARDS];
    return join_cards(list, crd_cards_list(cards, list), crd_card_name, "");
}

char *crd_write_card_symbols(CrdCardSet cards)
{
    CrdCard list[CRD_N_CARDS];
    return join_cards(list, crd_cards_list(cards, list), crd_card_symbol, " ");
}

static char *join_stages(const CrdStagedCards *staged, char *(*write)(CrdCardSet),
                         const char *between)
{
    GString *text = g_string_new(NULL);
    for (int stage = 0; stage < CRD_N_STAGES; stage++) {
        g_autofree char *cards = write(staged->stages[stage]);
        g_string_append_printf(text, "%s%s", *cards && text->len > 0 ? between : "", cards);
    }
    return g_string_free(text, FALSE);
}

char *crd_write_staged_cards(const CrdStagedCards *staged)
{
    return join_stages(staged, crd_write_cards, " ");
}

char *crd_write_staged_symbols(const CrdStagedCards *staged)
{
    return join_stages(staged, crd_write_card_symbols, " | ");
}

char *crd_write_board_symbols(const CrdKnownBoard *board)
{
    CrdCard list[CRD_BOARD_CARDS];
    int length = 0;
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++) {
        if (crd_board_slot_is_filled(board, slot))
            list[length++] = board->order[slot];
    }
    return join_cards(list, length, crd_card_symbol, " ");
}

char *crd_write_role(const CrdScenario *scenario, CrdRole role)
{
    if (role != CRD_ROLE_BOARD)
        return crd_write_cards(crd_scenario_cards(scenario, role));
    const CrdKnownBoard *board = &scenario->board;
    GString *text = g_string_new(NULL);
    for (int slot = 0; board->filled >> slot; slot++) {
        const CrdName card = crd_card_name(board->order[slot]);
        g_string_append(text, crd_board_slot_is_filled(board, slot) ? card.text : EMPTY_SLOT);
    }
    return g_string_free(text, FALSE);
}
