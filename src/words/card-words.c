#include "words/card-words.h"

#include <glib/gi18n.h>

const char *crd_rank_title(CrdRank rank)
{
    static const char *const ranks[CRD_N_RANKS] = {
        N_("Two"),  N_("Three"), N_("Four"), N_("Five"),  N_("Six"),  N_("Seven"), N_("Eight"),
        N_("Nine"), N_("Ten"),   N_("Jack"), N_("Queen"), N_("King"), N_("Ace")};
    return _(ranks[rank]);
}

char *crd_card_in_words(CrdCard card)
{
    /* TRANSLATORS: %s is the name of a rank, such as “Queen”. */
    static const char *const suits[CRD_N_SUITS] = {N_("%s of spades"), N_("%s of hearts"),
                                                   N_("%s of diamonds"), N_("%s of clubs")};
    return g_strdup_printf(_(suits[crd_card_suit(card)]), crd_rank_title(crd_card_rank(card)));
}
