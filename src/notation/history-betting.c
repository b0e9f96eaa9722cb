#include "notation/history-betting.h"

#include <glib/gi18n.h>

typedef enum {
    NO_AMOUNT,
    AMOUNT_ADDED,
    AMOUNT_REACHED, /* what the player then has in front of them */
    SMALL_BLIND,    /* a second one is owed from an earlier hand, and is dead */
    BOTH_BLINDS,    /* of which the small one is dead */
} AmountKind;

typedef struct {
    const char *words;
    CrdBettingVerb verb;
    AmountKind amount;
} Phrase;

static const Phrase phrases[] = {
    {"folds", CRD_FOLDS, NO_AMOUNT},
    {"checks", CRD_CHECKS, NO_AMOUNT},
    {"calls ", CRD_CALLS, AMOUNT_ADDED},
    {"bets ", CRD_BETS, AMOUNT_ADDED},
    {"raises ", CRD_RAISES, AMOUNT_REACHED},
    {"posts the ante ", CRD_POSTS_DEAD, AMOUNT_ADDED},
    {"posts ante ", CRD_POSTS_DEAD, AMOUNT_ADDED},
    {"posts missed blind ", CRD_POSTS_DEAD, AMOUNT_ADDED},
    {"posts small blind ", CRD_POSTS, SMALL_BLIND},
    {"posts big blind ", CRD_POSTS, AMOUNT_ADDED},
    {"posts button blind ", CRD_POSTS, AMOUNT_ADDED},
    {"posts small & big blinds ", CRD_POSTS, BOTH_BLINDS},
    {"posts straddle ", CRD_POSTS, AMOUNT_ADDED},
    {"straddle ", CRD_POSTS, AMOUNT_REACHED},
};

static const Phrase *take_phrase(CrdSlice *words)
{
    for (size_t i = 0; i < G_N_ELEMENTS(phrases); i++) {
        if (crd_slice_take(words, phrases[i].words))
            return &phrases[i];
    }
    return NULL;
}

bool crd_is_betting(CrdSlice words)
{
    return take_phrase(&words) != NULL;
}

bool crd_reading_take_amount(CrdHandReading *reading, CrdSlice *rest, CrdAmount *amount)
{
    CrdPlayedHand *hand = reading->hand;
    CrdSlice currency;
    if (!crd_take_amount(rest, amount, &currency))
        return crd_fail(reading->error, _("The amount cannot be read"));
    if (!*hand->currency && !crd_slice_is_empty(currency))
        crd_slice_copy_printable(currency, hand->currency, sizeof hand->currency);
    return true;
}

static void doubt_amounts(CrdHandReading *reading)
{
    if (!reading->hand->doubtful_line)
        reading->hand->doubtful_line = reading->lines.number;
}

static bool add_action(CrdHandReading *reading, CrdAction action)
{
    CrdPlayedHand *hand = reading->hand;
    CrdSeatReading *seat = &reading->seats[action.player];
    if (hand->n_actions == CRD_MOST_ACTIONS)
        return crd_fail(reading->error, _("A hand may have at most %d actions"), CRD_MOST_ACTIONS);
    if (seat->folded && action.verb != CRD_TAKES_BACK)
        return crd_fail(reading->error, _("%s has folded already"),
                        hand->players[action.player].name);
    seat->folded |= action.verb == CRD_FOLDS;
    seat->spent += action.added;
    seat->in_front += action.verb == CRD_POSTS_DEAD ? 0 : action.added;
    if (seat->spent > hand->players[action.player].stack || seat->in_front < 0 ||
        (action.added < 0 && action.verb != CRD_TAKES_BACK))
        doubt_amounts(reading);
    action.round = hand->last_round;
    action.total = seat->in_front;
    hand->players[action.player].dealt_in = true;
    hand->actions[hand->n_actions++] = action;
    return true;
}

static CrdAmount dead_part(CrdHandReading *reading, AmountKind kind, CrdAmount amount)
{
    if (kind == SMALL_BLIND) {
        const bool is_second = reading->has_small_blind;
        reading->has_small_blind = true;
        return is_second ? amount : 0;
    }
    CrdAmount big_blind = 0;
    for (int player = 0; kind == BOTH_BLINDS && player < reading->hand->n_players; player++)
        big_blind = MAX(big_blind, reading->seats[player].in_front);
    return kind == BOTH_BLINDS ? MAX(0, amount - big_blind) : 0;
}

bool crd_read_betting(CrdHandReading *reading, int player, CrdSlice words)
{
    const Phrase *phrase = take_phrase(&words);
    if (!phrase)
        return true;
    CrdAmount amount = 0;
    if (phrase->verb == CRD_RAISES)
        crd_slice_skip_past(&words, "to ");
    if (phrase->amount != NO_AMOUNT && !crd_reading_take_amount(reading, &words, &amount))
        return false;
    if (phrase->amount == AMOUNT_REACHED)
        amount -= reading->seats[player].in_front;
    const CrdAmount dead = dead_part(reading, phrase->amount, amount);
    if (dead > 0 && !add_action(reading, (CrdAction){CRD_POSTS_DEAD, player, .added = dead}))
        return false;
    return add_action(reading, (CrdAction){phrase->verb, player, .added = amount - dead,
                                           .all_in = crd_slice_find(words, "all-in") != NULL});
}

bool crd_read_uncalled_bet(CrdHandReading *reading, int player, CrdSlice amount)
{
    CrdAmount returned = 0;
    return crd_reading_take_amount(reading, &amount, &returned) &&
           add_action(reading, (CrdAction){CRD_TAKES_BACK, player, .added = -returned});
}

bool crd_end_betting(CrdHandReading *reading)
{
    int leader = 0;
    CrdAmount highest = 0;
    CrdAmount second = 0;
    for (int player = 0; player < reading->hand->n_players; player++) {
        const CrdAmount in_front = reading->seats[player].in_front;
        second = MAX(second, MIN(in_front, highest));
        leader = in_front > highest ? player : leader;
        highest = MAX(highest, in_front);
    }
    reading->returned_unsaid += highest - second;
    if (highest > second &&
        !add_action(reading, (CrdAction){CRD_TAKES_BACK, leader, .added = second - highest}))
        return false;
    for (int player = 0; player < reading->hand->n_players; player++)
        reading->seats[player].in_front = 0;
    return true;
}

bool crd_read_total_pot(CrdHandReading *reading, CrdSlice amount)
{
    CrdPlayedHand *hand = reading->hand;
    if (!crd_reading_take_amount(reading, &amount, &hand->total_pot))
        return false;
    reading->has_total = true;
    /* A site's total may leave its own gift out, or keep an uncalled bet in. */
    const CrdAmount sum = crd_hand_pot_before(hand, CRD_RIVER + 1);
    if (hand->total_pot != sum && hand->total_pot != sum - hand->gift &&
        hand->total_pot != sum + reading->returned_unsaid)
        doubt_amounts(reading);
    return true;
}
