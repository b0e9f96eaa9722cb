#include "count/table-equity.h"

#include "count/equity.h"
#include "count/estimate/equity-estimate.h"
#include "count/method.h"

#include <string.h>

/* A table that comes down to two seats, since its folded ones have two picked cards or any two. */
typedef struct {
    CrdScenario scenario; /* borrows */
    CrdSeat seats[CRD_N_SIDES];
    CrdSum ways; /* to deal the folded ones */
    bool by_card;
} Pair;

static CrdSeat seat_in_view(const CrdInquiry *inquiry)
{
    return crd_lowest_bit(inquiry->question.in_view);
}

static CrdTableEquity *equity_new(const CrdInquiry *inquiry, CrdCountKind kind)
{
    CrdTableEquity *equity = g_atomic_rc_box_new0(CrdTableEquity);
    equity->provenance.kind = kind;
    equity->seat = seat_in_view(inquiry);
    equity->digits = g_string_chunk_new(256);
    return equity;
}

static void equity_clear(CrdTableEquity *equity)
{
    g_clear_pointer(&equity->heads_up, g_atomic_rc_box_release);
    g_string_chunk_free(equity->digits);
}

void crd_table_equity_unref(CrdTableEquity *equity)
{
    g_atomic_rc_box_release_full(equity, (GDestroyNotify)equity_clear);
}

static CrdStanding standing_of(const CrdTableEquity *equity, const CrdSeatSums *sums)
{
    const CrdCountKind kind = equity->provenance.kind;
    const CrdSum wins = sums->lanes[CRD_LANE_WINS];
    const CrdSum ties = sums->lanes[CRD_LANE_TIES];
    const CrdSum deals = sums->lanes[CRD_LANE_DEALS];
    if (deals == 0)
        return (CrdStanding){0};
    /* Of weighted sums, a difference that rounding could explain is none. */
    const CrdSum losses = deals - wins - ties;
    const bool has_losses = kind == CRD_COUNT_WHOLE || losses > deals * 1e-13;
    const CrdSum pots = wins + sums->lanes[CRD_LANE_PARTS] / CRD_PARTS_IN_POT;
    return (CrdStanding){
        crd_sum_count(wins, kind, equity->digits),
        crd_sum_count(ties, kind, equity->digits),
        crd_sum_count(has_losses ? losses : 0, kind, equity->digits),
        crd_sum_count(pots, pots == wins ? kind : CRD_COUNT_WEIGHTED, equity->digits),
        crd_sum_count(deals, kind, equity->digits),
    };
}

static void fill_in_seats(CrdTableEquity *equity, CrdSeatSet live,
                          const CrdSum by_winners[static CRD_N_SEAT_SETS])
{
    for (unsigned rest = live; rest; rest &= rest - 1) {
        const CrdSeat seat = crd_lowest_bit(rest);
        CrdSum by_number[CRD_MAX_SEATS + 1] = {0};
        for (unsigned winners = live; winners; winners = (winners - 1) & live)
            by_number[crd_seats_have(winners, seat) ? crd_count_bits(winners) : 0] +=
                by_winners[winners];
        CrdSeatSums sums = {0};
        for (int n = 0; n <= crd_count_bits(live); n++) {
            crd_seat_sums_add_lanes(&sums, &crd_pot_shares[n], by_number[n]);
            if (n > 1)
                equity->splits[seat][n] =
                    crd_sum_count(by_number[n], equity->provenance.kind, equity->digits);
        }
        equity->seats[seat] = standing_of(equity, &sums);
        equity->seats[seat].losses =
            crd_sum_count(by_number[0], equity->provenance.kind, equity->digits);
    }
}

static CrdProvenance *from_sums(const CrdInquiry *inquiry, const CrdDealSums *sums,
                                CrdCountKind kind)
{
    CrdTableEquity *equity = equity_new(inquiry, kind);
    if (!sums)
        return &equity->provenance;
    fill_in_seats(equity, crd_scenario_live_seats(inquiry->question.scenario), sums->by_winners);
    for (int type = 0; type < CRD_N_TYPES; type++) {
        const CrdTypeCombos combos = crd_type_combos(type);
        CrdSeatSums of_type = {0};
        for (int i = 0; i < combos.length; i++) {
            equity->by_combo[combos.combos[i]] =
                standing_of(equity, &sums->by_combo[combos.combos[i]]);
            crd_seat_sums_add(&of_type, &sums->by_combo[combos.combos[i]], 1);
        }
        equity->by_type[type] = standing_of(equity, &of_type);
    }
    for (int card = 0; card < CRD_N_CARDS; card++)
        equity->by_card[card] = standing_of(equity, &sums->by_card[card]);
    return &equity->provenance;
}

static CrdProvenance *estimate(const CrdInquiry *inquiry, const CrdDealer *dealer,
                               CrdEstimateRun *run)
{
    CrdTableEquity *equity = equity_new(inquiry, CRD_COUNT_ESTIMATE);
    const CrdStandingRows rows = {equity->seats, equity->by_type, equity->by_combo,
                                  equity->by_card};
    if (crd_estimate_equity(dealer, inquiry->held_to_margin, run, rows))
        return &equity->provenance;
    crd_table_equity_unref(equity);
    return NULL;
}

static bool find_pair(const CrdInquiry *inquiry, Pair *pair)
{
    const CrdScenario *table = inquiry->question.scenario;
    const CrdSeatSet live = crd_scenario_live_seats(table);
    if (crd_count_bits(live) != CRD_N_SIDES)
        return false;
    *pair = (Pair){*table,
                   {crd_lowest_bit(live), crd_highest_bit(live)},
                   .by_card = inquiry->question.breakdown == CRD_BREAKDOWN_NEXT_CARD};
    /* Only the first side gets figures by card. */
    if (pair->by_card && pair->seats[1] == seat_in_view(inquiry)) {
        pair->seats[1] = pair->seats[0];
        pair->seats[0] = seat_in_view(inquiry);
    }

    int n_any_two = 0;
    int n_left = crd_count_bits(crd_scenario_unseen(table)) -
                 (CRD_BOARD_CARDS - crd_count_bits(table->board.cards));
    for (int seat = 0; seat < table->n_seats; seat++) {
        const CrdPlayer *player = &table->players[seat];
        pair->scenario.players[seat] =
            seat < CRD_N_SIDES ? table->players[pair->seats[seat]] : (CrdPlayer){0};
        if (!player->folded)
            n_left -= CRD_HOLE_CARDS - crd_count_bits(player->cards);
        else if (crd_player_has_both_cards(player))
            pair->scenario.dead |= player->cards;
        else if (player->cards || player->range)
            return false;
        else
            n_any_two++;
    }
    pair->scenario.n_seats = CRD_N_SIDES;
    pair->ways = crd_ways_to_seat(n_any_two, n_left);
    return true;
}

/* NULL unless the memo will serve many questions. */
static CrdEquityCache *cache_of(const CrdCounting *counting)
{
    static const CrdScenario any = CRD_SCENARIO_INIT;
    if (!counting->memo || !crd_memo_lasts(counting->memo))
        return NULL;
    g_autofree char *name = g_strconcat(counting->name, " cache", NULL);
    const CrdMemoKey key = {name, &any, 0};
    return CRD_MEMO_GET(counting->memo, key, crd_equity_cache_new(), crd_equity_cache_free);
}

static double pair_seconds(const CrdInquiry *inquiry)
{
    Pair pair;
    return find_pair(inquiry, &pair)
               ? crd_equity_seconds(&pair.scenario, pair.by_card, cache_of(inquiry->counting))
               : -1;
}

static CrdSeatSums sums_of(CrdShowdown showdown, CrdSum ways)
{
    CrdSeatSums sums = {0};
    const CrdF64x4 lanes = {showdown.wins, showdown.ties, 0, showdown.deals};
    crd_seat_sums_add_lanes(&sums, &lanes, ways);
    sums.lanes[CRD_LANE_PARTS] =
        showdown.ties > 0 ? sums.lanes[CRD_LANE_TIES] * (CRD_PARTS_IN_POT / 2.0) : 0;
    return sums;
}

static bool has_weights(const CrdScenario *scenario)
{
    for (int side = 0; side < CRD_N_SIDES; side++) {
        CrdRange holdings;
        crd_scenario_holdings(scenario, side, &holdings);
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            if (holdings.weights[combo] > 0 && holdings.weights[combo] < 1)
                return true;
        }
    }
    return false;
}

static CrdProvenance *count_pair(const CrdInquiry *inquiry)
{
    Pair pair;
    if (!find_pair(inquiry, &pair))
        g_assert_not_reached();
    g_autoptr(CrdEquityCounts) counts = crd_count_equity(
        &pair.scenario, pair.by_card, cache_of(inquiry->counting), inquiry->counting->job);
    if (!counts)
        return NULL;

    g_autoptr(CrdDealSums) sums = crd_deal_sums_new(&inquiry->question);
    for (int side = 0; side < CRD_N_SIDES; side++)
        sums->by_winners[1U << pair.seats[side]] = counts->total[side].wins * pair.ways;
    sums->by_winners[crd_scenario_live_seats(inquiry->question.scenario)] =
        counts->total[CRD_YOU].ties * pair.ways;
    const CrdShowdown *by_combo = counts->by_combo[pair.seats[1] == seat_in_view(inquiry)];
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        sums->by_combo[combo] = sums_of(by_combo[combo], pair.ways);
    for (int card = 0; pair.by_card && card < CRD_N_CARDS; card++)
        sums->by_card[card] = sums_of(counts->by_card[card], pair.ways);

    CrdTableEquity *equity = (void *)from_sums(
        inquiry, sums, has_weights(&pair.scenario) ? CRD_COUNT_WEIGHTED : CRD_COUNT_WHOLE);
    if (inquiry->question.scenario->n_seats == CRD_N_SIDES) {
        equity->heads_up = g_atomic_rc_box_new0(CrdEquityCounts);
        for (int side = 0; side < CRD_N_SIDES; side++) {
            equity->heads_up->total[pair.seats[side]] = counts->total[side];
            memcpy(equity->heads_up->by_combo[pair.seats[side]], counts->by_combo[side],
                   sizeof counts->by_combo[side]);
        }
    }
    return &equity->provenance;
}

static CrdInquiry inquiry_for(const CrdEquityQuestion *question, const CrdCounting *counting)
{
    static const CrdAnswerKind kind = {pair_seconds, count_pair, from_sums, estimate,
                                       (GDestroyNotify)crd_table_equity_unref};
    const CrdScenario *scenario = question->scenario;
    g_assert(crd_scenario_can_be_counted(scenario) &&
             crd_seats_have(crd_scenario_live_seats(scenario), question->seat));
    const CrdDealQuestion deals = {scenario,
                                   (1U << scenario->n_seats) - 1,
                                   1U << question->seat,
                                   CRD_RIVER,
                                   true,
                                   question->by_card ? CRD_BREAKDOWN_NEXT_CARD
                                                     : CRD_BREAKDOWN_NONE};
    return (CrdInquiry){&kind, deals, question->rows, counting};
}

CrdTableEquity *crd_count_table_equity(const CrdEquityQuestion *question,
                                       const CrdCounting *counting)
{
    const CrdInquiry inquiry = inquiry_for(question, counting);
    return (void *)crd_inquiry_answer(&inquiry);
}

double crd_table_equity_seconds(const CrdEquityQuestion *question, const CrdCounting *counting)
{
    const CrdInquiry inquiry = inquiry_for(question, counting);
    return crd_inquiry_seconds(&inquiry);
}
