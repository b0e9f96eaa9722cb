#include "plain-count.h"

#include "plain-board.h"

static void add_board(PlainHistograms *histograms, const PlainBoard *board, double weight)
{
    const CrdTally tally = {weight, board->matches ? weight : 0};
    crd_tally_add(&histograms->total, tally);
    for (int i = 0; i < CRD_N_DIMENSIONS; i++)
        crd_tally_add(&histograms->bars[i][board->texture.values[i]], tally);
}

static void add_to_histograms(const PlainBoard *board, void *histograms)
{
    add_board(histograms, board, 1);
}

PlainHistograms plain_histograms(const CrdScenario *scenario)
{
    PlainHistograms histograms = {0};
    plain_for_each_board(scenario, add_to_histograms, &histograms);
    return histograms;
}

typedef struct {
    PlainTable table;
    PlainWeigh weigh;
    PlainHistograms histograms;
} Deals;

static void add_deals(const PlainBoard *board, void *data)
{
    Deals *deals = data;
    add_board(&deals->histograms, board, deals->weigh(&deals->table, board->set));
}

PlainHistograms plain_deal_histograms(const CrdScenario *scenario, PlainWeigh weigh)
{
    Deals deals = {.weigh = weigh};
    plain_table_init(&deals.table, scenario);
    plain_for_each_board(scenario, add_deals, &deals);
    return deals.histograms;
}

typedef struct {
    int n_live;
    CrdCardSet cards[CRD_N_COMBOS];
    CrdHandTally *tallies[CRD_N_COMBOS];
} LiveCombos;

static void deal_combos(const PlainBoard *board, void *data)
{
    const LiveCombos *live = data;
    for (int i = 0; i < live->n_live && board->matches; i++) {
        if (!(live->cards[i] & board->set)) {
            live->tallies[i]->live_deals++;
            live->tallies[i]->range_deals += live->tallies[i]->in_range;
        }
    }
}

void plain_count_hands(const CrdScenario *scenario, CrdSeat seat,
                       CrdHandTally by_combo[static CRD_N_COMBOS])
{
    const CrdCardSet gone = scenario->board.cards | scenario->dead |
                            scenario->players[seat == CRD_YOU ? CRD_OPPONENT : CRD_YOU].cards;
    LiveCombos live = {0};
    for (int a = 0; a < CRD_N_CARDS; a++) {
        for (int b = 0; b < a; b++) {
            const CrdCardSet cards = crd_card_bit(a) | crd_card_bit(b);
            const bool in_deck =
                plain_card_in_deck(a, scenario->deck) && plain_card_in_deck(b, scenario->deck);
            const bool is_live = in_deck && !(cards & gone);
            CrdHandTally *tally = &by_combo[crd_combo(a, b)];
            const double weight = plain_holding_weight(&scenario->players[seat], a, b);
            *tally = (CrdHandTally){.combos = in_deck,
                                    .fresh_range = in_deck * weight,
                                    .live = is_live,
                                    .in_range = is_live * weight};
            if (is_live) {
                live.cards[live.n_live] = cards;
                live.tallies[live.n_live++] = tally;
            }
        }
    }

    /* A live combo outside the range may be dealt beside a board that has the player's cards. */
    CrdScenario undealt = *scenario;
    undealt.players[seat].cards = 0;
    plain_for_each_board(&undealt, deal_combos, &live);
}
