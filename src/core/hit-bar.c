#include "core/hit-bar.h"

#include <glib/gi18n.h>

static const CrdHitBar table[] = {
    {"straight-flush", N_("Straight flush"), CRD_HITS_MADE, CRD_MADE_STRAIGHT_FLUSH, 0},
    {"quads", N_("Quads"), CRD_HITS_MADE, CRD_MADE_QUADS, 0},
    {"full-house", N_("Full house"), CRD_HITS_MADE, CRD_MADE_FULL_HOUSE, 0},
    {"flush", N_("Flush"), CRD_HITS_MADE, CRD_MADE_FLUSH, 0},
    {"flush:best", N_("best possible"), CRD_HITS_MADE, CRD_MADE_FLUSH, CRD_GRADE_BEST},
    {"flush:lower", N_("lower"), CRD_HITS_MADE, CRD_MADE_FLUSH, CRD_GRADE_WEAK},
    {"straight", N_("Straight"), CRD_HITS_MADE, CRD_MADE_STRAIGHT, 0},
    {"straight:best", N_("best possible"), CRD_HITS_MADE, CRD_MADE_STRAIGHT, CRD_GRADE_BEST},
    {"straight:lower", N_("lower"), CRD_HITS_MADE, CRD_MADE_STRAIGHT, CRD_GRADE_WEAK},
    {"set", N_("Set"), CRD_HITS_MADE, CRD_MADE_SET, 0},
    {"trips", N_("Trips"), CRD_HITS_MADE, CRD_MADE_TRIPS, 0},
    {"two-pair", N_("Two pair"), CRD_HITS_MADE, CRD_MADE_TWO_PAIR, 0},
    {"overpair", N_("Overpair"), CRD_HITS_MADE, CRD_MADE_OVERPAIR, 0},
    {"top-pair", N_("Top pair"), CRD_HITS_MADE, CRD_MADE_TOP_PAIR, 0},
    {"top-pair:top-kicker", N_("top kicker"), CRD_HITS_MADE, CRD_MADE_TOP_PAIR, CRD_GRADE_BEST},
    {"top-pair:good-kicker", N_("ten or better"), CRD_HITS_MADE, CRD_MADE_TOP_PAIR, CRD_GRADE_GOOD},
    {"top-pair:weak-kicker", N_("weak kicker"), CRD_HITS_MADE, CRD_MADE_TOP_PAIR, CRD_GRADE_WEAK},
    {"pocket-pair-below-top", N_("Pocket below top"), CRD_HITS_MADE, CRD_MADE_POCKET_PAIR_BELOW_TOP,
     0},
    {"second-pair", N_("Second pair"), CRD_HITS_MADE, CRD_MADE_SECOND_PAIR, 0},
    {"weak-pair", N_("Weak pair"), CRD_HITS_MADE, CRD_MADE_WEAK_PAIR, 0},
    {"ace-high", N_("Ace high"), CRD_HITS_MADE, CRD_MADE_ACE_HIGH, 0},
    {"nothing", N_("Nothing"), CRD_HITS_MADE, CRD_MADE_NOTHING, 0},
    {"plays-board", N_("Plays the board"), CRD_HITS_MADE, CRD_MADE_PLAYS_BOARD, 0},
    {"straight-flush", N_("Straight flush"), CRD_HITS_CATEGORY, CRD_CATEGORY_STRAIGHT_FLUSH, 0},
    {"quads", N_("Quads"), CRD_HITS_CATEGORY, CRD_CATEGORY_QUADS, 0},
    {"full-house", N_("Full house"), CRD_HITS_CATEGORY, CRD_CATEGORY_FULL_HOUSE, 0},
    {"flush", N_("Flush"), CRD_HITS_CATEGORY, CRD_CATEGORY_FLUSH, 0},
    {"straight", N_("Straight"), CRD_HITS_CATEGORY, CRD_CATEGORY_STRAIGHT, 0},
    {"trips", N_("Trips"), CRD_HITS_CATEGORY, CRD_CATEGORY_TRIPS, 0},
    {"two-pair", N_("Two pair"), CRD_HITS_CATEGORY, CRD_CATEGORY_TWO_PAIR, 0},
    {"one-pair", N_("One pair"), CRD_HITS_CATEGORY, CRD_CATEGORY_ONE_PAIR, 0},
    {"high-card", N_("High card"), CRD_HITS_CATEGORY, CRD_CATEGORY_HIGH_CARD, 0},
    {"flush-draw", N_("Flush draw"), CRD_HITS_DRAW, CRD_DRAW_FLUSH, 0},
    {"flush-draw:two-cards", N_("both hole cards"), CRD_HITS_DRAW, CRD_DRAW_FLUSH, 2},
    {"flush-draw:one-card", N_("one hole card"), CRD_HITS_DRAW, CRD_DRAW_FLUSH, 1},
    {"nut-flush-draw", N_("Nut flush draw"), CRD_HITS_DRAW, CRD_DRAW_NUT_FLUSH, 0},
    {"backdoor-flush-draw", N_("Backdoor flush"), CRD_HITS_DRAW, CRD_DRAW_BACKDOOR_FLUSH, 0},
    {"backdoor-flush-draw:two-cards", N_("both hole cards"), CRD_HITS_DRAW, CRD_DRAW_BACKDOOR_FLUSH,
     2},
    {"backdoor-flush-draw:one-card", N_("one hole card"), CRD_HITS_DRAW, CRD_DRAW_BACKDOOR_FLUSH,
     1},
    {"open-ended", N_("Open-ended"), CRD_HITS_DRAW, CRD_DRAW_OPEN_ENDED, 0},
    {"gutshot", N_("Gutshot"), CRD_HITS_DRAW, CRD_DRAW_GUTSHOT, 0},
    {"combo-draw", N_("Combo draw"), CRD_HITS_DRAW, CRD_DRAW_COMBO, 0},
    {"overcards", N_("Overcards"), CRD_HITS_DRAW, CRD_DRAW_OVERCARDS, 0},
    {"backdoor-straight-draw", N_("Backdoor straight"), CRD_HITS_DRAW, CRD_DRAW_BACKDOOR_STRAIGHT,
     0},
};
enum { N_BARS = G_N_ELEMENTS(table) };
G_STATIC_ASSERT((int)N_BARS <= (int)CRD_MOST_HIT_BARS);

const CrdHitBar *crd_hit_bar(int bar)
{
    return &table[bar];
}

static CrdHitBars bit(int bar)
{
    return (CrdHitBars)1 << bar;
}

static bool stands_apart(const CrdHitBar *bar)
{
    return bar->group == CRD_HITS_DRAW ||
           (bar->group == CRD_HITS_MADE && bar->value == CRD_MADE_PLAYS_BOARD);
}

int crd_hit_bars_in_order(CrdHitGroup group, CrdDeck deck, int bars[static CRD_MOST_HIT_BARS])
{
    /* On the short deck a flush beats a full house, which then waits for the straight's turn. */
    const int full_house = deck == CRD_DECK_SHORT ? crd_hit_bar_find(group, "full-house") : -1;
    int length = 0;
    for (int bar = 0; bar < N_BARS; bar++) {
        if (table[bar].group != group || bar == full_house)
            continue;
        if (full_house >= 0 && g_str_equal(table[bar].name, "straight"))
            bars[length++] = full_house;
        bars[length++] = bar;
    }
    return length;
}

CrdHitBars crd_hit_bar_family(int bar)
{
    CrdHitBars family = 0;
    for (int other = 0; other < N_BARS; other++)
        family |= table[other].group == table[bar].group && table[other].value == table[bar].value
                      ? bit(other)
                      : 0;
    return family;
}

CrdHitBars crd_hit_bars_or_better(int bar, CrdDeck deck)
{
    if (table[bar].detail || stands_apart(&table[bar]))
        return 0;
    int order[CRD_MOST_HIT_BARS];
    const int length = crd_hit_bars_in_order(table[bar].group, deck, order);
    CrdHitBars better = 0;
    for (int i = 0; i < length && !(better & bit(bar)); i++)
        better |= table[order[i]].detail ? 0 : bit(order[i]);
    return better;
}

int crd_hit_bar_find(CrdHitGroup group, const char *name)
{
    for (int bar = 0; bar < N_BARS; bar++) {
        if (table[bar].group == group && g_str_equal(table[bar].name, name))
            return bar;
    }
    return -1;
}

static bool passes(const CrdHitBar *bar, CrdOutcome outcome)
{
    if (bar->group == CRD_HITS_CATEGORY)
        return outcome.category == bar->value;
    if (bar->group == CRD_HITS_MADE)
        return outcome.made == bar->value && (!bar->detail || outcome.grade == bar->detail);
    return (outcome.draws & bar->value) &&
           (!bar->detail || bar->detail == (outcome.draws & CRD_DRAW_BOTH_CARDS ? 2 : 1));
}

bool crd_hit_bars_pass(CrdHitBars bars, CrdOutcome outcome)
{
    for (CrdHitBars rest = bars & (bit(N_BARS) - 1); rest; rest &= rest - 1) {
        if (passes(&table[crd_lowest_bit(rest)], outcome))
            return true;
    }
    return false;
}

/* A board has few outcomes, so each is judged about once. */
typedef struct {
    int key; /* the outcome's, plus 1 */
    CrdHitBars bars;
} Judged;

enum { N_JUDGED = 251 };

static CrdHitBars bars_of(CrdOutcome outcome, Judged judged[static N_JUDGED])
{
    const int key = crd_outcome_key(outcome) + 1;
    Judged *known = &judged[key % N_JUDGED];
    if (known->key != key) {
        *known = (Judged){.key = key};
        for (int bar = 0; bar < N_BARS; bar++)
            known->bars |= passes(&table[bar], outcome) ? bit(bar) : 0;
    }
    return known->bars;
}

void crd_hit_bars_by_combo(CrdCardSet board, CrdDeck deck, CrdHitBars made[static CRD_N_COMBOS])
{
    const CrdBoardRanks ranks =
        crd_board_ranks(crd_rank_counts_of(board), crd_count_bits(board), deck);
    const CrdCardSet left = crd_deck_cards(deck) & ~board;
    Judged judged[N_JUDGED] = {0};
    for (int type = 0; type < CRD_N_TYPES; type++) {
        const CrdTypeCombos combos = crd_type_combos(type);
        CrdOutcome of_ranks = {0};
        bool is_rated = false;
        for (int i = 0; i < combos.length; i++) {
            const CrdCardSet hole = crd_combo_cards(combos.combos[i]);
            made[combos.combos[i]] = 0;
            if (hole & ~left)
                continue;
            const CrdRankSet held = crd_cards_ranks(hole);
            if (!is_rated)
                of_ranks =
                    crd_outcome_of_ranks(&ranks, crd_highest_bit(held), crd_lowest_bit(held));
            is_rated = true;
            made[combos.combos[i]] =
                bars_of(crd_outcome_with_suits(of_ranks, &ranks, board, hole), judged);
        }
    }
}
