#include "count/general/lineup.h"

#include "count/weight-tiers.h"

#include <math.h>

enum { MILLION = 1000000, LARGE_UNIT_BITS = 52 };

_Static_assert((CRD_N_CARDS - 1L) * CRD_MOST_SMALL_UNITS * (CRD_N_CARDS - 1) *
                       CRD_MOST_SMALL_UNITS * CRD_N_CARDS <=
                   INT32_MAX,
               "a product of sums by card fits 31 bits");

/* The cards that every combo of the range has. */
static CrdCardSet sure_cards(const CrdRange *range)
{
    CrdCardSet sure = ~(CrdCardSet)0;
    for (int combo = 0; combo < CRD_N_COMBOS && sure; combo++) {
        if (range->weights[combo] > 0)
            sure &= crd_combo_cards(combo);
    }
    return crd_range_is_empty(range) ? 0 : sure;
}

/* A range of one combo is as good as picked cards. Returns how many cards the seats have yet to be
 * dealt. */
static int take_sure_cards(CrdLineup *lineup, CrdRange *holdings, int n_seats)
{
    int wanted = 0;
    for (int i = 0; i < n_seats; i++) {
        const CrdCardSet sure = sure_cards(&holdings[i]);
        wanted += CRD_HOLE_CARDS - crd_count_bits(sure);
        lineup->boards.dead |= sure & crd_scenario_unseen(&lineup->boards);
        for (int other = 0; sure && other < n_seats; other++) {
            if (other != i)
                crd_range_keep_within(&holdings[other], ~sure);
        }
    }
    return wanted;
}

static bool divides_into(const CrdRange *range, double unit)
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const double units = range->weights[combo] / unit;
        if (units > 0 && fabs(units - round(units)) > 4 * DBL_EPSILON * units)
            return false;
    }
    return true;
}

/* Turns the weights into units, and returns the weight of one. */
static CrdSum count_in_units(CrdRange *range, CrdUnits *kind)
{
    double most = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        most = MAX(most, range->weights[combo]);
    int parts = 1;
    while (parts <= CRD_MOST_SMALL_UNITS && !divides_into(range, most / parts))
        parts++;
    const bool is_small = parts <= CRD_MOST_SMALL_UNITS;
    if (is_small || divides_into(range, 1.0 / MILLION)) {
        const CrdSum unit = is_small ? (CrdSum)most / parts : (CrdSum)1 / MILLION;
        *kind = is_small ? CRD_UNITS_SMALL : CRD_UNITS_MILLIONTHS;
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            range->weights[combo] = round(range->weights[combo] / (double)unit);
        return unit;
    }

    g_autoptr(GArray) tiers = crd_weight_tiers(range, LARGE_UNIT_BITS);
    const CrdWeightTier *tier = &g_array_index(tiers, CrdWeightTier, 0);
    *kind = tiers->len == 1 ? CRD_UNITS_LARGE : CRD_UNITS_FRACTIONAL;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        range->weights[combo] =
            tiers->len == 1 ? tier->units[combo] : range->weights[combo] / tier->unit;
    return tier->unit;
}

/* Unless no seat may hold it. */
static void list_hand(CrdLineup *lineup, const CrdRange *holdings, CrdCard first, CrdCard second)
{
    CrdLineupHand hand = {crd_card_bit(first) | crd_card_bit(second),
                          crd_combo(first, second),
                          {first, second},
                          crd_rank_pair(crd_card_rank(first), crd_card_rank(second)),
                          0};
    for (int i = 0; i < lineup->n_seats; i++) {
        CrdLineupSeat *seat = &lineup->seats[i];
        seat->units[lineup->n_hands] = holdings[i].weights[hand.combo];
        if (seat->units[lineup->n_hands] > 0) {
            seat->hands[seat->n_hands++] = lineup->n_hands;
            hand.seats |= seat->bit;
        }
    }
    if (hand.seats) {
        lineup->hands[lineup->n_hands++] = hand;
        lineup->held |= hand.cards;
    }
}

static void list_hands(CrdLineup *lineup, const CrdRange *holdings)
{
    for (int high = CRD_ACE; high >= CRD_TWO; high--) {
        for (int low = high; low >= CRD_TWO; low--) {
            for (CrdCardSet firsts = crd_cards_of_rank(high); firsts;) {
                const CrdCard first = crd_cards_pop(&firsts);
                for (CrdCardSet seconds = low == high ? firsts : crd_cards_of_rank(low); seconds;)
                    list_hand(lineup, holdings, first, crd_cards_pop(&seconds));
            }
        }
    }
}

static int narrowest_first(const void *a, const void *b, void *unused)
{
    return ((const CrdLineupSeat *)a)->n_hands - ((const CrdLineupSeat *)b)->n_hands;
}

/* Lists the seats that the question looks at, and moves their holdings to the front. Returns the
 * weight of a unit of each, multiplied. */
static CrdSum list_seats(CrdLineup *lineup, CrdRange *holdings)
{
    const CrdDealQuestion *question = &lineup->question;
    CrdRange any_two;
    crd_range_fill(&any_two);
    crd_range_keep_within(&any_two, crd_scenario_unseen(&lineup->boards));
    const CrdSeatSet contenders =
        question->showdown ? crd_scenario_live_seats(question->scenario) : 0;
    CrdSum scale = 1;
    CrdRange *range = holdings;
    for (unsigned rest = question->seats; rest; rest &= rest - 1, range++) {
        CrdLineupSeat *seat = &lineup->seats[lineup->n_seats];
        const CrdSum unit = count_in_units(range, &seat->kind);
        scale *= unit;
        if (unit != 1)
            lineup->kind = CRD_COUNT_WEIGHTED;
        seat->bit = rest & -rest;
        seat->contends = contenders & seat->bit;
        seat->holds_any_two = crd_range_equal(range, &any_two);
        if (!seat->holds_any_two || seat->contends ||
            seat->bit & (question->in_view | question->named))
            holdings[lineup->n_seats++] = *range;
    }
    return scale;
}

CrdLineup *crd_lineup_new(const CrdDealQuestion *question)
{
    g_assert(crd_scenario_can_be_counted(question->scenario));
    g_assert(!(question->in_view & ~question->seats));
    CrdLineup *lineup = g_new0(CrdLineup, 1);
    lineup->question = *question;
    lineup->boards = *question->scenario;
    if (question->breakdown == CRD_BREAKDOWN_TEXTURE)
        lineup->boards.filter = NULL;

    g_autofree CrdRange *holdings = g_new0(CrdRange, CRD_MAX_SEATS);
    int n_dealt = 0;
    for (unsigned rest = question->seats; rest; rest &= rest - 1)
        crd_scenario_holdings(question->scenario, crd_lowest_bit(rest), &holdings[n_dealt++]);
    const int wanted =
        take_sure_cards(lineup, holdings, n_dealt) + crd_lineup_cards_to_come(lineup);
    const int n_spare = crd_count_bits(crd_scenario_unseen(&lineup->boards)) - wanted;
    lineup->has_no_deal = n_spare < 0;
    for (int i = 0; i < n_dealt; i++)
        lineup->has_no_deal |= crd_range_is_empty(&holdings[i]);
    if (lineup->has_no_deal)
        return lineup;

    const CrdSum scale = list_seats(lineup, holdings);
    lineup->n_cards_left = n_spare + CRD_HOLE_CARDS * (n_dealt - lineup->n_seats);
    for (int more = 0; more <= lineup->n_seats; more++) {
        const int n_left_out = n_dealt - lineup->n_seats + more;
        lineup->scales[more] =
            scale * crd_ways_to_seat(n_left_out, lineup->n_cards_left + CRD_HOLE_CARDS * more);
    }
    lineup->symmetry = crd_suit_symmetry_find(&lineup->boards, holdings, lineup->n_seats);
    list_hands(lineup, holdings);
    g_qsort_with_data(lineup->seats, lineup->n_seats, sizeof(CrdLineupSeat), narrowest_first, NULL);
    return lineup;
}
