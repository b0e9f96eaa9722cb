#include "pages/ask/ask-working.h"

#include "explain/crowd-working.h"
#include "explain/textbook-routes.h"
#include "explain/whole-deals-working.h"
#include "explain/working-builder.h"
#include "explain/working-text.h"
#include "notation/key-text.h"
#include "pages/ask/ask-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

/* The one street, if a deal is no more than a board of it; otherwise 0. */
static int street_of_boards(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdEventScope scope = crd_ask_counts(report)->events->scope;
    if (crd_ask_is_estimate(report) || crd_count_bits(scope.streets) != 1 ||
        crd_draw_is_no_board(scenario->draw))
        return 0;
    for (unsigned rest = scope.seats; rest; rest &= rest - 1) {
        if (!crd_player_has_both_cards(&scenario->players[crd_lowest_bit(rest)]))
            return 0;
    }
    const int street = crd_lowest_bit(scope.streets);
    return crd_count_bits(scenario->board.cards) <= street ? street : 0;
}

/* NULL if the cell leaves the event free. */
static CrdTest *side_of(const CrdFilter *event, int side)
{
    if (!event || side == CRD_EITHER)
        return NULL;
    CrdTest *test = crd_test_copy(event->root);
    if (side)
        return test;
    CrdTest *opposite = crd_test_new(CRD_TEST_NOT, (CrdSpan){0});
    opposite->parts = test;
    return opposite;
}

static CrdTest *holding_type(CrdSeat seat, CrdType type)
{
    CrdComboSet combos;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        combos.has[combo] = crd_combo_type(combo) == type;
    return crd_test_copy(&(CrdTest){CRD_TEST_HOLDS, .seat = (int)seat, .combos = &combos});
}

static CrdTest *long_suits(const CrdKey *key, int value)
{
    if (key->dimension == CRD_DIM_SUIT)
        return crd_test_copy(
            &(CrdTest){CRD_TEST_LONGEST_SUIT, .dimension = key->dimension, .values = 2U << value});
    return crd_test_copy(&(CrdTest){CRD_TEST_SUIT_PATTERN, .dimension = key->dimension,
                                    .values = CRD_SAME_PATTERN,
                                    .pattern = crd_suit_patterns(key->draw)->patterns[value]});
}

/* NULL if the cell leaves the key free. */
static CrdTest *value_of(const CrdKey *key, int value)
{
    if (value == CRD_EITHER)
        return NULL;
    if (key->kind == CRD_KEY_TYPE)
        return holding_type(key->seat, value);
    if (crd_key_is_of_long_suits(key))
        return long_suits(key, value);
    CrdTest test = {CRD_TEST_CARD_COUNT, .cards = key->cards, .values = (CrdCountSet)1 << value};
    if (key->kind == CRD_KEY_DIMENSION) {
        test.kind = CRD_TEST_DIMENSION;
        test.dimension = key->dimension;
    } else if (key->kind == CRD_KEY_RESULT) {
        test = (CrdTest){CRD_TEST_RESULT, .seat = (int)key->seat, .values = test.values};
    } else if (key->kind != CRD_KEY_COUNT) {
        test =
            (CrdTest){CRD_TEST_MAKES, .seat = (int)key->seat, .bar = crd_key_value_bar(key, value)};
    }
    return crd_test_copy(&test);
}

static CrdTest *test_of(const CrdReport *report, const CrdDealShare *deals)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdKeyList *keys = crd_ask_keys(report);
    CrdTest *parts[] = {side_of(scenario->filter, true),
                        side_of(scenario->event, deals->either ? true : deals->cell.event),
                        side_of(scenario->given, deals->either ? true : deals->cell.given),
                        value_of(&keys->keys[0], deals->cell.keys[0]),
                        value_of(&keys->keys[1], deals->cell.keys[1])};
    if (deals->either)
        crd_ask_join(&parts[1], CRD_TEST_ANY_OF, g_steal_pointer(&parts[2]));
    CrdTest *test = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i])
            crd_ask_join(&test, CRD_TEST_ALL_OF, parts[i]);
    }
    return test;
}

static CrdWorking *boards_working(const CrdReport *report, CrdStreet street, CrdTest *taken)
{
    crd_test_forget_streets(taken);
    /* Nothing here reads the filter's text. */
    g_autoptr(CrdFilter) filter = taken ? crd_filter_new("", taken) : NULL;
    CrdScenario boards = crd_scenario_without_ranges(&report->scenario);
    boards.street = street;
    boards.filter = filter;
    g_autoptr(CrdBoardCounts) counts = crd_count_boards(&boards, NULL);
    return crd_boards_working(&boards, counts, false, &(CrdCell){0});
}

static void add_union_route(CrdWorking *working, const CrdReport *report, CrdTally counted)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdDealsWith all = {scenario, crd_ask_counts(report)->events->scope, NULL};
    g_autofree char *with_event = crd_ask_deals_with("A", 2);
    g_autofree char *with_given = crd_ask_deals_with("B", 2);
    const CrdNamedTest either[] = {{scenario->event->root, with_event},
                                   {scenario->given->root, with_given}};
    const guint before = working->derivations->len;
    crd_add_union_route(working, &all, either, counted);
    /* The page shows A, B and both, so this is the route to lead with. */
    if (working->derivations->len > before) {
        CrdDerivation *added = g_ptr_array_steal_index(working->derivations, before);
        const CrdDerivation *last = crd_working_route(working, before - 1);
        if (g_strcmp0(last->name, added->name) == 0)
            g_ptr_array_remove_index(working->derivations, before - 1);
        g_ptr_array_insert(working->derivations, 0, added);
    }
}

/* NULL where the deals have no formula, and are no boards to count in parts. */
static CrdWorking *working_with_formulas(const CrdReport *report, const CrdDealShare *deals)
{
    const CrdEventCounts *events = crd_ask_counts(report)->events;
    const CrdTally counted = {(double)crd_ask_sum(report, CRD_EVERY_DEAL),
                              (double)crd_ask_part(report, deals)};
    if (events->provenance.kind != CRD_COUNT_WHOLE || counted.matching <= 0)
        return NULL;
    g_autoptr(CrdTest) test = test_of(report, deals);
    const int street = street_of_boards(report);
    const bool is_of_boards = street && !crd_test_scope(test, &report->scenario).seats;
    g_autoptr(CrdWorking) working =
        is_of_boards ? boards_working(report, street, g_steal_pointer(&test)) : crd_working_new("");
    const CrdDealsWith those = {&report->scenario, events->scope, test};
    if (!is_of_boards && !crd_add_textbook_routes(working, &those, counted))
        return NULL;
    if (deals->either && !report->scenario.filter)
        add_union_route(working, report, counted);
    return g_steal_pointer(&working);
}

static CrdDealsQuestion question_of(const CrdReport *report, const char *subject)
{
    const CrdEventCounts *events = crd_ask_counts(report)->events;
    return (CrdDealsQuestion){.subject = subject,
                              .scenario = &report->scenario,
                              .seats = events->scope.seats,
                              .streets = events->scope.streets,
                              .provenance = events->provenance,
                              .seed = report->view.question.precision.seed,
                              .total = crd_ask_sum(report, CRD_EVERY_DEAL)};
}

static CrdWorking *working_of_part(const CrdReport *report, const CrdDealShare *deals,
                                   const char *subject)
{
    CrdWorking *working = working_with_formulas(report, deals);
    if (working) {
        g_free(working->subject);
        working->subject = g_strdup(subject);
        return working;
    }
    CrdDealsQuestion question = question_of(report, subject);
    if (crd_ask_is_estimate(report))
        question.total = crd_ask_sum(report, deals->among);
    return crd_deals_total_working(&question, crd_ask_part(report, deals));
}

char *crd_ask_formula(const CrdReport *report, const CrdDealShare *deals)
{
    g_autoptr(CrdTest) test = test_of(report, deals);
    const CrdDealsWith those = {&report->scenario, crd_ask_counts(report)->events->scope, test};
    g_autoptr(CrdWorking) working = crd_working_new("");
    /* That needs no count of the boards, which a table would make for each row. */
    if (!crd_add_textbook_routes(working, &those, (CrdTally){0})) {
        crd_working_free(working);
        working = working_with_formulas(report, deals);
    }
    const CrdDerivation *route = working ? crd_working_route(working, 0) : NULL;
    return route && route->terms->len == 1 && !route->remark
               ? crd_term_typeset(crd_route_term(route, 0))
               : NULL;
}

char *crd_ask_expression(const CrdReport *report, const CrdDealShare *deals)
{
    return crd_ask_part(report, deals) > 0
               ? crd_working_into_expression(working_of_part(report, deals, ""))
               : g_strdup("0");
}

/* All zero if the counts have no common factor. */
static CrdShare in_lowest_terms(CrdSum part, CrdSum whole, GStringChunk *store)
{
    unsigned __int128 divisor = (unsigned __int128)whole;
    for (unsigned __int128 rest = (unsigned __int128)part; rest > 0;) {
        const unsigned __int128 next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    if (divisor <= 1 || part <= 0 || part == whole)
        return (CrdShare){0};
    return crd_sum_share(part / (CrdSum)divisor, whole / (CrdSum)divisor, CRD_COUNT_WHOLE, store);
}

static const char *words_of_count(CrdWorking *working, const CrdReport *report, const char *words,
                                  CrdSum count)
{
    g_autofree char *deals = crd_ask_deals_with(words, (double)count);
    g_autofree char *told =
        g_strdup_printf(crd_ask_is_estimate(report) ? _("%s, of those drawn") : "%s", deals);
    return g_string_chunk_insert(working->strings, told);
}

static void add_ratio(CrdWorking *working, const CrdReport *report, const CrdDealShare *deals,
                      const char *name)
{
    const CrdSum part = crd_ask_part(report, deals);
    const CrdSum whole = crd_ask_sum(report, deals->among);
    const CrdCountKind kind = crd_ask_counts(report)->events->provenance.kind;
    g_autofree char *part_words = crd_ask_part_words(report, deals);
    g_autofree char *whole_words = crd_ask_cell_words(report, deals->among);
    working->ratio = (CrdRatio){
        .name = g_string_chunk_insert(working->strings, name),
        .share = crd_sum_share(part, whole, kind == CRD_COUNT_ESTIMATE ? CRD_COUNT_WHOLE : kind,
                               working->strings),
        .part_words = words_of_count(working, report, part_words, part),
        .whole_words = words_of_count(working, report, whole_words, whole),
        .chance = crd_ask_share(report, deals, working->strings),
    };
    if (kind == CRD_COUNT_WHOLE)
        working->ratio.lowest = in_lowest_terms(part, whole, working->strings);
}

/* "Deals with A, by complement" */
static void name_route(CrdDerivation *route, const char *words, bool keeps_method)
{
    g_autofree char *method = route->name;
    g_autofree char *deals = *words ? crd_ask_deals_with(words, 2) : g_strdup(_("All the deals"));
    g_autofree char *title = crd_capitalised(deals);
    route->name = method && keeps_method ? g_strdup_printf("%s · %s", title, method)
                                         : g_steal_pointer(&title);
}

/* Adds the shortest route to what the chance is divided by. */
static void add_whole(CrdWorking *working, const CrdReport *report, const CrdDealShare *deals)
{
    const CrdDealShare whole = {.cell = deals->among, .among = CRD_EVERY_DEAL};
    g_autoptr(CrdWorking) own = working_with_formulas(report, &whole);
    if (!own)
        return;
    CrdDerivation *route = g_ptr_array_steal_index(own->derivations, 0);
    g_autofree char *words = crd_ask_cell_words(report, deals->among);
    name_route(route, words, route->terms->len > 1);
    route->is_of_whole = true;
    if (route->terms->len == 1 && crd_route_term(route, 0)->factors->len == 1) {
        g_autofree char *formula = crd_term_typeset(crd_route_term(route, 0));
        g_autofree char *told = g_strdup_printf("%s: %s", working->ratio.whole_words, formula);
        working->ratio.whole_words = g_string_chunk_insert(working->strings, told);
    }
    g_ptr_array_add(working->derivations, route);
}

/* NULL unless the chance is one among all the deals that has a formula of its own. */
static CrdWorking *crowd_working(const CrdReport *report, const CrdDealShare *deals)
{
    const CrdSum all = crd_ask_sum(report, CRD_EVERY_DEAL);
    g_autoptr(CrdTest) test = test_of(report, deals);
    if (!test || crd_ask_is_estimate(report) || all <= 0 ||
        crd_ask_sum(report, deals->among) != all)
        return NULL;
    return crd_crowd_working(&report->scenario, test,
                             (double)crd_ask_part(report, deals) / (double)all);
}

CrdWorking *crd_ask_working(const CrdReport *report, const CrdDealShare *deals)
{
    g_autofree char *chance = crd_ask_chance_name(report, deals);
    CrdWorking *working = chance ? crowd_working(report, deals) : NULL;
    if (working) {
        g_free(working->subject);
        working->subject = g_steal_pointer(&chance);
        return working;
    }
    g_autofree char *words = crd_ask_part_words(report, deals);
    working = working_of_part(report, deals, *words ? words : _("all the deals"));
    if (!chance || crd_ask_sum(report, deals->among) <= 0)
        return working;
    add_ratio(working, report, deals, chance);
    g_free(working->subject);
    working->subject = g_steal_pointer(&chance);

    CrdDerivation *first = working->derivations->pdata[0];
    const bool has_formulas = !first->unchecked;
    for (guint i = 0; i < working->derivations->len && (has_formulas || !first->name); i++) {
        CrdDerivation *route = working->derivations->pdata[i];
        name_route(route, words, i > 0 || route->terms->len > 1);
    }
    if (has_formulas)
        add_whole(working, report, deals);
    /* Such as that there is no such deal. */
    if (report->view.concealment.on)
        g_clear_pointer(&first->remark, g_free);
    return working;
}
