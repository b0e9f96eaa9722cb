#include "explain/equity-working.h"

#include "explain/boards-terms.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <math.h>

static int count_live(const CrdEquityFigures *figures)
{
    return crd_count_bits(crd_scenario_live_seats(figures->scenario));
}

static CrdCount kept(CrdWorking *working, CrdCount count)
{
    count.digits = count.digits ? g_string_chunk_insert(working->strings, count.digits) : NULL;
    return count;
}

static CrdTerm *add_deals(CrdDerivation *route, const char *term_words, CrdCount deals,
                          const char *words)
{
    CrdTerm *term = crd_route_add_term(route, false, term_words);
    crd_term_add_count(term, deals, words)->enumerated = true;
    return term;
}

/* It starts with the wins, and only puts the engine's counts together. */
static CrdDerivation *add_route(CrdWorking *working, const char *name, const CrdStanding *standing)
{
    CrdDerivation *route =
        crd_working_add_route(working, name, standing->pots.value, standing->deals.value);
    route->unchecked = true;
    if (standing->deals.value >= 0x1p53)
        route->counted = (CrdShare){kept(working, standing->pots), kept(working, standing->deals)};
    add_deals(route, NULL, standing->wins, _("deals won"));
    return route;
}

static void add_half_the_ties(CrdDerivation *route, const CrdStanding *standing)
{
    crd_term_add_number(add_deals(route, _("half of each tie"), standing->ties, _("deals tied")),
                        0.5, _("of the pot"));
}

static void add_splits(CrdDerivation *route, const CrdCount splits[static CRD_MAX_SEATS + 1])
{
    for (int ways = 2; ways <= CRD_MAX_SEATS; ways++) {
        if (splits[ways].value <= 0)
            continue;
        const CrdFigure words = crd_figure(
            ngettext("deals tied among %d player", "deals tied among %d players", ways), ways);
        crd_term_add_one_in(add_deals(route, words.text, splits[ways], words.text), ways,
                            _("of the pot"));
    }
}

static void add_drawn_route(CrdWorking *working, const CrdEquityFigures *figures,
                            const CrdStanding *standing)
{
    const double scale = 1e5;
    const double wins = round(scale * standing->wins.value) / scale;
    const double shared =
        round(scale * fmax(0, standing->pots.value - standing->wins.value)) / scale;
    CrdDerivation *route = crd_working_add_route(working, NULL, wins + shared, 1);
    route->counted = crd_standing_equity(standing);
    route->unchecked = true;
    if (standing->deals.value <= 0) {
        route->remark = g_strdup(_("No such deal was drawn."));
        return;
    }
    crd_term_add_number(crd_route_add_term(route, false, NULL), wins, _("of the pots won alone"));
    crd_term_add_number(crd_route_add_term(route, false, NULL), shared, _("from shared pots"));
    route->remark = g_strdup_printf(_("Deals were drawn at random with seed %u, each in proportion "
                                      "to its weight. 19 times in 20, "
                                      "the exact figure lies within the margin after the ±."),
                                    figures->precision.seed);
}

CrdWorking *crd_standing_working(const CrdEquityFigures *figures, const char *subject,
                                 const CrdStanding *standing)
{
    CrdWorking *working = crd_working_new(subject);
    if (figures->counts->provenance.kind == CRD_COUNT_ESTIMATE)
        add_drawn_route(working, figures, standing);
    else if (count_live(figures) == CRD_MIN_SEATS)
        add_half_the_ties(add_route(working, NULL, standing), standing);
    else
        add_deals(add_route(working, NULL, standing), NULL,
                  crd_count_difference(standing->wins, standing->pots, working->strings),
                  _("pots from the deals tied"));
    return working;
}

/* Without a filter, equally many boards fit around any two hands. */
static void add_deals_route(CrdWorking *working, const CrdScenario *scenario, double deals)
{
    CrdTerm *term = crd_route_add_term(
        crd_working_add_route(working, _("All the deals"), deals, deals), false, NULL);
    crd_add_pairs_of_hands(term, scenario);
    const int left =
        crd_count_bits(crd_deck_cards(scenario->deck) & ~scenario->dead & ~scenario->board.cards) -
        scenario->n_seats * CRD_HOLE_CARDS;
    const int to_street = (int)scenario->street - crd_count_bits(scenario->board.cards);
    if (to_street > 0)
        crd_term_add_cards_left(term, left, to_street);
    if (scenario->street < CRD_RIVER)
        crd_term_add_cards_left(term, left - to_street, CRD_BOARD_CARDS - (int)scenario->street);
}

static CrdDerivation *add_seat_route(CrdWorking *working, const CrdEquityFigures *figures,
                                     CrdSeat seat)
{
    const CrdSeatPhrase share = {_("Your share of the pots"), _("The opponent’s share"),
                                 _("%s’s share")};
    return add_route(working, crd_seat_phrase(figures->scenario, seat, share, NULL).text,
                     &figures->counts->seats[seat]);
}

/* Each side is checked against what the other leaves. */
static void add_heads_up_route(CrdWorking *working, const CrdEquityFigures *figures, CrdSeat seat)
{
    const CrdStanding *other = &figures->counts->seats[seat == CRD_YOU ? CRD_OPPONENT : CRD_YOU];
    CrdDerivation *route = add_seat_route(working, figures, seat);
    add_half_the_ties(route, &figures->counts->seats[seat]);
    route->enumerated = other->deals.value - other->pots.value;
    route->by_difference = true;
    route->unchecked = false;
}

CrdWorking *crd_equity_working(const CrdEquityFigures *figures, CrdSeat seat)
{
    const CrdScenario *scenario = figures->scenario;
    const CrdStanding *own = &figures->counts->seats[seat];
    const CrdSeatPhrase subject = {_("your equity"), _("the opponent’s equity"), _("%s’s equity")};
    CrdWorking *working = crd_working_new(crd_seat_phrase(scenario, seat, subject, NULL).text);
    if (figures->counts->provenance.kind == CRD_COUNT_ESTIMATE) {
        add_drawn_route(working, figures, own);
    } else if (scenario->n_seats > CRD_MIN_SEATS) {
        add_splits(add_seat_route(working, figures, seat), figures->counts->splits[seat]);
    } else {
        add_heads_up_route(working, figures, seat);
        add_heads_up_route(working, figures, seat == CRD_YOU ? CRD_OPPONENT : CRD_YOU);
        if (!scenario->filter)
            add_deals_route(working, scenario, own->deals.value);
    }
    return working;
}
