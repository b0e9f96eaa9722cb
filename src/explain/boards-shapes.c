#include "explain/boards-shapes.h"

#include "core/straights.h"
#include "words/numbers.h"

static void add_suitings(CrdSuitWays *ways, CrdCardSet cards, CrdRankList ranks, CrdCardSet open,
                         CrdDeck deck)
{
    if (!ranks) {
        const CrdBoard board = crd_board_of(cards, deck);
        const int pattern = crd_dimension_info(CRD_DIM_SUIT_PATTERN)->measure(&board);
        if (ways->ways[pattern]++ == 0)
            ways->examples[pattern] = crd_texture_of(cards, deck);
        ways->patterns |= 1U << pattern;
        return;
    }
    /* A card that has had its turn stays closed, so equal ranks take their suits in order. */
    for (CrdCardSet rest = open & crd_cards_of_rank((ranks & 0xf) - 1); rest;) {
        const CrdCardSet card = crd_card_bit(crd_cards_pop(&rest));
        open &= ~card;
        add_suitings(ways, cards | card, ranks >> 4, open, deck);
    }
}

CrdSuitWays crd_suit_ways(CrdCardSet given, CrdRankList ranks, CrdCardSet open, CrdDeck deck)
{
    CrdSuitWays ways = {0};
    add_suitings(&ways, given, ranks, open, deck);
    return ways;
}

int crd_suit_ways_count(const CrdSuitWays *ways, CrdValueSet patterns)
{
    int count = 0;
    for (; patterns; patterns &= patterns - 1)
        count += ways->ways[crd_lowest_bit(patterns)];
    return count;
}

static CrdNuts nuts_short_of_straight_flush(const CrdTexture *texture)
{
    enum { THREE = 2 }; /* as a value of `suit` and of `straight`, which start at one */
    if (texture->values[CRD_DIM_PAIRING] != CRD_NO_PAIR)
        return CRD_NUTS_QUADS;
    if (texture->values[CRD_DIM_SUIT] >= THREE)
        return CRD_NUTS_FLUSH;
    return texture->values[CRD_DIM_STRAIGHT] >= THREE ? CRD_NUTS_STRAIGHT : CRD_NUTS_TRIPS;
}

static uint16_t judge(const CrdSuitWays *ways, const CrdBoardsQuestion *question, CrdRankSet ranks,
                      bool straight_flush)
{
    uint16_t admitted = 0;
    for (CrdValueSet rest = ways->patterns; rest; rest &= rest - 1) {
        CrdTexture texture = ways->examples[crd_lowest_bit(rest)];
        texture.values[CRD_DIM_STRAIGHT] =
            (uint8_t)(crd_ranks_in_straight(ranks, question->scenario.deck) - 1);
        texture.values[CRD_DIM_HIGH] = (uint8_t)crd_highest_bit(ranks);
        texture.values[CRD_DIM_LOW] = (uint8_t)crd_lowest_bit(ranks);
        texture.values[CRD_DIM_NUTS] =
            straight_flush ? CRD_NUTS_STRAIGHT_FLUSH : nuts_short_of_straight_flush(&texture);
        crd_texture_complete(&texture);
        if (crd_question_admits(question, &texture))
            admitted |= 1U << crd_lowest_bit(rest);
    }
    return admitted;
}

CrdVerdict crd_suit_ways_judge(CrdSuitWays *ways, const CrdBoardsQuestion *question,
                               CrdRankSet ranks)
{
    const int straight = crd_ranks_in_straight(ranks, question->scenario.deck) - 1;
    const int low = question->reads & (CRD_READS_LOW | CRD_READS_HAND) ? crd_lowest_bit(ranks) : 0;
    CrdVerdict *verdict = &ways->verdicts[straight][crd_highest_bit(ranks)][low];
    if (!verdict->reached)
        *verdict = (CrdVerdict){judge(ways, question, ranks, false),
                                judge(ways, question, ranks, true), true};
    return *verdict;
}

void crd_term_add_suit_ways(CrdTerm *term, const CrdSuitWays *ways, CrdValueSet patterns,
                            const char *words)
{
    CrdFactor *factor = crd_term_add_number(term, crd_suit_ways_count(ways, patterns), words);
    if (crd_count_bits(patterns) < 2)
        return;
    factor->items = g_ptr_array_new_with_free_func(g_free);
    for (; patterns; patterns &= patterns - 1) {
        const int pattern = crd_lowest_bit(patterns);
        g_ptr_array_add(
            factor->items,
            g_strdup_printf("%s: %s",
                            crd_dimension_info(CRD_DIM_SUIT_PATTERN)->values[pattern].name,
                            crd_format_number(ways->ways[pattern]).text));
    }
}

static void add_rank_sets(GArray *sets, CrdRankSet chosen, CrdRankSet open, int wanted)
{
    if (wanted == 0) {
        g_array_append_val(sets, chosen);
        return;
    }
    while (open) {
        const CrdRankSet top = 1U << crd_highest_bit(open);
        open ^= top;
        add_rank_sets(sets, chosen | top, open, wanted - 1);
    }
}

GArray *crd_rank_sets(CrdDeck deck, int size)
{
    GArray *sets = g_array_new(FALSE, FALSE, sizeof(CrdRankSet));
    add_rank_sets(sets, 0, crd_deck_ranks(deck), size);
    return sets;
}
