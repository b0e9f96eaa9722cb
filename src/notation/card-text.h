/* Cards as people write them: AsKh, a♠ 10♥, [Qh, Jc]. */
#pragma once

#include "core/scenario.h"
#include "notation/text.h"

/* Each moves `*cursor` past what it read, and leaves it alone when it returns false. They are
 * inline because a long range spends most of its time in them. */
static inline bool crd_take_rank(const char **cursor, CrdRank *rank)
{
    /* One more than the rank, so that 0 is none. */
    static const uint8_t ranks[SCHAR_MAX + 1] = {
        ['2'] = 1,  ['3'] = 2,  ['4'] = 3,  ['5'] = 4,  ['6'] = 5,  ['7'] = 6,
        ['8'] = 7,  ['9'] = 8,  ['T'] = 9,  ['t'] = 9,  ['J'] = 10, ['j'] = 10,
        ['Q'] = 11, ['q'] = 11, ['K'] = 12, ['k'] = 12, ['A'] = 13, ['a'] = 13};
    const int found = ranks[crd_text_peek(*cursor)];
    if (found)
        *cursor = g_utf8_next_char(*cursor);
    else if (!crd_text_take(cursor, "10"))
        return false;
    *rank = found ? found - 1 : CRD_TEN;
    return true;
}

/* Takes symbols and other alphabets too. */
bool crd_take_suit_slowly(const char **cursor, CrdSuit *suit);

static inline bool crd_take_suit(const char **cursor, CrdSuit *suit)
{
    static const uint8_t suits[SCHAR_MAX + 1] = {['s'] = 1, ['h'] = 2, ['d'] = 3, ['c'] = 4};
    const guchar *at = (const guchar *)*cursor;
    const int found = *at > SCHAR_MAX ? 0 : suits[*at | ('a' ^ 'A')];
    if (at[found > 0] > SCHAR_MAX)
        return crd_take_suit_slowly(cursor, suit);
    if (!found)
        return false;
    *suit = found - 1;
    ++*cursor;
    return true;
}

/* Reads the cards of one role into the scenario, in place of those that it had. A card that cannot
 * take the role is a fault at its place in the text. On failure the scenario is unchanged. */
bool crd_read_cards(const char *text, CrdRole role, CrdScenario *scenario, GError **error);

/* The cards of a role, with the board as it was dealt and ? for an empty slot before a full one. */
char *crd_write_role(const CrdScenario *scenario, CrdRole role);
char *crd_write_cards(CrdCardSet cards);                      /* AsKh */
char *crd_write_card_symbols(CrdCardSet cards);               /* A♠ K♥ */
char *crd_write_staged_cards(const CrdStagedCards *staged);   /* Ks8h3d Ac */
char *crd_write_staged_symbols(const CrdStagedCards *staged); /* K♠ 8♥ 3♦ | A♣ */
/* The same, in the order dealt. */
char *crd_write_board_symbols(const CrdKnownBoard *board);
