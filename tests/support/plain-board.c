#include "plain-board.h"

#include "plain-texture.h"

typedef struct {
    const CrdScenario *scenario;
    PlainVisit visit;
    void *data;
    bool takes_part[CRD_RIVER + 1]; /* by street */
    int n_unseen;
    CrdCard unseen[CRD_N_CARDS];
} Dealer;

bool plain_card_in_deck(CrdCard card, CrdDeck deck)
{
    return deck == CRD_DECK_FULL || crd_card_rank(card) >= CRD_SIX;
}

static bool card_fits(CrdCard card, const CrdTest *test)
{
    if (test->kind == CRD_TEST_CARD_COUNT)
        return crd_cards_have(test->cards, card);
    return (test->kind == CRD_TEST_SUIT_COUNT || crd_card_rank(card) == test->rank) &&
           (test->kind == CRD_TEST_HAS_RANK || crd_card_suit(card) == test->suit);
}

static bool last_card_passes(const CrdCard *cards, int length, const CrdTest *test)
{
    const CrdCard last = cards[length - 1];
    int n_equal = 0;
    int n_lower = 0;
    for (int i = 0; i < length - 1; i++) {
        n_equal += crd_card_rank(cards[i]) == crd_card_rank(last);
        n_lower += crd_card_rank(cards[i]) < crd_card_rank(last);
    }
    if (test->kind == CRD_TEST_BRINGS_CARD)
        return crd_cards_have(test->cards, last);
    return test->kind == CRD_TEST_BRINGS_PAIR ? n_equal > 0 : n_lower == length - 1;
}

bool plain_leaf_passes(const PlainBoard *board, const CrdTest *test, CrdDeck deck)
{
    const int length = test->street ? test->street : board->length;
    if (test->kind == CRD_TEST_DIMENSION) {
        const CrdTexture texture =
            length == board->length ? board->texture : plain_texture(board->cards, length, deck);
        return test->values >> texture.values[test->dimension] & 1;
    }
    if (crd_test_brings(test))
        return last_card_passes(board->cards, length, test);
    int count = 0;
    for (int i = 0; i < length; i++)
        count += card_fits(board->cards[i], test);
    if (test->kind == CRD_TEST_HAS_RANK || test->kind == CRD_TEST_HAS_CARD)
        return count > 0;
    return test->values >> count & 1;
}

static bool passes(const PlainBoard *board, const CrdTest *test, CrdDeck deck)
{
    if (!test->parts)
        return plain_leaf_passes(board, test, deck);
    if (test->kind == CRD_TEST_NOT)
        return !passes(board, test->parts, deck);
    const bool any_of = test->kind == CRD_TEST_ANY_OF;
    for (const CrdTest *part = test->parts; part; part = part->next) {
        if (passes(board, part, deck) == any_of)
            return any_of;
    }
    return !any_of;
}

static void note_streets(Dealer *dealer, const CrdTest *test)
{
    for (; test; test = test->next) {
        const int street = test->street ? test->street : (int)dealer->scenario->street;
        dealer->takes_part[street] = true;
        dealer->takes_part[street - 1] |= crd_test_brings(test);
        note_streets(dealer, test->parts);
    }
}

static void note_stages(const Dealer *dealer, PlainBoard *board)
{
    board->staged = (CrdStagedCards){0};
    board->next_street = 0;
    CrdCardSet so_far = 0;
    for (int length = 1; length <= board->length; length++) {
        so_far |= crd_card_bit(board->cards[length - 1]);
        if (!dealer->takes_part[length])
            continue;
        board->staged.stages[length - CRD_FLOP] = so_far & ~crd_staged_cards(&board->staged);
        if (!(board->next_street & ~dealer->scenario->board.cards))
            board->next_street = so_far;
    }
}

static void deal(const Dealer *dealer, PlainBoard *board, int first);

static void deal_card(const Dealer *dealer, PlainBoard *board, CrdCard card, int next)
{
    board->cards[board->length++] = card;
    board->set |= crd_card_bit(card);
    /* The cards of one street are a set, so they come in order. The next street starts afresh. */
    deal(dealer, board, dealer->takes_part[board->length] ? 0 : next);
    board->set &= ~crd_card_bit(board->cards[--board->length]);
}

/* One level of the nested loops over cards. */
static void deal(const Dealer *dealer, PlainBoard *board, int first)
{
    const CrdScenario *scenario = dealer->scenario;
    if (board->length >= (int)scenario->street) {
        note_stages(dealer, board);
        board->texture = plain_texture(board->cards, board->length, scenario->deck);
        board->matches = !scenario->filter || passes(board, scenario->filter->root, scenario->deck);
        dealer->visit(board, dealer->data);
    } else if (crd_board_slot_is_filled(&scenario->board, board->length)) {
        deal_card(dealer, board, scenario->board.order[board->length], first);
    } else {
        for (int i = first; i < dealer->n_unseen; i++) {
            if (!crd_cards_have(board->set, dealer->unseen[i]))
                deal_card(dealer, board, dealer->unseen[i], i + 1);
        }
    }
}

void plain_for_each_board(const CrdScenario *scenario, PlainVisit visit, void *data)
{
    CrdCardSet known = scenario->dead | scenario->board.cards;
    for (int seat = 0; seat < scenario->n_seats; seat++)
        known |= scenario->players[seat].cards;
    Dealer dealer = {.scenario = scenario, .visit = visit, .data = data};
    dealer.takes_part[scenario->street] = true;
    note_streets(&dealer, scenario->filter ? scenario->filter->root : NULL);
    for (int card = 0; card < CRD_N_CARDS; card++) {
        if (plain_card_in_deck(card, scenario->deck) && !crd_cards_have(known, card))
            dealer.unseen[dealer.n_unseen++] = card;
    }
    deal(&dealer, &(PlainBoard){0}, 0);
}
