#include "count/table-equity.h"

#include "count/estimate/equity-estimate.h"
#include "count/heads-up/pair-equity.h"
#include "count/method.h"

static CrdSeat seat_in_view(const CrdInquiry *inquiry)
{
    return crd_lowest_bit(inquiry->question.in_view);
}

static CrdStanding standing_of(const CrdTableEquity *equity, const CrdSeatSums *sums)
{
    return crd_seat_sums_standing(sums, equity->provenance.kind, equity->digits);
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
    CrdTableEquity *equity = crd_table_equity_new(seat_in_view(inquiry), kind);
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
    CrdTableEquity *equity = crd_table_equity_new(seat_in_view(inquiry), CRD_COUNT_ESTIMATE);
    if (crd_estimate_equity(dealer, inquiry->held_to_margin, run, equity))
        return &equity->provenance;
    crd_table_equity_unref(equity);
    return NULL;
}

static bool find_pair(const CrdInquiry *inquiry, CrdLivePair *pair)
{
    return crd_live_pair_find(pair, inquiry->question.scenario, seat_in_view(inquiry),
                              inquiry->question.breakdown == CRD_BREAKDOWN_NEXT_CARD);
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
    CrdLivePair pair;
    return find_pair(inquiry, &pair)
               ? crd_heads_up_seconds(&pair.scenario, pair.by_card, cache_of(inquiry->counting))
               : -1;
}

static CrdProvenance *count_pair(const CrdInquiry *inquiry)
{
    CrdLivePair pair;
    if (!find_pair(inquiry, &pair))
        g_assert_not_reached();
    return (void *)crd_count_live_pair(&pair, cache_of(inquiry->counting), inquiry->counting->job);
}

static CrdInquiry inquiry_for(const CrdEquityQuestion *question, const CrdCounting *counting)
{
    static const CrdInquiryKind kind = {pair_seconds, count_pair, from_sums, estimate,
                                        (GDestroyNotify)crd_table_equity_unref};
    const CrdScenario *scenario = question->scenario;
    g_assert(crd_scenario_can_be_counted(scenario) &&
             crd_seats_have(crd_scenario_live_seats(scenario), question->seat));
    const CrdDealQuestion deals = {scenario,
                                   (1U << scenario->n_seats) - 1,
                                   1U << question->seat,
                                   CRD_RIVER,
                                   true,
                                   .breakdown = question->by_card ? CRD_BREAKDOWN_NEXT_CARD
                                                                  : CRD_BREAKDOWN_NONE};
    return (CrdInquiry){&kind, deals, question->rows, .counting = counting};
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
