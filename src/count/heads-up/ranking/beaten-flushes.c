/* One flush against another does not depend on the ranks of the board's off cards. */
#include "count/heads-up/ranking/beaten-by.h"

#include "core/binomial.h"

typedef struct {
    CrdBeaten *beaten;
    int n_off; /* cards left */
    int64_t boards;
    int64_t boards_and_off; /* with an off card of one rank to hold */
    CrdRankSet ranks;       /* of the deck */

    /* The opposing hands passed so far: all, and those with a given card. */
    int all;
    int with_suited[CRD_N_RANKS];
    int with_off;
} Descent;

/* After its ties a hand has passed itself, and been taken out for both its cards: `bound` mends
 * that. */
static void credit(const Descent *descent, int bound, CrdRankPair own)
{
    CrdBeaten *beaten = descent->beaten;
    const int without_high = descent->all - descent->with_suited[own.high] + bound;
    if (own.low != CRD_ANY_OFF_SUIT) {
        const int64_t deals = descent->boards * (without_high - descent->with_suited[own.low]);
        beaten->all[bound][own.high][own.low] += deals;
        beaten->suited[bound][own.high][own.low] += deals;
        return;
    }
    for (CrdRankSet rest = descent->ranks; rest; rest &= rest - 1) {
        const int other = crd_lowest_bit(rest);
        beaten->all[bound][MAX(own.high, other)][MIN(own.high, other)] +=
            descent->boards_and_off * (without_high - descent->with_off);
    }
}

static void pass(Descent *descent, CrdRankPair holding)
{
    const bool has_off = holding.low == CRD_ANY_OFF_SUIT;
    descent->all += has_off ? descent->n_off : 1;
    descent->with_suited[holding.high] += has_off ? descent->n_off : 1;
    if (has_off)
        descent->with_off++;
    else
        descent->with_suited[holding.low]++;
}

/* The hands that do not improve on a flush on the board. `listed` has the others, by the high rank.
 */
static void credit_board_players(const Descent *descent, CrdRankSet left, const int *listed)
{
    const int64_t n_opposing = (int64_t)crd_binomial(
        descent->n_off + crd_count_bits(left) - CRD_HOLE_CARDS, CRD_HOLE_CARDS);
    for (CrdRankSet highs = descent->ranks; highs; highs &= highs - 1) {
        const int high = crd_lowest_bit(highs);
        for (CrdRankSet lows = descent->ranks & ((2U << high) - 1); lows; lows &= lows - 1) {
            const int low = crd_lowest_bit(lows);
            const int has_high = (left >> high & 1) != 0;
            const int has_low = high != low && left >> low & 1;
            const struct {
                int combos;
                int suited_combos;
                int clashes;
            } kinds[] = {
                {CRD_OFF_SUITS * (high == low ? 1 : CRD_OFF_SUITS), CRD_OFF_SUITS,
                 2 * descent->with_off},
                {CRD_OFF_SUITS * (has_high & ~listed[high] >> CRD_ANY_OFF_SUIT), 0,
                 descent->with_suited[high] + descent->with_off},
                {CRD_OFF_SUITS * (has_low & ~listed[low] >> CRD_ANY_OFF_SUIT), 0,
                 descent->with_suited[low] + descent->with_off},
                {has_high & has_low & ~listed[high] >> low, 1,
                 descent->with_suited[high] + descent->with_suited[low]},
            };
            for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
                const int64_t deals[CRD_N_BOUNDS] = {descent->all - kinds[i].clashes, n_opposing};
                for (int bound = 0; kinds[i].combos > 0 && bound < CRD_N_BOUNDS; bound++) {
                    descent->beaten->all[bound][high][low] +=
                        descent->boards * kinds[i].combos * deals[bound];
                    descent->beaten->suited[bound][high][low] +=
                        descent->boards * kinds[i].suited_combos * deals[bound];
                }
            }
        }
    }
}

void crd_count_beaten_flushes(CrdBeaten *beaten, CrdDeck deck, CrdRankSet in_suit,
                              CrdStraightFlushes *straight)
{
    const int n_off_cards = CRD_BOARD_CARDS - crd_count_bits(in_suit);
    const int n_off = CRD_OFF_SUITS * crd_count_bits(crd_deck_ranks(deck));
    Descent descent = {
        .beaten = beaten,
        .n_off = n_off - n_off_cards,
        .boards = (int64_t)crd_binomial(n_off, n_off_cards) * CRD_N_SUITS,
        .boards_and_off =
            (int64_t)crd_binomial(n_off - 1, n_off_cards) * CRD_N_SUITS * CRD_OFF_SUITS,
        .ranks = crd_deck_ranks(deck),
    };
    CrdStrengthList list;
    crd_strength_list_flushes(&list, in_suit, deck);
    int listed[CRD_N_RANKS] = {0};
    for (int end = list.length, start = 0; end > 0; end = start) {
        start = crd_strength_list_ties_start(&list, end - 1);
        for (int i = start; i < end; i++)
            credit(&descent, CRD_BEFORE_TIES, list.entries[i].ranks);
        for (int i = start; i < end; i++) {
            const CrdRatedPair entry = list.entries[i];
            pass(&descent, entry.ranks);
            listed[entry.ranks.high] |= 1 << entry.ranks.low;
            if (n_off_cards > 0 &&
                crd_strength_category(entry.strength, deck) != CRD_CATEGORY_FLUSH)
                straight->holdings[straight->length++] = entry.ranks;
        }
        for (int i = start; i < end; i++)
            credit(&descent, CRD_AFTER_TIES, list.entries[i].ranks);
    }
    if (n_off_cards == 0)
        credit_board_players(&descent, descent.ranks & ~in_suit, listed);
}
