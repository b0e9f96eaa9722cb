#include "core/played-hand.h"

static bool is_decision(const CrdAction *action)
{
    return action->verb >= CRD_FOLDS && action->verb <= CRD_RAISES;
}

/* The place of the player's last decision in the round, or of anybody's; -1 if there is none. */
static int last_decision(const CrdPlayedHand *hand, int round, int player)
{
    for (int i = hand->n_actions - 1; i >= 0; i--) {
        const CrdAction *action = &hand->actions[i];
        if (action->round == round && is_decision(action) &&
            (player == CRD_NOBODY || action->player == player))
            return i;
    }
    return -1;
}

static int actions_before(const CrdPlayedHand *hand, int round)
{
    int length = 0;
    while (length < hand->n_actions && hand->actions[length].round < round)
        length++;
    return length;
}

static int actions_before_table(const CrdPlayedHand *hand, int round)
{
    if (round != CRD_PREFLOP)
        return actions_before(hand, round);
    const int own = last_decision(hand, round, hand->hero);
    return own >= 0 ? own : last_decision(hand, round, CRD_NOBODY);
}

CrdHandTable crd_hand_table(const CrdPlayedHand *hand, int round)
{
    bool is_in[CRD_MAX_SEATS] = {0};
    for (int player = 0; player < hand->n_players; player++)
        is_in[player] = hand->players[player].dealt_in;
    for (int i = actions_before_table(hand, round) - 1; i >= 0; i--)
        is_in[hand->actions[i].player] &= hand->actions[i].verb != CRD_FOLDS;

    CrdHandTable table = {0};
    if (hand->hero != CRD_NOBODY && is_in[hand->hero])
        table.players[table.length++] = hand->hero;
    for (int player = 0; player < hand->n_players; player++) {
        if (is_in[player] && player != hand->hero)
            table.players[table.length++] = player;
    }
    return table;
}

CrdAmount crd_hand_pot_before(const CrdPlayedHand *hand, int round)
{
    CrdAmount pot = hand->gift;
    for (int i = actions_before(hand, round) - 1; i >= 0; i--)
        pot += hand->actions[i].added;
    return pot;
}

/* The chips on the table at some moment, as one player sees them. */
typedef struct {
    CrdAmount middle;
    CrdAmount in_front[CRD_MAX_SEATS];
    CrdAmount stack;
} Chips;

static CrdPrice price_of_call(const Chips *chips, int player)
{
    CrdAmount highest = 0;
    for (int other = 0; other < CRD_MAX_SEATS; other++)
        highest = MAX(highest, chips->in_front[other]);
    const CrdAmount call = MIN(highest - chips->in_front[player], chips->stack);
    /* Nobody wins more from a player than they put in themselves. Pot odds add the bet for each
     * player, so the pot is without it also for those who have called already. */
    const CrdAmount level = chips->in_front[player] + call;
    CrdAmount pot = chips->middle;
    for (int other = 0; other < CRD_MAX_SEATS; other++)
        pot += chips->in_front[other] >= level ? level - call : chips->in_front[other];
    return (CrdPrice){(double)pot / CRD_AMOUNT_UNIT, (double)call / CRD_AMOUNT_UNIT};
}

CrdPrice crd_hand_price(const CrdPlayedHand *hand, int round)
{
    if (hand->doubtful_line)
        return (CrdPrice){0};
    const int player = crd_hand_table(hand, round).players[0];
    CrdPrice price = {(double)crd_hand_pot_before(hand, round) / CRD_AMOUNT_UNIT, 0};
    Chips chips = {.middle = hand->gift, .stack = hand->players[player].stack};
    for (int i = 0; i < hand->n_actions && hand->actions[i].round <= round; i++) {
        const CrdAction *action = &hand->actions[i];
        if (action->round == round && action->player == player && is_decision(action)) {
            const CrdPrice faced = price_of_call(&chips, player);
            price = faced.bet > 0 ? faced : price;
        }
        if (action->round < round || action->verb == CRD_POSTS_DEAD)
            chips.middle += action->added;
        else
            chips.in_front[action->player] += action->added;
        if (action->player == player)
            chips.stack -= action->added;
    }
    return price;
}

CrdCardSet crd_hand_shown_cards(const CrdPlayedHand *hand)
{
    CrdCardSet cards = 0;
    for (int player = 0; player < hand->n_players; player++)
        cards |= player == hand->hero ? 0 : hand->players[player].cards;
    return cards;
}

int crd_hand_find_player(const CrdPlayedHand *hand, const char *name)
{
    for (int player = 0; player < hand->n_players; player++) {
        if (g_str_equal(hand->players[player].name, name))
            return player;
    }
    return CRD_NOBODY;
}

int crd_round_beside(int round, int direction)
{
    if (direction > 0)
        return MAX(round + 1, CRD_FLOP);
    return round == CRD_FLOP ? CRD_PREFLOP : round - 1;
}
