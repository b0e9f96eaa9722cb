/* The working for equity: wins and half the ties, out of the deals. */
#include "explain/boards-terms.h"

#include <glib/gi18n.h>

static CrdDerivation *add_points(CrdWorking *working, const char *name, CrdShowdown showdown,
                                 double enumerated)
{
    CrdDerivation *route = crd_working_add_route(working, name, enumerated, showdown.deals);
    crd_term_add_enumerated(crd_route_add_term(route, false, NULL), showdown.wins, _("deals won"));
    CrdTerm *ties = crd_route_add_term(route, false, _("half of each tie"));
    crd_term_add_enumerated(ties, showdown.ties, _("deals tied"));
    crd_term_add_factor(ties, crd_formula_number(0.5), _("of the pot"));
    return route;
}

static void add_cards_to_come(CrdTerm *term, int *left, int to_come)
{
    g_autofree char *words = g_strdup_printf(
        ngettext("%d of the %d card left", "%d of the %d cards left", *left), to_come, *left);
    if (to_come > 0)
        crd_term_add_factor(term, crd_formula_choose(*left, to_come), words);
    *left -= to_come;
}

/* Without a filter, equally many boards fit around any two hands. */
static void add_all_deals(CrdWorking *working, const CrdScenario *scenario, double deals)
{
    CrdTerm *term = crd_route_add_term(
        crd_working_add_route(working, _("All the deals"), deals, deals), false, NULL);
    crd_term_add_pairs_of_hands(term, scenario);
    int left =
        crd_count_bits(crd_deck_cards(scenario->deck) & ~scenario->dead & ~scenario->board.cards) -
        scenario->n_seats * CRD_HOLE_CARDS;
    add_cards_to_come(term, &left, (int)scenario->street - crd_count_bits(scenario->board.cards));
    add_cards_to_come(term, &left, CRD_BOARD_CARDS - (int)scenario->street);
}

CrdWorking *crd_equity_working(const CrdScenario *scenario, const CrdEquityCounts *counts)
{
    CRD_ASSUME_TWO_SEATS();
    const CrdShowdown yours = counts->total[CRD_YOU];
    const CrdShowdown theirs = counts->total[CRD_OPPONENT];
    CrdWorking *working = crd_working_new(_("your equity"));
    /* Each side is checked against what the other leaves. */
    add_points(working, _("Your share of the pots"), yours,
               theirs.deals - crd_showdown_points(theirs))
        ->by_difference = true;
    add_points(working, _("The opponent’s share"), theirs, yours.deals - crd_showdown_points(yours))
        ->by_difference = true;
    if (!scenario->filter)
        add_all_deals(working, scenario, yours.deals);
    crd_working_finish(working);
    return working;
}

CrdWorking *crd_showdown_working(const char *subject, CrdShowdown showdown)
{
    CrdWorking *working = crd_working_new(subject);
    add_points(working, NULL, showdown, crd_showdown_points(showdown))->unchecked = true;
    crd_working_finish(working);
    return working;
}
