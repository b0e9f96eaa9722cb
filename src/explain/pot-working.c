#include "explain/pot-working.h"

#include "explain/working-builder.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

/* All zero if that is no shorter. */
static CrdShare in_lowest_terms(double part, double whole)
{
    const double top = round(part * CRD_PARTS_OF_A_CHIP);
    const double bottom = round(whole * CRD_PARTS_OF_A_CHIP);
    double divisor = bottom;
    for (double rest = top; rest > 0;) {
        const double next = fmod(divisor, rest);
        divisor = rest;
        rest = next;
    }
    return divisor > 1 && divisor != CRD_PARTS_OF_A_CHIP
               ? crd_share(top / divisor, bottom / divisor)
               : (CrdShare){0};
}

static CrdWorking *ratio_new(const char *name, CrdShare share, const char *part_words,
                             const char *whole_words)
{
    CrdWorking *working = crd_working_new(name);
    working->ratio = (CrdRatio){.name = working->subject,
                                .share = share,
                                .part_words = part_words,
                                .whole_words = whole_words,
                                .chance = share};
    return working;
}

static CrdDerivation *add_chips_route(CrdWorking *working, const char *name, double chips)
{
    CrdDerivation *route = crd_working_add_route(working, name, chips, 1);
    route->of_chips = route->unchecked = true;
    return route;
}

static void add_chips(CrdDerivation *route, double chips, const char *words)
{
    crd_term_add_number(crd_route_add_term(route, false, NULL), chips, words);
}

static CrdDerivation *start_from_pot(CrdWorking *working, const char *name, CrdStakes stakes,
                                     double whole)
{
    CrdDerivation *route = add_chips_route(working, name, whole);
    route->is_of_whole = true;
    add_chips(route, stakes.pot, _("the pot before the bet"));
    return route;
}

static CrdDerivation *add_pot_route(CrdWorking *working, const char *name, CrdStakes stakes)
{
    CrdDerivation *route = start_from_pot(working, name, stakes, crd_pot_after_calls(stakes));
    if (!crd_stakes_are_even(stakes)) {
        add_chips(route, stakes.raise, _("the bet"));
        add_chips(route, stakes.bet, _("the call"));
        if (stakes.others > 0)
            add_chips(route, stakes.others, _("what the other seats add"));
        return route;
    }
    const int n_callers = stakes.n_players - 1;
    const CrdFigure words =
        crd_figure(ngettext("the bet and %d call", "the bet and %d calls", n_callers), n_callers);
    CrdTerm *bets = crd_route_add_term(route, false, words.text);
    crd_term_add_number(bets, stakes.n_players, _("players"));
    crd_term_add_number(bets, stakes.bet, _("the bet"));
    return route;
}

CrdWorking *crd_price_working(CrdStakes stakes, const char *name)
{
    const double whole = crd_pot_after_calls(stakes);
    CrdWorking *working = ratio_new(name, crd_share(stakes.bet, whole),
                                    crd_stakes_are_even(stakes) ? _("the bet") : _("the call"),
                                    _("the pot at the showdown"));
    working->ratio.lowest = in_lowest_terms(stakes.bet, whole);
    add_pot_route(working, _("The pot at the showdown"), stakes)->remark = g_strdup(
        _("A call breaks even when it wins this share of the pots, with no more betting."));
    return working;
}

CrdWorking *crd_defence_working(CrdStakes stakes, const char *name)
{
    const double whole = crd_pot_after_bet(stakes);
    CrdWorking *working = ratio_new(name, crd_share(stakes.pot, whole), _("the pot before the bet"),
                                    _("the pot with the bet"));
    working->ratio.lowest = in_lowest_terms(stakes.pot, whole);
    CrdDerivation *route = start_from_pot(working, _("The pot with the bet"), stakes, whole);
    add_chips(route, stakes.raise, _("the bet"));
    route->remark =
        g_strdup(_("If less than this goes on, a bet gains even with a hand that never wins."));
    return working;
}

CrdCount crd_call_value_at(CrdStakes stakes, CrdShare equity)
{
    const CrdCount chance = crd_share_quotient(equity);
    const double value = crd_call_value(stakes, chance.value);
    return chance.kind == CRD_COUNT_ESTIMATE
               ? crd_count_estimated(value, chance.margin * crd_pot_after_calls(stakes))
               : crd_count_weighted(value);
}

CrdWorking *crd_call_value_working(CrdStakes stakes, CrdShare equity, const char *name)
{
    const CrdCount value = crd_call_value_at(stakes, equity);
    CrdWorking *working = crd_working_new(name);
    CrdDerivation *route = add_chips_route(working, NULL, value.value);
    if (value.kind == CRD_COUNT_ESTIMATE)
        route->counted = crd_share_of_one(value);
    CrdTerm *won = crd_route_add_term(route, false, _("what a call gets back"));
    crd_term_add_number(won, crd_share_quotient(equity).value, _("the equity"))->is_chance = true;
    crd_term_add_number(won, crd_pot_after_calls(stakes), _("the pot at the showdown"));
    crd_term_add_number(crd_route_add_term(route, true, NULL), stakes.bet, _("the call"));
    route->remark = g_strdup(_("It is what a call gains over a fold, on average, with no more "
                               "betting."));
    add_pot_route(working, _("The pot at the showdown"), stakes);
    return working;
}

CrdWorking *crd_combos_share_working(CrdShare share, const char *name, const char *whole_words)
{
    CrdWorking *working = ratio_new(name, share, _("live combos"), whole_words);
    CrdDerivation *route =
        crd_working_add_route(working, NULL, share.part.value, share.whole.value);
    route->unchecked = true;
    crd_term_add_enumerated(crd_route_add_term(route, false, NULL), share.part.value,
                            _("live combos"));
    return working;
}
