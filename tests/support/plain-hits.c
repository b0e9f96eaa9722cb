#include "plain-hits.h"

#include "plain-board.h"
#include "plain-deal.h"
#include "plain-texture.h"

typedef struct {
    CrdDeck deck;
    CrdStreet to;
    CrdCardSet stub; /* the cards that may come on the board */
    PlainHoldings holdings;
    PlainHits *hits;
} Dealer;

int plain_hits_find(const PlainHits *hits, CrdOutcome outcome)
{
    int place = 0;
    while (place < hits->n_outcomes &&
           plain_outcome_code(hits->outcomes[place]) != plain_outcome_code(outcome))
        place++;
    return place;
}

static void add_deal(PlainHits *hits, CrdCardSet hole, CrdOutcome outcome, double weight)
{
    const int place = plain_hits_find(hits, outcome);
    g_assert_cmpint(place, <, PLAIN_MOST_OUTCOMES);
    if (place == hits->n_outcomes)
        hits->outcomes[hits->n_outcomes++] = outcome;
    hits->deals[place][crd_combo(crd_lowest_bit(hole), crd_highest_bit(hole))] += weight;
}

/* Completes the board with every set of the cards left, and then deals every holding. */
static void run_out(const Dealer *dealer, CrdCardSet board, CrdCardSet left)
{
    if (crd_count_bits(board) < (int)dealer->to) {
        while (left) {
            const CrdCard card = crd_cards_pop(&left);
            run_out(dealer, board | crd_card_bit(card), left);
        }
        return;
    }
    for (int i = 0; i < dealer->holdings.length; i++) {
        const CrdCardSet hole = dealer->holdings.cards[i];
        if (!(hole & board))
            add_deal(dealer->hits, hole, plain_outcome(hole, board, dealer->deck),
                     dealer->holdings.weights[i]);
    }
}

static void deal_on(const PlainBoard *board, void *data)
{
    const Dealer *dealer = data;
    if (board->matches)
        run_out(dealer, board->set, dealer->stub & ~board->set);
}

PlainHits *plain_count_hits(const CrdScenario *scenario, CrdSeat seat, CrdStreet to)
{
    const CrdCardSet out =
        scenario->dead | scenario->players[CRD_YOU].cards | scenario->players[CRD_OPPONENT].cards;
    Dealer dealer = {.deck = scenario->deck,
                     .to = to,
                     .stub = crd_deck_cards(scenario->deck) & ~out,
                     .hits = g_new0(PlainHits, 1)};
    plain_list_holdings(&dealer.holdings, scenario, seat);
    plain_for_each_board(scenario, deal_on, &dealer);
    return dealer.hits;
}

typedef struct {
    Dealer dealer;
    CrdDimension dimension;
    CrdHitBars bars;
    CrdTally *by_value;
} Sorter;

static void tally_runouts(const Sorter *sorter, CrdCardSet board, CrdCardSet left, CrdTally *tally)
{
    const Dealer *dealer = &sorter->dealer;
    if (crd_count_bits(board) < (int)dealer->to) {
        while (left) {
            const CrdCard card = crd_cards_pop(&left);
            tally_runouts(sorter, board | crd_card_bit(card), left, tally);
        }
        return;
    }
    for (int i = 0; i < dealer->holdings.length; i++) {
        const CrdCardSet hole = dealer->holdings.cards[i];
        if (hole & board)
            continue;
        tally->all += dealer->holdings.weights[i];
        if (crd_hit_bars_pass(sorter->bars, plain_outcome(hole, board, dealer->deck)))
            tally->matching += dealer->holdings.weights[i];
    }
}

static void sort_board(const PlainBoard *board, void *data)
{
    const Sorter *sorter = data;
    if (!board->matches)
        return;
    CrdCard cards[CRD_N_CARDS];
    const int length = crd_cards_list(board->set, cards);
    const CrdTexture texture = plain_texture(cards, length, sorter->dealer.deck);
    tally_runouts(sorter, board->set, sorter->dealer.stub & ~board->set,
                  &sorter->by_value[texture.values[sorter->dimension]]);
}

void plain_count_hits_by_board(const CrdScenario *scenario, CrdSeat seat, CrdStreet to,
                               CrdDimension dimension, CrdHitBars bars,
                               CrdTally by_value[static CRD_MOST_VALUES])
{
    Sorter sorter = {{.deck = scenario->deck, .to = to, .stub = crd_scenario_unseen(scenario)},
                     dimension,
                     bars,
                     by_value};
    plain_list_holdings(&sorter.dealer.holdings, scenario, seat);
    plain_for_each_board(scenario, sort_board, &sorter);
}
