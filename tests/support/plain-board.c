#include "plain-board.h"

#include "plain-texture.h"

typedef struct {
    const CrdScenario *scenario;
    PlainVisit visit;
    void *data;
    int n_unseen;
    CrdCard unseen[CRD_N_CARDS];
} Dealer;

bool plain_card_in_deck(CrdCard card, CrdDeck deck)
{
    return deck == CRD_DECK_FULL || crd_card_rank(card) >= CRD_SIX;
}

static bool card_fits(CrdCard card, const CrdTest *test)
{
    return (test->kind == CRD_TEST_SUIT_COUNT || crd_card_rank(card) == test->rank) &&
           (test->kind == CRD_TEST_HAS_RANK || crd_card_suit(card) == test->suit);
}

static int count_fitting(const PlainBoard *board, const CrdTest *test)
{
    int count = 0;
    for (int i = 0; i < board->length; i++)
        count += card_fits(board->cards[i], test);
    return count;
}

static bool passes(const PlainBoard *board, const CrdTest *test)
{
    switch (test->kind) {
    case CRD_TEST_ALL_OF:
        for (const CrdTest *part = test->parts; part; part = part->next) {
            if (!passes(board, part))
                return false;
        }
        return true;
    case CRD_TEST_ANY_OF:
        for (const CrdTest *part = test->parts; part; part = part->next) {
            if (passes(board, part))
                return true;
        }
        return false;
    case CRD_TEST_NOT:
        return !passes(board, test->parts);
    case CRD_TEST_DIMENSION:
        return test->values >> board->texture.values[test->dimension] & 1;
    case CRD_TEST_SUIT_COUNT:
        return test->values >> count_fitting(board, test) & 1;
    case CRD_TEST_HAS_RANK:
    case CRD_TEST_HAS_CARD:
        break;
    }
    return count_fitting(board, test) > 0;
}

static void add_card(PlainBoard *board, CrdCard card)
{
    board->cards[board->length++] = card;
    board->set |= crd_card_bit(card);
}

/* One level of the nested loops over cards. */
static void deal(const Dealer *dealer, PlainBoard *board, int first)
{
    const CrdScenario *scenario = dealer->scenario;
    if (board->length >= (int)scenario->street) {
        board->texture = plain_texture(board->cards, board->length, scenario->deck);
        board->matches = !scenario->filter || passes(board, scenario->filter->root);
        dealer->visit(board, dealer->data);
        return;
    }
    for (int i = first; i < dealer->n_unseen; i++) {
        add_card(board, dealer->unseen[i]);
        deal(dealer, board, i + 1);
        board->set &= ~crd_card_bit(board->cards[--board->length]);
    }
}

void plain_for_each_board(const CrdScenario *scenario, PlainVisit visit, void *data)
{
    CrdCardSet out = scenario->dead;
    for (int seat = 0; seat < scenario->n_seats; seat++)
        out |= scenario->players[seat].cards;
    Dealer dealer = {.scenario = scenario, .visit = visit, .data = data};
    PlainBoard board = {0};
    for (int card = 0; card < CRD_N_CARDS; card++) {
        if (crd_cards_have(scenario->board.cards, card))
            add_card(&board, card);
        else if (plain_card_in_deck(card, scenario->deck) && !crd_cards_have(out, card))
            dealer.unseen[dealer.n_unseen++] = card;
    }
    deal(&dealer, &board, 0);
}
