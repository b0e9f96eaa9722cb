#include "words/hand-words.h"

#include "words/numbers.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

const char *crd_round_title(int round)
{
    return round == CRD_PREFLOP ? _("Preflop") : crd_street_title(round);
}

static CrdFigure format_amount(const CrdPlayedHand *hand, CrdAmount amount)
{
    const double units = (double)amount / CRD_AMOUNT_UNIT;
    const CrdFigure number =
        amount % CRD_AMOUNT_UNIT ? crd_format_decimal(units, 2) : crd_format_number(units);
    return crd_figure("%s%s", hand->currency, number.text);
}

static void add_phrase(GString *words, const char *separator, const char *phrase)
{
    if (*phrase)
        g_string_append_printf(words, "%s%s", words->len > 0 ? separator : "", phrase);
}

static void add_pot(GString *words, const CrdPlayedHand *hand, CrdAmount pot)
{
    add_phrase(words, " · ", crd_figure(_("Pot %s"), format_amount(hand, pot).text).text);
}

/* NULL for what is no decision. */
static char *tell_action(const CrdPlayedHand *hand, const CrdAction *action)
{
    const char *name = hand->players[action->player].name;
    const CrdFigure amount =
        format_amount(hand, action->verb == CRD_RAISES ? action->total : action->added);
    switch (action->verb) {
    case CRD_FOLDS:
        return g_strdup_printf(_("%s folds"), name);
    case CRD_CHECKS:
        return g_strdup_printf(_("%s checks"), name);
    case CRD_CALLS:
        return g_strdup_printf(_("%s calls %s"), name, amount.text);
    case CRD_BETS:
        return g_strdup_printf(_("%s bets %s"), name, amount.text);
    case CRD_RAISES:
        return g_strdup_printf(_("%s raises to %s"), name, amount.text);
    default:
        return NULL;
    }
}

char *crd_tell_round(const CrdPlayedHand *hand, int round)
{
    GString *words = g_string_new(NULL);
    if (round != CRD_PREFLOP && !hand->doubtful_line)
        add_pot(words, hand, crd_hand_pot_before(hand, round));
    const size_t before_betting = words->len;
    for (int i = 0; i < hand->n_actions; i++) {
        const CrdAction *action = &hand->actions[i];
        /* Most of a full table folds at once, which would bury the rest. */
        const bool never_entered = round == CRD_PREFLOP && action->verb == CRD_FOLDS &&
                                   action->total == 0 && action->player != hand->hero;
        g_autofree char *told =
            action->round == round && !never_entered ? tell_action(hand, action) : NULL;
        if (told)
            add_phrase(words, " · ", told);
        if (told && action->all_in)
            add_phrase(words, ", ", _("all in"));
    }
    if (words->len == before_betting)
        add_phrase(words, " · ", _("No betting"));
    return g_string_free(words, FALSE);
}

char *crd_describe_hand(const CrdPlayedHand *hand)
{
    GString *words = g_string_new(hand->date);
    add_phrase(words, " · ", hand->stakes);
    add_pot(words, hand, hand->total_pot);
    return g_string_free(words, FALSE);
}

char *crd_list_hand_players(const CrdPlayedHand *hand)
{
    GString *words = g_string_new(NULL);
    const CrdHandTable table = crd_hand_table(hand, MIN(hand->last_round, CRD_FLOP));
    for (int seat = 0; seat < table.length; seat++)
        add_phrase(words, ", ", hand->players[table.players[seat]].name);
    return g_string_free(words, FALSE);
}
