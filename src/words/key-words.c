#include "words/key-words.h"

#include "notation/key-text.h"
#include "words/filter-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

char *crd_key_title(const CrdKey *key, const CrdScenario *scenario)
{
    if (key->kind == CRD_KEY_DIMENSION && key->dimension == CRD_DIM_HAND && scenario->draw)
        return g_strdup(_("Poker hand"));
    if (key->kind == CRD_KEY_DIMENSION)
        return g_strdup(_(crd_dimension_info(key->dimension)->title));
    if (key->kind == CRD_KEY_COUNT) {
        g_autofree char *set = crd_card_set_in_words(key->cards);
        /* TRANSLATORS: %s is cards, such as “the hearts”. */
        return g_strdup_printf(_("How many of %s"), set);
    }
    const CrdSeatPhrase phrases[] = {
        {_("Your made hand"), _("The opponent’s made hand"), _("%s’s made hand")},
        {_("Your best five cards"), _("The opponent’s best five cards"), _("%s’s best five cards")},
        {_("Your starting hand"), _("The opponent’s starting hand"), _("%s’s starting hand")},
        {_("Your result"), _("The opponent’s result"), _("%s’s result")},
    };
    return g_strdup(
        crd_seat_phrase(scenario, key->seat, phrases[key->kind - CRD_KEY_MADE], NULL).text);
}

const char *crd_key_value_label(const CrdKey *key, int value)
{
    static const char *const results[CRD_N_RESULTS] = {N_("Win"), N_("Tie"), N_("Lose")};
    if (key->kind == CRD_KEY_DIMENSION && !crd_key_is_of_long_suits(key))
        return crd_value_label(key->dimension, value);
    if (key->kind == CRD_KEY_MADE || key->kind == CRD_KEY_CATEGORY)
        return _(crd_hit_bar(crd_key_value_bar(key, value))->label);
    return key->kind == CRD_KEY_RESULT ? _(results[value]) : crd_key_value_name(key, value);
}
