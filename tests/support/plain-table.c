#include "plain-table.h"

#include "core/binomial.h"
#include "plain-board.h"
#include "plain-deal.h"
#include "plain-strength.h"

typedef struct {
    PlainHoldings holdings;
    PlainStrength strengths[CRD_N_COMBOS];
    double on_board[CRD_N_COMBOS]; /* deals, by holding */
    int dealt;
} Seat;

typedef struct {
    const CrdDealQuestion *question;
    Seat seats[CRD_MAX_SEATS];
    CrdCardSet next_cards;
    double on_board;
    const CrdTexture *texture; /* of the street's board; NULL if none is dealt */
    PlainTableCounts *counts;
} Table;

static bool contends(const Table *table, int seat)
{
    const CrdDealQuestion *question = table->question;
    return question->showdown && crd_seats_have(question->seats, seat) &&
           !question->scenario->players[seat].folded;
}

static void add(PlainStanding *standing, int n_winners, double weight)
{
    standing->wins += n_winners == 1 ? weight : 0;
    standing->ties += n_winners > 1 ? weight : 0;
    standing->pots += n_winners > 0 ? weight / n_winners : 0;
    standing->deals += weight;
}

static CrdCombo combo_of(CrdCardSet cards)
{
    return crd_combo(crd_lowest_bit(cards), crd_highest_bit(cards));
}

static void show_down(Table *table, double weight)
{
    PlainStrength best = 0;
    int n_best = 0;
    for (int i = 0; i < CRD_MAX_SEATS; i++) {
        const PlainStrength strength = table->seats[i].strengths[table->seats[i].dealt];
        if (contends(table, i) && strength >= best) {
            n_best = strength > best ? 1 : n_best + 1;
            best = strength;
        }
    }
    table->on_board += weight;
    for (int i = 0; i < CRD_MAX_SEATS; i++) {
        Seat *seat = &table->seats[i];
        const int n_winners =
            contends(table, i) && seat->strengths[seat->dealt] == best ? n_best : 0;
        if (contends(table, i)) {
            add(&table->counts->seats[i], n_winners, weight);
            table->counts->splits[i][n_winners] += weight;
        }
        if (!crd_seats_have(table->question->in_view, i))
            continue;
        seat->on_board[seat->dealt] += weight;
        add(&table->counts->by_combo[combo_of(seat->holdings.cards[seat->dealt])], n_winners,
            weight);
        for (int dimension = 0; table->texture && dimension < CRD_N_DIMENSIONS; dimension++)
            add(&table->counts->standing_by_value[dimension][table->texture->values[dimension]],
                n_winners, weight);
        for (CrdCardSet rest = table->next_cards; rest;)
            add(&table->counts->by_card[crd_cards_pop(&rest)], n_winners, weight);
    }
}

static void deal(Table *table, unsigned seats, CrdCardSet taken, double weight)
{
    if (!seats) {
        show_down(table, weight);
        return;
    }
    Seat *seat = &table->seats[crd_lowest_bit(seats)];
    for (int i = 0; i < seat->holdings.length; i++) {
        seat->dealt = i;
        if (!(seat->holdings.cards[i] & taken))
            deal(table, seats & (seats - 1), taken | seat->holdings.cards[i],
                 weight * seat->holdings.weights[i]);
    }
}

static void count_board(Table *table, CrdCardSet board)
{
    const CrdDealQuestion *question = table->question;
    const CrdDeck deck = question->scenario->deck;
    for (int i = 0; i < CRD_MAX_SEATS; i++) {
        Seat *seat = &table->seats[i];
        for (int k = 0; k < seat->holdings.length; k++) {
            seat->on_board[k] = 0;
            if (contends(table, i) && !(seat->holdings.cards[k] & board))
                seat->strengths[k] = plain_strength(seat->holdings.cards[k] | board, deck);
        }
    }
    deal(table, question->seats, board, 1);
    if (question->breakdown != CRD_BREAKDOWN_OUTCOME)
        return;

    const Seat *seat = &table->seats[crd_lowest_bit(question->in_view)];
    PlainHits *hits = &table->counts->hits;
    for (int k = 0; k < seat->holdings.length; k++) {
        if (seat->on_board[k] <= 0)
            continue;
        const CrdOutcome outcome = plain_outcome(seat->holdings.cards[k], board, deck);
        const int place = plain_hits_find(hits, outcome);
        hits->outcomes[place] = outcome;
        hits->n_outcomes = MAX(hits->n_outcomes, place + 1);
        hits->deals[place][combo_of(seat->holdings.cards[k])] += seat->on_board[k];
    }
}

static void run_out(Table *table, CrdCardSet street, CrdCardSet board, CrdCardSet left)
{
    const CrdCardSet known = table->question->scenario->board.cards;
    if (crd_count_bits(board) == table->question->to) {
        table->next_cards = (street == known ? board : street) & ~known;
        count_board(table, board);
        return;
    }
    while (left) {
        const CrdCard card = crd_cards_pop(&left);
        run_out(table, street, board | crd_card_bit(card), left);
    }
}

static void visit_street(const PlainBoard *board, void *data)
{
    Table *table = data;
    if (!board->matches && table->question->breakdown != CRD_BREAKDOWN_TEXTURE)
        return;
    table->on_board = 0;
    table->texture = table->question->breakdown == CRD_BREAKDOWN_BOARD_ROW ? &board->texture : NULL;
    run_out(table, board->next_street, board->set,
            crd_scenario_unseen(table->question->scenario) & ~board->set);
    for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++)
        table->counts->by_value[dimension][board->texture.values[dimension]][board->matches] +=
            table->on_board;
}

PlainTableCounts *plain_count_table(const CrdDealQuestion *question)
{
    g_autofree Table *table = g_new0(Table, 1);
    table->question = question;
    table->counts = g_new0(PlainTableCounts, 1);
    for (unsigned rest = question->seats; rest; rest &= rest - 1)
        plain_list_holdings(&table->seats[crd_lowest_bit(rest)].holdings, question->scenario,
                            crd_lowest_bit(rest));
    if (question->to)
        plain_for_each_board(question->scenario, visit_street, table);
    else
        count_board(table, question->scenario->board.cards);
    return table->counts;
}

double plain_table_work(const CrdDealQuestion *question)
{
    const CrdScenario *scenario = question->scenario;
    int left = crd_count_bits(crd_scenario_unseen(scenario));
    const int n_unseen = left;
    const int to_street = (int)scenario->street - crd_count_bits(scenario->board.cards);
    const int later = question->to - (int)scenario->street;
    const double boards = question->to ? (double)crd_binomial(left, to_street) *
                                             (double)crd_binomial(left - to_street, later)
                                       : 1;
    left -= question->to ? to_street + later : 0;
    double seatings = 1;
    double work = 0;
    for (unsigned rest = question->seats; rest; rest &= rest - 1) {
        PlainHoldings holdings;
        plain_list_holdings(&holdings, scenario, crd_lowest_bit(rest));
        /* To rate a hand takes as long as many deals. */
        work += (seatings / 10 + 20) * holdings.length;
        const int wanted =
            CRD_HOLE_CARDS - crd_count_bits(scenario->players[crd_lowest_bit(rest)].cards);
        seatings *= holdings.length * (double)crd_binomial(left, wanted) /
                    (double)MAX(1, crd_binomial(n_unseen, wanted));
        left -= wanted;
    }
    return boards * (work + seatings);
}
