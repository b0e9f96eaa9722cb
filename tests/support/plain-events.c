#include "plain-events.h"

#include "core/binomial.h"
#include "plain-board.h"
#include "plain-deal.h"
#include "plain-outcome.h"
#include "plain-strength.h"
#include "plain-texture.h"

typedef struct {
    const CrdEventQuestion *question;
    const CrdScenario *scenario;
    bool seats[CRD_MAX_SEATS];
    bool streets[CRD_RIVER + 1];
    int last;
    PlainHoldings holdings[CRD_MAX_SEATS];
    PlainBoard boards[CRD_RIVER + 1];
    CrdCardSet hands[CRD_MAX_SEATS];
    double *cells;
} Table;

static bool is_subject(const Table *table, int who, int seat)
{
    return who == CRD_ANYONE ? seat != CRD_YOU && !table->scenario->players[seat].folded
                             : seat == who;
}

static void name_seats(Table *table, int who, bool at_showdown)
{
    for (int seat = 0; seat < table->scenario->n_seats; seat++)
        table->seats[seat] |=
            is_subject(table, who, seat) || (at_showdown && !table->scenario->players[seat].folded);
}

static int street_of(const Table *table, const CrdTest *test)
{
    return test->street ? test->street : (int)table->scenario->street;
}

static void name_all(Table *table, const CrdTest *test)
{
    for (; test; test = test->next) {
        name_all(table, test->parts);
        table->streets[street_of(table, test)] |= !test->parts && test->kind != CRD_TEST_HOLDS;
        table->streets[street_of(table, test) - 1] |= crd_test_brings(test);
        if (test->kind == CRD_TEST_HOLDS || test->kind == CRD_TEST_MAKES ||
            test->kind == CRD_TEST_RESULT)
            name_seats(table, test->seat, test->kind == CRD_TEST_RESULT);
    }
}

static Table *table_new(const CrdEventQuestion *question)
{
    Table *table = g_new0(Table, 1);
    const CrdScenario *scenario = table->scenario = question->scenario;
    table->question = question;
    const CrdFilter *const events[] = {scenario->filter, scenario->event, scenario->given};
    for (size_t i = 0; i < G_N_ELEMENTS(events); i++)
        name_all(table, events[i] ? events[i]->root : NULL);
    for (const CrdKey *key = question->keys.keys; key < question->keys.keys + question->keys.length;
         key++) {
        table->streets[scenario->street] |= key->kind != CRD_KEY_TYPE;
        if (key->kind != CRD_KEY_DIMENSION && key->kind != CRD_KEY_COUNT)
            name_seats(table, (int)key->seat, key->kind == CRD_KEY_RESULT);
    }
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        const CrdPlayer *player = &scenario->players[seat];
        table->seats[seat] |= player->cards || player->range || player->folded;
        if (table->seats[seat])
            plain_list_holdings(&table->holdings[seat], scenario, seat);
    }
    for (int street = CRD_FLOP; street <= CRD_RIVER; street++)
        table->last = table->streets[street] ? street : table->last;
    return table;
}

static CrdResult result_of(const Table *table, int seat, int street)
{
    const CrdDeck deck = table->scenario->deck;
    const PlainStrength own = plain_strength(table->hands[seat] | table->boards[street].set, deck);
    CrdResult result = CRD_RESULT_WIN;
    for (int other = 0; other < table->scenario->n_seats; other++) {
        if (other == seat || table->scenario->players[other].folded)
            continue;
        const PlainStrength theirs =
            plain_strength(table->hands[other] | table->boards[street].set, deck);
        if (theirs > own)
            return CRD_RESULT_LOSE;
        result = theirs == own ? CRD_RESULT_TIE : result;
    }
    return result;
}

static int swapped(int value, int a, int b)
{
    return value == a || value == b ? a + b - value : value;
}

static bool makes(const CrdTest *test, CrdOutcome outcome, CrdDeck deck)
{
    const CrdHitBar *bar = crd_hit_bar(test->bar);
    if (bar->group == CRD_HITS_DRAW)
        return outcome.draws & bar->value &&
               (!bar->detail || (bar->detail == 2) == !!(outcome.draws & CRD_DRAW_BOTH_CARDS));
    const bool is_made = bar->group == CRD_HITS_MADE;
    int got = is_made ? outcome.made : outcome.category;
    int wanted = bar->value;
    if (!test->or_better)
        return got == wanted && (!bar->detail || outcome.grade == bar->detail);
    if (deck == CRD_DECK_SHORT) {
        const int flush = is_made ? CRD_MADE_FLUSH : CRD_CATEGORY_FLUSH;
        const int full_house = is_made ? CRD_MADE_FULL_HOUSE : CRD_CATEGORY_FULL_HOUSE;
        got = swapped(got, flush, full_house);
        wanted = swapped(wanted, flush, full_house);
    }
    return is_made ? got != CRD_MADE_PLAYS_BOARD && got <= wanted : got >= wanted;
}

static CrdCombo combo_of(CrdCardSet hand)
{
    return crd_combo(crd_lowest_bit(hand), crd_highest_bit(hand));
}

static bool seat_passes(const Table *table, const CrdTest *test, int seat)
{
    const int street = street_of(table, test);
    const CrdDeck deck = table->scenario->deck;
    if (test->kind == CRD_TEST_HOLDS)
        return test->combos->has[combo_of(table->hands[seat])];
    if (test->kind == CRD_TEST_MAKES)
        return makes(test, plain_outcome(table->hands[seat], table->boards[street].set, deck),
                     deck);
    return test->values >> result_of(table, seat, street) & 1;
}

static bool passes(const Table *table, const CrdTest *test)
{
    if (test->kind == CRD_TEST_NOT)
        return !passes(table, test->parts);
    for (const CrdTest *part = test->parts; part; part = part->next) {
        if (passes(table, part) == (test->kind == CRD_TEST_ANY_OF))
            return test->kind == CRD_TEST_ANY_OF;
    }
    if (test->parts)
        return test->kind == CRD_TEST_ALL_OF;
    if (test->kind != CRD_TEST_HOLDS && test->kind != CRD_TEST_MAKES &&
        test->kind != CRD_TEST_RESULT)
        return plain_leaf_passes(&table->boards[street_of(table, test)], test,
                                 table->scenario->deck);
    for (int seat = 0; seat < table->scenario->n_seats; seat++) {
        if (is_subject(table, test->seat, seat) && seat_passes(table, test, seat))
            return true;
    }
    return false;
}

static bool does(const Table *table, const CrdFilter *event)
{
    return !event || passes(table, event->root);
}

static int value_of(const Table *table, const CrdKey *key)
{
    const PlainBoard *board = &table->boards[table->scenario->street];
    if (key->kind == CRD_KEY_DIMENSION)
        return board->texture.values[key->dimension];
    if (key->kind == CRD_KEY_COUNT)
        return crd_count_bits(board->set & key->cards);
    if (key->kind == CRD_KEY_TYPE)
        return crd_combo_type(combo_of(table->hands[key->seat]));
    if (key->kind == CRD_KEY_RESULT)
        return (int)result_of(table, (int)key->seat, (int)table->scenario->street);
    const CrdOutcome outcome =
        plain_outcome(table->hands[key->seat], board->set, table->scenario->deck);
    return key->kind == CRD_KEY_MADE ? outcome.made : outcome.category;
}

static int cell_of(const Table *table)
{
    const CrdKeyList *keys = &table->question->keys;
    int row = 0;
    for (int i = 0; i < keys->length; i++)
        row = row * crd_key_n_values(&keys->keys[i]) + value_of(table, &keys->keys[i]);
    return 4 * row + 2 * does(table, table->scenario->given) + does(table, table->scenario->event);
}

static void deal_hands(Table *table, int seat, CrdCardSet taken, double weight)
{
    if (seat == table->scenario->n_seats) {
        table->cells[cell_of(table)] += weight;
        return;
    }
    if (!table->seats[seat])
        deal_hands(table, seat + 1, taken, weight);
    for (int i = 0; i < table->holdings[seat].length; i++) {
        table->hands[seat] = table->holdings[seat].cards[i];
        if (!(table->hands[seat] & taken))
            deal_hands(table, seat + 1, taken | table->hands[seat],
                       weight * table->holdings[seat].weights[i]);
    }
}

static void add_card(Table *table, int length, CrdCard card)
{
    PlainBoard *board = &table->boards[length + 1];
    *board = table->boards[length];
    board->cards[board->length++] = card;
    board->set |= crd_card_bit(card);
    if (table->streets[board->length])
        board->texture = plain_texture(board->cards, board->length, table->scenario->deck);
}

/* The cards of one street are a set, so they come in order. The next street starts afresh. */
static void deal_board(Table *table, int length, CrdCardSet left)
{
    const CrdScenario *scenario = table->scenario;
    if (length == table->last) {
        if (does(table, scenario->filter))
            deal_hands(table, 0, table->boards[length].set, 1);
        return;
    }
    if (table->streets[length])
        left = crd_scenario_unseen(scenario) & ~table->boards[length].set;
    if (length < crd_count_bits(scenario->board.cards)) {
        add_card(table, length, scenario->board.order[length]);
        deal_board(table, length + 1, left);
        return;
    }
    while (left) {
        add_card(table, length, crd_cards_pop(&left));
        deal_board(table, length + 1, left);
    }
}

double *plain_count_events(const CrdEventQuestion *question)
{
    g_autofree Table *table = table_new(question);
    int n_cells = 4;
    for (int i = 0; i < question->keys.length; i++)
        n_cells *= crd_key_n_values(&question->keys.keys[i]);
    table->cells = g_new0(double, n_cells);
    deal_board(table, 0, crd_scenario_unseen(question->scenario));
    return table->cells;
}

int plain_cell_of(const CrdEventQuestion *question, const CrdDeal *deal)
{
    g_autofree Table *table = table_new(question);
    const CrdScenario *scenario = question->scenario;
    CrdCardSet taken = 0;
    bool is_deal = true;
    for (int street = CRD_FLOP, length = 0; street <= CRD_RIVER; street++) {
        is_deal &= crd_count_bits(deal->boards[street]) == (table->streets[street] ? street : 0);
        for (CrdCardSet rest = deal->boards[street] & ~taken; rest && length < street;)
            add_card(table, length++, crd_cards_pop(&rest));
        taken |= deal->boards[street];
        for (int i = 0;
             table->streets[street] && i < MIN(street, crd_count_bits(scenario->board.cards)); i++)
            is_deal &= crd_cards_have(deal->boards[street], scenario->board.order[i]);
    }
    is_deal &= crd_count_bits(taken) == table->last &&
               !(taken & ~scenario->board.cards & ~crd_scenario_unseen(scenario));
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        bool is_held =
            !deal->hands[seat] && (!table->seats[seat] || scenario->players[seat].folded);
        for (int i = 0; i < table->holdings[seat].length; i++)
            is_held |= table->holdings[seat].cards[i] == deal->hands[seat];
        is_deal &= is_held && !(deal->hands[seat] & taken);
        taken |= table->hands[seat] = deal->hands[seat];
    }
    return is_deal && does(table, scenario->filter) ? cell_of(table) : -1;
}

double plain_events_work(const CrdEventQuestion *question)
{
    g_autofree Table *table = table_new(question);
    const int n_unseen = crd_count_bits(crd_scenario_unseen(question->scenario));
    int left = n_unseen;
    double deals = 1;
    for (int street = CRD_FLOP, dealt = crd_count_bits(question->scenario->board.cards);
         street <= CRD_RIVER; street++) {
        if (table->streets[street] && street > dealt) {
            deals *= (double)crd_binomial(left, street - dealt);
            left -= street - dealt;
            dealt = street;
        }
    }
    for (int seat = 0; seat < question->scenario->n_seats; seat++) {
        const int wanted =
            table->seats[seat]
                ? CRD_HOLE_CARDS - crd_count_bits(question->scenario->players[seat].cards)
                : 0;
        deals *= MAX(1, table->holdings[seat].length) * (double)crd_binomial(left, wanted) /
                 (double)MAX(1, crd_binomial(n_unseen, wanted));
        left -= wanted;
    }
    return deals;
}
