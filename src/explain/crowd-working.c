#include "explain/crowd-working.h"

#include "core/binomial.h"
#include "core/event.h"
#include "explain/working-builder.h"

#include <glib/gi18n.h>

/* Hands of more cards can be held by so many seats at once that the sum is no help. */
enum { MOST_HOLDERS = 4, MOST_CARDS = MOST_HOLDERS * CRD_HOLE_CARDS };

typedef struct {
    int n_seats;
    int n_unseen;
    /* How many of the combos each further holder can choose from, up to a 0. */
    int choices[MOST_HOLDERS + 1];
} Crowd;

/* Notes the combos that `cards` leave to this holder and the later ones. False if their number
 * depends on which combos the earlier ones have, since the chances then do not multiply. */
static bool note_choices(Crowd *crowd, const CrdComboSet *combos, CrdCardSet cards, int holder)
{
    int n_choices = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdCardSet own = crd_combo_cards(combo);
        if (!combos->has[combo] || own & ~cards)
            continue;
        n_choices++;
        if (!note_choices(crowd, combos, cards & ~own, holder + 1))
            return false;
    }
    if (crowd->choices[holder] < 0)
        crowd->choices[holder] = n_choices;
    return crowd->choices[holder] == n_choices;
}

static CrdCardSet live_cards_of(const CrdComboSet *combos, CrdCardSet unseen)
{
    CrdCardSet cards = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (combos->has[combo] && !(crd_combo_cards(combo) & ~unseen))
            cards |= crd_combo_cards(combo);
    }
    return cards;
}

/* No range may remove cards, and those who are asked about must have none known. */
static bool is_dealt_at_random(const CrdScenario *scenario, CrdSeatSet asked)
{
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        const CrdPlayer *player = &scenario->players[seat];
        if ((player->range && !crd_player_has_both_cards(player)) ||
            (asked >> seat & 1 && player->cards))
            return false;
    }
    return true;
}

static bool find_crowd(const CrdScenario *scenario, const CrdTest *test, Crowd *crowd)
{
    if (test->kind != CRD_TEST_HOLDS || test->seat != CRD_ANYONE)
        return false;
    const CrdSeatSet asked = crd_test_subjects(test, scenario);
    const CrdCardSet unseen = crd_scenario_unseen(scenario);
    const CrdCardSet cards = live_cards_of(test->combos, unseen);
    *crowd = (Crowd){.n_seats = crd_count_bits(asked), .n_unseen = crd_count_bits(unseen)};
    for (int holder = 0; holder <= MOST_HOLDERS; holder++)
        crowd->choices[holder] = -1;
    return crowd->n_seats > 1 && is_dealt_at_random(scenario, asked) && cards &&
           crd_count_bits(cards) <= MOST_CARDS && note_choices(crowd, test->combos, cards, 0);
}

static void add_holder(CrdTerm *term, const Crowd *crowd, int holder)
{
    const int left = crowd->n_unseen - holder * CRD_HOLE_CARDS;
    g_autofree char *formula = g_strdup_printf("(%d/C(%d,2))", crowd->choices[holder], left);
    crd_term_add_formula(
        term, formula, crowd->choices[holder] / (double)crd_binomial(left, CRD_HOLE_CARDS),
        holder == 0 ? _("the chance that a seat holds it") : _("that the next one does too"));
    CrdFactor *added = term->factors->pdata[term->factors->len - 1];
    added->is_fraction = added->is_chance = true;
}

static void add_holders(CrdDerivation *route, const Crowd *crowd, int n_holders)
{
    g_autofree char *words = g_strdup_printf(
        ngettext("%d of the %d seats holds it", "%d of the %d seats hold it at once", n_holders),
        n_holders, crowd->n_seats);
    CrdTerm *term = crd_route_add_term(route, n_holders % 2 == 0, words);
    crd_term_add_choices(term, crowd->n_seats, n_holders, 1, _("ways to choose the seats"));
    for (int holder = 0; holder < n_holders; holder++)
        add_holder(term, crowd, holder);
}

CrdWorking *crd_crowd_working(const CrdScenario *scenario, const CrdTest *test, double chance)
{
    Crowd crowd;
    if (!find_crowd(scenario, test, &crowd))
        return NULL;
    CrdWorking *working = crd_working_new("");
    CrdDerivation *route = crd_working_add_route(working, NULL, chance, 1);
    for (int n = 1; n <= crowd.n_seats && crowd.choices[n - 1] > 0; n++)
        add_holders(route, &crowd, n);
    if (route->terms->len > 1)
        route->remark = g_strdup(_("The first term counts a deal once for each seat that holds it. "
                                   "What follows corrects that, by inclusion and exclusion."));
    return working;
}
