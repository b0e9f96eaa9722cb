#include "notation/card-set-text.h"

#include "notation/card-text.h"
#include "notation/event-names.h"

#include <glib/gi18n.h>

static CrdCardSet cards_between(CrdRank a, CrdRank b)
{
    return ((2U << MAX(a, b)) - (1U << MIN(a, b))) * CRD_ALL_TWOS;
}

/* Ranks may run together, and so may cards, but not both: AKs is a starting hand. */
static CrdCardSet cards_in_a_row(const char *word)
{
    CrdCardSet of_ranks = 0;
    CrdCardSet cards = 0;
    CrdRank rank;
    CrdSuit suit;
    while (crd_take_rank(&word, &rank)) {
        if (crd_take_suit(&word, &suit))
            cards |= crd_card_bit(crd_card(rank, suit));
        else
            of_ranks |= crd_cards_of_rank(rank);
    }
    return *word || (of_ranks && cards) ? 0 : of_ranks | cards;
}

/* None if the word is no item of a set. */
static CrdCardSet cards_of_word(const char *word)
{
    const CrdNamedCards *named = crd_named_cards_find(word);
    if (named)
        return named->cards;
    const char *cursor = word;
    CrdSuit suit;
    if (crd_take_suit(&cursor, &suit))
        return *cursor ? 0 : crd_cards_of_suit(suit);
    CrdRank first;
    CrdRank last;
    if (crd_take_rank(&cursor, &first) && crd_text_take(&cursor, "-") &&
        crd_take_rank(&cursor, &last) && !*cursor)
        return cards_between(first, last);
    return cards_in_a_row(word);
}

static bool unknown_item(CrdParser *parser)
{
    const char *known[CRD_N_NAMED_CARDS + 1] = {0};
    for (int i = 0; i < CRD_N_NAMED_CARDS; i++)
        known[i] = crd_named_cards(i)->name;
    const char *what =
        _("a rank, a span such as 2-6, a card, a suit, “red”, “black”, “faces” or “broadway”");
    return strlen(parser->token.word) > 3 ? crd_parser_expected_among(parser, what, known)
                                          : crd_parser_expected(parser, what);
}

bool crd_parse_card_set(CrdParser *parser, CrdCardSet *cards)
{
    const CrdSpan opening = parser->token.span;
    if (!crd_parser_take(parser, "{"))
        return crd_parser_expected(parser, _("cards in braces, such as {A K}, {2-6} or {hearts}"));
    if (!strchr(parser->text + opening.end, '}'))
        return crd_fail_at(parser->error, opening, _("This brace is never closed"));
    *cards = 0;
    do {
        const CrdCardSet item = cards_of_word(parser->token.word);
        if (!item)
            return unknown_item(parser);
        crd_parser_advance(parser);
        const CrdRank rank = crd_card_rank(crd_lowest_bit(item));
        const bool upwards = item == crd_cards_of_rank(rank) && crd_parser_take(parser, "+");
        *cards |= upwards ? cards_between(rank, CRD_ACE) : item;
        crd_parser_take(parser, ",");
    } while (!crd_parser_take(parser, "}"));
    return true;
}

static int add_runs_of_ranks(CrdCardSet cards, CrdCardSet wanted, CrdCardSetItem *items)
{
    enum { SHORTEST_SPAN = 3 };
    int length = 0;
    for (int high = CRD_ACE; high >= CRD_TWO; high--) {
        int low = high + 1;
        while (low > CRD_TWO && !(crd_cards_of_rank(low - 1) & ~cards))
            low--;
        if (low > high || !(cards_between(low, high) & wanted))
            continue;
        const bool is_span = high - low + 1 >= SHORTEST_SPAN;
        const CrdCardSet run = cards_between(is_span ? low : high, high);
        items[length++] = (CrdCardSetItem){run, !is_span || !crd_named_cards_of(run)};
        high = is_span ? low : high;
    }
    return length;
}

int crd_card_set_items(CrdCardSet cards, CrdCardSetItem items[static CRD_N_CARDS])
{
    int length = 0;
    CrdCardSet left = cards;
    for (int i = 0; i < CRD_N_NAMED_CARDS; i++) {
        const CrdCardSet named = crd_named_cards(i)->cards;
        if (crd_cards_ranks(named) == CRD_ALL_RANKS && !(named & ~left)) {
            items[length++] = (CrdCardSetItem){.cards = named};
            left &= ~named;
        }
    }
    length += add_runs_of_ranks(cards, left, items + length);
    for (int i = 0; i < length; i++)
        left &= ~items[i].cards;
    CrdCard list[CRD_N_CARDS];
    const int n_cards = crd_cards_list(left, list);
    for (int i = 0; i < n_cards; i++)
        items[length++] = (CrdCardSetItem){.cards = crd_card_bit(list[i])};
    return length;
}

static void append_item(GString *text, CrdCardSetItem item)
{
    const CrdRankSet ranks = crd_cards_ranks(item.cards);
    if (item.is_ranks) {
        g_string_append_c(text, crd_rank_letter(crd_lowest_bit(ranks)));
        if (crd_count_bits(ranks) > 1)
            g_string_append_printf(text, "-%c", crd_rank_letter(crd_highest_bit(ranks)));
    } else if (crd_count_bits(item.cards) == 1) {
        g_string_append(text, crd_card_name(crd_lowest_bit(item.cards)).text);
    } else {
        g_string_append(text, crd_named_cards_of(item.cards)->name);
    }
}

char *crd_write_card_set(CrdCardSet cards)
{
    CrdCardSetItem items[CRD_N_CARDS];
    const int length = crd_card_set_items(cards, items);
    GString *text = g_string_new("{");
    for (int i = 0; i < length; i++)
        append_item(g_string_append(text, i > 0 ? " " : ""), items[i]);
    return g_string_free(g_string_append_c(text, '}'), FALSE);
}

char *crd_write_count_of(CrdCardSet cards)
{
    const CrdNamedCards *named = crd_named_cards_of(cards);
    if (named && (crd_count_bits(cards) == CRD_N_SUITS || crd_count_bits(cards) == CRD_N_RANKS))
        return g_strdup(named->name);
    g_autofree char *set = crd_write_card_set(cards);
    return g_strconcat("count ", set, NULL);
}
