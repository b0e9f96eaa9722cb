#include "plain-equity.h"

#include "plain-board.h"
#include "plain-deal.h"
#include "plain-strength.h"

typedef struct {
    CrdCardSet cards; /* first, as it is the key */
    PlainStrength strength;
} RatedHand;

typedef struct {
    const CrdScenario *scenario;
    PlainHoldings seats[CRD_MIN_SEATS];
    CrdCardSet street_board;
    GHashTable *rated; /* in a small deck, the same seven cards come again and again */
    CrdEquityCounts *counts;
} Showdowns;

typedef struct {
    CrdCardSet cards;
    CrdCombo combo;
    double weight;
    PlainStrength strength;
} Contender;

typedef struct {
    int length;
    Contender list[CRD_N_COMBOS];
} Contenders;

static unsigned hash_cards(const void *cards)
{
    return *(const CrdCardSet *)cards % 2147483629U;
}

static PlainStrength strength_of(Showdowns *showdowns, CrdCardSet cards)
{
    RatedHand *hand = g_hash_table_lookup(showdowns->rated, &cards);
    if (!hand) {
        hand = g_new(RatedHand, 1);
        *hand = (RatedHand){cards, plain_strength(cards, showdowns->scenario->deck)};
        g_hash_table_add(showdowns->rated, hand);
    }
    return hand->strength;
}

static void list_contenders(Showdowns *showdowns, CrdSeat seat, CrdCardSet board,
                            Contenders *contenders)
{
    const PlainHoldings *holdings = &showdowns->seats[seat];
    contenders->length = 0;
    for (int i = 0; i < holdings->length; i++) {
        const CrdCardSet cards = holdings->cards[i];
        if (cards & board)
            continue;
        contenders->list[contenders->length++] = (Contender){
            .cards = cards,
            .combo = crd_combo(crd_lowest_bit(cards), crd_highest_bit(cards)),
            .weight = holdings->weights[i],
            .strength = strength_of(showdowns, cards | board),
        };
    }
}

static CrdShowdown meet_all(const Contender *own, const Contenders *others)
{
    CrdShowdown sum = {0};
    for (int i = 0; i < others->length; i++) {
        const Contender *other = &others->list[i];
        if (own->cards & other->cards)
            continue;
        const double weight = own->weight * other->weight;
        sum.deals += weight;
        sum.wins += own->strength > other->strength ? weight : 0;
        sum.ties += own->strength == other->strength ? weight : 0;
    }
    return sum;
}

static void show_down(Showdowns *showdowns, CrdCardSet board)
{
    Contenders seats[CRD_MIN_SEATS];
    for (int seat = 0; seat < CRD_MIN_SEATS; seat++)
        list_contenders(showdowns, seat, board, &seats[seat]);

    CrdEquityCounts *counts = showdowns->counts;
    CrdShowdown on_board[CRD_MIN_SEATS] = {0};
    for (int seat = 0; seat < CRD_MIN_SEATS; seat++) {
        for (int i = 0; i < seats[seat].length; i++) {
            const Contender *own = &seats[seat].list[i];
            const CrdShowdown result =
                meet_all(own, &seats[seat == CRD_YOU ? CRD_OPPONENT : CRD_YOU]);
            crd_showdown_add(&counts->by_combo[seat][own->combo], result);
            crd_showdown_add(&on_board[seat], result);
        }
        crd_showdown_add(&counts->total[seat], on_board[seat]);
    }

    const CrdCardSet known = showdowns->scenario->board.cards;
    CrdCardSet next = (showdowns->street_board == known ? board : showdowns->street_board) & ~known;
    while (next)
        crd_showdown_add(&counts->by_card[crd_cards_pop(&next)], on_board[CRD_YOU]);
}

static void run_out(Showdowns *showdowns, CrdCardSet board, CrdCardSet left)
{
    if (crd_count_bits(board) == CRD_BOARD_CARDS) {
        show_down(showdowns, board);
        return;
    }
    while (left) {
        const CrdCard card = crd_cards_pop(&left);
        run_out(showdowns, board | crd_card_bit(card), left);
    }
}

static void visit_street(const PlainBoard *board, void *data)
{
    Showdowns *showdowns = data;
    const CrdScenario *scenario = showdowns->scenario;
    if (!board->matches)
        return;
    const CrdCardSet gone = board->set | scenario->dead | scenario->players[CRD_YOU].cards |
                            scenario->players[CRD_OPPONENT].cards;
    showdowns->street_board = board->set;
    run_out(showdowns, board->set, crd_deck_cards(scenario->deck) & ~gone);
}

CrdEquityCounts *plain_count_equity(const CrdScenario *scenario)
{
    g_autoptr(GHashTable) rated = g_hash_table_new_full(hash_cards, g_int64_equal, g_free, NULL);
    Showdowns showdowns = {
        .scenario = scenario, .rated = rated, .counts = g_new0(CrdEquityCounts, 1)};
    for (int seat = 0; seat < CRD_MIN_SEATS; seat++)
        plain_list_holdings(&showdowns.seats[seat], scenario, seat);
    plain_for_each_board(scenario, visit_street, &showdowns);
    return showdowns.counts;
}
