/* Chooses the routes to a count of boards. */
#include "explain/boards-terms.h"
#include "explain/hand-formulas.h"
#include "explain/textbook-routes.h"
#include "words/filter-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

static void add_fresh_terms(CrdDerivation *route, const CrdBoardsQuestion *fresh)
{
    if (crd_add_closed_form(route, fresh))
        return;
    crd_add_cell_terms(route, fresh);
    if (fresh->reads & CRD_READS_NUTS)
        crd_add_straight_flush_terms(route, fresh);
}

static void add_formula(CrdDerivation *route, const CrdBoardsQuestion *question)
{
    if (crd_question_is_fresh(question)) {
        add_fresh_terms(route, question);
    } else if (!crd_add_closed_form(route, question) &&
               !crd_add_cards_left_terms(route, question)) {
        const CrdBoardsQuestion fresh = crd_question_afresh(question);
        add_fresh_terms(route, &fresh);
        crd_add_removal_terms(route, question);
        route->remark = g_strdup(_("Products over the cards left would take more than a dozen "
                                   "terms. This is the fresh deck’s formula, less the boards that "
                                   "the known cards rule out, which are enumerated."));
    }
}

/* Splits the count by the first dimension that divides it at all. */
static void add_parts(CrdDerivation *route, const CrdBoardCounts *counts, const CrdCell *cell,
                      const char *unit)
{
    double parts[CRD_N_DIMENSIONS][CRD_MOST_VALUES] = {0};
    CrdValueSet present[CRD_N_DIMENSIONS] = {0};
    for (int i = 0; i < counts->catalog->n_textures; i++) {
        const CrdTexture *texture = &counts->catalog->textures[i];
        if (counts->by_texture[i].matching == 0 || !crd_cell_contains(cell, texture))
            continue;
        for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
            parts[dimension][texture->values[dimension]] += counts->by_texture[i].matching;
            present[dimension] |= 1U << texture->values[dimension];
        }
    }
    const CrdDimension by = crd_first_dividing_dimension(present);
    for (CrdValueSet rest = present[by]; rest; rest &= rest - 1) {
        g_autofree char *words = crd_one_value_in_words(by, crd_lowest_bit(rest));
        crd_term_add_enumerated(crd_route_add_term(route, false, words),
                                parts[by][crd_lowest_bit(rest)], unit);
    }
}

static void add_complement(CrdDerivation *route, const CrdBoardsQuestion *question,
                           CrdValueSet straights)
{
    CrdScenario unfiltered = question->scenario;
    unfiltered.filter = NULL;
    crd_add_all_boards(route, question);
    CrdTerm *all = route->terms->pdata[0];
    all->words = g_strdup(_("all boards"));
    for (CrdValueSet rest = crd_dimension_all_values(CRD_DIM_STRAIGHT) & ~straights; rest;
         rest &= rest - 1) {
        const CrdCell cell = {.values[CRD_DIM_STRAIGHT] = 1U << crd_lowest_bit(rest)};
        const CrdBoardsQuestion other = crd_question_of(&unfiltered, &cell);
        crd_add_cell_terms(route, &other);
    }
    for (guint i = 1; i < route->terms->len; i++)
        ((CrdTerm *)route->terms->pdata[i])->subtracted = true;
}

/* The value of `straight` that a fresh deck's question asks for, if it asks for just one. */
static CrdValueSet only_straight(const CrdBoardsQuestion *question)
{
    if (question->reads != CRD_READS_STRAIGHT || !crd_question_is_fresh(question))
        return 0;
    const CrdValueSet possible = (1U << question->scenario.street) - 1;
    const CrdValueSet values = crd_question_values(question, CRD_DIM_STRAIGHT) & possible;
    return crd_count_bits(values) == 1 ? values : 0;
}

static void add_routes(CrdWorking *working, const CrdBoardsQuestion *question, double count,
                       double whole)
{
    const CrdValueSet straight = only_straight(question);
    add_formula(crd_working_add_route(working, straight ? _("Directly") : NULL, count, whole),
                question);
    if (straight == 1U << (CRD_FOUR_TO_A_STRAIGHT - 1))
        crd_add_run_terms(crd_working_add_route(working, _("By the longest run"), count, whole),
                          question);
    if (straight)
        add_complement(crd_working_add_route(working, _("By complement"), count, whole), question,
                       straight);
}

char *crd_boards_subject(const CrdScenario *scenario, const CrdCell *cell)
{
    g_autofree char *boards = crd_boards_in_words(scenario);
    g_autofree char *values = crd_cell_in_words(cell);
    if (!*values)
        return g_steal_pointer(&boards);
    return scenario->filter ? g_strdup_printf(_("%s, among the matching boards"), values)
                            : g_steal_pointer(&values);
}

static const char *why_none(CrdTally tally, bool deals)
{
    if (tally.all > 0)
        return _("No such board matches the filter.");
    return deals ? _("No deal has such a board.") : _("There is no such board.");
}

/* The values of the dimension that these boards have, if no other board has one; otherwise 0. */
static CrdValueSet defining_values(const CrdBoardCounts *counts, const CrdCell *cell,
                                   CrdDimension dimension)
{
    CrdValueSet inside = 0;
    CrdValueSet outside = 0;
    for (int i = 0; i < counts->catalog->n_textures && !(inside & outside); i++) {
        const CrdTexture *texture = &counts->catalog->textures[i];
        const double matching =
            crd_cell_contains(cell, texture) ? counts->by_texture[i].matching : 0;
        inside |= (CrdValueSet)(matching > 0) << texture->values[dimension];
        outside |= (CrdValueSet)(matching < counts->by_texture[i].all)
                   << texture->values[dimension];
    }
    return inside & outside ? 0 : inside;
}

static bool add_textbook_routes(CrdWorking *working, const CrdBoardsQuestion *question,
                                CrdTally tally)
{
    const CrdScenario *scenario = &question->scenario;
    g_autoptr(CrdTest) all = crd_test_new(CRD_TEST_ALL_OF, (CrdSpan){0});
    all->parts = scenario->filter ? crd_test_copy(scenario->filter->root) : NULL;
    for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
        const CrdTest test = {CRD_TEST_DIMENSION, .dimension = dimension,
                              .values = question->cell.values[dimension], .next = all->parts};
        all->parts = test.values ? g_memdup2(&test, sizeof test) : all->parts;
    }
    const CrdDealsWith boards = {scenario, {.streets = crd_scenario_streets(scenario)}, all};
    return all->parts && crd_add_textbook_routes(working, &boards, tally);
}

/* Boards that one dimension picks out get that dimension's working, however they were chosen. */
static CrdBoardsQuestion plainest_question(const CrdBoardsQuestion *question,
                                           const CrdBoardCounts *counts)
{
    CrdScenario unfiltered = question->scenario;
    unfiltered.filter = NULL;
    if (question->reads == 0 || crd_filter_names_earlier_street(&question->scenario))
        return *question;
    for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
        CrdCell cell = {0};
        cell.values[dimension] = defining_values(counts, &question->cell, dimension);
        if (cell.values[dimension])
            return crd_question_of(&unfiltered, &cell);
    }
    return *question;
}

static bool add_formula_routes(CrdWorking *working, const CrdBoardsQuestion *asked,
                               const CrdBoardCounts *counts, CrdTally tally)
{
    const CrdBoardsQuestion question = plainest_question(asked, counts);
    const bool is_five_cards = crd_question_is_fresh(asked) && asked->to_come == CRD_BOARD_CARDS &&
                               !crd_filter_names_earlier_street(&asked->scenario);
    const CrdValueSet hands =
        is_five_cards ? defining_values(counts, &asked->cell, CRD_DIM_HAND) : 0;
    if (hands && (crd_count_bits(hands) == 1 || question.reads == CRD_READS_HAND)) {
        crd_add_hand_formulas(crd_working_add_route(working, NULL, tally.matching, tally.all),
                              hands, asked->scenario.deck);
        return true;
    }
    if (add_textbook_routes(working, &question, tally) ||
        (question.reads != asked->reads && add_textbook_routes(working, asked, tally)))
        return true;
    if (!crd_question_reads_only(&question, CRD_READS_WITH_FORMULAS))
        return false;
    add_routes(working, &question, tally.matching, tally.all);
    return true;
}

CrdWorking *crd_boards_working(const CrdScenario *scenario, const CrdBoardCounts *counts,
                               bool deals, const CrdCell *cell)
{
    const CrdBoardsQuestion question = crd_question_of(scenario, cell);
    const CrdTally tally = crd_board_counts_in(counts, cell);
    const double count = tally.matching;
    const double whole = counts->total.all;
    g_autofree char *subject = crd_boards_subject(scenario, cell);
    CrdWorking *working = crd_working_new(subject);

    if (count == 0 || deals ||
        !add_formula_routes(working, &question, counts, (CrdTally){whole, count})) {
        CrdDerivation *route = crd_working_add_route(working, NULL, count, whole);
        if (count == 0) {
            route->remark = g_strdup(why_none(tally, deals));
        } else if (deals && question.reads == 0) {
            crd_add_all_deals(route, &question);
        } else {
            add_parts(route, counts, cell, deals ? _("deals") : _("boards"));
            route->remark =
                g_strdup(_("No formula was derived for this count. Its parts are enumerated."));
        }
    }
    return working;
}
