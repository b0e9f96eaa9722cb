#include "teach/exercises/clauses.h"

#include <glib/gi18n.h>

static const struct {
    const char *counter; /* in the language of events */
    const char *one;
} kinds[] = {
    /* TRANSLATORS: this and the next are objects: “…that you draw a spade?” */
    [CRD_CARDS_SPADES] = {"spades", N_("a spade")},
    [CRD_CARDS_HEARTS] = {"hearts", N_("a heart")},
    [CRD_CARDS_DIAMONDS] = {"diamonds", N_("a diamond")},
    [CRD_CARDS_CLUBS] = {"clubs", N_("a club")},
    [CRD_CARDS_ACES] = {"aces", N_("one of the aces")},
    [CRD_CARDS_KINGS] = {"kings", N_("one of the kings")},
    [CRD_CARDS_QUEENS] = {"queens", N_("one of the queens")},
    [CRD_CARDS_FACES] = {"count {faces}", N_("a face card (J, Q, K)")},
    [CRD_CARDS_RED] = {"count {red}", N_("a red card")},
    [CRD_CARDS_BLACK] = {"count {black}", N_("a black card")},
};

CrdCardSet crd_named_kind_cards(CrdNamedKind kind)
{
    const CrdCardSet red = crd_cards_of_suit(CRD_HEARTS) | crd_cards_of_suit(CRD_DIAMONDS);
    if (kind <= CRD_CARDS_CLUBS)
        return crd_cards_of_suit((CrdSuit)kind);
    if (kind <= CRD_CARDS_QUEENS)
        return crd_cards_of_rank(CRD_ACE - (kind - CRD_CARDS_ACES));
    if (kind == CRD_CARDS_FACES)
        return crd_cards_of_rank(CRD_JACK) | crd_cards_of_rank(CRD_QUEEN) |
               crd_cards_of_rank(CRD_KING);
    return kind == CRD_CARDS_RED ? red : crd_deck_cards(CRD_DECK_FULL) & ~red;
}

static const char *amount_pattern(int n, CrdNamedKind kind)
{
    switch (kind) {
    case CRD_CARDS_SPADES:
        /* TRANSLATORS: this and the next are objects: “…that it has exactly 2 spades?” */
        return ngettext("%d spade", "%d spades", n);
    case CRD_CARDS_HEARTS:
        return ngettext("%d heart", "%d hearts", n);
    case CRD_CARDS_DIAMONDS:
        return ngettext("%d diamond", "%d diamonds", n);
    case CRD_CARDS_CLUBS:
        return ngettext("%d club", "%d clubs", n);
    case CRD_CARDS_ACES:
        return ngettext("%d ace", "%d aces", n);
    case CRD_CARDS_KINGS:
        return ngettext("%d king", "%d kings", n);
    case CRD_CARDS_QUEENS:
        return ngettext("%d queen", "%d queens", n);
    case CRD_CARDS_FACES:
        return ngettext("%d face card (J, Q, K)", "%d face cards (J, Q, K)", n);
    case CRD_CARDS_RED:
        return ngettext("%d red card", "%d red cards", n);
    default:
        return ngettext("%d black card", "%d black cards", n);
    }
}

static CrdClause clause_of(const char *sign, const char *pattern, int n, CrdNamedKind kind)
{
    return (CrdClause){crd_figure("%s %s %d", kinds[kind].counter, sign, n),
                       crd_figure(pattern, crd_figure(amount_pattern(n, kind), n).text)};
}

CrdClause crd_has_exactly(int n, CrdNamedKind kind)
{
    return clause_of("=", C_("cards", "exactly %s"), n, kind);
}

CrdClause crd_has_at_least(int n, CrdNamedKind kind)
{
    return clause_of(">=", C_("cards", "at least %s"), n, kind);
}

CrdClause crd_has_at_most(int n, CrdNamedKind kind)
{
    return clause_of("<=", C_("cards", "at most %s"), n, kind);
}

CrdClause crd_is_of_kind(CrdNamedKind kind)
{
    return (CrdClause){crd_has_exactly(1, kind).event, crd_figure("%s", _(kinds[kind].one))};
}

CrdClause crd_has_both(CrdClause one, CrdClause other)
{
    return (CrdClause){crd_figure("%s and %s", one.event.text, other.event.text),
                       crd_figure(C_("cards", "%s and %s"), one.words.text, other.words.text)};
}

CrdClause crd_has_either(CrdClause one, CrdClause other)
{
    return (CrdClause){crd_figure("%s or %s", one.event.text, other.event.text),
                       crd_figure(C_("cards", "%s or %s"), one.words.text, other.words.text)};
}
