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

/* The chips on the table at some moment of a round. */
typedef struct {
    CrdAmount middle;
    CrdAmount in_front[CRD_MAX_SEATS];
    CrdAmount stacks[CRD_MAX_SEATS];
    bool is_in[CRD_MAX_SEATS];
} Chips;

static Chips chips_before(const CrdPlayedHand *hand, int round, int end)
{
    Chips chips = {.middle = hand->gift};
    for (int player = 0; player < hand->n_players; player++) {
        chips.stacks[player] = hand->players[player].stack;
        chips.is_in[player] = hand->players[player].dealt_in;
    }
    for (const CrdAction *action = hand->actions; action < hand->actions + end; action++) {
        if (action->round < round || action->verb == CRD_POSTS_DEAD)
            chips.middle += action->added;
        else
            chips.in_front[action->player] += action->added;
        chips.stacks[action->player] -= action->added;
        chips.is_in[action->player] &= action->verb != CRD_FOLDS;
    }
    return chips;
}

/* What the player must have in front of them to call. They win no more than that from anybody. */
static CrdAmount level_of_call(const Chips *chips, int player)
{
    CrdAmount highest = 0;
    for (int other = 0; other < CRD_MAX_SEATS; other++)
        highest = MAX(highest, chips->in_front[other]);
    return MIN(highest, chips->in_front[player] + chips->stacks[player]);
}

/* The place of the bet, the raise or the blind that first reached the level. */
static int find_bet(const CrdPlayedHand *hand, int round, CrdAmount level)
{
    int place = actions_before(hand, round);
    while (chips_before(hand, round, place + 1).in_front[hand->actions[place].player] < level)
        place++;
    return place;
}

static double in_chips(CrdAmount amount)
{
    return (double)amount / CRD_AMOUNT_UNIT;
}

/* For the action at that place; all 0 if its player faced no bet. */
static CrdPrice price_of_call(const CrdPlayedHand *hand, int place, bool at_decision)
{
    const int round = hand->actions[place].round;
    const int caller = hand->actions[place].player;
    const Chips now = chips_before(hand, round, place);
    const CrdAmount level = level_of_call(&now, caller);
    const CrdAmount call = level - now.in_front[caller];
    if (call <= 0)
        return (CrdPrice){0};
    const int bet = find_bet(hand, round, level);
    const int bettor = hand->actions[bet].player;
    const Chips then = chips_before(hand, round, bet);
    CrdAmount pot = now.middle + now.in_front[caller];
    CrdAmount others = 0;
    for (int player = 0; player < hand->n_players; player++) {
        pot += player == caller ? 0 : then.in_front[player];
        const CrdAmount most = now.in_front[player] + (now.is_in[player] ? now.stacks[player] : 0);
        if (player != caller && player != bettor)
            others += MIN(level, most) - then.in_front[player];
    }
    const CrdAmount raise = level - then.in_front[bettor];
    CrdPrice price = {in_chips(pot), in_chips(call),
                      .betting = {.raise = raise == call ? 0 : in_chips(raise)}};
    const CrdHandTable table = crd_hand_table(hand, round);
    for (int seat = 0; at_decision && seat < table.length; seat++)
        price.folded |= now.is_in[table.players[seat]] ? 0 : 1U << seat;
    const int n_live = table.length - crd_count_bits(price.folded);
    if (others != (n_live - CRD_MIN_SEATS) * call) {
        price.betting.others = in_chips(others);
        price.betting.n_live = n_live;
    }
    return price;
}

CrdPrice crd_hand_price(const CrdPlayedHand *hand, int round, bool at_decision)
{
    if (hand->doubtful_line)
        return (CrdPrice){0};
    const CrdHandTable table = crd_hand_table(hand, round);
    for (int place = hand->n_actions - 1; place >= 0; place--) {
        const CrdAction *action = &hand->actions[place];
        if (action->round != round || action->player != table.players[0] || !is_decision(action))
            continue;
        const CrdPrice price = price_of_call(hand, place, at_decision);
        if (price.bet > 0)
            return price;
    }
    return (CrdPrice){.pot = in_chips(crd_hand_pot_before(hand, round))};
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
