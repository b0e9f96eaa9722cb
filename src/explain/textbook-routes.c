#include "explain/textbook-routes.h"

#include "explain/kind-terms.h"
#include "explain/working-text.h"
#include "notation/card-set-text.h"
#include "words/filter-words.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* Half of the numbers of red cards that a draw can have, and one more. */
enum { MOST_TERMS_OF_ONLY_ROUTE = 14 };

typedef struct {
    CrdSumKind kind;
    GArray *terms; /* of CrdLikeProducts */
    int length;    /* by terms, and then by factors */
    uint64_t digest;
    int n_added;
} Route;

static void route_clear(Route *route)
{
    g_clear_pointer(&route->terms, g_array_unref);
}

static int compare_routes(const void *a, const void *b)
{
    return ((const Route *)a)->length - ((const Route *)b)->length;
}

/* What is counted comes before what is taken away, except where the signs take turns. */
static int compare_signs(const void *a, const void *b)
{
    return (((const CrdLikeProducts *)a)->times < 0) - (((const CrdLikeProducts *)b)->times < 0);
}

/* False if doubles could not add it up exactly. */
static bool measure_route(Route *route)
{
    double size = 0;
    for (guint i = 0; i < route->terms->len; i++) {
        const CrdLikeProducts *term = &g_array_index(route->terms, CrdLikeProducts, i);
        route->length += CRD_MOST_STAGES * CRD_MOST_KINDS + term->n_factors;
        route->digest += term->digest * abs(term->times);
        route->n_added += term->times > 0 ? term->n_cases : 0;
        size += abs(term->times) * term->value;
    }
    return size < 0x1p53;
}

/* Cases that overlap are worth the trouble only where they make the sum shorter. */
static bool is_worth_offering(const GArray *routes, const Route *route)
{
    for (guint i = 0; i < routes->len; i++) {
        const Route *other = &g_array_index(routes, Route, i);
        if (other->digest == route->digest ||
            (route->kind == CRD_SUM_OVERLAPS && other->terms->len < route->terms->len))
            return false;
    }
    /* All the deals need no second route. */
    const bool is_lone_complement = route->kind == CRD_SUM_COMPLEMENT && route->terms->len == 1;
    return !is_lone_complement && route->terms->len > 0 &&
           route->terms->len <= MOST_TERMS_OF_ONLY_ROUTE;
}

/* It has no terms if there is none. Of two with as many, that of plain cases is easier to follow.
 */
static Route shortest_of_kind(const CrdKinds *kinds, const CrdKindSums *sums, CrdSumKind kind)
{
    Route best = {0};
    for (CrdCaseSet cases = 0; cases < CRD_N_CASE_SETS; cases++) {
        if (!sums->sums[kind][cases])
            continue;
        Route route = {kind, .terms = crd_collect_products(kinds, sums->sums[kind][cases])};
        if (kind != CRD_SUM_ABSENCES)
            g_array_sort(route.terms, compare_signs);
        const bool is_better =
            measure_route(&route) && (!best.terms || route.terms->len < best.terms->len);
        route_clear(is_better ? &best : &route);
        best = is_better ? route : best;
    }
    return best;
}

static GArray *list_routes(const CrdKinds *kinds, const CrdKindSums *sums)
{
    GArray *routes = g_array_new(FALSE, FALSE, sizeof(Route));
    g_array_set_clear_func(routes, (GDestroyNotify)route_clear);
    for (CrdSumKind kind = 0; kind < CRD_N_SUMS; kind++) {
        Route route = shortest_of_kind(kinds, sums, kind);
        if (route.terms && is_worth_offering(routes, &route))
            g_array_append_val(routes, route);
        else
            route_clear(&route);
    }
    g_array_sort(routes, compare_routes);
    return routes;
}

/* A sum over the numbers of one kind is easy to follow, even if it is long. One product needs no
 * other route. */
static bool is_offered(const CrdKinds *kinds, const Route *route, const Route *shortest)
{
    enum { MOST_TERMS_OFFERED = 6 };
    const guint most = kinds->n_kinds <= 2 ? MOST_TERMS_OFFERED
                                           : MIN(shortest->terms->len + 1, MOST_TERMS_OFFERED);
    return route == shortest || (route->terms->len <= most && shortest->terms->len > 1);
}

static const char *name_of(const Route *route)
{
    if (route->kind == CRD_SUM_DIRECT)
        return _("Directly");
    if (route->kind == CRD_SUM_COMPLEMENT)
        return _("By complement");
    return route->n_added > 1 ? _("By inclusion and exclusion") : _("By subtraction");
}

static bool add_sums(CrdWorking *working, const CrdScenario *scenario, const CrdKinds *kinds,
                     CrdTally counted)
{
    g_auto(CrdKindSums) sums = crd_kind_sums_find(kinds);
    g_autoptr(GArray) routes = list_routes(kinds, &sums);
    const Route *shortest = (const void *)routes->data;
    for (guint i = 0; i < routes->len && is_offered(kinds, &shortest[i], shortest); i++) {
        const Route *route = &shortest[i];
        const bool is_plain = i == 0 && route->terms->len == 1;
        CrdDerivation *added = crd_working_add_route(working, is_plain ? NULL : name_of(route),
                                                     counted.matching, counted.all);
        for (guint k = 0; k < route->terms->len; k++)
            crd_route_add_products(added, scenario, kinds,
                                   &g_array_index(route->terms, CrdLikeProducts, k));
    }
    return routes->len > 0;
}

/* A range of one combo is that hand. It borrows from the scenario. */
static CrdScenario with_sure_hands(const CrdDealsWith *deals)
{
    CrdScenario scenario = *deals->scenario;
    for (unsigned rest = deals->scope.seats; rest; rest &= rest - 1) {
        const CrdSeat seat = crd_lowest_bit(rest);
        if (!scenario.players[seat].range)
            continue;
        CrdRange holdings;
        crd_scenario_holdings(&scenario, seat, &holdings);
        CrdCardSet cards = 0;
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            cards |= holdings.weights[combo] > 0 ? crd_combo_cards(combo) : 0;
        if (crd_count_bits(cards) == CRD_HOLE_CARDS && holdings.weights[crd_combo_of(cards)] == 1)
            scenario.players[seat].cards = cards;
    }
    return scenario;
}

static bool some_pass(const CrdKinds *kinds)
{
    bool found = false;
    for (guint i = 0; i < kinds->splits->len; i++)
        found |= crd_kinds_split(kinds, i)->passes;
    return found;
}

/* Adds the shortest route to those deals, if there are any, as a term. False if they have none. */
static bool add_part(CrdDerivation *sum_of_parts, bool subtracted, CrdDealsWith deals,
                     CrdNamedTest named)
{
    const CrdScenario scenario = with_sure_hands(&deals);
    deals = (CrdDealsWith){&scenario, deals.scope, named.test};
    g_autoptr(CrdKinds) kinds = crd_kinds_find(&deals);
    g_autoptr(CrdWorking) part = crd_working_new("");
    if (kinds && !some_pass(kinds))
        return true;
    if (!kinds || !add_sums(part, deals.scenario, kinds, (CrdTally){0}))
        return false;
    const CrdDerivation *route = crd_working_route(part, 0);
    g_autofree char *sum = crd_derivation_expression(route);
    g_autofree char *formula = g_strdup_printf(route->terms->len > 1 ? "(%s)" : "%s", sum);
    crd_term_add_formula(crd_route_add_term(sum_of_parts, subtracted, named.words), formula,
                         crd_route_value(route), named.words);
    return true;
}

void crd_add_union_route(CrdWorking *working, const CrdDealsWith *deals,
                         const CrdNamedTest either[static 2], CrdTally counted)
{
    g_autoptr(CrdTest) both = crd_test_new(CRD_TEST_ALL_OF, (CrdSpan){0});
    both->parts = crd_test_copy(either[0].test);
    both->parts->next = crd_test_copy(either[1].test);
    CrdDerivation *route = crd_working_add_route(working, _("By inclusion and exclusion"),
                                                 counted.matching, counted.all);
    if (!add_part(route, false, *deals, either[0]) || !add_part(route, false, *deals, either[1]) ||
        !add_part(route, true, *deals, (CrdNamedTest){both, _("both, which were counted twice")}))
        g_ptr_array_set_size(working->derivations, (int)working->derivations->len - 1);
}

/* The cards of which the event wants at least one, if that is all it says; otherwise 0. */
static CrdCardSet wanted_cards(const CrdKinds *kinds)
{
    for (int kind = 0; kinds->n_stages == 1 && kinds->n_kinds == 2 && kind < 2; kind++) {
        bool is_wanted = true;
        for (guint i = 0; i < kinds->splits->len; i++)
            is_wanted &= crd_kinds_split(kinds, i)->passes ==
                         (crd_kinds_split(kinds, i)->taken[0][kind] > 0);
        if (is_wanted)
            return kinds->kinds[kind];
    }
    return 0;
}

/* For an ace or a heart. */
static void add_union_of_sets(CrdWorking *working, const CrdDealsWith *deals, const CrdKinds *kinds,
                              CrdTally counted)
{
    const CrdCardSet unseen = crd_scenario_unseen(deals->scenario);
    const CrdCardSet wanted = wanted_cards(kinds);
    CrdCardSetItem items[CRD_N_CARDS];
    if (!wanted || !kinds->stages[0].street ||
        crd_card_set_items(crd_cards_with_known(wanted, unseen), items) != 2)
        return;
    CrdTest tests[2];
    CrdFigure words[2];
    for (int i = 0; i < 2; i++) {
        tests[i] = (CrdTest){CRD_TEST_CARD_COUNT, .cards = items[i].cards & unseen,
                             .values = CRD_ALL_COUNTS - 1, .street = kinds->stages[0].street};
        g_autofree char *set = crd_card_set_in_words(items[i].cards);
        words[i] = crd_figure(_("at least one of %s"), set);
    }
    crd_add_union_route(working, deals,
                        (CrdNamedTest[]){{&tests[0], words[0].text}, {&tests[1], words[1].text}},
                        counted);
}

bool crd_add_textbook_routes(CrdWorking *working, const CrdDealsWith *deals, CrdTally counted)
{
    const CrdScenario scenario = with_sure_hands(deals);
    const CrdDealsWith sure = {&scenario, deals->scope, deals->test};
    g_autoptr(CrdKinds) kinds = counted.all < 0x1p53 ? crd_kinds_find(&sure) : NULL;
    if (!kinds || !add_sums(working, &scenario, kinds, counted))
        return false;
    add_union_of_sets(working, &sure, kinds, counted);
    return true;
}
